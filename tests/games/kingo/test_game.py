from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from cardtable.core.errors import IllegalMoveError
from cardtable.games.kingo.game import GAME, against_bank, value
from cardtable.games.kingo.presenter import PRESENTER
from tests.kits.betting.tables import dealt, make

RULES = GAME.read_rules(GAME.configure(None, {}, 2))


def pot_round(*hands):
    top = [hand[0] for hand in (*hands[1:], hands[0])] + [month for hand in hands for month in hand[1:]]
    return make(
        dealt(GAME, top, len(hands)), *(move for hand in hands for move in (*["draw"] * (len(hand) - 1), "stand"))
    )


@pytest.mark.parametrize(
    ("hands", "gains", "dealer"),
    [
        (((9, 5), (10, 3), (6, 2, 4)), (4, -2, -2), 0),
        (((7, 8), (9, 7), (10, 4)), (6, -4, -2), 0),
        (((6, 4, 5), (10, 5), (8, 9)), (12, -4, -8), 0),
        (((5, 5, 5), (4, 5, 6), (10, 10)), (18, -6, -12), 0),
        (((10, 4), (9, 5), (10, 9), (8, 6)), (1, 2, -4, 1), 1),
        (((4, 5, 1, 5), (7, 8)), (0, 0), 1),
    ],
)
def test_a_worked_case_of_the_pot(hands, gains, dealer):
    match = pot_round(*hands)
    assert (match.standing().rounds, match.state.table.dealer) == ((gains,), dealer)


def test_when_all_bust_no_round_is_used():
    table = pot_round((10, 6), (8, 3, 9)).state.table
    assert (table.results, table.dealer, table.attempt) == ((), 0, 1)


@pytest.mark.parametrize(
    ("dealer", "bettor", "gain"),
    [
        ((3, 10), (4, 9), -1),
        ((3, 10), (2, 5, 8), 1),
        ((3, 10), (4, 6, 5), 2),
        ((1, 10, 8), (7, 9), -1),
        ((1, 10, 8), (2, 10), 1),
        ((7, 8), (10, 5), 0),
        ((5, 5, 5), (7, 8), -1),
    ],
)
def test_a_worked_case_of_the_bank(dealer, bettor, gain):
    assert against_bank(value(bettor, True), value(dealer, True)) == gain


def test_the_first_draw_is_compulsory_and_a_stake_has_its_limit():
    with pytest.raises(IllegalMoveError):
        make(dealt(GAME, [1, 10], 2), "stand")
    with pytest.raises(IllegalMoveError, match="from 1 to 10"):
        make(dealt(GAME, [], 2, "bank"), "keep 0", "keep 0", "stake 11")


def test_the_hands_are_as_many_as_the_rules_say():
    two, three = (Counter(GAME.worth(cards, RULES).key for cards in combinations(range(40), size)) for size in (2, 3))
    assert (two["total-15"], two["bareta"]) == (48, 114)
    assert [three[key] for key in ("kingo", "shigoro", "total-15", "bareta")] == [4, 64, 672, 5700]


def test_drawing_to_eleven_ends_as_the_rules_say():
    ends = Counter()

    def draw(hand, chance):
        if len(hand) > 1 and sum(hand) >= 11:
            ends[value(hand, True)] += chance
            return
        for month in range(1, 11):
            if left := 4 - hand.count(month):
                draw((*hand, month), chance * Fraction(left, 40 - len(hand)))

    draw((), 1)
    assert (round(float(ends[0]), 5), ends[16], ends[17]) == (0.31359, Fraction(16, 3705), Fraction(1, 2470))


def test_equal_hands_are_told_as_shares_of_the_pot():
    match = pot_round((9, 5), (10, 4), (6, 2))
    ended = next(event.table for event in match.events(None) if event.table.over)
    assert [str(row.text) for row in PRESENTER.staging.payments(ended)] == [
        f"Player {number} wins a share of the pot · Total: 14" for number in (1, 2)
    ]

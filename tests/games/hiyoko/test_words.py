"""What Hiyoko's table and hints say."""

import pytest

from cardtable.games.hiyoko.game import GAME
from cardtable.games.hiyoko.presenter import PRESENTER
from cardtable.games.hiyoko.state import Table, read_rules
from cardtable.kits.flowers.cards import BY_NAME, pile
from cardtable.present.presenter import Standpoint

ASKED = Standpoint({"deck": "hanafuda"}, people=frozenset({0}), awaited=0)


def holding(hand, top="cherry-1"):
    cards = pile(hand)
    return Table(
        read_rules(GAME.configure(None, {}, 2)), (), 0, 0, 0, (cards, frozenset()), (len(cards), 6), (BY_NAME[top],)
    )


@pytest.mark.parametrize(
    ("hand", "top", "text"),
    [
        ("wisteria-1 grass-1", "cherry-1", "Lay a card of month 4."),
        (
            "wisteria-1 iris-1",
            "cherry-1",
            "Lay a card of month 4. To lay several in order, choose the last one.",
        ),
        ("wisteria-1 grass-1", "pine-crane", "Lay a marked card."),
        ("grass-1", "cherry-1", "No card in your hand can be laid."),
    ],
)
def test_the_prompt_speaks_of_a_run_only_when_there_is_one(hand, top, text):
    assert str(PRESENTER.prompt(holding(hand, top), (), ASKED).text) == text


def test_the_table_says_who_flips():
    (label,) = (item for item in PRESENTER.layout(holding("grass-1"), (), ASKED) if item.key == "flipper")
    assert str(label.text) == "If Player 2 passes, Player 1 flips a new card."


def test_the_panel_says_what_a_card_counts_as():
    wild, flipped = PRESENTER.panel(holding("grass-1"), ASKED).sections
    assert str(wild.rows[0].text) == "Counts as any month from 1 to 10"
    assert [str(row.text) for row in flipped.rows[1:]] == ["Counts as month 1", "Counts as any month"]


def test_in_the_middle_of_a_run_the_prompt_says_that_the_turn_may_end():
    view = holding("wisteria-1 grass-1")._replace(laid=1)
    assert str(PRESENTER.prompt(view, (), ASKED).text) == "Lay another marked card, or end the turn."

"""Oicho-Kabu's coach."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from cardtable.core.coach import OpenMove, Sight
from cardtable.core.facts import Fact
from cardtable.core.message import Message
from cardtable.games.oichokabu import facts
from cardtable.games.oichokabu.bots import BOTS
from cardtable.games.oichokabu.game import (
    COLUMNS,
    GAME,
    PIN_VALUE,
    TERMS,
    Hand,
    allowed,
    backed,
    deciding,
    hand_at,
    hand_of,
    limit,
    outcome,
)
from cardtable.games.oichokabu.odds import MONTHS, usual_move
from cardtable.games.oichokabu.rules import Phase, Rules, Table
from cardtable.kits.betting.bots.arrays import Floats
from cardtable.kits.betting.bots.valuation import behind, is_last_bet, rounds_to_come
from cardtable.kits.betting.coach.coach import BettingCoach
from cardtable.kits.betting.rules.game import DRAW, STAND
from cardtable.kits.betting.rules.state import BettingResult, Move, months
from cardtable.kits.rounds.state import RoundState

_WEAK = 4
_NOTHING = Hand("buta", 0)


def _name(hand: Hand) -> Message:
    return TERMS[hand.key].name


def _number(table: Table, place: int) -> int | None:
    """Of a column. The bank has none."""
    return None if place == table.dealer else place - table.players + 1


def _with_next_card(view: Table, place: int) -> list[tuple[int, Hand]]:
    """The month of each unseen card, and the hand that it would make."""
    cards, bank = view.months(place), place == view.dealer
    made = [(month, hand_of([*cards, month], view.rules, bank)) for month in MONTHS]
    return [each for each, count in zip(made, view.unseen(), strict=True) for _ in range(count)]


def _possible_hands(view: Table, place: int) -> list[Hand]:
    """Of a column that has had its turn: one for each card that it could be hiding."""
    first, *third = view.months(place)
    seconds = (month for month, count in zip(MONTHS, view.unseen(), strict=True) for _ in range(count))
    fitting = (month for month in seconds if (DRAW if third else STAND) in allowed([first, month], view.rules, False))
    return [hand_of([first, month, *third], view.rules, False) for month in fitting]


def _special_next(view: Table, place: int, weight: float) -> Iterator[Fact]:
    for month, hand in dict(_with_next_card(view, place)).items():
        if hand.value >= PIN_VALUE and (factor := outcome(hand, _NOTHING, view.rules)) > 1:
            number = _number(view, place)
            yield facts.SpecialNext(month, _name(hand), number, factor, weight=weight, keys=view.keys(place))


def _backing(view: Table, move: Move) -> Iterator[Fact]:
    """Of the column with the most on it."""
    column = move.numbers.index(max(move.numbers))
    place = view.players + column
    made = _with_next_card(view, place)
    goods = [
        sum(hand.value >= facts.GOOD_POINTS for _, hand in _with_next_card(view, view.players + each))
        for each in range(COLUMNS)
    ]
    # A column's own count is a reason only if no other column has more.
    if goods[column] == max(goods) > min(goods):
        yield facts.GoodSeconds(column + 1, goods[column], len(made), weight=0.8, keys=view.keys(place))
    else:
        yield facts.MuchAlike(min(goods), max(goods), len(made), weight=0.8)
    yield from _special_next(view, place, 3)


def _against_column(view: Table, wins: bool, weight: float) -> Iterator[Fact]:
    """For the bank: the highest stake against which standing mostly wins, or mostly loses."""
    own = hand_at(view, view.dealer)
    for place in sorted(backed(view), key=lambda place: -view.staked(place=place)):
        made = [outcome(hand, own, view.rules) for hand in _possible_hands(view, place)]
        cards = sum(each < 0 if wins else each > 0 for each in made)
        if 3 * cards >= len(made) and cards > len(made) - cards - made.count(0):
            column = place - view.players + 1
            yield facts.AgainstColumn(_name(own), column, wins, cards, len(made), weight=weight, keys=view.keys(place))
            return


def _choosing(view: Table, draws: bool) -> Iterator[Fact]:
    place = deciding(view)
    own, keys = hand_at(view, place), view.keys(place)
    if len(GAME.choices(view)) == 1:
        yield facts.Bound(_name(own), draws, weight=2.5, keys=keys)
        return
    made = [hand.value for _, hand in _with_next_card(view, place)]
    better, worse = sum(each > own.value for each in made), sum(each < own.value for each in made)
    favoured = better >= worse if draws else worse >= better
    yield facts.ThirdCard(_name(own), better, worse, len(made), draws, weight=1 if favoured else 0.2, keys=keys)
    if draws:
        yield from _special_next(view, place, 0.8)
    if place == view.dealer:
        yield from _against_column(view, not draws, 1.2)
    elif draws and own.value < 6:
        yield facts.TooLow(_name(own), weight=0.9, keys=keys)
    elif own.value < 6:
        yield facts.LooksStrong(place - view.players + 1, weight=1, keys=keys)


def _gets(before: Table, after: Table, place: int, weight: float) -> list[Fact]:
    """If the place has got a card, and the viewer knows its whole hand."""
    ended = len(after.results) > len(before.results)
    hand = (after.results[before.round] if ended else after).hands[place]
    cards = months(laid.card for laid in hand if laid.card is not None)
    if len(cards) != len(before.hands[place]) + 1:
        return []
    made, keys = hand_of(cards, before.rules, place == before.dealer), (before.key(place, len(cards) - 1),)
    had = _name(hand_of(cards[:2], before.rules, place == before.dealer)) if len(cards) > 2 else None
    return [facts.Gets(_number(before, place), cards[-1], _name(made), had, weight=weight, keys=keys)]


def _columns_get(before: Table, after: Table, stakes: Mapping[int, int]) -> list[Fact]:
    """The column whose new card matters most, and what rides on it."""
    got = [place for place in stakes if _gets(before, after, place, 0)]
    if not got or after.round != before.round or after.over:
        return [fact for place in got for fact in _gets(before, after, place, stakes[place])]
    values = {place: min(hand_at(after, place).value, PIN_VALUE) for place in got}
    place = max(got, key=lambda place: stakes[place] * abs(values[place] - _WEAK - 1.5))
    strong = None if _WEAK < values[place] < facts.GOOD_POINTS else values[place] > _WEAK
    riding = facts.Riding(place - before.players + 1, after.staked(place=place), strong, weight=0.99 * stakes[place])
    return [*_gets(before, after, place, stakes[place]), riding]


def _bank_chooses(before: Table, result: BettingResult, weight: float) -> Fact:
    hand = result.hands[before.dealer]
    cards = months(laid.card or 0 for laid in hand[:2])
    own = hand_of(cards, before.rules, True)
    made = [hand_of([*cards, month], before.rules, True).value for month in MONTHS]
    lower, higher = sum(each < own.value for each in made), sum(each > own.value for each in made)
    return facts.BankChooses(_name(own), lower, higher, len(hand) > 2, weight=weight, keys=before.keys(before.dealer))


def _meets(before: Table, after: Table, bettor: int | None, places: Sequence[int]) -> list[Fact]:
    """Of the dearest of these columns that does not tie with the bank, or else of the dearest."""
    hands = (after.results[before.round] if len(after.results) > len(before.results) else after).hands

    def made(place: int) -> Hand:
        return hand_of(months(laid.card or 0 for laid in hands[place]), before.rules, place == before.dealer)

    results = {outcome(made(place), made(before.dealer), before.rules) for place in places}
    if len(places) > 1 and (max(results) < 0 or min(results) > 0):
        whole = sum(before.staked(bettor, place) for place in places)
        return [
            facts.Meets(
                _name(made(before.dealer)),
                places[0] - before.players + 1,
                whole,
                max(results) < 0,
                True,
                bettor,
                weight=0.9 * whole,
            )
        ]
    for place in sorted(places, key=lambda place: -before.staked(bettor, place)):
        if before.staked(bettor, place) and (result := outcome(made(place), made(before.dealer), before.rules)):
            return [
                facts.Meets(
                    _name(made(before.dealer)),
                    place - before.players + 1,
                    before.staked(place=place),
                    result < 0,
                    False,
                    bettor,
                    weight=0.9 * before.staked(bettor),
                )
            ]
    dearest = max(places, key=lambda place: before.staked(bettor, place))
    own, column = before.staked(bettor, dearest), dearest - before.players + 1
    return [facts.Ties(column, before.staked(place=dearest), weight=0.9 * own)] if own else []


@lru_cache(maxsize=512)
def _ending(cards: tuple[int, ...], done: bool, rules: Rules, bank: bool) -> Counter[Hand]:
    """In how many of 100 cases a hand ends as each, by the usual rule and with every month as likely."""
    if done or len(cards) == 3 or (len(cards) == 2 and usual_move(cards, rules, bank) == STAND):
        return Counter({hand_of(cards, rules, bank): 100})
    together = sum((_ending((*cards, month), False, rules, bank) for month in MONTHS), Counter[Hand]())
    return Counter({hand: count // len(MONTHS) for hand, count in together.items()})


class OichoKabuCoach(BettingCoach[Rules]):
    slip_share = 0.15

    def reasons(self, view: Table, move: Move) -> Sequence[Fact]:
        if view.phase is not Phase.BET:
            return list(_choosing(view, move == DRAW))
        found, valuation = [*_backing(view, move), *self.stake_reasons(view, move)], self.valuation(view)
        if sum(move.numbers) == 1 and max(valuation.gains.values()) < 0:
            found.append(facts.BankEdge(weight=2))
            if is_last_bet(GAME, view) and (gap := behind(view, view.turn)) > 2 * view.rules.max_bet:
                found.append(facts.OutOfTouch(gap, weight=2.5))
        elif max(move.numbers) == limit(view) and valuation.gain(move) > 0:
            column = move.numbers.index(limit(view))
            found.append(facts.Favoured(column + 1, weight=2, keys=view.keys(view.players + column)))
        return found

    def blameless(self, view: Table, move: Move) -> bool:
        """Whoever leads in the last round can't be passed by a rival whose bet they copy."""
        guarding = view.phase is Phase.BET and not rounds_to_come(GAME, view) and not behind(view, view.turn)
        return (guarding and any(act.move == move for act in view.acts)) or super().blameless(view, move)

    def kind_of(self, view: Table, move: Move) -> Hashable:
        """Two columns that start with the same month are alike."""
        firsts = (view.months(view.players + column)[0] for column in range(len(move.numbers)))
        return move.word, tuple(sorted(zip(firsts, move.numbers, strict=True)))

    def seen(self, sight: Sight[Table, Move]) -> Sequence[Fact]:
        before, seat, move, after = sight.before, sight.seat, sight.move, sight.after
        if before.phase is Phase.BET:
            column = move.numbers.index(max(move.numbers))
            first = [] if before.staked(place=before.players + column) else [facts.Backs(seat, column + 1, weight=0.4)]
            return [*self.catching_up(before, move), *_backing(before, move), *first]
        place = deciding(before)
        if before.phase is Phase.BANK:
            result = after.results[before.round]
            gain = result.gains[seat]
            drew = _gets(before, after, place, gain)
            stood = [each for each in backed(before) if len(before.hands[each]) == 2]
            if move == DRAW and stood:
                column = max(stood, key=lambda each: before.staked(place=each))
                drew = [facts.StoodBefore(column - before.players + 1, before.staked(place=column), weight=gain)]
            return [_bank_chooses(before, result, 1.1 * gain), *drew, *self.ending(before, result, seat, gain)]
        if before.known(place):
            return [*_gets(before, after, place, 2), next(_choosing(before, move == DRAW))]
        possible = _possible_hands(after, place)
        good = sum(hand.value >= facts.GOOD_POINTS for hand in possible)
        column = place - before.players + 1
        return [facts.Hides(column, move == DRAW, good, len(possible), weight=0, keys=after.keys(place))]

    def outcomes(self, table: Table) -> Floats:
        rules, gains = table.rules, np.zeros((1, table.players))
        bank = _ending(tuple(table.months(table.dealer)), False, rules, True)

        def edge(place: int) -> float:
            done = place in backed(table)[: len(table.spoken(Phase.COLUMN))]
            column = _ending(tuple(table.months(place)), done, rules, False)
            made = sum(column[hand] * bank[other] * outcome(hand, other, rules) for hand in column for other in bank)
            return made / column.total() / bank.total()

        edges = {place: edge(place) for place in backed(table)}
        for stake in table.stakes:
            gains[0, stake.seat] += stake.amount * edges[stake.place]
        # A bet that is still to come counts as 1, on any column.
        if waiting := table.bettors[len(table.spoken(Phase.BET)) :]:
            gains[0, waiting] = np.mean([edge(table.players + column) for column in range(COLUMNS)])
        gains[0, table.dealer] = -gains.sum()
        return gains

    def draws(self, step: OpenMove[RoundState[Table], Move], seat: int) -> Sequence[Fact]:
        before, after = step.before.table, step.after.table
        bettor = None if seat == before.dealer else seat
        staking = before if before.phase is Phase.BANK else after
        places = [place for place in backed(staking) if staking.staked(bettor, place)]
        if not places:
            return ()
        found = _columns_get(before, after, {place: staking.staked(bettor, place) for place in places})
        bank = _gets(before, after, before.dealer, staking.staked(bettor))
        meets = _meets(before, after, bettor, places) if bank else []
        if not meets:
            return [*found, *bank]
        # A column's own draw comes before the bank's card, and may be what has decided it.
        first, *_ = bank if isinstance(meets[0], facts.Ties) else found or bank
        return [replace(first, weight=1.1 * meets[0].weight), *meets]

    def openings(self, table: Table, seat: int) -> Sequence[Fact]:
        """Nothing is staked yet, and one first card is nearly as good as another."""
        return ()


COACH = partial(OichoKabuCoach, BOTS)

"""What a deal did, for the turning points of a review."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player
from cardtable.kits.fishing.coach.naming import COUNTED, OfCards, SetName, points
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.rules.state import Ending, Table
from cardtable.kits.flowers.cards import BRIGHTS, KINDS, Card, Cards, Kind

_CHEAP = 2
"""A part of a set that scores no more than this does not make a deal good."""
_OUTRIGHT = 100
_CLEAR_LEAD = 20
"""In card points within reach."""


@dataclass(frozen=True, slots=True)
class DealtWell(OfCards):
    """`cards` are in the hand, or on the field with a match in the hand."""

    seat: int
    set: SetName
    held: bool
    """All of them are in the hand."""

    def words(self, reader: int | None) -> Message:
        return self._in_hand(reader) if self.held else self._in_reach(reader)

    def _in_hand(self, reader: int | None) -> Message:
        cards, player = self.named, Player(self.seat)
        name = self.set.name
        if reader == self.seat:
            return Message("You are dealt the {cards}, a strong start toward “{set}”.", cards=cards, set=name)
        return Message(
            "{player} is dealt the {cards}, a strong start toward “{set}”.", player=player, cards=cards, set=name
        )

    def _in_reach(self, reader: int | None) -> Message:
        cards, player = self.named, Player(self.seat)
        name = self.set.name
        if reader == self.seat:
            return Message(
                "The deal puts the {cards} within your reach, a strong start toward “{set}”.", cards=cards, set=name
            )
        return Message(
            "The deal puts the {cards} within reach for {player}, a strong start toward “{set}”.",
            player=player,
            cards=cards,
            set=name,
        )


@dataclass(frozen=True, slots=True)
class DealtPoints(OfCards):
    """The dearest of the cards that are within the seat's reach, which no other seat's come near."""

    seat: int
    points: int

    def words(self, reader: int | None) -> Message:
        cards, worth = self.named, points(self.points)
        if reader == self.seat:
            return Message(
                "You get the best of the deal, with the {cards} within reach and worth {points}.",
                cards=cards,
                points=worth,
            )
        return Message(
            "{player} gets the best of the deal, with the {cards} within reach and worth {points}.",
            player=Player(self.seat),
            cards=cards,
            points=worth,
        )


@dataclass(frozen=True, slots=True)
class WonAsDealt(Fact):
    seat: int
    points: int
    number: int
    """Of the round, from 1."""

    def words(self, reader: int | None) -> Message:
        worth = points(self.points)
        if reader == self.seat:
            return Message(
                "Your hand wins round {number} as it is dealt, for {points}.", number=self.number, points=worth
            )
        return Message(
            "{player} is dealt a hand that wins round {number} at once, for {points}.",
            player=Player(self.seat),
            number=self.number,
            points=worth,
        )


@dataclass(frozen=True, slots=True)
class DealtNoBright(Fact):
    seat: int

    @property
    def commonplace(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        if reader == self.seat:
            return Message("You are dealt no bright, and no card that can capture one from the field.")
        return Message(
            "{player} is dealt no bright, and no card that can capture one from the field.", player=Player(self.seat)
        )


def _reach(table: Table, seat: int) -> Cards:
    """The hand, and what it matches on the field that nobody who plays earlier can take."""
    order = sorted(table.playing, key=lambda other: (other - table.turn) % table.players)

    def matched(other: int) -> Cards:
        return frozenset[Card]().union(*map(table.matches, table.hands[other] - {table.capture.wild}))

    return table.hands[seat] | matched(seat).difference(*map(matched, order[: order.index(seat)]))


def won_as_dealt(table: Table, seat: int) -> Iterator[Fact]:
    """The rounds that have ended without a move, just before this deal. The weights are for the seat."""
    for number, result in reversed(list(enumerate(table.results, 1))):
        if result.ending is not Ending.DEALT:
            return
        if (winner := result.winner) is not None and result.gains[winner] > 0:
            weight = _OUTRIGHT if table.side(winner) == table.side(seat) else -_OUTRIGHT
            yield WonAsDealt(winner, result.gains[winner], number, weight=weight, vital=True)


def deal_facts(reading: Reading) -> Iterator[Fact]:
    """`reading` sees every hand. The weights say how good the deal is for its player."""
    view, seat = reading.view, reading.seat
    reach = _reach(view, seat)
    sets = [
        (aim, cards)
        for aim in reading.aims(reading.side)
        if aim.key not in COUNTED and len(cards := aim.wanted & reach) >= max(2, aim.missing - 1)
        if len(cards) >= aim.missing or aim.gain > _CHEAP
    ]
    best = sorted(sorted(card for card in reach if KINDS[card] is not Kind.JUNK), key=reading.worth, reverse=True)[:3]
    weight = sum(map(reading.worth, best))
    if sets:
        aim, cards = max(sets, key=lambda pair: reading.chance(reading.side, pair[0]) * pair[0].gain)
        whole = 1.5 if len(cards) >= aim.missing else 1
        yield DealtWell(cards, seat, reading.name(aim.key), cards <= reading.hand, weight=weight * whole)
    else:
        value = {each: sum(map(reading.card_points, _reach(view, each))) for each in view.playing}
        dearest = frozenset(sorted(sorted(reach), key=reading.card_points, reverse=True)[:3])
        if all(value[seat] >= value[other] + _CLEAR_LEAD for other in reading.opponents):
            yield DealtPoints(dearest, seat, sum(map(reading.card_points, dearest)), weight=weight)
    if not reading.hand.union(reading.pile, *map(view.matches, reading.hand)) & BRIGHTS:
        yield DealtNoBright(seat, weight=-sum(map(reading.worth, BRIGHTS & reading.in_play)) / 3)

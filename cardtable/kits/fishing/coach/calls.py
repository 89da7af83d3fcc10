"""Games in which a set lets its maker stop: what stopping makes sure of, what a call plays for, and what it risks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import prod
from random import Random
from typing import ClassVar, NamedTuple

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.kits.fishing.coach.aims import Aim
from cardtable.kits.fishing.coach.captures import LEAST
from cardtable.kits.fishing.coach.naming import OfPair, OfWanted, SetName, points
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.threats import threats, winning_captures
from cardtable.kits.fishing.rules.moves import Move
from cardtable.kits.fishing.rules.state import Phase
from cardtable.kits.flowers.cards import Card, Cards
from cardtable.kits.flowers.combos import total
from cardtable.kits.flowers.words import title
from cardtable.kits.rounds.length import Rounds

_USUAL_RISK = 0.25
"""The chance that an opponent wins after a call, when there is nothing special to be said about it."""
_FIRST = 0.45
"""The chance of getting there first, where the caller and an opponent could both stop. The opponents move first."""
_UNHINDERED = 0.7
"""The share of an opponent's chances that a caller who plays against them leaves."""
_SURE = 0.2
"""What a stop has to say for itself, as a share of its worth. A call's hope is measured on top of it."""
_LAST_ROUNDS = 2
"""With so few to come, the lead matters more than the points."""


class CallingReading(Reading):
    for_winning = 2.5
    """What it is worth, in points, to be the one who can stop."""
    multiplied = 1.0
    """What a point that is gained after a call usually comes to, with all that it may double."""
    consolation = 0.0
    """The share of a stop that a call still brings if the cards run out."""
    overtaken = 12.0
    """What a caller usually loses, in points, when an opponent stops."""

    def prize(self, aim: Aim) -> float:
        return aim.gain + self.for_winning

    def wins(self, side: int, pile: Cards) -> bool:
        return total(self.combos(side, pile)) > self.total(side)

    @property
    def lasts(self) -> float:
        return 0.65

    def total(self, side: int) -> int:
        return total(self.combos(side, self.view.pile(side)))

    def chance_to_win(self, side: int) -> float:
        """That the side could stop before the cards run out, if nobody stopped sooner."""
        return self.has_turn(side) * (1 - prod(1 - self.chance(side, aim) for aim in self.aims(side)))

    def rivals_far(self, weight: float) -> Fact | None:
        """That no opponent is near a stop, if that is so."""
        missing = [aim.cards_missing for side in self.rivals for aim in self.aims(side)]
        return RivalsFar(min(missing), weight=weight, vital=True) if missing and min(missing) > 1 else None


@dataclass(frozen=True, slots=True)
class WinsMatch(Fact):
    theme: ClassVar[Theme] = Theme.CALL
    conclusive: ClassVar[bool] = True

    def words(self, reader: int | None) -> Message:
        return Message("Ending the round now wins the match.")


@dataclass(frozen=True, slots=True)
class LosesMatch(Fact):
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message("Ending the round now would end the match without winning it.")


@dataclass(frozen=True, slots=True)
class Margin(Fact):
    """How the match would stand after a stop, near its end."""

    lead: int
    rounds: int
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        if self.lead > 0:
            return Plural(
                "Stopping leaves a lead of {points}, with only {n} round to go.",
                "Stopping leaves a lead of {points}, with only {n} rounds to go.",
                self.rounds,
                points=points(self.lead),
            )
        return Plural(
            "Stopping would still leave {points} to make up, with only {n} round to go.",
            "Stopping would still leave {points} to make up, with only {n} rounds to go.",
            self.rounds,
            points=points(-self.lead),
        )


@dataclass(frozen=True, slots=True)
class Banks(Fact):
    points: int
    hope: SetName | None
    """The best that a call would play for."""
    missing: int = 0
    """Its cards, or 0 for a set that is made and still grows."""
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        sure = points(self.points)
        if self.hope is None:
            return Message("Ending the round makes sure of {points}, and no other set is within reach.", points=sure)
        if not self.missing:
            return Message(
                "Ending the round makes sure of {points}, while playing on would probably add only a point or two to "
                "“{set}”.",
                points=sure,
                set=self.hope.name,
            )
        return Plural(
            "Ending the round makes sure of {points}, rather than gambling on “{set}”, which needs {n} more card.",
            "Ending the round makes sure of {points}, rather than gambling on “{set}”, which needs {n} more cards.",
            self.missing,
            points=sure,
            set=self.hope.name,
        )


@dataclass(frozen=True, slots=True)
class GivesUp(Fact):
    """The other side of a stop, which a review needs when the stop let the others off."""

    hope: SetName

    def words(self, reader: int | None) -> Message:
        return _gives_up(self.hope)


def _gives_up(hope: SetName) -> Message:
    return Message("Ending the round gives up the chance to score more with “{set}”.", set=hope.name)


@dataclass(frozen=True, slots=True)
class PlaysFor(OfWanted):
    set: SetName
    missing: int
    """Its cards, or 0 for a set that is made and still grows."""
    ready: Card | None = None
    """One that would do, and that the hand can capture as the field now lies."""
    in_hand: bool = False
    """All of `cards` are."""
    theme: ClassVar[Theme] = Theme.CALL

    @property
    def nudge(self) -> Message:
        return _gives_up(self.set)

    def words(self, reader: int | None) -> Message:
        name = self.set.name
        if self.ready is not None and not self.missing:
            return Message(
                "Playing on aims to add to “{set}”, and the hand already has a way to capture the {card} for it.",
                set=name,
                card=title(self.ready),
            )
        if self.ready is not None:
            return Message(
                "Playing on aims to score with “{set}”, and the hand already has a way to capture the {card} for it.",
                set=name,
                card=title(self.ready),
            )
        if not self.missing:
            return Message("Playing on aims to add to “{set}”, where each further card scores.", set=name)
        if self.in_hand:
            return Message(
                "Playing on aims for “{set}”, and the hand already holds the {cards} for it.",
                set=name,
                cards=self.named,
            )
        if len(self.cards) == self.missing:
            return Message("Playing on aims for “{set}”, which needs only the {cards}.", set=name, cards=self.named)
        return Plural(
            "Playing on aims for “{set}”, which needs only {n} more card.",
            "Playing on aims for “{set}”, which needs {n} more cards.",
            self.missing,
            set=name,
        )


@dataclass(frozen=True, slots=True)
class NothingToPlayFor(Fact):
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message("Playing on keeps the round going, although no other set is within reach.")


@dataclass(frozen=True, slots=True)
class CallRisks(OfWanted):
    rival: int
    set: SetName
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message(
            "The risk in playing on is that {player} is one card from winning with “{set}”.",
            player=Player(self.rival),
            set=self.set.name,
        )


@dataclass(frozen=True, slots=True)
class CaptureRisk(OfPair):
    """`card` has not been seen, and `other` lies on the field."""

    rival: int
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message(
            "The risk in playing on is that {player} could win with one capture, such as by taking the {other} with "
            "the {card}.",
            player=Player(self.rival),
            other=title(self.other),
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class RivalsFar(Fact):
    missing: int
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Plural(
            "The risk is small for now, since no opponent can score with fewer than {n} more card.",
            "The risk is small for now, since no opponent can score with fewer than {n} more cards.",
            self.missing,
        )


@dataclass(frozen=True, slots=True)
class RisksPoints(Fact):
    points: int
    turns: int
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Plural(
            "Playing on risks {points}, with only {n} turn left to score again.",
            "Playing on risks {points}, with {n} turns left to score again.",
            self.turns,
            points=points(self.points),
        )


class Stop(NamedTuple):
    """What a move that ends the round leads to."""

    points: int
    lead: int
    """Over the best of the others, in the match."""
    over: bool
    won: bool


def stop_of(reading: Reading, move: Move) -> Stop:
    """By the rules themselves. No hidden card has a part in it."""
    game, view, seat = reading.game, reading.view, reading.seat
    table = game.play(game.sample(view, Random(0)), seat, move)[0].table
    gains = [after - before for after, before in zip(table.results[view.round].gains, view.gains, strict=True)]
    scores = [score + gain for score, gain in zip(view.scores, gains, strict=True)]
    lead = scores[seat] - max(score for other, score in enumerate(scores) if other != seat)
    over = table.over and len(table.results) == view.round + 1
    return Stop(gains[seat], lead, over, over and game.winners(table) == (seat,))


def best_hope(reading: CallingReading) -> Aim | None:
    """The set that promises most, among those for which enough turns are left."""
    most = 4 * _turns(reading)
    hopes = [aim for aim in reading.aims(reading.side) if aim.cards_missing <= most]
    return max(hopes, key=lambda aim: reading.chance(reading.side, aim) * (aim.gain + 0.5), default=None)


def stop_facts(reading: CallingReading, move: Move) -> Iterator[Fact]:
    stop, hope = stop_of(reading, move), best_hope(reading)
    worth = _worth(reading)
    if stop.won:
        yield WinsMatch(weight=100, vital=True)
    elif stop.over:
        yield LosesMatch(weight=-100)
    elif isinstance(length := reading.game.length(reading.view), Rounds):
        rounds = length.count - reading.view.round - 1
        if rounds <= _LAST_ROUNDS and stop.lead:
            weight = worth * max(-1, min(1, stop.lead / max(stop.points, 1))) / (rounds + 1)
            yield Margin(stop.lead, rounds, weight=weight)
    name, missing = (reading.name(hope.key), 0 if hope.made else hope.cards_missing) if hope else (None, 0)
    yield Banks(stop.points, name, missing, weight=_SURE * worth, vital=not stop.won)
    yield from _risk(reading, LEAST)


def call_facts(reading: CallingReading, stopping: Move, sure: bool = False) -> Iterator[Fact]:
    """For and against playing on, when `stopping` would end the round. If `sure`, running out of cards pays as much."""
    side, worth, hope = reading.side, _worth(reading), best_hope(reading)
    own = reading.chance_to_win(side)
    theirs = 1 - prod(1 - _UNHINDERED * reading.chance_to_win(rival) for rival in reading.rivals)
    lost = theirs * (1 - own * _FIRST)
    won = own * (1 - theirs * (1 - _FIRST))
    more = sum(reading.chance(side, aim) * (aim.gain + bool(aim.goal.grows_on)) for aim in reading.aims(side))
    gain = won * more / max(own, LEAST) * reading.multiplied * reading.point + _SURE * worth
    if hope is None:
        yield NothingToPlayFor(weight=0, vital=True)
    else:
        yield _plays_for(reading, hope, gain)

    at_stake = worth + reading.overtaken * reading.point
    unusual = (_USUAL_RISK - lost) * at_stake
    cost = lost * at_stake + (1 - lost - won) * worth * (1 - reading.consolation) * (not sure)
    if risks := list(_risk(reading, -lost * at_stake)):
        yield from risks
        cost -= lost * at_stake
    elif unusual > 0 and (far := reading.rivals_far(unusual)):
        yield far
        cost += unusual
    yield RisksPoints(stop_of(reading, stopping).points, _turns(reading), weight=-max(LEAST, cost))


def _turns(reading: Reading) -> int:
    """The player's turns to come, with the present one if its card is still to be played."""
    return reading.turns_left(reading.seat) + (reading.view.phase is Phase.PLAY)


def _worth(reading: CallingReading) -> float:
    """The weight of what a stop would bring."""
    return reading.total(reading.side) * reading.point


def _risk(reading: Reading, weight: float) -> Iterator[Fact]:
    if found := threats(reading):
        yield CallRisks(found[0].cards, found[0].rival, found[0].set, weight=weight, vital=True)
    else:
        for rival, card, other in islice(winning_captures(reading), 1):
            yield CaptureRisk(card, other, rival, weight=weight, vital=True)


def _plays_for(reading: Reading, hope: Aim, weight: float) -> PlaysFor:
    view, missing = reading.view, hope.cards_missing
    captures = (frozenset((card, *haul)) for card in reading.hand for haul in view.takes(card))
    enough = [card for won in captures for card in sorted(won & hope.wanted) if hope.count(card) >= hope.missing]
    ready = min(enough, default=None)
    cards = hope.wanted if ready is None else frozenset((ready,))
    name, in_hand = reading.name(hope.key), len(cards) == missing and cards <= reading.hand
    return PlaysFor(cards, name, 0 if hope.made else missing, ready, in_hand, weight=weight, vital=True)

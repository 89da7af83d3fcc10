"""For and against a capture: what it brings, whether it could wait, and what it gives up."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message
from cardtable.kits.fishing.coach.months import Month
from cardtable.kits.fishing.coach.naming import OfCard, OfCards, OfPair, flower_of, points
from cardtable.kits.fishing.coach.reading import Reading, Share
from cardtable.kits.fishing.coach.sets import WON, Denies, Gathers, blocks, completion, progress, set_weights
from cardtable.kits.fishing.rules.moves import Move, Play, Take
from cardtable.kits.fishing.rules.state import Phase
from cardtable.kits.flowers.cards import KINDS, LIGHTNING, Card, Cards, Kind, suit_of, whole_suit
from cardtable.kits.flowers.words import title

LEAST = 0.01
"""The weight of a fact that says what a move does, where that matters little."""
_CONTESTED = Share(0.45, 0.45)
"""How a card would be shared if it were not safe."""


class Edge(Enum):
    """What there is to say for a capture, beyond its card points."""

    NONE = auto()
    MOST = auto()
    """No other move of the turn captures as many."""
    ONLY = auto()
    """No other move of the turn captures anything."""
    CONTESTED = auto()
    """An opponent may have a match for the same month."""
    FROM_HAND = auto()
    """The same, and the card from the hand is the dearer one."""


@dataclass(frozen=True, slots=True)
class Brings(OfCards):
    points: int
    edge: Edge = Edge.NONE

    @property
    def decisive(self) -> bool:
        return self.edge is Edge.MOST

    def words(self, reader: int | None) -> Message:
        cards, amount = self.named, points(self.points)
        if self.edge is Edge.MOST:
            return Message(
                "Capturing the {cards} brings {points}, more than any other capture.", cards=cards, points=amount
            )
        if self.edge is Edge.ONLY:
            return Message(
                "Capturing the {cards} brings {points}, and no other card has a match.", cards=cards, points=amount
            )
        if self.edge is Edge.CONTESTED:
            return Message(
                "Capturing the {cards} now makes sure of {points}, since an opponent may also hold that month.",
                cards=cards,
                points=amount,
            )
        if self.edge is Edge.FROM_HAND:
            return Message(
                "Capturing the {cards} now makes sure of {points}, before an opponent takes the matching card from the "
                "field.",
                cards=cards,
                points=amount,
            )
        return Message("Capturing the {cards} brings {points}.", cards=cards, points=amount)


@dataclass(frozen=True, slots=True)
class Clears(OfCards):
    """A capture that brings nothing in itself."""

    from_hand: bool

    @property
    def commonplace(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        if self.from_hand:
            return Message("Capturing the {cards} avoids leaving a card on the field for the others.", cards=self.named)
        return Message("Capturing the {cards} adds nothing to the score for now.", cards=self.named)


@dataclass(frozen=True, slots=True)
class Starves(OfPair):
    """`card` is taken from the field, where `other` could have captured it."""

    theme: ClassVar[Theme] = Theme.BLOCK

    def words(self, reader: int | None) -> Message:
        return Message(
            "Taking the {card} off the field leaves no match there for an opponent who holds the {other}.",
            card=title(self.card),
            other=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class CanWait(OfCard):
    wild: bool
    """The wild card is still out."""

    def words(self, reader: int | None) -> Message:
        card = title(self.card)
        if self.wild:
            return Message("Capturing the {card} is less urgent, since only the wild card threatens it.", card=card)
        return Message("The {card} can wait, since nobody else can capture that month.", card=card)


@dataclass(frozen=True, slots=True)
class PassedOver(OfCard):
    """Every opponent has laid a card down while its month lay on the field."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {card} can probably wait, since every opponent has had a chance to capture that month and didn't.",
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class Strands(OfPair):
    """`card` captures, and `other` stays in the hand."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "Capturing with the {card} leaves the {other} in hand without a match on the field.",
            card=title(self.card),
            other=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class SpendsMatch(OfPair):
    """`card` is played, and `other` has not been seen."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "Playing the {card} leaves nothing in hand to capture the {other}, which has not turned up yet.",
            card=title(self.card),
            other=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class SpendsWild(OfPair):
    """`card` is the wild card, and `other` is the best that it might catch later."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "Playing the {card} now uses up the wild card, which could catch the {other} later.",
            card=title(self.card),
            other=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class ClaimsRest(OfCard):
    """The wild card takes `card`, which leaves its month with an odd card."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "Using the wild card on {flower} also wins any card of that month that is left on the field at the end.",
            flower=flower_of(self.card),
        )


@dataclass(frozen=True, slots=True)
class ClaimsThird(OfCard):
    """Where the wild card is no willow, that month has three cards, and `card` is the last."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "Whoever has two willows nearly always gets the third at the end, and that is the {card}.",
            card=title(self.card),
        )


def haul_of(reading: Reading, move: Move) -> Cards:
    """All that a card captures by this move, with itself. Where the choice comes after the flip, the better haul."""
    view = reading.view
    if not isinstance(move, Play | Take):
        return frozenset()
    card, aim = (move.card, move.onto) if isinstance(move, Play) else (view.pending[0], move.card)
    if (haul := view.haul(card, aim)) is None:
        haul = max(view.takes(card), key=lambda haul: _appeal(reading, frozenset((card, *haul))))
    return frozenset((card, *haul) if haul else ())


def _appeal(reading: Reading, won: Cards) -> tuple[float, float]:
    completes = completion(reading, won)
    return completes.weight if completes else 0, sum(map(reading.worth, won))


def gains(reading: Reading, won: Cards, shares: dict[Card, Share], edge: Edge = Edge.NONE) -> list[Fact]:
    """What capturing these cards does, as anybody can see. The weights add up to its worth."""
    rest = sum(reading.swing(card, share, WON) for card, share in shares.items())
    found: list[Fact] = []
    taken = {card: share for card, share in shares.items() if card in reading.view.field}
    if block := max(blocks(reading, taken), key=lambda fact: (isinstance(fact, Denies), fact.weight), default=None):
        found.append(block)
        rest -= block.weight
    scored = sum(map(reading.card_points, won))
    own = sum(gain for (side, _), gain in set_weights(reading, shares).items() if side == reading.side)
    weight = max(LEAST, own if scored else rest)
    builds = progress(reading, shares, weight)
    # A first step toward a count is a poor reason, so anything else that can be said comes before it.
    if isinstance(builds, Gathers) and builds.early and block and not scored:
        weight = min(weight, block.weight / 2)
        found, builds = [replace(block, weight=block.weight + rest - weight)], replace(builds, weight=weight)
    if completes := completion(reading, won):
        found.append(replace(completes, weight=completes.weight + weight))
    elif builds:
        found.append(builds)
    elif not scored:
        found.append(Clears(won, reading.view.phase is Phase.PLAY, weight=weight))
    else:
        weight = 0
    if scored and _only_junk(reading, won) and edge is not Edge.MOST and not (completes or builds):
        found.append(Clears(won, True, weight=max(LEAST, rest)))
    elif scored:
        scoring = frozenset(filter(reading.card_points, won))
        found.append(Brings(scoring, scored, edge, weight=max(LEAST, rest - weight)))
    return found


def _only_junk(reading: Reading, won: Cards) -> bool:
    """From the hand, and for a point a card, which is nobody's reason."""
    return reading.view.phase is Phase.PLAY and all(reading.card_points(card) <= 1 for card in won)


def capture_facts(reading: Reading, card: Card, won: Cards, most: bool) -> Iterator[Fact]:
    """`card` captures. `most` says that no other move brings as many card points."""
    view = reading.view
    best = max(sorted(won & view.field or won & reading.hand), key=reading.worth)
    month, actual = reading.month(best), {each: reading.share(each) for each in won}
    waits = _can_wait(reading, best, month) if card != view.capture.wild else None
    shares = dict.fromkeys(won, _CONTESTED) if waits else actual
    edge = Edge.MOST if most else Edge.NONE
    if not most and not waits and view.phase is Phase.PLAY and is_contested(reading, best):
        dearer = reading.card_points(card) > reading.card_points(best) and len(month.field) == 1
        edge = Edge.FROM_HAND if dearer else Edge.CONTESTED
    found = gains(reading, won, shares, edge)
    if waits:
        eased = sum(reading.swing(each, actual[each], WON) - reading.swing(each, _CONTESTED, WON) for each in won)
        found.append(replace(waits, weight=min(-LEAST, eased)))
    if card == view.capture.wild and won != whole_suit(suit_of(card)):
        found += _wild(reading, card, won, month.without(won))
    else:
        found += _aftermath(reading, card, won, month.without(won))
    yield from _without_padding(found)


def is_contested(reading: Reading, card: Card) -> bool:
    """An opponent may take this card from the field, and leave no other that is as good to capture."""
    month = reading.month(card)
    alike = [each for each in month.field if KINDS[each] is KINDS[card]]
    return any(map(reading.holding, month.outside)) and len(alike) <= len(month.outside)


def _without_padding(facts: list[Fact]) -> list[Fact]:
    """That a capture brings nothing is said only if nothing else speaks for it. The weights keep their sum."""
    empty = next((fact for fact in facts if isinstance(fact, Clears)), None)
    best = max((fact for fact in facts if fact is not empty), key=lambda fact: fact.weight, default=None)
    if empty is None or best is None or best.weight <= 0:
        return facts
    heir = replace(best, weight=best.weight + empty.weight)
    return [heir if fact is best else fact for fact in facts if fact is not empty]


def _can_wait(reading: Reading, card: Card, month: Month) -> Fact | None:
    view = reading.view
    if view.phase is not Phase.PLAY or not reading.turns_left(reading.seat):
        return None
    if not month.outside:
        return CanWait(card, reading.wild_takes(card), weight=0)
    if reading.passed_by_all(card) and month.outside <= reading.unseen:
        return PassedOver(card, weight=0)
    return None


def _aftermath(reading: Reading, card: Card, won: Cards, left: Month) -> Iterator[Fact]:
    """What the capture does to the rest of its month."""
    heap = reading.view.capture.heap
    if suit_of(card) == suit_of(LIGHTNING) and heap(LIGHTNING) not in map(heap, won) and len(left.cards) == 1:
        yield ClaimsThird(min(left.cards), weight=max(LEAST, 0.7 * reading.worth(min(left.cards))))
        return
    changes = {each: reading.swing(each, reading.share(each), share) for each, share in reading.shares(left).items()}
    weight = sum(changes.values())
    notable = [each for each in sorted(changes) if KINDS[each] is not Kind.JUNK and changes[each] * weight > 0]
    other = max(notable, key=lambda each: abs(changes[each]), default=None)
    if other is None or left.field:
        return
    if other in left.hand and weight < 0:
        yield Strands(card, other, weight=weight)
    elif other in reading.unseen and weight > 0 and reading.holding(other):
        yield Starves(min(won & reading.view.field), other, weight=weight)


def is_last_match(reading: Reading, card: Card) -> bool:
    """Nothing else in the hand could capture a card of its month."""
    return reading.month(card).hand == {card} and reading.view.capture.wild not in reading.hand


def _wild(reading: Reading, wild: Card, won: Cards, left: Month) -> Iterator[Fact]:
    view = reading.view
    if len(left.cards) % 2:
        odd = min(map(reading.worth, left.cards))
        yield ClaimsRest(min(won - {wild}), weight=max(LEAST, odd / 2))
    later = [each for each in sorted(reading.unseen) if view.capture.takes({each}, wild)]
    turns = min(reading.turns_left(reading.seat), view.held[reading.seat] - 1)
    if view.phase is Phase.PLAY and later and turns > 0:
        best = max(later, key=reading.worth)
        yield SpendsWild(wild, best, weight=-max(LEAST, reading.worth(best) * 0.5 * turns / (turns + 2)))

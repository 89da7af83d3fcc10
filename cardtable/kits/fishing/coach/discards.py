"""What speaks for laying down a card that captures nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message, Player
from cardtable.kits.fishing.coach.captures import LEAST, SpendsMatch
from cardtable.kits.fishing.coach.months import Month
from cardtable.kits.fishing.coach.naming import OfCard, OfPair, SetName
from cardtable.kits.fishing.coach.reading import Reading, Share
from cardtable.kits.fishing.coach.risks import dearest, risk
from cardtable.kits.fishing.coach.sets import Completes, collected, completion
from cardtable.kits.flowers.cards import BRIGHTS, DECK, KINDS, WORTH, Card, Kind
from cardtable.kits.flowers.words import title


@dataclass(frozen=True, slots=True)
class Safe(OfCard):
    """The rest of its month stays in the hand, and can capture it later."""

    wild: bool
    """The wild card is still out."""
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        card = title(self.card)
        if self.wild:
            return Message(
                "Laying down the {card} is nearly safe, since the rest of that month is in hand and only the wild card "
                "could take it.",
                card=card,
            )
        return Message(
            "Laying down the {card} is safe, since all that is left of that month is in the same hand.", card=card
        )


@dataclass(frozen=True, slots=True)
class Orphan(OfCard):
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message("No card is left to match the {card}, so keeping it gains nothing.", card=title(self.card))


@dataclass(frozen=True, slots=True)
class SetsUp(OfPair):
    set: SetName | None = None
    """What that capture would complete."""

    def words(self, reader: int | None) -> Message:
        if self.set is not None:
            return Message(
                "Laying down the {card} sets up a capture from the same hand, which would score with “{set}”.",
                card=title(self.card),
                set=self.set.name,
            )
        if title(self.card) == title(self.other):
            return Message(
                "Laying down one {card} sets up a capture with the other, which stays in hand.", card=title(self.card)
            )
        return Message(
            "Laying down the {card} sets up a capture with the {other} from the same hand.",
            card=title(self.card),
            other=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class OnlyJunk(OfCard):
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} gives little away, since only junk is left of that month.", card=title(self.card)
        )


@dataclass(frozen=True, slots=True)
class Unwanted(OfCard):
    """Every opponent has laid a card down while its month lay on the field."""

    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} is fairly safe, since every opponent has had a chance to capture that month and "
            "didn't.",
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class OneTaker(OfCard):
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Once the {card} is laid down, only one other card of that month can capture it.",
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class Unneeded(OfCard):
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} risks no bright, and no opponent is near a set that needs that month.",
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class FeedsPartner(OfCard):
    set: SetName

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} gives a partner the chance to capture it for “{set}”.",
            card=title(self.card),
            set=self.set.name,
        )


@dataclass(frozen=True, slots=True)
class Keeps(OfPair):
    """`other` has no match on the field either, and would cost more to lay down."""

    awaited: Card | None = None
    """The unseen card that it is kept for."""

    @property
    def commonplace(self) -> bool:
        return self.awaited is None

    @property
    def restates(self) -> Fact | None:
        return None if self.awaited is None else SpendsMatch(self.other, self.awaited, weight=0)

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        if self.awaited is None:
            return Message(
                "Laying down the {card} keeps the {other} in hand until a match turns up.", card=card, other=other
            )
        return Message(
            "Laying down the {card} keeps the {other} in hand as a match for the {awaited}.",
            card=card,
            other=other,
            awaited=title(self.awaited),
        )


@dataclass(frozen=True, slots=True)
class KeepsBack(OfPair):
    """`other` stays in the hand."""

    rival: int
    set: SetName
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} keeps back the {other}, the last card that {player} needs for “{set}”.",
            card=title(self.card),
            other=title(self.other),
            player=Player(self.rival),
            set=self.set.name,
        )


@dataclass(frozen=True, slots=True)
class Cheapest(OfCard):
    def words(self, reader: int | None) -> Message:
        return Message(
            "Nothing in the hand matches the field, and the {card} is the cheapest card to give up.",
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class Unmatched(OfCard):
    alone: bool
    """No card of the hand has a match."""

    @property
    def commonplace(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        card = title(self.card)
        if self.alone:
            return Message("Nothing in the hand matches the field, so the {card} can be laid down.", card=card)
        return Message("Laying down the {card} saves the hand's matches for later turns.", card=card)


def discard_facts(reading: Reading, card: Card) -> Iterator[Fact]:
    month, changes = reading.month(card), _changes(reading, card)
    weight = sum(changes.values())
    yield _merit(reading, card, month, max(LEAST, weight))
    if weight < 0 and month.outside:
        yield risk(reading, card, month, changes)


def _laid(reading: Reading, card: Card) -> dict[Card, Share]:
    return reading.shares(reading.month(card).with_laid(card))


def _changes(reading: Reading, card: Card) -> dict[Card, float]:
    """What laying it down does to each card of its month."""
    return {each: reading.swing(each, reading.share(each), share) for each, share in _laid(reading, card).items()}


def _merit(reading: Reading, card: Card, month: Month, weight: float) -> Fact:
    view, others = reading.view, sorted(month.hand - {card})
    wild = view.capture.wild
    if card == wild:
        return Unmatched(card, _nothing_matches(reading), weight=weight)
    if others and not month.outside:
        return Safe(card, reading.wild_takes(card), weight=weight + LEAST)
    if not others and not month.outside and wild not in reading.in_play:
        return Orphan(card, weight=weight)
    if kept := _kept_back(reading, card, weight):
        return kept
    if others and others[0] != wild:
        completes = completion(reading, frozenset((card, others[0])))
        return SetsUp(card, others[0], completes.sets[0] if isinstance(completes, Completes) else None, weight=weight)
    partner_holds = any(view.held[seat] for seat in view.playing if seat not in (reading.seat, *reading.opponents))
    if partner_holds and month.outside & reading.unseen and (need := dearest(reading, card, own=True)):
        return FeedsPartner(card, reading.name(need.aim.key), weight=weight)
    if all(KINDS[each] is Kind.JUNK and reading.card_points(each) <= 1 for each in month.cards):
        return OnlyJunk(card, weight=weight)
    if month.outside and month.outside <= reading.unseen and reading.passed_by_all(card):
        return Unwanted(card, weight=weight)
    if _is_cheapest(reading, card):
        return Cheapest(card, weight=weight)
    if keeps := _keeps(reading, card, weight):
        return keeps
    if len(month.outside) == 1 and not others and any(len(reading.month(each).outside) > 1 for each in _spare(reading)):
        return OneTaker(card, weight=weight)
    needs = (need for each in month.cards for need in reading.needs(each) if need.side != reading.side)
    near = any(collected(need) or need.aim.cards_missing == 1 for need in needs)
    if len(reading.hand) > 1 and not month.cards & BRIGHTS and not near:
        return Unneeded(card, weight=weight)
    return Unmatched(card, _nothing_matches(reading), weight=weight)


def _spare(reading: Reading) -> list[Card]:
    """The cards in the hand that have no match."""
    return [card for card in sorted(reading.hand.intersection(DECK)) if not reading.view.takes(card)]


def _is_cheapest(reading: Reading, card: Card) -> bool:
    value = reading.card_points if reading.has_card_points else WORTH.__getitem__
    others = reading.hand.intersection(DECK) - {card}
    return bool(others) and _nothing_matches(reading) and all(value(card) < value(other) for other in others)


def _nothing_matches(reading: Reading) -> bool:
    return not any(map(reading.view.takes, reading.hand))


def _kept_back(reading: Reading, card: Card, weight: float) -> Fact | None:
    for other in _spare(reading):
        for side, aim, _ in reading.needs(other):
            needed = side != reading.side and aim.missing == 1 and aim.wanted == {other} and not aim.made
            pile = reading.view.pile(side) | {other}
            needed = needed and any(combo.key == aim.key for combo in reading.combos(side, pile))
            if needed and other not in reading.month(card).hand and reading.month(other).outside:
                return KeepsBack(card, other, side, reading.name(aim.key), weight=weight)
    return None


def _keeps(reading: Reading, card: Card, weight: float) -> Fact | None:
    """The card that it would hurt most to lay down instead."""
    month = reading.month(card)
    costs = {other: _changes(reading, other) for other in _spare(reading) if other not in month.hand}
    other = min(costs, key=lambda other: sum(costs[other].values()), default=None)
    if other is None or sum(costs[other].values()) >= sum(_changes(reading, card).values()):
        return None
    outside = reading.month(other).outside
    if KINDS[other] is not Kind.JUNK:
        return Keeps(card, other, weight=weight) if outside else None
    awaited = [each for each in sorted(outside & reading.unseen) if KINDS[each] is not Kind.JUNK]
    return Keeps(card, other, max(awaited, key=reading.worth), weight=weight) if awaited else None

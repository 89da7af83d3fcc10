"""Why a modest capture is made now and with this card, where what it adds to the pile is no reason."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from cardtable.core.facts import Fact
from cardtable.core.message import Message
from cardtable.kits.fishing.coach.captures import Brings, Clears, Edge, Starves, is_contested
from cardtable.kits.fishing.coach.naming import OfCard, OfCards, OfPair, last_of_month
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import Gathers
from cardtable.kits.flowers.cards import DECK, JUNK, Card, Cards, suit_of
from cardtable.kits.flowers.words import title


@dataclass(frozen=True, slots=True)
class CountsDouble(OfCard):
    def words(self, reader: int | None) -> Message:
        return Message("The {card} is worth capturing because it counts as two junk.", card=title(self.card))


@dataclass(frozen=True, slots=True)
class OnlyMonth(OfCards):
    def words(self, reader: int | None) -> Message:
        return Message(
            "No other month can be captured, and taking the {cards} avoids laying a card down for an opponent.",
            cards=self.named,
        )


@dataclass(frozen=True, slots=True)
class ComesFirst(OfPair):
    """`card` is taken from the field, and `other` stays there."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {card} comes first, since an opponent could take it, while nobody else can capture the {other}.",
            card=title(self.card),
            other=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class BeatsJunk(OfCards):
    def words(self, reader: int | None) -> Message:
        return Message("This move wins the {cards}, while every other capture brings only junk.", cards=self.named)


@dataclass(frozen=True, slots=True)
class Secures(OfCards):
    def words(self, reader: int | None) -> Message:
        return Message(
            "Capturing now makes sure of the {cards}, since an opponent may also hold that month.", cards=self.named
        )


@dataclass(frozen=True, slots=True)
class WaitsInHand(OfPair):
    """`card` could have made the same capture, and `other` is the last of their month.

    It weighs nothing, and is told only as the end of a close choice.
    """

    def words(self, reader: int | None) -> Message:
        return Message(
            "The choice is close, and the {card} can stay in hand for the {last}, which nothing else can capture.",
            card=title(self.card),
            last=last_of_month(self.other),
        )


def with_timing(
    reading: Reading, card: Card, won: Cards, others: Collection[Cards], facts: Iterable[Fact]
) -> list[Fact]:
    """`card` captures `won` from the hand, and `others` are the turn's other hauls. The weights keep their sum."""
    found = list(facts)
    idle = next(filter(is_idle, found), None)
    starves = next((fact for fact in found if isinstance(fact, Starves)), None)
    if idle and starves and won <= JUNK:
        found = [fact for fact in found if fact not in (idle, starves)]
        found.append(replace(starves, weight=starves.weight + idle.weight))
    elif idle and (reason := next(_reasons(reading, won, others, idle), None)):
        found[found.index(idle)] = reason
    elif not others and len(reading.hand) > 1 and not any(map(reading.view.takes, reading.hand - {card})):
        found = [
            replace(fact, edge=Edge.ONLY) if isinstance(fact, Brings) and fact.edge is Edge.NONE else fact
            for fact in found
        ]
    return [*found, *_waiting(reading, card, won)]


def is_idle(fact: Fact) -> bool:
    """It could be said of nearly any capture."""
    return isinstance(fact, Clears) or (isinstance(fact, Gathers) and fact.early)


def _reasons(reading: Reading, won: Cards, others: Collection[Cards], idle: Fact) -> Iterator[Fact]:
    """The most telling first."""
    view, weight = reading.view, idle.weight
    taken, prizes = max(sorted(won & view.field), key=reading.worth), won.intersection(DECK) - JUNK
    for aim in reading.aims(reading.side):
        if aim.key == "junk":
            yield from (CountsDouble(each, weight=weight) for each in won & JUNK & aim.wanted if aim.count(each) == 2)
    if prizes and others and all(other.intersection(DECK) <= JUNK for other in others):
        yield BeatsJunk(prizes, weight=weight)
    elsewhere = sorted({each for other in others for each in other.intersection(DECK)} - reading.month(taken).cards)
    if not elsewhere and any(not view.takes(each) for each in reading.hand.intersection(DECK)):
        yield OnlyMonth(won, weight=weight)
    if not is_contested(reading, taken):
        return
    lying = [each for each in elsewhere if each in view.field and suit_of(each) != suit_of(taken)]
    if lying and not any(reading.month(each).outside or reading.wild_takes(each) for each in lying):
        yield ComesFirst(taken, max(lying, key=reading.worth), weight=weight)
    if prizes and not (isinstance(idle, Gathers) and prizes <= idle.cards):
        yield Secures(prizes, weight=weight)


def _waiting(reading: Reading, card: Card, won: Cards) -> Iterator[Fact]:
    left = reading.month(card).without(won)
    if len(left.hand) == len(left.outside) == 1 and not left.field and reading.view.capture.wild not in reading.in_play:
        (kept,), (last,) = left.hand, left.outside
        if title(kept) != title(card):
            yield WaitsInHand(kept, last, weight=0)

"""How the facts name cards, sets and amounts."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Plural
from cardtable.kits.flowers.cards import NAMES, Card, Cards, suit_of
from cardtable.kits.flowers.words import FLOWERS, title, titles

COUNTED = ("junk", "animals", "ribbons")
"""The keys of the sets that any cards of one kind make."""
_FEW = 5


class SetName(NamedTuple):
    key: str
    name: Message


@dataclass(frozen=True, slots=True)
class OfCard(Fact):
    card: Card

    @property
    def lights(self) -> tuple[str, ...]:
        return keys((self.card,))


@dataclass(frozen=True, slots=True)
class OfPair(Fact):
    card: Card
    other: Card

    @property
    def lights(self) -> tuple[str, ...]:
        return keys((self.card, self.other))


@dataclass(frozen=True, slots=True)
class OfCards(Fact):
    cards: Cards

    @property
    def named(self) -> tuple[Message, ...]:
        return titles(sorted(self.cards))

    @property
    def lights(self) -> tuple[str, ...]:
        return keys(self.cards)


@dataclass(frozen=True, slots=True)
class OfWanted(OfCards):
    """Cards that would help a set. They are lit only if they are few: any junk card is no card in particular."""

    @property
    def lights(self) -> tuple[str, ...]:
        return keys(self.cards) if len(self.cards) <= _FEW else ()


def keys(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(NAMES[card] for card in sorted(cards))


def flower_of(card: Card) -> Message:
    return FLOWERS[suit_of(card)]


def last_of_month(card: Card) -> Message:
    """A plain card has its flower's name, which alone would not tell it from its twin."""
    if title(card) == flower_of(card):
        return Message("last {flower} junk", note="the card, after “the”", flower=flower_of(card))
    return title(card)


def points(number: int) -> Message:
    return Plural("{n} point", "{n} points", number)


def so_many(key: str, number: int) -> Message:
    """An amount of the cards of a counted set."""
    if key == "junk":
        return Plural("{n} junk", "{n} junk", number, note="so many junk cards, as the object of a sentence")
    if key == "animals":
        return Plural("{n} animal", "{n} animals", number, note="so many cards, as the object of a sentence")
    return Plural("{n} ribbon", "{n} ribbons", number, note="so many cards, as the object of a sentence")

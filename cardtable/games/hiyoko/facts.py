"""What speaks for a move in Hiyoko, each fact with its sentence."""

from dataclasses import dataclass, field
from typing import ClassVar

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.kits.flowers.cards import NAMES, Card
from cardtable.kits.flowers.words import title


@dataclass(frozen=True, slots=True)
class OfCard(Fact):
    card: Card

    @property
    def lights(self) -> tuple[str, ...]:
        return (NAMES[self.card],)


@dataclass(frozen=True, slots=True)
class OfCards(Fact):
    cards: tuple[Card, ...]

    @property
    def named(self) -> tuple[Message, ...]:
        return tuple(map(title, self.cards))

    @property
    def lights(self) -> tuple[str, ...]:
        return tuple(NAMES[card] for card in self.cards)


# What a run does to one's own hand


@dataclass(frozen=True, slots=True)
class GoesOut(OfCards):
    theme: ClassVar[Theme] = Theme.COMPLETE

    @property
    def nudge(self) -> Message:
        return Message("The whole hand can go out in this turn.")

    def words(self, reader: int | None) -> Message:
        return Message("Laying the {cards} empties the hand, and wins the round.", cards=self.named)


@dataclass(frozen=True, slots=True)
class Lays(OfCards):
    left: int

    @property
    def commonplace(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        return Plural(
            "Laying the {cards} leaves only {n} card in hand.",
            "Laying the {cards} leaves {n} cards in hand.",
            self.left,
            cards=self.named,
        )


@dataclass(frozen=True, slots=True)
class LeavesRuns(OfCards):
    """With no cards, the turn ends as it stands."""

    cards: tuple[Card, ...] = field(compare=False)
    """Between two moves that leave as many runs, it is no reason."""
    runs: int
    theme: ClassVar[Theme] = Theme.COMPLETE

    @property
    def commonplace(self) -> bool:
        return self.runs > 1

    def words(self, reader: int | None) -> Message:
        if not self.cards:
            return Plural(
                "Stopping here lets the rest of the hand be laid in just {n} run.",
                "Stopping here lets the rest of the hand be laid in {n} runs.",
                self.runs,
            )
        return Plural(
            "After the {cards}, the rest of the hand can be laid in just {n} run.",
            "After the {cards}, the rest of the hand can be laid in {n} runs.",
            self.runs,
            cards=self.named,
        )


@dataclass(frozen=True, slots=True)
class ShedsHardCard(OfCards):
    card: Card
    month: int

    @property
    def nudge(self) -> Message:
        return Message("One card in the hand is hard to get rid of, and there is a chance to lay it now.")

    def words(self, reader: int | None) -> Message:
        if self.cards == (self.card,):
            return Message(
                "This is a rare chance to lay the {card}, since month {month} can follow only a few cards.",
                card=title(self.card),
                month=self.month,
            )
        return Message(
            "Laying the {cards} gets rid of an awkward card, since month {month} can follow only a few cards.",
            cards=self.named,
            month=self.month,
        )


@dataclass(frozen=True, slots=True)
class KeepsWild(OfCards):
    """With no cards, the turn ends as it stands."""

    wild: Card
    theme: ClassVar[Theme] = Theme.SAFE

    @property
    def nudge(self) -> Message:
        return Message("A wild card is worth more in the hand, where it can fill a gap later.")

    def words(self, reader: int | None) -> Message:
        wild = title(self.wild)
        if not self.cards:
            return Message("Stopping keeps the {wild}, a wild card that can fill a gap later.", wild=wild)
        return Message(
            "Laying only the {cards} keeps the {wild}, a wild card that can fill a gap later.",
            cards=self.named,
            wild=wild,
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return tuple(NAMES[card] for card in (*self.cards, self.wild))


@dataclass(frozen=True, slots=True)
class KeepsLead(OfCard):
    """`card` could be laid now, but stays in the hand with `other`, which follows it."""

    other: Card
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Keeping the {card} means that the {other} can be laid after it later.",
            card=title(self.card),
            other=title(self.other),
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return NAMES[self.card], NAMES[self.other]


@dataclass(frozen=True, slots=True)
class HoldsBack(OfCard):
    """The turn ends although `card` could be laid."""

    def words(self, reader: int | None) -> Message:
        return Message("Stopping saves the {card} for a later turn.", card=title(self.card))


@dataclass(frozen=True, slots=True)
class NothingFollows(OfCard):
    def words(self, reader: int | None) -> Message:
        return Message("No card in the hand follows the {card}.", card=title(self.card))


# What it leaves for the opponent


@dataclass(frozen=True, slots=True)
class Blocks(OfCard):
    """The turn ends on `card`."""

    rival: int
    passed: bool
    """The rival has passed on all that follows it. Otherwise every such card has been seen."""
    theme: ClassVar[Theme] = Theme.BLOCK

    @property
    def decisive(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        card, player = title(self.card), Player(self.rival)
        if self.passed:
            return Message(
                "An earlier pass showed that {player} can't follow the {card}, so it is a good card to end on.",
                card=card,
                player=player,
            )
        return Message(
            "{player} can't have any card that follows the {card}, so it is a good one to end on.",
            card=card,
            player=player,
        )


@dataclass(frozen=True, slots=True)
class Followers(OfCard):
    """The turn ends on `card`, and the rival may hold any of so many cards that follow it, which is few."""

    rival: int
    count: int
    theme: ClassVar[Theme] = Theme.BLOCK

    def words(self, reader: int | None) -> Message:
        return Plural(
            "Ending on the {card} leaves only {n} unseen card that {player} could lay next.",
            "Ending on the {card} leaves only {n} unseen cards that {player} could lay next.",
            self.count,
            card=title(self.card),
            player=Player(self.rival),
        )


@dataclass(frozen=True, slots=True)
class CardsLeft(Fact):
    seat: int
    count: int

    def words(self, reader: int | None) -> Message:
        return Plural(
            "{player} has only {n} card left to lay.",
            "{player} has {n} cards left to lay.",
            self.count,
            player=Player(self.seat),
        )

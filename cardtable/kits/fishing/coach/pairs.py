"""Two moves of one turn side by side, as the comparisons of captures and of discards need them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, TypeVar

from cardtable.core.facts import Comparison, Fact
from cardtable.core.message import Message
from cardtable.kits.fishing.coach.discards import SetsUp
from cardtable.kits.fishing.coach.naming import keys, points, so_many
from cardtable.kits.fishing.coach.postponing import PutsOff
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.rules.moves import Move
from cardtable.kits.flowers.cards import CUP, Card, Cards

F = TypeVar("F", bound=Fact)


class Weighed(NamedTuple):
    """A move that plays one card of a month, or picks what such a card captures."""

    move: Move
    card: Card
    won: Cards
    """Empty if the card is laid down."""
    facts: Sequence[Fact]

    def fact(self, kind: type[F]) -> F | None:
        return next((fact for fact in self.facts if isinstance(fact, kind)), None)


@dataclass(frozen=True, slots=True)
class OfTwo(Comparison):
    """`card` belongs to the better move, and `other` to the one that it is compared with."""

    card: Card
    other: Card
    instead: Move = field(kw_only=True)
    says: ClassVar[tuple[type[Fact], ...]] = ()
    names_move: ClassVar[bool] = True
    """It tells what the better move does, as well as any commonplace could."""

    def covers(self, fact: Fact) -> bool:
        if isinstance(fact, PutsOff):
            return fact.instead == self.instead and PutsOff in self.says
        if isinstance(fact, SetsUp) and fact.set is not None:
            return False
        return isinstance(fact, self.says) or (self.names_move and fact.commonplace)

    @property
    def lights(self) -> tuple[str, ...]:
        return keys((self.card, self.other))


class Amount(NamedTuple):
    """Card points, or junk in a game whose cards have no points."""

    number: int
    of_junk: bool

    @property
    def words(self) -> Message:
        return so_many("junk", self.number) if self.of_junk else points(self.number)


def amount_in(reading: Reading, cards: Cards) -> Amount:
    """The Sake Cup is left out of the junk, since it may count as an animal."""
    if reading.has_card_points:
        return Amount(sum(map(reading.card_points, cards)), False)
    (junk,) = (goal for goal in reading.goals_with(reading.side, reading.pile) if goal.key == "junk")
    return Amount(junk.amount(cards & junk.cards - {CUP}), True)


def prize_of(reading: Reading, option: Weighed) -> Card:
    """The best card that a capture takes from the field."""
    return max(sorted(option.won & reading.view.field), key=reading.worth)

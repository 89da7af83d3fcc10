"""Facts: small typed values that the rules can check, from which every reason is built.

Each kind of fact has one sentence here in the program, and one independent check in the tests.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, ClassVar, NamedTuple

from cardtable.core.message import Message


class Theme(Enum):
    """What a position is about. Puzzles are sorted by it."""

    COMPLETE = "complete"
    BLOCK = "block"
    SAFE = "safe"
    CALL = "call"


@dataclass(frozen=True, slots=True)
class Fact(ABC):
    """Two facts are equal when they say the same. The explainer looks for those that two moves do not share."""

    weight: float = field(kw_only=True, compare=False)
    """Roughly how much it matters, in slips. Above 0 it speaks for the move, and below 0 against it."""
    vital: bool = field(default=False, kw_only=True, compare=False)
    """It is never left out, as a completed set is not."""
    theme: ClassVar[Theme | None] = None
    reproach: ClassVar[bool] = False
    """A fault that helps whoever made the move, and would only pad the advice to make another."""
    conclusive: ClassVar[bool] = False
    """It settles the choice, as winning the match does. Nothing else is said, and the move is never a mistake."""

    @abstractmethod
    def words(self, reader: int | None) -> Message:
        """One whole sentence, which names its own cards and players, so that it is clear beside any other.

        Only the seat `reader` may be called "you".
        """

    @property
    def decisive(self) -> bool:
        """It is a cause by itself when the values agree, even if the rough weights favour another move."""
        return False

    @property
    def names_threat(self) -> bool:
        """As a fault, it says that a rival is one card from scoring, so that a mere warning adds little beside it."""
        return False

    @property
    def commonplace(self) -> bool:
        """It is true of nearly any such move or deal, so almost anything else is more worth the room."""
        return False

    @property
    def topic(self) -> Hashable | None:
        """Where a move has several sides, as a trade has, the one that this is about.

        Each side is worth a sentence however little it weighs, and none is worth two.
        """
        return None

    @property
    def restates(self) -> "Fact | None":
        """The fault of another move, where this is only the merit of not making that move."""
        return None

    @property
    def nudge(self) -> Message | None:
        """Where to look, for somebody who has tried a move that lacks this. It never names the better move."""
        return None

    @property
    def lights(self) -> tuple[str, ...]:
        """The layout's keys of the cards that it names."""
        return ()


@dataclass(frozen=True, slots=True)
class Comparison(Fact):
    """A fact of two moves together, which says what sets the better one apart."""

    @abstractmethod
    def covers(self, fact: Fact) -> bool:
        """Whether a fact of either move alone would add nothing beside it."""


class Claim(NamedTuple):
    """A fact that was said, and the move that it was said of. A deal has no move."""

    fact: Fact
    move: Any = None


@dataclass(frozen=True, slots=True)
class Remark:
    text: Message
    lights: tuple[str, ...] = ()
    """The layout's keys of the cards that it names. Keys that are not on the table are passed over."""
    claims: tuple[Claim, ...] = ()
    figures: tuple[Message, ...] = ()
    """The statistics behind it, which a player can unfold."""
    statistical: bool = False
    """No fact gave the cause, so the text falls back on statistics."""

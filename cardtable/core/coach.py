"""What a game tells a learner: hints, "Why?", and the values and facts of a review.

An explanation is made for its reader, from the reader's own view, so it cannot leak. A game supplies values and facts,
on top of `ai.coach.PlainCoach`, which turns them into words.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

from cardtable.core.bot import Advice, Budget, Company
from cardtable.core.facts import Comparison, Fact, Remark
from cardtable.core.game import Game, M, S, V
from cardtable.core.message import Message, Player


@dataclass(frozen=True, slots=True)
class Hint(Generic[M]):
    move: M
    reason: Remark


class Ruling(NamedTuple):
    """On a player's answer to a puzzle."""

    right: bool
    remark: Remark


@dataclass(frozen=True, slots=True)
class Appraisal(Generic[M]):
    """How a move came out on each of the deals tried. Moves that are appraised together share those deals."""

    move: M
    points: Sequence[float] = ()
    """What the seat gains on its rivals (see `ai.luck.lead`) in this round, or in a game without rounds by the end."""
    chances: Sequence[float] = ()
    """Of winning the match, from 0 to 1. Empty in a co-operative game."""


@dataclass(frozen=True, slots=True)
class Sight(Generic[V, M]):
    """One move as one reader saw it: both views are the reader's, whoever moved."""

    before: V
    seat: int
    move: M
    after: V


@dataclass(frozen=True, slots=True)
class OpenMove(Generic[S, M]):
    """One move of a finished match, with all cards open."""

    before: S
    seat: int
    move: M
    after: S


@dataclass(frozen=True, slots=True)
class Situation(Generic[S, M]):
    """A position with every hand as it is, and the undrawn cards in any order."""

    state: S
    chosen: tuple[int, M] | None = None
    """A seat and the move that it makes there, before any card that this move turns up is known."""


class Prospect(NamedTuple):
    """What a seat can expect of a situation, if everybody plays sensibly from there."""

    points: float
    """As in an appraisal: of the situation's round alone, with all that it has brought so far."""
    chance: float = 0.0
    """Of winning the match. A co-operative game has none."""
    error: float = 0.0
    """The standard error of `points`."""


@dataclass(frozen=True, slots=True)
class Finding(Generic[M]):
    """One line of a game's own account of a match: a strike, a lost last copy, points that the deck withheld."""

    remark: Remark
    index: int | None = None
    """The move that it is about, from 0."""
    points: float = 0
    """What it cost."""
    better: M | None = None
    """Given when that move was a mistake on what its player knew. The review then lists it as one."""
    unlucky: bool = False
    """The order of the deck caused it, and no choice."""


@dataclass(frozen=True, slots=True)
class Account(Generic[M]):
    summary: Message
    """Such as the score, beside what experts make of the same deal."""
    findings: tuple[Finding[M], ...] = ()


class Coach(ABC, Generic[S, V, M]):
    """Pure, like a bot, and run in the worker thread. Only the methods for looking back see more than a view."""

    game: Game[S, V, M, Any]

    # At the table

    @abstractmethod
    def hint(self, view: V, rng: Random, budget: Budget) -> Hint[M]:
        """The expert's move unless the review would fault it, and why this one and not the tempting other."""

    @abstractmethod
    def moves_with(self, view: V, key: str) -> Sequence[M]:
        """The legal moves that use the card with this layout key. Quick: the window asks it of every card."""

    @abstractmethod
    def about(self, view: V, key: str, rng: Random, budget: Budget) -> Remark:
        """Answers "What about this one?", for a card that has `moves_with`."""

    @abstractmethod
    def why(self, sight: Sight[V, M], reader: int | None) -> Remark | None:
        """What a move threatens, blocks or means for the reader, who may be a bystander. Quick.

        With None, the mover's public reason is shown.
        """

    @abstractmethod
    def grounds(self, view: V, move: M) -> Remark | None:
        """What speaks for a move by all that its mover knows, worded for others. Quick.

        It is sealed until the round is over.
        """

    def worded(self, view: V, advice: Advice[M]) -> Advice[M]:
        """A bot's advice, with the full reason that its record keeps."""
        if advice.full is not None or (grounds := self.grounds(view, advice.move)) is None:
            return advice
        return replace(advice, full=grounds.text)

    # Facts. They are certain, and quick to find: none comes from playouts.

    @abstractmethod
    def facts(self, view: V, move: M) -> Sequence[Fact]:
        """What speaks for and against a legal move of the view's seat. One at least says what it does."""

    def comparison(self, view: V, better: M, worse: M) -> Comparison | None:
        """What sets two moves apart, where the facts of each alone would fit the other as well."""
        return None

    @abstractmethod
    def seen(self, sight: Sight[V, M]) -> Sequence[Fact]:
        """What a move that was made means to the reader. The weights say how much the mover gained by it."""

    def figures(self, view: V, move: M) -> Sequence[Message]:
        """The game's own statistics about a move, such as the odds of busting, each as a sentence."""
        return ()

    def amount(self, points: float) -> Message:
        """So many of the game's points."""
        return Message("{points:.1f} points", points=points)

    def closeness(self, view: V, better: M, worse: M) -> Message | None:
        """What to say of two moves that are hard to tell apart, or None if there is no real choice between them."""
        return Message("The choice is close, and “{move}” is about as good.", move=self.game.describe_move(view, worse))

    # Weighing a decision

    @abstractmethod
    def mover(self, view: V) -> int:
        """The seat whose view it is."""

    @abstractmethod
    def advise(self, view: V, rng: Random, budget: Budget) -> Advice[M]:
        """The expert's choice."""

    @abstractmethod
    def tempting(self, view: V) -> M:
        """What a beginner would do. Finding a clearly better move earns praise."""

    @abstractmethod
    def sensible(self, view: V, rng: Random, budget: Budget) -> Sequence[M]:
        """The moves worth weighing, with the best among them."""

    def kind_of(self, view: V, move: M) -> Hashable:
        """Equal for moves that come to the same, such as playing either of two like cards."""
        return move

    def blameless(self, view: V, move: M) -> bool:
        """The coach's own reasons ask for the move, so it is never called a mistake, whatever sampled deals say."""
        return False

    def puts_off(self, view: V, move: M, answer: M) -> bool:
        """The move loses nothing only because the answer can still follow it, so it does not solve a task."""
        return False

    def abstains(self, view: V, move: M) -> bool:
        """Whether the move is to do nothing, so that its only merit is the faults that it avoids."""
        return False

    def lapse(self, view: V, move: M) -> Hashable | None:
        """Equal for moves that let one and the same chance go by, which a review then charges only once."""
        return None

    @abstractmethod
    def appraise(self, view: V, moves: Sequence[M], rng: Random, budget: Budget) -> Sequence[Appraisal[M]]:
        """The one way to value a move: each, in order, on the same deals.

        There are at least two deals, and more in step with `budget.scale`. An exact value is given twice.
        """

    @abstractmethod
    def slip(self, view: V) -> float:
        """The smallest loss of points that is worth a player's attention. Three times as much is a blunder."""

    # Looking back, with all cards open

    @abstractmethod
    def reshuffled(self, state: S, rng: Random) -> S:
        """The same position with the undrawn cards in another order. Later rounds keep their deals."""

    @abstractmethod
    def reseeded(self, state: S, seed: int) -> S:
        """The same position with other deals for the later rounds."""

    @abstractmethod
    def prospects(
        self, situations: Sequence[Situation[S, M]], seat: int, rng: Random, budget: Budget
    ) -> Sequence[Prospect]:
        """One for each situation of a whole match, none of which is over.

        A chosen move's prospect is the mean of those of the positions that it can lead to, so that luck averages zero.
        """

    @abstractmethod
    def turned_up(self, step: OpenMove[S, M], seat: int) -> Sequence[Fact]:
        """What the cards that a move flipped or drew did. The weights say how good that was for the seat."""

    @abstractmethod
    def dealt(self, state: S, seat: int) -> Sequence[Fact]:
        """What made a fresh deal good or bad. The weights say how good that was for the seat."""

    def event(self, step: OpenMove[S, M], reader: int | None) -> Message:
        """A move as something that happened, with who made it."""
        move = self.game.describe_move(self.game.view(step.before, step.seat), step.move)
        return Message("{player} chose “{move}”.", player=Player(step.seat), move=move)

    def cut_short(self, state: S) -> Message | None:
        """What ended a finished match before its time, if anything did."""
        return None

    def account(self, steps: Sequence[OpenMove[S, M]], budget: Budget) -> Account[M] | None:
        """The game's own account of where a finished match's points went, if it keeps one."""
        return None


AnyCoach: TypeAlias = Coach[Any, Any, Any]
CoachMaker: TypeAlias = Callable[[Company], AnyCoach]

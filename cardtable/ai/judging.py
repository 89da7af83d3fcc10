"""Judging one decision, from the mover's view and nothing else: not even the seed."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import sqrt
from random import Random
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardtable.core.bot import Budget, M, V
from cardtable.core.coach import Appraisal, Coach

NOISE = 2.5
"""How many standard errors a difference must exceed to be believed."""
SLIP_CHANCE = 0.03
"""The loss in the chance of winning that counts as much as a slip of points."""
BLUNDER = 3
"""In slips."""
CLOSE = 0.5
"""In slips: a choice between moves that are nearer than this is close."""
_AS_GOOD = 0.15
"""In slips: a move this close to the best shares its grade."""
_OVERWHELMING = 5.0
"""In standard errors. So large a gap needs no second look."""
_SECOND_LOOK = 1.5
"""How much work goes into checking a move that looks like a mistake, or like the only good one."""
_SPARE_CHANCE = 0.005
"""No move is better for its points if it gives up more than this of the chance of winning."""
_RANDOM_MOVES = 12
"""Where there are more legal moves, a third as many stand for what a random mover would do."""


class Grade(Enum):
    BEST = auto()
    FINE = auto()
    SLIP = auto()
    BLUNDER = auto()


class Gap(NamedTuple):
    """How far one move is ahead of another on the same deals, and the standard error of that."""

    mean: float
    error: float

    @classmethod
    def between(
        cls, better: Sequence[float] | NDArray[np.float64], worse: Sequence[float] | NDArray[np.float64]
    ) -> "Gap":
        if not len(better):
            return cls(0.0, 0.0)
        gaps = np.subtract(better, worse)
        return cls(float(gaps.mean()), float(gaps.std(ddof=1)) / sqrt(len(gaps)))

    @property
    def certain(self) -> float:
        """The gap, if it stands out from the noise."""
        return self.mean if self.mean > NOISE * self.error else 0.0


class Value(NamedTuple):
    """What a move brings on average."""

    points: float
    chance: float | None
    """Of winning the match. A co-operative game has none."""

    @classmethod
    def of(cls, appraisal: Appraisal[M]) -> "Value":
        chance = min(max(float(np.mean(appraisal.chances)), 0.0), 1.0) if len(appraisal.chances) else None
        return cls(float(np.mean(appraisal.points)), chance)


class Weighing(Generic[M]):
    """Moves that were appraised together, on one scale in the game's points. They go by their place in `moves`."""

    def __init__(self, appraisals: Sequence[Appraisal[M]], slip: float, by_chance: bool | None = None) -> None:
        self.moves = [each.move for each in appraisals]
        self.values = [Value.of(each) for each in appraisals]
        self.slip = slip
        points = np.array([each.points for each in appraisals], float)
        chances = np.array([each.chances for each in appraisals], float)
        # Stopping with a safe lead gives up points, and is right.
        self.by_chance = _points_mislead(points, chances) if by_chance is None else by_chance
        self._table = chances * (slip / SLIP_CHANCE) if self.by_chance else points

    def ranked(self) -> list[int]:
        """The best first. Equal moves keep their order."""
        return [int(place) for place in np.argsort(-self._table.mean(axis=1), kind="stable")]

    def gap(self, better: int, worse: int) -> Gap:
        return Gap.between(self._table[better], self._table[worse])

    def losses(self) -> NDArray[np.float64]:
        """Each move's loss against the best.

        The best is picked on one half of the deals and measured on the other, both ways round. Picked and measured on
        the same deals, it would be flattered by its luck, and every other move would seem to lose.
        """
        one, other = self._table[:, ::2].mean(axis=1), self._table[:, 1::2].mean(axis=1)
        losses: NDArray[np.float64] = (other[one.argmax()] - other + one[other.argmax()] - one) / 2
        return losses


def _points_mislead(points: NDArray[np.float64], chances: NDArray[np.float64]) -> bool:
    """Whether the richest move gives up a sure win, or more of the chance of winning than can be spared."""
    if not chances.size:
        return False
    safest, richest = chances.mean(axis=1).argmax(), points.mean(axis=1).argmax()
    safety = Gap.between(chances[safest], chances[richest])
    if chances[safest].min() >= 1 > chances[richest].min():
        return True
    # A rare disaster is never certain in a sample. It is enough that the safest move is clearly not the richest.
    sacrifice = Gap.between(points[richest], points[safest]).certain
    return bool(safety.certain > _SPARE_CHANCE or (sacrifice and safety.mean > _SPARE_CHANCE))


@dataclass(frozen=True, slots=True)
class Verdict(Generic[M]):
    played: M
    best: M
    grade: Grade
    rival: M
    """What the move played is measured against: the best, or if that is itself, the tempting or the next best."""
    value: Value = Value(0.0, None)
    rival_value: Value = Value(0.0, None)
    gap: float = 0.0
    """How far apart those two are, in points, or in what a difference in the chance of winning is worth."""
    close: bool = False
    """That gap is small, or within the noise."""
    loss: float = 0.0
    """Against the best. It is unbiased, so for a good move noise can make it a little less than 0."""
    random_loss: float = 0.0
    """The same, for a mover who picks any legal move."""
    only: bool = False
    """The move played beats every other by a slip or more, beyond doubt."""
    hard: bool = False
    """It is the only good move, and not the one that a beginner would make."""

    @property
    def forced(self) -> bool:
        """There was nothing to weigh it against."""
        return self.played == self.rival

    @property
    def mistake(self) -> bool:
        return self.grade in (Grade.SLIP, Grade.BLUNDER)


def unlike(coach: Coach[Any, V, M], view: V, moves: Iterable[M]) -> list[M]:
    """The first of each kind."""
    found: dict[Hashable, M] = {}
    for move in moves:
        found.setdefault(coach.kind_of(view, move), move)
    return list(found.values())


def weigh(
    coach: Coach[Any, V, M], view: V, moves: Sequence[M], rng: Random, budget: Budget, by_chance: bool | None = None
) -> Weighing[M]:
    return Weighing(coach.appraise(view, moves, rng, budget), coach.slip(view), by_chance)


def compared(weighing: Weighing[M], played: int, rival: int, grade: Grade = Grade.BEST) -> Verdict[M]:
    """With any grade but the best, the rival is the better move."""
    better, worse = (played, rival) if grade is Grade.BEST else (rival, played)
    moves, values, gap = weighing.moves, weighing.values, weighing.gap(better, worse)
    close = gap.certain < CLOSE * weighing.slip
    return Verdict(
        moves[played], moves[better], grade, moves[rival], values[played], values[rival], max(gap.mean, 0.0), close
    )


def judge(coach: Coach[Any, V, M], view: V, played: M | None = None, budget: Budget = Budget()) -> Verdict[M]:
    """Weighs a move against all sensible ones. With no move given it judges the best, as a puzzle would want."""
    rng, legal, tempting = Random(0), list(coach.game.moves(view)), coach.tempting(view)
    drawn = legal if len(legal) <= _RANDOM_MOVES else rng.sample(legal, _RANDOM_MOVES // 3)
    given = () if played is None else (played,)
    moves = unlike(coach, view, (*given, *coach.sensible(view, rng, budget), tempting, *drawn))
    if len(moves) == 1:
        return Verdict(moves[0], moves[0], Grade.BEST, moves[0])

    first = weigh(coach, view, moves, rng, budget)
    places = {coach.kind_of(view, move): place for place, move in enumerate(moves)}
    ours = first.ranked()[0] if played is None else 0
    # Among many moves some look good or bad by luck, so only fresh deals may convict or crown one.
    again = replace(budget, scale=budget.scale * _SECOND_LOOK)
    if ours == first.ranked()[0] or first.gap(first.ranked()[0], ours).mean <= _AS_GOOD * first.slip:
        verdict = _praised(coach, view, first, ours, places[coach.kind_of(view, tempting)], played is None, rng, again)
    else:
        verdict = _faulted(coach, view, first, ours, rng, again)
    losses = first.losses()
    random_loss = np.mean([losses[places[coach.kind_of(view, move)]] for move in drawn] or losses)
    return replace(verdict, loss=float(losses[ours]), random_loss=float(random_loss))


def _faulted(coach: Coach[Any, V, M], view: V, look: Weighing[M], ours: int, rng: Random, again: Budget) -> Verdict[M]:
    top, slip = look.ranked()[0], look.slip
    # A move that the coach's own reasons ask for is the one to teach, unless another is certainly better.
    level = (place for place in look.ranked() if place != ours and not look.gap(top, place).certain)
    best = next((place for place in level if coach.blameless(view, look.moves[place])), top)
    gap = look.gap(best, ours)
    if gap.mean >= 0.8 * slip and gap.mean <= _OVERWHELMING * gap.error:
        # Of these two alone, the points may mislead although they did not among all the moves.
        pair, by_chance = [look.moves[ours], look.moves[best]], look.by_chance or None
        look, ours, best = weigh(coach, view, pair, rng, again, by_chance), 0, 1
        gap = look.gap(best, ours)
    if gap.mean <= _AS_GOOD * slip:
        return compared(look, ours, best)
    grade = Grade.BLUNDER if gap.certain >= BLUNDER * slip else Grade.SLIP if gap.certain >= slip else Grade.FINE
    return compared(look, ours, best, Grade.FINE if coach.blameless(view, look.moves[ours]) else grade)


def _praised(
    coach: Coach[Any, V, M],
    view: V,
    look: Weighing[M],
    ours: int,
    tempting: int,
    thorough: bool,
    rng: Random,
    again: Budget,
) -> Verdict[M]:
    others, only = [place for place in look.ranked() if place != ours], False
    if (thorough or ours != tempting) and look.gap(ours, others[0]).mean >= look.slip:
        look = weigh(coach, view, look.moves, rng, again, look.by_chance)
        only = all(look.gap(ours, other).certain >= look.slip for other in others)
    verdict = compared(look, ours, others[0] if ours == tempting else tempting)
    return replace(verdict, only=only, hard=only and ours != tempting)

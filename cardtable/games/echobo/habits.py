"""The habits that a player of Echobo may have, and what its picks so far tell of them."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from math import prod
from statistics import fmean
from typing import NamedTuple, TypeAlias

from cardtable.games.echobo.game import MONTHS, history
from cardtable.games.echobo.rules import Table

Past: TypeAlias = Sequence[tuple[int, dict[int, list[int]]]]
Chances: TypeAlias = dict[int, float]
"""By month."""

EVEN: Chances = dict.fromkeys(MONTHS, 1 / len(MONTHS))
MEMORY = 12
"""In rounds."""
_STRENGTHS = (0.5, 0.9)
"""How closely a habit may be followed."""
_NO_HABIT = 6.0
"""The weight of having none, against that of each habit at each strength."""
_CLEAR = 3.0
"""How much better than chance a habit must explain the picks before anything is made of it."""


class Habit(Enum):
    REPEATS = auto()
    FRESH = auto()
    STEPS = auto()
    DARES = auto()
    HIDES = auto()
    FAVOURITE = auto()
    NEGLECTED = auto()

    def months(self, past: Past) -> list[int]:
        """Those that it would pick next. Some habits need a round to have been played."""
        chosen = [month for month, _ in past]
        match self:
            case Habit.REPEATS:
                return chosen[-1:]
            case Habit.FRESH:
                return other_than(chosen[-3:])
            case Habit.STEPS:
                return [chosen[-1] % len(MONTHS) + 1]
            case Habit.DARES:
                return sorted(set(_laid(past[-1:])))
            case Habit.HIDES:
                return other_than(_laid(past[-1:]))
            case Habit.FAVOURITE:
                return [max(MONTHS, key=chosen.count)]
            case Habit.NEGLECTED:
                return [min(MONTHS, key=_laid(past).count)]


def _laid(past: Past) -> list[int]:
    return [month for _, bets in past for own in bets.values() for month in own]


def other_than(taken: Sequence[int]) -> list[int]:
    return [month for month in MONTHS if month not in taken] or list(MONTHS)


def _chance(liked: Sequence[int], strength: float, month: int) -> float:
    return strength * (month in liked) / len(liked) + (1 - strength) / len(MONTHS)


def following(past: Past, habits: Sequence[Habit], strength: float) -> Chances:
    """Of a pick that is known to follow one of these habits so closely. The dealer's months tell which."""
    if not past:
        return EVEN
    earlier = range(max(1, len(past) - MEMORY), len(past))
    fits = [prod(_chance(habit.months(past[:n]), strength, past[n][0]) for n in earlier) for habit in habits]
    coming = [habit.months(past) for habit in habits]
    return {month: fmean([_chance(liked, strength, month) for liked in coming], fits) for month in MONTHS}


class Tell(NamedTuple):
    """A habit that has shown."""

    habit: Habit
    times: int
    """How many of the rounds had a pick that fits it."""
    rounds: int
    months: tuple[int, ...]
    """Where it points now."""


class Reading(NamedTuple):
    tell: Tell | None
    chances: Chances
    """Of each month in the next pick, by the tell alone."""
    hunches: Chances
    """The same, by every habit as far as it fits."""
    faint: Tell | None = None
    """The habit that fits best, if it has shown twice but is not clear yet."""


def reading(view: Table, seat: int) -> Reading:
    """Of the dealer's choices, or of a bettor's cards against this dealer."""
    return _reading(view._replace(seat=None, turn=0, hands=(), stakes=(), acts=()), seat)


@lru_cache(maxsize=16)
def _reading(view: Table, seat: int) -> Reading:
    past = history(view, view.dealer)
    if not past:
        return Reading(None, EVEN, EVEN)
    numbers = range(max(1, len(past) - MEMORY), len(past))
    picks = [[past[number][0]] if seat == view.dealer else past[number][1][seat] for number in numbers]
    rounds = {
        habit: list(zip((habit.months(past[:number]) for number in numbers), picks, strict=True)) for habit in Habit
    }

    def fit(liked: Sequence[int], strength: float, picked: Sequence[int]) -> float:
        return len(MONTHS) * sum(_chance(liked, strength, month) for month in picked) / len(picked)

    weights = {
        (habit, strength): prod(fit(liked, strength, picked) for liked, picked in rounds[habit])
        for habit in Habit
        for strength in _STRENGTHS
    }
    whole, coming = sum(weights.values()) + _NO_HABIT, {habit: habit.months(past) for habit in Habit}

    def by_habits(habits: Sequence[Habit]) -> Chances:
        chances = dict(EVEN)
        for (habit, strength), weight in weights.items():
            for month in MONTHS if habit in habits else ():
                chances[month] += weight / whole * (_chance(coming[habit], strength, month) - EVEN[month])
        return chances

    likeliest, _ = best = max(weights, key=lambda key: weights[key])
    # After a round with bets on all six months, no pick can be one that nobody bet on.
    possible = [each for each in rounds[likeliest] if likeliest is not Habit.HIDES or len(each[0]) < len(MONTHS)]
    times = sum(not set(liked).isdisjoint(picked) for liked, picked in possible)
    if times < 2 or len(coming[likeliest]) == len(MONTHS):
        return Reading(None, EVEN, by_habits(list(Habit)))
    tell = Tell(likeliest, times, len(numbers), tuple(coming[likeliest]))
    if weights[best] < _CLEAR:
        return Reading(None, EVEN, by_habits(list(Habit)), tell if weights[best] > 1 else None)
    return Reading(tell, by_habits([likeliest]), by_habits(list(Habit)))

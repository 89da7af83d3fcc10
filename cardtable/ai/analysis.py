"""For trying things out: every sensible move with its value, and the ruling on an answer to a task."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic

from cardtable.ai.explaining import briefly, explain, merits, said, told, weightiest
from cardtable.ai.judging import CLOSE, Grade, Value, compared, unlike, weigh
from cardtable.core.bot import Budget, M, V
from cardtable.core.coach import Coach, Ruling
from cardtable.core.facts import Claim, Fact, Remark
from cardtable.core.message import Message, sentences

_CARE = 3.0
"""How much more work goes into these than into one step of a review."""


@dataclass(frozen=True, slots=True)
class ValuedMove(Generic[M]):
    move: M
    value: Value
    good: bool
    """It is the best, or close to it."""
    mistake: bool
    remark: Remark | None


def _careful(budget: Budget) -> Budget:
    return replace(budget, scale=budget.scale * _CARE)


def valued_moves(coach: Coach[Any, V, M], view: V, played: M | None, budget: Budget) -> list[ValuedMove[M]]:
    """The best first."""
    rng, given = Random(0), () if played is None else (played,)
    moves = unlike(coach, view, (*given, *coach.sensible(view, rng, budget), coach.tempting(view)))
    weighing = weigh(coach, view, moves, rng, _careful(budget))
    found, ranked, facts = [], weighing.ranked(), [coach.facts(view, move) for move in moves]
    for place in ranked:
        move, gap = moves[place], weighing.gap(ranked[0], place)
        good, mistake = gap.mean < CLOSE * weighing.slip, gap.certain >= weighing.slip
        own = [fact for fact in facts[place] if not all(fact in others for others in facts)]
        # A good move is told by its merits, and a mistake by its faults, where it has any.
        fitting = [fact for fact in own if (fact.weight < 0) == mistake]
        found.append(
            ValuedMove(move, weighing.values[place], good, mistake, told(fitting or own or facts[place], move, None, 1))
        )
    return found


def _why_best(coach: Coach[Any, V, M], view: V, best: M, wrong: M | None, budget: Budget) -> Remark:
    rivals = (*(() if wrong is None else (wrong,)), coach.tempting(view), *coach.game.moves(view))
    pair = unlike(coach, view, (best, *rivals))[:2]
    weighing, last = weigh(coach, view, pair, Random(0), _careful(budget)), len(pair) - 1
    # Where the answer is to do nothing, the lesson lies in what was wrong with doing something.
    abstains = wrong is not None and coach.abstains(view, best)
    verdict = compared(weighing, last, 0, Grade.SLIP) if abstains else compared(weighing, 0, last)
    return explain(coach, view, replace(verdict, close=False), coach.mover(view))


def solution(coach: Coach[Any, V, M], view: V, answer: M, wrong: M | None, budget: Budget) -> Remark:
    """Names the answer to a task, and says why it is better than `wrong`, or else than the most tempting move."""
    named = Message("The best move: {move}.", move=coach.game.describe_move(view, answer))
    return _opened(named, _why_best(coach, view, answer, wrong, budget))


def rule_on(coach: Coach[Any, V, M], view: V, answer: M, wrong: M | None, tried: M, budget: Budget) -> Ruling:
    """Any move that is as good as the answer is right, but for `wrong`, which has been judged a mistake already.

    The ruling on a wrong move never gives the answer away.
    """
    seat = coach.mover(view)
    if coach.kind_of(view, tried) == coach.kind_of(view, answer):
        return Ruling(True, _opened(Message("That's it!"), _why_best(coach, view, tried, wrong, budget)))

    weighing = weigh(coach, view, [tried, answer], Random(0), _careful(budget))
    verdict = replace(compared(weighing, 0, 1, Grade.SLIP), close=False)
    facts = coach.facts(view, tried)
    known = wrong is not None and coach.kind_of(view, tried) == coach.kind_of(view, wrong)
    if verdict.gap < CLOSE * weighing.slip and not known:
        if coach.puts_off(view, tried, answer):
            undecided = Message("That loses nothing yet, but the best move is still to be found.")
            return Ruling(False, Remark(sentences(undecided, *_nudges(facts, coach.facts(view, answer))[:1])))
        figures = explain(coach, view, verdict, seat).figures
        does = replace(briefly(merits(facts, tried), seat), figures=figures)
        return Ruling(True, _opened(Message("That is just as good."), does))
    pointer = _pointer(facts, coach.facts(view, answer), coach.comparison(view, answer, tried), tried, seat)
    if pointer is None and len(unlike(coach, view, coach.game.moves(view))) == 2:
        # With one move left there is nothing to give away.
        pointer = _why_best(coach, view, answer, tried, budget)
    if pointer is None:
        return Ruling(False, Remark(Message("There is a better move. Have another look.")))
    return Ruling(False, _opened(Message("Not quite."), pointer))


def _pointer(
    tried: Sequence[Fact], answer: Sequence[Fact], comparison: Fact | None, move: Any, seat: int
) -> Remark | None:
    """A fault of the move's own, or where to look. The most telling comes first."""
    faults = weightiest((Claim(fact, move) for fact in tried if fact.weight < 0 and fact not in answer), 1)
    telling = (claim for claim in faults if not claim.fact.commonplace)
    grave = [claim for claim in telling if claim.fact.decisive or -claim.fact.weight >= CLOSE]
    ranked: list[Claim | Message | None] = [
        *_nudges(tried, [fact for fact in answer if fact.vital]),
        *(claim for claim in faults if claim.fact.names_threat),
        comparison.nudge if comparison else None,
        *grave,
        *(sentences(nudge, *(claim.fact.words(seat) for claim in faults)) for nudge in _nudges(tried, answer)),
        *faults,
    ]
    remarks = (said([each], seat) if isinstance(each, Claim) else Remark(each) for each in ranked if each)
    return next(remarks, None)


def _nudges(tried: Sequence[Fact], answer: Sequence[Fact]) -> list[Message]:
    """To what the answer does and the move does not, the weightiest first."""
    met = [fact.nudge for fact in tried]
    return [
        fact.nudge for fact in sorted(answer, key=lambda fact: -fact.weight) if fact.nudge and fact.nudge not in met
    ]


def _opened(opening: Message, remark: Remark) -> Remark:
    return replace(remark, text=sentences(opening, remark.text))

"""The one explainer. It picks the one or two facts that matter most, and never says anything else of a position."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from cardtable.ai.judging import Grade, Value, Verdict
from cardtable.core.bot import M, V
from cardtable.core.coach import Coach
from cardtable.core.facts import Claim, Comparison, Fact, Remark
from cardtable.core.message import Message, sentences

_MOST = 2
"""Sentences in a reason."""
_ALSO = 0.35
"""A second fact is said if it weighs this share of the first."""
_FAULT = 0.25
"""In slips: a fault of a move that was played is worth telling from this weight up, whatever else there is to say."""


def said(claims: Sequence[Claim], reader: int | None, *closing: Message) -> Remark:
    lights = dict.fromkeys(key for claim in claims for key in claim.fact.lights)
    return Remark(sentences(*(claim.fact.words(reader) for claim in claims), *closing), tuple(lights), tuple(claims))


def weightiest(claims: Iterable[Claim], most: int = _MOST) -> list[Claim]:
    """What is vital, and then what weighs most, for or against."""
    ranked = sorted(claims, key=lambda claim: (not claim.fact.vital, -abs(claim.fact.weight)))
    least = _ALSO * abs(ranked[0].fact.weight) if ranked else 0
    chosen: list[Claim] = []
    for claim in ranked:
        topic = claim.fact.topic
        adds = abs(claim.fact.weight) >= least if topic is None else all(topic != each.fact.topic for each in chosen)
        if claim.fact.vital or adds:
            chosen.append(claim)
    return chosen[:most]


def told(facts: Iterable[Fact], move: Any, reader: int | None, most: int = _MOST) -> Remark | None:
    """The weightiest of some facts about one move."""
    claims = weightiest((Claim(fact, move) for fact in facts), most)
    return said(claims, reader) if claims else None


def merits(facts: Iterable[Fact], move: Any) -> list[Claim]:
    """What a move does for its player."""
    return [Claim(fact, move) for fact in facts if fact.vital or fact.weight >= 0]


def briefly(does: Sequence[Claim], reader: int | None) -> Remark:
    """The main thing that a move does. A mere warning does not count as that, and follows it."""
    main = weightiest((claim for claim in does if not _warns(claim)), 1)
    return said([*main, *weightiest(filter(_warns, does), 1)], reader)


def explain(coach: Coach[Any, V, M], view: V, verdict: Verdict[M], reader: int | None) -> Remark:
    """Why the verdict's best move is better than the other that it was measured against."""
    if verdict.forced:
        does = merits(coach.facts(view, verdict.best), verdict.best)
        return _briefly(does, (), reader, Message("It is the only move."))
    worse = verdict.rival if verdict.grade is Grade.BEST else verdict.played
    if comparison := coach.comparison(view, verdict.best, worse):
        remark = _compared(coach, view, verdict, worse, comparison, reader)
    else:
        remark = _contrast(coach, view, verdict, worse, reader)
    pairs = (verdict.played, verdict.value), (verdict.rival, verdict.rival_value)
    figures = [_figure(coach, view, *pair) for pair in sorted(pairs, key=lambda pair: pair[0] != verdict.best)]
    return replace(remark, figures=(*figures, *coach.figures(view, verdict.best)))


def _compared(
    coach: Coach[Any, V, M], view: V, verdict: Verdict[M], worse: M, comparison: Comparison, reader: int | None
) -> Remark:
    """What is vital, and then the comparison, a grave fault and a merit, for as long as there is room."""
    better, advising = verdict.best, verdict.grade is Grade.BEST
    ours, theirs = coach.facts(view, better), coach.facts(view, worse)
    does, apart = merits(ours, better), Claim(comparison, better)
    vital = weightiest(claim for claim in does if claim.fact.vital)
    plain = [claim for claim in does if claim.fact.weight > 0 and not claim.fact.vital]
    telling = [claim for claim in plain if not claim.fact.commonplace]
    # Moves that are level only because the match is as good as decided are not close.
    if verdict.close and max(verdict.gap, verdict.value.points - verdict.rival_value.points) < coach.slip(view):
        lead = telling or [claim for claim in plain if not comparison.covers(claim.fact)] or [apart]
        return _briefly(does, lead, reader, coach.closeness(view, better, worse))
    faults = [fact for fact in theirs if fact not in ours and not comparison.covers(fact) and _is_grave(fact, advising)]
    fault = weightiest((Claim(fact, worse) for fact in faults), 1)
    merit = weightiest((claim for claim in telling or plain if not comparison.covers(claim.fact)), 1)
    if any(not _warns(claim) and claim.fact not in theirs for claim in vital):
        ranked = sorted((*fault, *(claim for claim in merit if claim.fact.theme)), key=_worth_of)
    elif any(comparison.covers(claim.fact) for claim in vital) and (telling or plain):
        ranked = weightiest(telling or plain, 1)
    elif fault and fault[0].fact.names_threat and not (advising and vital):
        ranked = [*fault, *(weightiest(telling, 1) or [apart])]
        vital = [claim for claim in vital if not _warns(claim)]
    else:
        first, *rest = sorted((apart, *merit), key=_worth_of)
        ranked = [first, *sorted((*rest, *fault), key=_worth_of)]
    claims = [*vital, *ranked][:_MOST]
    return said(sorted(claims, key=lambda claim: (_warns(claim), claim.move != better, claim == apart)), reader)


def _worth_of(claim: Claim) -> tuple[bool, float]:
    return claim.fact.commonplace, -abs(claim.fact.weight)


def _is_grave(fact: Fact, advising: bool) -> bool:
    """A fault of a move that nobody has made is worth a word only if there is a lesson in it."""
    return fact.names_threat or (fact.weight <= -_FAULT and not (advising and fact.theme is None))


def _contrast(coach: Coach[Any, V, M], view: V, verdict: Verdict[M], worse: M, reader: int | None) -> Remark:
    better = verdict.best
    ours, theirs = coach.facts(view, better), coach.facts(view, worse)
    advising = verdict.grade is Grade.BEST
    does = [claim for claim in merits(ours, better) if advising or not _no_cause(claim.fact, theirs)]
    if settled := [claim for claim in does if claim.fact.conclusive]:
        return said(settled, reader)
    vital = [claim for claim in does if claim.fact.vital]
    pros = [claim for claim in does if claim.fact not in theirs and claim.fact.weight > 0 and not claim.fact.vital]
    # A move is not faulted for a side that the better one has to face as well.
    faced = {fact.topic for fact in ours if fact.weight >= 0} - {None}
    cons = [Claim(fact, worse) for fact in theirs if fact not in ours and fact.weight < 0 and fact.topic not in faced]
    sides = [claim for claim in (does if advising else pros) if claim.fact.topic is not None]
    # The faults of a plainly pointless move come first if it was played, and are not worth a word if it was not.
    pointless = any(claim.fact.decisive for claim in cons)
    if advising and (pros or sides):
        cons = [claim for claim in cons if not (pointless or claim.fact.reproach)]
    if cons and sides and not advising:
        # What the better deal costs matters less than what was wrong with the one that was made.
        vital = [claim for claim in vital if not _warns(claim)]
    if verdict.close:
        return _briefly(does, pros, reader, coach.closeness(view, better, worse))
    if pointless and not advising:
        faults = weightiest(cons)
        plain = len(faults) < _MOST and not any(map(_warns, does))
        return said([*weightiest(does, 1), *faults] if plain else faults, reader)
    if cons and not advising and coach.abstains(view, better):
        return said(weightiest(cons), reader)
    # The facts are the cause only if, all told, they favour the move that the values favour.
    if sum(fact.weight for fact in ours) > sum(fact.weight for fact in theirs):
        claims = weightiest((*vital, *pros, *cons))
        if not advising:
            claims = _with(claims, [claim for claim in cons if sides or claim.fact.weight <= -_FAULT], worse)
            if any(claim.fact.names_threat for claim in claims):
                claims = [claim for claim in claims if not _warns(claim)]
        # Of a move that was played, two faults may be the whole story. Advice has to say what it is good for.
        if len(claims) < _MOST or advising or claims[-1].fact.commonplace:
            claims = _with(claims, pros or [claim for claim in does if not _warns(claim)], better)
        if len(claims) < _MOST and not advising:
            claims = _with(claims, cons, worse)
        if sides and (len(claims) < _MOST or advising):
            claims = _rounded_out(claims, sides)
        if claims:
            return said(_merits_first(claims, better), reader)
    decisive = [claim for claim in pros if claim.fact.decisive]
    if decisive or len(vital) >= _MOST:
        claims = sorted(weightiest(dict.fromkeys((*vital, *decisive, *sides))), key=_warns)
        return said(_with(claims, cons, worse) if sides and not advising else claims, reader)
    # A gap that no fact explains, and that would not even count as a slip, is not worth a figure.
    if verdict.gap < coach.slip(view):
        return _briefly(does, pros, reader, coach.closeness(view, better, worse))
    describe = coach.game.describe_move
    statistic = Message(
        "In the long run, “{move}” does better here than “{other}”, by about {amount}.",
        move=describe(view, better),
        other=describe(view, worse),
        amount=coach.amount(verdict.gap),
    )
    return replace(said(weightiest(does, 1), reader, statistic), statistical=True)


def _no_cause(fact: Fact, theirs: Sequence[Fact]) -> bool:
    """It only restates a fault of the move that was played, or is a side that both moves have."""
    return fact.restates in theirs or (fact.topic is not None and fact in theirs)


def _rounded_out(causes: list[Claim], sides: Sequence[Claim]) -> list[Claim]:
    """The main thing that the move does, even if its rival does that too, and then what sets it apart."""
    main = weightiest((*causes, *sides), 1)
    apart = weightiest(dict.fromkeys((*main, *causes)))
    return apart if len(apart) == _MOST else weightiest(dict.fromkeys((*apart, *sides)))


def _merits_first(claims: Iterable[Claim], better: Any) -> list[Claim]:
    return sorted(claims, key=lambda claim: (claim.move != better, claim.fact.weight <= 0))


def _warns(claim: Claim) -> bool:
    """A mere warning is vital, but does not speak for the move."""
    return claim.fact.vital and claim.fact.weight <= 0


def _with(claims: list[Claim], spare: Sequence[Claim], move: Any) -> list[Claim]:
    """With one claim at least about the move, if there is one to spare and nothing vital has to go for it."""
    covered = any(claim.move == move and not _warns(claim) for claim in claims)
    if covered or not spare or sum(claim.fact.vital for claim in claims) >= _MOST:
        return claims
    return [*claims[: _MOST - 1], *weightiest(spare, 1)]


def _briefly(does: Sequence[Claim], pros: Sequence[Claim], reader: int | None, closing: Message | None) -> Remark:
    """What is vital, and one thing at least that the move does. With no closing there is room for two."""
    if closing is None:
        return said(sorted(weightiest(does), key=_warns), reader)
    claims = weightiest(claim for claim in does if claim.fact.vital)
    if len(claims) < _MOST and not any(claim.fact.weight > 0 for claim in claims):
        claims = [*weightiest(pros or [claim for claim in does if claim not in claims], 1), *claims]
    return said(claims, reader, *([closing] if len(claims) < _MOST else []))


def _figure(coach: Coach[Any, V, M], view: V, move: M, value: Value) -> Message:
    name = coach.game.describe_move(view, move)
    if value.chance is None:
        return Message("After “{move}”, the team can expect to score {points:.1f}.", move=name, points=value.points)
    if coach.game.in_rounds:
        return Message(
            "After “{move}”, the expected gain in this round is {points:+.1f}, and the chance to win is {chance:.0%}.",
            move=name,
            points=value.points,
            chance=value.chance,
        )
    return Message(
        "After “{move}”, the expected lead over the others is {points:+.1f}, and the chance to win is {chance:.0%}.",
        move=name,
        points=value.points,
        chance=value.chance,
    )

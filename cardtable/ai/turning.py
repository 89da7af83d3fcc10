"""Turning points: the largest real swings of a match, each with the event that caused it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardtable.ai.explaining import said, told
from cardtable.ai.judging import NOISE
from cardtable.ai.luck import Course, Shift, Source, step_at
from cardtable.core.coach import Account, AnyCoach, OpenMove, Sight
from cardtable.core.facts import Fact, Remark
from cardtable.core.match import AnyMatch
from cardtable.core.message import Player, sentences

MOST = 6
_BIG_CHANCE, _BIG_POINTS = 0.05, 1.0
"""A smaller swing is no turning point. A team's is counted in points."""


@dataclass(frozen=True, slots=True)
class TurningPoint:
    index: int
    """The move that caused it. For a deal, that is the first move made with it."""
    source: Source
    change: float
    """In the chance of winning, or in a team's score."""
    points: float
    remark: Remark
    seat: int | None = None
    """Who made the move. A deal is nobody's."""


def is_big(change: float, team: bool) -> bool:
    return abs(change) >= (_BIG_POINTS if team else _BIG_CHANCE)


def of_course(
    match: AnyMatch, coach: AnyCoach, seat: int, reader: int | None, course: Course
) -> Iterator[TurningPoint]:
    """What the cards and the other players did, the largest first. One's own choices are judged from one's view."""
    team = match.game.cooperative
    for shift in sorted(course.shifts, key=lambda shift: -abs(shift.points if team else shift.chance)):
        change = shift.points if team else shift.chance
        if not is_big(change, team):
            return
        if shift.source is Source.OWN or abs(shift.points) <= NOISE * shift.error or change * shift.points < 0:
            continue
        entry = None if shift.source is Source.DEAL else match.log[shift.move]
        if remark := told(_causes(match, coach, seat, shift), entry and entry.move, reader):
            mover = None if entry is None else entry.seat
            if shift.source is Source.OTHER:
                remark = _with_mover(coach, step_at(match, shift.move), remark, reader)
            yield TurningPoint(shift.move, shift.source, change, shift.points, remark, mover)


def _with_mover(coach: AnyCoach, step: OpenMove[Any, Any], remark: Remark, reader: int | None) -> Remark:
    """A choice is told as an event, with who made it. One cause is then enough."""
    if Player(step.seat) in remark.claims[0].fact.words(reader).args.values():
        return remark
    cause = said(remark.claims[:1], reader)
    return replace(cause, text=sentences(coach.event(step, reader), cause.text))


def _causes(match: AnyMatch, coach: AnyCoach, seat: int, shift: Shift) -> Sequence[Fact]:
    """The facts that point the same way as the swing. With none, it has no cause that could be named."""
    index, gained = shift.move, shift.points > 0
    if shift.source is Source.DEAL:
        facts = coach.dealt(match.state_at(index), seat)
    elif shift.source is Source.DRAW:
        facts = coach.turned_up(step_at(match, index), seat)
    else:
        entry, sides = match.log[index], match.standing().sides
        facts = coach.seen(Sight(match.view(seat, index), entry.seat, entry.move, match.view(seat, index + 1)))
        gained = gained if sides and entry.seat % sides == seat % sides else not gained
    causes = [fact for fact in facts if fact.weight and (fact.weight > 0) == gained]
    return [] if all(fact.commonplace for fact in causes) else causes


def of_account(match: AnyMatch, seat: int, account: Account[Any], course: Course | None) -> Iterator[TurningPoint]:
    """A game's own account knows exactly what these moves cost, but a team loses no more than it could expect."""
    for finding in account.findings:
        if finding.index is not None and finding.points:
            mover = match.log[finding.index].seat
            chooser = Source.OWN if mover == seat else Source.OTHER
            source = Source.DRAW if finding.unlucky else chooser
            lost = float(finding.points)
            if course is not None and match.game.cooperative:
                lost = min(lost, max(_BIG_POINTS, course.prospects[finding.index].points))
            yield TurningPoint(finding.index, source, -lost, -lost, finding.remark, mover)

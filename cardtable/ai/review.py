"""Looking back over a match: a verdict on each decision, and the result split into luck and skill."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from cardtable.ai import turning
from cardtable.ai.explaining import explain, said
from cardtable.ai.judging import BLUNDER, Grade, Verdict, judge
from cardtable.ai.luck import Course, Source, steps_of, trace
from cardtable.ai.turning import TurningPoint
from cardtable.core.bot import Budget
from cardtable.core.coach import Account, AnyCoach
from cardtable.core.facts import Comparison, Fact, Remark
from cardtable.core.match import AnyMatch
from cardtable.core.message import Message, sentences


class Judged(NamedTuple):
    move: int
    """Its index."""
    verdict: Verdict[Any]


class Traced(NamedTuple):
    seat: int
    course: Course


class Accounted(NamedTuple):
    account: Account[Any] | None


Piece: TypeAlias = Judged | Traced | Accounted
"""What one job finds."""


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int
    grade: Grade
    better: Any
    loss: float
    """In points. Where the chance of winning fell by more than the points show, what that fall is worth in points."""
    points: float
    chance: float
    reason: Remark


class Split(NamedTuple):
    """In the game's points. The last three add up to the result less par."""

    result: float
    """The lead on the rivals, or a team's score."""
    par: float
    luck: float
    skill: float
    """What the graded decisions cost, so 0 or less."""
    others: float
    """What is left belongs to the other players' choices."""

    def in_whole_points(self) -> "Split":
        """They still add up."""
        result, par, luck, skill = (round(each) for each in (self.result, self.par, self.luck, self.skill))
        return Split(result, par, luck, skill, result - par - luck - skill)


class Review:
    """Gathers its pieces, one job at a time. It follows one seat, or in a co-operative game the whole team."""

    def __init__(self, match: AnyMatch, coach: AnyCoach, seat: int, graded: frozenset[int] | None = None) -> None:
        self.match, self.coach = match, coach
        self.account: Account[Any] | None = None
        self._accounted = not match.over
        self._verdicts: dict[int, Verdict[Any]] = {}
        self._courses: dict[int, Course] = {}
        self.follow(seat, graded)

    def follow(self, seat: int, graded: frozenset[int] | None = None) -> None:
        """`graded` is whose decisions are marked, within a team. What was found of others is kept for later."""
        match, game = self.match, self.match.game
        self.seat = seat
        self.graded = (graded or frozenset(range(len(match.seats)))) if game.cooperative else frozenset({seat})
        self.reader = seat if match.people == {seat} else None
        """The seat that is called "you": the only person at the table."""
        self.moves = [
            index
            for index, entry in enumerate(match.log)
            if entry.seat in self.graded and not match.by_proxy(entry)
            # The expert has no advice for a move that nobody was waiting for, such as a harvest out of turn.
            if entry.seat in game.to_move(match.state_at(index))
        ]
        self._occasions = {index: self._occasion(index) for index in self.moves}
        self._reasons: dict[int, Remark] = {}

    def _occasion(self, index: int) -> Hashable:
        entry = self.match.log[index]
        lapse = self.coach.lapse(self.match.view(entry.seat, index), entry.move)
        return index if lapse is None else (entry.seat, lapse)

    # The work

    @property
    def verdicts(self) -> dict[int, Verdict[Any]]:
        """By the move's index."""
        return {index: self._verdicts[index] for index in self.moves if index in self._verdicts}

    @property
    def course(self) -> Course | None:
        return self._courses.get(self.seat)

    @property
    def progress(self) -> tuple[int, int]:
        """How many jobs are done, and how many there are."""
        return len(self.verdicts) + (self.course is not None) + self._accounted, len(self.moves) + 2

    @property
    def complete(self) -> bool:
        done, jobs = self.progress
        return done == jobs

    def next_job(self) -> Callable[[Budget], Piece] | None:
        """Holds only immutable data, so any thread may run it."""
        match, coach, seat = self.match.branch(len(self.match.log)), self.coach, self.seat
        index = next((index for index in self.moves if index not in self._verdicts), None)
        # The course can take a while, so one verdict is shown first.
        if self.course is None and (self._verdicts or index is None):
            return lambda budget: Traced(seat, trace(match, coach, seat, budget))
        if index is not None:
            view, played = match.view(match.log[index].seat, index), match.log[index].move
            return lambda budget: Judged(index, judge(coach, view, played, budget))
        return None if self._accounted else lambda budget: Accounted(coach.account(steps_of(match), budget))

    def add(self, piece: Piece) -> None:
        match piece:
            case Judged(index, verdict):
                self._verdicts[index] = verdict
            case Traced(seat, course):
                self._courses[seat] = course
            case Accounted(account):
                self.account, self._accounted = account, True

    # Decisions

    def decisions(self) -> dict[int, Verdict[Any]]:
        """The verdicts on moves that had an alternative. Of those that let the same chance go by, only the worst."""
        weighed = {index: verdict for index, verdict in self.verdicts.items() if not verdict.forced}
        worst = {self._occasions[index]: index for index in sorted(weighed, key=lambda index: weighed[index].loss)}
        return {index: weighed[index] for index in sorted(worst.values())}

    def reason(self, index: int) -> Remark:
        """Why the best move of a judged position is the best."""
        if index not in self._reasons:
            view = self.match.view(self.match.log[index].seat, index)
            self._reasons[index] = explain(self.coach, view, self._verdicts[index], self.reader)
        return self._reasons[index]

    def mistakes(self) -> list[Mistake]:
        """Worst first."""
        found = {index: self._mistake(index, each) for index, each in self.decisions().items() if each.mistake}
        for finding in self.account.findings if self.account else ():
            at = finding.index
            if at is not None and finding.better is not None and self.match.log[at].seat in self.graded:
                slip = self._slip(at)
                loss = max(finding.points, slip)
                grade = Grade.BLUNDER if loss >= BLUNDER * slip else Grade.SLIP
                found.setdefault(at, Mistake(at, grade, finding.better, loss, loss, 0.0, finding.remark))
        return sorted(found.values(), key=lambda each: (-each.loss, each.index))

    def _slip(self, index: int) -> float:
        return self.coach.slip(self.match.view(self.match.log[index].seat, index))

    def _mistake(self, index: int, verdict: Verdict[Any]) -> Mistake:
        ours, best = verdict.value, verdict.rival_value
        points, chance = max(best.points - ours.points, 0.0), max((best.chance or 0) - (ours.chance or 0), 0.0)
        return Mistake(index, verdict.grade, verdict.best, verdict.gap, points, chance, self.reason(index))

    def grades(self) -> dict[int, Grade]:
        judged = {index: verdict.grade for index, verdict in self.decisions().items()}
        return judged | {mistake.index: mistake.grade for mistake in self.mistakes()}

    def tally(self) -> Counter[Grade]:
        return Counter(self.grades().values())

    def finds(self) -> dict[int, Verdict[Any]]:
        """The hard moves that were found."""
        grades = self.grades()
        return {i: verdict for i, verdict in self.decisions().items() if verdict.hard and grades[i] is Grade.BEST}

    # The whole match

    def _lost(self) -> float:
        """Never less than the mistakes that are listed, whatever the noise in the other verdicts."""
        measured = sum(verdict.loss for verdict in self.decisions().values())
        return max(measured, sum(mistake.loss for mistake in self.mistakes()))

    def accuracy(self) -> float | None:
        """1 less the ratio of the losses to those of a random mover in the same positions, and never below 0.

        It is None if no choice mattered, so that a random mover would have done about as well.
        """
        decisions = self.decisions()
        random = sum(verdict.random_loss for verdict in decisions.values())
        if not decisions or (random < self._slip(min(decisions)) and not self.mistakes()):
            return None
        if random <= 0:
            return 0.0
        return max(0.0, 1 - self._lost() / random)

    def split(self) -> Split | None:
        """Once the review is complete."""
        if self.course is None or not self.complete:
            return None
        # For a match that was stopped, it is what could be expected then.
        result = self.course.prospects[-1].points
        par, luck, skill = self.course.par, self.course.luck, -self._lost()
        if self.match.game.cooperative:
            # Each risk is charged as if it were the only one, so together they can come to more than was there to lose.
            skill = max(skill, min(0.0, result - par - luck))
        return Split(result, par, luck, skill, result - par - luck - skill)

    def curve(self) -> list[tuple[int, float]]:
        """By position: the chance of winning, or a team's expected score. It ends with the real result."""
        prospects = self.course.prospects if self.course else ()
        team = self.match.game.cooperative
        return [(position, each.points if team else each.chance) for position, each in enumerate(prospects)]

    def round_starts(self) -> list[int]:
        """The position at which each round was dealt. Empty in a game without rounds."""
        counts = [len(self.match.standing(position).rounds) for position in range(len(self.match.log) + 1)]
        starts = [position for position in range(1, len(counts) - 1) if counts[position] > counts[position - 1]]
        return [0, *starts] if counts[-1] else []

    def turning_points(self) -> list[TurningPoint]:
        """The few largest, in the order of play."""
        match, team = self.match, self.match.game.cooperative
        known = list(turning.of_account(match, self.seat, self.account, self.course)) if self.account else []
        found = [
            TurningPoint(each.index, Source.OWN, -change, -each.points, self._choice(each), match.log[each.index].seat)
            for each in self.mistakes()
            if turning.is_big(change := each.points if team else each.chance, team)
            and (not each.reason.statistical or self._outcome(each))
        ]
        if self.course is not None:
            found += islice(turning.of_course(match, self.coach, self.seat, self.reader, self.course), turning.MOST)
        found = [each for each in found if all(each.index != point.index for point in known)]
        # What the account knows for certain goes before any estimate.
        ranked = [*_largest_first(known), *_largest_first(found)]
        return sorted(map(self._owned, ranked[: turning.MOST]), key=lambda point: point.index)

    def _outcome(self, mistake: Mistake) -> Remark | None:
        """What the move led to, such as a strike, if the game's own account has it."""
        for finding in self.account.findings if self.account else ():
            if finding.index == mistake.index and finding.better is not None:
                return finding.remark
        return None

    def _choice(self, mistake: Mistake) -> Remark:
        """A mistake as an event: what was played, what was better, and the weightiest cause."""
        if outcome := self._outcome(mistake):
            return outcome
        entry, describe = self.match.log[mistake.index], self.match.game.describe_move
        view = self.match.view(entry.seat, mistake.index)
        played, better = describe(view, entry.move), describe(view, mistake.better)
        event = Message("The move played was “{played}”, but “{better}” was better.", played=played, better=better)
        # The better move is named already, so what was wrong with the other counts double.
        causes = sorted(
            mistake.reason.claims, key=lambda claim: claim.fact.weight * (-1 if claim.move == mistake.better else 2)
        )
        causes.sort(key=lambda claim: (not _sets_apart(claim.fact), claim.fact.commonplace))
        if not causes:
            return Remark(event)
        cause = said(causes[:1], self.reader if entry.seat == self.reader else None)
        return replace(cause, text=sentences(event, cause.text))

    def _owned(self, point: TurningPoint) -> TurningPoint:
        if point.source not in (Source.OWN, Source.OTHER):
            return point
        return replace(point, source=Source.OWN if point.seat in self.graded else Source.OTHER)


def _sets_apart(fact: Fact) -> bool:
    return (fact.vital and fact.weight > 0) or fact.names_threat or isinstance(fact, Comparison)


def _largest_first(points: list[TurningPoint]) -> list[TurningPoint]:
    return sorted(points, key=lambda point: -abs(point.change))


def review_of(
    match: AnyMatch, coach: AnyCoach, seat: int, budget: Budget = Budget(), graded: frozenset[int] | None = None
) -> Review:
    """The whole review, at once."""
    review = Review(match, coach, seat, graded)
    while job := review.next_job():
        review.add(job(budget))
    return review

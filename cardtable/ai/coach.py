"""The part of a coach that is the same in every game. A kit or game adds its values and its facts."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean, stdev
from typing import Any

from cardtable.ai.explaining import explain, merits, said, told, weightiest
from cardtable.ai.judging import Grade, Verdict, compared, judge, unlike, weigh
from cardtable.ai.luck import lead
from cardtable.core.bot import Advice, Bots, Budget, Company
from cardtable.core.coach import Coach, Hint, Prospect, Sight, Situation
from cardtable.core.facts import Remark
from cardtable.core.game import Game, M, S, V
from cardtable.core.message import Message, sentences

_RUNNERS_UP = 4
_FEW_MOVES = 12
_SHUFFLES = 12


class PlainCoach(Coach[S, V, M]):
    def __init__(self, game: Game[S, V, M, Any], bots: Bots[V, M], company: Company) -> None:
        self.game, self.bots, self.company = game, bots, company

    # At the table

    def hint(self, view: V, rng: Random, budget: Budget) -> Hint[M]:
        advice = self.advise(view, rng, budget)
        move, runners_up = self.vetted(view, advice.move, budget), (each.move for each in advice.candidates)
        pair = unlike(self, view, (move, *self.temptations(view), *runners_up, *self.game.moves(view)))[:2]
        if len(pair) == 1:
            verdict = Verdict(move, move, Grade.BEST, move)
        else:
            weighing = weigh(self, view, pair, rng, budget)
            no_worse = weighing.gap(0, 1).mean <= 0 or weighing.values[1].chance == 1
            swapped = no_worse and self.is_plainer(view, pair[1], move)
            verdict = compared(weighing, 1, 0) if swapped else compared(weighing, 0, 1)
        return Hint(verdict.best, explain(self, view, verdict, self.mover(view)))

    def temptations(self, view: V) -> Sequence[M]:
        """The moves that a hint may have to talk a beginner out of, the likeliest first."""
        return [self.tempting(view)]

    def is_plainer(self, view: V, move: M, other: M) -> bool:
        """Whether the move is the better advice, if it does no worse than the other."""
        return False

    def vetted(self, view: V, move: M, budget: Budget) -> M:
        """The move, or a better one if the review would call it a mistake. The expert makes one now and then."""
        verdict = judge(self, view, move, budget)
        return verdict.best if verdict.mistake else move

    def moves_with(self, view: V, key: str) -> Sequence[M]:
        """Right for a game whose notation and layout call a card by the same name."""
        return [move for move in self.game.moves(view) if key in self.game.write_move(move).split()]

    def about(self, view: V, key: str, rng: Random, budget: Budget) -> Remark:
        """It measures the card against the hint, so that the two never disagree."""
        hint, moves, seat = self.hint(view, rng, budget), self.moves_with(view, key), self.mover(view)
        rivals = unlike(self, view, (hint.move, *moves))
        if any(self.kind_of(view, move) == self.kind_of(view, hint.move) for move in moves):
            return replace(hint.reason, text=sentences(Message("That is the best move."), hint.reason.text))
        weighing = weigh(self, view, rivals, rng, budget)
        asked = next(place for place in weighing.ranked() if place)
        verdict = compared(weighing, asked, 0, Grade.FINE)
        reason = explain(self, view, verdict, seat)
        if verdict.close:
            does = weightiest(merits(self.facts(view, verdict.played), verdict.played), 1)
            fine = said(does, seat, Message("That is fine: about as good as the best move."))
            return replace(fine, figures=reason.figures)
        opening = Message("There is a better move: {move}.", move=self.game.describe_move(view, hint.move))
        return replace(reason, text=sentences(opening, reason.text))

    def why(self, sight: Sight[V, M], reader: int | None) -> Remark | None:
        return told(self.seen(sight), sight.move, reader)

    def grounds(self, view: V, move: M) -> Remark | None:
        return told((claim.fact for claim in merits(self.facts(view, move), move)), move, None)

    # Weighing a decision

    def mover(self, view: V) -> int:
        return int(view.seat)  # type: ignore[attr-defined]

    def advise(self, view: V, rng: Random, budget: Budget) -> Advice[M]:
        return self.bots.bot("expert", self.company).choose(view, rng, budget)

    def tempting(self, view: V) -> M:
        return self.bots.bot("novice", self.company).choose(view, Random(0), Budget()).move

    def sensible(self, view: V, rng: Random, budget: Budget) -> Sequence[M]:
        if len(moves := self.game.moves(view)) <= _FEW_MOVES:
            return moves
        advice = self.advise(view, rng, budget)
        return [advice.move, *(candidate.move for candidate in advice.candidates[:_RUNNERS_UP])]

    # Looking back

    def estimate(self, state: S, seat: int) -> Prospect:
        """A quick prospect, for a game that keeps the `prospects` below. It ignores the undrawn cards' order."""
        return Prospect(0.0, 0.5)

    def prospects(
        self, situations: Sequence[Situation[S, M]], seat: int, rng: Random, budget: Budget
    ) -> Sequence[Prospect]:
        return [self._prospect(situation, seat, rng, budget) for situation in situations]

    def _prospect(self, situation: Situation[S, M], seat: int, rng: Random, budget: Budget) -> Prospect:
        budget.check()
        state, game = situation.state, self.game
        if situation.chosen is None:
            return self.estimate(state, seat)
        number = len(game.standing(state).rounds)
        shuffles = max(2, round(_SHUFFLES * budget.scale))
        ends = (game.play(self.reshuffled(state, rng), *situation.chosen)[0] for _ in range(shuffles))
        points, chances, _ = zip(*(self._reached(end, number, seat) for end in ends), strict=True)
        return Prospect(fmean(points), fmean(chances), stdev(points) / shuffles**0.5)

    def _reached(self, state: S, number: int, seat: int) -> Prospect:
        """The prospect of the round with that number, which may be over by now."""
        standing = self.game.standing(state)
        ended = len(standing.rounds) > number
        if not (ended or standing.over):
            return self.estimate(state, seat)
        points = lead(self.game, standing.rounds[number] if ended else standing.scores, seat, standing.sides)
        return Prospect(points, standing.share(seat) if standing.over else self.estimate(state, seat).chance)

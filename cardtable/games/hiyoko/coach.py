"""Hiyoko's coach. Its values are the bots' own, from `chances`."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from math import sqrt
from random import Random
from statistics import fmean

import numpy as np

from cardtable.ai.coach import PlainCoach
from cardtable.core.bot import Budget
from cardtable.core.coach import Appraisal, OpenMove, Prospect, Sight, Situation
from cardtable.core.facts import Comparison, Fact
from cardtable.core.shuffle import Deal
from cardtable.games.hiyoko import facts, sights
from cardtable.games.hiyoko.bots import BOTS
from cardtable.games.hiyoko.comparing import comparisons
from cardtable.games.hiyoko.game import GAME
from cardtable.games.hiyoko.runs import Run, chances_after, chances_before, endings, greedy_run, opening
from cardtable.games.hiyoko.state import HAND, Happening, Move, Play, State, Table, Word
from cardtable.games.hiyoko.weighing import EASE, LEAST, fewest_runs, flips_needed, run_facts

_DEALS = 300
_GLANCE = 24
"""How many hands are tried for the opponent, to see which run a move begins."""
_USUAL_FLIPS = 11.0
"""What a dealt hand needs to go out."""


class HiyokoCoach(PlainCoach[State, Table, Move]):
    _last: tuple[Table, dict[Move, Run]] | None = None

    # Weighing a decision

    def slip(self, view: Table) -> float:
        return 0.1

    def tempting(self, view: Table) -> Move:
        return opening(view, greedy_run(view))

    def kind_of(self, view: Table, move: Move) -> Hashable:
        return view.ring.played(move.card) if isinstance(move, Play) else move

    def appraise(self, view: Table, moves: Sequence[Move], rng: Random, budget: Budget) -> Sequence[Appraisal[Move]]:
        budget.check()
        deals = [GAME.sample(view, rng) for _ in range(max(_GLANCE, round(_DEALS * budget.scale)))]
        runs = endings(view)
        table = dict(zip(runs, chances_after(view, runs, deals), strict=True))
        best = {opening(view, run): table[run] for run in sorted(runs, key=lambda run: table[run].mean())}
        return [
            Appraisal(move, (2 * best[move] - 1).tolist(), [_of_match(view, view.turn, each) for each in best[move]])
            for move in moves
        ]

    # Facts

    def facts(self, view: Table, move: Move) -> Sequence[Fact]:
        plans = self._plans(view)
        others = [run for other, run in plans.items() if self.kind_of(view, other) != self.kind_of(view, move)]
        return list(run_facts(view, plans[move], others))

    def comparison(self, view: Table, better: Move, worse: Move) -> Comparison | None:
        plans = self._plans(view)
        return next(comparisons(view, plans[better], plans[worse]), None)

    def _plans(self, view: Table) -> dict[Move, Run]:
        """The best run that each move begins. Several moves of one position are asked about in a row."""
        if self._last is None or self._last[0] != view:
            runs = endings(view)
            if len(runs) > len(GAME.moves(view)):
                rng = Random(0)
                means = chances_after(view, runs, [GAME.sample(view, rng) for _ in range(_GLANCE)]).mean(axis=1)
                runs = [runs[place] for place in np.argsort(means, kind="stable")]
            self._last = view, {opening(view, run): run for run in runs}
        return self._last[1]

    def seen(self, sight: Sight[Table, Move]) -> Sequence[Fact]:
        before, after, seat, move = sight.before, sight.after, sight.seat, sight.move
        if before.seat == seat:
            return [fact for fact in self.facts(before, move) if fact.weight > 0]
        if isinstance(move, Play) and before.held[seat] == 1:
            return [facts.GoesOut((move.card,), weight=100, vital=True)]
        left = after.held[seat]
        found: list[Fact] = [facts.CardsLeft(seat, left, weight=0, vital=left == 1 and move is not Word.PASS)]
        if move is Word.PASS:
            found.append(sights.Lacks(seat, tuple(sorted(after.lacks[seat])), weight=-LEAST))
            if all(after.lacks[seat] & after.ring.played(card) for card in after.ring.wild):
                found.append(sights.HasNoWild(seat, weight=-LEAST))
        elif isinstance(move, Play) and move.card in after.ring.wild:
            found.append(sights.SpendsWild(move.card, weight=-LEAST))
        elif isinstance(move, Play) and after.seat is not None and not after.owed:
            run = greedy_run(after)
            found = [sights.Sheds(move.card, seat, left, bool(before.laid), weight=2 * LEAST, vital=True)]
            found.append(
                sights.Awaits(run, after.seat, move.card, len(run) == len(after.hand), weight=LEAST, vital=True)
            )
        elif isinstance(move, Play):
            found = [facts.Lays((move.card,), left, weight=LEAST)] if left > 1 else found
        if move is Word.STOP and after.seat is not None:
            found += list(_following(after, after.seat, -1)) or [sights.MustPass(after.pile[-1], after.seat, weight=1)]
        return found

    def turned_up(self, step: OpenMove[State, Move], seat: int) -> Sequence[Fact]:
        events = GAME.play(step.before, step.seat, step.move)[1]
        if events[-1].kind is not Happening.FLIP:
            return ()
        table = step.after.table
        first, second = (list(_following(table, each, 1 if each == seat else -1)) for each in (table.turn, step.seat))
        found = first or second
        return [sights.Flipped(table.pile[-1], weight=1.1 * found[0].weight), *found] if found else ()

    def dealt(self, state: State, seat: int) -> Sequence[Fact]:
        table, found = state.table, list[Fact]()
        for owner, hand in enumerate(table.hands):
            sign = 1 if owner == seat else -1
            ease = EASE * (sqrt(_USUAL_FLIPS) - sqrt(flips_needed(table, hand)))
            runs = fewest_runs(table.ring, table.rules.one_two, hand)
            if runs <= 2 if ease > 0 else runs >= 3:
                found.append(sights.DealtRuns(owner, runs, weight=sign * ease))
            if ease > 0 and (wild := sorted(hand.intersection(table.ring.wild))):
                found.append(sights.DealtWild(tuple(wild), owner, weight=sign * ease * 0.9))
        return found

    # Looking back

    def reshuffled(self, state: State, rng: Random) -> State:
        return replace(state, stock=tuple(rng.sample(state.stock, len(state.stock))))

    def reseeded(self, state: State, seed: int) -> State:
        return replace(state, deal=Deal(seed, dealers=state.deal.dealers))

    def prospects(
        self, situations: Sequence[Situation[State, Move]], seat: int, rng: Random, budget: Budget
    ) -> Sequence[Prospect]:
        """A flip's is exact: every card of the stock is tried on top."""
        found = []
        for situation in situations:
            budget.check()
            state, table = situation.state, situation.state.table
            if situation.chosen:
                stocks = [state.stock[place:] + state.stock[:place] for place in range(len(state.stock))]
                flipped = [GAME.play(replace(state, stock=stock), *situation.chosen)[0] for stock in stocks]
                mover, chance = 1 - table.turn, fmean(chances_before(flipped))
            elif table.laid:
                view = GAME.view(state, table.turn)
                mover, chance = table.turn, float(chances_after(view, endings(view), [state]).max())
            else:
                mover, chance = table.turn, float(chances_before([state])[0])
            chance = chance if mover == seat else 1 - chance
            found.append(Prospect(2 * chance - 1, _of_match(table, seat, chance)))
        return found


def _following(table: Table, seat: int, sign: int) -> Iterator[Fact]:
    """The seat's longest run on the top card, if it has one. Of several, that which leaves the easiest hand."""
    view = table._replace(seat=seat)
    if run := min(view.runs(), key=lambda run: (-len(run), flips_needed(view, view.hand.difference(run))), default=()):
        out = len(run) == table.held[seat]
        yield sights.CanFollow(run, seat, table.pile[-1], out, weight=sign * (HAND if out else len(run)))


def _of_match(table: Table, seat: int, of_round: float) -> float:
    own, theirs = (table.rules.target - table.scores[each] for each in (seat, 1 - seat))
    return of_round * _race(own - 1, theirs) + (1 - of_round) * _race(own, theirs - 1)


@cache
def _race(own: int, theirs: int) -> float:
    """The chance of gaining so many points first, between equals."""
    return 1.0 if own <= 0 else 0.0 if theirs <= 0 else (_race(own - 1, theirs) + _race(own, theirs - 1)) / 2


COACH = partial(HiyokoCoach, GAME, BOTS)

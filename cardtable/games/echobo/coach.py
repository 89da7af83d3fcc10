"""Echobo's coach. Nothing is shuffled, so a seat's luck is how its opponents' picks fell."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from operator import add
from random import Random
from statistics import fmean

import numpy as np

from cardtable.core.bot import Budget
from cardtable.core.coach import OpenMove, Prospect, Sight, Situation
from cardtable.core.facts import Fact
from cardtable.core.message import Message
from cardtable.games.echobo import facts
from cardtable.games.echobo.bots import BOTS, HABITUAL, card_gain
from cardtable.games.echobo.game import GAME, MONTHS, history, payment, picked
from cardtable.games.echobo.habits import EVEN, Chances, Habit, Tell, following, reading
from cardtable.games.echobo.rules import Phase, Rules, Table, Word
from cardtable.kits.betting.bots.arrays import Floats
from cardtable.kits.betting.coach.coach import BettingCoach
from cardtable.kits.betting.rules.state import Move
from cardtable.kits.rounds.seats import put
from cardtable.kits.rounds.state import RoundState

_SURE = 3
_LATELY = 4
"""In rounds."""


def _unread(view: Table, weight: float) -> Fact:
    hidden = tuple(month for month, _ in history(view, view.dealer)[-_LATELY:])
    return facts.NoHabit(False, hidden, weight=weight, vital=bool(weight))


def _is_sure(tell: Tell) -> bool:
    return tell.times >= _SURE and 2 * tell.times > tell.rounds


def _covers(cards: int, view: Table, weight: float) -> Fact:
    miss = -payment(False, view.rules)
    return facts.Covers(cards, payment(True, view.rules) - (cards - 1) * miss, cards * miss, view.dealer, weight=weight)


def _laying(view: Table, move: Move) -> Iterator[Fact]:
    laid, (tell, chances, _, faint), rules = move.numbers, reading(view, view.dealer), view.rules
    yield _covers(len(laid), view, 0.3)
    if tell is None:
        if faint and set(laid) <= set(faint.months):
            yield facts.Shows(view.dealer, faint, weight=2, keys=GAME.pick_keys(view, faint.months))
            yield facts.Hunch(weight=1.5, vital=True)
        else:
            yield _unread(view, 1)
        if (blind := card_gain(EVEN[1], rules)) < -1e-9:
            yield facts.ShortPay(weight=-1)
        elif blind < 1e-9 and len(laid) > 1:
            yield facts.FairPay(weight=0.9)
        return
    strays = tuple(month for month in laid if month not in tell.months)
    missed = tuple(month for month in tell.months if month not in laid and card_gain(chances[month], rules) > 0)
    if strays:
        yield facts.Strays(strays, weight=-0.4, keys=GAME.pick_keys(view, strays))
    elif missed and len(laid) < rules.max_cards:
        yield facts.LeavesOut(missed, weight=-0.4, keys=GAME.pick_keys(view, missed))
    else:
        yield facts.Shows(view.dealer, tell, weight=2, keys=GAME.pick_keys(view, tell.months))
        if not _is_sure(tell):
            yield facts.Hunch(weight=1.5)


def _hiding(view: Table, move: Move) -> Iterator[Fact]:
    (month,) = move.numbers
    tells = {seat: tell for seat in view.bettors if (tell := reading(view, seat).tell)}
    expecting = [seat for seat, tell in tells.items() if month in tell.months]
    if not tells:
        yield facts.NoHabit(True, weight=1)
    elif len(expecting) == len(tells):
        yield facts.Hides(month, weight=0.1, keys=GAME.pick_keys(view, move.numbers))
    elif not expecting:
        seat, tell = max(tells.items(), key=lambda each: each[1].times)
        yield facts.Shows(seat, tell, weight=2, vital=True, keys=GAME.pick_keys(view, tell.months))
        yield facts.Avoids(month, _is_sure(tell), weight=1, vital=True, keys=GAME.pick_keys(view, move.numbers))
        return
    for seat, tell in tells.items():
        if seat in expecting:
            yield facts.Expected(month, seat, weight=-1, keys=GAME.pick_keys(view, move.numbers))
        else:
            yield facts.Shows(seat, tell, weight=2, keys=GAME.pick_keys(view, tell.months))


def _revealed(before: Table, after: Table, seat: int) -> list[Fact]:
    if len(after.results) == len(before.results) or not (gain := after.results[-1].gains[seat]):
        return []
    ((card, _),) = after.results[-1].hands[before.dealer]
    purses = before.chips, tuple(map(add, before.chips, after.results[-1].gains))
    leads = (chips[seat] - max(chips[:seat] + chips[seat + 1 :]) for chips in purses)
    found: list[Fact] = [facts.Revealed((card or 0) // 4 + 1, seat, gain, weight=gain)]
    lead = facts.Lead(seat, *leads, weight=0.9 * gain)
    return found if lead.before == lead.after else [*found, lead]


def _holding(state: RoundState[Table], seat: int, move: Move) -> RoundState[Table]:
    table = state.table
    return replace(state, table=table._replace(hands=put(table.hands, seat, picked(seat, move))))


class EchoboCoach(BettingCoach[Rules]):
    slip_share = 0.25

    def reasons(self, view: Table, move: Move) -> Sequence[Fact]:
        return list(_laying(view, move) if view.phase is Phase.LAY else _hiding(view, move))

    def blameless(self, view: Table, move: Move) -> bool:
        """A habit that has shown only twice may be chance, so to go against it is no mistake."""
        read = (view.dealer,) if view.phase is Phase.LAY else view.bettors
        tells = [tell for seat in read if (tell := reading(view, seat).tell)]
        return bool(tells) and all(tell.times < _SURE for tell in tells)

    def closeness(self, view: Table, better: Move, worse: Move) -> Message | None:
        """With no habit to go by, the reason has said already that one guess is as good as another."""
        guessing = any(isinstance(fact, facts.NoHabit | facts.Hunch) for fact in self.facts(view, better))
        return None if guessing else super().closeness(view, better, worse)

    def figures(self, view: Table, move: Move) -> Sequence[Message]:
        if view.phase is not Phase.LAY:
            return ()
        chance = sum(reading(view, view.dealer).chances[month] for month in move.numbers)
        return (Message("The chance that this bet wins is about {chance:.0%}.", chance=chance),)

    def seen(self, sight: Sight[Table, Move]) -> Sequence[Fact]:
        before, seat, after = sight.before, sight.seat, sight.after
        if before.phase is Phase.CHOOSE:
            tell = reading(before, seat).tell
            return [facts.Shows(seat, tell, weight=0)] if tell else [_unread(before, 0), facts.WatchFor(weight=0)]
        ended = len(after.results) > len(before.results)
        hand = (after.results[-1] if ended else after).hands[seat]
        shown = {laid.card // 4 + 1 for laid in hand if laid.card is not None}
        # A bettor may be following the dealer's habit, or one of their own.
        habits = [
            facts.Shows(each, tell, weight=0) for each in (seat, before.dealer) if (tell := reading(before, each).tell)
        ]
        fitting = [habit for habit in habits if not shown or shown.intersection(habit.tell.months)]
        if habits and not fitting:
            return [habits[0], facts.Breaks(habits[0].seat, weight=0)]
        return [fitting[0] if fitting else _unread(before, 0), _covers(len(hand), before, 0)]

    def outcomes(self, table: Table) -> Floats:
        """Each seat's own pick, against all that its opponents might have picked. So reading them is not luck."""
        gains, dealer = np.zeros((1, table.players)), table.dealer
        if laid := [seat for seat in table.bettors if table.hands[seat]]:
            hiding, (hidden,) = self._might_pick(table, dealer), table.months(dealer)
            for seat in laid:
                gains[0, seat] = sum(card_gain(hiding[month], table.rules) for month in table.months(seat))
                chances = self._might_pick(table, seat)
                cards = sum(chances.values())
                gains[0, dealer] -= cards * card_gain(chances[hidden] / cards, table.rules)
        return gains

    def _might_pick(self, table: Table, seat: int) -> Chances:
        """The chance that each month is among the seat's cards: by a bot's real ways, or by a person's habits."""
        level, dealing = self.company[seat], seat == table.dealer
        if level == "expert":
            moves = BOTS.expert_moves(table._replace(turn=seat, phase=Phase.CHOOSE if dealing else Phase.LAY))
            return {month: fmean(month in move.numbers for move in moves) for month in MONTHS}
        if level in HABITUAL:
            betting, strength = HABITUAL[level]
            first = following(history(table, table.dealer), list(Habit) if dealing else [betting], strength)
        else:
            # Even a habit that is not yet clear counts, or those who read it early would be called lucky.
            first = reading(table, seat).hunches
        further = (len(table.hands[seat]) - 1) / (len(MONTHS) - 1)
        return {month: chance + (1 - chance) * further for month, chance in first.items()}

    def prospects(
        self, situations: Sequence[Situation[RoundState[Table], Move]], seat: int, rng: Random, budget: Budget
    ) -> Sequence[Prospect]:
        """Only the last bet of a round turns cards up, and it is valued as it lies before they are."""
        laid = [Situation(_holding(each.state, *each.chosen)) if each.chosen else each for each in situations]
        return super().prospects(laid, seat, rng, budget)

    def reshuffled(self, state: RoundState[Table], rng: Random) -> RoundState[Table]:
        """With any month under the cloth."""
        table = state.table
        if not table.hands[table.dealer] or table.over:
            return state
        return _holding(state, table.dealer, Move(Word.CHOOSE, (rng.choice(MONTHS),)))

    def reseeded(self, state: RoundState[Table], seed: int) -> RoundState[Table]:
        return state

    def draws(self, step: OpenMove[RoundState[Table], Move], seat: int) -> Sequence[Fact]:
        return _revealed(step.before.table, step.after.table, seat)

    def openings(self, table: Table, seat: int) -> Sequence[Fact]:
        return ()


COACH = partial(EchoboCoach, BOTS)

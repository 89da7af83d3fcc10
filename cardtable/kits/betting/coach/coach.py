"""The coach of every betting game. Its values are the expert's own, so a hint and a review never disagree."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt
from operator import sub
from random import Random
from typing import Any

import numpy as np

from cardtable.ai.coach import PlainCoach
from cardtable.ai.judging import SLIP_CHANCE
from cardtable.core.bot import Advice, Budget, Candidate, Company
from cardtable.core.coach import Appraisal, OpenMove, Prospect, Situation
from cardtable.core.facts import Fact
from cardtable.core.message import Message
from cardtable.core.shuffle import shuffled
from cardtable.kits.betting.bots.arrays import Flags, Floats
from cardtable.kits.betting.bots.bots import BettingBots
from cardtable.kits.betting.bots.valuation import (
    StakeValuation,
    Valuation,
    behind,
    is_last_bet,
    rounds_to_come,
    swing,
    winning_odds,
)
from cardtable.kits.betting.coach.facts import EndsRound, LastBet, Overstakes
from cardtable.kits.betting.rules.state import BettingResult, BettingTable, Move, R
from cardtable.kits.flowers.cards import NAMES, Card
from cardtable.kits.rounds.state import RoundState

_AS_GOOD = 0.1
"""In slips. The expert varies its play at a small cost, but a hint that cost more would need an excuse."""
_LATE = 3
"""In rounds to come."""
_MORE_DEALS = 3
"""An estimate is cheap here, so luck is measured against so many times the usual number of deals."""


@lru_cache(maxsize=16)
def _valuation(bots: BettingBots[Any], view: BettingTable[Any]) -> Valuation:
    return bots.valuation(view)


@lru_cache(maxsize=64)
def _deck(cards: tuple[Card, ...], seed: int, number: int) -> tuple[str, ...]:
    return tuple(NAMES[card] for card in shuffled(cards, seed, "deal", number, 0))


def _on_rivals(gain: float, players: int) -> float:
    """What one seat gains, the others lose."""
    return gain * players / (players - 1)


class BettingCoach(PlainCoach[RoundState[BettingTable[R]], BettingTable[R], Move]):
    slip_share = 0.1
    """Of a usual round."""

    def __init__(self, bots: BettingBots[R], company: Company) -> None:
        super().__init__(bots.game, bots, company)
        self._bots, self._game = bots, bots.game

    # What each game supplies

    @abstractmethod
    def reasons(self, view: BettingTable[R], move: Move) -> Sequence[Fact]:
        """What can be said for and against a move. The weights rank them only among each other."""

    @abstractmethod
    def outcomes(self, table: BettingTable[R]) -> Floats:
        """With all cards open: each seat's gain in this round, in one or more equally likely cases."""

    @abstractmethod
    def draws(self, step: OpenMove[RoundState[BettingTable[R]], Move], seat: int) -> Sequence[Fact]:
        """What the cards that a move turned up did. The weights rank them only among each other."""

    @abstractmethod
    def openings(self, table: BettingTable[R], seat: int) -> Sequence[Fact]:
        """The same, of a fresh deal."""

    def in_the_running(self, purses: Floats) -> Flags:
        return np.ones(purses.shape, np.bool_)

    # At the table

    def valuation(self, view: BettingTable[R]) -> Valuation:
        return _valuation(self._bots, view)

    def loss(self, view: BettingTable[R], move: Move) -> float:
        """Against the best move, in slips."""
        if len(self._game.choices(view)) == 1:
            return 0.0
        valuation = self.valuation(view)
        best = valuation.best()
        if (chance := valuation.chance(move)) is not None:
            return ((valuation.chance(best) or 0) - chance) / SLIP_CHANCE
        return _on_rivals(valuation.gain(best) - valuation.gain(move), view.players) / self.slip(view)

    def advise(self, view: BettingTable[R], rng: Random, budget: Budget) -> Advice[Move]:
        move, valuation = super().advise(view, rng, budget).move, self.valuation(view)
        if self.loss(view, move) > _AS_GOOD:
            move = valuation.best()
        ranked = sorted(valuation.gains, key=lambda each: (each != move, self.loss(view, each)))
        return Advice(move, candidates=tuple(Candidate(each, valuation.gain(each)) for each in ranked))

    def moves_with(self, view: BettingTable[R], key: str) -> Sequence[Move]:
        moves = [move for move in self._game.moves(view) if move.word in self._game.picking]
        return [move for move in moves if key in self._game.pick_keys(view, move.numbers)]

    def facts(self, view: BettingTable[R], move: Move) -> Sequence[Fact]:
        """The values weigh the reasons: the worse the move, the less its merits count, and the more its faults."""
        reasons, loss = self.reasons(view, move), self.loss(view, move)
        merits = [fact for fact in reasons if fact.weight > 0]
        faults = [fact for fact in reasons if fact.weight < 0 and loss > _AS_GOOD]
        return [*_weighing(merits, 1 / (1 + loss)), *_weighing(faults, -loss)]

    def figures(self, view: BettingTable[R], move: Move) -> Sequence[Message]:
        if not isinstance(valuation := self.valuation(view), StakeValuation):
            return ()
        edge = valuation.gain(move) / sum(move.numbers)
        if abs(edge) <= 0.005:
            return (Message("On average the bet breaks even."),)
        if edge > 0:
            return (Message("On average the bet wins {share:.0%} of the counters staked.", share=edge),)
        return (Message("On average the bet loses {share:.0%} of the counters staked.", share=-edge),)

    def closeness(self, view: BettingTable[R], better: Move, worse: Move) -> Message | None:
        """The values are exact, so the other move is known to be no better. Among stakes, some always come close."""
        if isinstance(self.valuation(view), StakeValuation):
            return None
        return Message(
            "The choice is close, and “{move}” is only a little worse.", move=self.game.describe_move(view, worse)
        )

    def amount(self, points: float) -> Message:
        return Message("{points:.1f} counters", points=points)

    def stake_reasons(self, view: BettingTable[R], move: Move) -> list[Fact]:
        """Of its size alone."""
        valuation, stake = self.valuation(view), sum(move.numbers)
        if valuation.chance(move) is not None:
            return self.catching_up(view, move)
        return [Overstakes(stake, weight=-1)] if stake > 1 and max(valuation.gains.values()) < 0 else []

    def catching_up(self, view: BettingTable[R], move: Move) -> list[Fact]:
        """Only if a plain win would be enough, with the bank paying it and the other bettors losing."""
        gap, stake = behind(view, view.turn), sum(move.numbers)
        losses = (stake if seat == view.dealer else view.staked(seat) for seat in range(view.players))
        enough = view.chips[view.turn] + stake >= max(map(sub, view.chips, losses))
        last = gap and stake > 1 and enough and is_last_bet(self._game, view)
        return [LastBet(view.turn, gap, stake, weight=3)] if last else []

    def ending(self, view: BettingTable[R], result: BettingResult, seat: int, weight: float) -> list[Fact]:
        """How a seat fared, if its hand was shown."""
        cards = [laid.card for laid in result.hands[seat] if laid.card is not None]
        worth = self._game.worth(cards, view.rules, seat == result.dealer)
        return [EndsRound(seat, worth.term.name, result.gains[seat], weight=weight)] if worth else []

    # Weighing a decision

    def slip(self, view: BettingTable[R]) -> float:
        return self.slip_share * self._bots.usual_round(view)

    def blameless(self, view: BettingTable[R], move: Move) -> bool:
        """Whoever is behind near the end can catch up only with more than the stake that loses least."""
        if not isinstance(valuation := self.valuation(view), StakeValuation) or valuation.chance(move) is not None:
            return False
        late = rounds_to_come(self._game, view) <= _LATE
        return late and sum(valuation.best().numbers) < sum(move.numbers) <= behind(view, view.turn)

    def sensible(self, view: BettingTable[R], rng: Random, budget: Budget) -> Sequence[Move]:
        return list(self.valuation(view).gains)

    def appraise(
        self, view: BettingTable[R], moves: Sequence[Move], rng: Random, budget: Budget
    ) -> Sequence[Appraisal[Move]]:
        budget.check()
        valuation, found = self.valuation(view), []
        rivals = self.in_the_running(np.array(view.chips, np.float64)) & (np.arange(view.players) != view.turn)
        paying = np.eye(view.players)[view.turn] - rivals / rivals.sum()
        for move in moves:
            gain = valuation.gain(move)
            chance = valuation.chance(move) or self._chance(view, view.turn, gain * paying[None])
            found.append(Appraisal(move, (_on_rivals(gain, view.players),) * 2, (chance,) * 2))
        return found

    def _chance(self, table: BettingTable[R], seat: int, gains: Floats) -> float:
        """Half of the round's own swing is still to come."""
        doubt = swing(table, self._bots.usual_round(table)) * sqrt(rounds_to_come(self._game, table) + 0.5)
        purses = np.array(table.chips) + gains
        odds = winning_odds(purses, doubt) * self.in_the_running(purses)
        return float((odds[:, seat] / odds.sum(axis=1)).mean())

    # Looking back

    def estimate(self, state: RoundState[BettingTable[R]], seat: int) -> Prospect:
        table, gains = state.table, self.outcomes(state.table)
        return Prospect(_on_rivals(float(gains[:, seat].mean()), table.players), self._chance(table, seat, gains))

    def prospects(
        self, situations: Sequence[Situation[RoundState[BettingTable[R]], Move]], seat: int, rng: Random, budget: Budget
    ) -> Sequence[Prospect]:
        return super().prospects(situations, seat, rng, replace(budget, scale=budget.scale * _MORE_DEALS))

    def reshuffled(self, state: RoundState[BettingTable[R]], rng: Random) -> RoundState[BettingTable[R]]:
        """A round may shuffle again, so the seed changes too, and the later rounds' decks are spelt out."""
        deal, later = state.deal, range(state.table.round + 1, self._game.length(state.table).count)
        decks = {number: _deck(self._game.cards, deal.seed, number) for number in later} | dict(deal.decks)
        stock = tuple(rng.sample(state.stock, len(state.stock)))
        return RoundState(state.table, stock, replace(deal, seed=rng.getrandbits(53), decks=decks))

    def reseeded(self, state: RoundState[BettingTable[R]], seed: int) -> RoundState[BettingTable[R]]:
        """The seed stays, since this round may shuffle again."""
        deal, later = state.deal, range(state.table.round + 1, self._game.length(state.table).count)
        decks = {number: _deck(self._game.cards, seed, number) for number in later}
        return replace(state, deal=replace(deal, decks=dict(deal.decks) | decks))

    def turned_up(self, step: OpenMove[RoundState[BettingTable[R]], Move], seat: int) -> Sequence[Fact]:
        if not (facts := self.draws(step, seat)):
            return ()
        before, after = step.before.table, step.after.table
        ended = len(after.results) > len(before.results)
        gain = after.results[before.round].gains[seat] if ended else self.outcomes(after)[:, seat].mean()
        return _weighing(facts, float(gain - self.outcomes(before)[:, seat].mean()) / self.slip(before))

    def dealt(self, state: RoundState[BettingTable[R]], seat: int) -> Sequence[Fact]:
        table = state.table
        return _weighing(self.openings(table, seat), float(self.outcomes(table)[:, seat].mean()) / self.slip(table))


def _weighing(facts: Sequence[Fact], together: float) -> list[Fact]:
    whole = sum(fact.weight for fact in facts)
    return [replace(fact, weight=fact.weight / whole * together) for fact in facts]

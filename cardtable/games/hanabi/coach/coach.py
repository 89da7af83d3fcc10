"""Hanabi behind the Coach protocol."""

from collections.abc import Sequence
from functools import partial
from random import Random

from cardtable.ai.coach import PlainCoach
from cardtable.core.bot import Advice, Budget
from cardtable.core.coach import Account, Appraisal, OpenMove, Prospect, Sight, Situation
from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player
from cardtable.games.hanabi.bots.bots import BOTS
from cardtable.games.hanabi.bots.imagining import outcomes
from cardtable.games.hanabi.coach import luck
from cardtable.games.hanabi.coach.account import Accountant
from cardtable.games.hanabi.coach.card_reasons import dangers, of_discard, of_play
from cardtable.games.hanabi.coach.clue_facts import MayStall, NoDiscards
from cardtable.games.hanabi.coach.clue_reasons import ClueReasons
from cardtable.games.hanabi.coach.facts import Answers, Called, InDanger, MayFit, Sure, card_in
from cardtable.games.hanabi.coach.odds import own_chance
from cardtable.games.hanabi.rules import knowledge, turns
from cardtable.games.hanabi.rules.game import GAME
from cardtable.games.hanabi.rules.keys import number_in
from cardtable.games.hanabi.rules.model import Clue, Clued, Ending, Move, Play, State, View
from cardtable.games.hanabi.rules.words import hint_name

_DEALS = 16
_SENSIBLE = 4


class HanabiCoach(PlainCoach[State, View, Move]):
    def moves_with(self, view: View, key: str) -> Sequence[Move]:
        card = number_in(key, "card")
        return [
            move
            for move in turns.moves(view)
            if (card in turns.touched(view, move) if isinstance(move, Clue) else move.card == card)
        ]

    # Facts

    def facts(self, view: View, move: Move) -> Sequence[Fact]:
        seat = self.mover(view)
        if isinstance(move, Clue):
            clue = Clued(seat, move.to, move.hint, turns.touched(view, move))
            return [*ClueReasons(view, self.company, clue).facts(), *dangers(view, clue.touched)]
        card = card_in(view, move.card)
        if isinstance(move, Play):
            return [*of_play(view, self.company, seat, move, card), *dangers(view, ())]
        return [*of_discard(view, seat, move, card), *dangers(view, ())]

    def seen(self, sight: Sight[View, Move]) -> Sequence[Fact]:
        """What spoke for the move. Its card has been turned up by now, so it is called by its face."""
        view, move, action = sight.before, sight.move, sight.after.table.history[-1]
        if isinstance(action, Clued):
            found = [*ClueReasons(view, self.company, action).facts()]
            if view.seat == action.to and max(fact.weight for fact in found) < 1:
                found += self._hunch(sight.after, action)
            if [type(fact) for fact in found if fact.weight > 0] == [NoDiscards]:
                return [MayStall(action.hint, weight=0.1)]
        else:
            assert not isinstance(move, Clue)
            card = card_in(sight.after, move.card)
            if isinstance(move, Play):
                found = [*of_play(view, self.company, sight.seat, move, card)]
            else:
                found = [*of_discard(view, sight.seat, move, card)]
        return [fact for fact in found if fact.weight > 0] or [fact for fact in found if fact.weight == 0]

    def _hunch(self, view: View, clue: Clued) -> list[Fact]:
        """For the receiver of a clue that no convention names: the touched card that is likeliest to fit."""
        if view.table.ending:
            return []
        playable, candidates = knowledge.playable(view.table), knowledge.by_sight(view, clue.to)
        doubtful = [card for card in clue.touched if candidates[card] & playable and candidates[card] & ~playable]
        chances = sorted((own_chance(view, self.company, card), card) for card in doubtful)
        return [MayFit(card_in(view, card), chance, weight=1) for chance, card in chances[-1:]]

    def closeness(self, view: View, better: Move, worse: Move) -> Message | None:
        """A play that the clues ask for needs no second thought."""
        if self.blameless(view, better):
            return None
        if isinstance(worse, Clue):
            return Message(
                "The choice is close, and giving {player} the clue “{clue}” would also be reasonable.",
                player=Player(worse.to),
                clue=hint_name(worse.hint),
            )
        card = card_in(view, worse.card).name
        if isinstance(worse, Play):
            return Message("The choice is close, and playing {card} would also be reasonable.", card=card)
        return Message("The choice is close, and discarding {card} would also be reasonable.", card=card)

    # Weighing a decision

    def advise(self, view: View, rng: Random, budget: Budget) -> Advice[Move]:
        """Always the same for a view, so that the account of a game knows what the hint was."""
        return super().advise(view, Random(0), budget)

    def sensible(self, view: View, rng: Random, budget: Budget) -> Sequence[Move]:
        advice = self.advise(view, rng, budget)
        return [advice.move, *(candidate.move for candidate in advice.candidates[:_SENSIBLE])]

    def blameless(self, view: View, move: Move) -> bool:
        """A play that is sure to fit or was asked for, with no last copy that a clue could save first."""
        kinds = {type(fact) for fact in self.facts(view, move)} if isinstance(move, Play) else set()
        return bool(kinds & {Sure, Called, Answers}) and not (InDanger in kinds and view.table.tokens)

    def appraise(self, view: View, moves: Sequence[Move], rng: Random, budget: Budget) -> Sequence[Appraisal[Move]]:
        scores = outcomes(view, self.company, moves, max(2, round(_DEALS * budget.scale)), rng, budget)
        return [Appraisal(move, row) for move, row in zip(moves, scores.tolist(), strict=True)]

    def slip(self, view: View) -> float:
        return 0.6

    # Looking back

    def reshuffled(self, state: State, rng: Random) -> State:
        drawn = state.table.drawn
        return State(state.table, (*state.deck[:drawn], *rng.sample(state.deck[drawn:], state.table.deck_left)))

    def reseeded(self, state: State, seed: int) -> State:
        return state

    def prospects(
        self, situations: Sequence[Situation[State, Move]], seat: int, rng: Random, budget: Budget
    ) -> Sequence[Prospect]:
        found = []
        for situation in situations:
            budget.check()
            found.append(luck.prospect(situation))
        return found

    def turned_up(self, step: OpenMove[State, Move], seat: int) -> Sequence[Fact]:
        return list(luck.turned_up(step))

    def dealt(self, state: State, seat: int) -> Sequence[Fact]:
        return list(luck.dealt(state))

    def cut_short(self, state: State) -> Message | None:
        return Message("The game ended early, on the last strike.") if state.table.ending is Ending.STRUCK_OUT else None

    def account(self, steps: Sequence[OpenMove[State, Move]], budget: Budget) -> Account[Move] | None:
        if not steps:
            return None
        states = [steps[0].before, *(step.after for step in steps)]

        def hinted(view: View) -> Move:
            return self.vetted(view, self.advise(view, Random(0), budget).move, budget)

        return Accountant(states, hinted, budget).account() if states[-1].table.ending else None


COACH = partial(HanabiCoach, GAME, BOTS)

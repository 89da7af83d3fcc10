"""Where a finished game's points went. Its findings' points add up to the top score less the score."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from cardtable.core.bot import Budget
from cardtable.core.coach import Account, Finding
from cardtable.core.facts import Remark
from cardtable.core.message import Message, Player, Plural, sentences
from cardtable.games.hanabi.bots.bots import BOTS
from cardtable.games.hanabi.rules import knowledge, scoring, turns
from cardtable.games.hanabi.rules.cards import Face
from cardtable.games.hanabi.rules.keys import card_key, stack_key
from cardtable.games.hanabi.rules.model import Clue, Clued, Discarded, Ending, Move, Play, Played, State, View
from cardtable.games.hanabi.rules.words import face_name


class Accountant:
    def __init__(self, states: Sequence[State], hinted: Callable[[View], Move], budget: Budget) -> None:
        self._states, self._hinted, self._budget = states, hinted, budget
        self._table, self._deck = states[-1].table, states[-1].deck

    def account(self) -> Account[Move]:
        findings: list[Finding[Move]] = []
        for index, action in enumerate(self._table.history):
            if isinstance(action, Clued):
                findings += self._duplicates(index, action)
            elif isinstance(action, Discarded):
                findings += self._discard(index, action)
            elif not action.success:
                findings.append(self._strike(index, action))
        summary = Message(
            "The team scored {score} of {top}. Expert bots score {experts} on the same deal.",
            score=scoring.score(self._table),
            top=self._table.rules.suit_set.top_score,
            experts=self._experts(),
        )
        return Account(summary, (*findings, *self._shortfall()))

    def _experts(self) -> int:
        state = self._states[0]
        chosen = replace(state.table.rules, ends_after=None)
        state, bot = (
            State(replace(state.table, rules=chosen), state.deck),
            BOTS.bot("expert", ("expert",) * chosen.players),
        )
        while (seat := state.table.turn) is not None:
            state, _ = turns.play(state, seat, bot.choose(turns.view_of(state, seat), Random(0), self._budget).move)
        return scoring.score(state.table)

    def _advice(self, index: int) -> Move:
        """The hint's move, from the mover's view."""
        return self._hinted(turns.view_of(self._states[index], self._table.history[index].seat))

    def _lost(self, index: int) -> int:
        before, after = (scoring.best_reachable(state.table) for state in self._states[index : index + 2])
        return before - after

    def _forfeited(self) -> int:
        return scoring.best_reachable(self._table) - scoring.score(self._table)

    def _strike(self, index: int, play: Played) -> Finding[Move]:
        top, player, card = self._states[index].table.stacks[play.face.slot], Player(play.seat), face_name(play.face)
        if play.face.rank <= top:
            said = [
                Message("Strike: {player} played {card}, which was already on its stack.", player=player, card=card)
            ]
        elif play.face.rank == top + 1:
            said = [Message("Strike: {player} put {card} on the wrong stack.", player=player, card=card)]
        else:
            link = face_name(self._next(play.face.slot, top))
            said = [Message("Strike: {player} played {card} before {link}.", player=player, card=card, link=link)]
        history = enumerate(self._table.history[:index], 1)
        if clues := [number for number, action in history if isinstance(action, Clued) and play.card in action.touched]:
            said.append(Message("The card was last clued at move {number}.", number=clues[-1]))
        else:
            said.append(Message("No clue had touched the card."))
        lost = self._lost(index)
        if self._states[index + 1].table.ending is Ending.STRUCK_OUT and (rest := self._forfeited()):
            said.append(_ended(scoring.best_reachable(self._states[index].table)))
            lost += rest
        elif lost:
            said.append(_last_copy(lost))
        advice = self._advice(index)
        # In the last round, one gamble on a card with no clue is as good as another.
        marks = self._states[index].table.marks
        both_blind = isinstance(advice, Play) and not (marks[advice.card].positive or marks[play.card].positive)
        last_turn = self._states[index].table.turns_left is not None
        better = None if advice == Play(play.card, play.stack) or (both_blind and last_turn) else advice
        return Finding(Remark(sentences(*said), (card_key(play.card),)), index, lost, better)

    def _discard(self, index: int, discard: Discarded) -> Iterator[Finding[Move]]:
        if not (lost := self._lost(index)):
            return
        player, card, lights = Player(discard.seat), face_name(discard.face), (card_key(discard.card),)
        text = sentences(Message("{player} discarded {card}.", player=player, card=card), _last_copy(lost))
        advice = self._advice(index)
        if isinstance(advice, Clue) or advice.card != discard.card:
            yield Finding(Remark(text, lights), index, lost, advice)
            return
        # The holder could not have known, so the mistake, if there was one, is that of whoever didn't save it.
        for earlier in range(index - 1, max(-1, index - self._table.rules.players), -1):
            save, missed = self._advice(earlier), self._table.history[earlier]
            warned = isinstance(missed, Clued) and discard.card in missed.touched
            if isinstance(save, Clue) and save.to == discard.seat and discard.face.matches(save.hint) and not warned:
                unsaved = Message("{player} could have saved it with a clue.", player=Player(missed.seat))
                yield Finding(Remark(sentences(text, unsaved), lights), earlier, lost, save)
                return
        yield Finding(Remark(text, lights), index, lost)

    def _duplicates(self, index: int, clue: Clued) -> Iterator[Finding[Move]]:
        """A card that is clued beside its clued twin looks needed, and only one of them is."""
        before, after = self._states[index].table, self._states[index + 1].table
        clued = [card for hand in after.hands for card in hand if after.marks[card].positive]
        fresh = {self._deck[card]: card for card in clue.touched if not before.marks[card].positive}
        for face in fresh:
            twins = [card for card in clued if self._deck[card] == face]
            if len(twins) > 1 and face.bit & knowledge.needed(before):
                text = Message(
                    "Move {number} leaves more than one {card} clued, and only one can be played.",
                    number=index + 1,
                    card=face_name(face),
                )
                yield Finding(Remark(text, tuple(map(card_key, twins))), index)

    def _next(self, slot: int, top: int) -> Face:
        suit_set = self._table.rules.suit_set
        return suit_set.face(suit_set.suits[slot], top + 1)

    def _shortfall(self) -> Iterator[Finding[Move]]:
        """The points that no discard or strike had lost."""
        table = self._table
        if table.ending is Ending.STRUCK_OUT:
            return
        if scoring.lost(table) or table.ending is Ending.CARD_LOST:
            if points := self._forfeited():
                yield Finding(Remark(_ended(scoring.best_reachable(table))), len(table.history) - 1, points)
            return
        for slot, (top, ceiling) in enumerate(zip(table.stacks, scoring.ceilings(table), strict=True)):
            if points := ceiling - top:
                face = self._next(slot, top)
                cost = Plural("That cost the team {n} point.", "That cost the team {n} points.", points)
                yield Finding(Remark(sentences(*self._unplayed(face), cost), (stack_key(face.suit),)), None, points)

    def _unplayed(self, face: Face) -> Iterator[Message]:
        table, name = self._table, face_name(face)
        held = [(card, seat) for seat, hand in enumerate(table.hands) for card in hand if self._deck[card] == face]
        if not held:
            yield Message("The game ended with {card} still in the deck.", card=name)
        else:
            card, seat = min(held)
            playable = (
                number
                for number, state in enumerate(self._states)
                if card < state.table.drawn and state.table.stacks[face.slot] == face.rank - 1
            )
            since = next(playable)
            own = [action for action in table.history[since:] if action.seat == seat]
            if own and all(isinstance(action, Played) and action.success for action in own):
                yield Message(
                    "{player} held {card}, but needed every turn that was left to play other cards.",
                    player=Player(seat),
                    card=name,
                )
            elif own:
                yield Message(
                    "{player} could have played {card} from move {number} on.",
                    player=Player(seat),
                    card=name,
                    number=since + 1,
                )
                if not table.marks[card].positive:
                    yield Message("No clue had touched the card.")
            else:
                yield Message(
                    "{player} held {card}, but had no turn left once it was playable.", player=Player(seat), card=name
                )
        for number, action in enumerate(table.history, 1):
            if not isinstance(action, Clued) and action.face == face:
                yield Message("Another copy was lost at move {number}.", number=number)


def _ended(reachable: int) -> Message:
    return Message("The game ended here, when a score of up to {score} was still possible.", score=reachable)


def _last_copy(points: int) -> Message:
    return Plural("It was the last copy, which cost {n} point.", "It was the last copy, which cost {n} points.", points)

"""Seotda's coach."""

from collections.abc import Hashable, Sequence
from functools import partial

from cardtable.core.coach import OpenMove, Sight
from cardtable.core.facts import Fact
from cardtable.core.message import Message
from cardtable.games.seotda.bots.bots import BOTS, bought_share
from cardtable.games.seotda.bots.lookahead import Lookahead
from cardtable.games.seotda.bots.ranking import ranking_of
from cardtable.games.seotda.bots.reading import FOLDING, is_early, record_of, shown_card
from cardtable.games.seotda.bots.solved import duel_of
from cardtable.games.seotda.coach import bet_facts, hand_facts, rival_facts
from cardtable.games.seotda.coach.outcomes import outcomes
from cardtable.games.seotda.coach.reasons import habit, pot_for, reasons_of, representing
from cardtable.games.seotda.rules.game import GAME
from cardtable.games.seotda.rules.hands import SPECIALS, hand_of
from cardtable.games.seotda.rules.state import Phase, Rules, Showdown, Table, Word
from cardtable.games.seotda.rules.street import RAISES, STREETS, buy_in_price, street
from cardtable.kits.betting.bots.arrays import Flags, Floats
from cardtable.kits.betting.coach.coach import BettingCoach
from cardtable.kits.betting.coach.facts import EndsRound
from cardtable.kits.betting.rules.state import Move
from cardtable.kits.rounds.state import RoundState


def _receives(table: Table, seat: int) -> Fact:
    cards, keys = table.cards(seat), table.keys(seat)
    hand = hand_of(cards, table.rules).key if len(cards) > 1 else None
    return hand_facts.Receives(seat, cards[-1], hand, weight=1, keys=keys)


def _new_cards(table: Table, seat: int) -> list[Fact]:
    """The seat's own, and those of its strongest rival."""
    if seat in table.out:
        return []
    rivals, ranking = table.order(seat)[1:], ranking_of(table.rules)
    if len(table.hands[seat]) == 1:
        return [_receives(table, seat)]
    own, rival = _receives(table, seat), max(rivals, key=lambda each: ranking.kind(table.cards(each)))
    hands = [hand_of(table.cards(each), table.rules) for each in (seat, rival, *(set(rivals) - {rival}))]
    # A special hand upsets the plain order, and three cards leave a choice.
    if len(table.hands[seat]) > 2 or any(hand.key in SPECIALS for hand in hands) or hands[0].value == hands[1].value:
        return [own, _receives(table, rival)]
    ahead = hands[1].value > hands[0].value
    return [own, hand_facts.Opposes(rival, hands[1].key, ahead, weight=0.9 * own.weight, keys=table.keys(rival))]


def _bet(view: Table, seat: int, move: Move) -> list[Fact]:
    betting = street(view)
    cost = betting.costs(seat, view.rules)[move.word]
    if move.word is Word.DIE:
        owed = betting.owed(seat)
        return [rival_facts.Leaves(seat, view.staked(seat), owed, pot_for(view, seat, owed), weight=-1)]
    found: list[Fact] = [rival_facts.AllIn(seat, weight=0.9)] if cost == betting.stacks[seat] else []
    if move.word not in RAISES:
        # What a check or a call suggests is a guess, and no cause of a swing.
        raised = any(act.seat == seat and act.move.word in set(RAISES) - {Word.PPING} for act in view.acts)
        could, early = betting.may_raise(seat, view.rules), is_early(view.phase, view.rules)
        found.append(rival_facts.Stays(seat, cost, could, early, pot_for(view, seat, cost), raised, weight=0))
        folds, bets = habit(record_of(view), seat, FOLDING)
        if bets and not cost and betting.after(seat, move.word, 0).speaker() is not None:
            found.append(rival_facts.Answers(seat, folds, bets, weight=0))
        return found
    if (card := shown_card(view, seat)) is not None:
        found.append(representing(view, card, view.keys(seat)[:1], 0.8))
    return [rival_facts.Claims(seat, cost, betting.pot, len(view.hands[seat]) == 1, weight=1), *found]


def _buying(view: Table, move: Move) -> list[Fact]:
    cost = buy_in_price(view)
    if move.word is Word.PASS:
        return [bet_facts.StaysOut(cost, round(bought_share(view)), weight=1)]
    return [bet_facts.BuysIn(cost, view.staked() + cost, len(view.order(view.turn)) + 1, weight=1)]


class SeotdaCoach(BettingCoach[Rules]):
    def reasons(self, view: Table, move: Move) -> Sequence[Fact]:
        if view.phase is Phase.BUY:
            return _buying(view, move)
        return list(reasons_of(view).of(move, self.valuation(view).best()))

    def figures(self, view: Table, move: Move) -> Sequence[Message]:
        if view.phase not in STREETS:
            return ()
        found = []
        if duel := duel_of(view):
            if (chance := duel.mixture().get(move, 0)) < 0.95 and chance > 0.05:
                found.append(
                    Message(
                        "A perfect player varies their move here, and makes this one {chance:.0%} of the time.",
                        chance=chance,
                    )
                )
        else:
            share = Lookahead(view).share()
            found.append(
                Message(
                    "Against what the others are likely to hold, this hand wins {chance:.0%} of the time.", chance=share
                )
            )
        if cost := street(view).owed(view.turn):
            pot = pot_for(view, view.turn, cost)
            found.append(
                Message(
                    "A call costs {cost} for a pot of {pot}, so the hand must win {chance:.0%} of the time to be "
                    "worth it.",
                    cost=cost,
                    pot=pot,
                    chance=cost / pot,
                )
            )
        return found

    def kind_of(self, view: Table, move: Move) -> Hashable:
        if view.phase is Phase.USE:
            return hand_of([view.cards(view.turn)[place] for place in move.numbers], view.rules).key
        if view.phase not in STREETS or move.word is Word.DIE:
            return move
        return street(view).costs(view.turn, view.rules)[move.word]

    def seen(self, sight: Sight[Table, Move]) -> Sequence[Fact]:
        before, seat, after = sight.before, sight.seat, sight.after
        if len(after.results) > len(before.results):
            result = after.results[before.round]
            if shown := self.ending(before, result, seat, result.gains[seat]):
                return self._showdown(before, sight, shown)
        if before.phase is Phase.BUY:
            return _buying(before, sight.move)
        return _bet(before, seat, sight.move) if before.phase in STREETS else ()

    def _showdown(self, before: Table, sight: Sight[Table, Move], shown: list[Fact]) -> list[Fact]:
        """The move that brings it about, and who wins it, unless a new deal has replaced the hands."""
        seat, result, (own,) = sight.seat, sight.after.results[before.round], shown
        last = {laid.card for hand in result.hands for laid in hand}
        known = [card for each in before.order(seat) for card in before.cards(each)]
        settled = known and last.issuperset(known) and not is_early(before.phase, before.rules)
        if sight.move.word not in (Word.CHECK, Word.CALL):
            return shown
        assert isinstance(own, EndsRound)
        cost = street(before).costs(seat, before.rules)[sight.move.word]
        if not settled:
            return [bet_facts.Price(cost, pot_for(before, seat, cost), weight=1.1 * own.weight), own] if cost else shown
        winner = shown if result.winner is None else self.ending(before, result, result.winner, 0.9 * own.weight)
        return [rival_facts.ShowsDown(seat, own.hand, cost, weight=own.weight), *winner]

    def in_the_running(self, purses: Floats) -> Flags:
        return purses > 0

    def outcomes(self, table: Table) -> Floats:
        return outcomes(table)

    def draws(self, step: OpenMove[RoundState[Table], Move], seat: int) -> Sequence[Fact]:
        before, after = step.before.table, step.after.table
        if before.phase is Phase.BUY:
            return ()
        events = GAME.play(step.before, step.seat, step.move)[1]
        kinds = {event.kind for event in events if event.table.round == before.round}
        if len(after.results) == len(before.results):
            if after.attempt > before.attempt:
                return [hand_facts.DealtAgain(Showdown.REDEAL not in kinds, weight=1)]
            return _new_cards(after, seat) if len(step.after.stock) < len(step.before.stock) else ()
        result = after.results[before.round]
        found = self.ending(before, result, seat, 1)
        if not kinds.isdisjoint((Showdown.REDEAL, Showdown.REMATCH)):
            return [hand_facts.DealtAgain(Showdown.REDEAL not in kinds, weight=1.5), *found]
        return found if result.winner in (seat, None) else [*found, *self.ending(before, result, result.winner or 0, 1)]

    def openings(self, table: Table, seat: int) -> Sequence[Fact]:
        return _new_cards(table, seat)


COACH = partial(SeotdaCoach, BOTS)

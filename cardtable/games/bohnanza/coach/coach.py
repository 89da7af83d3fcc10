"""Bohnanza behind the Coach protocol: its values and its facts."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from cardtable.ai.coach import PlainCoach
from cardtable.ai.judging import CLOSE
from cardtable.core.bot import Advice, Budget, Candidate
from cardtable.core.coach import Appraisal, OpenMove, Prospect, Sight
from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player
from cardtable.games.bohnanza import keys
from cardtable.games.bohnanza.bots.bots import BOTS
from cardtable.games.bohnanza.bots.levels import level_for
from cardtable.games.bohnanza.bots.trading.acceptance import chance_held
from cardtable.games.bohnanza.bots.valuation.plots import kinds_of
from cardtable.games.bohnanza.bots.valuation.position import Position
from cardtable.games.bohnanza.coach.deals import told
from cardtable.games.bohnanza.coach.facts import luck, others, planting, trading
from cardtable.games.bohnanza.coach.facts.declining import NoCoinLeft
from cardtable.games.bohnanza.coach.prospects import expected_coins, prospect
from cardtable.games.bohnanza.coach.trade_values import TradingValues
from cardtable.games.bohnanza.coach.values import SLIP, PlantingValues, Values
from cardtable.games.bohnanza.rules import sampling
from cardtable.games.bohnanza.rules.beans import Card, listed
from cardtable.games.bohnanza.rules.counting import not_shown
from cardtable.games.bohnanza.rules.dealer import put
from cardtable.games.bohnanza.rules.fields import crops
from cardtable.games.bohnanza.rules.game import GAME
from cardtable.games.bohnanza.rules.moves import (
    Accept,
    Agree,
    BuyField,
    Decline,
    Discard,
    Done,
    Harvest,
    Move,
    Offer,
    Pass,
    Plant,
    Post,
)
from cardtable.games.bohnanza.rules.notation import bean_of
from cardtable.games.bohnanza.rules.options import Style
from cardtable.games.bohnanza.rules.state import Phase, State, View
from cardtable.games.bohnanza.rules.trading.cards import given_cards, payment, tradable


class BeanCoach(PlainCoach[State, View, Move]):
    def _values(self, view: View) -> Values:
        return _values_of(view, frozenset(seat for seat, level in enumerate(self.company) if level is None))

    # Facts

    def facts(self, view: View, move: Move) -> Sequence[Fact]:
        position = self._values(view).position
        if isinstance(move, Plant | Harvest | Discard | BuyField):
            return list(planting.facts(position, move))
        if isinstance(move, Done) and view.table.phase is not Phase.TRADE:
            return list(planting.facts(position, move))
        return list(trading.facts(position, move))

    def seen(self, sight: Sight[View, Move]) -> Sequence[Fact]:
        return list(others.facts(sight))

    def turned_up(self, step: OpenMove[State, Move], seat: int) -> Sequence[Fact]:
        return list(luck.turned_up(step, seat))

    def dealt(self, state: State, seat: int) -> Sequence[Fact]:
        return list(luck.dealt(state, seat))

    def figures(self, view: View, move: Move) -> Sequence[Message]:
        if not isinstance(move, Offer) or move.to is None or not (beans := not_shown(view.table, move.to, move.want)):
            return ()
        chance = chance_held(self._values(view).position, move.to, kinds_of(move.want))
        text = Message(
            "The chance that {player} has {beans} to trade is about {chance:.0%}.",
            player=Player(move.to),
            beans=listed(beans),
            chance=chance,
        )
        return (text,)

    def amount(self, points: float) -> Message:
        return Message("{points:.1f} coins", points=points)

    def closeness(self, view: View, better: Move, worse: Move) -> Message | None:
        values = self._values(view)
        if not _exclude_each_other(view, better, worse) or values.of(better) - values.of(worse) >= CLOSE * SLIP:
            return None
        if isinstance(better, Done) and isinstance(worse, Harvest) and view.table.phase is Phase.PLANT:
            field = listed(card.bean for card in view.table.fields[self.mover(view)][worse.field])
            return Message("Harvesting {crop} to plant it after all is about as good.", crop=field)
        if self.abstains(view, better):
            if any(isinstance(fact, NoCoinLeft) for fact in self.facts(view, better)):
                return None
            return Message("Still, “{move}” would lose very little.", move=self.game.describe_move(view, worse))
        return Message("“{move}” is about as good.", move=self.game.describe_move(view, worse))

    def moves_with(self, view: View, key: str) -> Sequence[Move]:
        """While trading, a card can also be offered: as a gift, or for a bean that its owner grows."""
        offers = [offer for card in tradable(view) if keys.card(card.handle) == key for offer in _offers_of(view, card)]
        moves = [*self.game.moves(view), *(offer for offer in offers if not self.game.refusal(view, offer))]
        return [move for move in moves if any(keys.card(card.handle) == key for card in _cards_in(view, move))]

    # Weighing a decision

    def advise(self, view: View, rng: Random, budget: Budget) -> Advice[Move]:
        budget.check()
        values = self._values(view)
        moves = values.ranked()
        return Advice(moves[0], candidates=tuple(Candidate(move, values.of(move)) for move in moves))

    def tempting(self, view: View) -> Move:
        """A beginner takes any offer of a bean that they grow, and makes none."""
        table, seat = view.table, self.mover(view)
        if table.phase is not Phase.TRADE:
            return super().tempting(view)
        for offer in table.offers_for(seat):
            if payment(view, offer) is not None and any(card.bean in crops(table, seat) for card in offer.give):
                return Accept(offer.number)
        return Pass() if self.game.refusal(view, Done()) else Done()

    def sensible(self, view: View, rng: Random, budget: Budget) -> Sequence[Move]:
        return [self._values(view).ranked()[0], *self.game.moves(view)]

    def kind_of(self, view: View, move: Move) -> Hashable:
        fields = view.table.fields[self.mover(view)]
        match move:
            case Plant(card, index) if bean := bean_of(view, card):
                return Plant, bean, len(fields[index])
            case Harvest(index):
                return Harvest, fields[index][0].bean, len(fields[index])
            case Discard(card) if view.table.phase is Phase.TAKE:
                return Discard, bean_of(view, card)
            case Decline() if view.table.rules.style is Style.THREE_FIELDS:
                return Pass()
            case Offer(to, want=want, blind=blind, invites=invites):
                return Offer, to, frozenset(given_cards(view, move)), tuple(sorted(want)), blind, invites
        return move

    def puts_off(self, view: View, move: Move, answer: Move) -> bool:
        values = self._values(view)
        if not isinstance(values, TradingValues):
            return False
        settles = isinstance(move, Accept | Agree | Offer | Post | Pass | Done | Decline)
        return not settles or values.by_itself(answer) - values.by_itself(move) >= CLOSE * SLIP

    def abstains(self, view: View, move: Move) -> bool:
        return view.table.phase is Phase.TRADE and isinstance(move, Pass | Decline | Done)

    def lapse(self, view: View, move: Move) -> Hashable | None:
        """A player is asked again after each offer, and the deal that was passed up is still the same one."""
        return view.table.turn if self.abstains(view, move) or isinstance(move, Offer) else None

    def appraise(self, view: View, moves: Sequence[Move], rng: Random, budget: Budget) -> Sequence[Appraisal[Move]]:
        budget.check()
        table, seat, values = view.table, self.mover(view), self._values(view)
        # No hand is counted, or the only one that can be seen would seem a lead.
        coins = tuple(expected_coins(table, each) for each in range(table.rules.players))
        appraisals = []
        for move in moves:
            points, chance, _ = prospect(table, put(coins, seat, coins[seat] + values.of(move)), seat)
            appraisals.append(Appraisal(move, (points, points), (chance, chance)))
        return appraisals

    def slip(self, view: View) -> float:
        return SLIP

    # Looking back

    def estimate(self, state: State, seat: int) -> Prospect:
        table = state.table
        hands = [tuple(Card(*state.face(card.handle)) for card in hand) for hand in table.hands]
        return prospect(table, [expected_coins(table, each, hand) for each, hand in enumerate(hands)], seat)

    def event(self, step: OpenMove[State, Move], reader: int | None) -> Message:
        before, after = step.before.table, step.after.table
        return told(after.talks.deals[-1], reader) if after.trades > before.trades else super().event(step, reader)

    def reshuffled(self, state: State, rng: Random) -> State:
        return sampling.reshuffled(state, rng)

    def reseeded(self, state: State, seed: int) -> State:
        """A match has one deal."""
        return state


@lru_cache(maxsize=4)
def _values_of(view: View, people: frozenset[int]) -> Values:
    """Judging one decision asks several questions of the same view."""
    # Advice is about coins, and leaves favours and impatience to the player.
    position = Position(view, replace(level_for("expert", view.table.rules), remembers=False, impatience=0.0))
    return TradingValues(position, people) if view.table.phase is Phase.TRADE else PlantingValues(position)


def _exclude_each_other(view: View, one: Move, other: Move) -> bool:
    """An offer rules nothing out, and neither does a harvest or a planting that only comes sooner than it must."""
    kinds = {type(one), type(other)}
    if view.table.phase is Phase.TRADE:
        if kinds == {Accept}:
            return not set(_cards_in(view, one)).isdisjoint(_cards_in(view, other))
        # Passing on a bid of one's own is not the same as making no deal.
        bidding = Pass in kinds and view.seat is not None and view.table.offers_by(view.seat)
        return Accept in kinds and kinds <= {Accept, Pass, Done} and not bidding
    return kinds == {Harvest} or not kinds.isdisjoint((Done, Discard, BuyField))


def _cards_in(view: View, move: Move) -> tuple[Card, ...]:
    """The mover's cards that a move uses."""
    match move:
        case Plant(card) | Discard(card):
            return (Card(card, bean_of(view, card)),)
        case Offer():
            return given_cards(view, move)
        case Accept(number, cards) if offer := view.table.offer(number):
            return payment(view, offer, cards) or ()
    return ()


def _offers_of(view: View, card: Card) -> list[Offer]:
    assert view.seat is not None
    wants = [(), *((bean,) for bean in sorted(crops(view.table, view.seat)) if bean is not card.bean)]
    return [Offer(partner, (card.handle,), want) for partner in view.table.partners(view.seat) for want in wants]


COACH = partial(BeanCoach, GAME, BOTS)

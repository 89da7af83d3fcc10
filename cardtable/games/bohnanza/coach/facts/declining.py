"""Facts about letting an offer go by, and about making none."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player
from cardtable.games.bohnanza import keys
from cardtable.games.bohnanza.bots.trading.acceptance import chance_held
from cardtable.games.bohnanza.bots.valuation.plots import kinds_of
from cardtable.games.bohnanza.bots.valuation.position import Position
from cardtable.games.bohnanza.coach.facts import getting, giving
from cardtable.games.bohnanza.coach.facts.base import TRIFLE, BeanFact, Side, card_keys, crop, field_keys
from cardtable.games.bohnanza.coach.facts.beans import WorthKeeping
from cardtable.games.bohnanza.rules.beans import Bean, Card, listed, name
from cardtable.games.bohnanza.rules.counting import not_shown
from cardtable.games.bohnanza.rules.fields import crops, growing
from cardtable.games.bohnanza.rules.options import Style
from cardtable.games.bohnanza.rules.room import set_aside
from cardtable.games.bohnanza.rules.state import Proposal
from cardtable.games.bohnanza.rules.trading.cards import lacking, payment

_ECHO = 0.2
"""What speaks against a deal speaks for declining it, with this share of its weight, so as not to count twice."""


@dataclass(frozen=True, slots=True)
class CannotPay(BeanFact):
    seat: int
    other: int
    beans: tuple[Bean, ...]

    def words(self, reader: int | None) -> Message:
        if reader == self.other:
            return Message(
                "You can't pay the {beans} that {player} asks for.", beans=listed(self.beans), player=Player(self.seat)
            )
        return Message(
            "{other} can't pay the {beans} that {player} asks for.",
            other=Player(self.other),
            beans=listed(self.beans),
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class Unwelcome(BeanFact):
    seat: int
    beans: tuple[Bean, ...]
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} offers {beans}, but making room for that would take a harvest.",
            player=Player(self.seat),
            beans=listed(self.beans),
        )


@dataclass(frozen=True, slots=True)
class AsksForCrop(BeanFact):
    seat: int
    other: int
    bean: Bean

    def words(self, reader: int | None) -> Message:
        player, bean = Player(self.seat), name(self.bean)
        if reader == self.other:
            return Message("{player} asks for {bean}, which your own field can still use.", player=player, bean=bean)
        return Message(
            "{player} asks for {bean}, which {other} still needs for a field.",
            player=player,
            bean=bean,
            other=Player(self.other),
        )


@dataclass(frozen=True, slots=True)
class AsksForSet(BeanFact):
    seat: int
    bean: Bean
    count: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} asks for {bean}, but the hand's {crop} is better kept together for one field.",
            player=Player(self.seat),
            bean=name(self.bean),
            crop=crop(self.bean, self.count),
        )


@dataclass(frozen=True, slots=True)
class AsksForCoin(BeanFact):
    seat: int
    beans: tuple[Bean, ...]
    theme = Theme.BLOCK

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} asks for {beans}, and would earn another coin by the deal.",
            player=Player(self.seat),
            beans=listed(self.beans),
        )


@dataclass(frozen=True, slots=True)
class LeaderAsks(BeanFact):
    seat: int
    bean: Bean
    theme = Theme.BLOCK

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} is in the lead, and asks for {bean} to grow a field.",
            player=Player(self.seat),
            bean=name(self.bean),
        )


@dataclass(frozen=True, slots=True)
class OfferStands(BeanFact):
    seat: int
    beans: tuple[Bean, ...]
    shown: bool

    def words(self, reader: int | None) -> Message:
        if not self.shown:
            return Message(
                "Passing leaves the bid for {beans} on the table, in case {player} has that in the hand.",
                beans=listed(self.beans),
                player=Player(self.seat),
            )
        return Message(
            "Passing leaves the bid for {beans} on the table, and {player} can still take it.",
            beans=listed(self.beans),
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class KeepsCrop(BeanFact):
    seat: int
    bean: Bean

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} grows {bean}, and so has little reason to part with it.",
            player=Player(self.seat),
            bean=name(self.bean),
        )


@dataclass(frozen=True, slots=True)
class SavesFields(BeanFact):
    beans: tuple[Bean, ...]

    def words(self, reader: int | None) -> Message:
        return Message(
            "The hand holds nothing to go with {beans}, so the empty fields are better saved for its own cards.",
            beans=listed(self.beans),
        )


@dataclass(frozen=True, slots=True)
class NothingFaceUp(BeanFact):
    seat: int

    def words(self, reader: int | None) -> Message:
        if reader == self.seat:
            return Message("None of the face-up cards matches your fields, so there is nothing to bid for.")
        return Message(
            "{player} grows none of the face-up beans, so there is nothing to bid for.", player=Player(self.seat)
        )


@dataclass(frozen=True, slots=True)
class NothingToOffer(BeanFact):
    seat: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} grows none of the beans in the hand, so there is little to offer.", player=Player(self.seat)
        )


@dataclass(frozen=True, slots=True)
class AlreadyAsked(BeanFact):
    seat: int
    bean: Bean

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} has already been asked for {bean} in this turn, and has not parted with it.",
            player=Player(self.seat),
            bean=name(self.bean),
        )


@dataclass(frozen=True, slots=True)
class NoCoinLeft(BeanFact):
    def words(self, reader: int | None) -> Message:
        return Message("No turn is left, and no bean that is face up or on offer would earn another coin.")


def against(position: Position, offer: Proposal) -> Iterator[BeanFact]:
    """Why an offer is not worth taking."""
    view, lit = position.view, (keys.offer(offer.number),)
    beans = [card.bean for card in offer.give if card.bean]
    if lacking(view, offer.want) and all(card.bean for card in view.hand):
        # A player wonders about an offer only if it brings something.
        tempts = not crops(position.table, position.seat).isdisjoint(beans)
        weight = 3 * TRIFLE if tempts else TRIFLE
        yield CannotPay(offer.by, position.seat, offer.want, weight=weight, lit=lit, side=Side.DECLINING)
    elif (cards := payment(view, offer)) is not None:
        found = list(getting.facts(position, cards, beans))
        # A price that the player has bid already is not too high.
        bid = {card.bean for own in position.table.offers_by(position.seat) for card in own.give}
        if not bid.issuperset(offer.want):
            found += (*giving.facts(position, cards, beans), *giving.feeding(position, offer.by, cards))
        for fault in (fact for fact in found if fact.weight < 0):
            reason, weight = _of_the_offer(fault, offer.by, position.seat), 2 * TRIFLE - _ECHO * fault.weight
            yield replace(reason, weight=weight, lit=(*lit, *fault.lit), side=Side.DECLINING, echo=fault)


def _of_the_offer(fault: BeanFact, by: int, seat: int) -> BeanFact:
    """The fault of a deal, told so that it is clear whose offer is meant."""
    match fault:
        case getting.ForcesHarvest(beans) | getting.ForcesHarvestOf(beans) | getting.Crowds(beans):
            return Unwelcome(by, beans, weight=0.0)
        case WorthKeeping(bean):
            return AsksForCrop(by, seat, bean, weight=0.0)
        case giving.BreaksSet(bean, count):
            return AsksForSet(by, bean, count, weight=0.0)
        case giving.FeedsRival(_, bean, count):
            return AsksForCoin(by, (bean,) * count, weight=0.0)
        case giving.FeedsLeader(_, bean):
            return LeaderAsks(by, bean, weight=0.0)
    return fault


def not_bidding(position: Position, passing: bool) -> Iterator[BeanFact]:
    """Why a player who is not the active one makes no further offer."""
    return (replace(fact, side=Side.BIDDING) for fact in _not_bidding(position, passing))


def _coin_in_reach(position: Position) -> bool:
    """Whether all the cards of some kind that are face up or on offer would add to the seat's pay."""
    table, seat = position.table, position.seat
    cards = {Card(*card) for card in table.face_up}.union(*(offer.give for offer in table.offers_for(seat)))
    for bean, added in Counter(card.bean for card in cards).items():
        if bean is None:
            return True
        grown = [len(field) for field in table.fields[seat] if field and field[0].bean is bean]
        sizes = [size + set_aside(table, seat).count(bean) for size in (*grown, 0)]
        if any(table.rules.payout(bean, size + added) > table.rules.payout(bean, size) for size in sizes):
            return True
    return False


def too_late(position: Position) -> Iterator[BeanFact]:
    if giving.has_no_turn_left(position.table, position.seat) and not _coin_in_reach(position):
        yield NoCoinLeft(weight=5 * TRIFLE, lit=card_keys(position.table.face_up), side=Side.BIDDING)


def _not_bidding(position: Position, passing: bool) -> Iterator[BeanFact]:
    table, seat, active = position.table, position.seat, position.table.active
    bids = [offer for offer in table.offers_by(seat) if offer.want and active in offer.waiting]
    bids = [offer for offer in bids if chance_held(position, active, kinds_of(offer.want))]
    if bids and passing and table.rules.style is Style.MARKET:
        bid = min(reversed(bids), key=lambda offer: len(not_shown(table, active, offer.want)))
        shown = not not_shown(table, active, bid.want)
        yield OfferStands(active, bid.want, shown, weight=5 * TRIFLE, lit=(keys.offer(bid.number),))
        return
    yield from too_late(position)
    beans = tuple(dict.fromkeys(card.bean for card in table.face_up))
    wanted = [bean for bean in beans if bean in crops(table, seat)]
    room = table.fields[seat].count(()) - len({*set_aside(table, seat)} - crops(table, seat))
    useful = wanted or (beans if room > 0 else ())
    offered = {
        card.bean
        for offer in (*table.talks.made, *table.offers_by(active))
        if offer.by == active
        for card in offer.give
    }
    if useful and offered.isdisjoint(useful) and all(growing(table, active, bean) is not None for bean in useful):
        yield KeepsCrop(active, useful[0], weight=4 * TRIFLE, lit=field_keys(table, active, useful[0]))
    if beans and all(table.fields[seat]) and {*crops(table, seat), *set_aside(table, seat)}.isdisjoint(beans):
        yield NothingFaceUp(seat, weight=2 * TRIFLE, lit=card_keys(table.face_up))
    strangers = [bean for bean in beans if bean not in set_aside(table, seat)]
    if not wanted and strangers and (taken := getting.last_field(position, strangers[0], (), weight=2 * TRIFLE)):
        yield replace(taken, bid=True)
    hand = [card.bean for card in position.view.hand]
    if room > 1 and hand and all(hand) and beans and not wanted and {*hand, *set_aside(table, seat)}.isdisjoint(beans):
        yield SavesFields(beans, weight=2 * TRIFLE, lit=card_keys(table.face_up))
    if hand and all(hand) and crops(table, active).isdisjoint(hand):
        yield NothingToOffer(active, weight=TRIFLE, lit=(keys.farm(active),))
    struck = {card.bean for deal in table.talks.deals for card in (*deal.given, *deal.received)}
    asked = [bean for offer in table.talks.made if offer.by == seat for bean in offer.want if bean not in struck]
    for bean in [bean for bean in asked if not not_shown(table, active, [bean])][-1:]:
        yield AlreadyAsked(active, bean, weight=3 * TRIFLE)

"""Facts for and against making an offer, accepting one, or letting the chance go by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player
from cardtable.games.bohnanza import keys
from cardtable.games.bohnanza.bots.trading.acceptance import chance_held
from cardtable.games.bohnanza.bots.valuation.plots import kinds_of
from cardtable.games.bohnanza.bots.valuation.position import Position
from cardtable.games.bohnanza.coach.facts import alternatives, declining, getting, giving, keeping
from cardtable.games.bohnanza.coach.facts.base import TRIFLE, BeanFact, Side, field_keys
from cardtable.games.bohnanza.coach.facts.beans import Grower, growers
from cardtable.games.bohnanza.rules.beans import Bean, Card, listed
from cardtable.games.bohnanza.rules.counting import not_shown
from cardtable.games.bohnanza.rules.moves import Accept, Agree, Decline, Done, Move, Offer, Pass, Post
from cardtable.games.bohnanza.rules.state import Phase, Proposal
from cardtable.games.bohnanza.rules.trading.cards import given_cards, payment

_DOUBT = 0.7
"""The share of its best gain that an offer loses when it asks for cards that nobody has seen."""


@dataclass(frozen=True, slots=True)
class MayNotHold(BeanFact):
    seat: int
    beans: tuple[Bean, ...]
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} may not hold {beans}, so the offer can come to nothing.",
            player=Player(self.seat),
            beans=listed(self.beans),
        )


@dataclass(frozen=True, slots=True)
class NobodyMayHold(BeanFact):
    beans: tuple[Bean, ...]
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message("The others may not hold {beans}, so the offer can come to nothing.", beans=listed(self.beans))


@dataclass(frozen=True, slots=True)
class Proposes(BeanFact):
    def words(self, reader: int | None) -> Message:
        return Message("No card changes hands unless the other side agrees.")


@dataclass(frozen=True, slots=True)
class SureDeal(BeanFact):
    seat: int

    def words(self, reader: int | None) -> Message:
        return Message("{player} has made the offer, so the deal is certain.", player=Player(self.seat))


@dataclass(frozen=True, slots=True)
class NoDeal(BeanFact):
    def words(self, reader: int | None) -> Message:
        return Message("Without a deal, every card stays with its owner.")


def facts(position: Position, move: Move) -> Iterator[Fact]:
    table = position.table
    match move:
        case Offer():
            yield from _offering(position, move)
        case Post((first, *_)):
            yield from _offering(position, first)
        case Accept(number) | Agree(number) if (offer := table.offer(number)) and _pays(position, offer):
            cards = payment(position.view, offer, move.cards if isinstance(move, Accept) else ()) or ()
            yield SureDeal(offer.by, weight=0.0, lit=(keys.offer(number),))
            found = _deal(position, [offer.by], cards, [*alternatives.brought(offer)])
            # The room that this deal alone would take is not what both together take.
            if second := list(alternatives.second_deal(position, offer, cards)):
                found = [fact for fact in found if fact.side is not Side.ROOM or fact.weight < 0]
            yield from _with_its_gain([*found, *second])
            yield from alternatives.forgone(position, offer.by, cards, alternatives.brought(offer))
            yield from alternatives.right_card(position, cards, alternatives.brought(offer))
        case _:
            yield NoDeal(weight=0.0)
            yield from _letting_go(position, move)


def _pays(position: Position, offer: Proposal) -> bool:
    return payment(position.view, offer) is not None


def _deal(position: Position, partners: Sequence[int], give: Sequence[Card], get: list[Bean]) -> list[BeanFact]:
    """Any one of the partners may be the other side."""
    fed = (fact for partner in partners for fact in giving.feeding(position, partner, give))
    shared = (replace(fact, weight=fact.weight / len(partners)) for fact in fed)
    own = [*getting.facts(position, give, get), *giving.facts(position, give, get), *shared]
    return [*own, *alternatives.dearer(position, give, get, own)]


def _with_its_gain(found: list[BeanFact]) -> list[BeanFact]:
    """A doubt or a cost is never left out, and neither is the gain that outweighs it."""
    if not any(fact.vital and fact.weight <= 0 for fact in found):
        return found
    best = max(found, key=lambda fact: fact.weight)
    return [replace(fact, vital=True) if fact is best else fact for fact in found]


def _offering(position: Position, offer: Offer) -> Iterator[Fact]:
    table, give = position.table, given_cards(position.view, offer)
    partners = table.partners(position.seat) if offer.to is None else (offer.to,)
    # A coin that is only asked for is not yet earned.
    found = [
        replace(fact, vital=fact.vital and fact.weight <= 0) for fact in _deal(position, partners, give, [*offer.want])
    ]
    for bean in dict.fromkeys(card.bean for card in give if card.bean):
        keenest = sorted(
            growers(table, partners, bean), key=lambda seat: -position.their_gain(seat, kinds_of([bean]), ())
        )
        for seat in keenest[:1]:
            found.append(Grower(seat, bean, weight=0.3, lit=field_keys(table, seat, bean), side=Side.GIVING))
    found += [*alternatives.fallback(position, offer), Proposes(weight=0.0)]
    if offer.counters is None and not (offer.invites or offer.blind):
        found += alternatives.forgone(position, partners[0], give, offer.want)
    missing = min((tuple(not_shown(table, seat, offer.want)) for seat in partners), key=len)
    if missing and (offer.to is not None or _long_shot(position, offer)):
        beans = tuple(bean for bean in offer.want if bean in missing)
        doubt = NobodyMayHold(beans, weight=0.0) if offer.to is None else MayNotHold(offer.to, beans, weight=0.0)
        found.append(replace(doubt, vital=True, weight=-_DOUBT * max(TRIFLE, *(fact.weight for fact in found))))
    yield from _with_its_gain(found)


def _long_shot(position: Position, offer: Offer) -> bool:
    """Whoever asks the whole table knows that it may say no. That is worth telling only when it is likely."""
    partners, wanted = position.table.partners(position.seat), kinds_of(offer.want)
    return prod(1 - chance_held(position, seat, wanted) for seat in partners) > 0.5


def _letting_go(position: Position, move: Move) -> Iterator[BeanFact]:
    table, seat = position.table, position.seat
    declined = [
        offer for offer in table.offers_for(seat) if isinstance(move, Pass | Done) or move == Decline(offer.number)
    ]
    yield from dict.fromkeys(fact for offer in declined for fact in declining.against(position, offer))
    if isinstance(move, Done):
        yield from keeping.face_up(position) if table.face_up else keeping.all_traded(position)
        if declined and not table.face_up:
            yield from declining.too_late(position)
    elif isinstance(move, Pass | Post) and seat != table.active and table.phase is Phase.TRADE:
        found = list(declining.not_bidding(position, isinstance(move, Pass)))
        yield from found
        if not any(isinstance(fact, declining.OfferStands) for fact in found):
            yield from keeping.front_card(position)

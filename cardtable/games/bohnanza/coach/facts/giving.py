"""Facts about the cards that a deal takes away, and what they do for the other side."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.games.bohnanza import keys
from cardtable.games.bohnanza.bots.valuation.outlook import own_turns_left
from cardtable.games.bohnanza.bots.valuation.plots import KIND, kinds_of
from cardtable.games.bohnanza.bots.valuation.position import Position
from cardtable.games.bohnanza.coach.facts.base import (
    TRIFLE,
    BeanFact,
    Side,
    card_keys,
    crop,
    field_keys,
    homeless,
    slips,
)
from cardtable.games.bohnanza.coach.facts.beans import (
    WorthKeeping,
    kinds_left,
)
from cardtable.games.bohnanza.rules.beans import Bean, Card, listed, name
from cardtable.games.bohnanza.rules.fields import crops, growing, wealth
from cardtable.games.bohnanza.rules.options import Style
from cardtable.games.bohnanza.rules.room import shortage, to_plant
from cardtable.games.bohnanza.rules.state import Table

_NEAR_THE_FRONT = 3
_DEAR = 0.3
"""In slips: a bean that is worth more than this is not called easy to spare, grown or not."""


@dataclass(frozen=True, slots=True)
class SavesHarvest(BeanFact):
    beans: tuple[Bean, ...] = field(compare=False)
    theme = Theme.SAFE

    @property
    def nudge(self) -> Message:
        return homeless(self.beans)

    def words(self, reader: int | None) -> Message:
        return Message(
            "There is no room for every bean, so trading away {beans} saves a harvest.", beans=listed(self.beans)
        )


@dataclass(frozen=True, slots=True)
class ClearsHand(BeanFact):
    seat: int
    beans: tuple[Bean, ...]
    first: tuple[Bean, ...]
    """The kinds that come before them, and take the fields that are still empty."""
    theme = Theme.SAFE

    @property
    def nudge(self) -> Message:
        return homeless(self.beans)

    def words(self, reader: int | None) -> Message:
        if self.first:
            return Message(
                "Planting {first} leaves no field empty, so {beans} would soon force a harvest unless traded away.",
                first=listed(self.first),
                beans=listed(self.beans),
            )
        if reader == self.seat:
            return Message(
                "You have no field to spare for {beans}, which must soon be planted unless traded away.",
                beans=listed(self.beans),
            )
        return Message(
            "{player} has no field to spare for {beans}, which must soon be planted unless traded away.",
            beans=listed(self.beans),
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class BetterStray(BeanFact):
    bean: Bean
    other: Bean
    theme = Theme.SAFE

    @property
    def nudge(self) -> Message:
        return homeless([self.bean])

    def words(self, reader: int | None) -> Message:
        return Message(
            "{bean} would soon force a harvest anyway, and {other} is the better crop to start, with more of it "
            "still to come.",
            bean=name(self.bean),
            other=name(self.other),
        )


@dataclass(frozen=True, slots=True)
class ClearsBack(BeanFact):
    beans: tuple[Bean, ...]

    @property
    def nudge(self) -> Message:
        return homeless(self.beans)

    def words(self, reader: int | None) -> Message:
        return Message(
            "The hand is better off without {beans}, which would need a field of its own.", beans=listed(self.beans)
        )


@dataclass(frozen=True, slots=True)
class MovesUp(BeanFact):
    beans: tuple[Bean, ...]
    behind: Bean
    count: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "With {beans} out of the way, {crop} further back in the hand can be planted sooner.",
            beans=listed(self.beans),
            crop=crop(self.behind, self.count),
        )


@dataclass(frozen=True, slots=True)
class Spare(BeanFact):
    seat: int
    bean: Bean

    def words(self, reader: int | None) -> Message:
        if reader == self.seat:
            return Message("You don't grow {bean}, so it is easy to spare.", bean=name(self.bean))
        return Message(
            "{player} doesn't grow {bean}, so it is easy to spare.", player=Player(self.seat), bean=name(self.bean)
        )


@dataclass(frozen=True, slots=True)
class BreaksSet(BeanFact):
    bean: Bean
    count: int
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message(
            "The hand holds {crop}, which is better kept together for one field.", crop=crop(self.bean, self.count)
        )


@dataclass(frozen=True, slots=True)
class LeavesItsKind(BeanFact):
    bean: Bean
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message(
            "{bean} is worth keeping, since more of it has to be planted in this turn anyway.", bean=name(self.bean)
        )


@dataclass(frozen=True, slots=True)
class TooGoodToGive(BeanFact):
    bean: Bean
    coins: int
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Plural(
            "{bean} is too good to part with cheaply, since a field of just two pays {n} coin.",
            "{bean} is too good to part with cheaply, since a field of just two pays {n} coins.",
            self.coins,
            bean=name(self.bean),
        )


@dataclass(frozen=True, slots=True)
class NeverPlanted(BeanFact):
    bean: Bean

    def words(self, reader: int | None) -> Message:
        return Message(
            "No turn is left to plant {bean} from the hand, so it costs nothing to give.", bean=name(self.bean)
        )


@dataclass(frozen=True, slots=True)
class FeedsLeader(BeanFact):
    seat: int
    bean: Bean
    theme = Theme.BLOCK
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} is in the lead and grows {bean}, so handing it over helps the leader.",
            bean=name(self.bean),
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class FeedsRival(BeanFact):
    seat: int
    bean: Bean
    count: int = field(compare=False)
    theme = Theme.BLOCK
    reproach = True

    def words(self, reader: int | None) -> Message:
        beans = crop(self.bean, self.count)
        return Message("Parting with {beans} hands {player} another coin.", beans=beans, player=Player(self.seat))


def facts(position: Position, give: Sequence[Card], get: list[Bean]) -> Iterator[BeanFact]:
    table, seat, hand = position.table, position.seat, position.view.hand
    kept = to_plant(table, seat, give) + get
    placed = {*crops(table, seat), *kept}
    awkward = [card for card in give if card not in hand and card.bean not in placed]
    saves = shortage(table, seat, kept).harvests < shortage(table, seat, to_plant(table, seat)).harvests
    if saves and awkward:
        weight = max(slips(position.gain(awkward, ())), 0.4)
        yield SavesHarvest(_beans(awkward), weight=weight, lit=card_keys(awkward), side=Side.GIVING)
    elif awkward and (swap := _swapped(position, _beans(awkward)[0], get, 0.45, card_keys(awkward))):
        yield swap
    shed, staying = [], _beans(card for card in hand if card not in give)
    for bean, card in {card.bean: card for card in reversed(give) if card.bean}.items():
        cards = [other for other in give if other.bean is bean]
        gain, lit = slips(position.gain(cards, ())), card_keys([card])
        if card in hand and has_no_turn_left(table, seat):
            yield NeverPlanted(bean, weight=0.4, lit=lit, side=Side.GIVING)
        elif growing(table, seat, bean) is not None:
            yield WorthKeeping(bean, weight=min(gain, -TRIFLE), lit=(*lit, *field_keys(table, seat, bean)))
        elif bean in to_plant(table, seat, give) and gain < 0:
            yield LeavesItsKind(bean, weight=gain, lit=lit)
        elif bean in placed or (saves and card in awkward):
            continue
        elif gain < -_DEAR or (gain < 0 and card in hand and bean in staying):
            yield from _dear(position, bean, card, gain)
        else:
            shed += cards
            held, pay = _beans(hand).count(bean), partial(table.rules.payout, bean)
            if card in hand and bean in staying and pay(held) > pay(staying.count(bean)):
                yield from _dear(position, bean, card, -_DEAR)
            elif bean not in staying:
                # With nothing grown, it could be said of any bean.
                yield Spare(seat, bean, weight=TRIFLE, lit=lit, side=Side.GIVING if crops(table, seat) else None)
    yield from _shedding(position, [card for card in hand if card in shed], give, get)


def _beans(cards: Iterable[Card]) -> tuple[Bean, ...]:
    return tuple(card.bean for card in cards if card.bean)


def _dear(position: Position, bean: Bean, card: Card, weight: float) -> Iterator[BeanFact]:
    held = [other for other in position.view.hand if other.bean is bean]
    if card in held and len(held) > 1:
        yield BreaksSet(bean, len(held), weight=weight, lit=card_keys(held))
    elif coins := position.table.rules.payout(bean, 2):
        yield TooGoodToGive(bean, coins, weight=weight, lit=card_keys([card]))


def _shedding(position: Position, shed: list[Card], give: Sequence[Card], get: list[Bean]) -> Iterator[BeanFact]:
    """What the hand gains by losing cards that have no field."""
    table, seat, hand = position.table, position.seat, position.view.hand
    others, arriving = [card for card in give if card not in shed], kinds_of(get)
    gain = slips(max(position.after(give, arriving) - position.after(others, arriving), position.gain(shed, ())))
    if gain <= 0:
        return
    weight = max(gain, 0.4) if gain > TRIFLE else 2 * TRIFLE
    # A kind that stays in the hand still needs its field.
    staying = _beans(card for card in hand if card not in give)
    gone = [card for card in shed if card.bean not in staying[: _NEAR_THE_FRONT + 1]]
    if near := [card for card in gone if card in hand[:_NEAR_THE_FRONT] and _no_field_left(position, card, give)]:
        first = _new_before(position, near[0], give)[: table.fields[seat].count(())]
        cleared = ClearsHand(seat, _beans(near), first, weight=weight, lit=card_keys(near), side=Side.GIVING)
        yield _swapped(position, cleared.beans[0], get, weight, cleared.lit) or cleared
        return
    moved = _moving_up(position, shed, give, get, weight) if hand.index(shed[0]) <= _NEAR_THE_FRONT else None
    if moved or gone:
        yield moved or ClearsBack(_beans(gone), weight=weight, lit=card_keys(gone), side=Side.GIVING)


def _moving_up(
    position: Position, shed: list[Card], give: Sequence[Card], get: list[Bean], weight: float
) -> BeanFact | None:
    """The first two cards can be planted in the next turn as it is."""
    table, seat, hand = position.table, position.seat, position.view.hand
    placed = kinds_left(position, [*to_plant(table, seat, give), *get], give)
    lost = {*_beans(give), *(crops(table, seat) - placed)}
    behind = [card for card in hand[hand.index(shed[0]) :] if card.bean not in lost]
    counts = Counter(_beans(behind))
    if (bean := next((bean for bean, count in counts.items() if bean in placed or count > 1), None)) is None:
        return None
    cards = [card for card in behind if card.bean is bean]
    if (last := hand.index(cards[-1])) <= 1:
        return None
    ahead = [card for card in shed if hand.index(card) < last]
    return MovesUp(_beans(ahead), bean, len(cards), weight=weight, lit=card_keys((*ahead, *cards)), side=Side.GIVING)


def _swapped(position: Position, given: Bean, get: list[Bean], weight: float, lit: tuple[str, ...]) -> BeanFact | None:
    """Where the bean that comes in return has no field either, being rid of the other is not the whole reason."""
    table, seat = position.table, position.seat
    waiting = to_plant(table, seat)
    cramped = all(table.fields[seat]) or (given in waiting and shortage(table, seat, waiting).harvests)
    if len(set(get)) != 1 or not cramped or get[0] in (*crops(table, seat), *waiting):
        return None
    more, fewer = position.unseen[get[0]] - len(get), position.unseen[given]
    if more <= fewer:
        return None
    return BetterStray(given, get[0], weight=weight, lit=lit, side=Side.GIVING)


def _no_field_left(position: Position, card: Card, give: Sequence[Card]) -> bool:
    """Whether the fields are all taken by the time that a card of the hand comes to be planted."""
    new = _new_before(position, card, give)
    return card.bean not in new and len(new) >= position.table.fields[position.seat].count(())


def _new_before(position: Position, card: Card, give: Sequence[Card]) -> tuple[Bean, ...]:
    """The kinds without a field that are planted before a card of the hand."""
    table, seat, hand = position.table, position.seat, position.view.hand
    ahead = _beans(other for other in hand[: hand.index(card)] if other not in give)
    return tuple(
        bean for bean in dict.fromkeys((*to_plant(table, seat, give), *ahead)) if bean not in crops(table, seat)
    )


def has_no_turn_left(table: Table, seat: int) -> bool:
    """It is certain only in the last pass, and where every turn takes the same number of cards."""
    certain = table.rules.style is Style.MARKET and table.current_pass == table.rules.passes
    return certain and not own_turns_left(table, seat)


def feeding(position: Position, partner: int, give: Sequence[Card]) -> Iterator[BeanFact]:
    table = position.table
    for bean, added in Counter(card.bean for card in give if card.bean).items():
        if (index := growing(table, partner, bean)) is None:
            continue
        gain = position.their_gain(partner, (KIND[bean],) * added, ())
        weight, lit = min(slips(-position.envy(partner) * gain), -TRIFLE), (keys.field(partner, index),)
        size = len(table.fields[partner][index]) + to_plant(table, partner).count(bean)
        if _leads(table, partner):
            yield FeedsLeader(partner, bean, weight=weight, lit=lit)
        elif table.rules.payout(bean, size + added) == table.rules.payout(bean, size) + 1:
            yield FeedsRival(partner, bean, added, weight=weight, lit=lit)


def _leads(table: Table, seat: int) -> bool:
    """Both by its coins, and with what the fields would pay."""
    others = [other for other in table.turn_order() if other != seat]
    return all(
        table.coins[seat] > table.coins[other] and wealth(table, seat) > wealth(table, other) for other in others
    )

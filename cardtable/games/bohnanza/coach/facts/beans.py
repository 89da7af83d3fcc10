"""Facts about where a bean can go. They serve planting and trading alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.games.bohnanza import keys
from cardtable.games.bohnanza.bots.valuation.plots import BEAN, STRIDE, kinds_of
from cardtable.games.bohnanza.bots.valuation.position import Position
from cardtable.games.bohnanza.coach.facts.base import BeanFact, Side, card_keys, crop, field_keys
from cardtable.games.bohnanza.rules.beans import Bean, Card, listed, name
from cardtable.games.bohnanza.rules.fields import crops, fitting, growing, may_buy
from cardtable.games.bohnanza.rules.room import shortage
from cardtable.games.bohnanza.rules.state import Phase, Pile, Table


@dataclass(frozen=True, slots=True)
class RaisesPay(BeanFact):
    bean: Bean
    added: int
    size: int
    coins: int
    waiting: int
    """The size counts so many other beans of that kind, which are set aside or face up."""
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        if self.waiting:
            return Plural(
                "With {waiting} still to plant, adding {added} makes a field of {size}, worth {n} coin.",
                "With {waiting} still to plant, adding {added} makes a field of {size}, worth {n} coins.",
                self.coins,
                waiting=crop(self.bean, self.waiting),
                added=crop(self.bean, self.added),
                size=self.size,
            )
        return Plural(
            "Adding {added} makes a field of {size}, and raises its pay to {n} coin.",
            "Adding {added} makes a field of {size}, and raises its pay to {n} coins.",
            self.coins,
            added=crop(self.bean, self.added),
            size=self.size,
        )


@dataclass(frozen=True, slots=True)
class NearsCoin(BeanFact):
    bean: Bean
    added: int
    size: int
    short: int
    waiting: int
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        if self.waiting:
            return Message(
                "With {waiting} still to plant, adding {added} leaves that field {short} short of its next coin.",
                waiting=crop(self.bean, self.waiting),
                short=self.short,
                added=crop(self.bean, self.added),
            )
        return Plural(
            "Adding {added} makes a field of {size}, which is {n} bean short of its next coin.",
            "Adding {added} makes a field of {size}, which is {n} beans short of its next coin.",
            self.short,
            added=crop(self.bean, self.added),
            size=self.size,
        )


@dataclass(frozen=True, slots=True)
class FieldIsFull(BeanFact):
    bean: Bean

    def words(self, reader: int | None) -> Message:
        return Message("The {bean} field can't pay more, so another bean would be wasted on it.", bean=name(self.bean))


@dataclass(frozen=True, slots=True)
class FreeField(BeanFact):
    bean: Bean

    def words(self, reader: int | None) -> Message:
        return Message("There is an empty field for {bean}, so it costs no harvest.", bean=name(self.bean))


@dataclass(frozen=True, slots=True)
class MoreInHand(BeanFact):
    bean: Bean
    count: int

    def words(self, reader: int | None) -> Message:
        return Plural(
            "{bean} is worth a field, since the hand holds {n} more card of it.",
            "{bean} is worth a field, since the hand holds {n} more cards of it.",
            self.count,
            bean=name(self.bean),
        )


@dataclass(frozen=True, slots=True)
class HandMakesCrop(BeanFact):
    bean: Bean
    held: int
    size: int
    coins: int
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        return Plural(
            "Counting {held} from the hand, a new field can reach {size} and pay {n} coin.",
            "Counting {held} from the hand, a new field can reach {size} and pay {n} coins.",
            self.coins,
            held=crop(self.bean, self.held),
            size=self.size,
        )


@dataclass(frozen=True, slots=True)
class NoRoom(BeanFact):
    seat: int
    bean: Bean
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        if reader == self.seat:
            return Message(
                "{bean} fits none of your fields, so planting it would force a harvest.", bean=name(self.bean)
            )
        return Message(
            "{player} has no field for {bean}, so planting it would force a harvest.",
            player=Player(self.seat),
            bean=name(self.bean),
        )


@dataclass(frozen=True, slots=True)
class Grower(BeanFact):
    seat: int
    bean: Bean

    @property
    def nudge(self) -> Message:
        return Message("Look at who grows {bean}, and might trade for it.", bean=name(self.bean))

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} grows {bean}, and so has a reason to trade for it.",
            player=Player(self.seat),
            bean=name(self.bean),
        )


@dataclass(frozen=True, slots=True)
class WorthKeeping(BeanFact):
    bean: Bean
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message("{bean} is worth keeping, since its own field can still use it.", bean=name(self.bean))


@dataclass(frozen=True, slots=True)
class FaceUpSet(BeanFact):
    bean: Bean
    size: int

    def words(self, reader: int | None) -> Message:
        return Message("With {crop} face up, a new field gets a quick start.", crop=crop(self.bean, self.size))


@dataclass(frozen=True, slots=True)
class NewFieldPays(BeanFact):
    """The size counts the beans of that kind that are waiting to be planted."""

    bean: Bean
    size: int
    coins: int
    waiting: int
    """How many of those are not the ones that the move is about."""
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        if self.waiting:
            return Plural(
                "With {waiting} still to plant, that makes {crop}, which pays {n} coin in a new field.",
                "With {waiting} still to plant, that makes {crop}, which pays {n} coins in a new field.",
                self.coins,
                waiting=crop(self.bean, self.waiting),
                crop=crop(self.bean, self.size),
            )
        return Plural(
            "In a new field, {crop} would pay {n} coin at once.",
            "In a new field, {crop} would pay {n} coins at once.",
            self.coins,
            crop=crop(self.bean, self.size),
        )


@dataclass(frozen=True, slots=True)
class JoinsWaiting(BeanFact):
    bean: Bean
    size: int
    short: int
    waiting: int

    def words(self, reader: int | None) -> Message:
        if self.waiting:
            return Plural(
                "With {waiting} still to plant, that makes {crop} for a new field, {n} bean short of its first coin.",
                "With {waiting} still to plant, that makes {crop} for a new field, {n} beans short of its first coin.",
                self.short,
                waiting=crop(self.bean, self.waiting),
                crop=crop(self.bean, self.size),
            )
        return Plural(
            "{crop} can share a new field, {n} bean short of its first coin.",
            "{crop} can share a new field, {n} beans short of its first coin.",
            self.short,
            crop=crop(self.bean, self.size),
        )


@dataclass(frozen=True, slots=True)
class RoomBy(BeanFact):
    """The size counts the beans that join that field first."""

    beans: tuple[Bean, ...]
    grown: Bean
    size: int
    coins: int
    full: bool

    def words(self, reader: int | None) -> Message:
        beans, lost = listed(self.beans), crop(self.grown, self.size)
        if self.full:
            return Message(
                "Making room for {beans} loses nothing, since {crop} already pays all that it can.",
                beans=beans,
                crop=lost,
            )
        if not self.coins:
            return Message(
                "To make room for {beans}, {crop} can be given up, though it pays nothing yet.", beans=beans, crop=lost
            )
        return Plural(
            "To make room for {beans}, {crop} can be harvested for {n} coin.",
            "To make room for {beans}, {crop} can be harvested for {n} coins.",
            self.coins,
            beans=beans,
            crop=lost,
        )


@dataclass(frozen=True, slots=True)
class FirstCoin(BeanFact):
    bean: Bean
    size: int
    count: int
    with_discards: bool

    def words(self, reader: int | None) -> Message:
        if self.with_discards:
            return Message(
                "A field of {bean} starts to pay at {size} beans, and {count} more can still come, counting the "
                "discards that will be reshuffled.",
                bean=name(self.bean),
                size=self.size,
                count=self.count,
            )
        return Message(
            "A field of {bean} starts to pay at {size} beans, and the deck and the other hands still hold {count}.",
            bean=name(self.bean),
            size=self.size,
            count=self.count,
        )


@dataclass(frozen=True, slots=True)
class TakesHarvests(BeanFact):
    beans: tuple[Bean, ...]
    count: int
    open: bool = False
    """Some of them are face up, and can still be traded."""

    def words(self, reader: int | None) -> Message:
        if self.open:
            return Plural(
                "Unless a face-up card is traded away afterwards, making room for {beans} takes {n} harvest.",
                "Unless a face-up card is traded away afterwards, making room for {beans} takes {n} harvests.",
                self.count,
                beans=listed(self.beans),
            )
        return Plural(
            "Making room for {beans} then takes {n} harvest in all.",
            "Making room for {beans} then takes {n} harvests in all.",
            self.count,
            beans=listed(self.beans),
        )


def first_coin(position: Position, bean: Bean, weight: float, lit: tuple[str, ...]) -> Iterator[BeanFact]:
    """Where the hand holds more of the kind, the count of the others would be half the story."""
    held = [card for card in position.view.hand if card.bean is bean and keys.card(card.handle) not in lit]
    table, (size, _) = position.table, position.table.rules.beanometer(bean)[0]
    # The discards come back in the next pass, and matter when the deck has too few.
    scarce = position.unseen[bean] < 2 * size and table.current_pass < table.rules.passes
    returning = sum(card.bean is bean for card in table.discards) if scarce else 0
    if not held and (count := position.unseen[bean] + returning):
        yield FirstCoin(bean, size, count, bool(returning), weight=weight, lit=lit, side=bean)


def new_field(table: Table, bean: Bean, added: int, size: int, weight: float, lit: tuple[str, ...]) -> BeanFact:
    """What several beans of a kind come to, when they start a field together."""
    if coins := table.rules.payout(bean, size):
        return NewFieldPays(bean, size, coins, size - added, weight=weight, lit=lit, side=bean)
    short = table.rules.beanometer(bean)[0][0] - size
    return JoinsWaiting(bean, size, short, size - added, weight=weight, lit=lit, side=bean)


def with_the_hand(table: Table, bean: Bean, coming: int, held: Sequence[Card], weight: float) -> BeanFact:
    """What a new field comes to, once the hand's cards of its kind have followed the beans that start it."""
    size, lit = coming + len(held), card_keys(held)
    if coins := table.rules.payout(bean, size):
        return HandMakesCrop(bean, len(held), size, coins, weight=weight, lit=lit, side=bean)
    return MoreInHand(bean, len(held), weight=weight, lit=lit, side=bean)


def room_by(position: Position, coming: Sequence[Bean], give: Sequence[Card] = ()) -> Iterator[BeanFact]:
    """What it takes to make room for all that is coming. Where one harvest does, the field that is best given up."""
    table, seat = position.table, position.seat
    harvests = shortage(table, seat, coming).harvests
    new = tuple(dict.fromkeys(bean for bean in coming if bean not in crops(table, seat)))
    if harvests > 1:
        yield TakesHarvests(new, harvests, weight=0.0, vital=True, lit=(keys.farm(seat),), side=Side.ROOM)
    if harvests != 1:
        return
    left = kinds_left(position, coming, give)
    sizes = [len(field) + coming.count(field[0].bean) if field else 0 for field in table.fields[seat]]
    for index, (field, size) in enumerate(zip(table.fields[seat], sizes, strict=True)):
        if field and (grown := field[0].bean) not in left and left.issuperset(new) and (size > 1 or max(sizes) == 1):
            coins, full = table.rules.payout(grown, size), table.rules.next_step(grown, size) is None
            lit = (keys.field(seat, index),)
            yield RoomBy(new, grown, size, coins, full, weight=0.0, vital=True, lit=lit, side=Side.ROOM)
            return


def kinds_left(position: Position, coming: Sequence[Bean], give: Sequence[Card] = ()) -> set[Bean]:
    """What is still growing once these beans have been planted in the best way."""
    outcomes, hand = position.plots.settle(position.farm, tuple(sorted(kinds_of(coming)))), position.hand_without(give)
    farm, _ = max(outcomes, key=lambda outcome: outcome[1] + position.worth.total(outcome[0], (), hand))
    return {BEAN[plot // STRIDE] for plot in farm if plot}


def growth(position: Position, field: Pile, added: int, others: int, weight: float, lit: tuple[str, ...]) -> BeanFact:
    """What it does for a field to get `added` beans, besides the `others` that are waiting for it."""
    rules, bean = position.table.rules, field[0].bean
    size = len(field) + others + added
    lit += field_keys(position.table, position.seat, bean)
    if (coins := rules.payout(bean, size)) > rules.payout(bean, size - added):
        return RaisesPay(bean, added, size, coins, others, weight=weight, vital=True, lit=lit, side=bean)
    if step := rules.next_step(bean, size):
        return NearsCoin(bean, added, size, step[0], others, weight=weight, lit=lit, side=bean)
    return FieldIsFull(bean, weight=0.0, lit=lit)


def to_follow(position: Position, bean: Bean, without: Sequence[Card] = ()) -> list[Card]:
    """The hand's cards of a kind, if there is still time to plant the first of them."""
    hand = [card for card in position.view.hand if card not in without]
    reach = position.worth.outlook.reach + (
        position.table.phase is Phase.PLANT and position.seat == position.table.active
    )
    return [card for card in hand if card.bean is bean] if any(card.bean is bean for card in hand[:reach]) else []


def lacks_room(table: Table, seat: int, bean: Bean) -> bool:
    """Whether only a harvest makes room for it."""
    return not (fitting(table, seat, bean) or may_buy(table, seat))


def growers(table: Table, seats: Iterable[int], bean: Bean) -> list[int]:
    return [seat for seat in seats if growing(table, seat, bean) is not None]


def face_up_set(table: Table, bean: Bean) -> Iterator[Fact]:
    """In the duel, all the face-up cards of a kind can be planted at once."""
    cards = [card for card in table.face_up if card.bean is bean]
    if table.phase in (Phase.TAKE, Phase.PICK) and len(cards) > 1:
        yield FaceUpSet(bean, len(cards), weight=0.5 * len(cards), lit=card_keys(cards))

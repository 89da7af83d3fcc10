"""The coach's facts about planting and harvesting, each checked against the whole state."""

from cardtable.games.bohnanza.coach.facts import beans, harvesting, planting, trading
from cardtable.games.bohnanza.rules import events
from cardtable.games.bohnanza.rules.game import GAME
from cardtable.games.bohnanza.rules.moves import (
    Done,
    Harvest,
    Offer,
    Plant,
)
from cardtable.games.bohnanza.rules.state import Phase
from tests.facts.checks import checks, never_omits
from tests.games.bohnanza.occasions import (
    additions,
    adds,
    can_grow,
    elsewhere,
    hand,
    happened,
    harvested,
    harvests,
    kinds,
    left_in_hand,
    must_harvest,
    next_to_plant,
    no_field,
    parted_with,
    pay,
    short,
    sizes,
    within,
)
from tests.games.bohnanza.orders import fewest_harvests, never_spared

# Where a bean can go


@checks(beans.RaisesPay)
def _(fact, at):
    rises = pay(at, fact.bean, fact.size - fact.added) < pay(at, fact.bean, fact.size) == fact.coins
    return rises and adds(fact, at)


@never_omits(lambda game: game is GAME)
def _(at, said):
    if isinstance(at.move, Plant) and dict(at.view.hand).get(at.move.card, True):
        for _, size in additions(at, bean := at.state.face(at.move.card).bean)[:1]:
            if pay(at, bean, size) > pay(at, bean, size - 1) and beans.RaisesPay not in map(type, said):
                return "the coin that it earns"
    if isinstance(at.move, Offer) and at.move.to not in (None, at.state.table.active):
        shown = within(at.move.want, kinds(at.state.table.hands[at.move.to]))
        if not shown and trading.MayNotHold not in map(type, said):
            return "that the beans may not be there"
    return None


@checks(beans.NearsCoin)
def _(fact, at):
    return adds(fact, at) and short(at, fact.bean, fact.size) == fact.short > 0


@checks(beans.FieldIsFull)
def _(fact, at):
    return any(pay(at, fact.bean, size - added) == pay(at, fact.bean, 20) for added, size in additions(at, fact.bean))


@checks(beans.FreeField)
def _(fact, at):
    return () in at.state.table.fields[at.seat]


@checks(beans.MoreInHand)
def _(fact, at):
    return left_in_hand(at, fact.bean) == fact.count > 0


@checks(beans.NoRoom)
def _(fact, at):
    return no_field(at, fact.seat, fact.bean) and must_harvest(at, fact.seat)


@checks(beans.Grower)
def _(fact, at):
    return fact.seat != at.seat and can_grow(at, fact.seat, fact.bean)


@checks(beans.WorthKeeping)
def _(fact, at):
    return fact.bean in parted_with(at) and can_grow(at, at.seat, fact.bean)


# Harvesting


@checks(harvesting.MakesRoom)
def _(fact, at):
    needed = fact.bean in next_to_plant(at) and no_field(at, at.seat, fact.bean)
    return needed and harvested(at) == (fact.grown, fact.size) and happened(at, events.Harvested)[0].coins == fact.coins


@checks(harvesting.Pays)
def _(fact, at):
    return harvested(at) == (fact.bean, fact.size) and happened(at, events.Harvested)[0].coins == fact.coins


@checks(harvesting.CannotGrow)
def _(fact, at):
    return harvested(at)[0] == fact.bean and pay(at, *harvested(at)) == pay(at, fact.bean, 20) == fact.coins


@checks(harvesting.Protected)
def _(fact, at):
    legal = [move for move in GAME.moves(at.view) if isinstance(move, Harvest)]
    return 1 in sizes(at.state, at.seat, fact.bean) and legal == [at.move] and harvested(at)[1] > 1


@checks(harvesting.FarFromCoin)
def _(fact, at):
    return harvested(at)[0] == fact.bean and short(at, *harvested(at)) == fact.short > 1


@checks(harvesting.Scarce)
def _(fact, at):
    return harvested(at)[0] == fact.bean and 0 < elsewhere(at, fact.bean) == fact.count < 3


@checks(harvesting.NoneLeft)
def _(fact, at):
    return elsewhere(at, fact.bean) == 0 and fact.bean not in hand(at.state, at.seat) + kinds(at.state.table.face_up)


@checks(harvesting.NoNeed)
def _(fact, at):
    other_moves = any(not isinstance(move, Harvest) for move in GAME.moves(at.view))
    pays = happened(at, events.Harvested)[0].coins == fact.coins
    return other_moves and pays and harvested(at) == (fact.bean, fact.size) and short(at, *harvested(at))


@checks(harvesting.TooSoon)
def _(fact, at):
    return at.state.table.phase is Phase.TRADE and harvests(at, kinds(at.state.table.aside[at.seat]))


@checks(harvesting.PlantFirst)
def _(fact, at):
    return harvested(at)[0] == fact.bean and fact.bean in next_to_plant(at) + kinds(at.state.table.aside[at.seat])


@checks(harvesting.HandWouldFill)
def _(fact, at):
    return harvested(at)[0] == fact.bean and kinds(at.view.hand).count(fact.bean) == fact.count > 0


@checks(harvesting.ShortOfCoin)
def _(fact, at):
    return any(0 < short(at, fact.bean, size) == fact.short < 3 for size in sizes(at.state, at.seat, fact.bean))


@checks(harvesting.Plentiful)
def _(fact, at):
    return harvested(at)[0] == fact.bean and elsewhere(at, fact.bean) == fact.count > 2


# Planting


@checks(planting.SplitsCrop)
def _(fact, at):
    return can_grow(at, at.seat, fact.bean) and not at.state.table.fields[at.seat][at.move.field]


@checks(planting.DoomsField)
def _(fact, at):
    table, rest = at.after.table, kinds(at.after.table.aside[at.seat])
    lost = [table.fields[at.seat][index] for index in never_spared(table, at.seat, rest)]
    single = 1 in sizes(at.after, at.seat, fact.bean)
    return single and fact.next_bean in rest and [fact.grown] * fact.size in map(kinds, lost)


@checks(planting.PlantedLast)
def _(fact, at):
    rest = kinds(at.after.table.aside[at.seat])
    return fact.next_bean in rest and not never_spared(at.after.table, at.seat, rest) - {at.move.field}


@checks(planting.GoesFirst)
def _(fact, at):
    rest = kinds(at.after.table.aside[at.seat])
    return len(sizes(at.state, at.seat, fact.bean)) == 1 and fewest_harvests(at.after.table, at.seat, rest) == 1


@checks(planting.KeepsFieldFree)
def _(fact, at):
    free = at.state.table.fields[at.seat].count(())
    return hand(at.state, at.seat)[0] == fact.bean and free and fact.last == (free == 1)


@checks(planting.LeavesToRival)
def _(fact, at):
    return fact.bean in kinds(at.state.table.face_up) and fact.seat != at.seat and sizes(at.state, fact.seat, fact.bean)


@checks(planting.MayStop)
def _(fact, at):
    return GAME.refusal(at.view, Done()) is None


@checks(planting.Discards)
def _(fact, at):
    return happened(at, events.Discarded)[0].card.bean == fact.bean


@checks(planting.BuysField)
def _(fact, at):
    return happened(at, events.FieldBought)[0].price == fact.price


@checks(planting.StartsField)
def _(fact, at):
    forced = not any(isinstance(move, Done) for move in GAME.moves(at.view))
    return forced and fact.bean in next_to_plant(at) and not at.state.table.fields[at.seat][at.move.field]


@checks(beans.FirstCoin)
def _(fact, at):
    first = pay(at, fact.bean, fact.size - 1) == 0 < pay(at, fact.bean, fact.size)
    table = at.state.table
    returning = kinds(table.discards).count(fact.bean) * (
        fact.with_discards and table.current_pass < table.rules.passes
    )
    return first and elsewhere(at, fact.bean) + returning == fact.count > 0


@checks(planting.HasField)
def _(fact, at):
    return parted_with(at) == [fact.bean] and () in at.state.table.fields[at.seat]


@checks(beans.FaceUpSet)
def _(fact, at):
    return kinds(at.state.table.face_up).count(fact.bean) == fact.size > 1


@checks(planting.Blind)
def _(fact, at):
    return dict(at.view.hand)[at.move.card] is None

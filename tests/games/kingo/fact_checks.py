"""Checks of Kingo's facts, by the readable rules."""

from itertools import product

from cardtable.games.kingo import facts, sights
from cardtable.games.kingo.game import GAME, against_bank, pot_debt, value
from cardtable.games.kingo.rules import Misdeal, Phase
from cardtable.kits.betting.rules.game import DRAW, STAND
from tests.facts.checks import checks, never_omits
from tests.kits.betting.fact_checks import after_move, favours_bank, knows, months_at, unseen_months


def hand(at):
    return months_at(at.state.table, at.seat)


def busting(at):
    return [month for month in unseen_months(at.view) if not value([*hand(at), month], False)]


def has_total(fact, at):
    return fact.total == sum(hand(at)) and at.view.known(at.seat)


def first_card(at):
    """The one that is kept, or in a fresh deal the lowest."""
    return hand(at)[at.move.numbers[0]] if at.move else min(hand(at))


def bettors_results(at, seat):
    """What a counter of a bettor who has stood makes against the dealer as it is, for each card that it could hide."""
    rules, shown = at.view.rules, months_at(at.view, seat)
    hands = [[month, *shown] for month in unseen_months(at.view)]
    values = [value(each, rules.specials) for each in hands if rules.stand_from <= sum(each) <= 15]
    return [against_bank(each, value(hand(at), rules.specials)) for each in values]


def all_bettors_results(at):
    left = [seat for seat in at.view.bettors if sum(months_at(at.state.table, seat)) <= 15]
    return {result for seat in left for result in bettors_results(at, seat)}


def is_banking(at):
    return at.view.rules.banked and at.seat == at.view.dealer and at.view.phase is Phase.DRAW


@checks(facts.MustDraw)
def _(fact, at):
    reason = len(hand(at)) == 1 if fact.below is None else sum(hand(at)) < fact.below == at.view.rules.stand_from
    return reason and GAME.moves(GAME.view(at.state, at.seat)) == [DRAW]


@checks(facts.TurnEnds)
def _(fact, at):
    hidden = not GAME.view(at.state, None).known(at.seat)
    return has_total(fact, at) and fact.total >= 15 and hidden


@checks(facts.CannotBust)
def _(fact, at):
    return has_total(fact, at) and not busting(at)


@checks(facts.Fits)
def _(fact, at):
    unseen = len(unseen_months(at.view))
    return has_total(fact, at) and (fact.cards, fact.unseen) == (unseen - len(busting(at)), unseen)


@checks(facts.Busts)
def _(fact, at):
    return has_total(fact, at) and (fact.cards, fact.unseen) == (len(busting(at)), len(unseen_months(at.view)))


@checks(facts.Settles)
def _(fact, at):
    return has_total(fact, at) and value(hand(at), False) > 0


@checks(facts.Chases)
def _(fact, at):
    made = value([*hand(at), fact.month], at.view.rules.specials)
    named = {16: "Four, five, six", 17: "Kingo"}.get(made) == str(fact.hand)
    pays = not is_banking(at) and against_bank(made, 15) == fact.factor
    return named and pays and fact.month in unseen_months(at.view)


@checks(facts.BustCosts)
def _(fact, at):
    rules = at.view.rules
    return not rules.banked and (fact.bust, fact.losing) == (2 * rules.stake, rules.stake) == (
        pot_debt(0, 14, rules),
        pot_debt(sum(hand(at)), 14, rules),
    )


@checks(facts.DealerMayBust)
def _(fact, at):
    return (
        at.view.rules.banked and at.seat != at.view.dealer and against_bank(0, 0) < 0 < against_bank(sum(hand(at)), 0)
    )


@checks(facts.TooLow)
def _(fact, at):
    hidden = [seat for seat in range(at.view.players) if not at.view.known(seat)]
    return has_total(fact, at) and not at.view.rules.banked and hidden


@checks(facts.AlreadyWins)
def _(fact, at):
    table = at.state.table
    if table.rules.banked:
        return has_total(fact, at) and is_banking(at) and all_bettors_results(at) == {-1}
    return has_total(fact, at) and all(sum(months_at(at.view, seat)) > 15 for seat in table.order(at.seat)[1:])


@checks(facts.AlreadyLoses)
def _(fact, at):
    return has_total(fact, at) and is_banking(at) and min(all_bettors_results(at)) > 0


@checks(facts.AgainstBettor)
def _(fact, at):
    results = bettors_results(at, fact.seat)
    cards = sum(result < 0 if fact.wins else result > 0 for result in results)
    return has_total(fact, at) and is_banking(at) and (fact.cards, fact.possible) == (cards, len(results))


@checks(facts.SafeStart)
def _(fact, at):
    totals = {month: value([fact.month, month], False) for month in range(1, 11)}
    least = min((month for month, total in totals.items() if total >= 12), default=None)
    return fact.month == first_card(at) and all(totals.values()) and fact.least in (None, least)


@checks(facts.RiskyStart)
def _(fact, at):
    return fact.month == first_card(at) and not value([fact.month, 10], False)


@checks(facts.QuickStart)
def _(fact, at):
    good = [month for month in range(1, 11) if value([fact.month, month], False) >= 12]
    return fact.month == first_card(at) and good == list(range(fact.least, fact.most + 1))


@checks(facts.LeastStake)
def _(fact, at):
    return at.move.numbers == (1,) and against_bank(0, 0) == against_bank(14, 14) == -1 and favours_bank(at)


@checks(facts.Risks)
def _(fact, at):
    return at.move.numbers == (fact.stake,) and at.view.phase is Phase.STAKE


@checks(sights.DrawsAgain)
def _(fact, at):
    return fact.seat == at.seat and at.move == DRAW and len(hand(at)) > 1 and sum(hand(at)) < 15


@checks(sights.MayBeBust)
def _(fact, at):
    rules = at.view.rules
    secret = not rules.banked and not rules.busts_shown
    if fact.tenths and fact.cards < 5:
        hands = product(range(1, 11), repeat=fact.cards)
        ends = [sum(each) for each in hands if sum(each) >= fact.stop and (len(each) < 3 or sum(each[:-1]) < fact.stop)]
        assert fact.tenths == round(10 * sum(total > 15 for total in ends) / len(ends))
    return secret and at.move == STAND and (fact.seat, fact.cards) == (at.seat, len(hand(at)))


@checks(sights.Between)
def _(fact, at):
    kept, *shown = months_at(after_move(at), fact.seat)
    return fact.shown == sum(shown) and fact.least <= kept + sum(shown) <= fact.most <= 15


@checks(sights.Drew)
def _(fact, at):
    now = months_at(after_move(at), fact.seat)
    return knows(at, fact.seat) and now == [*hand(at), fact.month] and sum(now) == fact.total


@checks(sights.Awkward)
def _(fact, at):
    busting = [month for month in range(1, 11) if fact.total + month > 15]
    return sum(months_at(after_move(at), at.seat)) == fact.total < 12 and len(busting) == fact.months


@checks(sights.Stood)
def _(fact, at):
    return at.move == STAND and fact.seat == at.seat and 5 < sum(hand(at)) == fact.total <= 15


@checks(sights.OthersBust)
def _(fact, at):
    table = after_move(at)
    return [sum(months_at(table, seat)) > 15 for seat in range(table.players)].count(
        False
    ) == 1 and not table.rules.banked


@checks(sights.Hit)
def _(fact, at):
    had, made = sum(hand(at)), sum(months_at(after_move(at), at.seat))
    return (fact.total, fact.months) == (had, len(range(made, min(had + 10, 15) + 1))) and fact.months in (1, 2)


@checks(sights.WasRisk)
def _(fact, at):
    busting = [month for month in range(1, 11) if fact.total + month > 15]
    bust = sum(months_at(after_move(at), at.seat)) > 15
    forced = len(GAME.moves(GAME.view(at.state, at.seat))) == 1
    return (sum(hand(at)), len(busting), bust, forced) == (fact.total, fact.months, fact.bust, fact.forced)


@checks(sights.AllBust)
def _(fact, at):
    return any(event.kind is Misdeal.ALL_BUST for event in at.outcome[1])


@never_omits(lambda game: game is GAME)
def _(at, said):
    if is_banking(at) and len(GAME.moves(at.view)) > 1 and busting(at):
        results, kinds = all_bettors_results(at), set(map(type, said))
        if at.move == STAND and results == {-1} and facts.AlreadyWins not in kinds:
            return "that standing wins"
        if at.move == DRAW and min(results) > 0 and facts.AlreadyLoses not in kinds:
            return "that standing loses"
    return None

"""Checks of Oicho-Kabu's facts, by the readable rules."""

from collections import Counter

from cardtable.games.oichokabu import facts
from cardtable.games.oichokabu.game import GAME, TERMS, allowed, backers, deciding, hand_of, outcome
from cardtable.games.oichokabu.rules import Phase
from cardtable.kits.betting.rules.game import DRAW, STAND
from tests.facts.checks import checks
from tests.kits.betting.fact_checks import after_move, favours_bank, knows, months_at, unseen_months


def place_of(column, table):
    return table.dealer if column is None else table.players + column - 1


def hand(table, place, *more):
    return hand_of([*months_at(table, place), *more], table.rules, place == table.dealer)


def name(made):
    return TERMS[made.key].name


def hidden_hands(view, place):
    first, *third = months_at(view, place)
    pairs = [[first, month] for month in unseen_months(view)]
    legal = [pair for pair in pairs if (DRAW if third else STAND) in allowed(pair, view.rules, False)]
    return [hand_of(pair + third, view.rules, False) for pair in legal]


@checks(facts.BankEdge)
def _(fact, at):
    return sum(at.move.numbers) == 1 and favours_bank(at)


def usual_endings(cards, unseen, rules, bank):
    """The chance of each hand, for one who draws on 5 or less."""
    moves = allowed(cards, rules, bank) if len(cards) == 2 else [DRAW if len(cards) < 2 else STAND]
    if (moves[0] if sum(cards) % 10 <= 5 else moves[-1]) == STAND:
        return {hand_of(cards, rules, bank): 1}
    found = Counter()
    for month, count in Counter(unseen).items():
        rest = unseen.copy()
        rest.remove(month)
        for made, chance in usual_endings([*cards, month], rest, rules, bank).items():
            found[made] += chance * count / len(unseen)
    return found


@checks(facts.Favoured)
def _(fact, at):
    rules, unseen = at.view.rules, unseen_months(at.view)
    column = usual_endings(months_at(at.view, place_of(fact.column, at.view)), unseen, rules, False)
    bank = usual_endings([], unseen, rules, True)
    edge = sum(column[own] * bank[other] * outcome(own, other, rules) for own in column for other in bank)
    highest = max(sum(move.numbers) for move in GAME.moves(at.view))
    return edge > 0 and at.move.numbers[fact.column - 1] == highest


@checks(facts.GoodSeconds)
def _(fact, at):
    place, unseen = place_of(fact.column, at.view), unseen_months(at.view)
    good = [month for month in unseen if hand(at.view, place, month).value >= 7]
    most = len(good) == max(good_seconds(at.view))
    return at.move.numbers[fact.column - 1] and (fact.cards, fact.unseen) == (len(good), len(unseen)) and most


def good_seconds(view):
    places = (place_of(column, view) for column in range(1, 5))
    return [sum(hand(view, place, month).value >= 7 for month in unseen_months(view)) for place in places]


@checks(facts.MuchAlike)
def _(fact, at):
    counts = good_seconds(at.view)
    return (fact.least, fact.most, fact.unseen) == (min(counts), max(counts), len(unseen_months(at.view)))


@checks(facts.SpecialNext)
def _(fact, at):
    rules, made = at.view.rules, hand(at.view, place_of(fact.column, at.view), fact.month)
    storm = 5 if rules.threes and fact.month == 3 else rules.arashi_pay
    pays = {"arashi": storm, "shippin": rules.pin_pay, "nobori": 2, "kudari": 2}[made.key]
    return fact.month in unseen_months(at.view) and (fact.hand, fact.factor) == (name(made), pays)


@checks(facts.Bound)
def _(fact, at):
    only = GAME.moves(GAME.view(at.state, at.seat)) == [DRAW if fact.draws else STAND]
    return only and fact.hand == name(hand(at.view, deciding(at.view)))


@checks(facts.ThirdCard)
def _(fact, at):
    place = deciding(at.view)
    now = hand(at.view, place)
    changes = [hand(at.view, place, month).value - now.value for month in unseen_months(at.view)]
    counts = sum(change > 0 for change in changes), sum(change < 0 for change in changes), len(changes)
    return fact.hand == name(now) and (fact.better, fact.worse, fact.unseen) == counts


@checks(facts.AgainstColumn)
def _(fact, at):
    own, place = hand(at.view, at.view.dealer), place_of(fact.column, at.view)
    results = [outcome(each, own, at.view.rules) for each in hidden_hands(at.view, place)]
    cards = sum(result < 0 if fact.wins else result > 0 for result in results)
    return at.view.staked(place=place) and (fact.hand, fact.cards, fact.possible) == (name(own), cards, len(results))


@checks(facts.TooLow)
def _(fact, at):
    own, rules = hand(at.view, deciding(at.view)), at.view.rules
    bank = usual_endings([], unseen_months(at.view), rules, True)
    losing = sum(chance for other, chance in bank.items() if outcome(own, other, rules) < 0)
    return fact.hand == name(own) and losing > sum(chance for other, chance in bank.items() if other.value < own.value)


@checks(facts.LooksStrong)
def _(fact, at):
    place = place_of(fact.column, at.view)
    possible = hidden_hands(at.view.seen_by(at.view.dealer), place)
    return at.move == STAND and place == deciding(at.view) and any(each.value >= 7 for each in possible)


@checks(facts.Hides)
def _(fact, at):
    place, table = place_of(fact.column, at.view), after_move(at)
    possible = hidden_hands(table.seen_by(at.reader), place)
    counts = sum(each.value >= 7 for each in possible), len(possible)
    floor = fact.drew or hand(table, place).value >= 4
    return (
        fact.drew == (at.move == DRAW)
        and hand(table, place) in possible
        and floor
        and counts == (fact.good, fact.possible)
    )


@checks(facts.Gets)
def _(fact, at):
    before, after = at.state.table, after_move(at)
    place = place_of(fact.column, before)
    got = months_at(after, place) == [*months_at(before, place), fact.month]
    assert fact.had == (name(hand(before, place)) if len(before.hands[place]) == 2 else None)
    return got and knows(at, place) and fact.hand == name(hand(after, place))


@checks(facts.Riding)
def _(fact, at):
    table = after_move(at)
    place = place_of(fact.column, table)
    staked = sum(each.amount for each in table.stakes if each.place == place)
    value = hand(table, place).value
    return staked == fact.amount > 0 and {True: value >= 7, None: value in (5, 6), False: value < 5}[fact.strong]


@checks(facts.Meets)
def _(fact, at):
    before, after = at.state.table, after_move(at)
    assert fact.bettor == (None if at.reader == before.dealer else at.reader)
    own = [each for each in before.stakes if at.reader in (each.seat, before.dealer)]
    stakes = own if fact.every else [each for each in before.stakes if each.place == place_of(fact.column, before)]
    results = [outcome(hand(after, each.place), hand(after, before.dealer), before.rules) for each in stakes]
    alike = all(result < 0 if fact.beaten else result > 0 for result in results)
    return (
        sum(each.amount for each in stakes) == fact.amount > 0
        and alike
        and fact.hand == name(hand(after, before.dealer))
    )


@checks(facts.Ties)
def _(fact, at):
    table = after_move(at)
    place = place_of(fact.column, table)
    stakes = (each for each in at.state.table.stakes if each.place == place)
    level = outcome(hand(table, place), hand(table, table.dealer), table.rules) == 0
    return level and sum(each.amount for each in stakes) == fact.amount > 0


@checks(facts.StoodBefore)
def _(fact, at):
    table = at.state.table
    place = place_of(fact.column, table)
    return at.move != STAND and len(table.hands[place]) == 2 and table.staked(place=place) == fact.amount > 0


@checks(facts.BankChooses)
def _(fact, at):
    table = at.state.table
    own, cards = hand(table, table.dealer), months_at(table, table.dealer)
    made = [hand_of([*cards, month], table.rules, True).value - own.value for month in range(1, 11)]
    counts = sum(each < 0 for each in made), sum(each > 0 for each in made)
    said = fact.draws, fact.hand, fact.lower, fact.higher
    return said == (at.move != STAND, name(own), *counts) and table.phase is Phase.BANK


@checks(facts.OutOfTouch)
def _(fact, at):
    table = at.state.table
    return max(table.chips) - table.chips[at.seat] == fact.behind > 2 * table.rules.max_bet


@checks(facts.Backs)
def _(fact, at):
    table = after_move(at)
    return at.view.phase is Phase.BET and backers(table, place_of(fact.column, table))[0] == fact.seat

"""Checks of Echobo's facts, from the rounds that everybody has seen."""

from collections import Counter

from cardtable.games.echobo import facts
from cardtable.games.echobo.game import card_of
from cardtable.games.echobo.habits import Habit, reading
from cardtable.games.echobo.rules import Phase
from tests.facts.checks import checks
from tests.kits.betting.fact_checks import after_move, month, months_at, result_of

SIX = set(range(1, 7))


def rounds(table):
    """This dealer's: each seat's months."""
    own = [result for result in table.results if result.dealer == table.dealer]
    return [[{month(laid.card) for laid in hand} for hand in result.hands] for result in own]


def pointed_to(habit, past, dealer):
    came = [min(hands[dealer]) for hands in past]
    bets = [[each for seat, hand in enumerate(hands) if seat != dealer for each in hand] for hands in past]
    times_come, times_bet = Counter(came), Counter(each for laid in bets for each in laid)
    return {
        Habit.REPEATS: {came[-1]},
        Habit.FRESH: SIX - set(came[-3:]),
        Habit.STEPS: {1 if came[-1] == 6 else came[-1] + 1},
        Habit.DARES: set(bets[-1]),
        Habit.HIDES: SIX - set(bets[-1]),
        Habit.FAVOURITE: {min(SIX, key=lambda each: (-times_come[each], each))},
        Habit.NEGLECTED: {min(SIX, key=lambda each: (times_bet[each], each))},
    }[habit]


def expected(at, seat):
    """Where the habit that the coach names for a seat points."""
    tell = reading(at.view, seat).tell
    return pointed_to(tell.habit, rounds(at.view), at.view.dealer) if tell else set()


@checks(facts.Shows)
def _(fact, at):
    past, dealer, (habit, times, count, months) = rounds(at.view), at.view.dealer, fact.tell
    recent = range(len(past) - count, len(past))
    fitting = [number for number in recent if past[number][fact.seat] & pointed_to(habit, past[:number], dealer)]
    return len(fitting) == times >= 2 and set(months) == pointed_to(habit, past, dealer)


@checks(facts.NoHabit)
def _(fact, at):
    seats = at.view.bettors if fact.dealing else [at.view.dealer]
    assert fact.dealing or fact.hidden == tuple(min(hands[at.view.dealer]) for hands in rounds(at.view))[-4:]
    return all(len(set(reading(at.view, seat).chances.values())) == 1 for seat in seats)


@checks(facts.Avoids)
def _(fact, at):
    bets = set().union(*(expected(at, seat) for seat in at.view.bettors))
    return at.move.numbers == (fact.month,) and bets and fact.month not in bets


@checks(facts.Expected)
def _(fact, at):
    return at.move.numbers == (fact.month,) and fact.month in expected(at, fact.seat)


@checks(facts.Strays)
def _(fact, at):
    return expected(at, at.view.dealer) and set(fact.months) == set(at.move.numbers) - expected(at, at.view.dealer)


@checks(facts.Breaks)
def _(fact, at):
    return expected(at, fact.seat) and expected(at, fact.seat).isdisjoint(at.move.numbers)


@checks(facts.LeavesOut)
def _(fact, at):
    return set(fact.months) <= expected(at, at.view.dealer) - set(at.move.numbers)


@checks(facts.Covers)
def _(fact, at):
    rules, laid = at.view.rules, len(after_move(at).hands[at.seat])
    return (fact.dealer, fact.cards, fact.hit, fact.miss) == (
        at.view.dealer,
        laid,
        rules.prize + rules.stake - laid * rules.stake,
        laid * rules.stake,
    )


@checks(facts.Lead)
def _(fact, at):
    def lead(table):
        return min(table.chips[fact.seat] - held for seat, held in enumerate(table.chips) if seat != fact.seat)

    return (fact.before, fact.after) == (lead(at.state.table), lead(at.after.table))


@checks(facts.Hunch)
def _(fact, at):
    tell = reading(at.view, at.view.dealer).tell
    return tell is None or tell.times <= max(2, tell.rounds / 2)


@checks(facts.WatchFor)
def _(fact, at):
    return at.view.phase is Phase.CHOOSE and at.seat == at.view.dealer


@checks(facts.FairPay)
def _(fact, at):
    return at.view.rules.prize == 5 * at.view.rules.stake


@checks(facts.ShortPay)
def _(fact, at):
    return at.view.rules.prize < 5 * at.view.rules.stake


@checks(facts.Hides)
def _(fact, at):
    return at.view.phase is Phase.CHOOSE and after_move(at).cards(at.seat) == [card_of(at.seat, fact.month)]


@checks(facts.Revealed)
def _(fact, at):
    table = at.state.table
    return months_at(table, table.dealer) == [fact.month] and result_of(at).gains[fact.seat] == fact.gain != 0

"""Checks of the facts that the betting games share, and what the games' own checks have in common."""

from functools import lru_cache
from random import Random

from cardtable.core.shuffle import Deal
from cardtable.kits.betting.coach.facts import EndsRound, LastBet, Overstakes
from cardtable.kits.betting.rules.state import TableEvent
from cardtable.kits.rounds.state import RoundState
from tests.facts.checks import checks
from tests.playing import bots_of


def month(card):
    return card // 4 + 1


def months_at(table, place):
    return [month(laid.card) for laid in table.hands[place] if laid.card is not None]


def unseen_months(view):
    """One for each card that the viewer can't place."""
    seen = {laid.card for hand in view.hands for laid in hand}
    return [month(card) for card in range(40) if card not in seen]


def after_move(at):
    """The table with all cards open, as the move left it, before any new deal."""
    before = at.state.table
    tables = [event.table for event in at.outcome[1]]
    return [table for table in tables if table.round == before.round and table.attempt == before.attempt][-1]


def result_of(at):
    return at.after.table.results[at.state.table.round]


def knows(at, place):
    """Whether the reader has seen all the cards of a place, once the move is made."""
    return at.source != "seen" or after_move(at).seen_by(at.reader).known(place)


def favours_bank(at):
    """A rough test by play, which catches a bet that is clearly good."""
    return _mean_gain(at.game, at.state.table.rules) < 0.1


@lru_cache
def _mean_gain(game, rules):
    """Of the bettors' counters, when all draw to a middling hand."""
    bare, greedy, gains = (
        game.bare_table(game.configure(None, {}, 2), 2)._replace(rules=rules),
        bots_of(game).greedy,
        [],
    )
    for seed in range(150):
        flow = game.flow(RoundState(bare, (), Deal(Random(seed).getrandbits(53))))
        game.deal_round(flow, 0)
        state, _ = flow.outcome()
        while not state.table.results:
            state, _ = game.play(state, state.table.turn, greedy(game.view(state, state.table.turn)))
        gains.append(state.table.results[0].gains[1])
    return sum(gains) / len(gains)


@checks(EndsRound)
def _(fact, at):
    result = result_of(at)
    shown = [laid.card for laid in result.hands[fact.seat] if laid.card is not None]
    hand = at.game.worth(shown, at.state.table.rules, fact.seat == result.dealer)
    paid = next(event.table for event in at.outcome[1] if event.kind is TableEvent.PAID)
    chips = paid.chips[fact.seat] - at.state.table.chips[fact.seat]
    return hand.term.name == fact.hand and chips == fact.gain


@checks(LastBet)
def _(fact, at):
    assert fact.seat == at.seat
    table = at.state.table
    later = range(table.round + 1, at.game.length(table).count)
    dealers = {(table.dealer + number - table.round) % table.players for number in later}
    if later and not getattr(table.rules, "bank_rotates", True):
        return False
    gap = max(table.chips) - table.chips[at.seat]
    chips = list(table.chips)
    chips[at.seat] += fact.stake
    chips[table.dealer] -= fact.stake
    for stake in table.stakes:
        chips[stake.seat] -= stake.amount
    if chips[at.seat] < max(chips):
        return False
    return dealers <= {at.seat} and fact.behind == gap > 0 and fact.stake == sum(at.move.numbers) > 1


@checks(Overstakes)
def _(fact, at):
    return fact.stake == sum(at.move.numbers) > 1 and favours_bank(at)

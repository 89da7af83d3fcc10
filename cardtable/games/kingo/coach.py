"""Kingo's coach."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache, partial

import numpy as np

from cardtable.core.coach import OpenMove, Sight
from cardtable.core.facts import Fact
from cardtable.core.message import Message
from cardtable.games.kingo import facts, sights
from cardtable.games.kingo.bots import BOTS, busting, possible_values, standing_bettors, standing_loses, standing_wins
from cardtable.games.kingo.game import FACTORS, GAME, LIMIT, against_bank, pot_debt, value
from cardtable.games.kingo.hands import EACH, MONTHS, VALUES, Months
from cardtable.games.kingo.odds import bank_payments, has_played, pot_gains, usual_stop
from cardtable.games.kingo.rules import Phase, Rules, Table
from cardtable.kits.betting.bots.arrays import Floats, certainly
from cardtable.kits.betting.bots.valuation import behind, rounds_to_come
from cardtable.kits.betting.coach.coach import BettingCoach
from cardtable.kits.betting.rules.game import DRAW, STAND
from cardtable.kits.betting.rules.state import Move
from cardtable.kits.rounds.state import RoundState

_GOOD_TOTAL = 12
_AWKWARD = range(7, 11)


@lru_cache(maxsize=2048)
def _ending(hand: Months, stop: int, specials: bool) -> Floats:
    """The chance of each value, for a hand that draws from a whole deck up to a total."""
    if len(hand) > 1 and sum(hand) >= stop:
        return certainly(value(hand, specials), len(VALUES))
    counts = [max(EACH - hand.count(month), 0) for month in MONTHS]
    longer = [_ending(tuple(sorted((*hand, month))), stop, specials) for month in MONTHS]
    found: Floats = np.average(longer, axis=0, weights=counts)
    return found


def _stop(view: Table) -> int:
    """The total that a player is taken to stand from."""
    return max(usual_stop(view.players), view.rules.stand_from)


def _may_be_bust(view: Table, seat: int) -> Fact:
    """With every month as likely, which a first card that was chosen is not."""
    stop, cards = _stop(view), len(view.hands[seat])
    totals = Counter(MONTHS)
    for drawn in range(1, cards):
        going = {total: ways for total, ways in totals.items() if total < stop or drawn == 1}
        totals = sum((Counter({total + month: ways for total, ways in going.items()}) for month in MONTHS), Counter())
    stopped, bust = (sum(ways for total, ways in totals.items() if total >= least) for least in (stop, LIMIT + 1))
    tenths = round(10 * bust / stopped) if stopped and not view.spoken(Phase.KEEP) else 0
    return sights.MayBeBust(seat, cards, stop, tenths, weight=0, keys=view.keys(seat))


def _must_win(view: Table) -> bool:
    """Whoever is behind in the last round gains nothing by losing less."""
    return not rounds_to_come(GAME, view) and behind(view, view.turn) > 0


def _keeping(month: int, keys: tuple[str, ...]) -> Iterator[Fact]:
    least = _GOOD_TOTAL - month
    if month + MONTHS[-1] > LIMIT:
        yield facts.QuickStart(month, least, LIMIT - month, weight=1, keys=keys)
        yield facts.RiskyStart(month, weight=-1, keys=keys)
    else:
        yield facts.SafeStart(month, least if least < MONTHS[-1] else None, weight=1, keys=keys)


def _against_bettor(view: Table, total: int, wins: bool, weight: float) -> Iterator[Fact]:
    """For the dealer: the highest stake against which standing mostly wins, or mostly loses."""
    own = value(view.months(view.turn), view.rules.specials)
    for seat in sorted(standing_bettors(view), key=view.staked, reverse=True):
        made = [against_bank(theirs, own) for theirs in possible_values(view, seat)]
        cards = sum(each < 0 if wins else each > 0 for each in made)
        if 3 * cards >= len(made):
            yield facts.AgainstBettor(total, seat, wins, cards, len(made), weight=weight, keys=view.keys(seat))
            return


def _drawing(view: Table) -> Iterator[Fact]:
    hand, keys, unseen = view.months(view.turn), view.keys(view.turn), view.unseen()
    total, busts = sum(hand), busting(view, sum(hand))
    if not busts:
        yield facts.CannotBust(total, weight=3, keys=keys)
    elif standing_loses(view):
        yield facts.AlreadyLoses(total, weight=3, vital=True, keys=keys)
    else:
        yield facts.Fits(total, sum(unseen) - busts, sum(unseen), weight=1, keys=keys)
        if view.rules.banked and view.turn == view.dealer:
            yield from _against_bettor(view, total, False, 2)
    # The dealer's special hand is paid like any other.
    for month in () if view.rules.banked and view.turn == view.dealer else MONTHS:
        worth = GAME.worth([4 * (each - 1) for each in (*hand, month)], view.rules)
        if worth and worth.value in FACTORS and unseen[month - 1]:
            yield facts.Chases(month, worth.term.name, FACTORS[worth.value], weight=1.2, keys=keys)


def _standing(view: Table) -> Iterator[Fact]:
    rules, total, keys = view.rules, sum(view.months(view.turn)), view.keys(view.turn)
    busts = busting(view, total)
    if standing_wins(view):
        yield facts.AlreadyWins(total, weight=3, vital=True, keys=keys)
        return
    if busts:
        yield facts.Busts(total, busts, sum(view.unseen()), weight=2, keys=keys)
    else:
        yield facts.Settles(total, weight=0.5, keys=keys)
    if not rules.banked:
        bust, losing = pot_debt(0, LIMIT, rules), pot_debt(total, LIMIT, rules)
        if bust > losing and total < _GOOD_TOTAL and not _must_win(view):
            yield facts.BustCosts(bust, losing, weight=1)
        yield facts.TooLow(total, weight=-1, keys=keys)
    elif view.turn != view.dealer:
        yield facts.DealerMayBust(weight=1)
    else:
        yield from _against_bettor(view, total, True, 1.5)


def _forced(view: Table) -> Fact:
    hand, keys = view.hands[view.turn], view.keys(view.turn)
    if GAME.choices(view) == [STAND]:
        return facts.TurnEnds(sum(view.months(view.turn)), weight=1, keys=keys)
    return facts.MustDraw(view.rules.stand_from if len(hand) > 1 else None, weight=1)


def _drew(before: Table, after: Table, seat: int) -> list[Fact]:
    """If the viewer knows the whole hand."""
    ended = len(after.results) > len(before.results)
    hand = after.results[before.round].hands[seat] if ended else after.hands[seat]
    months = [laid.card // 4 + 1 for laid in hand if laid.card is not None]
    if len(months) != len(before.hands[seat]) + 1:
        return []
    weight = -1 if sum(months) > LIMIT else 1
    return [sights.Drew(seat, months[-1], sum(months), weight=weight, keys=(before.key(seat, len(months) - 1),))]


def _total_range(view: Table, seat: int, stood: bool) -> Fact:
    """Of a hand that has not been turned up as bust, by its cards in sight."""
    shown, unseen = sum(view.months(seat)), view.unseen()
    totals = [shown + month for month in MONTHS if unseen[month - 1] and shown + month <= LIMIT]
    totals = [total for total in totals if not stood or total >= view.rules.stand_from]
    return sights.Between(seat, shown, totals[0], totals[-1], weight=1, keys=view.keys(seat))


class KingoCoach(BettingCoach[Rules]):
    def reasons(self, view: Table, move: Move) -> Sequence[Fact]:
        if view.phase is Phase.KEEP:
            return list(_keeping(view.months(view.turn)[move.numbers[0]], GAME.pick_keys(view, move.numbers)))
        if view.phase is Phase.STAKE:
            (stake,), valuation = move.numbers, self.valuation(view)
            least = stake == 1 and valuation.gain(move) < 0
            return [
                facts.LeastStake(weight=1) if least else facts.Risks(stake, weight=1),
                *self.stake_reasons(view, move),
            ]
        if len(GAME.choices(view)) == 1:
            return [_forced(view)]
        return list(_drawing(view) if move == DRAW else _standing(view))

    def blameless(self, view: Table, move: Move) -> bool:
        chasing = move == DRAW and not view.rules.banked and sum(view.months(view.turn)) < _GOOD_TOTAL
        return (chasing and _must_win(view)) or super().blameless(view, move)

    def figures(self, view: Table, move: Move) -> Sequence[Message]:
        if view.phase is not Phase.DRAW:
            return super().figures(view, move)
        chance = busting(view, sum(view.months(view.turn))) / sum(view.unseen())
        return (Message("The chance that another card takes this hand over 15 is {chance:.0%}.", chance=chance),)

    def kind_of(self, view: Table, move: Move) -> Hashable:
        return view.months(view.turn)[move.numbers[0]] if view.phase is Phase.KEEP else move

    def seen(self, sight: Sight[Table, Move]) -> Sequence[Fact]:
        before, seat, move, after = sight.before, sight.seat, sight.move, sight.after
        if before.phase is Phase.KEEP:
            return ()
        if before.phase is Phase.STAKE:
            (stake,) = move.numbers
            return self.catching_up(before, move) or [
                facts.Risks(stake, weight=1) if stake > 1 else facts.LeastStake(weight=1)
            ]
        if len(after.results) > len(before.results):
            result = after.results[before.round]
            drew = _drew(before, after, seat) if move == DRAW else []
            total, gain = (
                sum(laid.card // 4 + 1 for laid in result.hands[seat] if laid.card is not None),
                result.gains[seat],
            )
            stood = move == STAND and LIMIT - MONTHS[-1] < total <= LIMIT
            ending = self.ending(before, result, seat, gain)
            return drew or [*([sights.Stood(seat, total, weight=1.1 * gain)] if stood and ending else ()), *ending]
        if after.attempt > before.attempt:
            return [sights.AllBust(weight=0)]
        if move == DRAW and (drew := _drew(before, after, seat)):
            return drew
        if before.known(seat):
            return [_forced(before)] if len(GAME.choices(before)) == 1 else list(_standing(before))[:1]
        if before.rules.banked:
            return [_total_range(after, seat, move == STAND)]
        if move == STAND:
            return () if before.rules.busts_shown else [_may_be_bust(before, seat)]
        return [_forced(before) if len(before.hands[seat]) == 1 else sights.DrawsAgain(seat, weight=0)]

    def outcomes(self, table: Table) -> Floats:
        rules, seats = table.rules, range(table.players)
        stop, endings = _stop(table), []
        for seat in seats:
            hand = tuple(sorted(table.months(seat)))
            kept = hand[:1] if table.phase is Phase.KEEP else hand
            endings.append(_ending(kept, 0 if has_played(table, seat) else stop, rules.specials))
        if not rules.banked:
            rivals = np.array([[endings[(seat + step) % len(seats)] for seat in seats] for step in seats[1:]])
            return np.array([(pot_gains(rivals, rules) * endings).sum(axis=1)])
        gains = np.zeros((1, table.players))
        for seat in table.bettors:
            gains[0, seat] = max(table.staked(seat), 1) * endings[seat] @ bank_payments() @ endings[table.dealer]
        gains[0, table.dealer] = -gains.sum()
        return gains

    def draws(self, step: OpenMove[RoundState[Table], Move], seat: int) -> Sequence[Fact]:
        before, after = step.before.table, step.after.table
        if after.attempt > before.attempt:
            return [sights.AllBust(weight=1)]
        drew = _drew(before, after, step.seat) if step.move == DRAW else []
        others = (sum(before.months(other)) for other in range(before.players) if other != step.seat)
        if drew and drew[0].weight > 0 and not before.rules.banked and all(total > LIMIT for total in others):
            return [*drew, sights.OthersBust(weight=0.8)]
        had = sum(before.months(step.seat))
        made = [fact.total for fact in drew if isinstance(fact, sights.Drew)]
        totals = [total for total in made if total in _AWKWARD]
        if made and LIMIT - 1 <= made[0] <= LIMIT and had < _GOOD_TOTAL - 2:
            return [*drew, sights.Hit(had, sum(made[0] <= had + month <= LIMIT for month in MONTHS), weight=0.8)]
        if drew and not totals and (months := had + MONTHS[-1] - LIMIT) > 0:
            forced, bust = len(GAME.choices(before)) == 1, drew[0].weight < 0
            return [*drew, sights.WasRisk(had, months, bust, forced, weight=0.8 * drew[0].weight)]
        return [*drew, *(sights.Awkward(total, total + MONTHS[-1] - LIMIT, weight=0.8) for total in totals)]

    def openings(self, table: Table, seat: int) -> Sequence[Fact]:
        hand = table.months(seat)
        *_, safe_or_risky = _keeping(min(hand), (table.key(seat, hand.index(min(hand))),))
        return [safe_or_risky]


COACH = partial(KingoCoach, BOTS)

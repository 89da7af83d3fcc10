"""What a player is likely to hold and to do, by the bets so far.

A player is taken to fold the weakest of the hands that it may hold, and to raise with the strongest and a few bluffs.
It folds about as often as makes a bluff break even. Its style then bends both shares, by what it has done so far.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardtable.games.seotda.bots.ranking import PLACES, ranking_of
from cardtable.games.seotda.rules.hands import CARDS
from cardtable.games.seotda.rules.state import Form, Phase, Rules, Table, Word
from cardtable.games.seotda.rules.street import ANTE, CARRIED, RAISES, STREETS, Street
from cardtable.kits.betting.bots.arrays import TIE_WEIGHTS, Floats, certainly
from cardtable.kits.betting.rules.state import Act, BettingPhase, Stake
from cardtable.kits.flowers.cards import Card
from cardtable.kits.rounds.seats import turn_order

FOLDING, RAISING = 0, 1
"""The last axis of a player's shares."""
_STUBBORN = 0.8
"""Each further rival makes it so much less likely that a bluff which would break even goes through."""
_OPENING, _RAISING_AGAIN = 1.05, 0.5
"""How many of the players bet when nobody has, and how much rarer each raise is than the one before."""
_AFTER_PASSING, _AFTER_RAISING = 1.3, 0.35
"""How much more readily a player folds who has checked or called in this street, and one who has raised."""
_PERSISTING = 0.35
"""How often one who has raised does so again."""
_EARLY = (0.65, 0.7)
"""With a card to come, hands are closer, so there is less folding and less raising."""
_BLUFFS, _SLOW = 0.15, 0.1
"""The share of raises that say nothing, and of the strongest hands that don't raise."""
_BLUR = 0.3
"""The share of a player's hands over which its choice changes from one move to the next."""
_SURPRISE = (0.03, 0.25)
"""The share of moves that are made with just any hand: with the last card, and with one still to come."""
_TOKEN = 0.2
"""A raise by less than this share of the pot risks little, and says so much less about a hand."""
_BENEFIT = 4
"""A style counts as usual for so many decisions before the first that is seen."""


def is_early(phase: BettingPhase, rules: Rules) -> bool:
    """Whether a card is still to come."""
    return phase in (Phase.OPEN, Phase.FIRST) and rules.form is not Form.STRAIGHT


def usual_folding(price: float, defenders: Floats | int) -> Floats:
    """The share of its hands that each defender folds, to a bet that is `price` of the pot with it."""
    return np.asarray((price * _STUBBORN ** (defenders - 1)) ** (1 / defenders))


def usual_raising(raises: int, players: Floats | int) -> Floats:
    return np.asarray(_OPENING / players * _RAISING_AGAIN**raises)


def usual_shares(street: Street, seat: int, early: bool, rules: Rules) -> tuple[float, float]:
    """How often a player of no special style folds, and raises, when its turn comes."""
    owed, players = street.owed(seat), len(street.live)
    if players == 1 or (seat in street.spoken and not owed):
        return 0.0, 0.0
    folds = float(usual_folding(owed / street.pot, players - 1))
    raises = float(usual_raising(street.raises, players))
    if seat in street.passive:
        folds = min(folds * _AFTER_PASSING, (1 + folds) / 2)
    elif seat in street.spoken:
        folds, raises = folds * _AFTER_RAISING, _PERSISTING
    raises *= street.may_raise(seat, rules)
    return (folds * _EARLY[FOLDING], raises * _EARLY[RAISING]) if early else (folds, raises)


def turns(
    chips: Sequence[int], dealer: int, stakes: Sequence[Stake], acts: Sequence[Act]
) -> Iterator[tuple[Act, Street]]:
    """Each bet of a round that began with these counters, and the betting as its player found it."""
    opening = [stake for stake in stakes if stake.place in (ANTE, CARRIED)]
    stacks = tuple(held - sum(each.amount for each in opening if each.seat == seat) for seat, held in enumerate(chips))
    dealt_in = {stake.seat for stake in opening if stake.place == ANTE}
    live = tuple(seat for seat in turn_order(dealer, len(chips)) if seat in dealt_in)
    street = Street.opened(stacks, live, sum(chips) - sum(stacks))
    for phase in STREETS:
        street = Street.opened(street.stacks, street.live, street.pot)
        for act in acts:
            if act.phase is phase:
                yield act, street
                street = street.after(act.seat, act.move.word, act.amount)


class Record(NamedTuple):
    """Each array is by seat, then late or early, then folding or raising."""

    chances: Floats
    taken: Floats
    usual: Floats
    """How many of those chances a player of no special style would have taken."""

    def style(self) -> Floats:
        """The factors on a player's odds."""
        usual = np.clip(self.usual / np.maximum(self.chances, 1), 0.01, 0.99)
        seen = (self.taken + _BENEFIT * usual) / (self.chances + _BENEFIT)
        return seen / (1 - seen) * (1 - usual) / usual


@lru_cache(maxsize=64)
def _round_record(
    rules: Rules, chips: tuple[int, ...], dealer: int, stakes: tuple[Stake, ...], acts: tuple[Act, ...]
) -> Floats:
    counts = np.zeros((len(Record._fields), len(chips), 2, 2))
    for act, street in turns(chips, dealer, stakes, acts):
        early = is_early(act.phase, rules)
        taken = act.move.word is Word.DIE, act.move.word in RAISES
        for side, usual in enumerate(usual_shares(street, act.seat, early, rules)):
            if usual:
                counts[:, act.seat, int(early), side] += 1, taken[side], usual
    return counts


def record_of(view: Table) -> Record:
    """Of the finished rounds."""
    chips, counts = (view.rules.chips,) * view.players, np.zeros((len(Record._fields), view.players, 2, 2))
    for result in view.results:
        counts += _round_record(view.rules, chips, result.dealer, result.stakes, result.acts)
        chips = tuple(held + gain for held, gain in zip(chips, result.gains, strict=True))
    return Record(*counts)


def styled(usual: Floats, style: Floats) -> Floats:
    return usual * style / (usual * style + 1 - usual)


def weakest(weights: Floats, share: Floats) -> Floats:
    """How much of each holding is among the weakest `share`. The last axis of `weights` goes from weak to strong."""
    running, share = weights.cumsum(axis=-1), share[..., None]
    places = (running - weights / 2) / (running[..., -1:] + 1e-12)
    blur = np.minimum(2 * np.minimum(share, 1 - share), _BLUR) + 1e-9
    found: Floats = np.minimum(np.maximum((share - places) / blur + 0.5, 0), 1) * (share > 0)
    return found


def answers(weights: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """The chance that each holding folds, and that it raises."""
    folds, raising = weakest(weights, shares[..., FOLDING]), shares[..., RAISING]
    strongest = 1 - weakest(weights, 1 - raising * (1 - _BLUFFS))
    raises = (_BLUFFS * raising[..., None] + (1 - _SLOW) * strongest) * (raising[..., None] > 0)
    return folds, np.minimum(raises, 1 - folds)


def shown_card(view: Table, seat: int) -> Card | None:
    first = view.hands[seat][0]
    return first.card if first.seen_by is None else None


class Holdings(NamedTuple):
    """What one rival may hold, from weak to strong: hidden cards while a card is to come, and after that kinds."""

    weights: Floats
    growth: Floats
    """For each hidden card, the chance of each kind that it becomes."""


def unseen_cards(view: Table) -> Floats:
    """1 for each card that the viewer can't place."""
    unseen = np.ones(len(CARDS))
    unseen[[PLACES[card] for seat in range(view.players) for card in view.cards(seat)]] = 0
    return unseen


def unread(view: Table, seat: int, unseen: Floats) -> Holdings:
    """Before any bet, by hidden card."""
    ranking = ranking_of(view.rules)
    growth = ranking.growth(shown_card(view, seat), unseen)
    order = np.argsort(growth @ ranking.strength, kind="stable")
    return Holdings(unseen[order] / unseen.sum(), growth[order])


def read(view: Table, rivals: Sequence[int], style: Floats) -> list[Holdings]:
    rules, unseen = view.rules, unseen_cards(view)
    bets = list(turns(view.chips, view.dealer, view.stakes, view.acts))

    def after_bets(weights: Floats, seat: int, early: bool) -> Floats:
        for act, street in bets:
            if act.seat == seat and is_early(act.phase, rules) == early:
                shares = styled(np.array(usual_shares(street, seat, early, rules)), style[seat, int(early)])
                folds, raises = answers(weights, shares)
                fits = raises if act.move.word in RAISES else 1 - folds - raises
                risked = (act.amount - street.owed(seat)) / street.pot if act.move.word in RAISES else 1
                telling = min(risked / _TOKEN, 1)
                weights = weights * (telling * fits / (weights @ fits + 1e-12) + 1 - telling + _SURPRISE[early])
                weights /= weights.sum()
        return weights

    found = []
    for seat in rivals:
        weights, growth = unread(view, seat, unseen)
        weights = after_bets(weights, seat, True)
        if not is_early(view.phase, rules):
            weights = after_bets(weights @ growth, seat, False)
        found.append(Holdings(weights, growth))
    return found


def own_kinds(view: Table) -> Floats:
    """The chance of each kind that the mover ends with."""
    ranking, own = ranking_of(view.rules), view.cards(view.turn)
    if not is_early(view.phase, view.rules):
        return certainly(ranking.kind(own), len(ranking.hands))
    found: Floats = ranking.growth(own[0] if len(own) > 1 else None, unseen_cards(view))[PLACES[own[-1]]]
    return found


def pot_share(view: Table, rivals: Floats) -> float:
    """The mover's, at a showdown. `rivals` has the chance of each kind for each."""
    ahead = (ranking_of(view.rules).ahead @ rivals.T).prod(axis=-1)
    return float(TIE_WEIGHTS @ ahead @ own_kinds(view))

"""For and against one way of ending a turn: the hand that it keeps, and the card that it leaves on top."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import comb, sqrt

from cardtable.core.facts import Fact
from cardtable.games.hiyoko import facts
from cardtable.games.hiyoko.hands import hands_of
from cardtable.games.hiyoko.ring import Ring, Span, after, span
from cardtable.games.hiyoko.runs import Run, endings
from cardtable.games.hiyoko.state import Table
from cardtable.kits.flowers.cards import Card, Cards

LEAST = 0.01
EASE = 5.0
"""The weight of a hand's ease, which is measured by the square root of the flips that it needs to go out."""
_OPENING = 2.5
"""The weight of the opponent's following, with one card left. With more it matters less."""
_WILD = 0.8
"""The weight of a wild card that is kept, beyond what it does for the hand's ease: it can also answer the opponent."""
_HARD = 6.0
"""A card is hard to be rid of if it waits for more flips than this on average."""


def flips_needed(table: Table, cards: Cards) -> float:
    hands = hands_of(table.ring, table.rules.one_two)
    return float(hands.flips[hands.of_cards(cards)])


@lru_cache(4096)
def fewest_runs(ring: Ring, one_two: bool, hand: Cards) -> int:
    """In which the hand could go out, if the right cards came on top."""
    if not hand:
        return 0
    tops = {span((min(ring.played(card)) - 2) % 12 + 1) for card in hand} | {span(1)}
    laid = {frozenset(run) for top in tops for run in ring.runs(hand, top, one_two)}
    return 1 + min(fewest_runs(ring, one_two, hand - cards) for cards in laid)


def run_facts(view: Table, run: Run, others: Sequence[Run]) -> Iterator[Fact]:
    """`others` are what the mover's other moves would lead to."""
    if len(run) == len(view.hand):
        yield facts.GoesOut(run, weight=100, vital=True)
        return
    if run or others:
        # Where the first card is forced, the advice is the rest of the run, which only this fact names.
        yield replace(_for_the_hand(view, run, others), vital=len(run) > 1 and not others)
    else:
        yield facts.NothingFollows(view.pile[-1], weight=LEAST)
    if run or view.laid:
        # Where the first card is forced, the choice is of the card to end on.
        yield from _for_the_top(view, run, others or endings(view))
    if others and view.held[1 - view.turn] == 1:
        yield facts.CardsLeft(1 - view.turn, 1, weight=0, vital=True)


def _for_the_hand(view: Table, run: Run, others: Sequence[Run]) -> Fact:
    """One fact carries all that the hand gains over the worst of the other moves."""
    ring, left, rests = view.ring, view.hand.difference(run), [view.hand.difference(other) for other in others]
    hardest = max(sqrt(flips_needed(view, rest)) for rest in (left, *rests))
    weight = max(LEAST, EASE * (hardest - sqrt(flips_needed(view, left))))
    spent = frozenset[Card]().union(*others) & left
    if wild := sorted(spent.intersection(ring.wild)):
        return facts.KeepsWild(run, wild[0], weight=weight + _WILD * len(wild))
    hard = [card for card in run if flips_needed(view, frozenset((card,))) > _HARD]
    if hard := [card for card in hard if not others or any(card in rest for rest in rests)]:
        card = max(hard, key=lambda card: flips_needed(view, frozenset((card,))))
        return facts.ShedsHardCard(run, card, min(ring.played(card)), weight=weight)
    runs = fewest_runs(ring, view.rules.one_two, left)
    otherwise = max((fewest_runs(ring, view.rules.one_two, rest) for rest in rests), default=0)
    if len(left) > runs and (otherwise > runs or runs == 1):
        return facts.LeavesRuns(run, runs, weight=weight)
    if run:
        return facts.Lays(run, len(left), weight=weight)
    for card in sorted(spent):
        if followers := ring.followers(left - {card}, ring.played(card)):
            return facts.KeepsLead(card, followers[0], weight=weight)
    return facts.HoldsBack(min(spent), weight=weight)


def _top_after(view: Table, run: Run) -> Span:
    return view.ring.played(run[-1]) if run else view.top


def _possible(view: Table) -> Cards:
    """The cards that the opponent may hold."""
    unseen = (card for card in view.ring.cards if card not in view.seen and card not in view.hand)
    return frozenset(card for card in unseen if view.lacks[1 - view.turn].isdisjoint(view.ring.played(card)))


def followers_after(view: Table, run: Run) -> int:
    """How many of those follow the card that the run ends on."""
    return len(view.ring.followers(_possible(view), _top_after(view, run)))


def _for_the_top(view: Table, run: Run, others: Sequence[Run]) -> Iterator[Fact]:
    rival, possible = 1 - view.turn, _possible(view)
    held = view.held[rival]

    def opening(count: int) -> float:
        return (1 - comb(len(possible) - count, held) / comb(len(possible), held)) * _OPENING / sqrt(held)

    card, top = run[-1] if run else view.pile[-1], _top_after(view, run)
    count, *counts = (followers_after(view, each) for each in (run, *others))
    middle = (opening(min([count, *counts])) + opening(max([count, *counts]))) / 2
    weight = middle - opening(count)
    if not count:
        yield facts.Blocks(card, rival, after(top) <= view.lacks[rival], weight=weight + 2 * LEAST)
    elif weight > 0:
        yield facts.Followers(card, rival, count, weight=weight)

"""What speaks for and against a move in Seotda, by the mover's view."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cardtable.core.facts import Fact
from cardtable.games.seotda.bots.ranking import ranking_of
from cardtable.games.seotda.bots.reading import FOLDING, RAISING, Record, is_early, record_of, shown_card
from cardtable.games.seotda.coach import bet_facts, hand_facts, rival_facts
from cardtable.games.seotda.coach.hand_facts import Count
from cardtable.games.seotda.rules.game import GAME
from cardtable.games.seotda.rules.hands import CARDS, HANDS, SPECIALS, hand_of
from cardtable.games.seotda.rules.showdown import pots_of
from cardtable.games.seotda.rules.state import Phase, Table, Word
from cardtable.games.seotda.rules.street import RAISES, street
from cardtable.kits.betting.rules.game import Worth
from cardtable.kits.betting.rules.state import Move
from cardtable.kits.flowers.cards import Card

LEAST_NAMED = HANDS["seryuk"].value
_FEW, _SELDOM_LOSING = 0.25, 0.35
"""Of the hands that a rival could hold."""
_ENOUGH = 5
"""How many decisions it takes to speak of a player's style."""
_SELDOM, _OFTEN = 0.15, 0.6


class Strength(Enum):
    WEAK = auto()
    MIDDLING = auto()
    STRONG = auto()


class Tally(NamedTuple):
    """Of the hands that a rival could hold, against one's own."""

    better: int
    worse: int
    possible: int

    @property
    def losing(self) -> float:
        """A new deal counts as half a loss."""
        return (1 + (self.better - self.worse) / self.possible) / 2

    def strength(self, rivals: int) -> Strength:
        """A strong hand seldom loses to one rival, and is likelier than not to beat them all."""
        if self.losing <= _SELDOM_LOSING and (1 - self.losing) ** rivals >= 0.5:
            return Strength.STRONG
        # A hand that mostly brings a new deal still has its chance.
        redeals = self.possible - self.better - self.worse
        return Strength.WEAK if self.better > max(self.worse, redeals) else Strength.MIDDLING


def unseen(view: Table) -> list[Card]:
    seen = {card for seat in range(view.players) for card in view.cards(seat)}
    return [card for card in CARDS if card not in seen]


def playable(view: Table) -> list[Worth]:
    """The mover's highest pair, and any special hand among its cards."""
    cards = view.cards(view.turn)
    pairs = (hand_of(pair, view.rules) for pair in combinations(cards, 2))
    return list(dict.fromkeys((*(hand for hand in pairs if hand.key in SPECIALS), hand_of(cards, view.rules))))


def tally(view: Table, hand: Worth, rival: int) -> Tally:
    """Of three cards, the rival plays whichever two do best against the hand."""
    ranking = ranking_of(view.rules)
    shares = ranking.against(ranking.hands.index(hand))
    shown, hidden = view.cards(rival), len(view.hands[rival]) - len(view.cards(rival))
    worst = [
        min(shares[pair] for pair in combinations(sorted((*shown, *cards)), 2))
        for cards in combinations(unseen(view), hidden)
    ]
    return Tally(worst.count(0), worst.count(1), len(worst))


def partners(card: Card, view: Table) -> int:
    return sum(hand_of((card, other), view.rules).value >= LEAST_NAMED for other in CARDS if other != card)


def representing(view: Table, card: Card, keys: tuple[str, ...], weight: float) -> Fact:
    """The best that the card could make with one that isn't on show."""
    others = [other for other in unseen(view.seen_by(None)) if other != card]
    best = max((hand_of((card, other), view.rules) for other in others), key=lambda hand: hand.value)
    return hand_facts.Represents(card, best.key, weight=weight, keys=keys)


def pot_for(view: Table, seat: int, cost: int) -> int:
    """What the seat can win if it pays that, with what it pays."""
    paid = [view.staked(each) + cost * (each == seat) for each in range(view.players)]
    return pots_of(view, paid, {seat: paid[seat]})[0].amount


def habit(record: Record, seat: int, side: int) -> tuple[int, int]:
    """How many chances the seat has taken to fold or to raise, and how many it has had. Too few count as none."""
    taken, chances = (int(counts[seat, :, side].sum()) for counts in (record.taken, record.chances))
    return (taken, chances) if chances >= _ENOUGH else (0, 0)


class Reasons:
    def __init__(self, view: Table) -> None:
        self._view, self._cards, self._keys = view, view.cards(view.turn), view.keys(view.turn)
        self._rivals, self._early = view.order(view.turn)[1:], is_early(view.phase, view.rules)
        self._raisers = [act.seat for act in view.acts if act.move.word in RAISES and act.seat in self._rivals]
        self._bold = {act.seat for act in view.acts if act.move.word in RAISES and act.move.word is not Word.PPING}
        self._record = record_of(view)
        self._unbeatable = False
        if len(self._cards) > 1:
            self._compare_hands()
        elif partners(self._cards[0], view) >= hand_facts.GOOD_START:
            self._strength = Strength.STRONG
        else:
            self._strength = Strength.MIDDLING

    def _compare_hands(self) -> None:
        """Finds the mover's best pair, and the rival to measure it against: the last raiser, or the most dangerous."""
        view, last_raiser = self._view, self._raisers[-1:]
        # Rivals who show no card could all hold the same hands, so the last in this order stands for all.
        rivals = {shown_card(view, seat): seat for seat in (*reversed(self._rivals), *last_raiser)}.values()
        by_hand = {hand: {seat: tally(view, hand, seat) for seat in rivals} for hand in playable(view)}
        self._best = min(by_hand, key=lambda hand: sum(each.losing for each in by_hand[hand].values()))
        tallies = by_hand[self._best]
        self._rival = max(last_raiser or tallies, key=lambda seat: tallies[seat].better)
        self._tally = tallies[self._rival]
        self._strength = self._tally.strength(len(self._rivals))
        if not self._early and self._best.key not in SPECIALS:
            self._unbeatable = not any(each.better for each in tallies.values())

    def of(self, move: Move, best: Move) -> Iterator[Fact]:
        """A move is called too bold or too meek only beside the best."""
        view = self._view
        if view.phase is Phase.OPEN:
            yield representing(view, self._cards[move.numbers[0]], GAME.pick_keys(view, move.numbers), 1)
            return
        if view.phase is Phase.USE:
            yield from self._using(move)
            return
        if len(self._cards) > 1:
            yield from self._special(self._best, self._keys)
        costs = street(view).costs(view.turn, view.rules)
        if move.word is Word.DIE:
            yield from self._folding(costs[Word.CALL])
        elif move.word in RAISES:
            yield from self._raising(costs[move.word], max(costs.values()), costs[best.word])
        else:
            yield from self._staying(costs[move.word], best)

    def _special(self, hand: Worth, keys: tuple[str, ...]) -> Iterator[Fact]:
        if hand.key in SPECIALS:
            yield hand_facts.Special(hand.key, self._view.rules.meong_gusa_up_to, weight=1, vital=True, keys=keys)

    def _using(self, move: Move) -> Iterator[Fact]:
        rules, (one, other) = self._view.rules, (self._cards[place] for place in move.numbers)
        hand, keys = hand_of((one, other), rules), GAME.pick_keys(self._view, move.numbers)
        highest = hand.value == hand_of(self._cards, rules).value
        yield hand_facts.Makes((one, other), hand.key, highest, weight=1, keys=keys)
        yield from self._special(hand, keys)

    def _hand(self, hopeful: bool, weight: float) -> Iterator[Fact]:
        """How good it is, or how poor, if there is anything to say on that side."""
        view, keys = self._view, self._keys
        if len(self._cards) == 1:
            if hopeful == (self._strength is Strength.STRONG):
                yield hand_facts.Starts(self._cards[0], partners(self._cards[0], view), weight=weight, keys=keys)
            return
        hand, (better, worse, possible) = self._best.key, self._tally
        if self._unbeatable:
            if hopeful:
                yield hand_facts.Unbeatable(hand, weight=weight, vital=True, keys=keys)
            return
        if hopeful:
            what, count = (Count.FEW_BETTER, better) if 0 < better <= _FEW * possible else (Count.WORSE, worse)
        else:
            what, count = Count.BETTER, better
        if count:
            yield hand_facts.Compares(hand, self._rival, what, count, possible, weight=weight, keys=keys)

    def _raiser(self, warning: bool) -> Iterator[Fact]:
        """That the last raiser is to be believed, or that it is not."""
        for seat in self._raisers[-1:]:
            raises, chances = habit(self._record, seat, RAISING)
            loose = raises > _OFTEN * chances
            if loose and not warning:
                yield rival_facts.Loose(seat, raises, chances, weight=1.2)
            elif warning and not loose and seat in self._bold:
                yield rival_facts.Raised(seat, self._raisers.count(seat), weight=0.9)

    def _dangers(self) -> Iterator[Fact]:
        # That few hands beat a good one is no reason to fold it. The betting is.
        raised = list(self._raiser(True))
        if raised and len(self._cards) > 1 and self._tally.worse > self._tally.better > 0:
            (_, worse, possible), hand = self._tally, self._best.key
            yield hand_facts.Compares(hand, self._rival, Count.OUTBET, worse, possible, weight=1.7, keys=self._keys)
        else:
            yield from self._hand(False, 0.2 if self._strength is Strength.STRONG else 1.5)
            yield from raised
        if len(self._rivals) > 1:
            yield hand_facts.Crowd(len(self._rivals), weight=0.25 * len(self._rivals))

    def _folding(self, cost: int) -> Iterator[Fact]:
        yield bet_facts.Saves(cost, weight=0.6)
        if self._strength is Strength.STRONG:
            yield bet_facts.GivesUp(cost, pot_for(self._view, self._view.turn, cost) - cost, weight=-1)
        if not self._unbeatable:
            yield from self._dangers()

    def _staying(self, cost: int, best: Move) -> Iterator[Fact]:
        view, strong = self._view, self._strength is Strength.STRONG
        if strong and best.word in RAISES:
            yield bet_facts.Meek(bool(cost), weight=-1)
        if cost:
            enough = self._best.key if len(self._cards) > 1 and best.word is not Word.DIE else None
            yield bet_facts.Price(cost, pot_for(view, view.turn, cost), enough, weight=1.1)
            yield from self._hand(True, 1.5)
            if len(self._cards) == 1 and not strong and best.word is not Word.DIE:
                yield hand_facts.MayImprove(self._cards[0], weight=1, keys=self._keys)
            yield from self._raiser(False)
        elif strong and street(view).after(view.turn, Word.CHECK, 0).speaker() is not None:
            yield bet_facts.Traps(weight=2)
            yield from self._hand(True, 1.5)
        else:
            yield bet_facts.Free(weight=1)
            yield from self._hand(self._unbeatable, 1.5)
            if len(self._rivals) > 1 and not strong and len(self._cards) > 1:
                yield hand_facts.Crowd(len(self._rivals), weight=1.1)

    def _raising(self, cost: int, most: int, best: int) -> Iterator[Fact]:
        strong = self._strength is Strength.STRONG
        if self._strength is not Strength.WEAK:
            yield from self._hand(True, 1.5 if strong else 0.8)
        yield from self._purpose(cost, most)
        if cost < best and strong:
            yield bet_facts.TooCheap(cost, weight=-1)
        elif cost > best:
            yield from (replace(fact, weight=-1.2) for fact in self._raiser(True) if strong)
            if not self._unbeatable:
                yield bet_facts.Overplays(cost, self._strength is Strength.WEAK, strong, self._view.staked(), weight=-1)
        if not strong:
            yield from self._fold_habits()

    def _purpose(self, cost: int, most: int) -> Iterator[Fact]:
        view, keys, strong = self._view, self._keys, self._strength is Strength.STRONG
        if not strong and not all(street(view).stacks[seat] for seat in self._rivals):
            yield bet_facts.SidePot(cost, weight=1)
        elif len(self._cards) == 1:
            yield bet_facts.BetsEarly(
                cost,
                self._cards[0],
                strong,
                cost <= view.rules.ante,
                partners(self._cards[0], view),
                bool(self._raisers),
                weight=1,
                keys=keys,
            )
        elif strong:
            yield bet_facts.Charges(cost, self._best.key, cost == most, weight=1, keys=keys)
        elif self._strength is Strength.MIDDLING or self._early:
            yield bet_facts.Presses(cost, self._best.key, view.staked(), weight=1, keys=keys)
        else:
            yield bet_facts.Bluff(cost, self._best.key, view.staked(), weight=2, keys=keys)
            if (card := shown_card(view, view.turn)) is not None:
                yield representing(view, card, keys[:1], 1)

    def _fold_habits(self) -> Iterator[Fact]:
        for seat in self._rivals:
            folds, bets = habit(self._record, seat, FOLDING)
            if bets and folds <= _SELDOM * bets:
                yield rival_facts.Stubborn(seat, bets - folds, bets, weight=-1.5)
                return
            if len(self._rivals) == 1 and folds > _OFTEN * bets:
                yield rival_facts.Timid(seat, folds, bets, weight=1.2)


@lru_cache(maxsize=4)
def reasons_of(view: Table) -> Reasons:
    return Reasons(view)

"""Why one way of ending a turn is better than another."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from cardtable.core.facts import Comparison, Fact
from cardtable.core.message import Message, Player, Plural
from cardtable.games.hiyoko import facts
from cardtable.games.hiyoko.runs import Run
from cardtable.games.hiyoko.state import Table
from cardtable.games.hiyoko.weighing import fewest_runs, followers_after
from cardtable.kits.flowers.cards import NAMES, Card
from cardtable.kits.flowers.words import title

_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class OfRuns(Comparison):
    """With no cards, the turn ends as it stands."""

    run: Run
    other: Run
    weight: float = field(default=_WEIGHT, kw_only=True, compare=False)

    def covers(self, fact: Fact) -> bool:
        return isinstance(fact, facts.Followers) or fact.commonplace

    @property
    def lights(self) -> tuple[str, ...]:
        return tuple(NAMES[card] for card in self.run)


@dataclass(frozen=True, slots=True)
class FewerRuns(OfRuns):
    runs: int
    more: int

    def covers(self, fact: Fact) -> bool:
        return OfRuns.covers(self, fact) or isinstance(fact, facts.LeavesRuns)

    @property
    def nudge(self) -> Message:
        return Message("Count the runs that the rest of the hand would need, since another move leaves fewer.")

    def words(self, reader: int | None) -> Message:
        cards, others = tuple(map(title, self.run)), tuple(map(title, self.other))
        if not others:
            return Plural(
                "After the {cards}, the rest can later go out in {n} run, where stopping would leave {more}.",
                "After the {cards}, the rest can later go out in {n} runs, where stopping would leave {more}.",
                self.runs,
                cards=cards,
                more=self.more,
            )
        if not cards:
            return Plural(
                "Stopping lets the hand go out later in {n} run, where laying the {others} would leave {more}.",
                "Stopping lets the hand go out later in {n} runs, where laying the {others} would leave {more}.",
                self.runs,
                others=others,
                more=self.more,
            )
        return Plural(
            "After the {cards}, the rest can later go out in just {n} run, against {more} after the {others}.",
            "After the {cards}, the rest can later go out in {n} runs, against {more} after the {others}.",
            self.runs,
            cards=cards,
            more=self.more,
            others=others,
        )


@dataclass(frozen=True, slots=True)
class HarderTop(OfRuns):
    """The counts are of the unseen cards that follow each top card, and that the rival may hold."""

    rival: int
    tops: tuple[Card, Card]
    counts: tuple[int, int]
    wild: bool
    """The other top card is, and this one is not."""

    @property
    def nudge(self) -> Message:
        return Message(
            "The {card} is an easy card to follow, and the turn can end on a harder one.", card=title(self.tops[1])
        )

    def words(self, reader: int | None) -> Message:
        if self.wild:
            return Message(
                "Leaving the wild {other} on top lets nearly any card follow, and the {card} is much harder to follow.",
                other=title(self.tops[1]),
                card=title(self.tops[0]),
            )
        return Plural(
            "Ending on the {card} leaves only {n} card that {player} could follow it with, against {more} for "
            "the {other}.",
            "Ending on the {card} leaves only {n} cards that {player} could follow it with, against {more} for "
            "the {other}.",
            self.counts[0],
            card=title(self.tops[0]),
            player=Player(self.rival),
            more=self.counts[1],
            other=title(self.tops[1]),
        )


@dataclass(frozen=True, slots=True)
class ShedsTwin(OfRuns):
    """`card` is laid, and another card of its month stays in the hand."""

    card: Card
    month: int

    @property
    def nudge(self) -> Message:
        return Message("Two cards of one month each need their own chance, and one of them can be laid now.")

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying the {card} sheds one of the hand's cards of month {month}, which each need their own chance.",
            card=title(self.card),
            month=self.month,
        )


@dataclass(frozen=True, slots=True)
class KeepsEasier(OfRuns):
    """The better move keeps the first of `kept`, and the other the second."""

    kept: tuple[Card, Card]
    leads: tuple[int, int]

    @property
    def nudge(self) -> Message:
        return Message(
            "That keeps the {card}, and another card would be easier to lay later.", card=title(self.kept[1])
        )

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {card} is the easier card to keep, since it can follow {more} of the unseen cards, and the {other} "
            "only {fewer}.",
            card=title(self.kept[0]),
            more=self.leads[0],
            other=title(self.kept[1]),
            fewer=self.leads[1],
        )


@dataclass(frozen=True, slots=True)
class CostsNoRun(OfRuns):
    """The turn ends as it stands, and the hand needs no more runs than it would after `other`."""

    @property
    def nudge(self) -> Message:
        return Message("Laying more cards now saves no run, and leaves fewer ways to follow later.")

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying the {others} now would save no run, and would leave fewer ways to follow later.",
            others=tuple(map(title, self.other)),
        )

    def covers(self, fact: Fact) -> bool:
        return isinstance(fact, facts.Followers)


def comparisons(view: Table, run: Run, other: Run) -> Iterator[Comparison]:
    """The most telling first."""
    ring, left, rest = view.ring, view.hand.difference(run), view.hand.difference(other)
    if not (left and rest and (run or view.laid)):
        return

    def runs_after(cards: Run) -> int:
        return fewest_runs(ring, view.rules.one_two, view.hand.difference(cards))

    count, larger = followers_after(view, run), followers_after(view, other)
    tops = run[-1] if run else view.pile[-1], other[-1] if other else view.pile[-1]
    wild = tops[1] in ring.wild and tops[0] not in ring.wild
    harder = [HarderTop(run, other, 1 - view.turn, tops, (count, larger), wild)] if count < larger else []
    yield from harder if wild else ()
    # The other move is given its best continuation.
    tidiest = min((each for each in view.runs() if each[:1] == other[:1]), key=runs_after, default=other)
    runs, more = runs_after(run), runs_after(tidiest)
    fewer = [FewerRuns(run, tidiest, runs, more)] if runs < more else []
    # Where no two cards connect, to count runs is only to count cards.
    yield from fewer if runs < len(left) else ()
    if not run and runs == more:
        yield CostsNoRun(run, tidiest)
    yield from harder if 0 < count < larger - 1 else ()
    for card in (card for card in run if card in rest and card not in ring.wild):
        if any(ring.played(each) == ring.played(card) for each in left):
            yield ShedsTwin(run, other, card, min(ring.played(card)))
    if len(left - rest) == len(rest - left) == 1:
        kept = min(left - rest), min(rest - left)
        leads = _leading_to(view, kept[0]), _leading_to(view, kept[1])
        if leads[0] > leads[1]:
            yield KeepsEasier(run, other, kept, leads)
    yield from (*(harder if count else ()), *fewer)


def _leading_to(view: Table, card: Card) -> int:
    """How many unseen cards it could follow, if they were flipped."""
    ring = view.ring
    unseen = (each for each in ring.cards if each not in view.seen and each not in view.hand)
    return sum(bool(ring.followers(frozenset((card,)), ring.flipped(each))) for each in unseen)

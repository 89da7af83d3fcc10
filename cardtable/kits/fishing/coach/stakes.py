"""Why a flip that scores nothing at once still turns a round."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player, Plural
from cardtable.kits.fishing.coach.aims import Aim, improved
from cardtable.kits.fishing.coach.luck import FlipOffers, FlipTakes
from cardtable.kits.fishing.coach.naming import OfCards, OfPair, SetName, points
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.rules.state import Table
from cardtable.kits.flowers.cards import JUNK, Cards
from cardtable.kits.flowers.words import title

_NEAR = 2
"""A set that lacks more cards than this is no stake."""
_WORTH_TELLING = 10
"""In card points."""


@dataclass(frozen=True, slots=True)
class SetAtStake(OfCards):
    """What capturing the cards does for the seat. It is only ever said after the fact that tells of the capture."""

    seat: int
    set: SetName
    missing: int
    grows: bool = False
    """The set is made already."""

    def words(self, reader: int | None) -> Message:
        name = self.set.name
        if self.grows:
            return Message("That capture adds to the score from “{set}”.", set=name)
        if not self.missing:
            return Message("That capture is enough to score with “{set}”.", set=name)
        return Plural(
            "That capture leaves “{set}” just {n} card short.",
            "That capture leaves “{set}” just {n} cards short.",
            self.missing,
            set=name,
        )


@dataclass(frozen=True, slots=True)
class PointsAtStake(OfCards):
    points: int

    def words(self, reader: int | None) -> Message:
        return Message("That capture is worth {points}.", points=points(self.points))


@dataclass(frozen=True, slots=True)
class FlipStrands(OfPair):
    """The flip captures `card`, and `other` has no match left on the field."""

    holder: int

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        if reader == self.holder:
            return Message(
                "Your {other} could have captured the {card}, and is left in hand without a match.",
                other=other,
                card=card,
            )
        return Message(
            "{player} could have captured the {card} with the {other}, which is left in hand without a match.",
            player=Player(self.holder),
            card=card,
            other=other,
        )


def with_stakes(read: Callable[[Table, int], Reading], table: Table, facts: Iterable[Fact]) -> Iterator[Fact]:
    """`table` is open, as it lay before the flip. A capture with nothing at stake is no cause, and weighs nothing."""
    for fact in facts:
        if isinstance(fact, FlipOffers):
            stake = _stake(read(table, fact.holder), frozenset((fact.card, fact.other)))
        elif isinstance(fact, FlipTakes):
            reading = read(table, fact.seat)
            stake = _stake(reading, fact.taken | {fact.card})
            stake = _stranded(reading, fact, stake is None) or stake
        else:
            yield fact
            continue
        yield from (fact, replace(stake, weight=0.9 * fact.weight)) if stake else (replace(fact, weight=0),)


def _stake(reading: Reading, cards: Cards) -> Fact | None:
    seat, side, pile = reading.seat, reading.side, reading.pile | cards
    if better := improved(before := reading.combos(side, reading.pile), reading.combos(side, pile)):
        grows = any(combo.key == better[0].key for combo in before)
        return SetAtStake(cards & better[0].cards or cards, seat, reading.name(better[0].key), 0, grows, weight=0)
    near = [aim for aim in reading.aims_of(side, pile) if aim.held & cards and aim.is_apt and not aim.made]
    # Where some junk counts double, a number of cards would not tell how far the set is.
    near = [aim for aim in near if aim.missing == aim.cards_missing]
    # Another set of the same group may have been as near before.
    had = reading.aims(side)
    near = [aim for aim in near if all(old.cards_missing > aim.cards_missing for old in had if _alike(old, aim))]
    aim = min(near, key=lambda aim: (aim.cards_missing, -aim.gain), default=None)
    worth = sum(map(reading.card_points, cards))
    if aim and aim.cards_missing <= (1 if worth >= _WORTH_TELLING else _NEAR):
        return SetAtStake(cards & aim.held, seat, reading.name(aim.key), aim.cards_missing, weight=0)
    return (
        PointsAtStake(frozenset(filter(reading.card_points, cards)), worth, weight=0)
        if worth >= _WORTH_TELLING
        else None
    )


def _alike(one: Aim, other: Aim) -> bool:
    return (one.goal.group or one.key) == (other.goal.group or other.key)


def _stranded(reading: Reading, flip: FlipTakes, any_prize: bool) -> Fact | None:
    """An opponent's card that is no junk. Unless `any_prize`, it is dearer than anything the flip captures."""
    view, won = reading.view, flip.taken | {flip.card}
    if len(flip.taken) != 1 or reading.month(min(flip.taken)).field != flip.taken:
        return None
    (taken,) = flip.taken
    held = [(each, seat) for seat in reading.opponents for each in reading.month(taken).cards & view.hands[seat] - JUNK]
    other, holder = max(held, key=lambda pair: reading.worth(pair[0]), default=(None, 0))
    if other is None or not (any_prize or reading.worth(other) > max(map(reading.worth, won))):
        return None
    return FlipStrands(taken, other, holder, weight=0)

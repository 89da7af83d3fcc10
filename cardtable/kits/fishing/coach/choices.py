"""Which of two field cards to take. The card that captures is won either way, so it is no reason."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from cardtable.core.facts import Fact
from cardtable.core.message import Message
from cardtable.kits.fishing.coach.captures import LEAST, Brings, Clears
from cardtable.kits.fishing.coach.naming import COUNTED, OfCard, OfPair, SetName, keys, so_many
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import Gathers, Nears
from cardtable.kits.fishing.rules.moves import Move, Play, Take
from cardtable.kits.fishing.rules.state import Phase
from cardtable.kits.flowers.cards import CUP, Card, twins
from cardtable.kits.flowers.words import title


@dataclass(frozen=True, slots=True)
class Suits(OfPair):
    """`card` is taken, and `other` is left."""

    set: SetName

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {card} counts toward “{set}”, and the {other} does not.",
            card=title(self.card),
            set=self.set.name,
            other=title(self.other),
        )


class Headway(NamedTuple):
    key: str
    amount: int
    need: int


@dataclass(frozen=True, slots=True)
class CountsFurther(OfPair):
    """`card` is taken, and `other` is left."""

    ours: Headway
    theirs: Headway

    def words(self, reader: int | None) -> Message:
        return Message(
            "Taking the {card} makes {amount} out of the {need} needed, where the {other} would make {other_amount} "
            "out of {other_need}.",
            card=title(self.card),
            amount=so_many(self.ours.key, self.ours.amount),
            need=self.ours.need,
            other=title(self.other),
            other_amount=so_many(self.theirs.key, self.theirs.amount),
            other_need=self.theirs.need,
        )


@dataclass(frozen=True, slots=True)
class LeavesForLater(OfPair):
    """`card` is taken, and `other` is left."""

    match: Card

    def words(self, reader: int | None) -> Message:
        return Message(
            "Taking the {card} leaves the {other} on the field, where the {match} in hand can capture it later.",
            card=title(self.card),
            other=title(self.other),
            match=title(self.match),
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return keys((self.card, self.other, self.match))


def choice_of(reading: Reading, move: Move) -> tuple[Card, Card] | None:
    """The card that a move picks and the one that it leaves, where two unlike cards of a month lie on the field."""
    view = reading.view
    if not isinstance(move, Play | Take):
        return None
    card, aim = (move.card, move.onto) if isinstance(move, Play) else (view.pending[0], move.card)
    matches = view.matches(card)
    if card == view.capture.wild or aim is None or len(view.takes(card)) != 2 or twins(*matches):
        return None
    return aim, next(each for each in matches if each != aim)


def preference(reading: Reading, card: Card, other: Card) -> OfPair | None:
    if reading.card_points(card) > reading.card_points(other):
        return None
    month = reading.month(card)
    if len(month.hand) == 2 and reading.view.phase is Phase.TAKE:
        return LeavesForLater(card, other, min(month.hand.difference(reading.view.pending)), weight=LEAST)
    needs = [need for need in reading.needs(card) if need.side == reading.side and other not in need.aim.goal.cards]
    need = max(
        (need for need in needs if need.aim.is_apt and not need.aim.made), key=lambda need: need.weight, default=None
    )
    # To say that junk counts as junk is one-sided, if the other card brings a set of its own as near.
    if need is None:
        return None
    return Suits(card, other, reading.name(need.aim.key), weight=LEAST)


def counted_further(reading: Reading, capturing: Card, suits: Suits) -> OfPair:
    """To say that junk counts as junk is one-sided, where the other card has a count of its own."""
    if suits.set.key not in COUNTED or CUP in reading.pile | {capturing, suits.card, suits.other}:
        return suits

    def counts(card: Card) -> list[Headway]:
        aims = reading.aims_of(reading.side, reading.pile | {capturing, card})
        open_ = (aim for aim in aims if aim.key in COUNTED and card in aim.held and not aim.made)
        return [Headway(aim.key, aim.goal.amount(aim.held), aim.goal.size) for aim in open_]

    for ours, theirs in product(counts(suits.card), counts(suits.other)):
        if ours.key != theirs.key:
            return CountsFurther(suits.card, suits.other, ours, theirs, weight=suits.weight)
    return suits


def with_choice(reading: Reading, facts: Iterable[Fact], reason: OfCard | OfPair | None) -> list[Fact]:
    """Once only the choice is left, its reason takes the place and the weight of all that says nothing about it."""
    found = list(facts)
    if reason is None or reading.view.phase is not Phase.TAKE:
        return found if reason is None else [*found, reason]
    idle = [fact for fact in found if _is_idle(fact, reason.card)]
    weight = max(LEAST, sum(fact.weight for fact in idle))
    return [*(fact for fact in found if fact not in idle), replace(reason, weight=weight)]


def _is_idle(fact: Fact, picked: Card) -> bool:
    early = isinstance(fact, Gathers) and fact.early
    return (
        early or isinstance(fact, Brings | Clears) or (isinstance(fact, Nears | Gathers) and picked not in fact.cards)
    )

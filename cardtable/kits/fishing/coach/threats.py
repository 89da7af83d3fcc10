"""A rival who is one card from winning the round."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player
from cardtable.kits.fishing.coach.aims import improved
from cardtable.kits.fishing.coach.captures import LEAST
from cardtable.kits.fishing.coach.months import takers
from cardtable.kits.fishing.coach.naming import COUNTED, OfCard, OfPair, OfWanted, SetName, flower_of, keys
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import IN_THE_WAY
from cardtable.kits.fishing.rules.state import Table
from cardtable.kits.flowers.cards import DECK, Card, Cards, is_joker, suit_of, whole_suit
from cardtable.kits.flowers.combos import total
from cardtable.kits.flowers.words import title

_WITHIN_REACH = 4
"""No one card makes up for more than this of a set."""
_FEW = 3
"""Where more cards than this would win, stopping one of them is not worth a word."""


class Threat(NamedTuple):
    rival: int
    set: SetName
    cards: Cards
    """Any one of these would do."""
    gain: int


@dataclass(frozen=True, slots=True)
class OneFromWinning(OfWanted):
    rival: int
    set: SetName
    lying: Card | None = None
    """Where only one card would do: that card if it lies on the field, or else one there that it could capture."""
    other: SetName | None = None
    """Where several would do: a second set that one card would win with."""
    safe: Card | None = None
    """A card of the set that the move lays down, and that only the mover can capture."""
    more: bool = False
    """There is a third set as well."""

    def words(self, reader: int | None) -> Message:
        player, name = Player(self.rival), self.set.name
        if self.safe is not None:
            return Message(
                "{player} is one card from winning with “{set}”, but can't capture the {card}, since the rest of that "
                "month is in hand.",
                player=player,
                set=name,
                card=title(self.safe),
            )
        if self.other is not None and self.more:
            return Message(
                "{player} needs only one more card to win the round, in several ways that include “{set}” and "
                "“{other}”.",
                player=player,
                set=name,
                other=self.other.name,
            )
        if self.other is not None:
            return Message(
                "{player} needs only one more card to win the round, with either “{set}” or “{other}”.",
                player=player,
                set=name,
                other=self.other.name,
            )
        if 1 < len(self.cards) <= _FEW:
            return Message(
                "{player} needs only one of the {cards} to win the round with “{set}”.",
                player=player,
                cards=self.named,
                set=name,
            )
        if len(self.cards) > 1:
            return Message("{player} needs only one more card to win the round with “{set}”.", player=player, set=name)
        card = self.named[0]
        if self.lying is None:
            return Message(
                "{player} needs only the {card} to win the round with “{set}”.", player=player, card=card, set=name
            )
        if self.lying in self.cards:
            return Message(
                "{player} needs only the {card}, which lies on the field, to win the round with “{set}”.",
                player=player,
                card=card,
                set=name,
            )
        return Message(
            "If {player} has the {card}, they can capture the {other} with it and win the round with “{set}”.",
            card=card,
            player=player,
            other=title(self.lying),
            set=name,
        )

    @property
    def lights(self) -> tuple[str, ...]:
        if self.safe is not None:
            return keys((self.safe,))
        return super(OneFromWinning, self).lights if self.lying is None else keys(self.cards | {self.lying})


@dataclass(frozen=True, slots=True)
class StackWins(OfCard):
    """The rest of its month lies on the field."""

    rival: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "If {player} gets the last {flower} card, it takes the three on the field and wins the round.",
            player=Player(self.rival),
            flower=flower_of(self.card),
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return keys(whole_suit(suit_of(self.card)))


@dataclass(frozen=True, slots=True)
class Averts(OfPair):
    """`card` is taken from the field, where the rival could have captured it with `other` and won."""

    rival: int
    set: SetName
    theme: ClassVar[Theme] = Theme.BLOCK

    @property
    def nudge(self) -> Message:
        return IN_THE_WAY

    def words(self, reader: int | None) -> Message:
        return Message(
            "Taking the {card} stops {player} from capturing it with the {other} and winning the round with “{set}”.",
            card=title(self.card),
            player=Player(self.rival),
            other=title(self.other),
            set=self.set.name,
        )


def winning_cards(reading: Reading, side: int) -> list[Threat]:
    """The ways in which one more card would let the side win, the likeliest first."""
    if not (reading.sets_win and reading.has_turn(side)):
        return []
    near = [aim for aim in reading.aims(side) if aim.missing <= (_WITHIN_REACH if aim.goal.counts else 1)]
    pile = reading.view.pile(side)
    before = reading.combos(side, pile)
    unaimed = [goal for goal in reading.goals_with(side, pile) if not goal.aim]
    alike: dict[tuple[int, ...], list[Card]] = {}
    for card in sorted(frozenset[Card]().union(*(aim.wanted for aim in near))):
        if reading.open_to(side, card):
            counts = (aim.count(card) * (card in aim.wanted) for aim in near)
            alike.setdefault((*counts, *(card in goal.cards for goal in unaimed)), []).append(card)
    found: dict[str, Threat] = {}
    for group in alike.values():
        grown = pile | {group[0]}
        if reading.wins(side, grown) and (better := improved(before, after := reading.combos(side, grown))):
            key, gain = better[0].key, total(after) - total(before)
            known = found.get(key, Threat(side, reading.name(key), frozenset(), gain))
            found[key] = known._replace(cards=known.cards.union(group))
    return _likeliest_first(reading, found.values(), reading.view.field)


@lru_cache(1)
def _of_rivals(reading: Reading) -> list[Threat]:
    return [threat for side in reading.rivals for threat in winning_cards(reading, side)]


def threats(reading: Reading, won: Cards = frozenset(), laid: Card | None = None) -> list[Threat]:
    """Those that a rival could carry out after a move that captures `won` or lays a card down, the likeliest first."""
    kept = reading.hand - {laid}
    found = (threat._replace(cards=threat.cards - won - kept) for threat in _of_rivals(reading))
    return _likeliest_first(reading, found, _field_after(reading, won, laid))


def next_turn(reading: Reading, won: Cards, laid: Card | None) -> list[Threat]:
    """Those that a rival could carry out before the player moves again, and so without a match from the hand."""
    field = _field_after(reading, won, laid)

    def can_pair(card: Card) -> bool:
        if is_joker(card) or reading.view.capture.wild in reading.in_play:
            return True
        month = reading.month(card)
        return bool(month.outside if card in field else month.outside - {card} or month.cards & field)

    found = [threat for threat in threats(reading, won, laid) if any(map(can_pair, threat.cards))]
    # A named set that the move itself lays the card for is the one to know of.
    return sorted(found, key=lambda threat: laid not in threat.cards or threat.set.key in COUNTED)


def _field_after(reading: Reading, won: Cards, laid: Card | None) -> Cards:
    return (reading.view.field - won).union(() if laid is None else (laid,))


def _likeliest_first(reading: Reading, found: Iterable[Threat], field: Cards) -> list[Threat]:
    """By how many cards would carry each out at once on that field, and then by its points."""
    view = reading.view

    def ways(threat: Threat) -> int:
        capturing = {card for card in threat.cards - field if is_joker(card) or view.capture.takes(field, card)}
        return len(capturing.union(*(takers(view, threat.rival, card) for card in threat.cards & field)))

    return sorted((threat for threat in found if threat.cards), key=lambda threat: (-ways(threat), -threat.gain))


def warning(view: Table, found: Sequence[Threat], won: Cards = frozenset()) -> OneFromWinning:
    """Of the first threat, after a move that captures `won`."""
    cards, rival, name = found[0].cards, found[0].rival, found[0].set
    if len(cards) > 1:
        others = [threat.set for threat in found[1:] if threat.rival == rival]
        other = next(iter(others), None)
        return OneFromWinning(cards, rival, name, other=other, more=len(others) > 1, weight=0, vital=True)
    lying = cards & view.field or set(view.matches(min(cards))) - won
    return OneFromWinning(cards, rival, name, min(lying, default=None), weight=0, vital=True)


def winning_captures(reading: Reading) -> Iterator[tuple[int, Card, Card]]:
    """Each rival who would win by one capture, with the unseen card that makes it and the best that it takes."""
    view = reading.view
    for rival in filter(reading.has_turn, reading.rivals):
        for card in sorted(reading.unseen.intersection(DECK).difference(view.buried)):
            for haul in view.takes(card):
                if reading.wins(rival, view.pile(rival).union(haul, (card,))):
                    yield rival, card, min(haul)


def winning_stacks(reading: Reading, won: Cards) -> Iterator[StackWins]:
    """One card may win by what it captures, where three of its month lie on the field after the move."""
    view = reading.view
    for suit in sorted({suit_of(card) for card in view.field if not is_joker(card)}) if reading.sets_win else ():
        month = whole_suit(suit)
        if len(last := month - view.field) == 1 and last <= reading.unseen and not month & won:
            for rival in reading.rivals:
                if reading.has_turn(rival) and reading.wins(rival, view.pile(rival) | month):
                    yield StackWins(min(last), rival, weight=0, vital=True)


def averted(reading: Reading, won: Cards) -> Averts | None:
    """The dearest win that is put off because a capture leaves the card for it without a match on the field."""
    view = reading.view
    few = (threat for threat in _of_rivals(reading) if len(threat.cards) <= _FEW)
    for threat in sorted(few, key=lambda threat: -threat.gain):
        for card in sorted(threat.cards & reading.unseen):
            if (matches := view.matches(card)) and won.issuperset(matches):
                weight = reading.holding(card) / len(reading.rivals) * threat.gain * reading.point
                return Averts(min(matches), card, threat.rival, threat.set, weight=max(LEAST, weight))
    return None

"""One player's reading of the table: what each side is collecting, and who is likely to get each card.

What a fact says is certain. How much it weighs comes from the rules of thumb here, which a strong player also has.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import prod
from typing import NamedTuple

from cardtable.kits.fishing.coach.aims import Aim, aims, shortfalls
from cardtable.kits.fishing.coach.months import Month, passed_over, within_reach
from cardtable.kits.fishing.coach.naming import SetName
from cardtable.kits.fishing.rules.game import FlowerGame
from cardtable.kits.fishing.rules.state import Phase, Table
from cardtable.kits.flowers.cards import DECK, Card, Cards, Suit, suit_of, whole_suit
from cardtable.kits.flowers.combos import Combo, Goal, made

_EAGER = 0.8
"""How often a player who holds a match uses it at once."""
_PASSED = 0.3
"""How much less likely a player is to hold a month that they have passed over."""
_FEW = 5
"""A set of more cards than this is counted, and one card more or less hardly changes its chances."""


class Share(NamedTuple):
    """The chances that a card ends in the player's own pile, and in an opponent's."""

    own: float
    rivals: float


class SetNeed(NamedTuple):
    """What a card is worth to one side, towards one set."""

    side: int
    aim: Aim
    weight: float


class Reading(ABC):
    point = 1.0
    """The weight of one of the game's points."""

    def __init__(self, game: FlowerGame, view: Table, seat: int) -> None:
        self.game, self.view, self.seat, self.side = game, view, seat, view.side(seat)
        self.pile, self.hand = view.pile(seat), view.hands[seat].union(view.pending)
        self.unseen = frozenset(game.unseen(view))
        self.outside = self.unseen.union(*view.hands) - self.hand
        self.in_play = self.outside | self.hand | view.field
        self.opponents = view.opponents(seat)
        self.rivals = tuple(dict.fromkeys(map(view.side, self.opponents)))
        """The other sides, each by the seat at which its pile lies."""
        self._aims: dict[int, tuple[Aim, ...]] = {}
        self._shares: dict[Card, Share] = {}
        self._needs: dict[Card, list[SetNeed]] = {}
        self._shortfalls: dict[tuple[int, str], list[float]] = {}

    # What differs between games

    def goals_with(self, side: int, pile: Cards) -> Sequence[Goal]:
        """The sets as they would count for the side with that pile."""
        return self._goals[side]

    def combos(self, side: int, pile: Cards) -> Sequence[Combo]:
        """What that pile would score for the side."""
        return made(self.goals_with(side, pile), pile)

    def card_points(self, card: Card) -> int:
        """What it scores by itself."""
        return 0

    @property
    def has_card_points(self) -> bool:
        return any(map(self.card_points, DECK))

    @abstractmethod
    def prize(self, aim: Aim) -> float:
        """What making the set does to the lead, in points."""

    @abstractmethod
    def wins(self, side: int, pile: Cards) -> bool:
        """Whether the side could end the round as its winner, if its pile grew into this one."""

    @property
    def sets_win(self) -> bool:
        """Whether that can ever be so."""
        return True

    def turns_left(self, seat: int) -> int:
        """After the present turn."""
        return self.view.held[seat] - (seat == self.view.turn and self._yet_to_play)

    @property
    def lasts(self) -> float:
        """The chance that the round lasts until a card that has no match yet is captured."""
        return 1.0

    def wild_takes(self, card: Card) -> bool:
        """Whether another player may yet capture it with the wild card, once it lies on the field."""
        capture = self.view.capture
        wild = capture.wild
        return wild is not None and wild in self.outside and bool(capture.takes({card}, wild))

    def takers(self, card: Card) -> Cards:
        """All with which another player might capture it from the field."""
        wild = self.view.capture.wild
        return self.month(card).outside.union((wild,) if wild is not None and self.wild_takes(card) else ())

    def open_to(self, side: int, card: Card) -> bool:
        """Whether a side may still get a card that is in play."""
        return within_reach(self.view, side, card)

    # The sets

    def name(self, key: str) -> SetName:
        return SetName(key, self.game.terms[key].name)

    def aims(self, side: int) -> tuple[Aim, ...]:
        if side not in self._aims:
            self._aims[side] = self.aims_of(side, self.view.pile(side))
        return self._aims[side]

    def aims_of(self, side: int, pile: Cards) -> tuple[Aim, ...]:
        return tuple(aims(self.goals_with(side, pile), pile, self.combos(side, pile), self.in_play - pile))

    def chance(self, side: int, aim: Aim) -> float:
        """That the side makes the set."""
        return 1 - sum(self._short(side, aim, None))

    def needs(self, card: Card) -> list[SetNeed]:
        """A rival's are shared out, since the lead is measured against all of them."""
        if card not in self._needs:
            self._needs[card] = [
                SetNeed(side, aim, self._matters(side, aim, card) * self.point / (len(self.rivals) if place else 1))
                for place, side in enumerate((self.side, *self.rivals))
                for aim in self.aims(side)
                if card in aim.wanted
            ]
        return self._needs[card]

    def can_finish(self, need: SetNeed) -> bool:
        """The side has a turn left, and enough of what it lacks is still within its reach."""
        side, aim, _ = need
        reachable = sum(aim.count(card) for card in aim.wanted if self.open_to(side, card))
        return self.has_turn(side) and reachable >= aim.missing

    def _matters(self, side: int, aim: Aim, card: Card) -> float:
        """In points: the card decides the set if the others fall just short, and adds to it if they don't."""
        short, count = self._short(side, aim, card), aim.count(card)
        adds = (1 - sum(short)) * count if aim.goal.grows_on else 0
        return sum(short[-count:]) * self.prize(aim) + adds if count else 0

    def _short(self, side: int, aim: Aim, without: Card | None) -> list[float]:
        if without is not None and len(aim.wanted) <= _FEW:
            return shortfalls(self._chances(side, aim, aim.wanted - {without}), aim.missing)
        if (side, aim.key) not in self._shortfalls:
            self._shortfalls[side, aim.key] = shortfalls(self._chances(side, aim, aim.wanted), aim.missing)
        return self._shortfalls[side, aim.key]

    def _chances(self, side: int, aim: Aim, cards: Cards) -> Iterator[tuple[int, float]]:
        for card in cards:
            share = self.share(card)
            yield aim.count(card), share.own if side == self.side else share.rivals / len(self.rivals)

    # The cards

    def swing(self, card: Card, before: Share, after: Share) -> float:
        """The weight of a change in who is likely to get the card."""
        sets = sum(self.moved(need, before, after) for need in self.needs(card))
        gained, conceded = after.own - before.own, (after.rivals - before.rivals) / len(self.rivals)
        return sets + self.card_points(card) * self.point * (gained - conceded)

    def moved(self, need: SetNeed, before: Share, after: Share) -> float:
        """The part of that which comes from one set."""
        if need.side == self.side:
            return need.weight * (after.own - before.own)
        return need.weight * (before.rivals - after.rivals) / len(self.rivals)

    def worth(self, card: Card) -> float:
        """The weight of getting the card, against an opponent's getting it."""
        return self.swing(card, Share(0, 1), Share(1, 0))

    def month(self, card: Card) -> Month:
        heap = self.view.capture.heap
        cards = frozenset(each for each in whole_suit(suit_of(card)) if heap(each) == heap(card))
        return Month(cards & self.hand, cards & self.view.field, cards & self.outside)

    def share(self, card: Card) -> Share:
        """If the player leaves its month alone in this turn."""
        if card not in self._shares:
            self._shares.update(self.shares(self.month(card)))
        # One that is not in play, such as stolen junk, comes only with this turn's capture.
        return self._shares.get(card, Share(0, 0))

    def shares(self, month: Month) -> dict[Card, Share]:
        """For each card of a month that lies like this when the opponents' turn comes."""
        flips, held, lying = 1 / (len(self.rivals) + 1), len(month.hand), len(month.field)
        safe = 1 - self.danger(month)
        patience = min(1.0, self.turns_left(self.seat) / 3)
        unheld = prod(1 - self.holding(card) for card in month.outside)
        laid = unheld * flips + (1 - unheld) * 0.1 * flips
        # A card without a match is won if one turns up before the card has to be laid down.
        waiting = laid + patience * (1 - laid) * (0.18 + 0.2 * held) * (2 * flips) ** 0.5
        matched = (1 + self.lasts) / 2
        appears = {card: self._appears(card) for card in month.outside}
        met = 1 - prod(1 - chance for chance in appears.values())

        found = {}
        for card in month.hand:
            own = safe + (1 - safe) * waiting * (lying == 1) if lying or (held > 1 and not month.outside) else waiting
            found[card] = self._split(own, matched if lying else self.lasts * (met if held == 1 else 1))
        for place, card in enumerate(sorted(month.field)):
            second = place and lying == 2 and held == 1
            found[card] = self._split((1 - safe if second else safe) if held else laid, matched * (1 if held else met))
        for card in month.outside:
            holding = self.holding(card)
            if lying:
                from_hand, from_stock = 0.15 * held, flips + 0.05 * held
            elif held:
                from_hand, from_stock = patience * 0.22 * held, flips + patience * (0.12 + 0.08 * held)
            else:
                from_hand, from_stock = 0.25 * flips, 0.85 * flips
            own = holding * from_hand + (1 - holding) * from_stock
            found[card] = self._split(own, self.lasts * appears[card] * (1 if held or lying else met))
        return found

    def _appears(self, card: Card) -> float:
        """The chance that an outside card is played or flipped, if the round is played out."""
        holding = self.holding(card)
        return holding + (1 - holding) * self._flipped

    @staticmethod
    def _split(own: float, captured: float) -> Share:
        return Share(own * captured, (1 - own) * captured)

    def danger(self, month: Month) -> float:
        """The chance that an opponent captures from the month before the player's next turn."""
        flipped = len(self.opponents) / max(len(self.unseen), len(self.opponents))
        safe = prod(max(0.0, 1 - _EAGER * self.holding(card) - flipped) for card in month.outside)
        wild = self.view.capture.wild
        if wild is not None and month.cards and wild not in month.outside and self.wild_takes(min(month.cards)):
            safe *= 1 - 0.25 * self.holding(wild) - flipped / 3
        return 1 - safe

    def holding(self, card: Card) -> float:
        """The chance that an opponent holds an outside card."""
        view = self.view
        if card not in self.unseen:
            return float(any(card in view.hands[seat] for seat in self.opponents))
        if card in view.buried:
            return 0.0
        return self._held_if_passed.get(view.capture.heap(card), self._held)

    def passed_by_all(self, card: Card) -> bool:
        """Whether every opponent has passed over its month."""
        return all(self.view.capture.heap(card) in self.passed[seat] for seat in self.opponents)

    def has_turn(self, side: int) -> bool:
        """Whether a player of the side has one after the present turn."""
        return any(self.turns_left(seat) for seat in self.view.playing if self.view.side(seat) == side)

    @cached_property
    def _goals(self) -> dict[int, Sequence[Goal]]:
        return {side: self.game.goals(self.view, side) for side in (self.side, *self.rivals)}

    @cached_property
    def passed(self) -> dict[int, set[Suit]]:
        return passed_over(self.view)

    @cached_property
    def _held(self) -> float:
        return self._chance_held(None)

    @cached_property
    def _held_if_passed(self) -> dict[Suit, float]:
        return {month: self._chance_held(month) for month in set[Suit]().union(*self.passed.values())}

    def _chance_held(self, month: Suit | None) -> float:
        """The chance that an unseen card of the month is in an opponent's hand. None is one that nobody passed over."""
        hidden = {seat: self.view.held[seat] - len(self.view.hands[seat]) for seat in self.opponents}
        room = sum(size * (_PASSED if month in self.passed[seat] else 1) for seat, size in hidden.items())
        return room / (room + len(self.unseen) - sum(hidden.values())) if room else 0.0

    @cached_property
    def _flipped(self) -> float:
        """The share of the stock that will be flipped if the round is played out."""
        return min(1.0, (1 + sum(map(self.turns_left, self.view.playing))) / max(1, self.view.stock))

    @property
    def _yet_to_play(self) -> bool:
        return self.view.phase is Phase.PLAY and self.view.held[self.view.turn] > 0

"""Where the cards of each month are, and what the play so far gives away about the hidden ones."""

from typing import NamedTuple

from cardtable.kits.fishing.rules.events import Played, Settled
from cardtable.kits.fishing.rules.state import Table
from cardtable.kits.flowers.cards import DECK, Card, Cards, Suit, suit_of, whole_suit


class Month(NamedTuple):
    """The cards of one month that are in no pile yet, from one player's side."""

    hand: Cards
    field: Cards
    outside: Cards
    """In the stock, or in another hand."""

    @property
    def cards(self) -> Cards:
        return self.hand | self.field | self.outside

    def without(self, cards: Cards) -> "Month":
        return Month(self.hand - cards, self.field - cards, self.outside - cards)

    def with_laid(self, card: Card) -> "Month":
        return Month(self.hand - {card}, self.field | {card}, self.outside)


def takers(view: Table, side: int, card: Card) -> Cards:
    """The cards with which the side might yet capture this one from the field, for all that the viewer knows."""
    others = (hand for seat, hand in enumerate(view.hands) if view.side(seat) != side)
    pending = () if view.side(view.turn) == side else view.pending
    fitting = whole_suit(suit_of(card)).union(() if view.capture.wild is None else (view.capture.wild,))
    free = fitting.difference((card,), view.field, view.gone, pending, *view.piles, *others)
    return frozenset(each for each in free if view.capture.takes({card}, each))


def within_reach(view: Table, side: int, card: Card) -> bool:
    """Whether the side may still get a card that is in no pile. It can't if the others hold all that captures it."""
    held = frozenset[Card]().union(*(hand for seat, hand in enumerate(view.hands) if view.side(seat) != side))
    if card not in view.field | held or card not in DECK or card == view.capture.wild:
        return True
    if able := takers(view, side, card):
        # A held card is lost only by being laid down, and of two matches on the field one would still be there.
        waiting = len(whole_suit(suit_of(card)) & view.field) if card in held and view.capture.wild is None else 0
        return waiting <= len(able)
    # A wild card leaves a month with an odd card, which may go to anybody at the end.
    month = whole_suit(suit_of(card)) - {view.capture.wild}
    lying, matches = month & view.field, month & held.union(view.pending)
    return view.capture.wild is not None and (
        len(matches) < len(lying) < 3 or (card in held and len(lying | matches) % 2 == 1)
    )


def passed_over(view: Table) -> dict[int, set[Suit]]:
    """By seat, the months that lay on the field when it laid down a card of another month and captured nothing."""
    found: dict[int, set[Suit]] = {seat: set() for seat in range(view.players)}
    middle: set[Card] = set()
    played, lying = None, middle
    for event in view.history:
        if isinstance(event, Played):
            played, lying = event.cards[0], set(middle)
        elif isinstance(event, Settled) and event.card == played:
            found[event.seat].update(map(view.capture.heap, lying))
        laid, lifted = event.traffic()
        middle.update(laid)
        middle.difference_update(lifted)
    return found

"""The optional page of the side panel: what is left of each month, as far as the viewer can tell."""

from cardtable.core.message import Message, Verbatim
from cardtable.kits.fishing.rules.game import FlowerGame
from cardtable.kits.fishing.rules.state import Table
from cardtable.kits.fishing.table.rows import dotted, keys
from cardtable.kits.flowers.cards import DECK, Cards, Suit, suit_of, whole_suit
from cardtable.kits.flowers.words import FLOWERS, picture, title, titles
from cardtable.present.sheet import Row, Section, Sheet
from cardtable.present.tone import Tone


def months_sheet(game: FlowerGame, view: Table, deck: str) -> Sheet:
    unseen = frozenset(game.unseen(view))
    left = unseen.union(view.field, view.pending, *view.hands)
    dealt = {suit_of(card) for card in game.deck(view.options) if card in DECK}
    rows, finished = [Row(Message("The cards that are still unseen"), tone=Tone.MUTED)], []
    for suit in sorted(dealt, key=lambda suit: game.months[suit]):
        if cards := whole_suit(suit) & left:
            rows.append(_row(_name(game, suit), cards, unseen, view, deck))
        else:
            finished.append(FLOWERS[suit])
    if monthless := left.difference(DECK):
        rows.append(_row(title(min(monthless)), monthless, unseen, view, deck))
    if finished:
        rows.append(Row(Message("All captured: {months}", months=tuple(finished)), tone=Tone.MUTED))
    return Sheet(Message("Months", note="a tab: what is left of each month"), (Section(None, tuple(rows)),))


def _name(game: FlowerGame, suit: Suit) -> Message:
    return Verbatim(game.months[suit], "{x}\u2002{flower}", flower=FLOWERS[suit])


def _row(name: Message, cards: Cards, unseen: Cards, view: Table, deck: str) -> Row:
    """It pictures the unseen cards, and lights the others. A month that only the viewer can capture stands out."""
    held, lying, hidden = cards & view.hand, cards & view.field.union(view.pending), cards & unseen
    shown = cards - held - lying - hidden
    places = (
        (held, Message("In your hand: {cards}", cards=titles(sorted(held)))),
        (lying, Message("On the field: {cards}", cards=titles(sorted(lying)))),
        (shown, Message("Shown by another player: {cards}", cards=titles(sorted(shown)))),
        (hidden, Message("Not seen yet: {cards}", cards=titles(sorted(hidden)))),
    )
    sure = bool(held) and not (hidden or shown)
    return Row(
        name,
        Verbatim(len(hidden)) if hidden else Message("all seen", note="the cards of a month; very short"),
        detail=dotted(*(words for there, words in places if there)),
        pictures=tuple(picture(card, deck) for card in sorted(hidden)),
        tone=Tone.GOOD if sure else Tone.PLAIN,
        bold=sure,
        lights=keys(cards - hidden),
        inline=True,
    )

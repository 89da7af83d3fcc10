"""The moments that every fishing game has."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.core.message import Message, Verbatim
from cardtable.kits.fishing.rules.state import Table
from cardtable.kits.fishing.table.rows import keys, pictures
from cardtable.kits.flowers import cards as deck_of
from cardtable.kits.flowers.cards import Card, Cards, pile
from cardtable.kits.flowers.combos import Combo, Term
from cardtable.present.moments import Moment, Motif, Rank

COUNTS = ("animals", "ribbons", "junk")
WILD = Term(Message("Wild card"), "鬼札 onifuda")


def moment_of(
    table: Table, seat: int, key: str, term: Term, rank: Rank, motif: Motif, cards: Sequence[Card], deck: str
) -> Moment:
    """One that does the seat's side good."""
    side = tuple(each for each in range(table.players) if table.side(each) == table.side(seat))
    shown = pictures(cards, deck)
    return Moment(
        key,
        rank,
        term.name,
        motif,
        term.script,
        seat,
        side,
        table.opponents(seat),
        shown,
        keys(cards),
        detail=term.meaning,
        round=table.round,
    )


def _motif(cards: Cards) -> tuple[Motif, str | None]:
    if cards <= deck_of.BRIGHTS:
        return Motif.RAYS, None
    if cards <= deck_of.RIBBONS:
        return Motif.RIBBONS, "#5d6fd6" if cards <= deck_of.BLUE_RIBBONS else None
    if cards <= deck_of.BIRDS:
        return Motif.BIRDS, None
    signs = {"grass-moon": Motif.MOON, "maple-deer": Motif.LEAVES, "willow-swallow": Motif.BIRDS}
    return next((motif for name, motif in signs.items() if pile(name) <= cards), Motif.PETALS), None


def combination(table: Table, seat: int, combo: Combo, term: Term, great: int, deck: str) -> Moment:
    rank = Rank.SMALL if combo.key in COUNTS else Rank.GREAT if combo.points >= great else Rank.NOTABLE
    motif, colour = (Motif.GLEAM, None) if rank is Rank.SMALL else _motif(combo.cards)
    moment = moment_of(table, seat, combo.key, term, rank, motif, sorted(combo.cards), deck)
    return replace(
        moment, value=Verbatim(combo.points, "{x:+}"), detail=None, weight=combo.points / great, colour=colour
    )

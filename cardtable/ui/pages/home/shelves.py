"""The games, on a shelf for each kind."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from cardtable.club.cast import CAST
from cardtable.core.message import Message
from cardtable.games.catalogue import Listing, listings_for
from cardtable.present.description import Shelf
from cardtable.present.tone import Tone
from cardtable.ui.services.ways import Ways
from cardtable.ui.widgets import language
from cardtable.ui.widgets.controls import PushButton, column, frame, heading, label, row
from cardtable.ui.widgets.parts import Picture, middle
from cardtable.ui.widgets.tiles import Tile

_ACROSS = 8


def _rows(listings: Sequence[Listing]) -> list[list[Listing]]:
    """Short shelves share a row. The row and the shelf that hold the first game come first."""
    rows: list[list[Listing]] = []
    for shelf in Shelf:
        games = [listing for listing in listings if listing.kind is shelf]
        if rows and len(rows[-1]) + len(games) <= _ACROSS:
            rows[-1] += games
        else:
            rows += [games[start : start + _ACROSS] for start in range(0, len(games), _ACROSS)]
    rows.sort(key=lambda games: listings[0] not in games)
    return [sorted(games, key=lambda listing: listing.kind is not listings[0].kind) for games in rows]


def shelves(ways: Ways, last: Listing | None) -> QLayout:
    """The club's corner takes the room that is left."""
    grid, listings = QGridLayout(), listings_for(language.current())
    grid.setSpacing(2)
    grid.setContentsMargins(0, 0, 0, 0)
    rows = _rows(listings)
    if all(len(games) > _ACROSS - 2 for games in rows):
        rows.append([])
    shortest = min(rows, key=len)
    for line, games in enumerate(rows):
        for shelf, places in groupby(enumerate(games), key=lambda pair: pair[1].kind):
            title, span = label(shelf.value, 13, Tone.MUTED, bold=True, wrap=False), [place for place, _ in places]
            title.setContentsMargins(6, 0, 6, 0)
            grid.addWidget(title, 2 * line, span[0], 1, len(span))
        for place, listing in enumerate(games):
            grid.addWidget(Tile(listing, partial(ways.show_setup, listing)), 2 * line + 1, place)
        if games is shortest:
            grid.addWidget(_corner(ways, last, listings[0]), 2 * line + 1, len(games), 1, 2)
        grid.setRowStretch(2 * line + 1, 1)
    for place in range(_ACROSS):
        grid.setColumnStretch(place, 1)
    return grid


def _teach(ways: Ways, listing: Listing) -> None:
    ways.teach(listing, listing.guide.lessons(listing.presets(language.current())[0].name)[0])


def _corner(ways: Ways, last: Listing | None, first: Listing) -> QWidget:
    if last is None:
        shown = [CAST[key].face("glad") for key in ("deer", "frog", "crane")]
        parts: list[QWidget] = [
            middle(heading(Message("New here?"), 21)),
            PushButton(Message("Learn {game}", game=first.title), partial(_teach, ways, first), "primary", "hint"),
            PushButton(Message("Meet your opponents"), lambda: ways.show_club(), icon="trophy"),
        ]
    else:
        shown = ["emblems/ladder", last.showcase[1], "emblems/daily"]
        parts = [
            middle(heading(last.title, 21)),
            PushButton(Message("Climb the ladder"), partial(ways.climb, last), "primary", "trophy"),
            PushButton(
                Message("Deal of the day", note="the same shuffled cards for everybody today; not a bargain"),
                partial(ways.play_daily, last),
                icon="play",
            ),
        ]
    faces = row(*(Picture(each) for each in shown), gap=4)
    content = column(faces, *parts, gap=6, margin=14)
    content.setStretch(0, 1)
    corner = frame(content)
    corner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return frame(column(corner, margin=3), "bare")

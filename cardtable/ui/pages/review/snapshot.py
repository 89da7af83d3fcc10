"""A small picture of the table as one move is about to be made, with all but that move in shadow."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPen, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QAbstractButton

from cardtable.core.match import AnyMatch
from cardtable.core.message import Argument, Message, Player
from cardtable.games.catalogue import Listing
from cardtable.present.layout import SMALLEST, Box, Button, Card, Glow, Item, Layout, Zone
from cardtable.present.presenter import Standpoint, Tap
from cardtable.ui.services.preferences import Preferences
from cardtable.ui.table import painting, shapes
from cardtable.ui.table.painting import Lens
from cardtable.ui.widgets import lettering, pictures, theme
from cardtable.ui.widgets.language import right_to_left, say

_SPANS = (380, 460, 540, 620, 700, 780)
"""How many table units a picture is wide. There are few, so that pictures share their drawn cards."""
_MARGIN, _CORNER = 10, 10


class Tableau(NamedTuple):
    layout: Layout
    used: frozenset[str]
    """The keys of what the move touches."""
    named: frozenset[str]
    """The keys of the other cards that its reason names."""
    answer: Message | None
    """The words of the button under the table, if the move is made with one."""

    panels: frozenset[str] = frozenset()
    """The keys of the zones that this move or the one beside it depends on, such as an offer's slip."""

    def marked(self) -> list[Item]:
        return [item for item in self.layout if item.key in self.used or item.key in self.named]

    def lit(self) -> list[Item]:
        return [*(item for item in self.layout if item.key in self.panels), *self.marked()]

    def boxes(self) -> list[Box]:
        return [item.box for item in self.lit()]


def tableau(
    listing: Listing, preferences: Preferences, match: AnyMatch, index: int, move: Any, named: Iterable[str]
) -> Tableau:
    """The table as its mover saw it, with every tap of the move made but the last."""
    presenter, seat = listing.presenter, match.log[index].seat
    chosen = preferences.values(presenter.preferences, listing.name)
    standpoint: Standpoint[Any] = Standpoint(
        chosen, SMALLEST, frozenset({seat}), seat, seat, right_to_left=right_to_left()
    )
    view, draft = match.view(seat, index), presenter.blank
    route, cover = presenter.route(view, move, standpoint), presenter.cover(view, draft, standpoint)
    for key in route if cover is None else (cover, *route):
        response = presenter.gesture(view, draft, Tap(key), standpoint)
        draft = draft if response.moves else response.draft
    layout = presenter.layout(view, draft, standpoint)
    targets = [item.key for item in layout if isinstance(item, Card) and item.glow is Glow.TARGET]
    used = {*route, *(() if set(targets) & set(route) and not match.game.cooperative else targets)}
    answers = (choice.text for choice in presenter.prompt(view, draft, standpoint).choices if choice.key in route)
    panels = _panels(layout, used) | _stake(layout, seat)
    return Tableau(layout, frozenset(used), frozenset(named) - used, next(answers, None), panels)


def _stake(layout: Layout, seat: int) -> frozenset[str]:
    """A bet means nothing without the cards that it is made on, which lie at the mover's seat."""
    return frozenset(item.pile for item in layout if isinstance(item, Card) and item.pile == f"seat:{seat}")


def with_players(shown: Tableau, reason: Message) -> Tableau:
    """What a reason says of a player can only be checked against the cards at their seat."""
    seats = {f"seat:{seat}" for seat in _seats_in(reason)}
    held = {item.key for item in shown.layout if isinstance(item, Zone) and item.key in seats}
    return shown._replace(panels=shown.panels | held)


def _seats_in(words: Argument) -> set[int]:
    if isinstance(words, Player):
        return {words.seat}
    parts = words.args.values() if isinstance(words, Message) else words if isinstance(words, tuple) else ()
    return {seat for part in parts for seat in _seats_in(part)}


def _panels(layout: Layout, used: set[str]) -> frozenset[str]:
    """A button means nothing without the smallest zone around it."""
    buttons = (item for item in layout if isinstance(item, Button) and item.key in used)
    around = ([zone for zone in layout if isinstance(zone, Zone) and _lies_on(each, zone)] for each in buttons)
    return frozenset(min(zones, key=lambda zone: zone.box.width * zone.box.height).key for zones in around if zones)


def side_by_side(tableaux: Sequence[Tableau]) -> list[Tableau]:
    """What one move accepts, the other turns down, so both pictures show it."""
    panels = frozenset(key for each in tableaux for key in each.panels)
    return [each._replace(panels=panels) for each in tableaux]


def frame_of(tableaux: Sequence[Tableau], aspect: float) -> Box:
    """The part of the table that shows all that matters in each of them."""
    boxes = [box for each in tableaux for box in each.boxes()] or [Box(0, 0, *SMALLEST)]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    needed = max(right - left + 2 * _MARGIN, (bottom - top + 2 * _MARGIN) * aspect)
    width = next((span for span in _SPANS if span >= needed), _SPANS[-1])

    def start(middle: float, length: float, whole: float) -> float:
        return (whole - length) / 2 if length > whole else min(max(middle - length / 2, 0), whole - length)

    height = width / aspect
    x, y = start((left + right) / 2, width, SMALLEST.width), start((top + bottom) / 2, height, SMALLEST.height)
    return Box(x, y, width, height)


def place_for_answer(whole: QRectF, taken: Sequence[QRectF]) -> QRectF:
    """Along the top or the bottom, where it hides the least of what matters."""
    width, height = whole.width() * 0.46, max(30.0, whole.height() * 0.13)
    spare = whole.width() - width
    places = (QRectF(x, y, width, height) for x in (spare / 2, spare - 8, 8) for y in (8, whole.height() - height - 8))
    return min(places, key=lambda place: sum((place & each).width() * (place & each).height() for each in taken))


class Snapshot(QAbstractButton):
    """It is drawn when it first comes into sight."""

    def __init__(self, shown: Tableau, part: Box, surface: str, names: Sequence[str], ring: str) -> None:
        super().__init__()
        self.tableau, self._part, self._surface, self._names, self._ring = shown, part, surface, names, ring
        self._drawn: tuple[object, QPixmap] = None, QPixmap()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(round(self.width() * self._part.height / self._part.width))

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = self.width(), self.height(), self.devicePixelRatioF()
        if self._drawn[0] != wanted:
            self._drawn = wanted, self._rounded(self._draw(*wanted), *wanted)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn[1])

    def _draw(self, width: int, height: int, ratio: float) -> QPixmap:
        shown, lens = self.tableau, Lens(width / self._part.width, ratio, self._names)
        origin, whole = lens.rect(self._part).topLeft(), QRectF(0, 0, width, height)
        pixmap = pictures.canvas(width, height, ratio)
        with pictures.painter_on(pixmap) as painter:

            def put(item: Item) -> QRectF:
                place = lens.rect(item.box).translated(-origin)
                if place.intersects(whole):
                    painter.drawPixmap(place.topLeft() - QPointF(lens.pad, lens.pad), painting.paint(item, lens))
                return place

            painter.drawPixmap(0, 0, pictures.cover(self._surface, width, height, ratio))
            for item in shown.layout:
                put(_unlit(item))
            lit, shade = shown.lit(), QRegion(whole.toRect())
            for zone in (item for item in lit if isinstance(item, Zone)):
                shade -= QRegion(lens.rect(zone.box).translated(-origin).toRect())
            painter.setClipRegion(shade)
            painter.fillRect(whole, QColor(10, 12, 22, 75 if lit else 30))
            painter.setClipping(False)
            for item in shown.layout:
                if (item in lit and not isinstance(item, Zone)) or any(_lies_on(item, under) for under in lit):
                    put(_unlit(item))
            for item in shown.marked():
                place, used = lens.rect(item.box).translated(-origin), item.key in shown.used
                colour = self._ring if used else theme.TABLE.ink
                shapes.draw(painter, shapes.ring(place, 4, 0.9 if used else 0.55, colour, gap=2, dashed=not used))
            if shown.answer is not None:
                taken = [lens.rect(box).translated(-origin) for box in shown.boxes()]
                self._draw_answer(painter, place_for_answer(whole, taken), say(shown.answer, self._names))
        return pixmap

    def _draw_answer(self, painter: QPainter, plaque: QRectF, text: str) -> None:
        painting.plate(painter, plaque, 8, theme.TABLE.card)
        shapes.draw(painter, shapes.ring(plaque, 8, 0.9, self._ring, gap=0))
        lettering.draw_fitted(painter, plaque.adjusted(6, 2, -6, -2), text, plaque.height() / 2, theme.TABLE.ink, True)

    @staticmethod
    def _rounded(picture: QPixmap, width: int, height: int, ratio: float) -> QPixmap:
        rounded = pictures.canvas(width, height, ratio)
        with pictures.painter_on(rounded) as painter:
            painter.setPen(QPen(Qt.PenStyle.NoPen))
            painter.setBrush(QBrush(Qt.GlobalColor.black))
            painter.drawRoundedRect(QRectF(0, 0, width, height), _CORNER, _CORNER)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.drawPixmap(0, 0, picture)
        return rounded


def _unlit(item: Item) -> Item:
    """The table's own lights invite a move, which a picture can't take."""
    return replace(item, glow=Glow.NONE) if isinstance(item, Card | Zone | Button) else item


def _lies_on(item: Item, under: Item) -> bool:
    """As a button's words do, and the cards of a field."""
    box, base = item.box, under.box
    inside = base.x <= box.x and base.y <= box.y and box.right <= base.right + 1 and box.bottom <= base.bottom + 1
    return inside and not isinstance(under, Card) and not isinstance(item, Zone)

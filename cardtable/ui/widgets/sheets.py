"""Showing a Sheet: a model of its rows, and a list view that draws them."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFocusEvent, QFont, QFontMetricsF, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from cardtable.present.sheet import Row, Section
from cardtable.present.tone import Tone
from cardtable.ui.widgets import fonts, language, lettering, pictures, theme
from cardtable.ui.widgets.language import say
from cardtable.ui.widgets.screen_reader import joined
from cardtable.ui.widgets.scrolling import make_viewport, scroll_by_touch

Index = QModelIndex | QPersistentModelIndex
_MARGIN = 6
_SLACK = 2
"""So much of a line's top and bottom is blank."""
_NUMBER_WIDTH = 1.8
"""In units of the text's size."""
_TALL = 4
"""A line that is taller than this, in units of the text's size, shows whichever of its rows and cards are in view."""
_SHORT_TOTAL = 10
"""A total with more letters than this would wrap in large type."""


class Line(NamedTuple):
    """A row or a section's title, said in the current language."""

    text: str
    value: str = ""
    detail: str = ""
    pictures: tuple[str, ...] = ()
    faded: tuple[str, ...] = ()
    tone: Tone = Tone.PLAIN
    bold: bool = False
    struck: bool = False
    lights: tuple[str, ...] = ()
    inline: bool = False
    title: bool = False
    link: int | None = None
    """Makes the line something to click: the view's `followed` signal gives this number."""
    number: str = ""
    """Stands in the margin, as a move's does."""
    seat: int | None = None
    """Whose total it gives, in large type."""


def line_of(row: Row, names: Sequence[str] = ()) -> Line:
    said = (say(message, names) for message in (row.text, row.value, row.detail))
    text, value, detail = said
    return Line(text, value, detail, row.pictures, row.faded, row.tone, row.bold, row.struck, row.lights, row.inline)


def lines_of(sections: Sequence[Section], names: Sequence[str] = ()) -> list[Line]:
    lines = []
    for section in sections:
        if section.title is not None:
            lines.append(Line(say(section.title, names), say(section.value, names), title=True))
        lines += [line_of(row, names) for row in section.rows]
    return lines


class SheetModel(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.lines: list[Line] = []

    def replace(self, lines: list[Line]) -> None:
        """Without a reset: on macOS a screen reader that asks about a model while it is reset crashes Qt."""
        old, new = len(self.lines), len(lines)
        if new < old:
            self.beginRemoveRows(QModelIndex(), new, old - 1)
            self.lines = self.lines[:new]
            self.endRemoveRows()
        elif new > old:
            self.beginInsertRows(QModelIndex(), old, new - 1)
            self.lines = self.lines + lines[old:]
            self.endInsertRows()
        self.lines = lines
        if kept := min(old, new):
            self.dataChanged.emit(self.index(0), self.index(kept - 1))

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            line = self.lines[index.row()]
            return joined((line.number, line.text, line.value, line.detail))
        return None


class LinePlan(NamedTuple):
    """Where a line's parts go, from its top leading corner."""

    text: QRectF
    value: QRectF
    detail: QRectF
    cards: tuple[QRectF, ...]
    height: int


def _fonts(line: Line, size: float) -> tuple[QFont, QFont, QFont]:
    if line.seat is not None:
        large = fonts.font(size * 1.4, display=True)
        return (
            large,
            large if len(line.value) <= _SHORT_TOTAL else fonts.font(size * 1.1, bold=True),
            fonts.font(size * 0.9),
        )
    text = fonts.font(size * 1.25, display=True) if line.title else fonts.font(size, line.bold)
    return text, fonts.font(size * (0.88 if line.link is not None else 1), bold=True), fonts.font(size * 0.9)


def plan_of(line: Line, width: int, size: float, card_height: float) -> LinePlan:
    return _plan(line, width, size, card_height, (language.current(), fonts.scale()))


@lru_cache(1024)
def _plan(line: Line, width: int, size: float, card_height: float, lettering_in_use: object) -> LinePlan:
    text_font, value_font, detail_font = _fonts(line, size)
    room = max(width - 2 * _MARGIN, 40)
    top = size * (0.6 if line.title else 0.25)
    value = QRectF()
    if line.value:
        most = room * (0.5 if line.seat is None else 0.64)
        wanted = min(QFontMetricsF(value_font).horizontalAdvance(line.value) + 2, most)
        value = QRectF(_MARGIN + room - wanted, top, wanted, lettering.extent(line.value, value_font, wanted).height())
    text_room = room - (value.width() + 8 if line.value else 0)
    if line.inline:
        return _inline(line, text_font, value, text_room, card_height * 0.72)
    indent = size * _NUMBER_WIDTH if line.number else 0
    text_room -= indent
    text = QRectF(_MARGIN + indent, top, text_room, lettering.extent(line.text, text_font, text_room).height())
    bottom = max(text.bottom(), value.bottom())
    detail = QRectF(
        _MARGIN, bottom, room, lettering.extent(line.detail, detail_font, room).height() if line.detail else 0
    )
    bottom = detail.bottom()
    cards = []
    widths = [card_height * pictures.aspect(name) for name in line.pictures + line.faded]
    # A long row of cards overlaps a little before it takes a second line.
    squeeze = min((room - widths[-1]) / sum(each + 3 for each in widths[:-1]), 1) if len(widths) > 1 else 1
    squeeze = squeeze if squeeze > 0.55 else 0.75
    left, top = 0.0, bottom + 3
    for each in widths:
        if left + each > room + 1:
            left, top = 0.0, top + card_height + 3
        cards.append(QRectF(_MARGIN + left, top, each, card_height))
        left += (each + 3) * squeeze
        bottom = top + card_height + 1
    return LinePlan(text, value, detail, tuple(cards), round(bottom + size * 0.25))


def _inline(line: Line, font: QFont, value: QRectF, room: float, card_height: float) -> LinePlan:
    widths = [card_height * pictures.aspect(name) for name in line.pictures + line.faded]
    squeeze = min(room * (0.45 if room < 300 else 0.65) / sum(each + 2 for each in widths), 1) if widths else 1
    steps = [(each + 2) * squeeze for each in widths[:-1]] + widths[-1:]
    room -= sum(steps)
    depth = lettering.extent(line.text, font, room - 3).height()
    height = max(depth, card_height if widths else 0) + 3
    cards = tuple(
        QRectF(_MARGIN + room + sum(steps[:place]), (height - card_height) / 2, each, card_height)
        for place, each in enumerate(widths)
    )
    value.moveTop((height - value.height()) / 2)
    return LinePlan(QRectF(_MARGIN, (height - depth) / 2, room - 3, depth), value, QRectF(), cards, round(height))


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "SheetView") -> None:
        super().__init__(view)
        self._view = view

    def _planned(self, index: Index) -> tuple[Line, LinePlan]:
        view = self._view
        line = view.lines[index.row()]
        return line, view.plan(line, view.viewport().width())

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._planned(index)[1].height)

    def _attention(self, option: QStyleOptionViewItem) -> tuple[bool, bool]:
        """Whether the keyboard is on a line, and whether the pointer is. PySide is slow to make QStyle, so it waits."""
        if not (self._view.keys_in_use or self._view.underMouse()):
            return False, False
        from PySide6.QtWidgets import QStyle

        flags = QStyle.StateFlag
        return self._view.keys_in_use and flags.State_HasFocus in option.state, flags.State_MouseOver in option.state

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, plan = self._planned(index)
        area, colours = QRectF(option.rect), theme.colours()
        # A title waits for its first line.
        below = self._view.visualRect(index.sibling(index.row() + 1, 0)) if line.title else QRect()
        if self._view.withholds(area.united(QRectF(below))) or self._view.strands(line, plan, area):
            return

        def placed(box: QRectF) -> QRectF:
            left = area.right() - box.right() if language.right_to_left() else area.left() + box.left()
            return QRectF(left, area.top() + box.top(), box.width(), box.height())

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused, pointed = self._attention(option)
        if focused or (pointed and (line.lights or line.link is not None)):
            painter.setPen(QPen(QColor(colours.focus), 1.5) if focused else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.raised))
            painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 7, 7)
        self._view.decorate(painter, line, plan, placed)
        leading, trailing = Qt.AlignmentFlag.AlignLeading.value, Qt.AlignmentFlag.AlignTrailing.value
        text_font, value_font, detail_font = _fonts(line, self._view.text_size)
        if line.struck:
            text_font = QFont(text_font)
            text_font.setStrikeOut(True)
        margin = QRectF(0, plan.text.top() + 1, plan.text.left() - _MARGIN, plan.text.height())
        for text, box, font, colour, align in (
            (line.number, margin, detail_font, colours.muted, trailing),
            (line.text, plan.text, text_font, colours.of(line.tone), leading),
            (line.value, plan.value, value_font, colours.of(line.tone if line.link is None else Tone.ACCENT), trailing),
            ("" if line.inline else line.detail, plan.detail, detail_font, colours.muted, leading),
        ):
            if not text:
                continue
            painter.setFont(font)
            painter.setPen(QColor(colour))
            room = placed(box)
            whole = self._view.whole_part(room, QFontMetricsF(font).lineSpacing())
            painter.setClipRect(whole)
            painter.setClipping(whole != room)
            painter.drawText(room, align | lettering.WRAP, lettering.unbroken(text, font, box.width()))
        painter.setClipping(False)
        for place, (name, box) in enumerate(zip(line.pictures + line.faded, plan.cards, strict=True)):
            if self._view.cuts(placed(box)):
                continue
            missing = place >= len(line.pictures)
            painter.setOpacity((0.8 if line.inline else 0.5) if missing else 1)
            drawn = pictures.draw(painter, name, placed(box), colours.ink)
            painter.setOpacity(1)
            if missing:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor(colours.ink), 1, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(drawn, 3, 3)
        painter.restore()


class SheetView(QListView):
    whole_lines = True
    """Whether a line shows only while all of it is in view."""
    lit = Signal(tuple)
    """The keys on the table that the line under the pointer, or the keyboard, is about."""
    followed = Signal(int)
    enlarged = Signal(tuple)
    """The pictures of a line that was clicked."""

    def __init__(self, name: str, text_size: float = 14, card_height: float = 46) -> None:
        super().__init__()
        self.text_size, self.card_height = text_size, card_height * fonts.zoom()
        self.keys_in_use = False
        self._model = SheetModel(self)
        make_viewport(self)
        self.setObjectName("sheet")
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always there, so that the lines don't wrap anew when it is needed. With nothing to scroll it is invisible.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)
        self.verticalScrollBar().rangeChanged.connect(self._show_scroll_bar)
        self._show_scroll_bar(0, 0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        scroll_by_touch(self)
        self.entered.connect(self._light)
        self.clicked.connect(self._follow)

    @property
    def lines(self) -> list[Line]:
        return self._model.lines

    def show_lines(self, lines: list[Line]) -> None:
        if lines == self.lines:
            return
        scrolled, current = self.verticalScrollBar().value(), self.currentIndex().row()
        self.selectionModel().clear()
        self._model.replace(lines)
        self.doItemsLayout()
        if self.hasFocus():
            self.setCurrentIndex(self._model.index(min(current, len(lines) - 1)))
        self.verticalScrollBar().setValue(scrolled)

    def show_sections(self, sections: Sequence[Section], names: Sequence[str] = ()) -> None:
        self.show_lines(lines_of(sections, names))

    def set_sizes(self, text_size: float, card_height: float) -> None:
        self.text_size, self.card_height = text_size, card_height
        self.scheduleDelayedItemsLayout()

    def height_at(self, width: int) -> int:
        """The height that shows every line."""
        width -= self.verticalScrollBar().sizeHint().width()
        return sum(self.plan(line, width).height for line in self.lines)

    def plan(self, line: Line, width: int) -> LinePlan:
        return plan_of(line, width, self.text_size, self.card_height)

    def decorate(self, painter: QPainter, line: Line, plan: LinePlan, placed: Callable[[QRectF], QRectF]) -> None:
        """Draws what lies behind a line. `placed` says where a box of its plan is."""

    def cuts(self, area: QRectF) -> bool:
        return self.whole_lines and (area.top() < -_SLACK or area.bottom() > self.viewport().height() + _SLACK)

    def withholds(self, area: QRectF) -> bool:
        """Whether a line is left out because the view's edge would cut it. A tall one would leave a gap, and is not."""
        scrollable = self.viewport().height() - self.verticalScrollBar().singleStep()
        return self.cuts(area) and area.height() <= min(_TALL * self.text_size * fonts.scale(), scrollable)

    def strands(self, line: Line, plan: LinePlan, area: QRectF) -> bool:
        """Whether the lower edge leaves a caption with none of its cards, which would read as if there were none."""
        if line.detail or line.value or not plan.cards or not self.whole_lines:
            return False
        height, first_row = self.viewport().height(), plan.cards[0].bottom()
        return first_row <= height - self.verticalScrollBar().singleStep() and area.top() + first_row > height + _SLACK

    def whole_part(self, text: QRectF, spacing: float) -> QRectF:
        """Of a text in a line that is too tall to be withheld: the rows of letters that the view's edges don't cut."""
        above, below = -_SLACK - text.top(), text.bottom() - self.viewport().height() - _SLACK
        if not self.whole_lines or text.isEmpty() or max(above, below) <= 0:
            return text
        step = text.height() / max(round(text.height() / spacing), 1)
        above, below = (step * max(math.ceil(each / step), 0) for each in (above, below))
        return QRectF(text.left(), text.top() + above, text.width(), max(text.height() - above - below, 0))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if self.whole_lines:
            self.viewport().update()

    def _show_scroll_bar(self, _low: int, high: int) -> None:
        self.verticalScrollBar().setEnabled(high > 0)

    def _light(self, index: Index) -> None:
        self.lit.emit(self.lines[index.row()].lights if index.isValid() else ())

    def _follow(self, index: Index) -> None:
        line = self.lines[index.row()]
        self._light(index)
        if line.link is not None:
            self.followed.emit(line.link)
        elif line.pictures or line.faded:
            self.enlarged.emit(line.pictures + line.faded)

    def leaveEvent(self, event: QEvent) -> None:
        self.lit.emit(())

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.keys_in_use = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.keys_in_use = True
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._follow(self.currentIndex())
        else:
            super().keyPressEvent(event)
            self._light(self.currentIndex())

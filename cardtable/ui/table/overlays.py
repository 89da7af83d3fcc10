"""What is laid over the table: the curtain, a result, and enlarged cards."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QListWidget, QListWidgetItem, QWidget

from cardtable.core.message import Message
from cardtable.present.layout import SMALLEST, Box, Card, Glow, Tone
from cardtable.present.sheet import Sheet
from cardtable.ui.table import painting
from cardtable.ui.table.accounts import GAP, AccountList, Typesetting, typesettings, without_cards
from cardtable.ui.table.count import Count, least_height
from cardtable.ui.table.speech import read
from cardtable.ui.widgets import fonts, pictures
from cardtable.ui.widgets.controls import Part, PushButton, column, frame, heading, label, row
from cardtable.ui.widgets.fitted_sheet import FittedSheet
from cardtable.ui.widgets.language import say
from cardtable.ui.widgets.screen_reader import whole
from cardtable.ui.widgets.sheets import Line, lines_of

_VEIL, _RIM = 14, 18
"""The margins around a result's card, and inside it."""


def _zoom_over(table: QWidget) -> float:
    return min(math.pow(max(min(table.width() / SMALLEST.width, table.height() / SMALLEST.height), 1), 0.6), 2)


class Overlay(QFrame):
    """A card in the middle of a veil that covers its parent."""

    def __init__(self, parent: QWidget, veil: int, escape: Callable[[], object] | None = None) -> None:
        super().__init__(parent)
        self._escape = escape
        self._covered = parent
        self.zoom = _zoom_over(parent)
        self.card = QFrame()
        self.account = ""
        """What it shows, to be announced. As a description too, a screen reader would tell it twice."""
        self.setObjectName("veil")
        self.setStyleSheet(f"QFrame#veil {{ background: rgba(8, 10, 20, {veil}); }}")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        parent.installEventFilter(self)

    @property
    def told(self) -> str:
        return whole((self.accessibleName(), self.account))

    def present(self, layout: QLayout, focus: QWidget) -> None:
        """A second card takes the place of the first."""
        old, self.card = self.card, frame(layout)
        if (around := self.layout()) is None:
            self.setLayout(column(None, row(None, self.card, None), None, margin=_VEIL))
        else:
            around.replaceWidget(old, self.card)
            old.hide()
            old.deleteLater()
            self.card.show()
        self.setFocusProxy(focus)
        self.setGeometry(self._covered.rect())
        self.show()
        focus.setFocus()

    def _cover(self, other: QWidget) -> None:
        self._covered.removeEventFilter(self)
        self._covered = other
        self.setParent(other)
        other.installEventFilter(self)

    def _enlarge(self, *buttons: PushButton) -> None:
        for button in buttons:
            button.setFont(fonts.font(14 * self.zoom, bold=True))
            button.setIconSize(QSize(20, 20) * self.zoom)

    def dismiss(self) -> None:
        self._covered.removeEventFilter(self)
        if self.isAncestorOf(self.window().focusWidget() or self._covered):
            self._covered.setFocus()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._covered.rect())
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._escape is not None and not self.card.geometry().contains(event.position().toPoint()):
            self._escape()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self._escape is not None:
            self._escape()


def _centred(text: QLabel) -> QLabel:
    text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return text


class Curtain(Overlay):
    def __init__(self, parent: QWidget, name: str, news: list[Line], guard: float, lift: Callable[[], object]) -> None:
        super().__init__(parent, 150)
        title = say(Message("Now only {name} may look", name=name))
        self.button = PushButton(
            Message("I am {name}: show the cards", name=name), lambda: self._lift(), "primary", "eye"
        )
        self._action = lift
        # The mover's last click or key must not lift the next player's curtain.
        self._guard = QTimer(self, singleShot=True)
        if guard:
            self._guard.start(round(guard * 1000))
        parts: list[QWidget] = [_centred(heading(title, 24 * self.zoom))]
        if news:
            since = say(Message("Since your last turn"))
            moves = FittedSheet(since, 14 * self.zoom, 34 * self.zoom, round(430 * self.zoom))
            moves.show_lines(news)
            parts += [label(since, 13 * self.zoom, Tone.MUTED, bold=True), moves]
        self.setAccessibleName(title)
        self._enlarge(self.button)
        self.present(column(*parts, 6, self.button, margin=20), self.button)

    def _lift(self) -> None:
        if not self._guard.isActive():
            self._action()


class Result(Overlay):
    def __init__(
        self,
        parent: QWidget,
        sheet: Sheet,
        names: Sequence[str],
        buttons: Sequence[PushButton],
        peek: Callable[[], object],
        beat: float = 0,
        faces: Sequence[str] = (),
    ) -> None:
        super().__init__(parent, 95, peek)
        self._table, self._sheet, self._names, self._faces = parent, sheet, names, faces
        self._buttons = (PushButton(Message("Look at the table"), peek, "icon", "eye"), *buttons)
        self._resized = QTimer(self, singleShot=True, interval=90)
        self._resized.timeout.connect(self._follow_size)
        self.count: Count | None = None
        self.setAccessibleName(say(sheet.title, names))
        self._set_out(beat)
        told: list[str] = [self.count.accessibleName()] if self.count else []
        self.account = whole((*told, read(lines_of(sheet.sections, names)[:12])))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._resized.start()
        return super().eventFilter(watched, event)

    def _follow_size(self) -> None:
        if self.isVisible() and self._table.size() != self._set_for:
            self._set_out(0)

    def _set_out(self, beat: float) -> None:
        sheet, names, faces, title = self._sheet, self._names, self._faces, self.accessibleName()
        self._set_for, self.zoom = self._table.size(), _zoom_over(self._table)
        titles = [_centred(heading(title, 27 * self.zoom))]
        if sheet.subtitle is not None:
            titles.append(_centred(label(say(sheet.subtitle, names), 14 * self.zoom, Tone.MUTED)))
        look, *buttons = self._buttons
        self._enlarge(look, *buttons)
        zoom = min(self.zoom, (self._table.width() - 70) / 640)
        counted = least_height(sheet.reckoning, names) * zoom if sheet.reckoning is not None else 0
        setting, spare = self._make_room(titles, counted + buttons[-1].sizeHint().height())
        parts: list[Part] = [*titles]
        if sheet.reckoning is not None:
            self.count = Count(sheet.reckoning, names, zoom, counted + max(spare, -counted / 5), beat, faces)
            parts.append(row(None, self.count, None, gap=0))
        if setting.columns:
            parts.append(row(*(AccountList(title, each, faces, setting) for each in setting.columns), gap=GAP))
        self.present(column(*parts, row(look, None, *buttons), gap=GAP, margin=_RIM), buttons[-1])

    def _make_room(self, titles: list[QLabel], taken: float) -> tuple[Typesetting, float]:
        """The first setting that fits, and the height left over. A long sheet covers the side panel too."""
        sheet, table, page = self._sheet, self._table, self._table.parentWidget() or self._table

        def ways() -> Iterator[tuple[float, Typesetting, QWidget]]:
            plain = without_cards(sheet)
            forms = (table, sheet, False), (page, sheet, False), (page, plain, False), (page, plain, True)
            for covered, shown, terse in forms:
                width, height = (side - 2 * (_VEIL + _RIM) for side in (covered.width(), covered.height()))
                for setting in typesettings(shown, self._names, bool(self._faces), width, self.zoom, terse):
                    across = setting.width * max(len(setting.columns), 1)
                    above = sum(each.heightForWidth(across) + GAP for each in titles)
                    yield height - above - taken - setting.height - 4 * GAP, setting, covered

        spare, setting, covered = next((way for way in ways() if way[0] >= 0), None) or max(ways(), key=itemgetter(0))
        self._cover(covered)
        return setting, spare


class Enlargement(Overlay):
    """One card large, beside the rest of its pile."""

    def __init__(
        self,
        parent: QWidget,
        cards: Sequence[Card],
        chosen: int,
        names: Sequence[str],
        close: Callable[[], object],
    ) -> None:
        super().__init__(parent, 130, close)
        self._cards, self._names, self._close = cards, names, close
        self._picture = _centred(QLabel())
        self._name = _centred(label("", 15 * self.zoom, bold=True))
        pile = QListWidget(self)
        pile.setObjectName("sheet")
        pile.setViewMode(QListWidget.ViewMode.IconMode)
        pile.setMovement(QListWidget.Movement.Static)
        pile.setResizeMode(QListWidget.ResizeMode.Adjust)
        height = (128 if len(cards) <= 8 else 92) * self.zoom
        for card in cards:
            pixmap = self._drawn(card, height)
            pile.setIconSize(pixmap.deviceIndependentSize().toSize())
            icon = QIcon(pixmap)
            # Qt would tint the chosen card with the accent colour, which could be taken for its suit.
            icon.addPixmap(pixmap, QIcon.Mode.Selected)
            item = QListWidgetItem(pile)
            item.setIcon(icon)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, say(card.name, names))
        across = min(len(cards), 3 if len(cards) <= 6 else 4)
        pile.setFixedWidth(across * (pile.iconSize().width() + 6) + 16)
        pile.setVisible(len(cards) > 1)
        pile.currentRowChanged.connect(self._choose)
        pile.setCurrentRow(chosen)
        done = PushButton(Message("Close"), close)
        layout = column(row(self._picture, pile), self._name, row(None, done, None), margin=14)
        self.present(layout, pile if len(cards) > 1 else done)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key that opened it closes it too."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._close()

    def _drawn(self, card: Card, height: float) -> QPixmap:
        box = Box(0, 0, height * pictures.aspect(card.picture), height)
        lens = painting.Lens(1, self.devicePixelRatioF(), self._names)
        return painting.paint(replace(card, box=box, glow=Glow.NONE), lens)

    def _choose(self, place: int) -> None:
        card = self._cards[place]
        self._picture.setPixmap(self._drawn(card, min(self._covered.height() - 230, 520 * self.zoom)))
        self._name.setText(say(card.name, self._names))

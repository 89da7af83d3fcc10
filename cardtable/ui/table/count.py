"""A settlement, counted up a line at a time."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardtable.core.message import Message, Player, Verbatim
from cardtable.present.moments import Rank
from cardtable.present.payments import who_pays
from cardtable.present.reckoning import Reckoning, ScoreLine, Transfer
from cardtable.ui.table import titles
from cardtable.ui.table.painting import GOLD, plate
from cardtable.ui.widgets import pictures
from cardtable.ui.widgets.language import beside, say
from cardtable.ui.widgets.lettering import Align, draw_fitted
from cardtable.ui.widgets.screen_reader import whole

_PAPER, _CREAM, _MUTED = "#1b1830", "#fff3d6", "#b9b3c9"
_LEADING, _TRAILING = Align.AlignLeading.value, Align.AlignTrailing.value
_WIDTH, _SUM = 640, 170
_FOOTNOTE, _LEAST_ROW = 17, 28
_BAND = 1.3
"""The height, in rows, of a payment or an explained entry. Its band keeps two lines of words together."""
_BEATS = 1.7
_WITH_A_FACE = 120
"""The narrowest total that has room for its player's face."""


class _Line(NamedTuple):
    words: str
    value: str
    stamped: bool = False
    pictures: tuple[str, ...] = ()
    note: str = ""
    detail: str = ""


def _entry(entry: ScoreLine, names: Sequence[str]) -> _Line:
    value = Verbatim(entry.factor, "×{x}") if entry.factor > 1 else Verbatim(entry.points, "{x:+}")
    words = " ".join(filter(None, beside(say(entry.name, names), entry.native)))
    return _Line(
        words,
        say(value) if entry.points or entry.factor > 1 else "",
        entry.factor > 1,
        entry.pictures,
        detail=say(entry.detail, names),
    )


def _payment(payment: Transfer, names: Sequence[str]) -> _Line:
    text = (
        Message("{player} scores", player=Player(payment.payee))
        if payment.payer is None
        else who_pays(payment.payer, payment.payee)
    )
    notes = (
        " ".join(
            filter(None, (*beside(say(each.name), each.native), say(Verbatim(each.factor, "×{x}")) * (each.factor > 1)))
        )
        for each in payment.entries
    )
    note = reduce(lambda told, more: say(Verbatim(told, "{x} · {y}", y=more)) if told else more, notes, "")
    return _Line(say(text, names), say(Verbatim(payment.amount)), note=note)


def _footnotes(payments: Sequence[Transfer], names: Sequence[str]) -> list[str]:
    """What the terms beside the payments mean."""
    explained = (each for payment in payments for each in payment.entries if each.detail)
    return list(dict.fromkeys(say(Verbatim(each.name, "{x} · {y}", y=each.detail or ""), names) for each in explained))


def _depth(entry: ScoreLine) -> float:
    """In rows."""
    return _BAND if entry.detail and not entry.pictures else 1


def _entry_rows(reckoning: Reckoning) -> float:
    return max(sum(map(_depth, reckoning.entries)), 2.4)


def _measures(reckoning: Reckoning, names: Sequence[str]) -> tuple[float, int]:
    """How many rows it has, and the height of all else."""
    rows = _entry_rows(reckoning) + _BAND * len(reckoning.payments)
    return rows, 72 + _FOOTNOTE * len(_footnotes(reckoning.payments, names))


def least_height(reckoning: Reckoning, names: Sequence[str]) -> float:
    """With less room than this, before any zoom, the count is hard to read."""
    rows, rest = _measures(reckoning, names)
    return _LEAST_ROW * rows + rest


class Count(QWidget):
    stepped = Signal(str)
    """It is time for the sound of this name."""

    def __init__(
        self,
        reckoning: Reckoning,
        names: Sequence[str],
        zoom: float,
        room: float,
        beat: float,
        faces: Sequence[str] = (),
    ) -> None:
        """`room` is the most height that it may take. With no `beat`, it is shown whole at once."""
        super().__init__()
        self._reckoning, self._names, self._zoom, self._faces = reckoning, names, zoom, faces
        self._entries = [_entry(entry, names) for entry in reckoning.entries]
        self._payments = [_payment(payment, names) for payment in reckoning.payments]
        steps = len(self._entries) + len(self._payments)
        self._footnotes = _footnotes(reckoning.payments, names)
        rows, rest = _measures(reckoning, names)
        self._row = min(44, (room / zoom - rest) / rows)
        self._height = self._row * rows + rest
        self.time = float(steps)
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(float(steps))
        self._clock.setDuration(round(1000 * steps * _BEATS * beat))
        self._clock.valueChanged.connect(self._tick)
        self.setFixedSize(QSize(round(_WIDTH * zoom), round(self._height * zoom)))
        lines = (f"{line.words} {line.note} {line.value}" for line in (*self._entries, *self._payments))
        details = (line.detail for line in self._entries if line.detail)
        self.setAccessibleName(whole((*lines, *details, *self._footnotes)))
        if beat:
            self.time = -1
            self._clock.start()

    def _tick(self, time: float) -> None:
        step, lines = int(time), [*self._entries, *self._payments]
        if step != int(self.time) and step < len(lines):
            paying = step >= len(self._entries)
            self.stepped.emit("coins" if paying else "stamp" if lines[step].stamped else f"count-{min(step, 7)}")
        self.time = time
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clock.setCurrentTime(self._clock.duration())

    def paintEvent(self, event: QPaintEvent) -> None:
        reckoning, row = self._reckoning, self._row
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(self._zoom, self._zoom)
            plate(
                painter, QRectF(0, 0, _WIDTH, self._height), 12, _PAPER, GOLD if reckoning.rank is Rank.GREAT else None
            )
            top = 10 + row * _entry_rows(reckoning)
            self._sum(painter, self._placed(QRectF(_WIDTH - _SUM, 8, _SUM - 8, top - 8)))
            y = 8.0
            for place, (line, depth) in enumerate(zip(self._entries, map(_depth, reckoning.entries), strict=True)):
                area = QRectF(14, y, _WIDTH - _SUM - 20, row * depth)
                y = area.bottom()
                if depth > 1:
                    if self.time >= place:
                        plate(painter, self._placed(area.adjusted(-4, 1.5, 4, -1.5)), 8, "#16ffffff")
                    area.adjust(0, row * (depth - 1) / 2, 0, -row * (depth - 1) / 2)
                self._line(painter, line, area, self.time - place)
            painter.fillRect(QRectF(14, top, _WIDTH - 28, 1), QColor("#50ffe9b8"))
            for place, line in enumerate(self._payments):
                band = QRectF(10, top + 5 + _BAND * row * place, _WIDTH - 20, _BAND * row - 4)
                if (age := self.time - len(self._entries) - place) >= 0:
                    plate(painter, band, 8, "#16ffffff")
                self._line(painter, line, band.adjusted(8, 2, -8, -2), age)
            for place, note in enumerate(reversed(self._footnotes if self.time > len(self._entries) else ()), 1):
                area = QRectF(14, self._height - 58 - _FOOTNOTE * place, _WIDTH - 28, _FOOTNOTE)
                draw_fitted(painter, area, note, 12.5, _MUTED, align=_LEADING)
            self._totals(painter, QRectF(10, self._height - 52, _WIDTH - 20, 44))

    def _placed(self, box: QRectF) -> QRectF:
        """All is planned from left to right, and mirrored here."""
        return box.translated(_WIDTH - 2 * box.center().x(), 0) if self.isRightToLeft() else box

    def _line(self, painter: QPainter, line: _Line, area: QRectF, age: float) -> None:
        if age < 0:
            return
        share, size = min(age * 2.5, 1), min(area.height() * 0.56, 17)
        painter.setOpacity(share)
        explained = bool(line.detail and not line.pictures)
        left_over = 0.66 if explained else 0.56 if line.pictures else 0.5 if line.note else 0.16
        words = area.adjusted(0, 0, -area.width() * left_over, 0)
        draw_fitted(painter, self._placed(words), line.words, size, _CREAM, bold=True, align=_LEADING)
        rest = QRectF(words.right() + 12, area.y() + 1.5, area.right() - words.right() - 82, area.height() - 3)
        draw_fitted(painter, self._placed(rest), line.note, size * 0.9, "#ff9a8c", bold=True, align=_TRAILING)
        if explained:
            room = self._placed(rest.adjusted(0, -2, 68 - area.height(), 2))
            draw_fitted(painter, room, line.detail, 11.5, _MUTED, align=_LEADING)
        width = rest.height() * 0.62
        step = min(width + 2, (rest.width() - width) / max(len(line.pictures) - 1, 1))
        for place, name in enumerate(line.pictures):
            pixmap = pictures.picture(name, width * self._zoom, rest.height() * self._zoom, self.devicePixelRatioF())
            card = QRectF(rest.x() + step * place * share, rest.y(), width, rest.height())
            painter.drawPixmap(self._placed(card), pixmap, QRectF(pixmap.rect()))
        value = QRectF(area.right() - 66, area.y(), 66, area.height())
        if line.stamped:
            side = (area.height() - 2) * (1 + 1.2 * (1 - share) ** 2)
            seal = titles.seal(line.value, 44 * self._zoom, self.devicePixelRatioF())
            place_ = QRectF(0, 0, side, side)
            place_.moveCenter(value.adjusted(66 - area.height(), 0, 0, 0).center())
            painter.drawPixmap(self._placed(place_), seal, QRectF(seal.rect()))
        else:
            draw_fitted(painter, self._placed(value), line.value, size * 1.25, GOLD, bold=True, align=_TRAILING)
        painter.setOpacity(1)

    def _sum(self, painter: QPainter, area: QRectF) -> None:
        reckoning, rank = self._reckoning, self._reckoning.rank
        counts = [0, *reckoning.running(), *(reckoning.won(paid + 1) for paid in range(len(self._payments)))]
        step = min(max(int(self.time), 0), len(counts) - 2)
        share = min(max(self.time - step, 0) * 1.6, 1)
        shown = round(counts[step] + (counts[step + 1] - counts[step]) * share) if len(counts) > 1 else 0
        if rank > Rank.SMALL and self.time >= len(self._entries):
            side = min(area.width(), area.height() + 12)
            name = "effects/rays" if rank is Rank.GREAT else "effects/glow"
            pixmap = pictures.picture(name, side * self._zoom, side * self._zoom, self.devicePixelRatioF(), "#c8321f")
            place = QRectF(area.center().x() - side / 2, area.center().y() - side / 2, side, side)
            painter.drawPixmap(place, pixmap, QRectF(pixmap.rect()))
        size = 22 + 17 * rank
        if self.time >= len(self._entries) and (working := reckoning.working(step + 1 - len(self._entries))):
            top = max(area.center().y() - size / 2 - 34, area.top())
            above = QRectF(area.x() + 4, top, area.width() - 8, 28)
            plate(painter, above, 8, _PAPER)
            draw_fitted(painter, above, say(working), 20, _CREAM, bold=True)
            area = QRectF(area.x(), above.bottom(), area.width(), min(size + 12, area.bottom() - above.bottom()))
        draw_fitted(painter, area, say(Verbatim(shown)), size, GOLD, display=True)

    def _totals(self, painter: QPainter, area: QRectF) -> None:
        paid = max(self.time - len(self._entries), 0)
        before, after = (self._reckoning.totals_after(int(paid) + more) for more in (0, 1))
        width = area.width() / len(before)
        for seat, (old, new) in enumerate(zip(before, after, strict=True)):
            box = QRectF(area.x() + width * seat + 2, area.y(), width - 4, area.height())
            plate(painter, self._placed(box), 8, "#22ffffff")
            if self._faces and width >= _WITH_A_FACE:
                side = box.height() - 4
                face = pictures.picture(self._faces[seat], *(side * self._zoom,) * 2, self.devicePixelRatioF())
                spot = QRectF(box.x() + 4, box.y() + 2, side, side)
                painter.drawPixmap(self._placed(spot), face, QRectF(face.rect()))
                box.setLeft(spot.right())
            box = self._placed(box)
            draw_fitted(painter, box.adjusted(4, 2, -4, -25), self._names[seat], 12, _MUTED)
            total = say(Verbatim(round(old + (new - old) * (paid % 1))))
            draw_fitted(painter, box.adjusted(4, 18, -4, -2), total, 20, _CREAM, bold=True)

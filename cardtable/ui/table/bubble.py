"""A character's words on the table, in a paper bubble that points at its face. It catches no input."""

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from cardtable.core.message import Message
from cardtable.present.clearing import BESIDE, clearing, gap, is_clear
from cardtable.present.layout import FACE, Box, Size
from cardtable.ui.table import painting
from cardtable.ui.table.effects import Effects
from cardtable.ui.table.model import LayoutModel
from cardtable.ui.table.painting import Lens
from cardtable.ui.table.scene import TableScene
from cardtable.ui.widgets import fonts, language, lettering, pictures
from cardtable.ui.widgets.theme import LIGHT

_DEPTH = 9_000
"""Over all that lies on the table, and under a card in flight or in hand."""
_TYPE, _PAD, _TAIL = 14, Size(10, 5), 10
_WIDTHS = (100, 135, 175, 240, 420)


class Bubble(QObject):
    """One at a time. It moves when a card comes to lie under it, and waits while the table has no room."""

    def __init__(self, scene: TableScene, model: LayoutModel, effects: Effects) -> None:
        super().__init__(scene)
        self._scene, self._model, self._effects = scene, model, effects
        self._graphic = scene.addPixmap(QPixmap())
        self._graphic.setZValue(_DEPTH)
        self.words: Message | None = None
        self.box: Box | None = None
        """Where it lies, in table units."""
        self._seat = 0
        self._held = False
        self._taken: list[Box] = []
        self._drawn_for: tuple[Lens, Box] | None = None
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self._expire)
        model.shown.connect(self._follow)
        effects.changed.connect(self._give_way)
        effects.moments.changed.connect(self._give_way)

    def _give_way(self) -> None:
        """Half a sentence that peeps out from under a banner or a title is worse than a moment's wait."""
        area, effects = self._graphic.sceneBoundingRect(), self._effects
        self._graphic.setVisible(not (self._held or effects.covers(area) or effects.moments.covers(area)))

    def hold(self, held: bool) -> None:
        """While a sheet lies over the table, the words wait out of sight, and then they get their whole time."""
        if held != self._held:
            self._held = held
            self._expiry.start()
            self._give_way()

    def _expire(self) -> None:
        if not self._held:
            self.clear()

    def show(self, seat: int, words: Message, seconds: float) -> None:
        self.clear()
        self._seat, self.words = seat, words
        self._expiry.start(round(seconds * 1000))
        self._follow()

    def clear(self) -> None:
        self.words = self.box = None
        self._graphic.setPixmap(QPixmap())

    def _is_free(self, box: Box) -> bool:
        """The tail may touch the speaker."""
        return is_clear([item for item in self._model.layout if item.key != f"face:{self._seat}"], box)

    def _follow(self) -> None:
        lens, face = self._scene.lens, self._model.items.get(f"face:{self._seat}")
        if self.words is None or lens is None:
            return
        if face and self.box and self._drawn_for == (lens, face.box) and all(map(self._is_free, self._taken)):
            return
        self.box = None
        self._graphic.setPixmap(QPixmap())
        if face is not None:
            self._drawn_for = lens, face.box
            self._lay(language.say(self.words), face.box, lens)

    def _lay(self, text: str, face: Box, lens: Lens) -> None:
        layout, font = self._model.layout, fonts.exact(round(_TYPE * lens.scale * fonts.text_scale()), bold=True)
        table = Size(self._scene.width() / lens.scale, self._scene.height() / lens.scale)
        extents = (lettering.extent(text, font, width * lens.scale).size() / lens.scale for width in _WIDTHS)
        shapes = {Size(each.width() + 2 * _PAD.width + 2, each.height() + 2 * _PAD.height) for each in extents}
        box = clearing(layout, table, face, shapes)
        portrait = box is not None and (gap(box, face) > BESIDE or not self._is_free(_reach(_tail(box, face))))
        if portrait:
            # It can't point at the speaker, so it shows them.
            wider = (Size(shape.width + FACE - 4, max(shape.height, FACE)) for shape in shapes)
            box = clearing(layout, table, face, wider)
        if box is None:
            return
        self.box, self._taken, outline = box, [box], QPainterPath()
        outline.addRoundedRect(QRectF(*box), 12, 12)
        if self._is_free(_reach(tail := _tail(box, face))):
            self._taken.append(_reach(tail))
            outline = outline.united(tail)
        self._draw(box, outline, text, font, portrait, lens)

    def _draw(self, box: Box, outline: QPainterPath, text: str, font: QFont, portrait: bool, lens: Lens) -> None:
        sheet, area = lens.rect(box.inset(-_TAIL - 6)), lens.rect(box)
        pixmap = pictures.canvas(sheet.width(), sheet.height(), lens.ratio)
        with pictures.painter_on(pixmap) as painter:
            painter.translate(-sheet.topLeft())
            painting.shadow(painter, area, 12 * lens.scale, 2.5 * lens.scale)
            _paper(painter, outline, lens.scale)
            room = lens.rect(box.inset(_PAD.width, 0))
            if portrait:
                side, mirrored = (FACE - 4) * lens.scale, language.right_to_left()
                left = area.right() - side - 3 * lens.scale if mirrored else area.left() + 3 * lens.scale
                place = QRectF(left, area.center().y() - side / 2, side, side)
                pictures.draw(painter, self._model.faces[self._seat], place)
                room = room.adjusted(0, 0, -side, 0) if mirrored else room.adjusted(side, 0, 0, 0)
            painter.setFont(font)
            painter.setPen(QColor(LIGHT.ink))
            flags = Qt.AlignmentFlag.AlignCenter.value | lettering.WRAP | Qt.TextFlag.TextDontClip.value
            painter.drawText(room, flags, lettering.unbroken(text, font, room.width()))
        self._graphic.setPixmap(pixmap)
        self._graphic.setPos(sheet.topLeft())
        self._give_way()


def _paper(painter: QPainter, outline: QPainterPath, scale: float) -> None:
    painter.save()
    painter.scale(scale, scale)
    painter.setPen(QPen(QColor(LIGHT.gilt), 1.4))
    painter.setBrush(QColor(LIGHT.card))
    painter.drawPath(outline)
    painter.restore()


def _tail(bubble: Box, face: Box) -> QPainterPath:
    """A point that grows out of the side nearest the face."""
    inner, target = bubble.inset(10), QRectF(*face).center()
    root = QPointF(min(max(target.x(), inner.x), inner.right), min(max(target.y(), inner.y), inner.bottom))
    towards = QLineF(root, target)
    towards.setLength(10 + _TAIL)
    side = QPointF(-towards.dy(), towards.dx()) * 0.5
    path = QPainterPath()
    path.addPolygon(QPolygonF([root + side, towards.p2(), root - side, root + side]))
    return path


def _reach(path: QPainterPath) -> Box:
    rect = path.boundingRect()
    return Box(rect.x(), rect.y(), rect.width(), rect.height())

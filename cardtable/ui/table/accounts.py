"""The lines of a result: each player's under a band with their face, in columns that need no scrolling."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.present.sheet import Section, Sheet
from cardtable.ui.widgets import pictures, theme
from cardtable.ui.widgets.fitted_sheet import FittedSheet
from cardtable.ui.widgets.sheets import Line, LinePlan, line_of, lines_of, plan_of

_FACE, _AIR = 2.7, 0.35
"""In units of the text's size."""
_MOST_INLINE = 5
"""More cards than these need a line of their own in a narrow list."""
_ALONE, _NARROWEST, _WIDEST = 520, 218, 390
"""The widths of columns."""
_TYPES = (14, 44), (12, 32)
"""The size of the text and the height of the cards: as usual, and where room is short."""
_SCROLL_BAR, _PADDING = 12, 4
GAP = 4


class Typesetting(NamedTuple):
    """One way to set a result's lines."""

    columns: list[list[Line]]
    width: int
    """Of each column."""
    height: int
    text_size: float
    card_height: float


def _plan(line: Line, width: int, size: float, card_height: float, faces: bool) -> LinePlan:
    if line.seat is None:
        # Beside many words, cards save no room.
        forms = (line, line._replace(inline=False, detail="")) if line.inline and line.pictures else (line,)
        return min((plan_of(each, width, size, card_height) for each in forms), key=lambda plan: plan.height)
    side, air = _FACE * size, _AIR * size
    indent = side + air if faces else air
    plan = plan_of(line._replace(title=False), round(width - indent - air), size, card_height)
    height = max(plan.height, side) + 3 * air
    down = (height - plan.height) / 2
    text, value, detail, *cards = (box.translated(indent, down) for box in (*plan[:3], *plan.cards))
    if not line.detail:
        text.moveTop((height - text.height()) / 2)
        value.moveTop((height - value.height()) / 2)
    return LinePlan(text, value, detail, tuple(cards), round(height))


class AccountList(FittedSheet):
    def __init__(self, name: str, lines: list[Line], faces: Sequence[str], setting: Typesetting) -> None:
        self._faces = faces
        super().__init__(name, setting.text_size, setting.card_height, setting.width)
        self.show_lines(lines)

    def plan(self, line: Line, width: int) -> LinePlan:
        return _plan(line, width, self.text_size, self.card_height, bool(self._faces))

    def decorate(self, painter: QPainter, line: Line, plan: LinePlan, placed: Callable[[QRectF], QRectF]) -> None:
        if line.seat is None:
            return
        colours, side, air = theme.colours(), _FACE * self.text_size, _AIR * self.text_size
        painter.setPen(QPen(QColor(colours.gilt), 1))
        painter.setBrush(QColor(colours.raised))
        band = QRectF(2, air / 2, self.viewport().width() - 4, plan.height - air)
        painter.drawRoundedRect(placed(band), 2 * air, 2 * air)
        if self._faces:
            face = QRectF(air + 2, (plan.height - side) / 2, side, side)
            pictures.draw(painter, self._faces[line.seat], placed(face))


def typesettings(
    sheet: Sheet, names: Sequence[str], faces: bool, width: float, zoom: float, terse: bool = False
) -> Iterator[Typesetting]:
    """From the roomiest to the tightest. The best total comes first, and what is nobody's comes last.

    A `terse` account explains nothing. Who pays for one of its lines can still be read in the payers' own accounts.
    """
    ranks = [row.seat for section in sheet.sections for row in section.rows if row.seat is not None]
    owned = [section for section in sheet.sections if section.seat is not None]
    owned.sort(key=lambda section: ranks.index(section.seat) if section.seat in ranks else len(ranks))
    whole = [*(_account(sheet, section, names, terse) for section in owned), *_common_blocks(sheet, names)]
    least = 2 if len(owned) > 1 else 1
    for blocks in (whole, [piece for block in whole for piece in _pieces(block)]):
        for size, card_height in _TYPES:
            for count in range(least, max(int(width / (_NARROWEST * zoom * size / _TYPES[-1][0])), least) + 1):
                across = round(min((width + GAP) / count - GAP, (_WIDEST if count > 1 else _ALONE) * zoom))
                yield _set(blocks, count, Typesetting([], across, 0, size * zoom, card_height * zoom), faces)


def without_cards(sheet: Sheet) -> Sheet:
    sections = (replace(each, rows=tuple(replace(row, pictures=()) for row in each.rows)) for each in sheet.sections)
    return replace(sheet, sections=tuple(sections))


def _pieces(lines: list[Line]) -> list[list[Line]]:
    """Each line by itself, except that a title keeps its first line."""
    pieces: list[list[Line]] = []
    for line in lines:
        if line.title or not (pieces and pieces[-1][-1].title):
            pieces.append([])
        pieces[-1].append(line)
    return pieces


def _set(blocks: list[list[Line]], count: int, setting: Typesetting, faces: bool) -> Typesetting:
    """In at most `count` columns, as even as whole blocks allow."""
    style = setting.width - _SCROLL_BAR, setting.text_size, setting.card_height, faces
    heights = [sum(_plan(line, *style).height for line in block) for block in blocks]

    def filled(limit: int) -> list[list[Line]]:
        columns: list[list[Line]] = []
        left = -1
        for block, height in zip(blocks, heights, strict=True):
            if height > left:
                columns.append([])
                left = limit
            columns[-1] += block
            left -= height
        return columns

    limit = bisect_left(range(sum(heights)), True, max(heights, default=0), key=lambda each: len(filled(each)) <= count)
    return setting._replace(columns=filled(limit), height=limit + _PADDING)


def _common_blocks(sheet: Sheet, names: Sequence[str]) -> Iterator[list[Line]]:
    """A total that an account, or the count, already gives is left out."""
    with_account = {section.seat for section in sheet.sections}
    for section in (section for section in sheet.sections if section.seat is None):
        lines = lines_of([replace(section, rows=())], names)
        for row in section.rows:
            if row.seat is None or (sheet.reckoning is not None and row.detail is not None):
                lines.append(line_of(row, names))
            elif sheet.reckoning is None and row.seat not in with_account:
                lines.append(line_of(row, names)._replace(seat=row.seat))
        if lines:
            yield lines


def _account(sheet: Sheet, section: Section, names: Sequence[str], terse: bool) -> list[Line]:
    head, *lines = lines_of([section], names)
    if terse:
        lines = [line._replace(text=line.text.partition("\n")[0], detail="") for line in lines]
    head = head._replace(seat=section.seat)
    for row in (row for each in sheet.sections for row in each.rows if row.seat == section.seat):
        head = head._replace(detail=line_of(row, names).detail, tone=row.tone)
    return [head, *(line._replace(inline=False) if len(line.pictures) > _MOST_INLINE else line for line in lines)]

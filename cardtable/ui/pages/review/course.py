"""How a match went: a wide chart, and under it the turning points that it numbers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy

from cardtable.ai.judging import Grade
from cardtable.ai.luck import Source
from cardtable.ai.review import Review
from cardtable.ai.turning import TurningPoint
from cardtable.core.message import Message, Player, Verbatim
from cardtable.present.tone import Tone
from cardtable.ui.pages.review.decisions import GRADE_TONES, GRADES, place_of, round_at
from cardtable.ui.widgets import fonts, theme
from cardtable.ui.widgets.charts import Chart
from cardtable.ui.widgets.controls import CardFrame, PushButton, column, heading, label, row
from cardtable.ui.widgets.language import digits, say
from cardtable.ui.widgets.ornaments import Medallion, ornate_heading
from cardtable.ui.widgets.plot import Plot, PlotMark, Shape
from cardtable.ui.widgets.screen_reader import joined

_SHAPES = {Grade.BEST: Shape.DOT, Grade.FINE: Shape.DIAMOND, Grade.SLIP: Shape.TRIANGLE, Grade.BLUNDER: Shape.CROSS}
_SIGNS = {Shape.DOT: "●", Shape.DIAMOND: "◆", Shape.TRIANGLE: "▼", Shape.CROSS: "×"}
_COLUMNS = 3


def plot_of(review: Review, turning_points: list[TurningPoint]) -> Plot:
    curve, starts = review.curve(), review.round_starts()
    heights = dict(curve)
    marks = [
        PlotMark(index, heights[index], _SHAPES[grade], theme.colours().of(GRADE_TONES[grade]))
        for index, grade in (review.grades().items() if curve else ())
    ]
    for number, point in enumerate(turning_points if curve else (), 1):
        position = point.index + (point.source is not Source.DEAL)
        marks.append(PlotMark(position, heights[position], Shape.FLAG, theme.colours().ink, digits(str(number))))
    team, moves = review.match.game.cooperative, max(len(review.match.log), 1)
    numbers = [round_at(review.match, start) for start in starts]
    bands = tuple(
        (start, end, say(Message("Round {number}", number=number)) if len(starts) <= 8 else digits(str(number)))
        for number, start, end in zip(numbers, starts, [*starts[1:], moves], strict=False)
    )
    return Plot(tuple(curve), shares=not team, span=(0, moves), marks=tuple(marks), bands=bands, fitted=True)


def _when(point: TurningPoint) -> tuple[int, bool, bool]:
    """A deal comes before the first move, and a move before the card that it turns up."""
    return point.index, point.source is not Source.DEAL, point.source is Source.DRAW


def _cause(review: Review, point: TurningPoint) -> Message:
    if point.source is Source.DEAL:
        return Message("Luck of the deal")
    if point.source is Source.DRAW or point.seat is None:
        return Message("Luck of the draw")
    return (
        Message("Your move")
        if point.seat == review.reader
        else Message("{player} makes a move", player=Player(point.seat))
    )


def _place(review: Review, point: TurningPoint) -> Message:
    """A chance that was passed up leaves no step in the chart, so its figure needs saying what it is measured from."""
    if point.source is Source.DEAL and review.match.standing().rounds:
        return Message("Round {number}", number=round_at(review.match, point.index))
    place = place_of(review, point.index)
    if point.source is Source.OWN and not review.match.game.cooperative:
        return Message("{place}, compared with the best move", place=place)
    return place


class TurnTile(PushButton):
    """A button that is as large as the wrapped text laid over it."""

    def __init__(self, layout: QLayout, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self._content = layout
        self.setLayout(layout)
        self.setProperty("look", "tile")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


class CourseCard(CardFrame):
    sought = Signal(int)
    """A position was clicked on the chart."""
    examined = Signal(object)
    """A TurningPoint was chosen."""

    def __init__(self, review: Review, names: Sequence[str], faces: Sequence[str]) -> None:
        super().__init__()
        self._review, self._names, self._faces = review, names, faces
        team = review.match.game.cooperative
        title = Message("Expected score") if team else Message("Chance of winning: {name}", name=Player(review.seat))
        turning_points = sorted(review.turning_points(), key=_when) if review.complete else []
        self.chart = Chart(Verbatim(say(title, names)), plot_of(review, turning_points))
        self.chart.setFixedHeight(round(150 * fonts.scale()))
        self.chart.picked.connect(lambda x: self.sought.emit(min(max(round(x), 0), len(review.match.log))))
        legend = (
            label(f"{_SIGNS[_SHAPES[grade]]} {say(name)}", 12.5, GRADE_TONES[grade], wrap=False)
            for grade, name in GRADES.items()
        )
        head = ornate_heading(say(title, names), row(*legend, gap=14), size=18)
        self.tiles = [self._tile(number, point) for number, point in enumerate(turning_points, 1)]
        self.setLayout(column(head, self.chart, *self._grid(), gap=6, margin=14))

    def refresh(self) -> None:
        self.chart.draw(plot_of(self._review, []))

    def _grid(self) -> list[QLayout]:
        grid = QGridLayout()
        grid.setSpacing(fonts.zoomed(8))
        for place, tile in enumerate(self.tiles):
            grid.addWidget(tile, *divmod(place, _COLUMNS))
        for place in range(_COLUMNS):
            grid.setColumnStretch(place, 1)
        return [grid] if self.tiles else []

    def _tile(self, number: int, point: TurningPoint) -> TurnTile:
        review, names = self._review, self._names
        change = Verbatim(point.change, "{x:+.1f}" if review.match.game.cooperative else "{x:+.0%}")
        title = heading(say(Verbatim(number, "{x}  {cause}", cause=_cause(review, point)), names), 16)
        swing = label(change, 14, Tone.GOOD if point.change > 0 else Tone.BAD, bold=True, wrap=False)
        text = label(say(point.remark.text, names), 13.5)
        place = label(_place(review, point), 12, Tone.MUTED)
        lucky = point.seat is None or point.source in (Source.DEAL, Source.DRAW)
        face = Medallion("emblems/puzzles" if lucky else self._faces[point.seat or 0], 40)
        head = row(face, column(title, place, gap=0), swing)
        head.setStretch(1, 1)
        tile = TurnTile(column(head, text, None, gap=3, margin=10), partial(self.examined.emit, point))
        tile.setAccessibleName(joined(each.text() for each in (title, swing, place, text)))
        return tile

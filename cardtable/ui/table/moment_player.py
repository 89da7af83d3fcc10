"""Moments over the table, in three ranks. They decide nothing and catch no input."""

import math

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QPixmap

from cardtable.present.layout import Size
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.ui.table import titles
from cardtable.ui.table.actor import FADE, Actor, presence
from cardtable.ui.table.motifs import BURST_GAP, Spark, sparks, within
from cardtable.ui.table.painting import Lens
from cardtable.ui.table.scene import TableScene
from cardtable.ui.table.veil import Veil
from cardtable.ui.widgets import pictures
from cardtable.ui.widgets.language import say

USUAL_BEAT = 0.25
_DEPTH = 41_000
_SECONDS = {Rank.SMALL: 1.1, Rank.NOTABLE: 1.7, Rank.GREAT: 2.9}
_STILL = Spark("", 0)
_GLOWS = ("rays", "ring", "smoke")
"""Broad and soft. In a great moment they are part of the veil."""


def seconds_of(moment: Moment) -> float:
    """At the usual speed."""
    return max(_SECONDS[moment.rank], BURST_GAP * len(moment.bursts) + 0.9)


def beats_of(moment: Moment) -> float:
    """How long play waits."""
    return 1 if moment.rank is Rank.SMALL else seconds_of(moment) / USUAL_BEAT


class MomentPlayer(QObject):
    changed = Signal()
    """A moment has come, moved or gone."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._actors: list[Actor] = []
        self._veil: Veil | None = None
        self._length = 1.0
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(lambda share: self.seek(share * self._length))
        self._clock.finished.connect(self.clear)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.clear)

    def play(self, moment: Moment, beat: float, still: bool) -> None:
        """With `still`, it is shown as it would stand when at its height."""
        self.clear()
        if (lens := self._scene.lens) is None:
            return
        self._length = seconds_of(moment)
        whole = self._scene.sceneRect()
        about = QRectF()
        for key in moment.at:
            if sprite := self._scene.sprites.get(key):
                about |= sprite.goal
        middle = whole.center() if about.isEmpty() or moment.motif is Motif.FIREWORKS else about.center()
        # At the instant speed nothing waits, so nothing may take the table.
        if moment.rank is Rank.GREAT and beat:
            self._great(moment, lens, still)
        else:
            if not still:
                self._motif(moment, lens, middle, 0.75 if moment.rank is Rank.SMALL else 1)
            (self._small if moment.rank is Rank.SMALL else self._notable)(moment, lens, about)
        milliseconds = round(1000 * self._length * (beat or USUAL_BEAT) / USUAL_BEAT)
        if still:
            self.seek(self._length - FADE)
            self._expiry.start(milliseconds)
        else:
            self.seek(0)
            self._clock.setDuration(milliseconds)
            self._clock.start()

    def _add(self, pixmap: QPixmap, spark: Spark, origin: QPointF, unit: float) -> None:
        actor = Actor(pixmap, spark, origin, unit)
        actor.item.setZValue(_DEPTH + len(self._actors))
        self._actors.append(actor)
        if self._veil is not None and spark.picture in _GLOWS:
            self._veil.glows.append(actor.item)
        else:
            (self._veil or self._scene).addItem(actor.item)

    def _lasting(self, start: float = 0, **changes: object) -> Spark:
        return _STILL._replace(start=start, life=self._length - start, **changes)  # type: ignore[arg-type]

    def _motif(self, moment: Moment, lens: Lens, middle: QPointF, scale: float, delay: float = 0) -> None:
        unit, whole = lens.scale * scale, self._scene.sceneRect()
        room = Size(whole.width() / unit, whole.height() / unit)
        for spark in within(sparks(moment, room), middle.x() / unit, middle.y() / unit, room):
            name = spark.picture[1:] if spark.picture.startswith("/") else f"effects/{spark.picture}"
            # Rounded, so that a swarm shares a few pixmaps.
            side, aspect = 6 * math.ceil(spark.size * unit / 6), pictures.aspect(name)
            soft = lens.soft_ratio if self._veil is None else max(self._veil.ratio, 1)
            ratio = soft if spark.picture in _GLOWS else lens.ratio
            pixmap = pictures.picture(name, side * min(aspect, 1), side / max(aspect, 1), ratio, spark.tint)
            self._add(pixmap, spark._replace(start=spark.start + delay), middle, unit)

    def _within(self, pixmap: QPixmap, middle: QPointF, margin: float = 0) -> QPointF:
        half, whole = pixmap.deviceIndependentSize() / 2, self._scene.sceneRect()
        x = min(max(middle.x(), half.width()), whole.width() - half.width() - margin)
        return QPointF(round(x), round(min(max(middle.y(), half.height()), whole.height() - half.height())))

    def _small(self, moment: Moment, lens: Lens, about: QRectF) -> None:
        pixmap, whole = titles.small(moment, lens), self._scene.sceneRect()
        about = QRectF(whole.center(), whole.center()) if about.isEmpty() else about
        y = (
            about.top() - 14 * lens.scale
            if about.center().y() > whole.center().y()
            else about.bottom() + 24 * lens.scale
        )
        self._add(pixmap, self._lasting(down=-8), self._within(pixmap, QPointF(about.center().x(), y)), lens.scale)

    def _notable(self, moment: Moment, lens: Lens, about: QRectF) -> None:
        pixmap, whole, unit = titles.band(moment, lens), self._scene.sceneRect(), lens.scale
        size, y = pixmap.deviceIndependentSize(), whole.height() * 0.4
        if not about.isEmpty() and about.top() - 50 * unit < y < about.bottom() + 50 * unit:
            above = about.top() > whole.height() - about.bottom() or about.bottom() + size.height() > whole.height()
            y = about.top() - 70 * unit if above else about.bottom() + 56 * unit
        middle = self._within(pixmap, QPointF(whole.center().x(), y))
        self._add(pixmap, self._lasting(x=-46, across=46), middle, unit)
        if moment.value is not None:
            seal = titles.seal(say(moment.value, lens.names), 54 * unit, lens.ratio)
            spark = self._lasting(0.3, grow=(2.2, 1), turn=(-4, -9))
            self._add(seal, spark, middle + QPointF(size.width() / 2 - 52 * unit, 0), unit)

    def _great(self, moment: Moment, lens: Lens, still: bool) -> None:
        whole, unit = self._scene.sceneRect(), lens.scale
        self._veil = Veil(self._scene, lens.ratio)
        shown = moment.pictures[:7]
        fan = QPointF(whole.center().x(), whole.center().y() - 112 * unit)
        words = QPointF(whole.center().x(), whole.center().y() + (78 if shown else 10) * unit)
        if not still:
            self._motif(moment, lens, whole.center() if moment.bursts else fan, 1 if moment.bursts else 1.7, 0.2)
        for place, name in enumerate(shown):
            offset, height = place - (len(shown) - 1) / 2, 184 * unit
            pixmap = pictures.picture(name, height * pictures.aspect(name), height, lens.ratio)
            step = min(104, 540 / len(shown))
            spark = self._lasting(
                0.04 * place, y=60, across=offset * step, down=offset**2 * 7 - 60, grow=(0.4, 1), turn=(0, offset * 7)
            )
            self._add(pixmap, spark, fan, unit)
        headline = titles.headline(moment, lens)
        self._add(headline, self._lasting(0.4, grow=(2.4, 1)), words, unit)
        self._add(
            titles.caption(moment, lens),
            self._lasting(0.7, y=12, down=-12),
            words + QPointF(0, (106 if moment.native else 84) * unit),
            unit,
        )
        if moment.value is not None:
            seal = titles.seal(say(moment.value, lens.names), 84 * unit, lens.ratio)
            place_ = self._within(seal, words + QPointF(headline.deviceIndependentSize().width() / 2 + 44 * unit, 0), 8)
            self._add(seal, self._lasting(1.0, grow=(2.6, 1), turn=(4, -10)), place_, unit)

    def seek(self, time: float) -> None:
        for actor in self._actors:
            actor.seek(time)
        if self._veil is not None:
            self._veil.follow(presence(time, self._length))
        self.changed.emit()

    def covers(self, area: QRectF) -> bool:
        """With its veil or its lettering. Sparks hide nothing."""
        lettering = (actor.item for actor in self._actors if not actor.spark.picture)
        return self._veil is not None or any(item.sceneBoundingRect().intersects(area) for item in lettering)

    def clear(self) -> None:
        self._clock.stop()
        self._expiry.stop()
        actors, veil, self._actors, self._veil = self._actors, self._veil, [], None
        if veil is not None:
            veil.lift()
        else:
            for actor in actors:
                self._scene.removeItem(actor.item)
        self.changed.emit()

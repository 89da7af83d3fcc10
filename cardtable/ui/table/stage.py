"""One seat's sight of one position of a match, and the animation that leads to it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable.core.match import AnyMatch
from cardtable.core.message import Names
from cardtable.games.catalogue import CATALOGUE
from cardtable.present.layout import SMALLEST, Layout
from cardtable.present.moments import Moment, Motion
from cardtable.present.presenter import Gesture, Response, Standpoint, Step
from cardtable.present.sheet import Sheet
from cardtable.ui.services.preferences import Preferences
from cardtable.ui.table.fresh_words import FreshWords
from cardtable.ui.table.model import LayoutModel
from cardtable.ui.table.moment_player import beats_of
from cardtable.ui.widgets.language import right_to_left, say
from cardtable.ui.widgets.seats import seat_names

_GLIDE, _DEAL, _NUDGE = 1.4, 4.0, 0.55
"""In beats."""
_PACE = {Motion.SLAP: 0.95, Motion.SWEEP: 1.2, Motion.TOSS: 2.0, Motion.HANG: 2.4}


class Stage(QObject):
    """The presenter is given only what `viewer` may see. A stage that isn't `live` is a replay: nobody can move."""

    changed = Signal()
    """The draft, the position, the viewer or the pause for a result."""
    settled = Signal()
    """An animation has reached its position."""
    sounded = Signal(str)
    """It is time for the sound of this name."""
    stepped = Signal(object)
    """A Step has begun."""
    celebrated = Signal(object)
    """The cards of a Moment have arrived."""

    def __init__(self, match: AnyMatch, preferences: Preferences, parent: QObject, live: bool = True) -> None:
        super().__init__(parent)
        self.match, self.preferences, self.live = match, preferences, live
        self.listing = CATALOGUE[match.game.name]
        self.presenter = self.listing.presenter
        self.model = LayoutModel(self)
        self.words = FreshWords()
        self.model.shown.connect(self._hear)
        self.rename()
        self.size = SMALLEST
        self.viewer: int | None = None
        self.position = len(match.log)
        self.open_cards = False
        """Replays only."""
        self.aided = True
        self.purse: int | None = None
        self.view: Any = match.view(None)
        self.draft: Any = self.presenter.blank
        self.busy = False
        """Between a move and the end of its animation, during which `view` is still the one before."""
        self.anchor = min(match.people, default=0)
        self._steps: Sequence[Step] = ()
        self._step = -1
        self._goal = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next_step)
        self._landing = QTimer(self, singleShot=True)
        self._landing.timeout.connect(self._land)
        self.faces: tuple[str, ...] = ()
        self._moments: dict[int, list[Moment]] = {}

    @property
    def names(self) -> Sequence[str]:
        return self.model.names

    @property
    def result(self) -> Sheet | None:
        """The round's result, while the animation waits at it."""
        return self._steps[self._step].result if self.busy and 0 <= self._step < len(self._steps) else None

    @property
    def _last_result(self) -> Step | None:
        """The latest step with a result that the animation has come to."""
        shown = self._steps[: self._step + 1] if self.busy else ()
        return next((step for step in reversed(shown) if step.result), None)

    @property
    def reached(self) -> int:
        """The position that the log and the scores should show: from a result on, the move has been seen."""
        return self.position if self._last_result is None else self._goal

    @property
    def told(self) -> int | None:
        """How many events of the move before `reached` have been seen, if the next round's are still to come."""
        return None if (step := self._last_result) is None else step.told

    @property
    def _view_in_panel(self) -> Any:
        return self.view if (step := self._last_result) is None or step.view is None else step.view

    def panel(self) -> Sheet:
        return self.presenter.panel(self._view_in_panel, self.standpoint())

    def aid(self) -> Sheet | None:
        return self.presenter.aid(self._view_in_panel, self.standpoint())

    def standpoint(self) -> Standpoint[Any]:
        match, awaited = self.match, None
        if self.position < len(match.log):
            awaited = None if self.live else match.log[self.position].seat
        elif not self.busy:
            awaited = match.next_seat()
        seats = range(len(match.seats)) if self.open_cards and not self.live else ()
        return Standpoint(
            self.preferences.values(self.presenter.preferences, self.listing.name),
            self.size,
            match.people if self.live else frozenset(),
            awaited,
            self.anchor,
            self.model.notes,
            tuple(match.view(seat, self.position) for seat in seats),
            self.faces,
            right_to_left(),
            self.draft,
            self.aided,
            self.purse,
            say,
        )

    # Showing

    def show(self, viewer: int | None, position: int | None = None, beats: float = 0) -> None:
        """Cuts to a position, by default the latest."""
        self.stop()
        self.busy, self._steps = False, ()
        self._seat(viewer)
        self.position = len(self.match.log) if position is None else position
        self.view, self.draft = self.match.view(viewer, self.position), self.presenter.blank
        self.redraw(beats)

    def _seat(self, viewer: int | None) -> None:
        self.viewer = viewer
        self.anchor = self.anchor if viewer is None else viewer
        self.model.notes = {} if viewer is None else self.match.notes.get(viewer, {})

    def redraw(self, beats: float = 0) -> None:
        """Lays the table out again, after a change of draft, size, preference or language."""
        if self.busy and self._step >= 0:
            self._steps = self._plan()
            self._step = min(self._step, len(self._steps) - 1)
        if self.busy and self._step >= 0:
            layout = self._steps[self._step].layout
        else:
            layout = () if self.busy and self._goal == 0 else self._layout()
        self.model.show(self.words.sift(layout), self._glide(beats))
        self.changed.emit()

    def _hear(self) -> None:
        self.words.hear(self.model.layout)

    def rename(self) -> None:
        """Unnamed players are called something else in another language."""
        self.model.names = names = Names(seat_names(self.match.seats))
        names.renames = self.presenter.renames(self.preferences.values(self.presenter.preferences, self.listing.name))

    def light(self, keys: frozenset[str], mentioned: frozenset[str] = frozenset()) -> None:
        if (keys, mentioned) != (self.model.lights, self.model.mentioned):
            self.model.lights, self.model.mentioned = keys, mentioned
            self.model.show(self.model.layout, self._glide(_NUDGE))

    def gesture(self, gesture: Gesture) -> Response[Any, Any]:
        outcome = self.presenter.gesture(self.view, self.draft, gesture, self.standpoint())
        if outcome.draft != self.draft:
            self.draft = outcome.draft
            if not outcome.moves:
                self.redraw(_NUDGE)
        return outcome

    def would_move(self, gesture: Gesture) -> bool:
        return bool(self.presenter.gesture(self.view, self.draft, gesture, self.standpoint()).moves)

    def nudge(self) -> None:
        """Sends a card that was let go back to its place."""
        self.model.show(self.model.layout, self._glide(1))

    def _layout(self) -> Layout:
        return self.presenter.layout(self.view, self.draft, self.standpoint())

    def _glide(self, beats: float) -> float:
        return 0.0 if self.preferences["reduced_motion"] else beats * self.preferences.beat

    # Animating

    def animate(self, position: int) -> None:
        """Plays the move that leads to a position, or with 0 the deal. `settled` follows, never before this returns."""
        self.busy, self._goal, self._step, self._steps = True, position, -1, ()
        self.changed.emit()
        self._timer.start(0)

    def deal(self, viewer: int | None) -> None:
        """Begins with a bare table."""
        self._seat(viewer)
        self.position, self.view = 0, self.match.view(viewer, 0)
        self.animate(0)

    def moments(self) -> list[tuple[int, Moment]]:
        """All of the match's, each with the position that it leads to."""
        match, standpoint = self.match, self.standpoint()
        for position in range(len(match.log) + 1):
            if position not in self._moments:
                before, after = match.view(None, position - 1) if position else None, match.view(None, position)
                self._moments[position] = list(
                    self.presenter.moments(before, match.events(None, position), after, standpoint)
                )
        return [(position, moment) for position in range(len(match.log) + 1) for moment in self._moments[position]]

    def _land(self) -> None:
        if self.busy and 0 <= self._step < len(self._steps):
            step = self._steps[self._step]
            if step.motion is Motion.SLAP:
                self.sounded.emit("slap")
            if step.moment is not None:
                self.celebrated.emit(step.moment)

    def stop(self) -> None:
        self._landing.stop()
        self._timer.stop()

    def _plan(self) -> Sequence[Step]:
        match, viewer, goal = self.match, self.viewer, self._goal
        before = match.view(viewer, goal - 1) if goal else None
        return self.presenter.steps(before, match.events(viewer, goal), match.view(viewer, goal), self.standpoint())

    def _next_step(self, hurried: bool = False) -> None:
        self.stop()
        hurried = hurried or not self.preferences.beat
        if self._step < 0:
            # Only now, since a new table learns its size after the deal has been asked for.
            self._steps = self._plan()
            self._moments[self._goal] = [step.moment for step in self._steps if step.moment]
        while self._step + 1 < len(self._steps):
            self._step += 1
            step = self._steps[self._step]
            layout = self.words.sift(step.layout)
            beats = 0 if hurried else _DEAL if step.sound == "deal" else _GLIDE if layout != self.model.layout else 0
            beats *= _PACE.get(step.motion, 1)
            if step.result or not hurried:
                self.model.show(layout, self._glide(beats), step.motion)
            self.stepped.emit(step)
            if step.sound and not hurried and step.motion is not Motion.SLAP:
                self.sounded.emit(step.sound)
            if not hurried:
                self._landing.start(round(beats * self.preferences.beat * 1000))
                beats += beats_of(step.moment) if step.moment else 0.1
            elif step.moment and not self.preferences.beat:
                self.celebrated.emit(step.moment)
            if step.result:
                self.changed.emit()
                return
            if not hurried:
                self._timer.start(round((beats + step.rest) * self.preferences.beat * 1000))
                return
        self.busy, self._steps, self.position = False, (), self._goal
        self.view = self.match.view(self.viewer, self.position)
        self.draft = self.presenter.carry(self.draft, self.view)
        self.redraw(0 if hurried else _GLIDE)
        self.settled.emit()

    def hurry(self) -> None:
        """Finishes the animation at once, or as far as a result."""
        if self.busy and self.result is None:
            self._next_step(hurried=True)

    def go_on(self, viewer: int | None) -> None:
        """Leaves a round's result, and shows the rest to `viewer`."""
        if self.result is None:
            return
        if viewer != self.viewer:
            passed = sum(step.result is not None for step in self._steps[: self._step + 1])
            self._seat(viewer)
            self.view = self.match.view(viewer, self.position)
            self._steps = self._plan()
            self._step = [place for place, step in enumerate(self._steps) if step.result][passed - 1]
        self._next_step()
        self.changed.emit()

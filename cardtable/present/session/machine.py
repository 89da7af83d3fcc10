"""A match in play: whose turn it is, who may see what, and when the bots think."""

from functools import partial
from typing import Any

from cardtable.core.bot import Advice, Budget
from cardtable.core.errors import IllegalMoveError
from cardtable.core.match import AnyMatch
from cardtable.core.message import Message
from cardtable.present.guide import Ask, Reply, Tell
from cardtable.present.presenter import Absence, Gesture, Point, Tap
from cardtable.present.session.attempts import Attempts
from cardtable.present.session.hints import Hints
from cardtable.present.session.ports import Host, Scenery, cover_on
from cardtable.present.session.skipping import Skip, shared_absence
from cardtable.present.session.states import (
    Asking,
    Curtained,
    Decided,
    Lingering,
    Open,
    Peeking,
    Privacy,
    Thinking,
    Told,
    Turn,
    Waiting,
)
from cardtable.present.session.tutor import Task, Tutor

_BOT_PAUSE, _CURTAIN_PAUSE, _PATIENCE = 1.0, 4.5, 0.3
"""In beats."""


class Session:
    def __init__(self, match: AnyMatch, stage: Scenery, host: Host, tutor: Tutor | None = None) -> None:
        self.match, self.stage, self._host = match, stage, host
        self.shared = len(match.people) > 1
        """Pass-and-play."""
        self.turn: Turn = Waiting()
        self.privacy: Privacy = Open()
        self.tutor = tutor
        self.hints = Hints(match, stage, host, lambda: self.tutor is None, self.touch)
        self._skip: Skip | None = None
        self._paused = False

    @property
    def task(self) -> Task | None:
        return self.tutor if isinstance(self.tutor, Task) else None

    @property
    def attempts(self) -> Attempts | None:
        return None if self.task is None else Attempts(self.task, self.stage, self._host, self._moved)

    @property
    def curtain(self) -> int | None:
        """The person whom the curtain is waiting for."""
        return self.privacy.seat if isinstance(self.privacy, Curtained) else None

    @property
    def peeking(self) -> bool:
        """Also behind the curtain that leads to the peek."""
        return isinstance(self.privacy.then if isinstance(self.privacy, Curtained) else self.privacy, Peeking)

    @property
    def at_rest(self) -> bool:
        """Whether nothing will happen until a person acts."""
        pending = not isinstance(self.turn, Waiting) or isinstance(self.privacy, Lingering) or self.stage.busy
        pending |= self.task is not None and self.task.weighing is not None
        return self.curtain is not None or self.stage.result is not None or not pending

    @property
    def _usual_viewer(self) -> int | None:
        return None if self.shared else min(self.match.people, default=None)

    def begin(self) -> None:
        if self.match.log:
            self._cut()
        else:
            self.stage.deal(self._usual_viewer)
            self._think()

    def pause(self, paused: bool) -> None:
        was, self._paused = self._paused, paused
        if was and not paused:
            self._host.wake_in(_BOT_PAUSE)

    def close(self) -> None:
        self._forget()
        self.stage.stop()

    # What happens by itself

    def _forget(self) -> None:
        """Drops all that was under way for a position that has passed."""
        if isinstance(self.turn, Thinking):
            self.turn.request.cancel()
        self.turn = Waiting()
        if isinstance(self.privacy, Lingering):
            self.privacy = Open()
        self._drop_help()

    def _cut(self) -> None:
        """Shows the latest position afresh."""
        self._forget()
        self.privacy, self._skip = Open(), None
        self.stage.show(self._usual_viewer, beats=0 if self.shared else 1)
        self._think()
        self.advance()

    def _think(self) -> None:
        """A bot starts to think while the last move is still being shown."""
        match, seat = self.match, self.match.next_seat()
        if seat is not None and seat not in match.people and self.tutor is None:
            view, rng = match.view(seat), match.bot_rng()

            def job(budget: Budget) -> Advice[Any]:
                # Made here, so that loading a bot's code never holds up the table.
                bot = match.bot(seat, self._host.bots(match))
                assert bot is not None
                return self._host.coach(match).worded(view, bot.choose(view, rng, budget))

            self.turn = Thinking(seat, self._host.think(job, partial(self._answered, seat)))

    def _answered(self, seat: int, advice: Advice[Any]) -> None:
        self.turn = Decided(seat, advice.move, advice.public, advice.full)
        self.advance()

    def advance(self) -> None:
        """Shows the next move that has been made, or else sees to the one that comes next."""
        match, stage = self.match, self.stage
        if stage.busy:
            return
        seat = match.next_seat()
        if self._skip and (seat in match.people or not self._skip.covers(match)):
            self._skip = None
        if self._skip and stage.position < len(match.log):
            stage.show(stage.viewer)
        if stage.position < len(match.log):
            self._look_away_from_deal()
            stage.animate(stage.position + 1)
        elif (tutor := self.tutor) is not None and isinstance(tutor.step, Reply):
            self.turn = Decided(tutor.step.seat, tutor.move)
            self._host.wake_in(_BOT_PAUSE)
        elif tutor is not None or seat is None:
            self._host.arrive()
        elif seat not in match.people:
            if isinstance(self.turn, Decided):
                shown = any(stage.presenter.describe(event, stage.standpoint()) for event in match.events(None))
                self._host.wake_in(_BOT_PAUSE if shown and not self._skip else 0)
        elif automatic := stage.presenter.automatic(match.view(seat), stage.standpoint()):
            move, why = automatic
            self.turn = Decided(seat, move, why, why)
            self._host.wake_in(0)
        elif stage.viewer == seat and (meant := stage.presenter.foregone(match.view(seat), stage.draft)) is not None:
            why = Message("There was nothing to decide.")
            self.turn = Decided(seat, meant, why, why)
            self._host.wake_in(0)
        else:
            self.turn = Waiting()
            self._hand_to(seat)
        self._host.update()

    def wake(self) -> None:
        """The pause that the host was asked for is over."""
        if self._paused or self.stage.busy:
            return
        match self.privacy, self.turn:
            case Curtained(), _:
                pass
            case (Lingering(), _) | (_, Decided()) if self._host.occupied():
                self._host.wake_in(_PATIENCE)
            case Lingering(seat), _:
                self._drop_curtain(Curtained(seat))
            case _, Decided(seat, move, public, full):
                self.match.play(seat, move, public, full)
                self._moved()

    def _moved(self) -> None:
        self._forget()
        tutor = self.tutor
        if tutor is not None and tutor.finished is not None and tutor.progress[0] == tutor.progress[1]:
            tutor.finished()
            return
        if tutor is not None and not tutor.advance():
            self.tutor = None
        self._host.record()
        self._think()
        self.advance()

    # Pass-and-play

    def _look_away_from_deal(self) -> None:
        """Everybody watches the end of a round, so the next hand of whoever looked last must not follow it."""
        stage = self.stage
        if not self.shared or stage.viewer is None:
            return
        if stage.presenter.deals_on(self.match.events(None, stage.position + 1)):
            if isinstance(peek := self.privacy, Peeking):
                self.privacy, stage.anchor = Open(), peek.anchor
            stage.show(None, stage.position)

    def _hand_to(self, seat: int) -> None:
        stage = self.stage
        if self.shared and not stage.presenter.private(self.match.view(None), seat, stage.standpoint()):
            if stage.viewer is not None and not self.peeking:
                stage.show(None, beats=1)
            self._host.arrive()
        elif stage.viewer == seat:
            self._host.arrive()
        elif stage.viewer is None:
            self._drop_curtain(Curtained(seat))
        else:
            self.privacy = Lingering(seat)
            self._host.wake_in(_CURTAIN_PAUSE)

    def _drop_curtain(self, curtain: Curtained) -> None:
        self._drop_help()
        self.privacy = curtain
        self.stage.show(None)

    def lift_curtain(self) -> None:
        if isinstance(curtain := self.privacy, Curtained):
            self.privacy = curtain.then
            self.stage.show(curtain.seat, beats=1)
            self.advance()

    def glimpse(self, seat: int | None) -> None:
        """Shows a person their cards for as long as they hold a button, with no curtain."""
        if seat is None:
            if self.peeking:
                self.hide_hand()
        elif self.shared and seat in self.match.people and isinstance(self.privacy, Open) and not self.stage.busy:
            self.privacy = Peeking(len(self.match.log), anchor := self.stage.anchor, self.stage.draft)
            self.stage.show(seat)
            self.stage.anchor = anchor
            # The pointer is on the button, and can't take a cover off.
            if cover := cover_on(self.stage):
                self.stage.gesture(Tap(cover))
            self.stage.redraw()

    def hide_hand(self) -> None:
        """Drops the curtain again, or puts away a hand that was peeked at."""
        self.touch()
        if not self.shared or self.stage.viewer is None or self.stage.busy:
            return
        if isinstance(peek := self.privacy, Peeking):
            self._drop_help()
            self.privacy, self.stage.anchor = Open(), peek.anchor
            self.stage.show(None)
            if peek.position == len(self.match.log):
                self.stage.draft = peek.draft
                self.stage.redraw()
            self.advance()
        else:
            self._drop_curtain(Curtained(self.stage.viewer))

    # What people do

    def touch(self) -> None:
        """Input finishes any animation at once."""
        if isinstance(self.privacy, Lingering):
            self._drop_curtain(Curtained(self.privacy.seat))
        while self.stage.busy and self.stage.result is None:
            self.stage.hurry()

    def gesture(self, gesture: Gesture) -> None:
        if self.stage.busy or isinstance(self.privacy, Curtained | Lingering):
            return
        if (self.match.over or (self.task is not None and not self.task.open)) and not isinstance(gesture, Point):
            return
        response = self.stage.gesture(gesture)
        if response.refusal is not None:
            self._host.refuse(response.refusal)
        elif response.peek is not None and response.peek in self.match.people and self.shared:
            peek = Peeking(len(self.match.log), self.stage.anchor, self.stage.draft)
            self._drop_curtain(Curtained(response.peek, then=peek))
        elif response.moves:
            self._try(response.moves)

    def put_down(self, key: str) -> None:
        """Plays the card that has just been picked up, if it has only one place to go.

        While help is on show any card but the hinted one stays in hand, so that the coach can be asked about it.
        """
        stage = self.stage
        if stage.busy or isinstance(self.hints.help, Asking | Told):
            return
        view, standpoint = self.match.view(stage.viewer), stage.standpoint()
        if (hint := self.hints.hint) is not None and key not in stage.presenter.route(view, hint.move, standpoint):
            return
        if (place := stage.presenter.only_place(view, stage.draft, standpoint)) is not None:
            self.gesture(Tap(place))

    def _try(self, moves: tuple[tuple[int, Any], ...]) -> None:
        made, refusal, tutor = len(self.match.log), None, self.tutor
        if attempts := self.attempts:
            attempts.submit(*moves[0])
            return
        if tutor is not None and not (isinstance(tutor.step, Ask) and moves[0][1] == tutor.move):
            moves, refusal = (), Message("Not yet: follow the lesson in the side panel.")
        try:
            for seat, move in moves[: 1 if tutor else None]:
                if seat in self.match.people:
                    self.match.play(seat, move)
        except IllegalMoveError as error:
            refusal = error.message
        if len(self.match.log) > made:
            self.privacy = Open()
            self._moved()
        else:
            if tutor is not None:
                self.stage.draft = self.stage.presenter.cleared(self.stage.draft)
            self.stage.redraw(1)
        if refusal is not None:
            self._host.refuse(refusal)

    @property
    def absence(self) -> Absence | None:
        """Why the people have nothing to decide in the position on show."""
        stage, match = self.stage, self.match
        if self.tutor is not None or match.over or stage.result is not None:
            return None
        absence = shared_absence(stage.presenter, stage.view, match.people)
        # While a round's last move is being shown, the next round has already begun.
        ending = len(match.standing(stage.position).rounds) < len(match.standing().rounds)
        return None if absence and ending and not absence.whole_match else absence

    @property
    def skipping(self) -> bool:
        return self._skip is not None

    def skip(self) -> None:
        """The bots play on without pause or animation, for as long as the people are out."""
        if (absence := self.absence) is not None:
            self._skip = Skip(None if absence.whole_match else len(self.match.standing().rounds))
            self.touch()
            self.advance()

    def go_on(self) -> None:
        """After a round's result. Everybody is looking, so in pass-and-play the new deal is shown to nobody."""
        self.stage.go_on(self._usual_viewer)

    def undo(self) -> None:
        if self.tutor is None and self.match.can_undo:
            self.match.undo()
            self._host.record()
            self._cut()

    def redo(self) -> None:
        if self.tutor is None and self.match.undone:
            self.match.redo()
            self._host.record()
            self._cut()

    # Lessons

    def next_in_lesson(self) -> None:
        if (task := self.task) is not None and task.open and task.revealed and task.finished is not None:
            self._forget()
            task.finished()
        elif self.tutor is not None and isinstance(self.tutor.step, Tell) and not self.stage.busy:
            if self.tutor.step.tap:
                self.stage.gesture(Tap(self.tutor.step.tap))
            self._moved()

    def leave_lesson(self) -> None:
        self._drop_help()
        self.tutor = None
        self._cut()
        self._host.record()

    def _drop_help(self) -> None:
        self.hints.drop()
        if attempts := self.attempts:
            attempts.drop()

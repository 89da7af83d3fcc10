"""The page on which a match is played."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent, Qt
from PySide6.QtWidgets import QApplication, QLayout

from cardtable.club import ladder
from cardtable.core.match import AnyMatch
from cardtable.core.message import Message
from cardtable.present.guide import Tell
from cardtable.present.layout import Glow, Label, Tone
from cardtable.present.presenter import Cancel, Choice, Gesture, Point, Prompt, Tap
from cardtable.present.session.states import Told
from cardtable.present.session.tutor import Task, Tutor
from cardtable.ui.table.assistance import Assistance, assisted_mark
from cardtable.ui.table.callout import ABOUT, FOLLOWING, NEXT, REVEAL, Callout
from cardtable.ui.table.choices import Choices
from cardtable.ui.table.driver import Driver
from cardtable.ui.table.narrator import Narrator
from cardtable.ui.table.overlay_switcher import OverlaySwitcher
from cardtable.ui.table.overlays import Overlay, Result
from cardtable.ui.table.rung_goals import RungGoals
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.table.services import TableServices
from cardtable.ui.table.speech import Speech
from cardtable.ui.table.stage import Stage
from cardtable.ui.table.talk import TableTalk
from cardtable.ui.table.toolbar import Toolbar
from cardtable.ui.widgets import fonts
from cardtable.ui.widgets.commands import Command
from cardtable.ui.widgets.controls import FitLabel, column, frame, row
from cardtable.ui.widgets.language import say
from cardtable.ui.widgets.sheets import Line, SheetView, lines_of

_SHOW_RESULT = Choice("window:result", Message("Show the result"), Tone.ACCENT)
_HIDE_HAND = Choice("window:hide", Message("Hide my cards"))
_SKIP = "window:skip"
_SKIP_ROUND = Choice(_SKIP, Message("Skip to the end of the round"), Tone.ACCENT)
_SKIP_MATCH = Choice(_SKIP, Message("Skip to the end of the match"), Tone.ACCENT)
_REFUSAL_MS = 7000


def _purse(services: TableServices, match: AnyMatch) -> int | None:
    """What the person has brought, in a game that is played for counters. Only the ladder carries a purse along."""
    if not (match.game.purse and match.people):
        return None
    if not match.occasion.startswith("rung:"):
        return match.game.purse
    played = services.saves.earned(match.seats[min(match.people)].key, match.game.name)
    return ladder.purse(match.game, played.on("rung:").without(match.id))


class TablePage(TableScreen):
    def __init__(self, services: TableServices, match: AnyMatch, tutor: Tutor | None = None) -> None:
        super().__init__(services)
        self.match = match
        self.attach(Stage(match, services.preferences, self))
        self.stage.aided = not isinstance(tutor, Task)
        driver = Driver(self.stage, services.worker, self._in_the_middle, tutor)
        self.session = session = driver.session
        self.assistance = assistance = Assistance(session, services)
        self.talk = TableTalk(self.stage, services)
        self.speech = Speech(self, super().announce, lambda: session.at_rest)
        self.narrator = Narrator(self.stage, self.speech, super().announce)
        self.overlays = OverlaySwitcher(self, session, self.talk.company, self._refresh, self._result_put_aside)
        self.write_note = self._write_note
        self.prompt = Prompt(Message("Dealing…"))
        self._refusal: Message | None = None
        self._seen = (len(match.log) or -1, self.stage.viewer)
        self._begun = False
        self.stage.purse = _purse(services, match)
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MS)
        self._refusal_timer.timeout.connect(lambda: self._refuse(None))
        self.talk.spoke.connect(self.speech.add_last)
        driver.changed.connect(self._refresh)
        services.stakes.voided.connect(driver.changed)
        driver.refused.connect(self._refuse)
        driver.recorded.connect(self._save)
        driver.arrived.connect(self._arrive)
        self.commands |= {
            Command.UNDO: assistance.undo,
            Command.REDO: session.redo,
            Command.SAVE: lambda: services.files.save_as(match),
            Command.HINT: assistance.hint,
            Command.WHAT_ABOUT: lambda: assistance.ask_about(self.pointed_key),
            Command.READ_TURN: self.speech.repeat,
            Command.READ_HAND: lambda: self.narrator.read_cards(own=True),
            Command.READ_TABLE: lambda: self.narrator.read_cards(own=False),
            Command.READ_SCORES: self.narrator.read_scores,
            Command.MENU: lambda: self.toolbar.more.click(),
            Command.NEW: lambda: services.ways.show_setup(self.stage.listing),
        }

    @property
    def overlay(self) -> Overlay | None:
        return self.overlays.overlay

    def build(self) -> QLayout:
        session = self.session
        self.make_table()
        self.area.keys.at_rest = lambda: session.at_rest and self.stage.result is None
        self.talk.sit_at(self.area)
        self.overlays.forget()
        self.status, self.caption = FitLabel(bold=True), FitLabel()
        self.bar_choices, self.side_choices = Choices(), Choices(stacked=True)
        self.toolbar, self.callout = Toolbar(self, session, self.assistance), Callout()
        self.assisted = assisted_mark()
        self.details = SheetView(say(Message("Question")))
        self.question = frame(column(self.details, self.side_choices, gap=6), "bare")
        self.question.hide()

        self.area.touched.connect(session.touch)
        self.area.gestured.connect(self._gesture)
        self.area.picked.connect(self._put_down)
        self.area.glimpsed.connect(session.glimpse)
        self.area.pointed.connect(self._show_status)
        self.area.escaped.connect(self._escape)
        self.area.keys.left.connect(self._focus_choices)
        self.details.enlarged.connect(self.enlarge_pictures)
        self.callout.text.enlarged.connect(self.enlarge_pictures)
        self.callout.unfolded.connect(self._refresh)
        self.callout.choices.chosen.connect(self._heed)
        for choices in (self.bar_choices, self.side_choices):
            choices.chosen.connect(self._choose)
        for choices in (self.bar_choices, self.side_choices, self.callout.choices):
            choices.left.connect(self._focus_table)

        lines = column(self.status, self.caption, gap=0)
        lines.setStretch(0, 5)
        lines.setStretch(1, 4)
        bar = row(lines, self.bar_choices, self.assisted, gap=10)
        bar.setStretch(0, 1)
        bar.setContentsMargins(14, 3, 8, 3)
        self.goals = RungGoals(self.match)
        side = column(self.goals, self.callout, self.panels, self.question, gap=4)
        side.setStretch(2, 1)
        side.setStretch(3, 1)
        return self.arrange(bar, side, self.toolbar.buttons)

    def zoomed(self) -> None:
        self.status.pixels, self.caption.pixels = (size * self.zoom * fonts.text_scale() for size in (15.5, 13))
        self.goals.set_zoom(self.zoom)
        self.details.set_sizes(13.5 * self.zoom, 38 * self.zoom)
        self.callout.text.set_sizes(13.5 * self.zoom, 52 * self.zoom)

    def entered(self) -> None:
        self.session.pause(False)
        if self._begun:
            super().entered()
        else:
            self._begun = True
            self.services.worker.rest(self.services.preferences.beat)
            self.session.begin()
            QTimer.singleShot(900, self, self.talk.greet)

    def covered(self) -> None:
        self.session.pause(True)

    def closed(self) -> None:
        self.session.close()
        self.talk.leave()
        self.overlays.close()
        super().closed()

    def take_focus(self) -> None:
        (self.enlargement or self.overlay or self.area).setFocus()

    def _in_the_middle(self) -> bool:
        # A lesson's reply has no button to hurry it, so it never waits for a half-made move.
        drafting = self.session.tutor is None and self.stage.presenter.holds(self.stage.draft)
        return self.area.in_hand or self.enlargement is not None or drafting

    def _save(self) -> None:
        if self.session.tutor is None:
            self.services.saves.save(self.match)
            if self.match.over:
                self.services.evening.count(self.match)

    def _write_note(self, key: str, text: str) -> None:
        model = self.stage.model
        if (seat := self.stage.viewer) is not None and model.notes.get(key, "") != text:
            model.notes = self.match.notes[seat] = {
                name: note for name, note in {**model.notes, key: text}.items() if note
            }
            self._save()
            self.stage.redraw()

    # Input

    def _gesture(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Point) and self._refusal is not None:
            self._refuse(None)
        if self.overlay is None:
            with self.services.worker.giving_way():
                self.session.gesture(gesture)
            if not isinstance(gesture, Point) and self.session.at_rest:
                self._tell_prompt()

    def _put_down(self, key: str) -> None:
        if self.overlay is None and self.services.preferences["one_click"]:
            with self.services.worker.giving_way():
                self.session.put_down(key)

    def _choose(self, key: str) -> None:
        if key == _SHOW_RESULT.key:
            self.overlays.put_aside(False)
        elif key == _SKIP:
            self.session.skip()
        elif key == _HIDE_HAND.key:
            self.session.hide_hand()
        elif self.area.guard.admits_press():
            self._gesture(Tap(key))

    def _heed(self, key: str) -> None:
        if key == REVEAL and (attempts := self.session.attempts):
            attempts.reveal()
        elif key == NEXT:
            self.session.next_in_lesson()
        elif key == FOLLOWING and self.session.tutor is not None:
            self.services.ways.teach(self.stage.listing, self.session.tutor.following)
        else:
            self.assistance.ask_about(key.removeprefix(ABOUT))

    def _escape(self) -> None:
        chosen = any(not isinstance(item, Label) and item.glow is Glow.SELECTED for item in self.stage.model.layout)
        self._gesture(Point(None))
        draft = self.stage.draft
        self._gesture(Cancel())
        if not chosen and draft == self.stage.draft:
            self.session.hide_hand()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.take_focus()
            self._escape()
        elif self.overlay is not None or self.enlargement is not None:
            if self.hasFocus():
                self.take_focus()
                QApplication.sendEvent(self.focusWidget() or self.area, event)
        elif event.text().isalpha():
            self.type_note(event.text())
        elif self.hasFocus() or event.text().isdecimal():
            # A click beside the table leaves the keyboard with the page.
            self.area.keys.setFocus()
            self.area.keys.keyPressEvent(event)

    def _focus_choices(self) -> None:
        any(choices.take_focus() for choices in (self.callout.choices, self.side_choices, self.bar_choices))

    def _result_put_aside(self) -> None:
        if self.area.keys.in_use:
            self.bar_choices.take_focus()

    def _focus_table(self) -> None:
        self.take_focus()
        if self.area.keys.in_use:
            self.area.keys.go_home()

    # Output

    def announce(self, text: str) -> None:
        self.speech.add(text)

    def _refuse(self, refusal: Message | None) -> None:
        self._refusal = refusal
        if refusal is not None:
            self.services.sounds.play("refuse")
            self.announce(say(refusal, self.stage.names))
            self._refusal_timer.start()
        self._show_status()

    def _show_status(self) -> None:
        names, caption = self.stage.names, "" if self.stage.busy else self.stage.model.caption(self.area.pointing)
        if self._refusal is not None:
            self.status.show_text(say(self._refusal, names), Tone.BAD)
        else:
            self.status.show_text(say(self.prompt.text, names), Tone.MUTED if self.stage.busy else Tone.PLAIN)
        self.caption.show_text(caption, Tone.MUTED)
        self.caption.setVisible(bool(caption) and self._refusal is None)

    def _arrive(self) -> None:
        self.narrator.forget_prompt()
        self._refresh()
        self.area.effects.wind_up()
        self.area.keys.catch_up()
        self._tell_prompt()
        if not self.match.over and self.area.keys.in_use and self.overlay is None:
            self.area.keys.go_home()

    def suggested(self) -> frozenset[str]:
        session, stage = self.session, self.stage
        step = session.tutor.step if session.tutor else None
        if stage.busy:
            return frozenset()
        if (task := session.task) is not None and not (task.open and task.revealed):
            return frozenset()
        if isinstance(step, Tell):
            return frozenset(step.lights)
        move = session.tutor.move if session.tutor else session.hints.hint and session.hints.hint.move
        named = session.hints.help.remark.lights if isinstance(session.hints.help, Told) else ()
        return frozenset(
            (*named, *(() if move is None else stage.presenter.route(stage.view, move, stage.standpoint())))
        )

    def mentioned(self) -> frozenset[str]:
        hint, task = self.session.hints.hint, self.session.task
        remark = hint.reason if hint else task.remark if task else None
        return frozenset(remark.lights if remark and not self.stage.busy else ())

    def _current_prompt(self) -> Prompt:
        session, stage = self.session, self.stage
        if (result := self.overlays.result()) is not None:
            return Prompt(result.title, (_SHOW_RESULT,) if self.overlays.aside else ())
        if (absence := session.absence) is not None and not session.peeking:
            skip = _SKIP_MATCH if absence.whole_match else _SKIP_ROUND
            return Prompt(absence.words, () if session.skipping else (skip,))
        if stage.busy:
            return Prompt(Message("Dealing…") if not self.match.log else Message("Click or press a key to hurry."))
        if session.curtain is not None:
            return Prompt(Message("The cards are hidden."))
        if (task := session.task) is not None and not task.open:
            return Prompt(Message("That was the answer.") if task.revealed else Message("Solved!"))
        prompt = stage.presenter.prompt(stage.view, stage.draft, stage.standpoint())
        if session.tutor is not None and isinstance(session.tutor.step, Tell):
            return replace(prompt, text=Message("Read the lesson in the side panel."))
        return replace(prompt, choices=(*prompt.choices, _HIDE_HAND)) if session.peeking else prompt

    def _refresh(self) -> None:
        if self.stale:
            return
        stage, names, task = self.stage, self.stage.names, self.session.task
        stage.aided = task is None or not task.open
        # Nobody plays on after a task, so the table offers no move.
        stage.live = task is None or task.open
        if self._seen != (stage.position, stage.viewer):
            if self._seen[1] != stage.viewer:
                self.speech.forget()
            self._seen = stage.position, stage.viewer
            self.overlays.aside, self._refusal = False, None
            self.close_enlargement()
        self.narrator.tell_news()
        if stage.busy:
            self._refusal = None
        had_choices = bool(self.side_choices.buttons or NEXT in self.callout.choices.buttons)
        was_out = self.session.skipping or _SKIP in self.bar_choices.buttons
        self.prompt = prompt = self._current_prompt()
        self.relight()
        asking = prompt.sheet is not None
        if prompt.sheet is not None:
            head = Line(say(prompt.sheet.title, names), detail=say(prompt.sheet.subtitle, names), title=True)
            self.details.show_lines([head, *lines_of(prompt.sheet.sections, names)])
        if asking and not self.question.isVisibleTo(self):
            self.area.guard.restart()
        self.side_choices.offer(prompt.choices if asking else (), names, stage.model.lights)
        self.bar_choices.offer(() if asking else prompt.choices, names, stage.model.lights)
        self.panels.setVisible(not asking)
        self.question.setVisible(asking)
        self.announce(self.callout.follow(self.session, stage))
        self.need_panel(asking or not self.callout.isHidden())
        self.goals.give_way(asking or not self.callout.isHidden())
        self.toolbar.follow()
        self.assisted.setVisible(self.assistance.taken)
        self._show_status()
        self.overlays.follow()
        self.talk.hold(isinstance(self.overlay, Result))
        if not was_out and self.session.absence is not None:
            self._tell_prompt()
            if self.area.keys.in_use:
                self.bar_choices.take_focus()
        if not had_choices and self.overlay is None:
            if NEXT in self.callout.choices.buttons:
                self.callout.choices.take_focus()
            elif self.area.keys.in_use:
                self.side_choices.take_focus()

    def _tell_prompt(self) -> None:
        self.narrator.tell_prompt(self.prompt, silently=self.overlay is not None)

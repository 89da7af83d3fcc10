"""Watching a match again."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QStackedWidget

from cardtable.club.challenges import can_challenge
from cardtable.club.deals import code_of
from cardtable.core.errors import ContentError
from cardtable.core.match import AnyMatch, Seat
from cardtable.core.message import Message
from cardtable.present.layout import Card, Tone
from cardtable.present.spotlight import Spotlight
from cardtable.ui.pages.replay.open_hands import HANDS, OpenHands
from cardtable.ui.pages.replay.transport import Transport
from cardtable.ui.services.friends import sending
from cardtable.ui.table import log
from cardtable.ui.table.overlays import Result
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.table.services import TableServices
from cardtable.ui.table.stage import Stage
from cardtable.ui.widgets import fonts
from cardtable.ui.widgets.commands import Command
from cardtable.ui.widgets.controls import PushButton, Select, column, frame, label, row
from cardtable.ui.widgets.dialogs import dialog
from cardtable.ui.widgets.fitted_sheet import FittedSheet
from cardtable.ui.widgets.language import say
from cardtable.ui.widgets.parts import tabs
from cardtable.ui.widgets.sheets import Line, SheetView

ALL_OPEN, BYSTANDER = -1, -2
_TABLE = Message("Table", note="the playing surface")
_NOTES, _HANDS = 1, 2
"""Tabs."""
_MOVE_BEATS, _RESULT_BEATS, _SHORTEST_BEAT = 2, 14, 0.1


def seats_for(match: AnyMatch, taken: int) -> tuple[Seat, ...]:
    """Who plays on. Our own match keeps its company; in one from elsewhere, experts take the other seats."""
    seats = list(match.seats)
    if match.imported:
        return tuple(Seat(seat.name, None if place == taken else "expert") for place, seat in enumerate(seats))
    if seats[taken].bot is not None:
        if len(match.people) == 1:
            (own,) = match.people
            seats[own], seats[taken] = seats[taken], seats[own]
        else:
            seats[taken] = Seat("")
    return tuple(seats)


class ReplayPage(TableScreen):
    def __init__(self, services: TableServices, match: AnyMatch, spotlight: Spotlight | None = None) -> None:
        super().__init__(services)
        self.match = match
        self.attach(Stage(match, services.preferences, self, live=False))
        self.seat_faces(match)
        self._unsealed = match.over or match.imported
        # A match that is still being played shows only what its one person, or else a bystander, may see.
        self._seats = range(len(match.seats)) if self._unsealed else match.people if len(match.people) == 1 else ()
        self.seat = spotlight.seat if spotlight else min(match.people, default=0)
        self.spotlight = spotlight
        self.sight = self.seat if self.seat in self._seats else BYSTANDER
        self.position, self.playing = 0 if self._unsealed else len(match.log), False
        if spotlight is not None:
            self.position = spotlight.position
        self.overlay: Result | None = None
        self._result: object = None
        self._tab = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self._cut(self.position)
        self.stage.changed.connect(self._refresh)
        self.stage.settled.connect(self._settled)
        self.commands[Command.SAVE] = lambda: services.files.save_as(match)

    def build(self) -> QLayout:
        files, match = self.services.files, self.match
        self._cut(self.position)
        self.make_table()
        self.overlay = None
        self.area.touched.connect(self.stage.hurry)
        self.area.pointed.connect(self._show_status)
        self.area.escaped.connect(self.take_focus)
        self.area.keys.left.connect(self.take_focus)
        self.transport = Transport(len(match.log))
        self.transport.sought.connect(self._seek)
        self.transport.toggled.connect(self.toggle)
        self.first_focus = self.transport.slider
        self.play_on = PushButton(Message("Play on from here"), self._ask_seat)
        # A copy of a match in play would show the cards to come.
        onward = (
            self.play_on if self._unsealed else PushButton(Message("Back to the table"), self.dismissed.emit, "primary")
        )
        bar = row(self.transport, onward, gap=12)
        bar.setStretch(0, 1)
        bar.setContentsMargins(8, 3, 8, 3)

        sights = {seat: Message("What {name} sees", name=self.stage.names[seat]) for seat in self._seats}
        sights |= {ALL_OPEN: Message("All cards open")} if self._unsealed else {BYSTANDER: _TABLE}
        self.sights = Select(Message("Point of view"), sights, self.sight, self.look)
        self.sights.setObjectName("sight")
        self.sights.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        back = PushButton(Message("Back"), self.dismissed.emit, "icon", "next" if self.isRightToLeft() else "previous")
        save = PushButton(Message("Save as…"), lambda: files.save_as(match), "icon", "save")
        top = row(back, self.sights, None, save, gap=2)
        top.setStretch(1, 1000)

        self.notes = SheetView(say(Message("Notes")), 13)
        self.remark = FittedSheet(say(Message("Review", note="button: look back over a match")))
        self._callout = frame(column(self.remark, margin=4), "callout")
        self._callout.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.notes.lit.connect(self._point_out)
        self._pages = QStackedWidget()
        self.hands = OpenHands(self.stage)
        self.hands.enlarged.connect(self.enlarge_pictures)
        for page in (self.panels, self.notes, self.hands):
            self._pages.addWidget(page)
        self.tabs = tabs("side", [_TABLE, Message("Notes"), HANDS], self._tab, self._open_tab)
        self._open_tab(self._tab)
        side = column(self._callout, self.tabs, self._pages, gap=4)
        side.setStretch(2, 1)
        self.tabs.setTabVisible(_NOTES, self._unsealed and any(match.notes.values()))
        self.tabs.setTabVisible(_HANDS, self._tab == _HANDS)
        self.explore = PushButton(Message("Try other moves"), self._explore, icon="swap")
        if self._unsealed:
            side.addWidget(self.explore)
        if match.over:
            review = Message("Review", note="button: look back over a match")
            bar.addWidget(PushButton(review, lambda: self.services.ways.show_review(match), "primary", "chart"))
        if match.over and not match.deal.decks:
            again = PushButton(
                Message("Play this deal again"),
                lambda: self.services.ways.play(match.branch(0, seats_for(match, self.seat))),
                "quiet",
            )
            again.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            side.addLayout(
                line := row(again, PushButton(Message("Copy the deal's code"), self._copy_code, "icon", "copy"), gap=2)
            )
            line.setStretch(0, 1)
            if can_challenge(match):
                send = PushButton(sending(match.occasion), lambda: self.services.ways.challenge(match), "icon", "gift")
                line.addWidget(send)
        if exchange := self.stage.listing.site:
            export = PushButton(Message("Export for {site}…", site=exchange.site), lambda: files.export(match), "quiet")
            export.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            link = PushButton(Message("Copy as a link"), lambda: files.copy_link(match), "icon", "copy")
            side.addLayout(line := row(export, link, gap=2))
            line.setStretch(0, 1)
        return self.arrange(bar, side, top)

    def zoomed(self) -> None:
        self.transport.status.pixels = 14 * self.zoom * fonts.text_scale()
        self.sights.setHidden(self.folded)
        self.hands.set_sizes(13 * self.zoom, 76 * self.zoom**1.25)
        self.remark.set_sizes(13.5 * self.zoom, 40 * self.zoom)

    def covered(self) -> None:
        self._jump(self.position)

    def closed(self) -> None:
        self.stage.stop()
        super().closed()

    def _open_tab(self, place: int) -> None:
        self._tab = place
        self._pages.setCurrentIndex(place)

    # Moving through the match

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        else:
            # The keys go on working after a click on the chart or a panel.
            self.transport.slider.keyPressEvent(event)

    def _cut(self, position: int, beats: float = 0) -> None:
        self._timer.stop()
        self.position, self.stage.open_cards = position, self.sight == ALL_OPEN
        self.stage.show(None if self.sight == BYSTANDER else self.seat, position, beats)

    def _jump(self, position: int) -> None:
        self.playing = False
        self._cut(position)

    def _seek(self, position: int) -> None:
        """One move forward is animated; anything else is a cut."""
        self.playing = False
        if position == self.position + 1 and not self.transport.slider.isSliderDown():
            self._advance()
        else:
            self._cut(position, 1 if position == self.position - 1 else 0)

    def _advance(self) -> None:
        self._timer.stop()
        if self.stage.result is not None:
            self.stage.go_on(self.stage.viewer)
        elif self.position < len(self.match.log):
            if self.stage.busy:
                self._cut(self.position)
            self.position += 1
            self.stage.animate(self.position)

    def toggle(self) -> None:
        """Plays or pauses."""
        if not self.playing and self.position == len(self.match.log):
            self._jump(0)
        self.playing = not self.playing and bool(self.match.log)
        self._timer.stop()
        if self.playing and (not self.stage.busy or self.stage.result is not None):
            self._advance()
        self._refresh()

    def _wait(self, beats: float) -> None:
        if self.playing:
            self._timer.start(round(beats * max(self.services.preferences.beat, _SHORTEST_BEAT) * 1000))

    def _settled(self) -> None:
        news = list(log.newest_first(self.stage, after=self.position - 1))
        self.announce(" ".join(line.text for line in reversed(news)))
        self.playing = self.playing and self.position < len(self.match.log)
        self._wait(_MOVE_BEATS)
        self._refresh()

    def look(self, sight: int) -> None:
        """From a seat, or with ALL_OPEN at every card."""
        self.sight = sight
        self.seat = sight if sight >= 0 else self.seat
        self._cut(self.position)
        self._wait(_MOVE_BEATS)

    def _in_spotlight(self) -> Spotlight | None:
        """What the review points at, while the table shows it."""
        light = self.spotlight
        shown = light is not None and (light.position, light.seat) == (self.position, self.seat)
        return light if shown and not self.stage.busy else None

    def suggested(self) -> frozenset[str]:
        stage, light = self.stage, self._in_spotlight()
        if light is None or light.move is None:
            return self.mentioned()
        return frozenset(stage.presenter.route(stage.view, light.move, stage.standpoint()))

    def mentioned(self) -> frozenset[str]:
        light = self._in_spotlight()
        return frozenset(light.remark.lights if light and light.remark else ())

    # Showing

    def _refresh(self) -> None:
        if self.stale:
            return
        self.transport.follow(self.position, self.playing)
        self.explore.setEnabled(not self.match.standing(self.position).over)
        self.play_on.setEnabled(not self.match.standing(self.position).over)
        self.relight()
        self._show_status()
        self._show_remark()
        self._show_notes()
        self._show_hands()
        self._show_result()

    def _show_status(self) -> None:
        count = Message("Move {number} of {all}", number=self.position, all=len(self.match.log))
        caption = self.stage.model.caption(self.area.pointing)
        self.transport.status.show_text(caption or say(count), Tone.MUTED if caption else Tone.PLAIN)

    def _show_remark(self) -> None:
        stage, light, lines = self.stage, self._in_spotlight(), []
        if light is not None and light.move is not None:
            move = self.match.game.describe_move(stage.view, light.move)
            lines.append(Line(say(move, stage.names), tone=Tone.ACCENT, bold=True))
        if light is not None and light.remark is not None:
            lines.append(Line(say(light.remark.text, stage.names)))
        self.remark.show_lines(lines)
        self._callout.setVisible(bool(lines))
        self.need_panel(bool(lines))

    def _show_hands(self) -> None:
        """Their tab comes to the front when the cards are opened, and stays for as long as they are."""
        self.hands.follow()
        if self.sight != ALL_OPEN and self.tabs.isTabVisible(_HANDS):
            self.tabs.setCurrentIndex(0)
            self.tabs.setTabVisible(_HANDS, False)
        elif self.hands.lines and not self.tabs.isTabVisible(_HANDS):
            self.tabs.setTabVisible(_HANDS, True)
            self.tabs.setCurrentIndex(_HANDS)
        self.tabs.setVisible(self.tabs.isTabVisible(_NOTES) or self.tabs.isTabVisible(_HANDS))

    def _show_notes(self) -> None:
        model = self.stage.model
        lines = [
            Line(model.notes[card.key], detail=say(card.name, model.names), lights=(card.key,))
            for card in model.layout
            if isinstance(card, Card) and model.notes.get(card.key)
        ]
        self.notes.show_lines(lines or [Line(say(Message("No notes on these cards.")), tone=Tone.MUTED)])

    def _show_result(self) -> None:
        stage, sheet = self.stage, self.stage.result
        ended = not stage.busy and self.match.standing(self.position).over
        if ended:
            sheet = stage.presenter.result(stage.view, stage.standpoint())
        if self.overlay is not None and sheet == self._result:
            return
        focused = self.focusWidget()
        if self.overlay is not None:
            self._dismiss()
        if sheet is not None:
            self._result = sheet
            leave = self._dismiss if ended else self._advance
            button = PushButton(Message("Close") if ended else Message("Continue"), leave, "primary")
            self.area.effects.clear()
            self.overlay = Result(self.area, sheet, stage.names, [button], leave, faces=stage.faces)
            self.announce(self.overlay.told)
            self.announce(self.overlay.accessibleName())
            self._wait(_RESULT_BEATS)
            # Stepping by keys goes on through a result.
            (focused if focused is not None and not self.area.isAncestorOf(focused) else self.overlay).setFocus()

    def _dismiss(self) -> None:
        if self.overlay is not None:
            focused = self.overlay.isAncestorOf(self.focusWidget() or self)
            self.overlay.dismiss()
            self.overlay = None
            if focused:
                self.take_focus()

    # Playing on

    def _ask_seat(self) -> None:
        self._jump(self.position)
        seats = {seat: self.stage.names[seat] for seat in self._seats}
        choice = Select(Message("Your seat"), seats, self.seat, lambda _: None)
        note = label(Message("This starts a new match, which counts as assisted."), tone=Tone.MUTED)
        take = partial(self._branch, choice)
        body = label(Message("Your seat"), bold=True), choice, note
        dialog(self, Message("Play on from here"), *body, accept=Message("Start the match"), action=take)

    def _copy_code(self) -> None:
        try:
            QGuiApplication.clipboard().setText(code := code_of(self.match))
            self.transport.status.show_text(say(Message("Copied: {code}", code=code)), Tone.GOOD)
        except ContentError as error:
            self.transport.status.show_text(say(error.message), Tone.BAD)

    def _explore(self) -> None:
        self.services.ways.show_analysis(self.match, self.position)

    def _branch(self, choice: Select) -> None:
        seat = choice.values[choice.currentIndex()]
        self.services.ways.play(self.match.branch(self.position, seats_for(self.match, seat)))

"""The cast at the table: their faces on it, and their words beside them."""

from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable.club.company import Company
from cardtable.club.meetings import last_meeting
from cardtable.core.message import Message, Player, Verbatim
from cardtable.present.moments import Moment
from cardtable.ui.table.area import TableArea
from cardtable.ui.table.bubble import Bubble
from cardtable.ui.table.moment_player import beats_of
from cardtable.ui.table.services import TableServices
from cardtable.ui.table.stage import Stage
from cardtable.ui.widgets.language import say

_MOOD_MS = 2600
_GLANCE, _A_LETTER = 2.6, 0.045
"""Seconds to notice a bubble, and to read each letter of its English."""


class TableTalk(QObject):
    spoke = Signal(str)
    """For a screen reader: who has said what."""

    def __init__(self, stage: Stage, services: TableServices) -> None:
        super().__init__(stage)
        self._stage, self._services = stage, services
        self.company = Company(stage.match.seats, services.saves.roster, Random())
        self.company.said = services.said.of(stage.match.id)
        stage.words.said = set(self.company.said)
        self.bubble: Bubble | None = None
        self._greeting_waits = False
        self._calm = QTimer(self, singleShot=True, interval=_MOOD_MS)
        self._calm.timeout.connect(self._settle)
        stage.celebrated.connect(self._react)
        stage.settled.connect(self._arrive)
        if self.company.pictured:
            stage.faces = stage.model.faces = self.company.faces()

    def sit_at(self, area: TableArea) -> None:
        self.bubble = Bubble(area.scene, self._stage.model, area.effects)

    def hold(self, held: bool) -> None:
        if self.bubble is not None:
            self.bubble.hold(held)

    def leave(self) -> None:
        match = self._stage.match
        self._services.said.keep(match.id, () if match.over else self.company.said | self._stage.words.said)

    def greet(self) -> None:
        """A lone person who has not moved yet is greeted, once the cards are dealt."""
        match, saves = self._stage.match, self._services.saves
        self._greeting_waits = self._stage.busy
        begun = match.over or match.assisted or any(entry.seat in match.people for entry in match.log)
        if self._greeting_waits or begun or len(match.people) != 1 or not self._services.preferences["talk"]:
            return
        hosts = {seat: character.key for seat, character in enumerate(self.company.characters) if character}
        if not hosts or self.company.said:
            return
        person = saves.roster.resolve(match.seats[min(match.people)].key)
        career, in_play = saves.career(person), [each for each in saves.unfinished() if each.id != match.id]
        met = {seat: career.last_with(who) or last_meeting(in_play, person, who) for seat, who in hosts.items()}
        greetings = self._services.said.greetings
        greeting = self.company.greet(met, match.game.cooperative, greetings.before(match.id))
        greetings.keep(match.id, greeting.line.text)
        self.say(greeting.seat, greeting.words, delay=1.5)

    def _arrive(self) -> None:
        self._show_faces()
        if self._greeting_waits:
            self.greet()

    def _show_faces(self) -> None:
        stage = self._stage
        if (
            stage.faces
            and (faces := self.company.faces(None if stage.busy else stage.match.next_seat())) != stage.model.faces
        ):
            stage.model.faces = faces
            stage.model.shown.emit(0.001)

    def _settle(self) -> None:
        self.company.calm()
        self._show_faces()

    def _react(self, moment: Moment) -> None:
        preferences = self._services.preferences
        self.company.feel(moment)
        self._show_faces()
        self._calm.start()
        if preferences["talk"] and (said := self.company.answer(moment, self._stage.listing.kind)):
            self.say(*said, delay=beats_of(moment) * preferences.beat)

    def say(self, seat: int, words: Message, delay: float = 0) -> None:
        """`delay` is for how many seconds something else will hold the eye."""
        if self.bubble is not None:
            self.bubble.show(seat, words, delay + _GLANCE + _A_LETTER * len(str(words)))
        self.spoke.emit(say(Verbatim(Player(seat), "{x}: {what}", what=words), self._stage.names))

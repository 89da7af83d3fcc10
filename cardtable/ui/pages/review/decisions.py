"""One decision of a review: what was played and what was better as two pictures, with the reason beside them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QSizePolicy

from cardtable.ai.judging import Grade
from cardtable.ai.review import Review
from cardtable.core.facts import Remark
from cardtable.core.match import AnyMatch
from cardtable.core.message import Message, Player
from cardtable.games.catalogue import CATALOGUE
from cardtable.present.layout import SMALLEST
from cardtable.present.tone import Tone
from cardtable.ui.pages.review.snapshot import Snapshot, frame_of, side_by_side, tableau, with_players
from cardtable.ui.services.preferences import Preferences
from cardtable.ui.widgets import fonts, theme
from cardtable.ui.widgets.controls import CardFrame, PushButton, column, label, row
from cardtable.ui.widgets.language import say
from cardtable.ui.widgets.screen_reader import joined, labelled

GRADES = {
    Grade.BEST: Message("Best", note="grade of a move"),
    Grade.FINE: Message("Fine", note="grade of a move"),
    Grade.SLIP: Message("Slip", note="grade of a move"),
    Grade.BLUNDER: Message("Blunder", note="grade of a move"),
}
GRADE_TONES = {Grade.BEST: Tone.GOOD, Grade.FINE: Tone.MUTED, Grade.SLIP: Tone.ACCENT, Grade.BLUNDER: Tone.BAD}
_WIDTH, _ASPECT = 280, 1.33
_UNITS_TO_A_PERCENT, _LARGEST_SHARE = 17, 36


class Decision(NamedTuple):
    move: int
    """Its index."""
    grade: Grade
    best: Any
    reason: Remark
    loss: float = 0.0


def round_at(match: AnyMatch, position: int) -> int:
    """The number of the round on the table. A round that is won as it is dealt takes no move."""
    standing = match.standing(position)
    return len(standing.rounds) + (not standing.over)


def place_of(review: Review, index: int) -> Message:
    """Where in the match a move was made."""
    if not review.match.standing().rounds:
        return Message("Move {number}", number=index + 1)
    return Message("Round {round}, move {number}", round=round_at(review.match, index), number=index + 1)


class DecisionCard(CardFrame):
    examined = Signal()
    retried = Signal()

    def __init__(self, review: Review, decision: Decision, preferences: Preferences, names: Sequence[str]) -> None:
        super().__init__()
        self.decision, self._review, self._names = decision, review, names
        match, listing = review.match, CATALOGUE[review.match.game.name]
        entry = match.log[decision.move]
        moves = [entry.move] if decision.grade is Grade.BEST else [entry.move, decision.best]
        named = decision.reason.lights
        tableaux = (tableau(listing, preferences, match, decision.move, each, named) for each in moves)
        shown = side_by_side([with_players(each, decision.reason.text) for each in tableaux])
        part, rings = frame_of(shown, _ASPECT), (theme.TABLE.bad, theme.TABLE.good)[-len(moves) :]
        self.snapshots = [
            Snapshot(each, part, listing.surface, names, ring) for each, ring in zip(shown, rings, strict=True)
        ]
        view = match.view(entry.seat, decision.move)
        played, best = (match.game.describe_move(view, move) for move in (entry.move, decision.best))
        done = Message("What you did") if entry.seat == review.reader else Message("What was played")
        captions = [
            (done, played, Tone.GOOD if len(moves) == 1 else Tone.BAD),
            (Message("What was better"), best, Tone.GOOD),
        ]
        pictured = [self._captioned(each, *caption) for each, caption in zip(self.snapshots, captions, strict=False)]
        self.setLayout(self._arranged(pictured, part.width))

    def _arranged(self, pictured: Sequence[QLayout], span: float) -> QLayout:
        """The more of the table the pictures show, the more of the card they take, up to its whole width."""
        head, reason, buttons = self._words()
        share = min(round(span / _UNITS_TO_A_PERCENT), _LARGEST_SHARE) if span < SMALLEST.width else 50
        if share * len(pictured) == 100:
            beside = row(*pictured, gap=12)
            layout = column(row(head, buttons, gap=12), reason, beside, gap=6, margin=14)
        else:
            layout = beside = row(
                *pictured, 6, column(head, reason, None, row(buttons, None), gap=6), gap=12, margin=14
            )
            layout.setStretch(len(pictured) + 1, 100 - share * len(pictured))
        for place in range(len(pictured)):
            beside.setStretch(place, share)
        return layout

    def _captioned(self, snapshot: Snapshot, title: Message, text: Message, tone: Tone) -> QLayout:
        width = fonts.zoomed(_WIDTH)
        snapshot.setMinimumSize(width, round(width / _ASPECT))
        snapshot.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        snapshot.setAccessibleName(labelled(say(title), say(text, self._names)))
        snapshot.clicked.connect(self.examined)
        caption = label(say(text, self._names), 13, tone, bold=True)
        return column(label(title, 12.5, Tone.MUTED), snapshot, caption, None, gap=4)

    def _words(self) -> tuple[QLayout, QLayout, QLayout]:
        """The heading, the reason and the buttons."""
        review, decision, names = self._review, self.decision, self._names
        place, mover = place_of(review, decision.move), review.match.log[decision.move].seat
        if len(review.graded) > 1:
            place = Message("{place}: {player}", place=place, player=Player(mover))
        grade = Message("Well found") if decision.grade is Grade.BEST else GRADES[decision.grade]
        title = label(grade, tone=GRADE_TONES[decision.grade], wrap=False)
        title.setFont(fonts.font(22, display=True))
        self.reason = label(say(decision.reason.text, names), 15.5)
        self.reason.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        cost = [Message("On average it costs {amount}.", amount=review.coach.amount(decision.loss))]
        figures = (*(cost if decision.loss else ()), *decision.reason.figures)
        self.figures = label("\n".join(say(each, names) for each in figures), 12.5, Tone.MUTED)
        self.figures.hide()
        self.unfold = PushButton(Message("Figures", note="button: unfold the statistics"), None, "quiet", "chart")
        self.unfold.setCheckable(True)
        self.unfold.toggled.connect(self.figures.setVisible)
        self.unfold.toggled.connect(lambda: self.unfold.setAccessibleDescription(self.figures.text()))
        self.examine = PushButton(Message("See it on the table"), self.examined.emit, "icon", "eye")
        self.retry = PushButton(Message("Try again"), self.retried.emit, "primary")
        # The keyboard stops only on buttons, so the first of them tells the whole card.
        told = (
            say(place, names),
            title.text(),
            *(each.accessibleName() for each in self.snapshots),
            self.reason.text(),
        )
        buttons = (
            [self.examine, self.unfold] if decision.grade is Grade.BEST else [self.retry, self.examine, self.unfold]
        )
        buttons[0].setAccessibleDescription(joined(told))
        head = row(title, None, label(say(place, names), 12.5, Tone.MUTED, wrap=False))
        return head, column(self.reason, self.figures, gap=6), row(*buttons, gap=4)

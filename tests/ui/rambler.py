"""A seeded monkey away from the table: it works whatever controls a page or a dialog shows."""

import sys
from collections import Counter
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit, QWidget
from shiboken6 import isValid

from cardtable.games.catalogue import CATALOGUE
from cardtable.ui.pages.club.rooms import ROOMS
from cardtable.ui.widgets.language import LANGUAGES
from tests.games.tables import play_anything
from tests.keeping import history_of
from tests.ui.monkey import KEYS
from tests.ui.player import Key, Player, brief, close, launch, new_match, pump

TEXTS = ["", " ", "Ania", "<b>&amp;</b>", "{0} %1 {x}", "할머니 🎴", "مادر", "-1", "9" * 30, "W" * 300]
WEIGHTS = {
    "click": 420,
    "click_anywhere": 120,
    "key": 220,
    "tab": 90,
    "select": 50,
    "type": 40,
    "leap": 40,
    "resize": 4,
    "language": 2,
    "quit": 0.5,
    "swap": 4,
}


class Rambler(Player):
    def __init__(self, game, seed):
        super().__init__(launch())
        self.listing, self.rng = CATALOGUE[game], Random(seed)
        self.done, self.pages, self.errors = Counter(), Counter(), []
        seats = ",".join(["human", *["novice"] * (self.listing.game.usual_players - 1)])
        self.finished = play_anything(new_match(game, seats, seed, **brief(game)), lambda match: None)
        self.window.saves.save(self.finished)
        self.other = None

    # This dialog holds up whoever opened it until it is answered, and nothing is to be printed.
    @patch.object(QPrintDialog, "exec", lambda _: QPrintDialog.DialogCode.Rejected)
    def run(self, actions):
        hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: self.errors.append(error)
        try:
            for name in self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=actions):
                # The files of whoever runs this are not to be touched.
                for picker in self.window.findChildren(QFileDialog):
                    picker.reject()
                self.pages[type(self.page).__name__] += 1
                getattr(self, f"do_{name}")()
                pump()
                self.done[name] += 1
                if self.errors:
                    raise self.errors[0]
                assert self.page.isVisible() and not self.page.stale
            library = self.window.library
            for summary in (*library.unfinished(), *history_of(library)):
                library.open(summary.id)
            assert library.take_problems() == [] and not (library._home / "damaged").exists()
        finally:
            sys.excepthook = hook
            self.shut_dialogs()
            for window in filter(None, (self.window, self.other)):
                close(window)

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def shut_dialogs(self):
        while self.front is not self.window:
            self.front.close()
            pump()
        self.window.activateWindow()

    def control(self, kind=QWidget):
        if QApplication.activePopupWidget():
            return None
        found = [
            each
            for each in filter(isValid, self.front.findChildren(kind))
            if each.isEnabled() and each.focusPolicy() != Qt.FocusPolicy.NoFocus and not each.visibleRegion().isEmpty()
        ]
        return self.rng.choice(found) if found else None

    def poke(self, widget):
        shown = widget.visibleRegion().boundingRect()
        point = shown.topLeft() + QPoint(*(self.rng.randrange(max(each, 1)) for each in shown.size().toTuple()))
        spot = widget.mapToGlobal(point)
        under = QApplication.widgetAt(spot) or widget
        QTest.mouseClick(under, Qt.MouseButton.LeftButton, pos=under.mapFromGlobal(spot))

    def do_click(self):
        self.poke(self.control() or self.front)

    def do_click_anywhere(self):
        self.poke(self.front)

    def do_key(self, key=None, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(QApplication.focusWidget() or self.front, key or self.rng.choice(KEYS), modifier)

    def do_tab(self):
        self.do_key(Key.Key_Tab)

    def do_select(self):
        if (box := self.control(QComboBox)) is not None:
            QTest.keyClick(box, self.rng.choice([Key.Key_Down, Key.Key_Down, Key.Key_Up, Key.Key_End]))

    def do_type(self):
        QGuiApplication.clipboard().setText(self.rng.choice(TEXTS))
        if (field := self.control(QLineEdit)) is not None:
            field.setFocus()
            field.selectAll()
            field.paste()
        else:
            self.do_key(Key.Key_V, Qt.KeyboardModifier.ControlModifier)

    def leaps(self):
        ways, listing = self.window.ways, self.listing
        return [
            *(ways.go_home, ways.show_atlas, ways.show_story, ways.show_trainer, ways.show_counter),
            *(ways.show_history, ways.show_about, ways.show_keys, lambda: ways.show_analysis(self.finished, 3)),
            *(
                lambda way=way: way(self.finished)
                for way in (ways.show_replay, ways.show_review, ways.challenge, ways.reopen)
            ),
            *(lambda room=room: ways.show_club(listing, room.key) for room in ROOMS),
            *(
                lambda way=way: way(listing)
                for way in (ways.show_setup, ways.show_settings, ways.teach, ways.set_puzzle, ways.run_puzzles)
            ),
        ]

    def do_leap(self):
        self.shut_dialogs()
        self.window.stack.drop()
        self.rng.choice(self.leaps())()

    def do_resize(self):
        self.window.resize(self.rng.randrange(860, 1400), self.rng.randrange(520, 860))

    def do_language(self):
        self.shut_dialogs()
        self.window.appearance.set_language(self.rng.choice(list(LANGUAGES)))

    def do_swap(self):
        """To a second window on the same data folder, and back."""
        self.shut_dialogs()
        self.window.hide()
        self.window, self.other = self.other or launch(), self.window
        self.window.show()
        self.shut_dialogs()

    def do_quit(self):
        self.shut_dialogs()
        close(self.window)
        self.window = launch()

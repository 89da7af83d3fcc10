from itertools import cycle, product

import pytest
from PySide6.QtPrintSupport import QPrintDialog

from cardtable.games.catalogue import CATALOGUE
from tests.breadth import breadth
from tests.ui.monkey import Monkey
from tests.ui.rambler import Rambler

SEATINGS = ("solo", "pass-and-play")


@pytest.mark.parametrize(
    ("game", "seating"), breadth(list(zip(CATALOGUE, cycle(SEATINGS))), list(product(CATALOGUE, SEATINGS)))
)
def test_a_monkey_leaves_the_table_whole(qtbot, game, seating):
    monkey = Monkey(game, seating != "solo", seed=0)
    monkey.run(breadth(60, 200))
    assert monkey.done["legal_move"] > 0


def test_a_monkey_breaks_no_other_page(qtbot):
    rambler = Rambler("gostop", seed=0)
    rambler.run(breadth(120, 250))
    assert len(rambler.pages) >= 5


def test_the_monkey_does_not_wait_at_the_print_dialog(qapp, monkeypatch):
    waited, rambler = [], Rambler("koikoi", seed=0)
    monkeypatch.setattr(QPrintDialog, "exec", lambda asking: waited.append(asking))
    monkeypatch.setattr("tests.ui.rambler.WEIGHTS", {"click": 1})
    rambler.window.ways.show_counter()
    rambler.do_click = rambler.button("Print the crib sheet…").click
    rambler.run(1)
    assert not waited

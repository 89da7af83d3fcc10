"""The aid that shows what is left of each month."""

from cardtable.games.catalogue import find
from cardtable.present.presenter import Standpoint
from tests.kits.fishing.tables import Position

LISTING = find("koikoi")
ON = Standpoint({"deck": "hanafuda", "months": True})


def rows(other_hand, stock):
    hands, piles = ("pine-1 grass-1", other_hand), ("grass-geese grass-2", "plum-warbler plum-ribbon plum-1 plum-2")
    position = Position.laid(LISTING.game, hands, "pine-crane grass-moon", stock, piles)
    return LISTING.presenter.aid(position.view, ON).sections[0].rows


def row_of(flower):
    return next(row for row in rows("pine-2", "iris-1") if flower in str(row.text))


def test_a_month_pictures_its_unseen_cards_and_says_where_the_others_are():
    pine = row_of("Pine")
    assert pine.pictures == ("decks/hanafuda/pine-ribbon", "decks/hanafuda/pine-2") and str(pine.value) == "2"
    assert str(pine.detail) == "In your hand: Pine · On the field: Crane · Not seen yet: Pine Ribbon and Pine"
    assert pine.lights == ("pine-crane", "pine-1")


def test_a_month_that_nobody_else_can_capture_stands_out():
    assert row_of("Silver Grass").bold and not row_of("Pine").bold


def test_a_month_that_is_all_captured_has_no_row_of_its_own():
    texts = [str(row.text) for row in rows("pine-2", "iris-1")]
    assert [text for text in texts if "Plum" in text] == ["All captured: Plum"]


def test_it_is_the_same_wherever_the_hidden_cards_are():
    assert rows("pine-2", "iris-1") == rows("iris-1", "pine-2")

"""The panel beside the table, and what the settings do to the table."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtWidgets import QAbstractButton

from cardtable.club import ladder
from cardtable.core.match import Seat
from cardtable.core.paths import RESOURCES
from cardtable.games.catalogue import CATALOGUE
from cardtable.present.layout import Box, Card, Glow
from cardtable.ui.pages.replay.page import ALL_OPEN
from cardtable.ui.services import furnishings
from cardtable.ui.table import painting
from cardtable.ui.table.painting import Lens, paint
from cardtable.ui.widgets import pictures
from cardtable.ui.widgets.language import say
from cardtable.ui.widgets.sheets import Line, SheetView
from tests.playing import play
from tests.ui.player import Key, brief, new_match, pump


def test_the_panel_folds_away_keeps_its_buttons_and_comes_out_for_a_hint(player):
    player.sit(new_match("mushi"))
    page, width = player.page, player.page.area.width()
    player.key(Key.Key_B, Qt.KeyboardModifier.ControlModifier)
    pump()
    assert page.area.width() > width + 200 and not page.panels.isVisible()
    player.click(page.toolbar.hint)
    assert page.callout.isVisible()
    player.sit(new_match("mushi"))
    assert player.page.folded
    player.click(player.page.fold)
    log = player.page.panels.log
    height = log.height()
    player.click(player.page.panels.lengthen)
    pump()
    assert log.height() > 2 * height


def test_a_line_that_the_edge_would_cut_is_left_out(window):
    view = SheetView("")
    view.show_lines([Line("WWWW")] * 9)
    line = view.sizeHintForRow(0)

    def third_line(shown):
        view.resize(200, round(line * shown) + 2 * view.frameWidth())
        image = view.grab().toImage()
        return {image.pixel(x, y) for x in range(6, 60) for y in range(2 * line + 2, round(2.6 * line))}

    assert len(third_line(3)) > 1 and len(third_line(2.7)) == 1


def test_a_tall_line_that_the_edge_cuts_leaves_no_gap(window):
    view = SheetView("")
    view.show_lines([Line("\n".join(["WWWW"] * 5))] * 2)
    line = view.sizeHintForRow(0)
    view.resize(200, round(line * 1.8))
    image = view.grab().toImage()
    assert len({image.pixel(x, y) for x in range(6, 60) for y in range(line + 2, round(1.5 * line))}) > 1


def test_a_caption_is_not_shown_without_its_cards(window):
    view = SheetView("")
    view.show_lines([Line("WWWW", pictures=("decks/hanafuda/pine-1",))] * 3)
    line = view.sizeHintForRow(0)

    def third_caption(shown):
        view.resize(200, round(line * shown) + 2 * view.frameWidth())
        image = view.grab().toImage()
        return {image.pixel(x, y) for x in range(6, 60) for y in range(2 * line + 2, 2 * line + 20)}

    assert len(third_caption(3)) > 1 and len(third_caption(2.7)) == 1


def test_a_hints_ring_keeps_off_the_words_under_a_field(player):
    player.sit(new_match("bohnanza", "human,greedy,greedy"))
    field = player.stage.model.items["field:0:0"]
    area = QRectF(*field.box)
    for lit in (painting.Lit.FULLY, painting.Lit.FAINTLY):
        *_, line = painting._rings(replace(field, glow=Glow.NONE), area, 4, 1, lit)
        assert line.path().boundingRect().bottom() + line.pen.widthF() / 2 < area.bottom() + 2


def test_a_rung_shows_its_goals_and_an_ordinary_match_none(player):
    game = CATALOGUE["mushi"].game
    rung = ladder.rungs(game)[0]
    player.sit(ladder.match_of(game, rung, Seat(""), seed=1))
    goals = player.page.goals
    assert goals.isVisible() and all(say(goal) in goals.accessibleName() for goal in rung.goals)
    player.sit(new_match("mushi"))
    assert not player.page.goals.isVisible()


@pytest.mark.parametrize(("name", "players"), [("koikoi", 2), ("minhwatu", 5)])
def test_a_replay_keeps_the_faces_and_opens_every_hand_at_a_readable_size(player, name, players):
    match = play(new_match(name, ",".join(["human"] + ["greedy"] * (players - 1)), **brief(name)))
    player.window.ways.show_replay(match)
    page = player.page
    page.look(ALL_OPEN)
    cards = [item for item in page.stage.model.layout if isinstance(item, Card)]
    held = [card for card in cards if str(card.pile).startswith("hand:")]
    listed = {picture for line in page.hands.lines for picture in line.pictures} if page.hands.isVisible() else set()
    assert len(held) >= 16 and all(card.box.height >= 68 or card.picture in listed for card in held)
    assert sum(card.key.startswith("face:") for card in cards) == players


def test_the_settings_change_the_mat_the_backs_and_the_switches(player):
    player.sit(new_match("mushi"))
    table = player.page
    player.window.ways.show_settings()
    for tab, name in ((1, "talk"), (1, "speed:fast"), (2, "mat:tatami"), (2, "back:moon")):
        player.page.tabs.setCurrentIndex(tab)
        pump()
        player.click(player.page.findChild(QAbstractButton, name))
    assert (player.window.preferences["talk"], player.window.preferences["speed"]) == (False, "fast")
    player.key(Key.Key_Escape)
    player.wait(lambda: table.area.scene.lens.back == "furnishings/back-moon", 5)
    assert table.area.surface == "furnishings/mat-tatami"


def test_the_contents_of_the_rules_lead_to_each_chapter(player):
    player.sit(new_match("koikoi"))
    player.key(Key.Key_F1)
    page = player.page
    chapter = page.chapters.lines[2]
    page.chapters.followed.emit(chapter.link)
    assert page.view.lines[page.view.indexAt(page.view.viewport().rect().topLeft()).row()].text == chapter.text
    assert [line.text for line in page.chapters.lines if line.bold] == [chapter.text]


@pytest.mark.parametrize("back", sorted(RESOURCES.glob("decks/*/back.svg")), ids=lambda path: path.parent.name)
def test_the_chosen_back_replaces_that_of_every_deck_and_has_its_shape(qapp, back):
    own = f"decks/{back.parent.name}/back"
    card = Card("", Box(0, 0, 60, 90), own)
    for choice in list(furnishings.BACK.choices)[1:]:
        chosen = furnishings.back_picture(choice)
        assert paint(card, Lens(1, 1, (), chosen)).toImage() != paint(card, Lens(1, 1)).toImage()
        assert pictures.aspect(furnishings.with_back(own, chosen)) == pictures.aspect(own)


def test_the_icons_of_the_toolbar_grow_with_the_window(player):
    def drawn_width(button):
        image = player.window.grab(QRect(button.mapTo(player.window, QPoint()), button.size())).toImage()
        inked = [
            x for x in range(image.width()) for y in range(image.height()) if image.pixelColor(x, y).lightness() < 100
        ]
        return max(inked) - min(inked)

    player.window.preferences.set("theme", "light")
    player.sit(new_match("mushi"))
    small = drawn_width(player.button("Rules"))
    player.window.resize(1920, 1080)
    pump()
    assert drawn_width(player.button("Rules")) >= 1.3 * small

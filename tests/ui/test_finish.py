"""Nothing at the table is cut, covered or said twice."""

from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLabel

from cardtable.core.message import Message, Verbatim
from cardtable.games.catalogue import CATALOGUE
from cardtable.present.layout import Box, Button, Label, Zone
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.ui.table.accounts import AccountList
from cardtable.ui.table.fresh_words import FreshWords
from cardtable.ui.table.log import newest_first
from cardtable.ui.widgets.controls import PushButton
from cardtable.ui.widgets.sheets import SheetView
from tests.playing import play
from tests.ui.player import Key, brief, new_match, pump


def test_a_score_sheet_gives_each_account_a_column_with_the_winner_first(player):
    match = player.sit(play(new_match("minhwatu", length=1)))
    player.look()
    player.click(player.button("Score sheet"))
    scores, lists = match.standing().scores, player.page.overlay.findChildren(AccountList)
    assert [scores[each.lines[0].seat] for each in lists] == sorted(scores, reverse=True)
    assert sum(line.seat is not None for each in lists for line in each.lines) == 2


@pytest.mark.parametrize(("name", "seats"), [("hachihachi", 7), ("gostop", 6), ("hanaawase", 4), ("kingo", 7)])
def test_the_score_sheet_of_a_full_table_needs_no_scrolling(player, name, seats):
    preset = next(each.name for each in CATALOGUE[name].game.presets if seats in each.players)
    player.sit(play(new_match(name, "human" + ",greedy" * (seats - 1), preset=preset, **brief(name))))
    player.look()
    player.click(player.button("Score sheet"))
    for _ in range(4):
        pump()
    sheet = player.page.overlay
    assert {each.verticalScrollBar().maximum() for each in sheet.findChildren(AccountList)} == {0}
    assert sheet.rect().contains(sheet.card.geometry())
    player.click(player.button("Back"))
    assert player.button("Score sheet")


@pytest.mark.parametrize("code", ["ja", "ru"])
def test_the_longest_score_sheet_needs_no_scrolling_in_a_wordy_language(player, code):
    """In this round two players have yaku in the hand and dive, and three more are out."""
    player.window.appearance.set_language(code)
    player.sit(play(new_match("hachihachi", "human" + ",greedy" * 6, seed=81, length=1)))
    player.page.overlays._show_sheet(True)
    for _ in range(4):
        pump()
    lists = player.page.overlay.findChildren(AccountList)
    assert sum(len(each.lines) for each in lists) > 30 and {each.verticalScrollBar().maximum() for each in lists} == {0}


def test_a_score_sheet_is_set_anew_when_the_window_shrinks(player):
    player.window.resize(1600, 900)
    player.sit(play(new_match("gostop", length=1)))
    player.look()
    player.click(player.button("Score sheet"))
    sheet = player.page.overlay
    assert sheet.count.width() > 756
    player.window.resize(1024, 600)
    player.wait(lambda: sheet.count.width() < sheet.card.width() < sheet.width(), seconds=5)
    player.key(Key.Key_Return)
    assert player.button("Score sheet")


def test_the_ceremony_is_told_once_and_long_buttons_give_up_words_before_size(player):
    player.sit(play(new_match("koikoi", length=1)))
    ceremony = player.page.overlay
    assert "Koi-Koi" in ceremony.told and not ceremony.accessibleDescription() and not ceremony.findChildren(QLabel)
    home, sheet = ceremony.findChild(PushButton), player.button("Score sheet")
    size = sheet.font().pixelSize()
    while home.text():
        sheet.setText(sheet.text() + "mm")
        ceremony._fit_buttons()
    assert sheet.font().pixelSize() == size and home.toolTip() == "Home"
    assert sum(each.sizeHint().width() for each in ceremony.findChildren(PushButton)) < ceremony.width()


def test_the_ceremony_leaves_the_last_round_to_the_score_sheet(player):
    player.sit(play(new_match("minhwatu", length=2)))
    assert "Final round" not in player.page.overlay.told
    assert "Final round" in str(player.page.overlays.result().subtitle)


def test_a_moment_leaves_when_it_would_cover_the_question(player):
    match, rng = new_match("gostop", seed=3), Random(1)
    while not any("stop" in match.game.write_move(move) for move in match.game.moves(match.view(0))):
        seat = match.next_seat()
        match.play(seat, rng.choice(match.game.moves(match.view(seat))))
    player.sit(match)
    area = player.page.area
    buttons = [area.scene.sprites[item.key].goal for item in player.stage.model.rows if isinstance(item, Button)]
    player.stage.celebrated.emit(Moment("", Rank.NOTABLE, Message("Three birds"), Motif.GLEAM))
    assert any(map(area.effects.moments.covers, buttons))
    player.stage.settled.emit()
    assert not any(map(area.effects.moments.covers, buttons))


def saying(*lines):
    box = Box(0, 0, 10, 10)
    return tuple(
        item
        for seat, line in enumerate(lines)
        if line
        for item in (Zone(f"plate:{seat}", box), Label(f"says:{seat}", box, Verbatim(line), bubble=f"plate:{seat}"))
    )


def test_a_line_stays_while_it_is_said_and_never_comes_again():
    words, shown = FreshWords(), []
    for lines in (("", "Thanks"), ("Thanks", "Thanks"), ("", ""), ("Thanks", "No"), ("Yes", "Yes")):
        words.hear(layout := words.sift(saying(*lines)))
        shown.append(layout)
    assert shown == [saying("", "Thanks"), saying("", "Thanks"), (), saying("", "No"), saying("Yes")]


def test_a_bots_trading_line_is_not_said_again_in_a_resumed_match(player):
    def spoken():
        return [item for item in player.stage.model.layout if isinstance(item, Label) and item.bubble]

    match = player.sit(new_match("bohnanza", "human,novice,novice", 11))
    for seat in player.turns():
        if spoken():
            break
        player.make(match.game.moves(match.view(seat))[0], "click")
    assert spoken()
    player.window.ways.go_home()
    pump()
    player.sit(match)
    assert not spoken()


def test_a_text_taller_than_its_list_is_cut_between_rows_of_letters(qapp):
    view = SheetView("")
    view.viewport().resize(200, 95)
    assert view.whole_part(QRectF(0, -30, 200, 200), 20) == QRectF(0, 10, 200, 80)
    assert view.whole_part(QRectF(0, 10, 200, 80), 20) == QRectF(0, 10, 200, 80)


def test_enter_leaves_a_result_after_a_click_beside_the_table(player):
    match = player.sit(new_match("kingo", length=1))
    for seat in player.turns():
        player.make(match.game.moves(match.view(seat))[-1], "click")
        player.settle()
        if match.over:
            break
    result = player.page.overlay
    player.page.setFocus()
    player.look()
    player.key(Key.Key_Return)
    assert result is not None and player.page.overlay is not result


def test_enter_closes_an_enlarged_pile(player):
    player.sit(new_match("mushi"))
    player.page.enlarge_pictures(("decks/hanafuda/pine-1", "decks/hanafuda/pine-2"))
    player.key(Key.Key_Return)
    assert player.page.enlargement is None


def test_a_bet_in_the_log_keeps_its_amount_and_offers_its_reason(player):
    player.sit(new_match("echobo", "greedy,greedy", bank_rounds=3))
    player.wait(lambda: player.page.match.over and not player.stage.busy)
    offers = [line.value for line in newest_first(player.stage, lambda _: False) if line.link is not None]
    assert all(each.endswith("Why?") for each in offers) and any(each[0].isdecimal() for each in offers)

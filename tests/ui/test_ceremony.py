"""The end of a match, and the sheet of a round."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor

from cardtable.club.cast import CAST
from cardtable.core.match import Seat
from cardtable.core.message import Message
from cardtable.games.bohnanza.rules.moves import Harvest
from cardtable.games.bohnanza.table.animation import harvests
from cardtable.present.reckoning import Reckoning, ScoreLine
from cardtable.ui.table.ceremony.overlay import Ceremony
from cardtable.ui.table.ceremony.plaques import plaques_of
from cardtable.ui.table.count import Count
from cardtable.ui.table.painting import GOLD
from tests.games.bohnanza.tables import GAME, Position
from tests.games.checks.results import round_sheets
from tests.playing import play, play_bots
from tests.ui.player import Key, brief, new_match


@pytest.mark.parametrize("by", ["key", "click"])
def test_the_ceremony_leads_with_the_match_fits_the_window_and_is_skipped_by_any_input(player, by):
    player.window.preferences.set("speed", "slow")
    match = player.sit(play(new_match("koikoi", length=3)))
    ceremony, scores = player.page.overlay, match.standing().scores
    assert [each.score for each in ceremony.outcome.contenders] == sorted(scores, reverse=True)
    assert all(ceremony.rect().contains(piece.geometry()) for piece in ceremony.pieces)
    assert ceremony.testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
    assert ceremony.playing and not ceremony.bar.isVisible()
    for _ in range(2):
        player.key(Key.Key_Return) if by == "key" else player.click_at(QPoint(500, 570))
    assert player.page.overlay is ceremony and ceremony.bar.isVisible()
    assert all(piece.share == 1 for piece in ceremony.pieces)
    for name, back in (("Score sheet", False), ("Back", True)):
        player.look()
        player.click(player.button(name))
        assert isinstance(player.page.overlay, Ceremony) is back


@pytest.mark.parametrize(("name", "seats"), [("bohnanza", 3), ("hanabi", 2), ("kingo", 3)])
def test_the_best_moment_has_its_cards_even_in_a_match_that_was_not_watched(player, name, seats):
    for seed in range(20):
        match = new_match(name, ",".join(["greedy"] * seats), seed, **brief(name))
        list(play_bots(match))
        if name != "hanabi" or 5 in match.view(None).table.stacks:
            break
    player.sit(match)
    outcome = player.page.overlay.outcome
    moment, plaques = outcome.highlight.moment, {each.title: each for each in plaques_of(outcome, None)}
    plaque = plaques["The best moment" if moment.seat is None else f"{outcome.names[moment.seat]}'s best moment"]
    assert moment.pictures and plaque.cards == moment.pictures and not set(plaque.lines) & set(outcome.names)


def test_a_harvest_is_remembered_with_all_its_beans():
    position = Position("", "", fields=["chili*9|", "|"])
    events = GAME.play(position.state, 0, Harvest(0))[1]
    assert [len(each.pictures) for each in harvests(events, position.table.rules)] == [9]


def test_the_last_round_is_counted_before_the_ceremony(player):
    whole = play(new_match("gostop", length=1))
    last = max(place for place, entry in enumerate(whole.log) if entry.seat == 0)
    match = player.sit(whole.branch(last))
    while not match.over:
        player.page.session._try(((0, match.game.moves(match.view(0))[0]),))
        player.settle()
    assert not isinstance(player.page.overlay, Ceremony) and player.dismiss()
    player.settle()
    assert isinstance(player.page.overlay, Ceremony)


def test_a_tie_treats_both_players_alike(player):
    matches = (play(new_match("koikoi", seed=seed, length=1)) for seed in range(60))
    player.sit(next(match for match in matches if len(set(match.standing().scores)) == 1))
    outcome = player.page.overlay.outcome
    first, second = outcome.contenders
    assert (first.won, first.score) == (second.won, second.score) and outcome.highlight is None


def test_a_team_that_strikes_out_is_shown_its_score_out_of_the_most_and_no_celebration(player):
    match = new_match("hanabi")
    while not match.over:
        seat = match.next_seat()
        moves = match.game.moves(match.view(seat))
        match.play(seat, next(move for move in moves if match.game.write_move(move).startswith("play")))
    player.sit(match)
    assert "0 of 25" in player.page.overlay.account and not player.page.overlay.outcome.festive


def first_round_without_stopping(seed):
    match = new_match("koikoi", seed=seed, length=3, exhausted="draw")
    while not match.standing(max(len(match.log) - 1, 0)).rounds:
        moves = match.game.moves(match.view(seat := match.next_seat()))
        match.play(seat, next(move for move in moves if "stop" not in match.game.write_move(move)))
    return next(round_sheets(match))


def test_a_drawn_round_is_counted_on_the_same_sheet_as_a_won_one():
    drawn = next(sheet for sheet, gains in map(first_round_without_stopping, range(20)) if not any(gains))
    assert drawn.reckoning.totals == (0, 0) and not drawn.reckoning.payments


def test_a_count_is_mirrored_from_right_to_left(window):
    def gold_lies_right(direction):
        count = Count(Reckoning((ScoreLine(Message("Junk"), 8),), (), (8, 0)), ("Ann", "Bo"), 1, 400, 0)
        count.setLayoutDirection(direction)
        image = count.grab().toImage()
        gold = [x for x in range(0, 640, 2) for y in range(0, 100, 2) if image.pixelColor(x, y) == QColor(GOLD)]
        return {x > 320 for x in gold}

    assert gold_lies_right(Qt.LayoutDirection.LeftToRight) == {True}
    assert gold_lies_right(Qt.LayoutDirection.RightToLeft) == {False}


def test_a_farewell_is_not_that_of_the_match_before_and_stays_when_the_match_is_opened_again(player):
    def farewell(match):
        player.sit(match)
        words = player.page.overlay.outcome.farewell.words
        player.window.ways.go_home()
        return words

    played = play(new_match("mushi", length=1))
    matches = [played.branch(len(played.log), (Seat("Ann"), CAST["boar"].seat)) for _ in range(4)]
    said = [farewell(match) for match in matches]
    assert len(set(said)) == 4 and farewell(matches[1]) == said[1]


def test_at_a_shared_table_the_result_waits_until_the_last_move_is_shown(player, monkeypatch):
    """The last move leads to a deal, which nobody may look at, and a lucky hand in that deal wins the match."""
    whole = play(new_match("hiyoko", "human,human", 1, lucky_hands=True))
    player.sit(whole.branch(len(whole.log) - 1))
    assert player.stage.presenter.deals_on(whole.events(None))
    kind, positions = type(player.stage.presenter), set()
    result = kind.result
    monkeypatch.setattr(kind, "result", lambda *given: positions.add(player.stage.position) or result(*given))
    for _ in player.turns("click"):
        player.make(whole.log[-1].move, "click")
    assert positions == {len(whole.log)} and isinstance(player.page.overlay, Ceremony)

from pathlib import Path
from threading import Event

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF

from cardtable.ai import review
from cardtable.ai.judging import Grade, Value, Verdict
from cardtable.core.facts import Remark
from cardtable.core.match import Seat
from cardtable.core.message import Message, Player, Verbatim
from cardtable.games.bohnanza.rules.moves import Accept, Done, Pass, Post
from cardtable.games.catalogue import CATALOGUE
from cardtable.present.layout import Button, Card
from cardtable.storage.files import read_matches
from cardtable.ui.pages.review.decisions import Decision, DecisionCard
from cardtable.ui.pages.review.snapshot import frame_of, place_for_answer, side_by_side, tableau
from cardtable.ui.pages.review.summary import parts_of
from cardtable.ui.widgets.plotting import apart
from tests.playing import coach_of, new_match, play, play_bots
from tests.ui.player import Key, pump

ANN, BOT = Seat("Ann"), Seat("", "novice")
CARELESS = Path(__file__).parents[2] / "cases" / "koikoi-leftmost-card.cardtable"


@pytest.fixture
def gate(monkeypatch):
    """A quick judge, who finds fault with every move but waits while the gate is shut."""
    gate = Event()
    gate.set()

    def judge(coach, view, played, budget):
        while not gate.wait(0.005):
            budget.check()
        best = next((move for move in coach.game.moves(view) if move != played), played)
        grade = Grade.BEST if best == played else Grade.SLIP
        return Verdict(played, best, grade, best, Value(0, 0.5), Value(2, 0.6), 2, loss=2, random_loss=3)

    monkeypatch.setattr(review, "judge", judge)
    return gate


def koikoi():
    return play(new_match("koikoi", seats=(ANN, BOT), length=1))


def reviewed(player, match):
    player.window.ways.show_review(match)
    page = player.page
    player.wait(lambda: not page.reviewer.running)
    return page


@pytest.mark.parametrize("name", CATALOGUE)
def test_each_mistake_is_two_different_pictures_and_leads_to_the_table(player, gate, name):
    match = play(new_match(name, seats=(ANN, BOT, BOT)[: 3 if name == "bohnanza" else 2]), 16, lasting=True)
    match.abandoned = True
    page = reviewed(player, match)
    card = page.cards[0]
    played, better = card.snapshots
    assert played.tableau != better.tableau and played.grab().toImage() != better.grab().toImage()
    assert played.tableau.boxes() or played.tableau.answer
    card.examine.click()
    player.wait(lambda: player.page.area.scene.lens is not None)
    assert player.stage.position == card.decision.move and player.stage.model.lights
    assert card.reason.text() in [line.text for line in player.page.remark.lines]
    player.key(Key.Key_Escape)
    assert player.page is page


def test_both_pictures_of_a_trade_show_the_whole_offer_with_nothing_over_it(window):
    match = new_match("bohnanza", seats=(BOT, BOT, BOT))
    next(True for _ in play_bots(match) if match.log and isinstance(match.log[-1].move, Accept))
    index, entry = len(match.log) - 1, match.log[-1]
    moves, listing = (entry.move, Pass()), CATALOGUE["bohnanza"]
    shown = side_by_side([tableau(listing, window.preferences, match, index, move, ()) for move in moves])
    frame = QRectF(*frame_of(shown, 1.33))
    for each in shown:
        (slip,) = (QRectF(*item.box) for item in each.lit() if item.key == f"offer:{entry.move.offer}")
        assert frame.contains(slip)
    on_top = QRectF(80, 0, 140, 100)
    assert not place_for_answer(QRectF(0, 0, 300, 225), [on_top]).intersects(on_top)


def test_the_picture_of_a_bet_shows_the_cards_that_it_was_made_on(window):
    match, listing = new_match("seotda", "quick", seats=(ANN, BOT)), CATALOGUE["seotda"]
    entry = play(match, 1).log[0]
    shown = tableau(listing, window.preferences, match, 0, entry.move, ())
    hand = [item for item in shown.layout if isinstance(item, Card) and item.pile == f"seat:{entry.seat}"]
    frame = QRectF(*frame_of([shown], 1.33))
    assert len(hand) == 2 and all("back" not in card.picture and frame.contains(QRectF(*card.box)) for card in hand)


def test_pictures_of_the_whole_table_take_the_whole_width_of_their_card(player):
    match = new_match("bohnanza", seats=(BOT, BOT, BOT))
    next(True for _ in play_bots(match) if match.log and isinstance(match.log[-1].move, Post))
    found = review.Review(match, coach_of(match.game, match.company), match.log[-1].seat)
    decision = Decision(len(match.log) - 1, Grade.SLIP, Pass(), Remark(Message("Why?")))
    card = DecisionCard(found, decision, player.window.preferences, ("A", "B", "C"))
    card.resize(1000, 600)
    card.grab()
    assert all(each.width() > 470 for each in card.snapshots)


def test_the_figures_are_folded_away_until_they_are_asked_for(player, gate):
    card = reviewed(player, koikoi()).cards[0]
    assert "%" in card.figures.text() and not card.figures.isVisible()
    card.unfold.click()
    assert card.figures.isVisible()


def test_the_parts_that_are_shown_add_up_to_the_result(player, gate):
    page = reviewed(player, match := koikoi())
    *parts, (_, result) = parts_of(page.review, page.review.split())
    own, theirs = match.standing().scores
    assert sum(points for _, points in parts) == result == own - theirs


def test_a_review_opens_whole_the_second_time_with_no_work(player, gate):
    first = reviewed(player, match := koikoi())
    story, mistakes, course = first.summary.story.text(), first.review.mistakes(), first.review.course
    player.key(Key.Key_Escape)
    gate.clear()
    player.window.ways.show_review(match)
    second = player.page
    assert second is not first and not second.reviewer.running
    assert (second.summary.story.text(), second.review.mistakes(), second.review.course) == (story, mistakes, course)


@pytest.mark.parametrize("damage", [(b"{", b""), (b'"pieces"', b'"x"'), (b'"SLIP"', b'"BEST"')])
def test_a_damaged_stored_review_is_made_again(player, gate, home, damage):
    mistakes = reviewed(player, match := koikoi()).review.mistakes()
    player.key(Key.Key_Escape)
    (path,) = (home / "cache" / "reviews").glob("*.json")
    assert damage[0] in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(*damage))
    assert reviewed(player, match).review.mistakes() == mistakes


def test_leaving_stops_the_review(player, gate):
    gate.clear()
    player.window.ways.show_review(koikoi())
    assert player.page.summary.progress.isVisible()
    player.key(Key.Key_Escape)
    player.wait(lambda: not player.window.worker.busy, 5)
    assert player.page is player.window.home


def test_a_click_on_the_chart_goes_to_that_move(player, gate):
    page = reviewed(player, koikoi())
    chart, move = page.course.chart, len(page.match.log) - 3
    player.wait(lambda: chart.canvas is not None)
    chart.grab()
    x = chart.canvas.plotItem.vb.mapViewToScene(QPointF(move, 0)).x()
    player.click_at(chart.mapTo(player.window, QPoint(round(x), 50)))
    assert player.stage.position == move


def test_trying_again_sets_a_task_and_gives_a_verdict_with_its_reason(player):
    (match,) = read_matches(CARELESS)
    page = reviewed(player, match)
    decision = page.cards[0].decision
    page.cards[0].retry.click()
    player.settle()
    table = player.page
    assert "Find a better one" in table.callout.text.lines[1].text and not table.stage.model.lights
    verdicts = []
    for move, made in ((match.log[decision.move].move, decision.move), (decision.best, decision.move + 1)):
        for key in player.route(move):
            if table.session.task.weighing is None and table.session.task.open:
                player.tap(key)
        player.settle()
        pump()
        assert len(table.match.log) == made
        verdicts.append(table.session.task.ruling)
    assert [each.right for each in verdicts] == [False, True]
    assert str(verdicts[1].remark.text).startswith("That's it! ")
    assert table.callout.text.lines[0].text == "Well found"
    table.session.next_in_lesson()
    player.wait(lambda: player.page is page)
    assert not player.window.saves.unfinished()


def test_a_task_keeps_its_answer_until_the_second_wrong_move_and_then_the_table_offers_nothing(player):
    match = new_match("bohnanza", seats=(ANN, BOT, BOT))
    play(match, 12)
    index = next(place for place, entry in enumerate(match.log) if entry.seat == 0 and entry.move == Done())
    better = next(move for move in match.game.moves(match.view(0, index)) if move != Done())
    player.window.ways.try_again(match, index, better)
    player.settle()
    page, task = player.page, player.page.session.task
    for told in (False, True):
        page.session._try(((0, Done()),))
        player.settle()
        named = str(match.game.describe_move(page.stage.view, better)) in page.callout.text.lines[1].text
        assert task.revealed is named is bool(page.stage.model.lights) is told
    page.session._try(((0, better),))
    player.settle()
    assert not task.open and page.callout.text.lines[0].text == "What was better"
    assert not page.bar_choices.buttons and not any(isinstance(item, Button) for item in page.stage.model.layout)


def test_one_button_leads_to_the_costliest_decision(player, gate):
    page = reviewed(player, koikoi())
    player.click(player.button("Costliest decisions"))
    retry = page.cards[0].retry
    assert retry.hasFocus() and player.window.rect().contains(retry.mapTo(player.window, retry.rect().center()))


def test_flags_on_the_same_move_stand_apart_and_stay_on_the_chart():
    assert apart([1, 1, 5, 10, 10], room=2, end=10) == [1, 3, 5, 8, 10]


@pytest.mark.parametrize(
    ("grade", "words"), [(Grade.FINE, "The choices were close"), (Grade.SLIP, "Accuracy runs from")]
)
def test_an_accuracy_of_nothing_is_explained_by_the_grades_beside_it(player, monkeypatch, grade, words):
    def judge(coach, view, played, budget):
        best = next((move for move in coach.game.moves(view) if move != played), played)
        return Verdict(played, best, Grade.BEST if best == played else grade, best, gap=1, loss=1, random_loss=1)

    monkeypatch.setattr(review, "judge", judge)
    summary = reviewed(player, koikoi()).summary
    assert summary.dial.share == 0 and summary.meaning.isVisible() and words in summary.meaning.text()


def test_the_pictures_show_the_captures_of_a_rival_whom_the_reason_names(window):
    match = play(new_match("koikoi", seats=(BOT, BOT)), 12, lasting=True)
    entry, rival = match.log[-1], 1 - match.log[-1].seat
    found = review.Review(match, coach_of(match.game, match.company), entry.seat)
    reason = Remark(Verbatim((Message("{player} needs", player=Player(rival)),)))
    card = DecisionCard(found, Decision(len(match.log) - 1, Grade.SLIP, entry.move, reason), window.preferences, "AB")
    for picture in card.snapshots:
        (plate,) = (item.box for item in picture.tableau.layout if item.key == f"seat:{rival}")
        assert QRectF(*picture._part).contains(QRectF(*plate))

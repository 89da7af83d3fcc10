"""Faces and speech on the table."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF

from cardtable.club.cast import CAST
from cardtable.club.voices import VOICES
from cardtable.core.match import Seat
from cardtable.core.message import Verbatim
from cardtable.games.catalogue import CATALOGUE
from cardtable.present.clearing import BESIDE, clearing, gap
from cardtable.present.layout import FACE, SMALLEST, Box, Button, Card, Size
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.ui.widgets.sheets import Line
from tests.games.checks.staging import stage_of
from tests.playing import new_match, play

TABLES = [(name, players) for name, listing in CATALOGUE.items() for players in listing.players if players > 1]
LONGEST = max(
    (line for voice in VOICES.values() for lines in voice.values() for line in lines), key=lambda m: len(m.text)
)
SET = Moment("set", Rank.GREAT, Verbatim("x"), Motif.RAYS, seat=1, favours=(1,), hurts=(0,))


def with_cast(name, players):
    preset = next(each.name for each in CATALOGUE[name].game.presets if players in each.players)
    return new_match(name, preset, seats=(Seat(""), *(each.seat for each in CAST.values()))[:players])


def covered(layout, box):
    """The face-up cards, faces and buttons under it."""
    return [
        item.key
        for item in layout
        if isinstance(item, Button)
        or (isinstance(item, Card) and (item.key.startswith("face:") or (item.name and "/back" not in item.picture)))
        if gap(item.box.inset(0.5), box) == 0
    ]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_opponent_has_a_face_that_can_be_read_and_room_to_speak(qapp, name, players):
    match = with_cast(name, players)
    stage = stage_of(match)
    stage.faces = ("cast/bot",) * players
    for moves in (0, 14):
        play(match, moves, lasting=True)
        stage.show(0)
        layout = stage.model.layout
        for seat in range(1, players):
            face = stage.model.items[f"face:{seat}"].box
            assert face.width >= FACE and min(face.x, face.y, SMALLEST.width - face.right) >= 0
            place = clearing(layout, SMALLEST, face, (Size(190, 48), Size(130, 68)))
            assert place is not None and not covered(layout, place)


def test_a_table_that_is_full_of_cards_has_no_room_for_words():
    card = Card("card", Box(0, 60, *SMALLEST), "decks/hwatu/grass-moon", Verbatim("Moon"))
    face, shapes = Box(0, 0, 50, 50), [Size(200, 70)]
    assert clearing((card,), SMALLEST, face, shapes) is None
    assert gap(clearing((replace(card, picture="decks/hwatu/back"),), SMALLEST, face, shapes), face) < BESIDE


def test_words_stand_beside_the_speaker_and_make_way_for_a_card(player):
    player.sit(with_cast("koikoi", 2))
    talk, model, heard = player.page.talk, player.stage.model, []
    talk.spoke.connect(heard.append)
    talk.say(1, LONGEST)
    first = talk.bubble.box
    assert gap(first, model.items["face:1"].box) <= BESIDE and not covered(model.layout, first)
    assert heard == [f"Kaeru: {LONGEST}"]
    model.show((*model.layout, Card("new", first, "decks/hwatu/grass-moon", Verbatim("Moon"))))
    assert talk.bubble.box != first and not covered(model.layout, talk.bubble.box)


def test_the_greeting_recalls_the_latest_match_even_if_it_was_assisted(player):
    saves = player.window.saves
    seats = saves.roster.hosted(with_cast("koikoi", 2).seats)
    for seed, name in enumerate(("koikoi", "mushi")):
        last = play(new_match(name, seed=seed, seats=seats, length=1))
        last.assisted = name == "mushi"
        saves.save(last)
    player.sit(new_match("koikoi", seats=seats))
    player.page.talk.greet()
    yours, mine = last.standing().scores
    assert str(player.page.talk.bubble.words).endswith(f"Mushi: you had {yours}, and I had {mine}.")


def test_a_resumed_match_brings_no_line_again_and_the_setting_silences_all(player):
    match, heard = with_cast("koikoi", 2), []
    for talking, expected in ((False, 0), (True, 4), (True, 7), (True, 7)):
        player.window.preferences.set("talk", talking)
        player.sit(match)
        player.page.talk.spoke.connect(heard.append)
        for _ in range(4):
            player.page.talk._react(SET)
        assert len(heard) == len(set(heard)) == expected
        player.window.stack.drop()


def test_words_wait_for_a_banner_that_would_cover_them(player, monkeypatch):
    player.sit(with_cast("koikoi", 2))
    effects, talk = player.page.area.effects, player.page.talk
    talk.say(1, LONGEST)
    monkeypatch.setattr("cardtable.ui.table.effects.place_for_banner", lambda *_: talk.bubble.box)
    effects.banner(Line("A banner that finds no other room"))
    assert not talk.bubble._graphic.isVisible()
    effects.clear_banners()
    assert talk.bubble._graphic.isVisible()


def test_words_wait_for_a_result_that_would_cover_them(player):
    match = player.sit(with_cast("koikoi", 2))
    while player.stage.result is None:
        player.page.session._try(((0, match.game.moves(match.view(0))[0]),))
        player.settle()
    player.page.talk.say(1, LONGEST)
    bubble = player.page.talk.bubble
    bubble._expiry.timeout.emit()
    assert not bubble._graphic.isVisible()
    player.page.overlays.put_aside(True)
    assert bubble._graphic.isVisible() and bubble.words == LONGEST


@pytest.mark.parametrize(("name", "players"), [("koikoi", 2), ("hachihachi", 3), ("bohnanza", 4)])
def test_a_banner_hides_no_rivals_cards_and_makes_way_for_new_ones(player, name, players):
    player.sit(with_cast(name, players))
    area, model = player.page.area, player.stage.model
    area.effects.clear()
    area.effects.banner(Line("Kaeru takes the rest", detail="Nobody else can capture them."))
    middle = area.effects._banners[0].sceneBoundingRect().center()
    cards = [item for item in model.layout if isinstance(item, Card) and item.shadow]
    assert not any(area.effects.covers(QRectF(*card.box.inset(8))) for card in cards if card.box.y < 110)
    arrival = replace(cards[0], key="new", active=True, box=Box(middle.x() - 20, middle.y() - 20, 40, 40))
    model.show((*model.layout, arrival), 0)
    assert not area.effects.covers(QRectF(*arrival.box.inset(15)))


def test_words_wait_for_the_title_of_a_moment_that_would_cover_them(player):
    player.sit(with_cast("bohnanza", 4))
    moments, talk = player.page.area.effects.moments, player.page.talk
    talk.say(1, LONGEST)
    graphic = talk.bubble._graphic
    moments._within = lambda *_: graphic.sceneBoundingRect().center()
    moments.play(replace(SET, rank=Rank.SMALL), 0.25, still=True)
    assert not graphic.isVisible()
    moments.clear()
    assert graphic.isVisible()

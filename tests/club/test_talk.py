"""What the characters say, and when."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from cardtable.club.cast import CAST
from cardtable.club.company import Company, Greeting
from cardtable.club.cues import Cue, cues
from cardtable.club.meetings import last_meeting
from cardtable.club.voices import VOICES
from cardtable.core.match import GUEST, Seat
from cardtable.core.message import Verbatim
from cardtable.games.catalogue import CATALOGUE
from cardtable.present.description import Shelf
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.storage.summary import summary_of
from tests.games.checks.staging import stage_of
from tests.keeping import start
from tests.playing import new_match, play

ANN, INO, TSURU = Seat("Ann"), CAST["boar"].seat, CAST["crane"].seat
SUBJECTS = {
    "ribbon|yaku|koi-koi": (),
    r"\bbeans?\b|vegetable|\btrad|swap": (Cue.THANKS, Cue.HARVEST),
    r"coins?\b|money": (Cue.POT,),
    "these flowers|those flowers": (Cue.FLOWERS,),
}
SET = Moment("set", Rank.GREAT, Verbatim("x"), Motif.RAYS, seat=1, favours=(1,), hurts=(0,))


def company_of(*seats):
    return Company(seats, start().roster, Random(1))


def lines_of(voice):
    return [line.text for lines in voice.values() for line in lines]


def test_each_character_has_forty_lines_that_nobody_else_says_and_one_for_every_cue():
    everything = [text for voice in VOICES.values() for text in lines_of(voice)]
    assert VOICES.keys() == CAST.keys() and len(set(everything)) == len(everything)
    for voice in VOICES.values():
        assert len(lines_of(voice)) >= 40 and all(voice[cue] for cue in Cue) and len(voice[Cue.BYE]) > 1


@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_games_own_things_are_named_only_in_its_own_lines(subject):
    for voice in VOICES.values():
        elsewhere = {cue: lines for cue, lines in voice.items() if cue not in SUBJECTS[subject]}
        assert not [text for text in lines_of(elsewhere) if re.search(subject, text, re.IGNORECASE)]


def moments_of(match):
    stage = stage_of(match)
    presenter, standpoint = stage.presenter, stage.standpoint()
    for position in range(1, len(match.log) + 1):
        move = match.view(None, position - 1), match.events(None, position), match.view(None, position), standpoint
        laid_out = stage.listing.kind is Shelf.MODERN
        yield from (
            filter(None, (step.moment for step in presenter.steps(*move))) if laid_out else presenter.moments(*move)
        )


@pytest.mark.parametrize(
    ("name", "moves", "fitting"),
    [
        ("koikoi", 200, "GLAD TEASE FLOWERS DISMAYED CONGRATULATE DARE WARY"),
        ("bohnanza", 70, "GLAD TEASE HARVEST DISMAYED CONGRATULATE THANKS LATE"),
        ("hanabi", 25, "OOPS CONSOLE FIREWORK TEAM LATE"),
        ("seotda", 100, "GLAD TEASE POT DISMAYED CONGRATULATE DARE WARY"),
    ],
)
def test_the_talk_of_a_match_fits_its_game(qapp, name, moves, fitting):
    match = play(new_match(name), moves, lasting=True)
    seats = range(len(match.seats))
    heard = {
        cue for each in moments_of(match) for seat in seats for cue in cues(each, seat, (0,), CATALOGUE[name].kind)
    }
    assert heard and heard <= {Cue[word] for word in fitting.split()}


@pytest.mark.parametrize(
    ("shelf", "changes", "expected"),
    [
        (Shelf.FLOWERS, {"motif": Motif.CHARGE}, {Cue.WARY}),
        (Shelf.FLOWERS, {"motif": Motif.RATTLE}, {Cue.WARY}),
        (Shelf.FLOWERS, {"motif": Motif.BLAST}, {Cue.DISMAYED}),
        (Shelf.FLOWERS, {"motif": Motif.SPLAT, "favours": (), "hurts": (1,)}, {Cue.CONSOLE}),
        (Shelf.MODERN, {"motif": Motif.CRACK, "favours": (), "hurts": (0, 1)}, {Cue.CONSOLE}),
        (Shelf.MODERN, {"motif": Motif.CROWN}, {Cue.DISMAYED}),
        (Shelf.MODERN, {"motif": Motif.COINS, "rank": Rank.SMALL, "hurts": ()}, set()),
        (Shelf.BETTING, {"motif": Motif.COINS, "rank": Rank.SMALL}, {Cue.DISMAYED}),
        (Shelf.FLOWERS, {}, {Cue.DISMAYED, Cue.CONGRATULATE}),
    ],
    ids=["call", "shake", "bomb", "stuck", "strike", "lead", "early harvest", "pot", "finished set"],
)
def test_what_may_be_a_blunder_is_never_praised(shelf, changes, expected):
    assert set(cues(replace(SET, **changes), 0, (1,), shelf)) == expected


def test_a_partner_cheers_a_set_and_only_people_are_teased():
    assert cues(replace(SET, favours=(1, 3), hurts=(0, 2)), 3, (1,), Shelf.FLOWERS) == (Cue.TEAM,)
    assert Cue.TEASE in cues(SET, 1, (0,), Shelf.FLOWERS) and Cue.TEASE not in cues(SET, 1, (2,), Shelf.FLOWERS)


def test_a_harvest_that_pays_nothing_pleases_nobody():
    company, waste = company_of(ANN, INO), replace(SET, key="harvest", motif=Motif.COINS, hurts=(), level=0)
    company.feel(waste)
    assert company.answer(waste, Shelf.MODERN) is None and company.faces()[1] == "cast/boar-calm"


def test_no_line_comes_twice_and_then_the_face_speaks_alone():
    company = company_of(ANN, INO)
    said = [words[1] for _ in range(30) if (words := company.answer(SET, Shelf.FLOWERS))]
    voice = VOICES["boar"]
    assert sorted(map(str, said)) == sorted(map(str, voice[Cue.GLAD] + voice[Cue.TEASE] + voice[Cue.FLOWERS]))
    company.feel(SET)
    assert company.faces() == ("cast/person", "cast/boar-glad")


@pytest.mark.parametrize(
    ("rank", "motif", "spoken"),
    [(Rank.NOTABLE, Motif.SWEEP, [0, 5]), (Rank.GREAT, Motif.SWEEP, range(6)), (Rank.NOTABLE, Motif.RAYS, range(6))],
)
def test_after_a_word_the_next_feats_pass_in_silence_but_not_a_set_or_a_great_moment(monkeypatch, rank, motif, spoken):
    monkeypatch.setattr("cardtable.club.company._CHANCES", dict.fromkeys(Rank, 1.0))
    company, moment = company_of(ANN, INO), replace(SET, rank=rank, motif=motif)
    assert [turn for turn in range(6) if company.answer(moment, Shelf.FLOWERS)] == list(spoken)


@cache
def finished():
    return summary_of(play(new_match("koikoi", seats=(ANN, INO), length=1)))


@pytest.mark.parametrize(
    ("changes", "cue", "score"),
    [
        ({"scores": (28, 0), "winners": (0,)}, Cue.AFTER_LOSING, "Koi-Koi: you had 28, and I had 0."),
        ({"scores": (3, 9), "winners": (1,), "assisted": True}, Cue.AFTER_WINNING, "Koi-Koi: you had 3, and I had 9."),
        ({"scores": (4, 4), "winners": (0, 1)}, Cue.AGAIN, ""),
        ({"game": "hanabi", "winners": (0, 1)}, Cue.AGAIN, ""),
        ({"abandoned": True, "winners": (1,)}, Cue.AGAIN, ""),
        ({"seats": (ANN, TSURU)}, Cue.MEET, ""),
        ({"seats": (Seat("Bo"), INO)}, Cue.MEET, ""),
    ],
)
def test_a_greeting_remembers_the_last_match(changes, cue, score):
    last = last_meeting([replace(finished(), **changes)], "Ann", "boar")
    greeting = company_of(ANN, INO).greet({1: last}, as_a_team=False)
    assert (greeting.seat, str(greeting.words)) == (1, f"{VOICES['boar'][cue][0]}\n{score}".strip())


def test_a_partner_does_not_greet_with_old_scores():
    last = last_meeting([replace(finished(), winners=(0,))], "Ann", "boar")
    assert company_of(ANN, INO).greet({1: last}, as_a_team=True) == Greeting(1, VOICES["boar"][Cue.AGAIN][0], None)


@pytest.mark.parametrize(
    ("changes", "fitting"),
    [
        ({"winners": (0,)}, (Cue.AFTER_LOSING, Cue.AGAIN)),
        ({"winners": (1,)}, (Cue.AFTER_WINNING, Cue.AGAIN)),
        ({"winners": (0, 1)}, (Cue.AGAIN,)),
        ({"seats": (ANN, TSURU)}, (Cue.MEET,)),
    ],
)
def test_the_greetings_that_fit_are_taken_in_turn(changes, fitting):
    last, earlier = last_meeting([replace(finished(), **changes)], "Ann", "boar"), []
    twice_round = [line.text for cue in fitting for line in VOICES["boar"][cue]] * 2
    for _ in twice_round:
        earlier.append(company_of(ANN, INO).greet({1: last}, False, earlier).line.text)
    assert earlier == twice_round


def test_the_farewell_fits_the_result():
    match = next(
        each
        for seed in range(20)
        if len((each := play(new_match("mushi", seed=seed, length=1))).standing().winners) == 1
    )
    (winner,) = match.standing().winners
    for seat, cue in ((winner, Cue.BYE_WON), (1 - winner, Cue.BYE_LOST)):
        match = match.branch(len(match.log), tuple(INO if place == seat else ANN for place in range(2)))
        assert company_of(*match.seats).parting(match) == (seat, VOICES["boar"][cue][0])
    team = play(new_match("hanabi", seats=(ANN, TSURU)))
    assert company_of(ANN, TSURU).parting(team) == (1, VOICES["crane"][Cue.BYE_TEAM][0])


def test_the_frog_is_glad_when_a_person_wins_and_the_boar_is_not():
    company = Company((ANN, CAST["frog"].seat, INO), start().roster, Random())
    assert company.faces_at_the_end([0], False)[1:] == ("cast/frog-glad", "cast/boar-dismayed")
    assert company.faces_at_the_end([2], False)[1:] == ("cast/frog-dismayed", "cast/boar-glad")


def test_people_who_chose_no_picture_look_different_whoever_starts():
    roster, seats = start().roster, (Seat("Bo", None, GUEST), ANN, Seat("Cy", None, GUEST))
    faces = Company(seats, roster, Random()).faces()
    assert len(set(faces)) == 3 and faces[1] == "cast/person"
    assert Company(seats[::-1], roster, Random()).faces() == faces[::-1]

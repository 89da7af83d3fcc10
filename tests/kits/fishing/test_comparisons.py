"""What the coach says of two moves together. That each comparison is true is checked in `tests/facts`."""

from itertools import count
from random import Random

import pytest

from cardtable.ai.analysis import rule_on
from cardtable.core.bot import Advice, Budget
from cardtable.core.message import Message
from cardtable.games.catalogue import find
from tests.kits.fishing.reasons import said, turned_up, why
from tests.kits.fishing.tables import Position
from tests.kits.fishing.test_coach import CUP, HANAAWASE, KOIKOI, laid
from tests.playing import coach_of, new_match


@pytest.mark.parametrize(
    ("name", "hand", "field", "own", "words"),
    [
        ("hanaawase", "iris-1 plum-1", "iris-bridge plum-2", "", "the two Plum junk would bring only 2 points"),
        ("koikoi", "grass-1 pine-1", "grass-moon pine-crane", CUP, "completes “Moon viewing”"),
        ("koikoi", "maple-1 iris-1", "maple-deer iris-bridge", "clover-boar", "Bridge and Iris would bring no set"),
        ("hanaawase", "pine-crane pine-1", "pine-2", "", "The Crane is worth more than the Pine, and whichever stays"),
        ("koikoi", "pine-crane iris-1", "pine-2", "", "may take the Pine, which is the match for the Crane"),
        ("koikoi", "iris-1 pine-crane", "iris-ribbon", "", "Crane instead wins nothing, and gives an opponent"),
        ("koikoi", "pine-1 pine-crane", "iris-1", "", "risks the cheaper card, and keeps the Crane in hand"),
        ("koikoi", "iris-1 pine-crane", "plum-1", "", "since the Crane counts toward “Three brights”"),
        ("gostop", "joker-1 iris-1", "iris-2", "", "The Iris can still be played after the joker"),
    ],
)
def test_the_reason_says_what_sets_the_first_card_apart_from_the_second(name, hand, field, own, words):
    better, worse = (f"play {card}" for card in hand.split())
    assert words in said(laid(find(name).game, hand, field, own), better, worse)


def test_a_warning_leaves_room_for_the_cause():
    position = laid(KOIKOI, "iris-1 plum-1", "iris-2 plum-2", "plum-warbler plum-ribbon", CUP)
    cause, warning = said(position, "play iris-1", "play plum-1").split(". ")
    assert cause.startswith("The Iris comes first") and warning.startswith("Player 2 needs only the Curtain")


@pytest.mark.parametrize(
    ("gone", "words"),
    [
        ("grass-geese grass-2", "but that can wait, since nobody else"),
        ("grass-geese", "since only the last Silver Grass junk could"),
    ],
)
def test_a_set_that_the_advice_passes_up_is_named(gone, words):
    text = said(
        laid(KOIKOI, "iris-1 grass-1 plum-1", "iris-bridge grass-moon", CUP, gone), "play iris-1", "play plum-1"
    )
    assert words in text and "“Moon viewing”" in text


def test_a_capture_that_wins_the_match_is_no_mistake():
    eight = "cherry-1 cherry-2 iris-1 iris-2 clover-1 clover-2 grass-1 grass-2"
    for length, blameless in ((1, True), (3, False)):
        position = laid(KOIKOI, "maple-1 maple-ribbon", "maple-2", eight, length=length)
        assert coach_of(KOIKOI, (None, None)).blameless(position.view, KOIKOI.read_move("play maple-1")) == blameless


def test_a_card_that_goes_to_a_rival_at_the_end_is_not_called_safe():
    position = laid(
        find("mushi").game,
        "willow-swallow paulownia-1",
        "plum-1",
        "",
        "willow-rainman willow-ribbon willow-lightning",
        "pine-1",
    )
    assert "safe" not in said(position, "play willow-swallow", "play paulownia-1")


def test_a_win_of_the_match_is_not_put_off():
    own = f"{CUP} pine-crane paulownia-phoenix"
    position = laid(KOIKOI, "plum-2 grass-1 willow-rainman", "grass-moon", own, "grass-geese grass-2", length=1)
    coach = coach_of(KOIKOI, (None, None))
    coach.advise = lambda view, rng, budget: Advice(KOIKOI.read_move("play plum-2"), Message("Waits."))
    assert coach.hint(position.view, Random(0), Budget(0.1)).move == KOIKOI.read_move("play grass-1")


@pytest.mark.parametrize(
    ("other", "words"), [("plum-1", "capturing the Warbler with the Plum"), ("pine-1", "laying down the Pine")]
)
def test_a_close_choice_names_the_other_move(other, words):
    position = laid(HANAAWASE, "iris-1 plum-1 pine-1", "iris-bridge plum-warbler")
    assert said(position, "play iris-1", f"play {other}", True).endswith(f"{words} instead is about as good.")


@pytest.mark.parametrize(
    ("own", "nudge"),
    [
        ("", "Another capture brings “Three brights” closer."),
        (CUP, "Another move scores with a set at once."),
    ],
)
def test_a_wrong_answer_is_told_where_to_look_but_not_what_to_play(own, nudge):
    position = laid(KOIKOI, "grass-1 plum-1", "grass-moon plum-2", own or "pine-crane")
    answer, tried = map(KOIKOI.read_move, ("play grass-1", "play plum-1"))
    ruling = rule_on(coach_of(KOIKOI, (None, None)), position.view, answer, tried, tried, Budget(0.01))
    assert str(ruling.remark.text) == f"Not quite. {nudge}"


@pytest.mark.parametrize(
    ("hand", "field", "words"),
    [
        (
            "pine-crane plum-1",
            "pine-1",
            "Playing the Crane now banks its 20 points, before somebody else takes the Pine",
        ),
        ("pine-1 plum-1", "pine-crane peony-1", "no card on the field was worth more than the Crane"),
        ("pine-1 plum-1", "pine-2 grass-moon", "leaves the Moon on the field, and so probably has no match for it"),
        ("pine-1", "pine-2", "was the last card in the hand, so there was no choice"),
    ],
)
def test_why_gives_the_purpose_of_a_capture(hand, field, words):
    position = Position.laid(HANAAWASE, (hand, "iris-1 iris-2"), field, "maple-1 maple-2")
    assert words in why(position, f"play {hand.split()[0]}", 1)


@pytest.mark.parametrize(
    ("flip", "stake"),
    [
        ("maple-2", []),
        ("maple-deer", ["That capture is worth 11 points."]),
        (
            "cherry-ribbon",
            ["Player 2 could have captured the Cherry with the Curtain, which is left in hand without a match."],
        ),
    ],
)
def test_a_flip_turns_a_round_only_with_something_at_stake(flip, stake):
    position = Position.laid(HANAAWASE, ("iris-1 plum-1", "cherry-curtain pine-1"), "maple-1 cherry-2", flip)
    causes = [text for text, good in turned_up(position, "play iris-1", 0) if good]
    assert causes[1:] == stake and bool(causes) == bool(stake)


def test_a_hand_that_wins_as_dealt_is_the_luck_of_that_deal():
    matches = (new_match("koikoi", seed=seed) for seed in count())
    match = next(each for each in matches if each.state.table.results and each.state.table.results[0].winner == 0)
    first, *_ = coach_of(KOIKOI, (None, None)).dealt(match.state, 0)
    assert str(first.words(0)) == "Your hand wins round 1 as it is dealt, for 6 points." and first.weight > 0

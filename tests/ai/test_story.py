"""The story that opens a review, on made-up figures."""

import re
from types import SimpleNamespace

import pytest

from cardtable.ai.review import Split
from cardtable.ai.story import story
from cardtable.core.game import Standing
from cardtable.core.message import Verbatim
from tests.playing import new_match, play


def told(result, luck, skill, error=0.1, match=None, mistakes=1):
    review = SimpleNamespace(
        match=match or play(new_match("koikoi"), 1),
        seat=0,
        reader=0,
        course=SimpleNamespace(luck_error=error),
        split=lambda: Split(result, 0, luck, skill, result - luck - skill),
        mistakes=lambda: [SimpleNamespace(index=0)] * mistakes * (skill < -1),
        accuracy=lambda: 0.5,
    )
    return re.sub(r"“Play [^”]+”", "X", str(story(review)))


@pytest.mark.parametrize(
    ("figures", "text"),
    [
        ((-14, -21, 0), "You lost by 14, but bad luck cost you 21. You played better than Player 2."),
        (
            (-58, 40, -72, 50),
            "You lost by 58. Your own choices cost you 72, above all X at move 1.",
        ),
        (
            (-30, 40, -72, 50),
            "You lost by 30. Your own choices cost you 72, above all X at move 1. "
            "Luck and the other side's choices together come to +42.",
        ),
        (
            (-75, -20, -25),
            "You lost by 75. Bad luck cost you 20. Your own choices cost you 25, above all X at move 1. "
            "The other side's choices cost you another 30.",
        ),
        (
            (-58, 2, -60, 5),
            "You lost by 58. The luck of the cards was about even. "
            "Your own choices cost you 60, above all X at move 1.",
        ),
        (
            (-100, -30, -70),
            "You lost by 100. Bad luck cost you 30. Your own choices cost you 70, above all X at move 1.",
        ),
        (
            (-10, -10, -23),
            "You lost by 10, but bad luck cost you 10. Your own choices cost you 23, above all X at move 1. "
            "Weaker moves by Player 2 gave you 23 back.",
        ),
        (
            (100, 105, -5),
            "You won by 100, and good luck was worth 105 to you. Your costliest mistake was X at move 1.",
        ),
        ((12, 12, 0), "You won by 12, and good luck was worth 12 to you. You made no real mistakes."),
    ],
)
def test_the_story_names_what_decided_the_match(figures, text):
    assert told(*figures) == text


@pytest.mark.parametrize(
    ("scores", "winner", "opening"),
    [
        ((23, 23, 17), 0, "You won, and finished 3"),
        ((23, 23, 17), 1, "You shared the top score, but Player 2 won"),
        ((23, 24, 16), 1, "Player 2 won, though you"),
        ((17, 24, 16), 1, "Player 2 won, and you finished 3 below"),
    ],
)
def test_among_several_players_the_story_says_who_won(scores, winner, opening):
    standing = Standing(scores, over=True, winners=(winner,))
    match = SimpleNamespace(
        game=new_match("bohnanza").game, abandoned=False, seats=[None] * 3, standing=lambda: standing
    )
    assert told(scores[0] - sum(scores[1:]) / 2, 0, 0, match=match).startswith(opening)


def test_small_inaccuracies_that_add_up_are_not_called_faultless():
    assert told(-3, 0, -3, mistakes=0).endswith("You made no big mistake, but small inaccuracies added up to 3.")


def test_a_team_that_struck_out_is_not_charged_more_than_strong_players_score():
    review = SimpleNamespace(
        match=new_match("hanabi"),
        coach=SimpleNamespace(cut_short=lambda state: Verbatim("Struck out.")),
        seat=0,
        reader=None,
        graded={0, 1},
        course=SimpleNamespace(luck_error=0.1),
        split=lambda: Split(0, 22.3, 3.5, -25.8, 0),
        mistakes=lambda: [None],
    )
    assert str(story(review)).endswith("Struck out. Weaker moves cost the team 22.")

"""A round that is won as it is dealt takes no move, and every part of the window still counts it."""

from cardtable.ai.review import Review
from cardtable.present.highlight import highlight_of
from cardtable.present.layout import Card
from cardtable.ui.pages.review.course import plot_of
from cardtable.ui.pages.review.decisions import round_at
from tests.playing import coach_of, play
from tests.ui.player import new_match

FOUR_PINES = 5457257567506801
"""The second seat is dealt them in the first round of Koi-Koi."""


def test_the_months_are_those_of_the_round_whose_result_is_on_show(player):
    player.window.preferences.set("months", True, "koikoi")
    match = player.sit(new_match("koikoi", seed=FOUR_PINES, length=2))
    on_table = {card.picture for card in player.stage.model.layout if isinstance(card, Card)}
    unseen = {picture for row in player.stage.aid().sections[0].rows for picture in row.pictures}
    assert player.stage.result and match.view(0).round == 1 and len(unseen) == 28 and not unseen & on_table


def test_the_review_numbers_the_rounds_as_the_table_does(window):
    match = play(new_match("koikoi", seed=FOUR_PINES, length=2))
    review = Review(match, coach_of(match.game, match.company), 0)
    assert [name for *_, name in plot_of(review, []).bands] == ["Round 2"]
    assert round_at(match, len(match.log)) == 2


def test_the_best_moment_belongs_to_its_own_round(player):
    def ends_with_a_lucky_hand(match):
        first, second = match.standing().rounds
        return match.standing(len(match.log) - 1).rounds == () and max(first) < max(second) == 6

    matches = (play(new_match("koikoi", seed=seed, length=2)) for seed in range(1000))
    match = player.sit(next(filter(ends_with_a_lucky_hand, matches)))
    highlight = highlight_of(match, player.stage.moments())
    assert highlight.round == 1 and highlight.moment.pictures

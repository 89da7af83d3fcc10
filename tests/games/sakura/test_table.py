"""Partners are shown, and named, as one side."""

import pytest

from cardtable.games.sakura.presenter import PRESENTER
from cardtable.kits.fishing.rules.events import RoundEnded
from tests.kits.fishing.test_presenter import setting_for
from tests.playing import new_match, play


@pytest.mark.parametrize(("players", "size"), [(4, 2), (6, 2), (6, 3)])
def test_partners_share_a_colour_and_each_sees_the_pile_before_them(players, size):
    match, sides = play(new_match("sakura", "partners", players, side_size=size), moves=8), players // size
    for seat in range(players):
        layout = PRESENTER.layout(match.view(seat), PRESENTER.blank, setting_for(PRESENTER, seat))
        items = {item.key: item for item in layout}
        colours = [items[f"seat:{other}"].tint for other in range(players)]
        assert colours == colours[:sides] * size and len(set(colours)) == sides
        plate, pile = items[f"seat:{seat}"].box, items[f"pile:{seat % sides}:bright"].box
        assert plate.x <= pile.x < plate.right and plate.y <= pile.y < plate.bottom
        assert str(items[f"partner:{(seat + sides) % players}"].text) == f"Partner: Player {seat + 1}"


def test_partners_win_as_one_in_the_log_and_in_the_result():
    match, standpoint = play(new_match("sakura", "partners", 4, length=1)), setting_for(PRESENTER, 0)
    first, second = (seat + 1 for seat in match.standing().winners)
    ended = next(event for event in match.events(None) if isinstance(event, RoundEnded))
    names = f"Player {first} and Player {second}"
    assert str(PRESENTER.describe(ended, standpoint).text) == f"{names} win the round"
    assert str(PRESENTER.result(match.view(0), standpoint).title) == f"{names} win the match"


def test_the_panel_names_both_partners_for_what_is_out_of_reach():
    match = play(new_match("sakura", "partners", 4, length=1))
    dead = PRESENTER.panel(match.view(0, len(match.log) - 1), setting_for(PRESENTER, 0)).sections[-1]
    assert [str(row.text).partition(":")[0] for row in dead.rows] == ["Player 1 and Player 3", "Player 2 and Player 4"]

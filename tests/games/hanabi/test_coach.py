from random import Random
from statistics import fmean

import pytest

from cardtable.ai.explaining import explain
from cardtable.ai.judging import Grade, Verdict, judge
from cardtable.ai.luck import steps_of
from cardtable.ai.review import review_of
from cardtable.ai.story import story
from cardtable.core.bot import Advice, Budget, CancelledError
from cardtable.core.coach import Appraisal, Sight
from cardtable.games.hanabi.bots.imagining import opinion_of
from cardtable.games.hanabi.coach.facts import FreePoint, Sure
from cardtable.games.hanabi.coach.preview import preview
from cardtable.games.hanabi.rules.game import GAME
from cardtable.games.hanabi.rules.model import Play, Played
from tests.facts.test_facts import check_position
from tests.games.hanabi.setups import advice, chosen, deal, finish, play, seeded
from tests.games.hanabi.test_conventions import case
from tests.games.hanabi.test_partner import DULL
from tests.playing import coach_of


def account(match):
    return coach_of(GAME, match.company).account(steps_of(match), Budget(0.2))


def why(match, reader):
    sight = Sight(match.view(reader, -2), match.log[-1].seat, match.log[-1].move, match.view(reader))
    return coach_of(GAME, match.company).why(sight, reader)


@pytest.mark.parametrize("levels", [("greedy", "greedy"), ("random", "novice"), ("novice",) * 3])
@pytest.mark.parametrize(
    ("preset", "changes"), [("standard", {}), ("family", {}), ("standard", {"all_or_nothing": True})]
)
def test_every_strike_and_every_missing_point_is_accounted_for(levels, preset, changes):
    match = finish(seeded(3, levels, preset, **changes))
    findings = account(match).findings
    assert sum(each.points for each in findings) == 25 - match.standing().scores[0]
    history = enumerate(match.state.table.history)
    strikes = [index for index, action in history if isinstance(action, Played) and not action.success]
    assert [each.index for each in findings if str(each.remark.text).startswith("Strike")] == strikes


def test_the_last_strike_costs_no_more_than_the_chart_falls():
    match = finish(seeded(3, ("random", "random")))
    review = review_of(match, coach_of(GAME, match.company), 0)
    last = review.turning_points()[-1]
    assert last.index == len(match.log) - 1
    assert -last.change == pytest.approx(max(1, review.course.prospects[last.index].points))


def test_nobody_is_blamed_for_a_card_that_they_had_no_turn_to_spare_for():
    said = " ".join(str(each.remark.text) for each in account(case("no-turn-to-spare")).findings)
    assert "red 5, but needed every turn that was left" in said and "could have played red 5" not in said


def test_the_game_with_two_strikes_is_explained_and_its_reasons_are_true():
    match = case("two-strikes")
    found = account(match)
    said = {each.index: str(each.remark.text) for each in found.findings}
    assert "scored 23 of 25" in str(found.summary)
    assert "more than one purple 2" in said[11]
    assert "more than one yellow 4" in said[15]
    assert "yellow 4, which was already on its stack" in said[18]
    assert "red 4, but had no turn left" in said[None]
    hint = coach_of(GAME, match.company).hint(match.view(1, 55), match.bot_rng(), Budget())
    assert "red 3" in str(hint.reason.text)


def test_the_review_never_advises_a_play_that_loses_the_game():
    match = case("losing-finesse")
    mistakes = {
        each.index: each.better
        for each in review_of(match, coach_of(match.game, match.company), 0, Budget(0.2)).mistakes()
    }
    assert {3, 6, 9} <= set(mistakes)
    assert not isinstance(mistakes[9], Play)


def test_a_clue_is_explained_from_the_askers_own_view():
    match = play(deal(DULL, "b3 g3 p3 y3 r1", "b4 y4 g4 p4 r2"), "clue 2 red")
    assert str(why(match, 1).text).startswith("The clue “red” is a finesse: it also asks for card 1 from the left")
    assert why(match, 1).lights == ("card:9",)
    assert "finesse" not in str(why(match, None).text)
    assert "may be a finesse: red 1, which has no clue, may have to be played" in str(why(match, 2).text)
    saved, playable = (play(deal(DULL, f"{card} g3 p3 y3 b3"), "clue 1 2") for card in ("r2", "b2"))
    assert why(saved, 1) == why(playable, 1)
    assert "card 5 from the left should be kept" in str(why(saved, 1).text)


def test_the_review_expects_less_of_throwing_a_known_five_away():
    match = play(deal(DULL, "r5 g3 p3 r4 b3"), "clue 1 5")
    moves = [GAME.read_move("discard 6"), GAME.read_move("discard 5")]
    chop, five = coach_of(GAME, match.company).appraise(match.view(1), moves, Random(0), Budget(4))
    assert fmean(five.points) + 0.5 < fmean(chop.points) < 25


def test_thought_stops_when_it_is_cancelled():
    view = seeded(1, [None, None]).view(0)
    with pytest.raises(CancelledError):
        coach_of(GAME, (None, None)).appraise(view, GAME.moves(view), Random(0), Budget(cancelled=lambda: True))


@pytest.mark.parametrize(("players", "level"), [(2, "auto"), (3, "level-5"), (4, "level-1")])
def test_every_fact_is_true_beside_people_who_use_the_conventions(players, level):
    """The shared test seats no person, so it seldom meets a convention or a belief."""
    match, rng = seeded(players, [None, *["expert"] * (players - 1)], convention_level=level), Random(0)
    while not match.over:
        match.play(match.next_seat(), advice(match, "regular" if match.state.table.deck_left < 3 else "expert").move)
        check_position(match, coach_of(GAME, match.company), rng)


def test_why_states_a_bots_belief_and_names_no_convention_among_people_who_use_none():
    match = deal(DULL, "b3 g3 p3 r1 y3", levels=(None, "expert"), convention_level="natural")
    said = str(why(play(match, "clue 1 red, play 8"), 0).text)
    belief = opinion_of(match.view(1, 1), match.company).beliefs[0, 3, 0]
    assert said.startswith("Player 2 was about ")
    assert abs(int(said.split()[4].rstrip("%")) - 100 * belief) <= 20


def test_the_preview_shows_the_belief_of_the_bot_that_will_act():
    match = deal(DULL, "b3 g3 p3 y3 r1", "b4 y4 g4 p4 r2", levels=(None, "expert", "expert"))
    shown = preview(match.view(0), match.company, GAME.read_move("clue 2 red"))
    belief = opinion_of(play(match, "clue 2 red").view(1), match.company).beliefs[0, 4, 0]
    assert shown.lights == ("card:9",)
    assert abs(shown.text.args["chance"] - belief) <= 0.2
    assert chosen(match) == "play 9"


def test_the_preview_does_not_give_the_givers_cards_away():
    hands = (DULL, "r1 r1 g4 b4 r5")
    matches = [deal(hand, "b3 g3 p3 r1 y3", levels=(None, "expert")) for hand in hands]
    assert len({preview(match.view(0), match.company, GAME.read_move("clue 1 red")) for match in matches}) == 1


def test_the_game_with_repeated_clues_has_true_turning_points_and_its_finesse_is_named():
    match = case("repeated-clues")
    assert chosen(match.branch(1)) == "play 5"
    assert chosen(match.branch(7)) != "clue 2 green"
    points = {
        point.index + 1: str(point.remark.text)
        for point in review_of(match, coach_of(GAME, match.company), 0, Budget(0.2), frozenset({0})).turning_points()
    }
    assert "discarded yellow 4" in points[27]
    assert "finesse" in str(why(match.branch(35), 0).text)
    assert "answers a finesse" in str(why(match.branch(36), 0).text)


def test_the_preview_names_a_finesse_that_the_bots_have_agreed_to_answer():
    hands = (DULL, "b3 g3 p3 y3 r1", "b4 y4 g4 p4 r2")
    match = deal(*hands, levels=(None, "expert", "expert"), convention_level="level-1")
    assert str(preview(match.view(0), match.company, GAME.read_move("clue 2 red")).text).startswith(
        "This clue is a finesse: Player 2"
    )


@pytest.mark.parametrize("level", ["auto", "natural"])
def test_a_clue_is_valued_for_what_it_does_and_not_for_what_it_shows_of_its_giver(level):
    match = deal("y4 p4 g1 b4 y3", "p3 g3 y4 b1 r1", levels=(None, "novice"), convention_level=level)
    moves = [GAME.read_move("clue 1 1"), GAME.read_move("clue 1 blue")]
    both, one = coach_of(GAME, match.company).appraise(match.view(0), moves, Random(0), Budget())
    assert fmean(both.points) > fmean(one.points) - coach_of(GAME, match.company).slip(match.view(0))


def test_a_team_that_struck_out_is_told_so_and_loses_no_more_than_there_was_to_lose():
    match = finish(seeded(3, ("random", "random")))
    review = review_of(match, coach_of(GAME, match.company), 0, Budget(0.1))
    split = review.split()
    assert "ended early, on the last strike" in str(story(review))
    assert 0 < -split.skill <= split.par + split.luck < sum(mistake.loss for mistake in review.mistakes())
    history = match.state.table.history
    strikes = [
        str(point.remark.text)
        for point in review.turning_points()
        if isinstance(history[point.index], Played) and not history[point.index].success
    ]
    assert len(strikes) > 1 and all(text.startswith("Strike") for text in strikes)


def test_a_play_that_has_been_made_is_not_spoken_of_as_still_to_come():
    match = seeded(3, (None, None))
    match.play(match.next_seat(), next(move for move in GAME.moves(match.view(0)) if isinstance(move, Play)))
    assert str(why(match, 1).text).startswith("The clues alone did not prove")


def test_a_play_that_is_sure_to_fit_is_no_mistake_whatever_the_sampled_deals_say():
    match = finish(seeded(3, ("regular", "regular")))
    coach = coach_of(GAME, match.company)
    coach.appraise = lambda view, moves, rng, budget: [
        Appraisal(move, [20 * bool(place)] * 2) for place, move in enumerate(moves)
    ]
    turns = ((match.view(entry.seat, index), entry.move) for index, entry in enumerate(match.log))
    view, move = next(turn for turn in turns if {type(fact) for fact in coach.facts(*turn)} == {Sure, FreePoint})
    blind = next(other for other in GAME.moves(view) if isinstance(other, Play) and not coach.blameless(view, other))
    assert not judge(coach, view, move).mistake and judge(coach, view, blind).mistake


def test_a_hint_never_advises_a_gamble_that_the_review_would_fault():
    match = seeded(3, (None, None))
    coach, view = coach_of(GAME, match.company), match.view(0)
    gamble = next(move for move in GAME.moves(view) if isinstance(move, Play))
    coach.advise = lambda view, rng, budget: Advice(gamble)
    coach.appraise = lambda view, moves, rng, budget: [Appraisal(move, [20 * (move != gamble)] * 2) for move in moves]
    assert judge(coach, view, gamble).mistake
    assert not judge(coach, view, coach.hint(view, Random(0), Budget()).move).mistake


def test_a_clue_that_only_passes_the_turn_is_explained_as_such():
    match = play(deal(DULL, "b3 g3 p3 y3 r4", levels=(None, None), convention_level="natural"), "clue 1 4")
    assert str(why(match, 1).text).endswith("so the clue “4” may only pass the turn.")


def test_the_hint_does_not_stake_the_last_life_on_a_likely_play():
    moves = (
        "clue 1 purple, play 5, discard 0, clue 0 blue, play 3, clue 0 2, play 2, clue 0 blue, clue 1 3, play 6, "
        "clue 1 blue, discard 7, clue 1 3, clue 0 blue, play 12, play 9, clue 1 5, play 8, clue 1 1, play 17, "
        "discard 4, clue 0 purple, discard 13, clue 0 red, play 20, clue 0 green, discard 21, play 18, clue 1 "
        "purple, play 24, play 11, play 15, play 1, discard 19, clue 1 yellow, play 27"
    )
    match = play(seeded(45644224089, ("regular", "regular")), moves)
    assert not isinstance(coach_of(GAME, match.company).hint(match.view(0), Random(1), Budget()).move, Play)


def test_a_sure_play_has_a_cause_beside_a_good_clue_but_not_beside_another_sure_play():
    match = play(deal("r1 g1 b1 p4 y4", "y1 p1 g3 p3 y3", levels=(None, None)), "clue 1 1")
    coach, view = coach_of(GAME, match.company), match.view(1)
    best, clue, other = map(GAME.read_move, ("play 5", "clue 0 1", "play 6"))
    reasons = [str(explain(coach, view, Verdict(best, best, Grade.BEST, rival), 1).text) for rival in (clue, other)]
    assert ["with no risk" in reason for reason in reasons] == [True, False]

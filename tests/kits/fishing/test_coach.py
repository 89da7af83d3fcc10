"""The causes that the coach gives in the fishing games. That every fact is true is checked in `tests/facts`."""

from pathlib import Path
from random import Random

import pytest

from cardtable.ai.explaining import explain
from cardtable.ai.judging import Grade, Verdict
from cardtable.club.puzzles import shipped_puzzles
from cardtable.core.bot import Budget
from cardtable.core.facts import Theme
from cardtable.games.catalogue import find
from cardtable.storage.files import read_matches
from tests.breadth import breadth
from tests.facts.test_facts import check_position
from tests.kits.fishing.reasons import all_facts, reason, said, turned_up, why
from tests.kits.fishing.tables import Position, random_match
from tests.playing import coach_of

KOIKOI, MINHWATU, MUSHI, SAKURA, HANAAWASE = (
    find(name).game for name in ("koikoi", "minhwatu", "mushi", "sakura", "hanaawase")
)
OTHER_HAND = "wisteria-1 wisteria-2 wisteria-cuckoo willow-swallow willow-ribbon cherry-2 paulownia-yellow"
STOCK = "paulownia-1 paulownia-2"


def laid(game, hand, field, own="", rival="", stock=STOCK, **rules):
    return Position.laid(game, (hand, OTHER_HAND), field, stock, (own, rival), **rules)


def test_the_tenth_junk_is_why_the_capture_is_hinted():
    (match,) = read_matches(Path(__file__).parents[2] / "cases" / "koikoi-tenth-junk.cardtable")
    hint = coach_of(match.game, match.company).hint(match.view(match.next_seat()), Random(1), Budget(0.1))
    assert str(hint.reason.text).startswith("Capturing the Maple makes 10 junk, enough to stop and score.")


def test_the_card_that_a_rival_needs_is_taken_and_lit():
    position = laid(KOIKOI, "maple-1 pine-1 iris-1", "maple-deer pine-2", rival="clover-boar peony-butterflies")
    remark = reason(position, "play maple-1", "play pine-1")
    assert "Player 2 needs only the Deer to score with “Boar, deer" in str(remark.text)
    assert "maple-deer" in remark.lights


@pytest.mark.parametrize(("field", "risk"), [("pine-1", True), ("wisteria-ribbon", False)])
def test_a_set_that_the_rival_can_no_longer_finish_is_no_risk(field, risk):
    hands, piles = (
        ("iris-2 wisteria-1 plum-1", "peony-1 peony-2 maple-1"),
        ("wisteria-2 wisteria-cuckoo", "clover-ribbon"),
    )
    position = Position.laid(HANAAWASE, hands, field, f"{STOCK} iris-ribbon {'wisteria-ribbon' * risk}", piles)
    assert any("Plain ribbons" in text for text in all_facts(position, "play iris-2")) == risk


@pytest.mark.parametrize(("field", "urgent"), [("iris-1 pine-2", True), ("iris-1 iris-2 pine-2", False)])
def test_a_capture_is_not_urgent_while_an_opponent_can_take_only_one_of_two_alike(field, urgent):
    position = laid(HANAAWASE, "iris-ribbon pine-ribbon plum-1", field)
    assert any("makes sure of" in text for text in all_facts(position, "play iris-ribbon")) == urgent


def test_a_rival_one_card_from_winning_is_named_even_when_nothing_can_be_done():
    position = laid(KOIKOI, "pine-1 iris-1", "pine-crane", rival="clover-boar peony-butterflies")
    assert "Player 2 needs only the Deer to win the round" in said(position, "play pine-1", "play iris-1")


def test_a_rival_is_no_threat_while_the_card_stays_in_ones_own_hand():
    position = laid(KOIKOI, "pine-1 maple-deer", "pine-crane", rival="clover-boar peony-butterflies")
    assert not any("win the round" in text for text in all_facts(position, "play pine-1"))
    assert any("win the round" in text for text in all_facts(position, "play maple-deer"))


CUP = "chrysanthemum-cup"
NINE_JUNK = f"{CUP} plum-1 plum-2 cherry-1 cherry-2 peony-1 peony-2 clover-1 clover-2"


def test_a_card_that_only_the_player_can_capture_is_no_threat_but_nine_junk_are():
    hands = ("cherry-ribbon pine-1", "iris-1 iris-2")
    position = Position.laid(KOIKOI, hands, "cherry-curtain grass-1 maple-1", STOCK, ("", NINE_JUNK))
    facts = " ".join(all_facts(position, "play cherry-ribbon") + all_facts(position, "play pine-1"))
    assert "Blossom viewing" not in facts and "either “Junk” or “Moon viewing”" in facts
    assert "Blossom viewing" not in why(position.play("play pine-1"), "play iris-1", 0)


def test_of_two_winning_cards_the_one_on_the_field_is_named():
    position = laid(KOIKOI, "iris-1 plum-1", "grass-moon", rival=CUP)
    assert "only the Moon, which lies on the field, to win" in said(position, "play iris-1", "play plum-1")


def test_a_winning_card_is_no_threat_while_its_only_match_stays_in_hand():
    position = laid(KOIKOI, "pine-1 maple-1", "pine-crane", "maple-2 maple-ribbon", "clover-boar peony-butterflies")
    assert not any("win the round" in text for text in all_facts(position, "play pine-1"))
    assert any("win the round" in text for text in all_facts(position, "play maple-1"))


def test_a_win_that_a_capture_prevents_is_named_and_so_is_one_that_it_allows():
    position = laid(
        find("gostop").game,
        "clover-1 cherry-1",
        "clover-boar cherry-curtain",
        rival="wisteria-ribbon iris-ribbon pine-crane grass-moon paulownia-phoenix peony-ribbon maple-ribbon",
    )
    stopped = "Taking the Boar stops Player 2 from capturing it with the Bush Clover Ribbon and winning"
    assert stopped in said(position, "play clover-1", "play cherry-1")
    allowed = "If Player 2 has the Bush Clover Ribbon, they can capture the Boar with it and win"
    assert allowed in said(position, "play cherry-1", "play clover-1")


@pytest.mark.parametrize(
    ("name", "hand", "pick", "left", "words"),
    [
        (
            "koikoi",
            "plum-1",
            "grass-1",
            "grass-geese",
            "makes 2 junk out of the 10 needed, where the Geese would make 1 animal out of 5",
        ),
        ("koikoi", "grass-2", "grass-geese", "grass-1", "where the Silver Grass in hand can capture it later."),
        ("gostop", "plum-1", "grass-1", "grass-geese", "a loser with too little junk may pay double (pi-bak)."),
    ],
)
def test_the_choice_of_two_field_cards_is_not_explained_by_the_card_that_captures(name, hand, pick, left, words):
    position = laid(find(name).game, f"iris-1 {hand}", "grass-1 grass-geese", "pine-1", stock="grass-moon")
    text = said(position.play("play iris-1"), f"take {pick}", f"take {left}")
    assert words in text and "Moon" not in text


def test_a_month_that_nobody_else_can_capture_can_wait():
    position = laid(MINHWATU, "grass-1 maple-1", "grass-moon maple-deer", rival="grass-geese grass-2")
    assert "while nobody else can capture the Moon" in said(position, "play maple-1", "play grass-1")


def test_no_month_is_quite_safe_until_the_wild_card_has_struck():
    position = laid(MUSHI, "grass-1 maple-1", "grass-moon maple-deer", rival="grass-geese grass-2")
    assert "only the wild card threatens the Moon" in said(position, "play maple-1", "play grass-1")


def test_a_hiki_is_safe_even_from_the_gaji():
    position = laid(SAKURA, "grass-1 grass-2 maple-1", "grass-moon grass-geese maple-ribbon")
    assert "nobody else can capture" in said(position, "play maple-1", "hiki grass")


def test_a_card_is_safe_when_the_rest_of_its_month_is_in_the_same_hand():
    position = laid(MINHWATU, "iris-1 iris-2 pine-crane", "maple-1", rival="iris-bridge iris-ribbon")
    assert said(position, "play iris-1", "play pine-crane").startswith("Laying down the Iris is safe")


def test_a_card_is_kept_for_a_bright_that_is_still_to_come():
    position = laid(MINHWATU, "grass-1 clover-1 clover-2 plum-1", "maple-1", rival="plum-warbler plum-ribbon")
    assert "Silver Grass could give an opponent 20 points" in said(position, "play plum-1", "play grass-1")
    assert any("nothing in hand to capture the Moon" in text for text in all_facts(position, "play grass-1"))


def test_the_wild_card_is_not_spent_on_junk():
    position = laid(MUSHI, "willow-lightning iris-1 plum-1 cherry-1", "maple-1 iris-2")
    assert "uses up the wild card" in said(position, "play iris-1", "play willow-lightning on maple-1")


def test_a_poor_pile_may_play_for_a_void_round():
    position = laid(HANAAWASE, "grass-1 iris-1", "grass-moon", "pine-1 pine-2", "pine-crane cherry-curtain", turns=17)
    assert "nobody scores" in said(position, "play iris-1", "play grass-1")


def at_the_call(rival="", **rules):
    own = "grass-moon clover-boar peony-butterflies"
    position = laid(KOIKOI, "chrysanthemum-1 maple-1 iris-1", "chrysanthemum-cup maple-deer", own, rival, **rules)
    return position.play("play chrysanthemum-1")


def test_a_call_names_what_it_plays_for_and_what_it_risks():
    text = said(at_the_call("pine-ribbon plum-ribbon"), "koi-koi", "stop")
    assert "“Boar, deer, butterflies”, and the hand already has a way to capture the Deer" in text
    assert "Player 2 is one card from winning with “Poetry ribbons”" in text


def test_a_stop_names_its_points_and_the_hope_that_it_gives_up():
    text = said(at_the_call("pine-ribbon plum-ribbon"), "stop", "koi-koi")
    assert "makes sure of 5 points, rather than gambling on “Boar, deer, butterflies”" in text


def test_a_stop_that_wins_the_match_says_so_first():
    assert said(at_the_call(length=1), "stop", "koi-koi") == "Ending the round now wins the match."


def test_why_warns_the_reader_who_holds_the_card_that_the_mover_needs():
    hands = ("maple-1 iris-1", "peony-butterflies iris-2")
    position = Position.laid(KOIKOI, hands, "maple-deer", "pine-1", ("clover-boar",))
    assert why(position, "play maple-1", 1).endswith(
        "Don't lay down the Butterflies, because it is the last card that Player 1 needs for “Boar, deer, butterflies”."
    )


def test_why_on_a_discard_speaks_of_no_capture_made():
    position = Position.laid(KOIKOI, ("iris-1 plum-1", "iris-bridge pine-2"), "grass-moon", "pine-1")
    assert why(position, "play iris-1", 1) == (
        "Player 1 lays down the Iris instead of capturing, and so probably has no match for the Moon. "
        "You can now capture the Iris with your Bridge."
    )


def test_a_flip_that_completes_a_set_is_good_for_its_flipper_and_bad_for_the_other():
    for reader, text in enumerate(("lets you score with “Moon viewing”.", "lets Player 1 score with “Moon viewing”.")):
        position = laid(KOIKOI, "iris-1 plum-1", "grass-moon", "chrysanthemum-cup", stock="grass-1")
        assert turned_up(position, "play iris-1", reader) == [
            (f"The flipped Silver Grass captures the Moon, which {text}", reader == 0)
        ]


def test_blocking_a_rival_who_is_one_card_from_a_set_leads_the_reason():
    (match,) = read_matches(Path(__file__).parents[2] / "cases" / "koikoi-leftmost-card.cardtable")
    position = Position(match.game, match.state_at(25))
    best = next(move for move in position.moves if "chrysanthemum" in move)
    text = said(position, best, match.game.write_move(match.log[25].move))
    assert text.startswith("Player 2 needs only the Sake Cup to score with “Moon")


@pytest.mark.parametrize("name", ["koikoi", "gostop", "minhwatu", "hanaawase", "mushi", "sakura", "hachihachi"])
def test_the_facts_are_true_under_house_rules_too(name):
    listing, rng = find(name), Random(0)
    for seed in range(breadth(1, 2)):
        match = random_match(listing.game, seed, rounds=1)
        for length in rng.sample(range(1, len(match.log) + 1), min(len(match.log), 20)):
            check_position(match.branch(length), listing.coach(match.company), rng)


def test_a_set_that_a_better_one_would_replace_is_not_named_as_the_aim():
    position = laid(HANAAWASE, "cherry-1 iris-1", "cherry-curtain", "grass-moon grass-1", blossom_viewing=25)
    assert not any("Blossom viewing" in text for text in all_facts(position, "play cherry-1"))


def test_go_stops_cup_is_not_said_to_add_to_the_junk_while_it_counts_as_an_animal():
    junk = "plum-2 cherry-1 clover-1 clover-2 iris-1 iris-2"
    position = laid(find("gostop").game, "chrysanthemum-cup plum-1", "chrysanthemum-ribbon", junk)
    assert not any("makes 6 junk" in text for text in all_facts(position, "play chrysanthemum-cup"))


@pytest.mark.parametrize("name", ["koikoi", "gostop", "hachihachi"])
def test_a_puzzles_call_is_not_told_who_is_near_a_set(name):
    record = next(each for each in shipped_puzzles(name) if each.theme is Theme.CALL).puzzle().record
    view = record.view(record.log[-1].seat, -2)
    aided, plain = (find(name).presenter.staging.answers(view, "hanafuda", each)[1].rows for each in (True, False))
    assert len(plain) < len(aided) and not any("more card" in str(row.text) for row in plain)


def test_a_bright_that_the_deal_puts_in_the_pile_counts_as_dealt():
    position = laid(SAKURA, "iris-1", "plum-1", "paulownia-phoenix")
    texts = [str(fact.words(None)) for fact in coach_of(SAKURA, (None, None)).dealt(position.state, 0)]
    assert [text[:8] for text in texts if "no bright" in text] == ["Player 2"]


def test_two_points_of_junk_are_not_given_as_the_reason():
    position = laid(HANAAWASE, "plum-1 pine-crane", "plum-2 maple-deer", own="plum-warbler plum-ribbon")
    assert "brings 2 points" not in said(position, "play plum-1", "play pine-crane")


def test_a_ribbon_for_a_set_goes_before_the_first_junk():
    position = laid(KOIKOI, "pine-ribbon iris-1", "pine-1 maple-1")
    assert "Poetry ribbons" in said(position, "play pine-ribbon", "play iris-1")


@pytest.mark.parametrize(
    ("name", "hand", "field", "own", "words"),
    [
        ("gostop", "paulownia-1 iris-1", "paulownia-yellow iris-2", "", "Coloured Paulownia is worth capturing"),
        ("koikoi", "plum-1 pine-crane", "plum-2 maple-1", "", "No other month can be captured"),
        ("koikoi", "grass-1 iris-1", "grass-geese iris-2", "", "wins the Geese, while every other capture"),
        ("koikoi", "plum-1 iris-1", "plum-2 iris-bridge", "iris-2 iris-ribbon", "nobody else can capture the Bridge"),
        ("koikoi", "grass-geese iris-1", "grass-1 iris-bridge", "plum-1 plum-2", "makes sure of the Geese"),
    ],
)
def test_a_modest_capture_is_given_a_reason_of_its_own(name, hand, field, own, words):
    facts = " ".join(all_facts(laid(find(name).game, hand, field, own), f"play {hand.split()[0]}"))
    assert words in facts and "early step" not in facts


def test_of_two_cards_that_make_one_capture_the_other_is_said_to_wait():
    position = laid(KOIKOI, "pine-1 pine-crane", "pine-2")
    assert "the Crane can stay in hand for the Pine Ribbon" in said(position, "play pine-1", "play pine-crane", True)


def test_a_ribbon_is_not_laid_before_a_rival_who_needs_one_without_saying_why_it_is_safe():
    rival = "plum-ribbon willow-ribbon iris-ribbon maple-ribbon clover-1 clover-2"
    position = laid(KOIKOI, "clover-ribbon clover-boar pine-1", "grass-1", rival=rival)
    assert "but can't capture the Bush Clover Ribbon" in said(position, "play clover-ribbon", "play pine-1")


def test_why_tells_the_played_card_and_then_the_flip_that_scores():
    eight = "plum-1 plum-2 cherry-1 peony-1 peony-2 iris-1 iris-2 maple-1"
    position = laid(KOIKOI, "clover-ribbon pine-1", "clover-2 grass-1", eight, stock="grass-geese")
    assert why(position, "play clover-ribbon", 1) == (
        "Capturing the Bush Clover makes 9 junk, out of the 10 needed to score. "
        "The flipped Geese captures the Silver Grass, which lets Player 1 score with “Junk”."
    )


@pytest.mark.parametrize(("field", "missed"), [("peony-1", True), ("plum-1", False)])
def test_a_flip_is_a_miss_only_if_another_could_have_made_the_set(field, missed):
    position = laid(KOIKOI, "iris-1 pine-1", field, "clover-boar maple-deer", stock="grass-1 peony-butterflies")
    assert any("needs only one more" in text for text, _ in turned_up(position, "play iris-1", 0)) == missed


def test_only_the_card_that_makes_both_ribbon_sets_is_said_to_win_with_them():
    rival = "pine-ribbon cherry-ribbon peony-ribbon maple-ribbon chrysanthemum-ribbon"
    position = laid(KOIKOI, "iris-1 grass-1", "plum-1", rival=rival)
    facts = " ".join(all_facts(position, "play grass-1"))
    assert "has the Plum Ribbon, they can capture the Plum with it and win the round with “Both ribbon sets”" in facts


def test_a_mistake_that_feeds_a_rival_also_says_what_the_better_move_does():
    position = laid(KOIKOI, "iris-1 iris-2 grass-moon", "plum-1", "iris-bridge iris-ribbon", CUP)
    better, played = map(KOIKOI.read_move, ("play iris-1", "play grass-moon"))
    verdict = Verdict(played, better, Grade.SLIP, better)
    text = str(explain(coach_of(KOIKOI, (None, None)), position.view, verdict, 0).text)
    assert text.startswith("Laying down the Iris is safe") and "needs only that card" in text


def test_a_bomb_is_not_explained_by_its_first_junk():
    position = laid(
        find("gostop").game, "peony-1 peony-2 peony-butterflies iris-1", "peony-ribbon", rival="maple-deer maple-ribbon"
    )
    assert not any("early step" in text for text in all_facts(position, "bomb peony"))

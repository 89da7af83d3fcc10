"""Every figure on the table says what it is, and whose."""

from dataclasses import replace
from random import Random

import pytest

from cardtable.core.bot import Budget
from cardtable.core.message import Names, Wording
from cardtable.games.catalogue import find
from cardtable.games.gostop.rules.events import Stuck
from cardtable.games.hachihachi.events import Raised
from cardtable.kits.fishing.rules.events import Called, RoundEnded, Shown, Struck
from cardtable.kits.flowers.cards import DECK, JOKERS, NAMES, suit_of
from cardtable.kits.flowers.words import titles
from cardtable.present.layout import Tone
from tests.kits.fishing.tables import Position, cards
from tests.kits.fishing.test_presenter import Seated, setting_for, words
from tests.playing import coach_of, new_match, play

SPRING = "pine-crane plum-warbler cherry-curtain"


def status(person, seat=0):
    return str(person.items[f"status:{seat}"].text).partition("\n")[0]


def panel(person):
    return words(person.presenter.panel(person.view, person.standpoint))


def result(presenter, position, move):
    before = position.game.view(position.state, 0)
    events = [event.seen_by(0) for event in position.play(move).events]
    steps = presenter.steps(before, events, position.game.view(position.state, 0), setting_for(presenter, 0))
    return next(step.result for step in steps if step.result)


def test_a_hachi_hachi_winner_who_loses_points_is_not_said_to_win_them():
    listing = find("hachihachi")
    piles = (f"{SPRING} grass-moon maple-deer", "paulownia-phoenix", "")
    past = (Raised(1, (), ()), Shown(1, (), "one-animal"))
    position = Position.laid(listing.game, ("", "", "iris-1"), "", "peony-1", piles, turns=21, past=past)
    sheet = result(listing.presenter, position, "play iris-1")
    (ended,) = position.seen(RoundEnded)
    row = listing.presenter.describe(ended, setting_for(listing.presenter, 0))
    assert (ended.result.winner, position.gains[:2]) == (0, (-44, 4))
    assert (str(row.text), str(row.value), row.tone) == ("Biggest gain: Player 2", "+4", Tone.PLAIN)
    assert str(row.detail) == "Player 1 has the most card points, but gets -44 after all payments."
    assert sheet.title == row.text and str(row.detail) in str(sheet.subtitle)


def test_the_cards_that_would_make_a_set_say_who_needs_them():
    person = Seated("koikoi", "iris-1", "", piles=("clover-boar maple-deer", "pine-ribbon plum-ribbon"))
    assert str(person.items["wanted:own:name"].text) == "You need"
    assert str(person.items["wanted:theirs:name"].text) == "Player 2 needs"
    for people in ((), (0, 1)):
        person.standpoint = replace(person.standpoint, people=frozenset(people))
        assert str(person.items["wanted:own:name"].text) == "Player 1 needs"


def test_the_cards_that_a_rival_needs_leave_out_what_is_locked_and_show_a_counted_set():
    nine = "chrysanthemum-cup plum-1 plum-2 cherry-1 cherry-2 peony-1 peony-2 clover-1 clover-2"
    person = Seated("koikoi", "cherry-ribbon", "cherry-curtain", piles=("", nine))
    assert {str(item.name) for item in person.items.values() if getattr(item, "pile", "") == "wanted:theirs"} == {
        "Player 2 needs Moon for Moon viewing.",
        "Player 2 needs one more card for Junk.",
    }
    sections = person.presenter.panel(person.view, person.standpoint).sections
    urgent = " ".join(str(row.text) for section in sections for row in section.rows if row.tone is Tone.BAD)
    assert "Moon viewing" in urgent and "Blossom viewing" not in urgent


def test_a_held_card_with_two_matches_on_the_field_is_not_one_that_a_rival_needs():
    piles = ("", "grass-moon")
    safe = Seated("koikoi", "chrysanthemum-cup", "chrysanthemum-1 chrysanthemum-ribbon", piles=piles)
    assert "wanted:theirs" not in safe.items
    assert "wanted:theirs" in Seated("koikoi", "chrysanthemum-cup", "chrysanthemum-1", piles=piles).items


@pytest.mark.parametrize(
    ("game", "count", "shown"), [("koikoi", 10, True), ("gostop", 15, True), ("gostop", 14, False)]
)
def test_a_made_set_that_would_grow_to_a_win_is_one_that_a_rival_needs(game, count, shown):
    months = ["pine", "plum", "cherry", "wisteria", "peony", "clover", "grass", "maple"]
    junk = " ".join([f"{month}-{number}" for month in months for number in (1, 2)][:count])
    assert ("wanted:theirs:junk" in Seated(game, "iris-1", "", piles=("", junk)).items) == shown


def test_a_needed_pine_card_does_not_hide_a_needed_kind():
    pile = "plum-ribbon cherry-ribbon plum-warbler iris-bridge grass-geese willow-swallow"
    items = Seated("koikoi", "iris-1", "", piles=("", pile)).items
    assert "wanted:theirs:animal" in items and "wanted:theirs:1" in items


def test_two_opponents_who_each_lack_a_card_share_a_caption():
    listing, piles = find("gostop"), ("", "pine-ribbon plum-ribbon", "peony-ribbon maple-ribbon")
    view = Position.laid(listing.game, ("iris-1", "iris-2", "pine-1"), piles=piles).view
    items = listing.presenter.layout(view, listing.presenter.blank, setting_for(listing.presenter, 0))
    assert [str(item.text) for item in items if item.key == "wanted:theirs:name"] == ["Others need"]


def test_a_spent_lightning_does_not_call_its_month_wild():
    pair = cards("willow-lightning grass-moon")
    person = Seated("mushi", "iris-1", "", past=[Struck(0, suit_of(pair[1]), pair)])
    assert str(person.items["notice:1"].text) == "Lightning used on month 8"


def test_a_sakura_yaku_says_who_loses_its_points():
    shown = panel(Seated("sakura", "iris-1", "", piles=(SPRING,)))
    assert shown.count("-50") == shown.count("others -50") > 1


def test_a_counting_status_labels_card_points_and_sets():
    person = Seated("mushi", "iris-1", "", piles=(SPRING,))
    assert status(person) == "Card points: 50 · Sets: +25"
    assert status(person, 1) == "Card points: 0 · Others' sets: -25"


@pytest.mark.parametrize(
    ("pile", "past", "said"),
    [
        ("pine-ribbon plum-ribbon cherry-ribbon", (), "3 points of the 7 needed to stop"),
        ("pine-crane cherry-curtain grass-moon paulownia-phoenix willow-rainman", (), "15 points"),
        (
            "pine-ribbon",
            (Shown(0, cards("maple-1 maple-2 maple-deer"), "shake"),),
            "0 points of the 7 needed to stop · Win ×2",
        ),
        ("pine-ribbon plum-ribbon cherry-ribbon", (Called(0, 7),), "3 points of the 8 needed to stop · 1 Go"),
    ],
)
def test_a_go_stop_status_names_the_target_only_until_it_is_reached(pile, past, said):
    assert str(Seated("gostop", "iris-1", "", piles=(pile,), past=past).items["seat:0"].name).endswith(f"0 · {said}")


def test_go_stop_spells_out_risks_and_ppeoks():
    stuck = Stuck(0, cards("iris-1 iris-2 iris-ribbon"), ())
    person = Seated("gostop", "plum-1", "", piles=("maple-2", "pine-crane grass-moon"), past=[stuck])
    assert str(person.items["seat:0"].name).endswith("Risk: Gwang-bak")
    assert "Player 1: 1 ppeok made" in panel(person)


@pytest.mark.parametrize(
    ("name", "pile", "kind", "count", "listed"),
    [
        ("koikoi", "chrysanthemum-cup pine-1 pine-2", "junk", 3, "Junk\u00a03/10"),
        ("gostop", "paulownia-yellow pine-1 pine-2", "junk", 4, "Junk\u00a04/10"),
        ("hanaawase", "willow-ribbon iris-ribbon pine-ribbon", "ribbon", 2, "Six ribbons\u00a02/6"),
        ("hachihachi", "willow-ribbon iris-ribbon pine-ribbon", "ribbon", 2, "Seven ribbons\u00a02/7"),
    ],
)
def test_a_pile_has_one_count_on_the_table_and_in_the_panel(name, pile, kind, count, listed):
    person = Seated(name, "iris-1", "", piles=(pile,))
    assert str(person.items[f"pile:0:{kind}:count"].text).endswith(f" {count}") and listed in panel(person)


@pytest.mark.parametrize(("name", "past", "each"), [("minhwatu", (), 30), ("hachihachi", (Raised(2, (), ()),), 168)])
def test_the_panel_prices_a_set_as_each_opponent_will_pay_it(name, past, each):
    listing, piles = find(name), ("pine-ribbon plum-ribbon cherry-ribbon",)
    view = Position.laid(listing.game, ("iris-1", "iris-2", "pine-1"), piles=piles, past=past).view
    assert f"{each} from each" in words(listing.presenter.panel(view, setting_for(listing.presenter, 0)))


def test_cards_of_one_name_are_counted_and_not_repeated():
    assert list(map(str, titles(cards("cherry-1 cherry-curtain cherry-2")))) == ["two Cherry junk", "Curtain"]
    assert list(map(str, titles(sorted(JOKERS)[:2]))) == ["2 jokers"]
    assert all(len(titles(card for card in DECK if suit_of(card) == suit)) >= 3 for suit in range(12))


@pytest.mark.parametrize(
    ("deck", "said"), [("hwatu", ["Orchid", "Four orchids"]), ("hanafuda", ["Iris", "Four irises"])]
)
def test_a_minhwatu_set_is_named_as_its_cards_are(deck, said):
    listing, names = find("minhwatu"), Names()
    names.renames = listing.presenter.renames({"deck": deck})
    assert list(map(Wording(names).say, (*titles(cards("iris-1")), listing.game.terms["choyak"].name))) == said


@pytest.mark.parametrize("name", ["koikoi", "sakura"])
def test_asking_about_the_hinted_card_gives_the_hints_figures(name):
    match = play(new_match(name, seed=1), 2)
    coach, view = coach_of(match.game, match.company), match.view(match.next_seat())
    hint = coach.hint(view, Random(1), Budget(0.1))
    told = coach.about(view, NAMES[hint.move.card], Random(1), Budget(0.1))
    assert str(told.text) == f"That is the best move. {hint.reason.text}"


def test_a_counted_round_heads_each_players_account_with_their_gain():
    listing = find("minhwatu")
    position = Position.laid(listing.game, ("", "iris-1"), "", "peony-1", ("grass-geese", SPRING), turns=20)
    sheet = result(listing.presenter, position, "play iris-1")
    assert [(str(each.title), str(each.value)) for each in sheet.sections[:2]] == [
        (f"Player {seat + 1}", f"{position.gains[seat]:+} (total {position.gains[seat]})") for seat in (1, 0)
    ]


def test_out_of_reach_names_two_sets_and_counts_the_rest():
    person = Seated("hanaawase", "iris-1", "", piles=("peony-ribbon maple-ribbon", f"{SPRING} chrysanthemum-ribbon"))
    row = person.presenter.panel(person.view, person.standpoint).sections[-1].rows[0]
    first, _, more = str(row.text).split(" · ")
    assert (first, more) == ("Player 1: Blue ribbons", f"{len(str(row.detail).split(' · '))}\u00a0more")

from itertools import combinations

import pytest

from cardtable.games.bohnanza.rules.beans import Bean
from cardtable.games.bohnanza.rules.moves import Offer
from cardtable.games.bohnanza.table.presenter import PRESENTER
from cardtable.present.layout import SMALLEST, Button, Size

from .hands_on import Window, new_match
from .test_gestures import bots_turn, made, trading


def log(window, moves):
    """What the log says of the last moves."""
    match = window.match
    events = [event for at in range(len(match.log) - moves, len(match.log)) for event in match.events(0, at + 1)]
    return [str(row.text) for event in events if (row := PRESENTER.describe(event, window.standpoint))]


def test_an_offer_names_its_beans_with_what_the_viewer_gives_on_the_left():
    items = trading().script("1 offer 0 give red want blue").items
    give, get = items["wants:0:names"], items["gives:0:names"]
    assert (str(items["wants:0:caption"].hint), str(give.hint)) == ("You give", "Blue")
    assert (str(items["gives:0:caption"].hint), str(get.hint)) == ("You get", "Red")
    assert give.box.x < get.box.x


def test_the_empty_side_of_a_gift_says_so():
    assert str(trading().script("1 offer 0 give red").items["wants:0:names"].hint) == "nothing"


def test_an_offer_that_cannot_be_met_is_a_small_note_that_can_be_countered():
    window = trading().script("1 offer 0 give red want garden", "2 offer 0 give soy want blue")
    unmet, good = window.items["offer:0"].box, window.items["offer:1"].box
    assert unmet.x > good.x and unmet.height < good.height / 2
    assert "accept:0" not in window.items
    assert made(window.tap("counter:0", "card:3", "send:0")) == ["0 offer 1 give #3 want red counters 0"]


def test_a_deal_leaves_the_market_and_is_told_in_one_line():
    items = trading().script("0 offer 1 give #3 want red", "1 accept 0").items
    assert "offer:0" not in items
    assert str(items["last-deal"].text) == "Trade: Player 1 gives Chili, and Player 2 gives Red."


@pytest.mark.parametrize(
    "sequel",
    [
        ("1 offer 0 give red want blue counters 0",),
        ("1 decline 0", "2 offer 0 give soy", "0 accept 1"),
    ],
)
def test_a_declined_offer_makes_way_for_a_counter_offer_or_a_later_deal(sequel):
    assert "offer:0" not in trading().script("0 offer 1 give #3 want red", *sequel).items


def test_an_offer_to_all_gets_one_answer_in_the_log():
    window = trading().script("0 offer all give #3 want garden", "1 decline 0", "2 decline 0", "3 decline 0")
    assert log(window, 3) == ["Nobody takes the offer."]
    assert log(window.script("0 offer 2 give #3", "2 decline 1"), 1) == ["Player 3 declines."]


def test_trading_cannot_be_ended_by_a_slip_while_an_offer_is_being_made():
    window = trading()
    window.tap("card:3")
    assert [choice.key for choice in window.prompt.choices] == ["cancel"]
    window.tap("cancel")
    assert "done" in [choice.key for choice in window.prompt.choices]


def test_on_a_bots_turn_the_prompt_says_how_to_bid_and_never_to_accept_what_cannot_be():
    window = bots_turn().script("1 offer 0 give red want garden")
    assert str(window.prompt.text) == "Player 2 has Red and Chili face up. Tap a card to bid for it, or go on."
    assert made(window.tap("card:25", "card:2", "send:0")) == ["0 offer 1 give #2 want red"]


@pytest.mark.parametrize("viewer", [0, None])
@pytest.mark.parametrize("size", [SMALLEST, Size(1300, 544), Size(756, 1000)])
def test_on_every_page_of_a_crowded_market_no_two_buttons_overlap(size, viewer):
    window = Window(new_match("classic", 7), viewer, size).script("0 plant #0 0", "0 done")
    for seat in range(1, 7):
        for card, want in zip(window.table.hands[seat], ((), (Bean.RED,) * 9), strict=False):
            window.match.play(seat, Offer(0, (card.handle,), want))
    seen = set()
    for _ in range(4):
        items = window.items
        seen |= {key for key in items if key.startswith("decline:")}
        for a, b in combinations([item.box for item in items.values() if isinstance(item, Button)], 2):
            assert min(a.right, b.right) <= max(a.x, b.x) or min(a.bottom, b.bottom) <= max(a.y, b.y)
        window.tap("page")
    assert len(seen) == 12


def test_an_empty_board_says_how_to_make_an_offer():
    assert "Drag a bean" in str(trading().items["how-to-offer"].text)
    assert "how-to-offer" not in trading().script("1 offer 0 give red want blue").items


def test_the_table_asks_for_the_front_card_only_until_it_is_planted():
    window = Window(new_match())
    assert str(window.items["step-rule"].text).startswith("Plant the front card")
    window.tap("plant")
    assert str(window.items["step-rule"].text).startswith("The front card has been planted.")

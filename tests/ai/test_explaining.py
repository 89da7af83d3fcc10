"""The explainer, on made-up facts."""

from dataclasses import dataclass
from types import SimpleNamespace

from cardtable.ai.explaining import explain
from cardtable.ai.judging import Grade, Verdict
from cardtable.core.facts import Fact
from cardtable.core.message import Verbatim


@dataclass(frozen=True, slots=True)
class Said(Fact):
    text: str

    def words(self, reader):
        return Verbatim(self.text)

    @property
    def lights(self):
        return (self.text,)


class Decisive(Said):
    decisive = True


@dataclass(frozen=True, slots=True)
class Side(Said):
    side: str

    @property
    def topic(self):
        return self.side


def reason(better, worse, close=False, hinted=False, gap=2.0, closing="The choice is close."):
    facts = {"better": better, "worse": worse}
    coach = SimpleNamespace(
        game=SimpleNamespace(in_rounds=False, describe_move=lambda view, move: Verbatim(move)),
        facts=lambda view, move: facts[move],
        comparison=lambda view, better, worse: None,
        slip=lambda view: 0.5,
        abstains=lambda view, move: False,
        closeness=lambda view, better, worse: closing and Verbatim(closing),
        figures=lambda view, move: (),
        amount=lambda points: Verbatim(points),
    )
    moves = ("better", "better", Grade.BEST, "worse") if hinted else ("worse", "better", Grade.SLIP, "better")
    return explain(coach, None, Verdict(*moves, gap=gap, close=close), 0)


def test_what_both_moves_do_is_no_reason():
    both = Said("Shared.", weight=9)
    said = reason([both, Said("Takes.", weight=1)], [both])
    assert (str(said.text), said.lights, said.statistical) == ("Takes.", ("Takes.",), False)


def test_a_fault_of_the_worse_move_follows_a_merit_of_the_better():
    said = reason([Said("Takes.", weight=1)], [Said("Lays.", weight=0), Said("Feeds.", weight=-2)])
    assert str(said.text) == "Takes. Feeds."
    assert [claim.move for claim in said.claims] == ["better", "worse"]


def test_even_a_slight_fault_of_a_played_move_is_named_where_there_is_room():
    better, worse = [Said("Takes.", weight=1)], [Said("Wastes.", weight=-0.05)]
    assert str(reason(better, worse).text) == "Takes. Wastes."
    assert str(reason(better, worse, hinted=True).text) == "Takes."


def test_a_vital_fact_is_said_whatever_it_weighs_and_whichever_move_shares_it():
    vital = Said("Completes.", weight=0.1, vital=True)
    better = [Said("Large.", weight=5), Said("Larger.", weight=6), vital]
    assert str(reason(better, [vital]).text) == "Completes. Larger."
    assert str(reason(better, [vital], close=True).text) == "Completes. The choice is close."


def test_a_close_choice_still_says_what_the_move_does():
    assert str(reason([Said("Takes.", weight=1)], [Said("Takes.", weight=1)], close=True).text).startswith("Takes. ")


def test_facts_that_favour_the_other_move_are_not_passed_off_as_the_cause():
    said = reason([Said("Takes junk.", weight=0.2)], [Said("Takes the moon.", weight=2)])
    assert said.statistical and "moon" not in str(said.text)


def test_statistics_are_figures():
    said = reason([Said("Takes.", weight=1)], [])
    assert len(said.figures) == 2 and not any(sign.isdecimal() for sign in str(said.text))


def test_advice_says_what_its_move_does_however_bad_the_other_is():
    faults = [Said("Risks.", weight=-5), Said("Ends.", weight=-4)]
    assert str(reason([Said("Saves.", weight=0.5)], faults, hinted=True).text) == "Saves. Risks."
    assert str(reason([Said("Saves.", weight=0.5)], faults).text) == "Risks. Ends."
    warning = Said("Beware.", weight=0, vital=True)
    assert str(reason([warning, Said("Saves.", weight=0.5)], faults, hinted=True).text) == "Saves. Beware."


def test_a_mistake_is_told_with_its_own_fault():
    merits = [Said("Takes.", weight=5), Said("Builds.", weight=4)]
    assert str(reason(merits, [Said("Feeds.", weight=-0.5)]).text) == "Takes. Feeds."


def test_a_decisive_fact_is_the_cause_where_the_values_agree_with_it():
    said = reason([Decisive("Takes most.", weight=0.2)], [Said("Builds.", weight=2)])
    assert (str(said.text), said.statistical) == ("Takes most.", False)


def test_an_unexplained_gap_of_less_than_a_slip_is_a_close_choice():
    said = reason([Said("Takes junk.", weight=0.2)], [Said("Takes the moon.", weight=2)], gap=0.4)
    assert str(said.text) == "Takes junk. The choice is close."


class Reproach(Said):
    reproach = True


def test_a_reproach_is_for_whoever_made_the_move_and_does_not_pad_a_hint():
    better, worse = [Said("Takes.", weight=1)], [Reproach("Gambles.", weight=-2)]
    assert str(reason(better, worse).text) == "Takes. Gambles."
    assert str(reason(better, worse, hinted=True).text) == "Takes."


def test_each_side_of_a_move_gets_one_sentence():
    sides = [Side("Gets.", "in", weight=3), Side("Gets more.", "in", weight=2), Side("Gives.", "out", weight=0.1)]
    assert str(reason(sides, [], hinted=True).text) == "Gets. Gives."


def test_without_a_real_choice_the_room_goes_to_a_second_fact():
    does = [Said("Takes.", weight=1), Said("Keeps.", weight=0.5)]
    assert str(reason(does, [], close=True, closing=None).text) == "Takes. Keeps."

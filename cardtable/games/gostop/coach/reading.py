"""How a Go-Stop table is read: points add up to a threshold, and the Sake Cup counts in either of two ways."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import pow, prod
from typing import ClassVar

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message
from cardtable.games.gostop.rules.scoring import best_reading, scored_sets
from cardtable.games.gostop.rules.tally import tally, threshold
from cardtable.kits.fishing.coach.aims import Aim
from cardtable.kits.fishing.coach.calls import CallingReading
from cardtable.kits.fishing.rules.game import FlowerGame
from cardtable.kits.fishing.rules.state import Table
from cardtable.kits.flowers.cards import CUP, RAIN_MAN, Cards
from cardtable.kits.flowers.combos import Goal, total


@dataclass(frozen=True, slots=True)
class RivalsShort(Fact):
    most: int
    needed: int
    rival: int | None
    """If there is only one."""
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        if self.most and reader is not None and reader == self.rival:
            return Message(
                "Playing on risks little for now, since you have only {most} of the {needed} points needed to stop.",
                most=self.most,
                needed=self.needed,
            )
        if not self.most:
            return Message(
                "The risk is small for now, since no opponent has any of the {needed} points needed to stop.",
                needed=self.needed,
            )
        return Message(
            "The risk is small for now, since no opponent has more than {most} of the {needed} points needed to stop.",
            most=self.most,
            needed=self.needed,
        )


class GoStopReading(CallingReading):
    point = 0.7
    for_winning = 0.5
    multiplied = 2.2
    overtaken = 6

    def __init__(self, game: FlowerGame, view: Table, seat: int) -> None:
        super().__init__(game, view, seat)
        self.tallies = {each: tally(view, each) for each in (seat, *self.rivals)}
        self._sets = {as_junk: _aimed(view, as_junk) for as_junk in (False, True)}

    def goals_with(self, side: int, pile: Cards) -> Sequence[Goal]:
        options = self.view.options
        as_junk = best_reading(pile, options, self.tallies[side].cup_as_junk)
        if as_junk or CUP in pile:
            return self._sets[as_junk]
        # Until it is captured, the cup is wanted for either count.
        return (*self._sets[False][:-1], self._sets[True][-1])

    def needed(self, side: int) -> int:
        """The points with which the side could stop."""
        return max(threshold(self.view), self.tallies[side].last_go + 1)

    def prize(self, aim: Aim) -> float:
        return (aim.gain + self.for_winning) * (1 if aim.goal.grows_on else 1.3)

    def wins(self, side: int, pile: Cards) -> bool:
        return total(self.combos(side, pile)) >= self.needed(side)

    @property
    def lasts(self) -> float:
        return 0.85

    def turns_left(self, seat: int) -> int:
        flips = self.tallies[seat].flips if seat in self.tallies else 0
        return super().turns_left(seat) + flips

    def chance_to_win(self, side: int) -> float:
        short = max(1, self.needed(side) - self.total(side))

        def enough(aim: Aim) -> float:
            gain = aim.gain + (self.turns_left(side) * 0.6 if aim.goal.grows_on else 1)
            return self.chance(side, aim) * pow(min(1.0, gain / short), 2.5)

        return self.has_turn(side) * (1 - prod(1 - enough(aim) for aim in self.aims(side)))

    def rivals_far(self, weight: float) -> Fact | None:
        most, needed = max(map(self.total, self.rivals)), threshold(self.view)
        rival = self.rivals[0] if len(self.rivals) == 1 else None
        return RivalsShort(most, needed, rival, weight=weight, vital=True) if 2 * most < needed else None


def _aimed(view: Table, cup_as_junk: bool) -> tuple[Goal, ...]:
    """Three brights without the Rain Man are the better set, so the rainy three is aimed at only with him."""
    return tuple(
        replace(goal, essential=frozenset((RAIN_MAN,))) if goal.key == "rainy-three" else goal
        for goal in scored_sets(view.options, cup_as_junk)
    )

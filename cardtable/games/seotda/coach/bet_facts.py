"""What can be said of a bet in Seotda."""

from dataclasses import dataclass

from cardtable.core.facts import Theme
from cardtable.core.message import Message
from cardtable.games.seotda.rules.hands import ALL
from cardtable.kits.betting.coach.facts import BettingFact
from cardtable.kits.flowers.cards import Card
from cardtable.kits.flowers.words import title

# Staying in

_PRESSURE = Message("Think about whether a bet could make the others fold.")
_TOKEN = 6
"""Hardly anybody folds to a bet that goes more than so many times into the pot."""


@dataclass(frozen=True, slots=True)
class Free(BettingFact):
    @property
    def nudge(self) -> Message:
        return Message("Think about whether this hand needs to put in anything at all.")

    def words(self, reader: int | None) -> Message:
        return Message("Nobody has bet, so checking keeps the hand in the round for free.")


@dataclass(frozen=True, slots=True)
class Traps(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message("Checking hides a strong hand, and may tempt somebody else to bet.")


@dataclass(frozen=True, slots=True)
class Meek(BettingFact):
    calls: bool
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        if self.calls:
            return Message("A call without a raise would let weaker hands stay in without paying more.")
        return Message("Checking would let weaker hands stay in for nothing.")


@dataclass(frozen=True, slots=True)
class Price(BettingFact):
    cost: int
    pot: int
    """What the caller can win, with the call."""
    enough: str | None = None
    """The hand, if the values say that it is worth the call."""
    theme = Theme.CALL

    @property
    def nudge(self) -> Message:
        return Message("Compare the price of a call with the size of the pot.")

    def words(self, reader: int | None) -> Message:
        if self.enough:
            return Message(
                "Calling costs {cost} for a pot of {pot}, which takes a win about 1 time in {times}, and “{hand}” is "
                "good enough for that.",
                cost=self.cost,
                pot=self.pot,
                times=round(self.pot / self.cost),
                hand=ALL[self.enough].term.name,
            )
        return Message(
            "Calling costs {cost} for a pot of {pot}, so the hand must win about 1 time in {times}.",
            cost=self.cost,
            pot=self.pot,
            times=round(self.pot / self.cost),
        )


@dataclass(frozen=True, slots=True)
class Saves(BettingFact):
    cost: int
    theme = Theme.SAFE

    @property
    def nudge(self) -> Message:
        return Message("Think about what the bets so far say about the other hands.")

    def words(self, reader: int | None) -> Message:
        return Message("Folding saves the {cost} that a call would cost.", cost=self.cost)


@dataclass(frozen=True, slots=True)
class GivesUp(BettingFact):
    cost: int
    pot: int
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message("Folding would give up a pot of {pot} to save {cost}.", pot=self.pot, cost=self.cost)


# Raising


@dataclass(frozen=True, slots=True)
class Charges(BettingFact):
    cost: int
    hand: str
    largest: bool
    theme = Theme.CALL

    @property
    def nudge(self) -> Message:
        return Message("Think about what a bet would make the weaker hands pay.")

    def words(self, reader: int | None) -> Message:
        hand = ALL[self.hand].term.name
        if self.largest:
            return Message(
                "With a hand as good as “{hand}”, putting in {cost} makes weaker hands pay dearly to stay.",
                hand=hand,
                cost=self.cost,
            )
        return Message(
            "With a hand as good as “{hand}”, putting in just {cost} builds the pot without scaring others away.",
            hand=hand,
            cost=self.cost,
        )


@dataclass(frozen=True, slots=True)
class Presses(BettingFact):
    cost: int
    hand: str
    pot: int
    theme = Theme.CALL

    @property
    def nudge(self) -> Message:
        return _PRESSURE

    def words(self, reader: int | None) -> Message:
        if _TOKEN * self.cost < self.pot:
            return Message(
                "“{hand}” is too uncertain for a large bet, and putting in just {cost} keeps the way to a pot of "
                "{pot} cheap.",
                hand=ALL[self.hand].term.name,
                cost=self.cost,
                pot=self.pot,
            )
        return Message(
            "Putting in {cost} may make the others fold, and “{hand}” still has a chance if they call.",
            cost=self.cost,
            hand=ALL[self.hand].term.name,
        )


@dataclass(frozen=True, slots=True)
class BetsEarly(BettingFact):
    cost: int
    card: Card
    good: bool
    least: bool
    """No bet is smaller."""
    partners: int
    against: bool
    """Somebody else has bet already."""
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        cost, card = self.cost, title(self.card)
        if self.against and not self.good:
            return Message(
                "Putting in {cost} on the {card} after a bet is mostly a bluff, which claims a better first card than "
                "it is.",
                card=card,
                cost=cost,
            )
        if self.least and not self.good:
            return Message(
                "The {card} is only a fair start, so a bet of just {cost} risks little and may drive out a poor card.",
                card=card,
                cost=cost,
            )
        if self.good:
            return Message(
                "The {card} is a good first card, so putting in {cost} makes the others pay to see their second.",
                card=card,
                cost=cost,
            )
        if self.partners:
            return Message(
                "Putting in {cost} may win the pot at once, and if it is called, {count} of the 19 other cards still "
                "make a strong hand with the {card}.",
                cost=cost,
                count=self.partners,
                card=card,
            )
        return Message(
            "Putting in {cost} may make the others fold, and the second card can still make a good hand of the {card}.",
            cost=cost,
            card=card,
        )


@dataclass(frozen=True, slots=True)
class Bluff(BettingFact):
    cost: int
    hand: str
    pot: int
    theme = Theme.CALL

    @property
    def nudge(self) -> Message:
        return _PRESSURE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Putting in {cost} with “{hand}” is a bluff, which wins the pot of {pot} if the others believe it and "
            "fold.",
            cost=self.cost,
            hand=ALL[self.hand].term.name,
            pot=self.pot,
        )


@dataclass(frozen=True, slots=True)
class SidePot(BettingFact):
    cost: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "A rival who is all in can't fold, so putting in {cost} is a bet against the remaining players, for a "
            "side pot.",
            cost=self.cost,
        )


@dataclass(frozen=True, slots=True)
class TooCheap(BettingFact):
    cost: int
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message("Putting in only {cost} would let weaker hands stay too cheaply.", cost=self.cost)


@dataclass(frozen=True, slots=True)
class Overplays(BettingFact):
    cost: int
    bluff: bool
    strong: bool
    pot: int
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        if _TOKEN * self.cost < self.pot:
            return Message(
                "Putting in just {cost} adds little to a pot of {pot} and scares nobody, but gives a better hand the "
                "chance to raise.",
                cost=self.cost,
                pot=self.pot,
            )
        if self.strong:
            return Message(
                "The hand is strong, but putting in {cost} wins little more from weaker hands, and loses it all to a "
                "better one.",
                cost=self.cost,
            )
        if self.bluff:
            return Message(
                "Putting in {cost} as a bluff isn't worth the risk, because the others would call too often.",
                cost=self.cost,
            )
        return Message(
            "Putting in {cost} would win little more from weaker hands, and lose more to better ones.",
            cost=self.cost,
        )


# Buying into a redeal


@dataclass(frozen=True, slots=True)
class BuysIn(BettingFact):
    cost: int
    pot: int
    players: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Paying {cost} to join the new deal gives 1 chance in {players} of winning a pot of {pot}.",
            cost=self.cost,
            players=self.players,
            pot=self.pot,
        )


@dataclass(frozen=True, slots=True)
class StaysOut(BettingFact):
    cost: int
    share: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Joining the new deal would cost {cost}, and an equal share of the pot would be worth {share}.",
            cost=self.cost,
            share=self.share,
        )

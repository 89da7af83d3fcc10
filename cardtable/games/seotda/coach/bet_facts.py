"""What can be said of a bet in Seotda, and of those who make it."""

from dataclasses import dataclass

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.games.seotda.rules.hands import ALL
from cardtable.kits.betting.coach.facts import BettingFact
from cardtable.kits.flowers.cards import Card
from cardtable.kits.flowers.words import title

# Staying in

_PRESSURE = Message("Think about whether a bet could make the others fold.")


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
    theme = Theme.CALL

    @property
    def nudge(self) -> Message:
        return _PRESSURE

    def words(self, reader: int | None) -> Message:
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
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        cost, card = self.cost, title(self.card)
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
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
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


# The rivals


@dataclass(frozen=True, slots=True)
class Raised(BettingFact):
    seat: int
    times: int
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        if self.times == 1:
            return Message("{player} has raised the stakes, which usually means a good hand.", player=Player(self.seat))
        return Plural(
            "{player} has raised the stakes {n} time in this round, which usually means a strong hand.",
            "{player} has raised the stakes {n} times in this round, which usually means a strong hand.",
            self.times,
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class Loose(BettingFact):
    seat: int
    raises: int
    chances: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "In earlier rounds {player} raised {raises} times out of {chances}, so a raise need not mean a strong "
            "hand.",
            player=Player(self.seat),
            raises=self.raises,
            chances=self.chances,
        )


@dataclass(frozen=True, slots=True)
class Timid(BettingFact):
    seat: int
    folds: int
    bets: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "In earlier rounds {player} folded to {folds} of {bets} bets, and may well do so again.",
            player=Player(self.seat),
            folds=self.folds,
            bets=self.bets,
        )


@dataclass(frozen=True, slots=True)
class Stubborn(BettingFact):
    seat: int
    stays: int
    bets: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "In earlier rounds {player} stayed in against {stays} of {bets} bets, so a bluff is unlikely to work.",
            player=Player(self.seat),
            stays=self.stays,
            bets=self.bets,
        )


# What the others do


@dataclass(frozen=True, slots=True)
class Claims(BettingFact):
    seat: int
    cost: int
    pot: int
    one_card: bool

    @property
    def commonplace(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        if self.one_card:
            return Message(
                "{player} adds {cost} to a pot of {pot} on one card, which suggests a promising month such as 1 or "
                "4, but may be a bluff.",
                player=Player(self.seat),
                cost=self.cost,
                pot=self.pot,
            )
        return Message(
            "{player} adds {cost} to a pot of {pot}, which suggests a strong hand but may be a bluff.",
            player=Player(self.seat),
            cost=self.cost,
            pot=self.pot,
        )


@dataclass(frozen=True, slots=True)
class AllIn(BettingFact):
    seat: int

    def words(self, reader: int | None) -> Message:
        return Message("{player} is all in, and so can't be made to fold.", player=Player(self.seat))


@dataclass(frozen=True, slots=True)
class Stays(BettingFact):
    seat: int
    cost: int
    could_raise: bool
    early: bool
    """The last card is still to be dealt."""

    def words(self, reader: int | None) -> Message:
        player = Player(self.seat)
        if not self.cost:
            return Message(
                "{player} passes up the chance to bet, which suggests a weak or middling hand.", player=player
            )
        if self.early:
            return Message(
                "{player} pays {cost} to see the next card, which says little about the hand so far.",
                player=player,
                cost=self.cost,
            )
        if self.could_raise:
            return Message(
                "{player} pays {cost} to stay but doesn't raise, which suggests a middling hand.",
                player=player,
                cost=self.cost,
            )
        return Message(
            "{player} pays {cost} to stay and isn't allowed to raise, so the hand may still be a strong one.",
            player=player,
            cost=self.cost,
        )


@dataclass(frozen=True, slots=True)
class ShowsDown(BettingFact):
    """The round's last check or call, by a hand that is then shown."""

    seat: int
    hand: Message
    cost: int

    def words(self, reader: int | None) -> Message:
        player = Player(self.seat)
        if not self.cost:
            return Message(
                "{player} checks with “{hand}”, and so reaches the showdown without risking more.",
                player=player,
                hand=self.hand,
            )
        return Message(
            "{player} pays {cost} to take “{hand}” to the showdown, in case the bet is a bluff or a weaker hand.",
            player=player,
            cost=self.cost,
            hand=self.hand,
        )


@dataclass(frozen=True, slots=True)
class Leaves(BettingFact):
    seat: int
    paid: int
    cost: int
    pot: int
    """What a call could have won, with the call."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} leaves {paid} in the pot rather than pay {cost} more, for which the hand would have to win "
            "about 1 time in {times}.",
            times=round(self.pot / self.cost),
            player=Player(self.seat),
            paid=self.paid,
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

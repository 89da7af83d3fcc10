"""What can be said of a hand of Kingo."""

from dataclasses import dataclass

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player
from cardtable.games.kingo.game import LIMIT
from cardtable.kits.betting.coach.facts import BettingFact

# Drawing and standing


@dataclass(frozen=True, slots=True)
class MustDraw(BettingFact):
    below: int | None
    """None for the first card, which everybody draws."""

    def words(self, reader: int | None) -> Message:
        if self.below is None:
            return Message("Everybody must draw at least once, so this draw says nothing about the hand.")
        return Message("A total below {total} must draw.", total=self.below)


@dataclass(frozen=True, slots=True)
class TurnEnds(BettingFact):
    total: int

    def words(self, reader: int | None) -> Message:
        if self.total == LIMIT:
            return Message("A total of 15 is as high as a hand can go.")
        return Message(
            "A total of {total} is bust, but the others won't know until the hands are shown.", total=self.total
        )


@dataclass(frozen=True, slots=True)
class CannotBust(BettingFact):
    total: int

    def words(self, reader: int | None) -> Message:
        return Message("No card can take a total of {total} over 15, so drawing is safe.", total=self.total)


@dataclass(frozen=True, slots=True)
class Fits(BettingFact):
    total: int
    cards: int
    unseen: int
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message(
            "A total of {total} has room for any month up to {room}, which is {cards} of the {unseen} unseen cards.",
            total=self.total,
            room=LIMIT - self.total,
            cards=self.cards,
            unseen=self.unseen,
        )


@dataclass(frozen=True, slots=True)
class Busts(BettingFact):
    total: int
    cards: int
    unseen: int
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Any month above {room} would bust a total of {total}, and that is {cards} of the {unseen} unseen cards.",
            total=self.total,
            room=LIMIT - self.total,
            cards=self.cards,
            unseen=self.unseen,
        )


@dataclass(frozen=True, slots=True)
class Settles(BettingFact):
    total: int

    def words(self, reader: int | None) -> Message:
        return Message("Even a total of {total} beats a bust hand.", total=self.total)


@dataclass(frozen=True, slots=True)
class Chases(BettingFact):
    month: int
    hand: Message
    factor: int
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Month {month} would make “{hand}”, which beats a plain 15 and multiplies the winnings by {factor}.",
            month=self.month,
            hand=self.hand,
            factor=self.factor,
        )


@dataclass(frozen=True, slots=True)
class BustCosts(BettingFact):
    bust: int
    losing: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Going bust costs {bust}, while losing with a low total costs only {losing}.",
            bust=self.bust,
            losing=self.losing,
        )


@dataclass(frozen=True, slots=True)
class DealerMayBust(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message("A bust loses at once, but any hand that stands wins if the dealer busts.")


@dataclass(frozen=True, slots=True)
class TooLow(BettingFact):
    total: int

    def words(self, reader: int | None) -> Message:
        return Message("A total of {total} seldom wins unless the others go bust.", total=self.total)


@dataclass(frozen=True, slots=True)
class AlreadyWins(BettingFact):
    total: int
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message("By the cards on show, standing on {total} is sure to win.", total=self.total)


@dataclass(frozen=True, slots=True)
class AlreadyLoses(BettingFact):
    total: int
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message(
            "The open cards show that every player still in has more than {total}, so there is nothing to lose by "
            "drawing.",
            total=self.total,
        )


@dataclass(frozen=True, slots=True)
class AgainstBettor(BettingFact):
    """Of the dealer's standing."""

    total: int
    seat: int
    wins: bool
    cards: int
    possible: int
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        if self.wins:
            return Message(
                "Standing on {total} wins against {cards} of the {possible} cards that {player} could be hiding.",
                total=self.total,
                cards=self.cards,
                possible=self.possible,
                player=Player(self.seat),
            )
        return Message(
            "Standing on {total} loses to {cards} of the {possible} cards that {player} could be hiding.",
            total=self.total,
            cards=self.cards,
            possible=self.possible,
            player=Player(self.seat),
        )


# Against the bank


@dataclass(frozen=True, slots=True)
class SafeStart(BettingFact):
    month: int
    least: int | None = None
    """The lowest month that takes it to 12, if that is worth saying."""
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        if self.least is None:
            return Message(
                "With month {month} as the first card, the first draw can't bust the hand.", month=self.month
            )
        return Message(
            "With month {month} as the first card, the first draw can't bust, and any month from {least} up makes 12 "
            "or more.",
            month=self.month,
            least=self.least,
        )


@dataclass(frozen=True, slots=True)
class RiskyStart(BettingFact):
    month: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "With month {month} as the first card, any month above {room} busts the hand at once.",
            month=self.month,
            room=LIMIT - self.month,
        )


@dataclass(frozen=True, slots=True)
class QuickStart(BettingFact):
    month: int
    least: int
    """The lowest month that takes it to 12."""
    most: int
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        return Message(
            "With month {month} as the first card, any month from {least} to {most} makes a total of 12 to 15.",
            month=self.month,
            least=self.least,
            most=self.most,
        )


@dataclass(frozen=True, slots=True)
class LeastStake(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message("The dealer wins when a bettor busts, and wins ties below 15, so a stake of 1 loses least.")


@dataclass(frozen=True, slots=True)
class Risks(BettingFact):
    stake: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "A stake of {stake} is a gamble, since the dealer wins when a bettor busts, and wins ties below 15.",
            stake=self.stake,
        )

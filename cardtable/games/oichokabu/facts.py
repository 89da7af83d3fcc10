"""What can be said of a round of Oicho-Kabu. Columns are counted from 1."""

from dataclasses import dataclass
from typing import Any

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player
from cardtable.kits.betting.coach.facts import BettingFact

GOOD_POINTS = 7

# Betting


@dataclass(frozen=True, slots=True)
class BankEdge(BettingFact):
    @property
    def nudge(self) -> Message:
        return Message("The bank has the advantage on every column, so think about how much to stake.")

    def words(self, reader: int | None) -> Message:
        return Message(
            "The bank has the advantage of drawing last and seeing each column's third card, so the smallest stake "
            "loses least."
        )


@dataclass(frozen=True, slots=True)
class Favoured(BettingFact):
    column: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "The cards in sight tip the odds towards column {column}, so it is worth the highest stake.",
            column=self.column,
        )


@dataclass(frozen=True, slots=True)
class GoodSeconds(BettingFact):
    column: int
    cards: int
    unseen: int
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Of the {unseen} unseen cards, {cards} would take column {column} straight to 7 points or better, "
            "and no column has more.",
            unseen=self.unseen,
            cards=self.cards,
            column=self.column,
        )


@dataclass(frozen=True, slots=True)
class SpecialNext(BettingFact):
    month: int
    hand: Message
    column: int | None
    """None for the bank."""
    factor: int
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        if self.column is None:
            return Message(
                "Month {month} would give the bank “{hand}”, which pays {factor} to 1.",
                month=self.month,
                hand=self.hand,
                factor=self.factor,
            )
        return Message(
            "Month {month} would give column {column} “{hand}”, which pays {factor} to 1.",
            month=self.month,
            column=self.column,
            hand=self.hand,
            factor=self.factor,
        )


# Drawing and standing


@dataclass(frozen=True, slots=True)
class Bound(BettingFact):
    hand: Message
    draws: bool

    def words(self, reader: int | None) -> Message:
        if self.draws:
            return Message("With “{hand}”, the rules call for a third card.", hand=self.hand)
        return Message("With “{hand}”, the rules allow no third card.", hand=self.hand)


@dataclass(frozen=True, slots=True)
class ThirdCard(BettingFact):
    hand: Message
    better: int
    worse: int
    unseen: int
    draws: bool
    """Which of the two counts is the point."""
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        if self.draws:
            return Message(
                "Of the {unseen} unseen cards, {better} would improve on {hand}, and {worse} would make it worse.",
                unseen=self.unseen,
                better=self.better,
                hand=self.hand,
                worse=self.worse,
            )
        return Message(
            "Of the {unseen} unseen cards, {worse} would spoil {hand}, and {better} would improve it.",
            unseen=self.unseen,
            better=self.better,
            hand=self.hand,
            worse=self.worse,
        )


@dataclass(frozen=True, slots=True)
class AgainstColumn(BettingFact):
    """Of the bank's standing."""

    hand: Message
    column: int
    wins: bool
    cards: int
    possible: int
    theme = Theme.CALL

    def words(self, reader: int | None) -> Message:
        if self.wins:
            return Message(
                "Standing on {hand} wins against {cards} of the {possible} cards that column {column} could be hiding.",
                hand=self.hand,
                cards=self.cards,
                possible=self.possible,
                column=self.column,
            )
        return Message(
            "Standing on {hand} loses to {cards} of the {possible} cards that column {column} could be hiding.",
            hand=self.hand,
            cards=self.cards,
            possible=self.possible,
            column=self.column,
        )


@dataclass(frozen=True, slots=True)
class TooLow(BettingFact):
    """Of a column."""

    hand: Message

    def words(self, reader: int | None) -> Message:
        return Message("A hand of {hand} seldom beats the bank, so there is little to lose by drawing.", hand=self.hand)


@dataclass(frozen=True, slots=True)
class LooksStrong(BettingFact):
    column: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "If column {column} stands, the bank will suspect 7 points or more, and may spoil a winning hand by "
            "drawing.",
            column=self.column,
        )


# What has happened


@dataclass(frozen=True, slots=True)
class Hides(BettingFact):
    column: int
    drew: bool
    good: int
    possible: int

    def words(self, reader: int | None) -> Message:
        if self.drew:
            return Message(
                "Column {column} drew, and {good} of the {possible} cards that it could be hiding would give it 7 "
                "points or better.",
                column=self.column,
                good=self.good,
                possible=self.possible,
            )
        return Message(
            "Column {column} stood, so it has at least 4 points, and {good} of the {possible} cards that it could be "
            "hiding would give it 7 or better.",
            column=self.column,
            good=self.good,
            possible=self.possible,
        )


@dataclass(frozen=True, slots=True)
class Gets(BettingFact):
    column: int | None
    """None for the bank."""
    month: int
    hand: Message
    had: Message | None
    """The hand before a third card."""

    def words(self, reader: int | None) -> Message:
        if self.had and self.had != self.hand:
            named: dict[str, Any] = {"month": self.month, "had": self.had, "hand": self.hand}
            if self.column is None:
                return Message("The bank draws month {month}, which turns {had} into {hand}.", **named)
            return Message(
                "Column {column} draws month {month}, which turns {had} into {hand}.", column=self.column, **named
            )
        if self.column is None:
            return Message("The bank gets month {month}, which makes “{hand}”.", month=self.month, hand=self.hand)
        return Message(
            "Column {column} gets month {month}, which makes “{hand}”.",
            column=self.column,
            month=self.month,
            hand=self.hand,
        )


@dataclass(frozen=True, slots=True)
class Backs(BettingFact):
    seat: int
    column: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} is the first to bet on column {column}, and so decides whether it draws.",
            player=Player(self.seat),
            column=self.column,
        )


@dataclass(frozen=True, slots=True)
class Riding(BettingFact):
    """All that is staked on a column that has just got a card."""

    column: int
    amount: int
    strong: bool | None
    """None for a middling hand."""

    def words(self, reader: int | None) -> Message:
        if self.strong is None:
            return Message(
                "That is only a middling hand for column {column}, with a stake of {amount} riding on it.",
                column=self.column,
                amount=self.amount,
            )
        if self.strong:
            return Message(
                "That is a strong hand for column {column}, with a stake of {amount} riding on it.",
                column=self.column,
                amount=self.amount,
            )
        return Message(
            "That is a weak hand for column {column}, with a stake of {amount} riding on it.",
            column=self.column,
            amount=self.amount,
        )


@dataclass(frozen=True, slots=True)
class Meets(BettingFact):
    """How the bank's hand, with the card that it has just got, stands against a column."""

    hand: Message
    column: int
    amount: int
    beaten: bool
    every: bool
    """The same is true of each of several columns, and the amount is on them all."""
    bettor: int | None
    """Whose columns they are. The bank plays against everybody's."""

    def words(self, reader: int | None) -> Message:
        hand, column, amount = self.hand, self.column, self.amount
        if not self.every and self.beaten:
            return Message(
                "With {hand}, the bank beats column {column}, where the stake is {amount}.",
                hand=hand,
                column=column,
                amount=amount,
            )
        if not self.every:
            return Message(
                "With {hand}, the bank is behind column {column}, where the stake is {amount}.",
                hand=hand,
                column=column,
                amount=amount,
            )
        if self.bettor is None and self.beaten:
            return Message("With {hand}, the bank beats every column that has a bet on it.", hand=hand)
        if self.bettor is None:
            return Message("With {hand}, the bank is behind every column that has a bet on it.", hand=hand)
        player = Player(self.bettor)
        if self.beaten:
            return Message(
                "With {hand}, the bank beats every column that {player} has backed.", hand=hand, player=player
            )
        return Message(
            "With {hand}, the bank is behind every column that {player} has backed.", hand=hand, player=player
        )


@dataclass(frozen=True, slots=True)
class Ties(BettingFact):
    column: int
    amount: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "That ties with column {column}, so its stake of {amount} is neither won nor lost.",
            column=self.column,
            amount=self.amount,
        )


@dataclass(frozen=True, slots=True)
class StoodBefore(BettingFact):
    """The dearest column that took no third card, before a bank that draws."""

    column: int
    amount: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Column {column} stood with a stake of {amount} on it, which suggests a good hand for the bank to beat.",
            column=self.column,
            amount=self.amount,
        )


@dataclass(frozen=True, slots=True)
class BankChooses(BettingFact):
    hand: Message
    lower: int
    higher: int
    draws: bool

    def words(self, reader: int | None) -> Message:
        if self.draws:
            return Message(
                "The bank draws on {hand}, which {higher} of the 10 months would make better, and {lower} worse.",
                hand=self.hand,
                lower=self.lower,
                higher=self.higher,
            )
        return Message(
            "The bank stands on {hand}, which {lower} of the 10 months would make worse, and {higher} better.",
            hand=self.hand,
            lower=self.lower,
            higher=self.higher,
        )


@dataclass(frozen=True, slots=True)
class OutOfTouch(BettingFact):
    behind: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "The leader is {behind} ahead, more than a plain win of this last bet could make up by itself, so a small "
            "stake at least limits the loss.",
            behind=self.behind,
        )


@dataclass(frozen=True, slots=True)
class MuchAlike(BettingFact):
    """The fewest and the most good second cards that any column has."""

    least: int
    most: int
    unseen: int

    def words(self, reader: int | None) -> Message:
        if self.least == self.most:
            return Message(
                "The columns are level, since each would reach 7 points or better with {most} of the {unseen} unseen "
                "cards.",
                most=self.most,
                unseen=self.unseen,
            )
        return Message(
            "The columns are much alike, since each would reach 7 points or better with {least} to {most} of the "
            "{unseen} unseen cards.",
            least=self.least,
            most=self.most,
            unseen=self.unseen,
        )

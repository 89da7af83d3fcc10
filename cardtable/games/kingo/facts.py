"""What can be said of a hand of Kingo."""

from dataclasses import dataclass

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player, Plural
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


# What the others do


@dataclass(frozen=True, slots=True)
class DrawsAgain(BettingFact):
    seat: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} draws again, so the total was probably about 10 or less, and the new card may have bust it.",
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class MayBeBust(BettingFact):
    seat: int
    cards: int

    def words(self, reader: int | None) -> Message:
        return Plural(
            "{player} stops at {n} card, which may be a good total or a bust, since both look alike.",
            "{player} stops at {n} cards, which may be a good total or a bust, since both look alike.",
            self.cards,
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class Between(BettingFact):
    seat: int
    shown: int
    least: int
    most: int

    def words(self, reader: int | None) -> Message:
        player, shown = Player(self.seat), self.shown
        if self.least == self.most:
            return Message(
                "{player} shows {shown} and isn't bust, so the total must be {total}.",
                player=player,
                shown=shown,
                total=self.most,
            )
        return Message(
            "{player} shows {shown} and isn't bust, so with the hidden card the total is from {least} to {most}.",
            player=player,
            shown=shown,
            least=self.least,
            most=self.most,
        )


@dataclass(frozen=True, slots=True)
class Drew(BettingFact):
    seat: int
    month: int
    total: int

    def words(self, reader: int | None) -> Message:
        player, month, total = Player(self.seat), self.month, self.total
        if reader == self.seat:
            if total > LIMIT:
                return Message("You draw month {month}, and bust with {total}.", month=month, total=total)
            if total >= LIMIT - 2:
                return Message(
                    "You draw month {month}, which makes {total}, a total that is hard to beat.",
                    month=month,
                    total=total,
                )
            return Message("You draw month {month}, which makes {total}.", month=month, total=total)
        if total > LIMIT:
            return Message(
                "{player} draws month {month}, and busts with {total}.", player=player, month=month, total=total
            )
        if total >= LIMIT - 2:
            return Message(
                "{player} draws month {month}, which makes {total}, a total that is hard to beat.",
                player=player,
                month=month,
                total=total,
            )
        return Message("{player} draws month {month}, which makes {total}.", player=player, month=month, total=total)


@dataclass(frozen=True, slots=True)
class AllBust(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message("Everybody is bust, so nobody pays and the cards are dealt again.")


@dataclass(frozen=True, slots=True)
class Awkward(BettingFact):
    """A total that is seldom enough, and that so many of the ten months would bust."""

    total: int
    months: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "A total of {total} is awkward: it seldom wins, and {months} of the 10 months would bust it.",
            total=self.total,
            months=self.months,
        )


@dataclass(frozen=True, slots=True)
class Stood(BettingFact):
    """Of a hand that has been shown."""

    seat: int
    total: int

    def words(self, reader: int | None) -> Message:
        player = Player(self.seat)
        if self.total == LIMIT:
            return Message("{player} has exactly 15, so there is nothing to draw for.", player=player)
        return Message(
            "{player} stands on {total}, since any month above {room} would bust it.",
            player=player,
            total=self.total,
            room=LIMIT - self.total,
        )


@dataclass(frozen=True, slots=True)
class OthersBust(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message("Everybody else has gone bust, so any total up to 15 wins.")


@dataclass(frozen=True, slots=True)
class WasRisk(BettingFact):
    """Of a draw on a total that so many of the ten months would bust."""

    total: int
    months: int
    bust: bool
    forced: bool

    def words(self, reader: int | None) -> Message:
        total, months = self.total, self.months
        if not self.bust:
            return Message(
                "The draw on {total} came off, although {months} of the 10 months would have bust it.",
                months=months,
                total=total,
            )
        if self.forced:
            return Message("The draw on {total} was forced, so that was plain bad luck.", total=total)
        return Message(
            "That was the risk of drawing on {total}, which {months} of the 10 months would bust.",
            total=total,
            months=months,
        )

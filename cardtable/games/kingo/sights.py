"""What can be said of a Kingo player's turn by those who watch it, or look back on it."""

from dataclasses import dataclass

from cardtable.core.message import Message, Player, Plural
from cardtable.games.kingo.game import LIMIT
from cardtable.kits.betting.coach.facts import BettingFact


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
    stop: int
    """The usual total to stand from."""
    tenths: int
    """How many of ten hands that stop so, with this many cards, are bust. 0 where that is not known."""

    def words(self, reader: int | None) -> Message:
        if self.tenths:
            return Message(
                "{player} stops at {cards} cards, and for somebody who draws until {stop} or more, that hides a bust "
                "in about {tenths} of 10 cases.",
                player=Player(self.seat),
                cards=self.cards,
                stop=self.stop,
                tenths=self.tenths,
            )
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
            if total >= LIMIT - 1:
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
        if total >= LIMIT - 1:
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
class Hit(BettingFact):
    """Of a draw that has made one of the best totals."""

    total: int
    months: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Only {months} of the 10 months would have done as well on a total of {total}.",
            months=self.months,
            total=self.total,
        )


@dataclass(frozen=True, slots=True)
class WasRisk(BettingFact):
    """Of a draw on a total that so many of the ten months would bust."""

    total: int
    months: int
    bust: bool
    forced: bool

    def words(self, reader: int | None) -> Message:
        total, months = self.total, self.months
        if self.forced and not self.bust:
            return Message(
                "The draw on {total} was forced, and {months} of the 10 months would have bust it.",
                months=months,
                total=total,
            )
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

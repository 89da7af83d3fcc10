"""What can be said of a round of Echobo."""

from dataclasses import dataclass
from typing import Any

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.games.echobo.habits import Habit, Tell
from cardtable.kits.betting.coach.facts import BettingFact


@dataclass(frozen=True, slots=True)
class Shows(BettingFact):
    seat: int
    tell: Tell
    theme = Theme.COMPLETE

    @property
    def nudge(self) -> Message:
        habit, times, rounds, _ = self.tell
        named: dict[str, Any] = {"times": times, "rounds": rounds, "player": Player(self.seat)}
        match habit:
            case Habit.REPEATS:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked the month that was hidden the round before.",
                    **named,
                )
            case Habit.FRESH:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked a month that was not among this dealer's last "
                    "three.",
                    **named,
                )
            case Habit.STEPS:
                return Message(
                    "In {times} of {rounds} rounds, {player} counted up by one from the last hidden month (with 1 "
                    "after 6).",
                    **named,
                )
            case Habit.DARES:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked a month that was bet on the round before.", **named
                )
            case Habit.HIDES:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked a month that nobody bet on the round before.",
                    **named,
                )
            case Habit.FAVOURITE:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked the month that had been hidden most often (in a "
                    "tie, the lowest).",
                    **named,
                )
            case Habit.NEGLECTED:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked the month that had been bet on least (in a tie, "
                    "the lowest).",
                    **named,
                )

    def words(self, reader: int | None) -> Message:
        habit, times, rounds, months = self.tell
        named: dict[str, Any] = {"times": times, "rounds": rounds, "player": Player(self.seat), "months": months}
        match habit:
            case Habit.REPEATS:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked the month that was hidden the round before, and "
                    "that habit now points to {months}.",
                    **named,
                )
            case Habit.FRESH:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked a month that was not among this dealer's last "
                    "three, and that habit now points to {months}.",
                    **named,
                )
            case Habit.STEPS:
                return Message(
                    "In {times} of {rounds} rounds, {player} counted up by one from the last hidden month (with 1 "
                    "after 6), and that habit now points to {months}.",
                    **named,
                )
            case Habit.DARES:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked a month that was bet on the round before, and "
                    "that habit now points to {months}.",
                    **named,
                )
            case Habit.HIDES:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked a month that nobody bet on the round before, and "
                    "that habit now points to {months}.",
                    **named,
                )
            case Habit.FAVOURITE:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked the month that had been hidden most often (in a "
                    "tie, the lowest), and that habit now points to {months}.",
                    **named,
                )
            case Habit.NEGLECTED:
                return Message(
                    "In {times} of {rounds} rounds, {player} picked the month that had been bet on least (in a tie, "
                    "the lowest), and that habit now points to {months}.",
                    **named,
                )


@dataclass(frozen=True, slots=True)
class NoHabit(BettingFact):
    dealing: bool
    hidden: tuple[int, ...] = ()
    """This dealer's last few months, in order."""

    def words(self, reader: int | None) -> Message:
        if self.dealing:
            return Message("The bettors have shown no clear habit yet, so the best month is one picked at random.")
        if not self.hidden:
            return Message("This is the dealer's first round, so there is no habit to go by, and any month is a guess.")
        if len(self.hidden) == 1:
            return Message(
                "One hidden month ({month}) is too little to show a habit, so any month is a guess.",
                month=self.hidden[0],
            )
        return Message(
            "The dealer has lately hidden {months}, which shows no clear habit yet, so any month is a guess.",
            months=self.hidden,
        )


@dataclass(frozen=True, slots=True)
class WatchFor(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message("Watch whether the dealer repeats a month, counts up, or dodges the bets of the round before.")


@dataclass(frozen=True, slots=True)
class FairPay(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message(
            "A right guess pays five to one, so any blind bet breaks even: more cards win more often, but less each "
            "time."
        )


@dataclass(frozen=True, slots=True)
class Avoids(BettingFact):
    month: int
    sure: bool
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        if self.sure:
            return Message("Month {month} is clear of that habit, so it is safer to hide.", month=self.month)
        return Message("That is only a hunch so far, but month {month} may slip past.", month=self.month)


@dataclass(frozen=True, slots=True)
class Expected(BettingFact):
    month: int
    seat: int
    theme = Theme.SAFE

    @property
    def topic(self) -> int:
        """That a second bettor may do the same adds nothing."""
        return self.month

    def words(self, reader: int | None) -> Message:
        return Message("By habit, {player} may well bet on month {month}.", player=Player(self.seat), month=self.month)


@dataclass(frozen=True, slots=True)
class Strays(BettingFact):
    months: tuple[int, ...]
    reproach = True

    @property
    def commonplace(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        return Message("A bet on {months} goes against the dealer's habit.", months=self.months)


@dataclass(frozen=True, slots=True)
class Breaks(BettingFact):
    seat: int
    """Whose habit it is."""

    def words(self, reader: int | None) -> Message:
        return Message("This bet went elsewhere, so don't rely on that habit.")


@dataclass(frozen=True, slots=True)
class LeavesOut(BettingFact):
    months: tuple[int, ...]
    reproach = True

    @property
    def commonplace(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        return Message("The dealer's habit makes {months} worth a bet too.", months=self.months)


@dataclass(frozen=True, slots=True)
class Covers(BettingFact):
    cards: int
    hit: int
    miss: int
    dealer: int

    def words(self, reader: int | None) -> Message:
        if reader == self.dealer:
            return Plural(
                "The bet covers {n} month of the six, so you pay {hit} if it finds yours, and win {miss} if not.",
                "The bet covers {n} months of the six, so you pay {hit} if it finds yours, and win {miss} if not.",
                self.cards,
                hit=self.hit,
                miss=self.miss,
            )
        return Plural(
            "The bet covers {n} month of the six, so it wins {hit} if it hits, and loses {miss} if it misses.",
            "The bet covers {n} months of the six, so it wins {hit} if it hits, and loses {miss} if it misses.",
            self.cards,
            hit=self.hit,
            miss=self.miss,
        )


@dataclass(frozen=True, slots=True)
class ShortPay(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message(
            "A right guess pays less than five to one, so each extra card loses more unless the dealer has a habit."
        )


@dataclass(frozen=True, slots=True)
class Hides(BettingFact):
    month: int

    def words(self, reader: int | None) -> Message:
        return Message("Hiding month {month} wins every bet that is placed on another month.", month=self.month)


@dataclass(frozen=True, slots=True)
class Revealed(BettingFact):
    month: int
    seat: int
    gain: int

    def words(self, reader: int | None) -> Message:
        player, month, amount = Player(self.seat), self.month, abs(self.gain)
        if reader == self.seat:
            if self.gain > 0:
                return Message("Month {month} is under the cloth, and you win {amount}.", month=month, amount=amount)
            return Message("Month {month} is under the cloth, and you lose {amount}.", month=month, amount=amount)
        if self.gain > 0:
            return Message(
                "Month {month} is under the cloth, and {player} wins {amount}.",
                month=month,
                player=player,
                amount=amount,
            )
        return Message(
            "Month {month} is under the cloth, and {player} loses {amount}.", month=month, player=player, amount=amount
        )


@dataclass(frozen=True, slots=True)
class Lead(BettingFact):
    """How a seat stands against the best of the others, before a round and after it."""

    seat: int
    before: int
    after: int

    def words(self, reader: int | None) -> Message:
        player, before, after = Player(self.seat), abs(self.before), abs(self.after)
        if self.before > 0 and self.after > 0:
            return Message(
                "That leaves {player} ahead by {after} instead of {before}.", player=player, before=before, after=after
            )
        if self.before < 0 and self.after < 0:
            return Message(
                "That leaves {player} behind the leader by {after} instead of {before}.",
                player=player,
                before=before,
                after=after,
            )
        if self.after > 0:
            return Message("That puts {player} in the lead, by {after}.", player=player, after=after)
        if self.after < 0:
            return Message("That leaves {player} {after} behind the leader.", player=player, after=after)
        return Message("That leaves {player} sharing the lead.", player=player)


@dataclass(frozen=True, slots=True)
class Hunch(BettingFact):
    def words(self, reader: int | None) -> Message:
        return Message("That could still be chance, so it is no more than a hunch.")

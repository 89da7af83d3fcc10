"""What can be said of the other players in Seotda: their styles, and what their bets suggest."""

from dataclasses import dataclass

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.kits.betting.coach.facts import BettingFact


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
class Answers(BettingFact):
    """Of a player who has just checked."""

    seat: int
    folds: int
    bets: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "If somebody bets now, remember that {player} folded to {folds} of {bets} bets in earlier rounds.",
            player=Player(self.seat),
            folds=self.folds,
            bets=self.bets,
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
    pot: int
    """What the caller can win, with the call."""
    raised: bool
    """The caller has made more than the least bet in this round."""

    def words(self, reader: int | None) -> Message:
        player = Player(self.seat)
        if not self.cost and self.early:
            return Message(
                "{player} checks, hoping to see the next card for free, though a promising start is usually worth a "
                "bet.",
                player=player,
            )
        if not self.cost:
            return Message(
                "{player} passes up the chance to bet, which suggests a weak or middling hand.", player=player
            )
        if self.early and self.raised:
            return Message(
                "{player} raised earlier and now pays {cost} more to see the next card, so expect a good start.",
                player=player,
                cost=self.cost,
            )
        if self.early:
            return Message(
                "{player} pays {cost} to see the next card, and for a pot of {pot} that takes a win only about 1 time "
                "in {times}, so even a fair start will do.",
                player=player,
                cost=self.cost,
                pot=self.pot,
                times=round(self.pot / self.cost),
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

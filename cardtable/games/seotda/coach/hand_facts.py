"""What can be said of a hand of Seotda. A hand goes by its key in `ALL`."""

from dataclasses import dataclass
from enum import Enum, auto

from cardtable.core.facts import Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.games.seotda.rules.hands import ALL, CATCHER, GUSA, INSPECTOR
from cardtable.kits.betting.coach.facts import BettingFact
from cardtable.kits.flowers.cards import Card
from cardtable.kits.flowers.words import title

GOOD_START = 4
"""How many second cards must make a pair or a named hand."""


def _name(key: str) -> Message:
    return ALL[key].term.name


@dataclass(frozen=True, slots=True)
class Unbeatable(BettingFact):
    hand: str

    def words(self, reader: int | None) -> Message:
        return Message("No hand that the others could hold beats “{hand}”.", hand=_name(self.hand))


class Count(Enum):
    FEW_BETTER = auto()
    BETTER = auto()
    WORSE = auto()
    OUTBET = auto()
    """The count is of the worse hands, which are not those that the rival raises with."""


@dataclass(frozen=True, slots=True)
class Compares(BettingFact):
    hand: str
    seat: int
    what: Count
    count: int
    possible: int

    def words(self, reader: int | None) -> Message:
        hand, count, possible, player = _name(self.hand), self.count, self.possible, Player(self.seat)
        if self.what is Count.FEW_BETTER:
            return Message(
                "“{hand}” loses to only {count} of the {possible} hands that {player} could hold now.",
                hand=hand,
                count=count,
                possible=possible,
                player=player,
            )
        if self.what is Count.OUTBET:
            return Message(
                "“{hand}” beats {count} of the {possible} possible hands, but {player} has bet boldly, and so probably "
                "holds one of the others.",
                hand=hand,
                count=count,
                possible=possible,
                player=player,
            )
        if self.what is Count.BETTER:
            return Message(
                "“{hand}” loses to {count} of the {possible} hands that {player} could hold now.",
                hand=hand,
                count=count,
                possible=possible,
                player=player,
            )
        return Message(
            "“{hand}” beats {count} of the {possible} hands that {player} could hold now.",
            hand=hand,
            count=count,
            possible=possible,
            player=player,
        )


@dataclass(frozen=True, slots=True)
class Starts(BettingFact):
    card: Card
    partners: int

    def words(self, reader: int | None) -> Message:
        if self.partners >= GOOD_START:
            return Message(
                "The {card} is a good start, since {count} of the 19 other cards make a strong hand with it.",
                card=title(self.card),
                count=self.partners,
            )
        return Plural(
            "Only {n} of the 19 other cards makes a strong hand with the {card}.",
            "Only {n} of the 19 other cards make a strong hand with the {card}.",
            self.partners,
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class MayImprove(BettingFact):
    """The values say that the first card is worth the call."""

    card: Card

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {card} is worth that price, since no hand is settled until the second card, and even a plain sum "
            "often wins.",
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class Special(BettingFact):
    hand: str
    up_to: int
    """The highest pair against which the fool's four and nine brings a new deal."""
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        if self.hand == CATCHER.key:
            return Message("“Pair catcher” beats any pair of months 1 to 9, but otherwise counts as a sum of 0.")
        if self.hand == INSPECTOR.key:
            return Message(
                "“Secret inspector” beats “Brights 1 and 3” and “Brights 1 and 8”, but otherwise counts as a sum of 1."
            )
        if self.hand == GUSA.key:
            return Message(
                "If “Four and nine” is shown, the cards are dealt again, unless somebody has a pair or better."
            )
        return Message(
            "If “Fool's four and nine” is shown, the cards are dealt again, unless somebody has better than a pair of "
            "month {month}.",
            month=self.up_to,
        )


@dataclass(frozen=True, slots=True)
class Crowd(BettingFact):
    rivals: int

    def words(self, reader: int | None) -> Message:
        return Plural(
            "With {n} rival still in, it takes a strong hand to win.",
            "With {n} rivals still in, it takes a strong hand to win.",
            self.rivals,
        )


@dataclass(frozen=True, slots=True)
class Represents(BettingFact):
    card: Card
    hand: str

    @property
    def commonplace(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        return Message(
            "The others can see the {card}, so they must allow for “{hand}”.",
            card=title(self.card),
            hand=_name(self.hand),
        )


@dataclass(frozen=True, slots=True)
class Makes(BettingFact):
    cards: tuple[Card, Card]
    hand: str
    highest: bool
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        one, other, hand = title(self.cards[0]), title(self.cards[1]), _name(self.hand)
        if self.highest:
            return Message(
                "The {one} and the {other} make “{hand}”, the best hand that these three cards allow.",
                one=one,
                other=other,
                hand=hand,
            )
        return Message("The {one} and the {other} make only “{hand}”.", one=one, other=other, hand=hand)


@dataclass(frozen=True, slots=True)
class Receives(BettingFact):
    seat: int
    card: Card
    hand: str | None
    """None for a first card."""

    def words(self, reader: int | None) -> Message:
        player, card = Player(self.seat), title(self.card)
        if reader == self.seat:
            if self.hand is None:
                return Message("You start with the {card}.", card=card)
            return Message("You get the {card}, and hold “{hand}”.", card=card, hand=_name(self.hand))
        if self.hand is None:
            return Message("{player} starts with the {card}.", player=player, card=card)
        return Message("{player} gets the {card}, and holds “{hand}”.", player=player, card=card, hand=_name(self.hand))


@dataclass(frozen=True, slots=True)
class Opposes(BettingFact):
    """The strongest rival's new hand, beside that of the seat whose review it is."""

    seat: int
    hand: str
    ahead: bool

    def words(self, reader: int | None) -> Message:
        player, hand = Player(self.seat), _name(self.hand)
        if self.ahead:
            return Message("{player} beats that with “{hand}”.", player=player, hand=hand)
        return Message("That beats the best of the others, since {player} has only “{hand}”.", player=player, hand=hand)


@dataclass(frozen=True, slots=True)
class DealtAgain(BettingFact):
    tied: bool

    def words(self, reader: int | None) -> Message:
        if self.tied:
            return Message("The best hands are equal, so their holders are dealt new cards.")
        return Message(
            "A four and nine is shown and no hand is high enough to overrule it, so the cards are dealt again."
        )

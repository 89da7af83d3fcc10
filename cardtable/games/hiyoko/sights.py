"""What another player's move, a flip or a deal means in Hiyoko, each fact with its sentence."""

from dataclasses import dataclass

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player, Plural
from cardtable.games.hiyoko.facts import OfCard, OfCards
from cardtable.kits.flowers.cards import Card
from cardtable.kits.flowers.words import title

# What others can learn from a move


@dataclass(frozen=True, slots=True)
class Lacks(Fact):
    seat: int
    months: tuple[int, ...]

    def words(self, reader: int | None) -> Message:
        if len(self.months) == 1:
            return Message(
                "{player} passed when month {month} was needed, and so holds no card of that month.",
                player=Player(self.seat),
                month=self.months[0],
            )
        return Message(
            "{player} passed when these months were needed, and so holds none of them: {months}.",
            player=Player(self.seat),
            months=self.months,
        )


@dataclass(frozen=True, slots=True)
class Sheds(OfCard):
    seat: int
    left: int
    carries_on: bool
    """It is not the turn's first card, so it need not have been laid."""

    def words(self, reader: int | None) -> Message:
        card, player = title(self.card), Player(self.seat)
        if self.carries_on:
            return Plural(
                "{player} carries the run on with the {card}, and is down to {n} card.",
                "{player} carries the run on with the {card}, and is down to {n} cards.",
                self.left,
                player=player,
                card=card,
            )
        return Plural(
            "{player} can follow and so has to lay a card, and the {card} leaves {n} card in hand.",
            "{player} can follow and so has to lay a card, and the {card} leaves {n} cards in hand.",
            self.left,
            player=player,
            card=card,
        )


@dataclass(frozen=True, slots=True)
class HasNoWild(Fact):
    seat: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} can't be holding a wild card, since any of them would have fitted.", player=Player(self.seat)
        )


@dataclass(frozen=True, slots=True)
class SpendsWild(OfCard):
    def words(self, reader: int | None) -> Message:
        return Message("The {card} is wild, so nearly any card can follow it.", card=title(self.card))


@dataclass(frozen=True, slots=True)
class Awaits(OfCards):
    """`cards` are the run that the seat, who waits for its turn, could lay on `top`. There may be none."""

    seat: int
    top: Card
    goes_out: bool

    def words(self, reader: int | None) -> Message:
        top, player = title(self.top), Player(self.seat)
        if reader == self.seat and self.goes_out:
            return Message("If the turn ends on the {top}, you can lay the {cards} and win.", top=top, cards=self.named)
        if reader == self.seat and self.cards:
            return Message("If the turn ends on the {top}, you can lay the {cards}.", top=top, cards=self.named)
        if reader == self.seat:
            return Message("If the turn ends on the {top}, you have no card to follow it.", top=top)
        if not self.cards:
            return Message("If the turn ends on the {top}, {player} has no card to follow it.", top=top, player=player)
        return Message(
            "If the turn ends on the {top}, {player} can lay the {cards}.", top=top, player=player, cards=self.named
        )


@dataclass(frozen=True, slots=True)
class MustPass(OfCard):
    seat: int

    def words(self, reader: int | None) -> Message:
        card = title(self.card)
        if reader == self.seat:
            return Message("Ending on the {card} leaves you with no card to follow it, so you have to pass.", card=card)
        return Message(
            "{player} has no card to follow the {card}, and has to pass.", player=Player(self.seat), card=card
        )


# Luck


@dataclass(frozen=True, slots=True)
class CanFollow(OfCards):
    """`cards` are a run that the seat can lay on `top`."""

    seat: int
    top: Card
    goes_out: bool

    def words(self, reader: int | None) -> Message:
        top, cards, player = title(self.top), self.named, Player(self.seat)
        if self.goes_out:
            if reader == self.seat:
                return Message("With the {top} on top, you can lay the {cards} and win.", top=top, cards=cards)
            return Message(
                "With the {top} on top, {player} can lay the {cards} and win.", top=top, player=player, cards=cards
            )
        if reader == self.seat:
            return Message("With the {top} on top, you can lay the {cards}.", top=top, cards=cards)
        return Message("With the {top} on top, {player} can lay the {cards}.", top=top, player=player, cards=cards)


@dataclass(frozen=True, slots=True)
class Flipped(OfCard):
    """It comes from the stock."""

    def words(self, reader: int | None) -> Message:
        return Message("The flip from the stock turns up the {card}.", card=title(self.card))


@dataclass(frozen=True, slots=True)
class DealtRuns(Fact):
    """The fewest runs in which the dealt hand can go out."""

    seat: int
    runs: int

    def words(self, reader: int | None) -> Message:
        if self.runs <= 2:
            return Plural(
                "{player} is dealt a hand that can go out in just {n} run.",
                "{player} is dealt a hand that can go out in just {n} runs.",
                self.runs,
                player=Player(self.seat),
            )
        if reader == self.seat:
            return Plural(
                "You are dealt an awkward hand, which takes at least {n} separate run to lay.",
                "You are dealt an awkward hand, which takes at least {n} separate runs to lay.",
                self.runs,
            )
        return Plural(
            "{player} is dealt an awkward hand, which takes at least {n} separate run to lay.",
            "{player} is dealt an awkward hand, which takes at least {n} separate runs to lay.",
            self.runs,
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class DealtWild(OfCards):
    seat: int

    def words(self, reader: int | None) -> Message:
        if reader == self.seat:
            return Message("You are dealt the wild {cards}.", cards=self.named)
        return Message("{player} is dealt the wild {cards}.", player=Player(self.seat), cards=self.named)

"""The facts that only Go-Stop has."""

from dataclasses import dataclass
from typing import ClassVar

from cardtable.core.facts import Comparison, Fact, Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.kits.fishing.coach.naming import OfCard, OfCards, OfPair, SetName, flower_of, points, so_many
from cardtable.kits.flowers.cards import Card, Suit
from cardtable.kits.flowers.words import FLOWERS, title


@dataclass(frozen=True, slots=True)
class Shakes(OfCards):
    def words(self, reader: int | None) -> Message:
        return Message(
            "Shaking {flower} doubles the score of a win, and costs no turn.", flower=flower_of(min(self.cards))
        )


@dataclass(frozen=True, slots=True)
class ForgoesShake(OfCards):
    reproach: ClassVar[bool] = True

    def words(self, reader: int | None) -> Message:
        return Message(
            "Playing one of the three {flower} cards without shaking gives up the doubled score.",
            flower=flower_of(min(self.cards)),
        )


@dataclass(frozen=True, slots=True)
class ShowsHand(OfCards):
    def words(self, reader: int | None) -> Message:
        return Message(
            "Shaking shows the others three {flower} cards, so they know what to keep back.",
            flower=flower_of(min(self.cards)),
        )


@dataclass(frozen=True, slots=True)
class Bombs(OfCards):
    def words(self, reader: int | None) -> Message:
        return Message(
            "Bombing {flower} takes all four cards at once, and doubles the score of a win.",
            flower=flower_of(min(self.cards)),
        )


@dataclass(frozen=True, slots=True)
class Steals(OfCards):
    """`cards` are in the opponents' piles."""

    suit: Suit

    def words(self, reader: int | None) -> Message:
        return Plural(
            "Taking all four {flower} cards also steals {n} junk card.",
            "Taking all four {flower} cards also steals {n} junk cards.",
            len(self.cards),
            flower=FLOWERS[self.suit],
        )


@dataclass(frozen=True, slots=True)
class LaysJoker(OfCard):
    junk: int
    draws: bool

    def words(self, reader: int | None) -> Message:
        amount = so_many("junk", self.junk)
        if self.draws:
            return Message("The joker brings {amount} and a new card, and costs no turn.", amount=amount)
        return Message("The joker brings {amount} and two flips, and no other card has to be played.", amount=amount)


@dataclass(frozen=True, slots=True)
class JokerFirst(Comparison):
    """`card` is what the other move plays."""

    card: Card

    def covers(self, fact: Fact) -> bool:
        return not isinstance(fact, LaysJoker | CashesJoker)

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {card} can still be played after the joker, and the new card may offer something better.",
            card=title(self.card),
        )

    @property
    def nudge(self) -> Message:
        return Message("One card in the hand can be played first, without using up the turn.")


@dataclass(frozen=True, slots=True)
class DealtJokers(OfCards):
    """They are in the hand, or went from the field to the pile."""

    seat: int
    junk: int

    def words(self, reader: int | None) -> Message:
        amount = so_many("junk", self.junk)
        if reader == self.seat:
            return Message("Jokers from the deal give you {amount} for free.", amount=amount)
        return Message("Jokers from the deal give {player} {amount} for free.", player=Player(self.seat), amount=amount)


@dataclass(frozen=True, slots=True)
class CashesJoker(OfCard):
    points: int

    def words(self, reader: int | None) -> Message:
        return Message("The joker brings {points} and a new card, and costs no turn.", points=points(self.points))


@dataclass(frozen=True, slots=True)
class EscapesGwangBak(OfCard):
    rival: int
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Capturing the {card} avoids gwang-bak: a loser with no bright pays double if {player} wins with brights.",
            card=title(self.card),
            player=Player(self.rival),
        )


@dataclass(frozen=True, slots=True)
class EscapesPiBak(OfCards):
    rival: int
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Capturing the {cards} avoids pi-bak: a loser with too little junk pays double if {player} wins with junk.",
            cards=self.named,
            player=Player(self.rival),
        )


@dataclass(frozen=True, slots=True)
class PrefersJunk(OfPair):
    """`card` is taken, and `other` is left."""

    def words(self, reader: int | None) -> Message:
        return Message(
            "Unlike the {other}, the {card} adds junk, and a loser with too little junk may pay double (pi-bak).",
            other=title(self.other),
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class GoPays(Fact):
    """What this go, by its number, adds to a win."""

    number: int
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        if self.number >= 3:
            return Message("From the third go on, each go doubles the score of a win.")
        return Message("Saying go adds a point to a win, and saying it a third time would double the win.")


@dataclass(frozen=True, slots=True)
class GoBak(Fact):
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        return Message("A player who says go and then loses has to pay for two, which is called go-bak.")


@dataclass(frozen=True, slots=True)
class CatchesBak(Fact):
    rival: int
    bak: SetName
    theme: ClassVar[Theme] = Theme.CALL

    def words(self, reader: int | None) -> Message:
        if reader == self.rival:
            return Message("Stopping now means that you pay double, because of the penalty “{bak}”.", bak=self.bak.name)
        return Message(
            "Stopping now means that {player} pays double, because of the penalty “{bak}”.",
            player=Player(self.rival),
            bak=self.bak.name,
        )


@dataclass(frozen=True, slots=True)
class WinsCup(OfCard):
    def words(self, reader: int | None) -> Message:
        return Message("The Sake Cup is a fine card to win, since it can count as an animal or as two junk.")


@dataclass(frozen=True, slots=True)
class CountsCup(OfCard):
    key: str
    amount: int

    def words(self, reader: int | None) -> Message:
        amount = so_many(self.key, self.amount)
        if self.key == "junk":
            return Message("Counting the Sake Cup as junk makes {amount}.", amount=amount)
        return Message("Counting the Sake Cup as an animal makes {amount}.", amount=amount)


@dataclass(frozen=True, slots=True)
class Presides(OfCards):
    points: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Showing all four {flower} cards wins {points} at once.",
            flower=flower_of(min(self.cards)),
            points=points(self.points),
        )


@dataclass(frozen=True, slots=True)
class KeepsMonth(OfCards):
    """With no cards, the hand has no whole month."""

    def words(self, reader: int | None) -> Message:
        if not self.cards:
            return Message("The hand has no whole month to show, so the round begins.")
        return Message(
            "Playing on keeps all four {flower} cards for a shake, which doubles the score of a win.",
            flower=flower_of(min(self.cards)),
        )


@dataclass(frozen=True, slots=True)
class Ppeok(OfCards):
    holder: int | None
    """Of the fourth card, as far as the reader knows."""

    def words(self, reader: int | None) -> Message:
        flower = flower_of(min(self.cards))
        if self.holder is not None and reader == self.holder:
            return Message(
                "The flip makes a ppeok, so three {flower} cards stay on the field, and you hold the fourth to take "
                "the stack.",
                flower=flower,
            )
        if self.holder is not None:
            return Message(
                "The flip makes a ppeok, so three {flower} cards stay on the field, and {player} holds the fourth to "
                "take the stack.",
                flower=flower,
                player=Player(self.holder),
            )
        return Message(
            "The flip makes a ppeok, so three {flower} cards stay on the field for whoever gets the fourth.",
            flower=flower,
        )


@dataclass(frozen=True, slots=True)
class FlipSteals(OfCard):
    seat: int
    feat: SetName

    def words(self, reader: int | None) -> Message:
        card, feat = title(self.card), self.feat.name
        if reader == self.seat:
            return Message("You flip the {card} and make “{feat}”, which steals junk.", card=card, feat=feat)
        return Message(
            "{player} flips the {card} and makes “{feat}”, which steals junk.",
            card=card,
            player=Player(self.seat),
            feat=feat,
        )


@dataclass(frozen=True, slots=True)
class FlipArms(OfCard):
    """The flipped card stays on the field, and one hand holds the rest of its month."""

    holder: int

    def words(self, reader: int | None) -> Message:
        card = title(self.card)
        if reader == self.holder:
            return Message(
                "The flip leaves the {card} on the field, and you hold the other three for a bomb.", card=card
            )
        return Message(
            "The flip leaves the {card} on the field, and {player} holds the other three for a bomb.",
            card=card,
            player=Player(self.holder),
        )


@dataclass(frozen=True, slots=True)
class FlipLetsStop(Fact):
    seat: int
    points: int

    def words(self, reader: int | None) -> Message:
        if reader == self.seat:
            return Message("The turn leaves you with {points}, which is enough to stop.", points=points(self.points))
        return Message(
            "The turn leaves {player} with {points}, which is enough to stop.",
            player=Player(self.seat),
            points=points(self.points),
        )

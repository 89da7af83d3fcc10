"""The facts about plays, discards and draws, each with its sentence."""

from dataclasses import dataclass
from typing import NamedTuple

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.games.hanabi.rules.cards import Face, Hint
from cardtable.games.hanabi.rules.keys import card_key
from cardtable.games.hanabi.rules.model import View
from cardtable.games.hanabi.rules.words import face_name, hint_name, place_in_hand

_ASKED = Message("Look again at the latest clues, since one of them asks for a card to be played.")


class Card(NamedTuple):
    """It is called by its face if the reader knows that, and otherwise by its place."""

    number: int
    face: Face | None
    place: int | None

    @property
    def name(self) -> Message:
        if self.face:
            return face_name(self.face)
        if self.place is None:
            return Message("the last card of the deck", note="within a sentence")
        return Message("card {place} from the left", note="within a sentence", place=self.place)


def card_in(view: View, number: int) -> Card:
    return Card(number, view.faces[number] if number < view.table.drawn else None, place_in_hand(view, number))


@dataclass(frozen=True, slots=True)
class AboutCard(Fact):
    card: Card

    @property
    def lights(self) -> tuple[str, ...]:
        return (card_key(self.card.number),)


# Plays


@dataclass(frozen=True, slots=True)
class Sure(AboutCard):
    by_clues_alone: bool
    known: Face | None = None
    """What a card in the reader's own hand must be, by the clues alone."""
    theme = Theme.COMPLETE

    @property
    def nudge(self) -> Message:
        return Message("One card in the hand is sure to fit.")

    def words(self, reader: int | None) -> Message:
        if self.known:
            return Message(
                "The clues prove that {card} is {face}, which fits.", card=self.card.name, face=face_name(self.known)
            )
        if self.by_clues_alone:
            return Message("The clues prove that {card} fits.", card=self.card.name)
        return Message("The clues and the cards in sight prove that {card} fits.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class FreePoint(Fact):
    """It names no card, so it tells a sure play from other moves, but not from another sure play."""

    theme = Theme.COMPLETE

    @property
    def decisive(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        return Message("Playing a card that is sure to fit scores a point with no risk, and spends no clue token.")


@dataclass(frozen=True, slots=True)
class Called(AboutCard):
    hint: Hint
    theme = Theme.COMPLETE

    @property
    def nudge(self) -> Message:
        return _ASKED

    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” is best read as asking for {card} to be played.",
            clue=hint_name(self.hint),
            card=self.card.name,
        )


@dataclass(frozen=True, slots=True)
class Answers(AboutCard):
    blind: bool
    theme = Theme.COMPLETE

    @property
    def nudge(self) -> Message:
        return _ASKED

    def words(self, reader: int | None) -> Message:
        if self.blind:
            return Message(
                "Playing {card} answers a finesse: a clue on another card makes sense only if this one comes first.",
                card=self.card.name,
            )
        return Message(
            "Playing {card} answers a prompt: a clue on another card makes sense only if this one comes first.",
            card=self.card.name,
        )


@dataclass(frozen=True, slots=True)
class MayFit(AboutCard):
    """The network's belief, from the reader's own seat."""

    chance: float
    counted: bool = False
    """No clue has touched the card, and the chance is its share of the unseen cards that it could be."""
    reproach = True

    def words(self, reader: int | None) -> Message:
        if self.counted:
            return Message(
                "No clue has touched {card}, and only {chance:.0%} of the cards that it could be would fit.",
                card=self.card.name,
                chance=self.chance,
            )
        if self.chance < 0.6:
            return Message(
                "Playing {card} is a risk: it is only about {chance:.0%} likely to fit.",
                card=self.card.name,
                chance=self.chance,
            )
        return Message(
            "Going by the clues and the play so far, {card} is about {chance:.0%} likely to fit.",
            card=self.card.name,
            chance=self.chance,
        )


@dataclass(frozen=True, slots=True)
class Believed(AboutCard):
    """What a bot believed of the card that it played."""

    seat: int
    chance: float

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} was about {chance:.0%} sure that the card would fit.",
            player=Player(self.seat),
            chance=self.chance,
        )


@dataclass(frozen=True, slots=True)
class MayWait(AboutCard):
    def words(self, reader: int | None) -> Message:
        return Message("By the conventions, {card} may have to wait until another card is played.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class Tries(AboutCard):
    chance: float | None = None
    """The network's belief, where the card is the reader's own."""

    def words(self, reader: int | None) -> Message:
        if self.chance:
            return Message(
                "Playing {card} is a gamble for a point, with a chance of about {chance:.0%}.",
                card=self.card.name,
                chance=self.chance,
            )
        if self.card.face:
            return Message(
                "The clues alone did not prove that {card} would fit, so playing it looks like a gamble.",
                card=self.card.name,
            )
        return Message("Playing {card} might win a point, though nothing proves that it fits.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class CannotFit(AboutCard):
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message("The clues and the cards in sight prove that playing {card} would fail.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class LastLife(AboutCard):
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message("Nothing proves that {card} fits, and one more strike would end the game.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class LastChance(Fact):
    def words(self, reader: int | None) -> Message:
        return Message("This turn is the last chance to play a card, and the team has a strike to spare.")


@dataclass(frozen=True, slots=True)
class Unlocks(AboutCard):
    """`card` is the partner's."""

    played: Face

    def words(self, reader: int | None) -> Message:
        return Message(
            "Once {played} has been played, a partner can play {card}.",
            played=face_name(self.played),
            card=self.card.name,
        )


# Discards


@dataclass(frozen=True, slots=True)
class Useless(AboutCard):
    last_round: bool
    """A token is then hardly a gain."""
    theme = Theme.SAFE

    @property
    def nudge(self) -> Message:
        return Message("One card in the hand is known to be of no more use.")

    def words(self, reader: int | None) -> Message:
        if self.last_round:
            return Message("The team no longer needs {card}, so discarding it does no harm.", card=self.card.name)
        return Message("The team no longer needs {card}, so it can be traded for a clue token.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class Chop(AboutCard):
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "The oldest card with no clue is {card}, so it is the natural one to discard.", card=self.card.name
        )


@dataclass(frozen=True, slots=True)
class WinsToken(AboutCard):
    def words(self, reader: int | None) -> Message:
        return Message("Discarding {card} wins a clue token.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class ShortOfTokens(Fact):
    def words(self, reader: int | None) -> Message:
        return Message("The team is short of clue tokens, and a discard wins one back.")


@dataclass(frozen=True, slots=True)
class NothingToPointOut(Fact):
    def words(self, reader: int | None) -> Message:
        return Message("Every playable card in the other hands already has a clue.")


@dataclass(frozen=True, slots=True)
class LastCopy(AboutCard):
    def words(self, reader: int | None) -> Message:
        return Message("The clues and the cards in sight prove that {card} is a last copy.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class CouldPlay(AboutCard):
    def words(self, reader: int | None) -> Message:
        return Message("Discarding {card} throws away a card that is sure to fit.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class WasClued(AboutCard):
    surely_needed: bool
    reproach = True

    def words(self, reader: int | None) -> Message:
        if self.surely_needed:
            return Message(
                "The clues and the cards in sight prove that the team still needs {card}.", card=self.card.name
            )
        return Message("A clue has touched {card}, and the team may still need it.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class OffChop(AboutCard):
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message(
            "Partners watch over only the oldest card with no clue, so {card} is a riskier discard.",
            card=self.card.name,
        )


@dataclass(frozen=True, slots=True)
class ShortOfTurns(Fact):
    pace: int

    def words(self, reader: int | None) -> Message:
        if self.pace <= 0:
            return Message("So few turns are left that any discard lowers the best possible score.")
        return Plural(
            "The team can afford only {n} more discard.", "The team can afford only {n} more discards.", self.pace
        )


# What a move leaves undone


@dataclass(frozen=True, slots=True)
class InDanger(AboutCard):
    def words(self, reader: int | None) -> Message:
        return Message("The next player may well discard {card}, which is a last copy.", card=self.card.name)


@dataclass(frozen=True, slots=True)
class Overlooked(AboutCard):
    def words(self, reader: int | None) -> Message:
        return Message("Nobody has pointed out {card} yet, and it can be played now.", card=self.card.name)


# The luck of the deck


@dataclass(frozen=True, slots=True)
class DrewMissing(AboutCard):
    seat: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} drew {card}, which the team needed and nobody held.",
            player=Player(self.seat),
            card=self.card.name,
        )


@dataclass(frozen=True, slots=True)
class DrewBurden(AboutCard):
    seat: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} drew {card}, a last copy that had to be kept until it fitted.",
            player=Player(self.seat),
            card=self.card.name,
        )


@dataclass(frozen=True, slots=True)
class StillInDeck(AboutCard):
    seat: int
    wanted: Face

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} drew {card}, while the team was waiting for {wanted}.",
            player=Player(self.seat),
            card=self.card.name,
            wanted=face_name(self.wanted),
        )


@dataclass(frozen=True, slots=True)
class OpeningOnes(Fact):
    suits: int

    def words(self, reader: int | None) -> Message:
        if not self.suits:
            return Message("Nobody was dealt a 1.")
        return Plural("The deal held the 1 of {n} suit.", "The deal held the 1s of {n} suits.", self.suits)

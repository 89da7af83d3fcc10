"""The facts about clues, each with its sentence."""

from dataclasses import dataclass

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message
from cardtable.games.hanabi.coach.facts import Card
from cardtable.games.hanabi.rules.cards import Hint
from cardtable.games.hanabi.rules.keys import card_key
from cardtable.games.hanabi.rules.words import hint_name

_GETS_PLAYED = Message("A partner holds a card that can be played now, and a clue can point it out.")


@dataclass(frozen=True, slots=True)
class AboutClue(Fact):
    hint: Hint
    cards: tuple[Card, ...] = ()

    @property
    def lights(self) -> tuple[str, ...]:
        return tuple(card_key(card.number) for card in self.cards)

    @property
    def clue(self) -> Message:
        return hint_name(self.hint)

    @property
    def names(self) -> tuple[Message, ...]:
        return tuple(dict.fromkeys(card.name for card in self.cards))


# What it shows


class Proves(AboutClue):
    theme = Theme.COMPLETE

    @property
    def nudge(self) -> Message:
        return _GETS_PLAYED

    def words(self, reader: int | None) -> Message:
        return Message("The clue “{clue}” proves that {card} can be played now.", clue=self.clue, card=self.names)


class PointsOut(AboutClue):
    theme = Theme.COMPLETE

    @property
    def nudge(self) -> Message:
        return _GETS_PLAYED

    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” points out {cards}, which can be played now.", clue=self.clue, cards=self.names
        )


class Rescues(AboutClue):
    theme = Theme.SAFE

    @property
    def nudge(self) -> Message:
        return Message("A partner is about to discard a last copy.")

    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” marks {card}, a last copy that was next to be discarded.",
            clue=self.clue,
            card=self.names,
        )


class Keeps(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” protects {cards} from being discarded, to be played later.",
            clue=self.clue,
            cards=self.names,
        )


class ShowsUseless(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” shows that {card} is no longer needed, so it is a safe discard.",
            clue=self.clue,
            card=self.names,
        )


class Warns(AboutClue):
    theme = Theme.BLOCK

    def words(self, reader: int | None) -> Message:
        return Message("The clue “{clue}” warns that {card} can't be played now.", clue=self.clue, card=self.names)


# What the interpreter of the conventions confirms


class Saves(AboutClue):
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        if self.cards[0].face is None:
            return Message(
                "The clue “{clue}” touches the card that was next to be discarded, so it may mean that {card} should "
                "be kept.",
                clue=self.clue,
                card=self.names,
            )
        return Message(
            "The clue “{clue}” saves {card}, which was next to be discarded.", clue=self.clue, card=self.names
        )


class Delays(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” is best read as asking for {card} to be played, but only after another clued card.",
            clue=self.clue,
            card=self.names,
        )


class Prompts(AboutClue):
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” is a prompt: it also gets {card} played, which was clued before.",
            clue=self.clue,
            card=self.names,
        )


class Finesses(AboutClue):
    theme = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” is a finesse: it also asks for {card} to be played, which has no clue.",
            clue=self.clue,
            card=self.names,
        )


class MayFinesse(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” may be a finesse: {card}, which has no clue, may have to be played before the clued "
            "card.",
            clue=self.clue,
            card=self.names,
        )


class MovesChop(AboutClue):
    theme = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "By the conventions, the clue “{clue}” says to keep {card}, which was next to be discarded.",
            clue=self.clue,
            card=self.names,
        )


# What it does for the team's turns and tokens


class Passes(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message("The clue “{clue}” uses up the turn, so that no card has to be discarded.", clue=self.clue)


@dataclass(frozen=True, slots=True)
class MayStall(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message(
            "With all the clue tokens unspent, no discard was allowed, so the clue “{clue}” may only pass the turn.",
            clue=self.clue,
        )


@dataclass(frozen=True, slots=True)
class NoDiscards(Fact):
    def words(self, reader: int | None) -> Message:
        return Message("The team has all its clue tokens, so a discard isn't allowed.")


@dataclass(frozen=True, slots=True)
class BuysTime(Fact):
    def words(self, reader: int | None) -> Message:
        return Message("Turns are running out, and a clue draws no card, so it wins the team time.")


# What speaks against it


class Tempts(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” could make {card} look playable, and it isn't.", clue=self.clue, card=self.names
        )


class TouchesTrash(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” touches {cards}, which the team no longer needs.", clue=self.clue, cards=self.names
        )


class TouchesTwin(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message(
            "The clue “{clue}” leaves two copies of {card} clued, and only one can be played.",
            clue=self.clue,
            card=self.names,
        )


@dataclass(frozen=True, slots=True)
class GetsNothingPlayed(AboutClue):
    """`cards` are all that it marks anew, if none of them is next to be discarded."""

    repeats: bool = False
    """It touches only cards that have a clue already."""
    reproach = True

    def words(self, reader: int | None) -> Message:
        if self.repeats:
            return Message(
                "The clue “{clue}” spends a token on what is already clued, and gets nothing played.", clue=self.clue
            )
        if self.cards:
            return Message(
                "The clue “{clue}” spends a token on {cards}, though nothing there can be played yet or is next to be "
                "discarded.",
                clue=self.clue,
                cards=self.names,
            )
        return Message("The clue “{clue}” spends a token, and points out no new card to play.", clue=self.clue)


class SpendsLastToken(AboutClue):
    def words(self, reader: int | None) -> Message:
        return Message("The clue “{clue}” spends the team's last clue token.", clue=self.clue)

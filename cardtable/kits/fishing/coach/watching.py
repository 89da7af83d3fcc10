"""What another player's card means to the reader's own hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player
from cardtable.kits.fishing.coach.captures import LEAST, Brings
from cardtable.kits.fishing.coach.discards import OnlyJunk, SetsUp
from cardtable.kits.fishing.coach.naming import OfCard, OfCards, OfPair, SetName, keys, last_of_month, points
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.threats import OneFromWinning
from cardtable.kits.fishing.rules.state import Phase, Table
from cardtable.kits.flowers.cards import BRIGHTS, DECK, JUNK, KINDS, Card, Cards
from cardtable.kits.flowers.words import title


@dataclass(frozen=True, slots=True)
class Forestalls(OfPair):
    """`card` was taken from the field, and the reader holds `other`."""

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        if reader is None:
            return Message("The {other} could also have captured the {card}.", card=card, other=other)
        return Message("That takes the {card} before you can capture it with your {other}.", card=card, other=other)


@dataclass(frozen=True, slots=True)
class LeftForYou(OfPair):
    """`card` was laid down, and the reader holds `other`."""

    later: bool
    """Somebody else moves before the reader."""

    @property
    def commonplace(self) -> bool:
        return BRIGHTS.isdisjoint((self.card, self.other))

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        if reader is None:
            return Message("The {other} can now capture the {card}.", card=card, other=other)
        if self.later:
            return Message(
                "If the {card} is still on the field at your turn, you can capture it with your {other}.",
                card=card,
                other=other,
            )
        if card == other:
            return Message("The {card} stays on the field, and you hold the other one to capture it.", card=card)
        return Message("You can now capture the {card} with your {other}.", card=card, other=other)


@dataclass(frozen=True, slots=True)
class HoldBack(OfCard):
    """The reader holds the one card that the mover's set lacks."""

    rival: int
    set: SetName

    def words(self, reader: int | None) -> Message:
        return Message(
            "Don't lay down the {card}, because it is the last card that {player} needs for “{set}”.",
            card=title(self.card),
            player=Player(self.rival),
            set=self.set.name,
        )


@dataclass(frozen=True, slots=True)
class PassesOver(OfPair):
    """`card` was laid down while `other` lay on the field."""

    seat: int
    waits: bool
    """The reader has a match for `other`, and nobody but the mover plays against them."""

    def words(self, reader: int | None) -> Message:
        player, card, other = Player(self.seat), title(self.card), title(self.other)
        if self.waits and reader is not None:
            return Message(
                "{player} lays down the {card} and so probably can't match the {other}, which makes your capture of it "
                "less urgent.",
                player=player,
                card=card,
                other=other,
            )
        return Message(
            "{player} lays down the {card} instead of capturing, and so probably has no match for the {other}.",
            player=player,
            card=card,
            other=other,
        )


@dataclass(frozen=True, slots=True)
class FindsNothing(OfCard):
    seat: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} lays down the {card} without capturing, which suggests a hand with no good match on the field.",
            player=Player(self.seat),
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class Withholds(OfCard):
    """The card captures, and so goes from the hand to the pile."""

    rival: int
    set: SetName

    def words(self, reader: int | None) -> Message:
        card, name = title(self.card), self.set.name
        if reader == self.rival:
            return Message(
                "That puts the {card} out of reach, the one card that you lacked for “{set}”.", card=card, set=name
            )
        return Message(
            "That puts the {card} out of reach, the one card that {player} lacked for “{set}”.",
            card=card,
            player=Player(self.rival),
            set=name,
        )


@dataclass(frozen=True, slots=True)
class LastTaker(OfPair):
    """`card` is laid down, and the reader does not hold `other`."""

    seat: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Only the {other} can still capture the {card}, which makes it a fairly safe discard, and "
            "{player} may even hold that card.",
            other=last_of_month(self.other),
            card=title(self.card),
            player=Player(self.seat),
        )


@dataclass(frozen=True, slots=True)
class OutOfReach(OfCard):
    def words(self, reader: int | None) -> Message:
        if reader is None:
            return Message("The {card} finds no match, and stays on the field.", card=title(self.card))
        return Message(
            "The {card} finds no match and stays on the field, and nothing in your hand can capture it.",
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class LeavesPrize(OfCard):
    """The mover captures something much less valuable, and leaves `card` on the field."""

    seat: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} leaves the {card} on the field, and so probably has no match for it.",
            player=Player(self.seat),
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class BestOnField(OfCards):
    card: Card
    points: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Capturing the {cards} brings {points}, and no card on the field was worth more than the {card}.",
            cards=self.named,
            points=points(self.points),
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class BringsHome(OfPair):
    """`card` is played, and is worth more than `other`, its only match on the field."""

    points: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "Playing the {card} now banks its {points}, before somebody else takes the {other} from the field.",
            card=title(self.card),
            points=points(self.points),
            other=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class Totals(Fact):
    """The card points of the mover's side and of the reader's, once the move is made."""

    seat: int
    theirs: int
    own: int

    def words(self, reader: int | None) -> Message:
        player, theirs = Player(self.seat), points(self.theirs)
        if reader is None:
            return Message("{player} now has {points} in cards.", player=player, points=theirs)
        return Message(
            "{player} now has {points} in cards, against your {own}.", player=player, points=theirs, own=self.own
        )


@dataclass(frozen=True, slots=True)
class NoChoice(OfCard):
    def words(self, reader: int | None) -> Message:
        return Message("The {card} was the last card in the hand, so there was no choice.", card=title(self.card))


@dataclass(frozen=True, slots=True)
class Threatens(OfCards):
    """A capture and the warning that it leads to, in one."""

    threat: OneFromWinning

    def words(self, reader: int | None) -> Message:
        threat = self.threat
        player, name = Player(threat.rival), threat.set.name
        if len(threat.cards) > 1:
            return Message(
                "After capturing the {cards}, {player} needs only one more card to win the round with “{set}”.",
                cards=self.named,
                player=player,
                set=name,
            )
        return Message(
            "After capturing the {cards}, {player} needs only the {card} to win the round with “{set}”.",
            cards=self.named,
            player=player,
            card=threat.named[0],
            set=name,
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return (*keys(self.cards), *self.threat.lights)


def with_purpose(reading: Reading, card: Card, won: Cards, brings: Brings) -> Fact:
    """Anybody can count the points, so this says why `card` was played for them, where the table shows it."""
    field, value = reading.view.field, reading.card_points
    best = max(sorted(won & field), key=value)
    month = reading.month(card)
    if card != reading.view.capture.wild and value(card) > value(best) and len(month.field) == 1 and month.outside:
        return BringsHome(card, best, value(card), weight=brings.weight)
    if value(best) == max(map(value, field)) > min(map(value, field)):
        return BestOnField(brings.cards, best, brings.points, weight=brings.weight)
    return brings


def capture_seen(reading: Reading, won: Cards, after: Table) -> Iterator[Fact]:
    """`reading` is of the table before the move, from the mover's side."""
    view = reading.view
    mine = sorted(view.hand - {view.capture.wild})
    missed = [(card, own) for own in mine for card in view.matches(own) if card in won and not {card, own} <= JUNK]
    # To lose one junk card of two leaves the reader's capture as good as it was.
    missed = [(card, own) for card, own in missed if card not in JUNK or won.issuperset(view.matches(own))]
    if missed and view.seat in reading.opponents:
        card, own = max(missed, key=lambda pair: sum(map(reading.worth, pair)))
        yield Forestalls(card, own, weight=0.4 * reading.worth(own if card in JUNK else card))
    for card in sorted(won & reading.hand) if view.phase is Phase.PLAY and len(won) == 2 else ():
        lacking = (need for need in reading.needs(card) if need.side != reading.side and need.aim.wanted == {card})
        for side, aim, _ in islice((need for need in lacking if reading.can_finish(need) and not need.aim.made), 1):
            if any(combo.key == aim.key for combo in reading.combos(side, view.pile(side) | {card})):
                yield Withholds(card, side, reading.name(aim.key), weight=0.2 * reading.prize(aim) * reading.point)
    chose = view.phase is Phase.PLAY and view.held[reading.seat] > 1 and view.seat != reading.seat
    left = [each for each in _passed(reading) if each not in JUNK and each in after.field]
    best = max(left, key=reading.worth, default=None)
    modest = all(KINDS[each] > KINDS[best] for each in won.intersection(DECK)) if best is not None else False
    if (
        chose
        and best is not None
        and modest
        and reading.worth(best) > 2 * sum(map(reading.worth, won & reading.in_play))
    ):
        yield LeavesPrize(best, reading.seat, weight=0)


def totals(reading: Reading, after: Table) -> Iterator[Totals]:
    reader = reading.view.seat
    if reader is not None and reader in reading.opponents and not after.pending:
        theirs, own = (sum(map(reading.card_points, after.pile(seat))) for seat in (reading.seat, reader))
        yield Totals(reading.seat, theirs, own, weight=0)


def _passed(reading: Reading) -> list[Card]:
    """The field cards that the mover would hardly leave there with a match in hand."""
    months = ((each, reading.month(each)) for each in sorted(reading.view.field.intersection(DECK)))
    # Whoever holds the last card of a month need not hurry, so passing that one over tells nothing.
    return [each for each, month in months if month.outside & reading.unseen and len(month.outside) > 1]


def discard_seen(reading: Reading, card: Card, after: Table) -> Iterator[Fact]:
    view = reading.view
    matches = [own for own in sorted(view.hand - {view.capture.wild}) if card in after.matches(own)]
    if matches:
        own = max(matches, key=reading.worth)
        worth = max(LEAST, (reading.worth(card) + reading.worth(own)) / 2)
        yield LeftForYou(
            card,
            own,
            after.turn not in (view.seat, reading.seat),
            weight=-worth if view.seat in reading.opponents else worth,
        )
    if view.held[reading.seat] == 1:
        return
    month, duel = reading.month(card), reading.opponents == (view.seat,)
    if mates := sorted(month.hand - {card}):
        # The mover has shown the card that can take it back.
        yield SetsUp(card, mates[0], weight=LEAST)
        return
    lone = len(month.cards) == 2 and month.outside <= reading.unseen and not reading.wild_takes(card)
    poor = month.cards <= JUNK and max(map(reading.card_points, month.cards)) <= 1
    merit: Fact | None = None
    if not matches and month.outside and card in after.field and (poor or lone):
        merit = OnlyJunk(card, weight=0) if poor else LastTaker(card, min(month.outside), reading.seat, weight=0)
        yield merit
    wanted = [each for each in _passed(reading) if each in after.field]
    waiting = [each for each in wanted if duel and len(view.hand) > 1 and reading.month(each).cards & view.hand]
    prizes = [each for each in waiting if each not in JUNK] or [each for each in wanted if each not in JUNK]
    if (best := max(prizes or waiting, key=reading.worth, default=None)) is not None:
        yield PassesOver(card, best, reading.seat, best in waiting, weight=0)
    elif any(reading.month(each).outside & reading.unseen for each in view.field.intersection(DECK)):
        yield FindsNothing(card, reading.seat, weight=0)
    if not merit and card in after.field and view.hand and not any(card in after.matches(own) for own in view.hand):
        yield OutOfReach(card, weight=0)


def held_back(reading: Reading) -> Iterator[HoldBack]:
    """`reading` is of the table after the move, from the mover's side."""
    view, side = reading.view, reading.side
    if view.seat not in reading.opponents or len(view.hand) < 2 or not reading.has_turn(side):
        return
    lacking = [aim for aim in reading.aims(side) if aim.missing == 1 and not aim.made and aim.wanted <= view.hand]
    for aim in sorted(lacking, key=lambda aim: -aim.gain):
        (card, *others) = aim.wanted
        if not others and not view.takes(card) and reading.month(card).cards - view.hand:
            yield HoldBack(card, reading.seat, reading.name(aim.key), weight=0, vital=True)
            return

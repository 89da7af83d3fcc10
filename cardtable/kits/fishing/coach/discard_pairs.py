"""Why one move is better than another, where one of them or both lay a card down."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player, Plural
from cardtable.kits.fishing.coach import discards, risks
from cardtable.kits.fishing.coach.captures import LEAST, Brings, CanWait, Edge, SpendsMatch, is_contested, is_last_match
from cardtable.kits.fishing.coach.naming import COUNTED, SetName, keys, last_of_month
from cardtable.kits.fishing.coach.pairs import Amount, OfTwo, Weighed, amount_in, prize_of
from cardtable.kits.fishing.coach.postponing import PutsOff
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.timing import Secures
from cardtable.kits.flowers.cards import BRIGHTS, CUP, JUNK, KINDS, Card, suit_of
from cardtable.kits.flowers.words import title

_RISKS = risks.Exposes, SpendsMatch, discards.Keeps


@dataclass(frozen=True, slots=True)
class WinsNothing(OfTwo):
    """`other` would be laid down, where `card` can be taken from the field."""

    needs: Card | None
    """The card that an opponent's taking `card` would cost: itself, or the dearer one in hand that would capture it.

    With none, the harm is that an opponent might take `other`.
    """
    urgent: bool = True
    """An opponent might take `card`."""
    gift: Card | None = None
    """A dearer card that an opponent may hold, and could capture `other` with."""
    names_move: ClassVar[bool] = False

    def covers(self, fact: Fact) -> bool:
        return isinstance(fact, _RISKS) or (self.needs is not None and isinstance(fact, Secures))

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        if self.gift is not None:
            return Message(
                "Laying down the {other} instead wins nothing, and an opponent may hold the {gift} to take it with.",
                other=other,
                gift=title(self.gift),
            )
        if self.needs is None:
            return Message(
                "Laying down the {other} instead wins nothing, and gives an opponent the chance to capture it.",
                other=other,
            )
        if self.needs == self.card:
            return Message(
                "Laying down the {other} instead wins nothing, and an opponent may get to the {card} first.",
                other=other,
                card=card,
            )
        return Message(
            "Laying down the {other} instead wins nothing, and an opponent may take the {card}, which is the match for "
            "the {held}.",
            other=other,
            card=card,
            held=title(self.needs),
        )

    @property
    def nudge(self) -> Message:
        card = title(self.other)
        if not self.urgent:
            return Message(
                "An opponent may capture the {card} once it is laid down, and another move gives nothing away.",
                card=card,
            )
        return Message(
            "Laying down the {card} wins nothing, and passes up a capture that an opponent may take.", card=card
        )


@dataclass(frozen=True, slots=True)
class NoHurry(OfTwo):
    """`card` is laid down, and `other` stays on the field."""

    taker: Card | None
    """The one card that is out and could take it."""
    says: ClassVar[tuple[type[Fact], ...]] = (CanWait, discards.Keeps, PutsOff)
    names_move: ClassVar[bool] = False

    def words(self, reader: int | None) -> Message:
        if self.taker is not None:
            return Message(
                "Capturing the {other} can probably wait, since an opponent could take it only with the {match}.",
                match=last_of_month(self.taker),
                other=title(self.other),
            )
        return CanWait(self.other, False, weight=0).words(reader)

    @property
    def nudge(self) -> Message:
        return self.words(None)


@dataclass(frozen=True, slots=True)
class SavesMatch(OfTwo):
    awaited: Card
    says: ClassVar[tuple[type[Fact], ...]] = (*_RISKS, discards.Unmatched)
    names_move: ClassVar[bool] = False

    def words(self, reader: int | None) -> Message:
        return Message(
            "Playing the {card} keeps the {other} in hand as a match for the {awaited}, which has not turned up yet.",
            card=title(self.card),
            other=title(self.other),
            awaited=title(self.awaited),
        )

    @property
    def nudge(self) -> Message:
        return SpendsMatch(self.other, self.awaited, weight=0).words(None)

    @property
    def lights(self) -> tuple[str, ...]:
        return keys((self.card, self.other, self.awaited))


@dataclass(frozen=True, slots=True)
class OfDiscards(OfTwo):
    says: ClassVar[tuple[type[Fact], ...]] = _RISKS

    @property
    def nudge(self) -> Message:
        return Message(
            "An opponent may be able to capture the {card}, and another card is safer.", card=title(self.other)
        )


@dataclass(frozen=True, slots=True)
class Untouchable(OfDiscards):
    wild: bool
    """The wild card is still out."""
    says: ClassVar[tuple[type[Fact], ...]] = (*_RISKS, discards.Safe, discards.Orphan)

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        if self.wild:
            return Message(
                "Only the wild card could capture the {card}, while an opponent may hold a match for the {other}.",
                card=card,
                other=other,
            )
        return Message(
            "Laying down the {card} is safe, since no card of that month is still out, while an opponent may hold a "
            "match for the {other}.",
            card=card,
            other=other,
        )


@dataclass(frozen=True, slots=True)
class FewerTakers(OfDiscards):
    takers: int
    """Those of `other`. `card` has one."""
    says: ClassVar[tuple[type[Fact], ...]] = (*_RISKS, discards.OneTaker)

    def words(self, reader: int | None) -> Message:
        return Plural(
            "Only one card of its month is still out to capture the {card}, against {n} card for the {other}.",
            "Only one card of its month is still out to capture the {card}, against {n} cards for the {other}.",
            self.takers,
            card=title(self.card),
            other=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class WinsBack(OfDiscards):
    mate: Card
    says: ClassVar[tuple[type[Fact], ...]] = (*_RISKS, discards.SetsUp)

    def words(self, reader: int | None) -> Message:
        return Message(
            "The hand has a second card to capture the {card} with next turn, but nothing that could win back the "
            "{other}.",
            card=title(self.card),
            other=title(self.other),
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return keys((self.card, self.other, self.mate))


@dataclass(frozen=True, slots=True)
class GivesLess(OfTwo):
    """The most that a capture of each card brings, with the card of its month that captures it."""

    less: Amount
    more: Amount
    says: ClassVar[tuple[type[Fact], ...]] = (*_RISKS, discards.OnlyJunk)

    @property
    def nudge(self) -> Message:
        return Message(
            "Laying down the {card} could give an opponent {amount}, and another card gives less away.",
            card=title(self.other),
            amount=self.more.words,
        )

    def words(self, reader: int | None) -> Message:
        card, other, more = title(self.card), title(self.other), self.more.words
        if not self.less.number:
            return Message(
                "Laying down the {other} could give an opponent {amount}, while a match for the {card} brings them "
                "none.",
                other=other,
                amount=more,
                card=card,
            )
        return Message(
            "Laying down the {other} could give an opponent {amount}, while a match for the {card} brings them at most "
            "{less}.",
            other=other,
            amount=more,
            card=card,
            less=self.less.words,
        )


@dataclass(frozen=True, slots=True)
class HoldsLastCard(OfTwo):
    rival: int
    set: SetName
    says: ClassVar[tuple[type[Fact], ...]] = (*_RISKS, discards.KeepsBack)

    @property
    def nudge(self) -> Message:
        return risks.Offers(self.other, self.other, self.rival, self.set, True, weight=0).words(None)

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} keeps back the {other}, with which {player} would score “{set}”.",
            card=title(self.card),
            other=title(self.other),
            player=Player(self.rival),
            set=self.set.name,
        )


@dataclass(frozen=True, slots=True)
class SmallerLoss(OfTwo):
    set: SetName
    says: ClassVar[tuple[type[Fact], ...]] = (*_RISKS, risks.Endangers)

    @property
    def nudge(self) -> Message:
        return risks.Endangers(self.other, self.set, weight=0).words(None)

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {card} is the smaller loss if it is captured, since the {other} counts toward “{set}”.",
            card=title(self.card),
            other=title(self.other),
            set=self.set.name,
        )


@dataclass(frozen=True, slots=True)
class LaysCheaper(OfTwo):
    """Both are of one month."""

    says: ClassVar[tuple[type[Fact], ...]] = (*_RISKS, discards.SetsUp)

    @property
    def nudge(self) -> Message:
        return Message("That is the right month, but the {card} is too good a card to risk.", card=title(self.other))

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} risks the cheaper card, and keeps the {other} in hand to capture it next turn.",
            card=title(self.card),
            other=title(self.other),
        )


def capture_over_discard(reading: Reading, ours: Weighed, theirs: Weighed) -> Iterator[OfTwo]:
    """It weighs little, since what the capture does is the better reason where there is room for only one."""
    taken, brings = prize_of(reading, ours), ours.fact(Brings)
    told = brings is not None and brings.edge in (Edge.CONTESTED, Edge.FROM_HAND)
    dearest = KINDS[theirs.card] < min(KINDS[taken], KINDS[ours.card]) and _may_be_taken(reading, theirs.card)
    if is_contested(reading, taken) and not (told or dearest):
        dearer = KINDS[ours.card] < KINDS[taken] and len(reading.month(taken).field) == 1
        yield WinsNothing(taken, theirs.card, ours.card if dearer else taken, instead=theirs.move, weight=LEAST)
    elif _may_be_taken(reading, theirs.card):
        held = (each for each in reading.month(theirs.card).outside if reading.holding(each))
        gift = min((each for each in held if KINDS[each] < KINDS[theirs.card]), key=KINDS.__getitem__, default=None)
        yield WinsNothing(
            taken, theirs.card, None, is_contested(reading, taken), gift, instead=theirs.move, weight=LEAST
        )


def discard_over_capture(reading: Reading, ours: Weighed, theirs: Weighed, weight: float) -> Iterator[OfTwo]:
    if (waits := theirs.fact(CanWait)) and not waits.wild:
        yield NoHurry(ours.card, waits.card, None, instead=theirs.move, weight=weight)
    left = prize_of(reading, theirs)
    plain = theirs.card != reading.view.capture.wild and reading.turns_left(reading.seat)
    if plain and len(takers := reading.takers(left)) == 1:
        yield NoHurry(ours.card, left, min(takers), instead=theirs.move, weight=weight)


def of_discards(reading: Reading, ours: Weighed, theirs: Weighed, weight: float) -> Iterator[OfTwo]:
    """The most telling first."""
    card, other, instead = ours.card, theirs.card, theirs.move
    month, theirs_month, wild = reading.month(card), reading.month(other), reading.view.capture.wild
    if wild in (card, other):
        return
    if suit_of(card) == suit_of(other):
        cheaper = KINDS[card] > KINDS[other] and (
            card in JUNK or reading.card_points(card) < reading.card_points(other)
        )
        if cheaper and (month.outside or reading.wild_takes(card)):
            yield LaysCheaper(card, other, instead=instead, weight=weight)
        return
    exposed, feeds, own = _may_be_taken(reading, other), theirs.fact(risks.Offers), ours.fact(risks.Offers)
    if feeds and feeds.last and feeds.other == other and not (own and own.last):
        yield HoldsLastCard(card, other, feeds.rival, feeds.set, instead=instead, weight=weight)
    # The wild card can leave a month's odd card on the field, to be handed to somebody at the end.
    if exposed and not month.outside and (wild is None or len(month.hand) > 1):
        yield Untouchable(card, other, reading.wild_takes(card), instead=instead, weight=weight)
    if not month.outside or not theirs_month.outside:
        return
    less, more = _gift(reading, card), _gift(reading, other)
    countable = not more.of_junk or (CUP not in month.cards | theirs_month.cards and month.outside | {card} <= JUNK)
    smaller = [GivesLess(card, other, less, more, instead=instead, weight=weight)]
    smaller = smaller if exposed and countable and less.number < more.number else []
    yield from smaller if not more.of_junk else ()
    if KINDS[card] >= KINDS[other] and not own and (name := _kept_for(reading, card, other)):
        yield SmallerLoss(card, other, name, instead=instead, weight=weight)
    awaited = [each for each in sorted(theirs_month.outside & reading.unseen) if each not in JUNK]
    best = max(awaited, key=reading.worth, default=None)
    dearest = max(map(reading.worth, month.outside | {card}))
    if best is not None and is_last_match(reading, other) and reading.worth(best) > dearest:
        yield SavesMatch(card, other, best, instead=instead, weight=weight)
    yield from smaller
    if len(month.hand) > 1 and is_last_match(reading, other) and reading.turns_left(reading.seat):
        yield WinsBack(card, other, min(month.hand - {card}), instead=instead, weight=weight)
    if exposed and len(month.outside) == 1 < len(theirs_month.outside):
        yield FewerTakers(card, other, len(theirs_month.outside), instead=instead, weight=weight)


def _may_be_taken(reading: Reading, card: Card) -> bool:
    return any(map(reading.holding, reading.month(card).outside))


def _gift(reading: Reading, card: Card) -> Amount:
    return max(amount_in(reading, frozenset((card, each))) for each in reading.month(card).outside)


def _kept_for(reading: Reading, card: Card, other: Card) -> SetName | None:
    """The set that makes `other` the dearer card, among those that the player can still make."""
    if other in JUNK or card in BRIGHTS or reading.worth(other) <= reading.worth(card):
        return None
    needs = [
        need
        for need in reading.needs(other)
        if need.side == reading.side and need.aim.is_apt and card not in need.aim.goal.cards
        if reading.can_finish(need) and not need.aim.made and need.aim.missing <= (2 if need.aim.key in COUNTED else 3)
    ]
    # The Sake Cup may not count as junk until its owner says so.
    needs = [need for need in needs if need.aim.key != "junk"]
    need = max(needs, key=lambda need: need.weight, default=None)
    return need and reading.name(need.aim.key)

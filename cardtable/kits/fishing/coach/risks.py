"""What speaks against laying down a card that captures nothing."""

from dataclasses import dataclass
from typing import ClassVar

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.kits.fishing.coach.captures import SpendsMatch, is_last_match
from cardtable.kits.fishing.coach.months import Month
from cardtable.kits.fishing.coach.naming import COUNTED, OfCard, OfPair, SetName, last_of_month
from cardtable.kits.fishing.coach.reading import Reading, SetNeed
from cardtable.kits.fishing.coach.sets import collected
from cardtable.kits.flowers.cards import BRIGHTS, KINDS, Card, Kind
from cardtable.kits.flowers.words import title


@dataclass(frozen=True, slots=True)
class Offers(OfPair):
    """`other` is what the rival needs: the card itself, or one of its month that the rival may hold."""

    rival: int
    set: SetName
    last: bool
    """It would complete the set."""
    theme: ClassVar[Theme] = Theme.SAFE

    @property
    def names_threat(self) -> bool:
        return self.last

    def words(self, reader: int | None) -> Message:
        card, player, name = title(self.card), Player(self.rival), self.set.name
        if self.other != self.card and not self.last:
            return Message(
                "If {player} holds the {other}, laying down the {card} brings them a step closer to “{set}”.",
                player=player,
                other=title(self.other),
                card=card,
                set=name,
            )
        if self.other != self.card:
            return Message(
                "If {player} holds the {other}, laying down the {card} lets them use it for “{set}”.",
                player=player,
                other=title(self.other),
                card=card,
                set=name,
            )
        if self.last and self.set.key in COUNTED:
            return Message(
                "Laying down the {card} is risky, because one more card like it lets {player} score with “{set}”.",
                card=card,
                player=player,
                set=name,
            )
        if self.last:
            return Message(
                "Laying down the {card} is risky, because {player} needs only that card to score with “{set}”.",
                card=card,
                player=player,
                set=name,
            )
        return Message(
            "Laying down the {card} is risky, because {player} could use it for “{set}”.",
            card=card,
            player=player,
            set=name,
        )


@dataclass(frozen=True, slots=True)
class OffersPair(OfPair):
    """The rival's set lacks just these two, and `other` has not been seen."""

    rival: int
    set: SetName
    theme: ClassVar[Theme] = Theme.SAFE

    @property
    def names_threat(self) -> bool:
        return True

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} is risky, because {player} would complete “{set}” by capturing it with the "
            "{other}.",
            card=title(self.card),
            player=Player(self.rival),
            set=self.set.name,
            other=last_of_month(self.other),
        )


@dataclass(frozen=True, slots=True)
class Endangers(OfCard):
    set: SetName
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "Laying down the {card} risks a card that is worth keeping for “{set}”.",
            card=title(self.card),
            set=self.set.name,
        )


@dataclass(frozen=True, slots=True)
class ShownMatch(OfPair):
    rival: int
    theme: ClassVar[Theme] = Theme.SAFE

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} has shown the {other}, and could capture the {card} with it.",
            player=Player(self.rival),
            other=title(self.other),
            card=title(self.card),
        )


@dataclass(frozen=True, slots=True)
class Exposes(OfCard):
    takers: int
    reproach: ClassVar[bool] = True
    theme: ClassVar[Theme] = Theme.SAFE

    @property
    def commonplace(self) -> bool:
        return KINDS[self.card] is Kind.JUNK

    def words(self, reader: int | None) -> Message:
        if self.commonplace:
            return Message(
                "Laying down the {card} captures nothing, and may give an opponent an easy capture.",
                card=title(self.card),
            )
        return Plural(
            "Laying down the {card} risks losing it, since {n} other card of that month could capture it.",
            "Laying down the {card} risks losing it, since {n} other cards of that month could capture it.",
            self.takers,
            card=title(self.card),
        )


def dearest(reading: Reading, card: Card, own: bool) -> SetNeed | None:
    """The set that needs the card most, among those that the player, or else a rival, is collecting."""
    needs = [
        need
        for need in reading.needs(card)
        if (need.side == reading.side) == own and collected(need) and reading.can_finish(need)
    ]
    # Junk is too plentiful for one card of it to matter, until the very last.
    telling = [need for need in needs if need.aim.key not in COUNTED or need.aim.missing == 1]
    return max(telling, key=lambda need: need.weight, default=None)


def risk(reading: Reading, card: Card, month: Month, changes: dict[Card, float]) -> Fact:
    """The chief cause carries the whole weight."""
    view, weight = reading.view, sum(changes.values())
    hurt = min(sorted(month.outside | {card}), key=lambda each: changes[each])
    for each in hurt, *sorted(month.outside):
        need = dearest(reading, each, own=False)
        if need and need.aim.key not in COUNTED and need.aim.missing == 1 and _may_hold(reading, need, each):
            return Offers(card, each, need.side, reading.name(need.aim.key), True, weight=weight)
    for need in reading.needs(card) if len(month.outside) == 1 and month.outside <= reading.unseen else ():
        lacking = need.aim.wanted == month.outside | {card} and need.aim.missing == 2 and need.aim.key not in COUNTED
        if need.side != reading.side and lacking and reading.can_finish(need):
            return OffersPair(card, min(month.outside), need.side, reading.name(need.aim.key), weight=weight)
    theirs, ours = dearest(reading, hurt, own=False), dearest(reading, hurt, own=True)
    # To lose a bright's points is worse than to help with a set that has barely begun.
    if theirs and hurt == card in BRIGHTS and reading.card_points(card) and theirs.aim.missing > 1:
        theirs = None
    if theirs and (not ours or theirs.weight >= ours.weight / 2) and (hurt == card or _may_hold(reading, theirs, hurt)):
        last = theirs.aim.count(hurt) >= theirs.aim.missing
        return Offers(card, hurt, theirs.side, reading.name(theirs.aim.key), last, weight=weight)
    for rival in reading.opponents:
        if shown := month.outside & view.hands[rival]:
            return ShownMatch(card, min(shown), rival, weight=weight)
    if hurt == card and ours:
        return Endangers(card, reading.name(ours.aim.key), weight=weight)
    if hurt in reading.unseen and KINDS[hurt] is not Kind.JUNK and is_last_match(reading, card):
        return SpendsMatch(card, hurt, weight=weight)
    return Exposes(card, len(month.outside), weight=weight)


def _may_hold(reading: Reading, need: SetNeed, card: Card) -> bool:
    view = reading.view
    hidden = view.held[need.side] > len(view.hands[need.side])
    return card in reading.unseen and card not in view.buried and hidden and KINDS[card] is not Kind.JUNK

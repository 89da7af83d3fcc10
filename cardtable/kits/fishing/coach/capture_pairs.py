"""Why one capture is better than another."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Plural
from cardtable.kits.fishing.coach.aims import Aim
from cardtable.kits.fishing.coach.captures import (
    LEAST,
    Brings,
    CanWait,
    Edge,
    PassedOver,
    Strands,
    is_contested,
    is_last_match,
)
from cardtable.kits.fishing.coach.choices import Suits
from cardtable.kits.fishing.coach.discard_pairs import SavesMatch
from cardtable.kits.fishing.coach.naming import COUNTED, SetName, flower_of, keys, last_of_month, points
from cardtable.kits.fishing.coach.pairs import Amount, OfTwo, Weighed, amount_in, prize_of
from cardtable.kits.fishing.coach.postponing import PutsOff
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import Gathers, Hinders, Nears, completion
from cardtable.kits.fishing.coach.timing import BeatsJunk, ComesFirst, CountsDouble, Secures, WaitsInHand
from cardtable.kits.fishing.rules.state import Phase
from cardtable.kits.flowers.cards import ANIMALS, BRIGHTS, CUP, DECK, JUNK, KINDS, Card, Cards, suit_of
from cardtable.kits.flowers.words import title, titles

_CLEAR_GAIN = 4
"""In card points."""


class Patience(Enum):
    """Why a capture is the less urgent of two."""

    SAFE = auto()
    WILD = auto()
    """Only the wild card threatens it."""
    PASSED = auto()
    TWO = auto()
    """Two cards of its month lie on the field, and only one card is out that could take either."""
    FEWER = auto()
    """One card is out that could take it, where the other has two."""


@dataclass(frozen=True, slots=True)
class MoreUrgent(OfTwo):
    """Both cards lie on the field."""

    why: Patience
    says: ClassVar[tuple[type[Fact], ...]] = (CanWait, PassedOver, ComesFirst, Secures, PutsOff)

    def covers(self, fact: Fact) -> bool:
        return OfTwo.covers(self, fact) or (isinstance(fact, Brings) and fact.edge in (Edge.CONTESTED, Edge.FROM_HAND))

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        match self.why:
            case Patience.SAFE:
                return ComesFirst(self.card, self.other, weight=0).words(reader)
            case Patience.WILD:
                return Message(
                    "The {card} comes first, since an opponent could take it, while only the wild card threatens the "
                    "{other}.",
                    card=card,
                    other=other,
                )
            case Patience.PASSED:
                return Message(
                    "The {card} comes first, since every opponent has already had a chance to capture {flower} and "
                    "didn't.",
                    card=card,
                    flower=flower_of(self.other),
                )
            case Patience.TWO:
                return Message(
                    "The {card} comes first, since two {flower} cards lie on the field and the opponents can take only "
                    "one of them.",
                    card=card,
                    flower=flower_of(self.other),
                )
        return Message(
            "The {card} is in more danger, since two cards are still out that could capture it, and only one that "
            "could capture the {other}.",
            card=card,
            other=other,
        )

    @property
    def nudge(self) -> Message:
        if self.why in (Patience.SAFE, Patience.WILD):
            return CanWait(self.other, self.why is Patience.WILD, weight=0).words(None)
        return Message("Another card on the field is in more danger than the {card}.", card=title(self.other))


@dataclass(frozen=True, slots=True)
class FieldFirst(OfTwo):
    """`card` lies on the field, and `other` would capture a lesser card."""

    says: ClassVar[tuple[type[Fact], ...]] = (Secures,)

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {card} comes first, since an opponent can take it from the field, but can't take the {other} from the "
            "hand.",
            card=title(self.card),
            other=title(self.other),
        )

    @property
    def nudge(self) -> Message:
        return Message(
            "Nobody can take the {card} from the hand, but a good card on the field may be gone next turn.",
            card=title(self.other),
        )


@dataclass(frozen=True, slots=True)
class OfHauls(OfTwo):
    cards: Cards
    others: Cards

    @property
    def named(self) -> tuple[tuple[Message, ...], tuple[Message, ...]]:
        return titles(sorted(self.cards)), titles(sorted(self.others))

    @property
    def lights(self) -> tuple[str, ...]:
        return keys(self.cards | self.others)


@dataclass(frozen=True, slots=True)
class BringsMore(OfHauls):
    more: Amount
    less: Amount
    says: ClassVar[tuple[type[Fact], ...]] = (Brings, BeatsJunk, CountsDouble, Secures)

    def words(self, reader: int | None) -> Message:
        cards, others = self.named
        if not self.less.number:
            return Message(
                "Capturing the {cards} brings {amount}, while capturing the {others} would bring none.",
                cards=cards,
                amount=self.more.words,
                others=others,
            )
        return Message(
            "Capturing the {cards} brings {amount}, while capturing the {others} would bring only {less}.",
            cards=cards,
            amount=self.more.words,
            others=others,
            less=self.less.words,
        )

    @property
    def nudge(self) -> Message:
        if self.more.of_junk:
            return Message("Another capture brings more junk than the {cards}.", cards=self.named[1])
        return Message("Another capture brings more points than the {cards}.", cards=self.named[1])


@dataclass(frozen=True, slots=True)
class Outweighs(OfHauls):
    """The other capture has more card points, and ours is said to do something for a set or against one."""

    extra: int
    says: ClassVar[tuple[type[Fact], ...]] = (Brings,)

    def words(self, reader: int | None) -> Message:
        return Message(
            "Capturing the {others} would bring {points} more in cards, but a set is worth enough to make up for that.",
            others=self.named[1],
            points=points(self.extra),
        )

    @property
    def nudge(self) -> Message:
        return Message("That brings card points, but another capture matters more for the sets.")


@dataclass(frozen=True, slots=True)
class BringsBetter(OfHauls):
    """`cards` are brights where `others` have none, or else they are no junk where `others` are nothing else."""

    says: ClassVar[tuple[type[Fact], ...]] = (BeatsJunk, Secures)

    def words(self, reader: int | None) -> Message:
        cards, other = self.named[0], title(self.other)
        if self.others <= JUNK:
            return Message(
                "This move wins the {cards}, while capturing the {other} would bring only junk.",
                cards=cards,
                other=other,
            )
        return Message(
            "Brights make the most valuable sets, and this move wins the {cards}, while capturing the {other} would "
            "bring no bright.",
            cards=cards,
            other=other,
        )

    @property
    def nudge(self) -> Message:
        return Message("Another capture wins a more valuable card than the {cards}.", cards=self.named[1])


@dataclass(frozen=True, slots=True)
class ComesCloser(OfHauls):
    """`cards` count toward the set."""

    set: SetName
    missing: int
    says: ClassVar[tuple[type[Fact], ...]] = (Nears, Gathers, Suits)

    def covers(self, fact: Fact) -> bool:
        return OfTwo.covers(self, fact) or (isinstance(fact, Brings) and not fact.decisive)

    def words(self, reader: int | None) -> Message:
        cards, others = self.named
        return Plural(
            "Capturing the {cards} leaves “{set}” just {n} card short, while capturing the {others} would bring no set "
            "that close.",
            "Capturing the {cards} leaves “{set}” just {n} cards short, while capturing the {others} would bring no "
            "set that close.",
            self.missing,
            cards=cards,
            set=self.set.name,
            others=others,
        )

    @property
    def nudge(self) -> Message:
        return Message("Another capture brings “{set}” closer.", set=self.set.name)


@dataclass(frozen=True, slots=True)
class BanksDearer(OfTwo):
    """Either card could make the same capture."""

    set: SetName | None
    """What only `card` counts toward. With none, it has more card points."""
    says: ClassVar[tuple[type[Fact], ...]] = (Strands,)

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        if self.set is None:
            return Message(
                "The {card} is worth more than the {other}, and whichever stays in hand may be lost.",
                card=card,
                other=other,
            )
        return Message(
            "Unlike the {other}, the {card} counts toward “{set}”, and whichever stays in hand may be lost.",
            other=other,
            card=card,
            set=self.set.name,
        )

    @property
    def nudge(self) -> Message:
        return Message("That is the right month, but a better card stays in hand and may be lost.")


@dataclass(frozen=True, slots=True)
class LetsWait(OfTwo):
    """Either card could make the same capture, and `last` is the last of their month."""

    last: Card
    names_move: ClassVar[bool] = False

    def words(self, reader: int | None) -> Message:
        return Message(
            "The {other} can stay in hand for the {last}, which nothing else can capture.",
            other=title(self.other),
            last=last_of_month(self.last),
        )

    @property
    def nudge(self) -> Message:
        return Message("That is the right month, but the {card} need not be used yet.", card=title(self.other))


def of_captures(reading: Reading, ours: Weighed, theirs: Weighed, weight: float) -> Iterator[OfTwo]:
    """The most telling first."""
    field = reading.view.field
    if (
        ours.card != theirs.card
        and suit_of(ours.card) == suit_of(theirs.card)
        and ours.won & field == theirs.won & field
    ):
        yield from _of_one_month(reading, ours, theirs, weight)
        return
    taken, left, instead = prize_of(reading, ours), prize_of(reading, theirs), theirs.move
    # The card that captures is won either way, if the choice is only of what it takes.
    cards, others = ours.won - theirs.won, theirs.won - ours.won
    if not (cards and others):
        return
    patience = _patience(reading, ours, theirs)
    urgent = [MoreUrgent(taken, left, patience, instead=instead, weight=weight)] if patience else []
    more, less = amount_in(reading, cards), amount_in(reading, others)
    richer = [BringsMore(taken, left, cards, others, more, less, instead=instead, weight=weight)]
    # Junk is no reason to pass up a better card, but for a count that is well under way.
    counted = ours.fact(Gathers)
    junk_matters = others <= JUNK or (counted is not None and counted.key == "junk" and not counted.early)
    if more.number <= less.number or (
        more.of_junk and (not junk_matters or CUP in cards | others or 4 in (len(cards), len(others)))
    ):
        richer = []
    aim, closer = _closer(reading, ours, theirs), []
    if aim is not None:
        counting, name = cards & aim.goal.cards, reading.name(aim.key)
        closer = [ComesCloser(taken, left, counting, others, name, aim.missing, instead=instead, weight=weight)]

    yield from urgent if patience in (Patience.SAFE, Patience.WILD) else ()
    yield from closer if aim and aim.missing == 1 else ()
    yield from richer if more.number >= less.number + _CLEAR_GAIN else ()
    yield from urgent if patience is not Patience.FEWER else ()
    for_sets = (ours.fact(Nears) or ours.fact(Hinders)) and not (theirs.fact(Nears) or theirs.fact(Hinders))
    if for_sets and not more.of_junk and (extra := less.number - more.number) >= _CLEAR_GAIN:
        # The set is the reason, so it weighs more than this.
        yield Outweighs(taken, left, cards, others, extra, instead=instead, weight=LEAST)
    yield from closer
    prizes = cards.intersection(DECK) - JUNK if others <= JUNK else frozenset() if others & BRIGHTS else cards & BRIGHTS
    if prizes and more.of_junk:
        yield BringsBetter(taken, left, prizes, others, instead=instead, weight=weight)
    yield from richer
    held = reading.view.phase is Phase.PLAY and theirs.card not in (ours.card, reading.view.capture.wild)
    if held and max(KINDS[taken], KINDS[theirs.card]) < KINDS[left] and is_contested(reading, taken):
        yield FieldFirst(taken, theirs.card, instead=instead, weight=weight)
    yield from urgent
    awaited = [each for each in sorted(reading.month(left).outside & reading.unseen) if each in BRIGHTS | ANIMALS]
    if held and awaited and theirs.won <= JUNK and is_last_match(reading, theirs.card):
        yield SavesMatch(ours.card, theirs.card, awaited[0], instead=instead, weight=weight)


def _patience(reading: Reading, ours: Weighed, theirs: Weighed) -> Patience | None:
    view, taken, left = reading.view, prize_of(reading, ours), prize_of(reading, theirs)
    plain = view.capture.wild not in (ours.card, theirs.card) and suit_of(taken) != suit_of(left)
    if not (plain and view.phase is Phase.PLAY and reading.turns_left(reading.seat) and is_contested(reading, taken)):
        return None
    month, wild = reading.month(left), reading.wild_takes(left)
    if not month.outside:
        return Patience.WILD if wild else Patience.SAFE
    if reading.passed_by_all(taken):
        return None
    if theirs.fact(PassedOver):
        return Patience.PASSED
    if wild or len(month.outside) > 1:
        return None
    if len(month.field) == 2 and all(reading.worth(each) <= reading.worth(theirs.card) for each in month.field):
        return Patience.TWO
    return Patience.FEWER if len(reading.month(taken).outside) == 2 else None


def _closer(reading: Reading, ours: Weighed, theirs: Weighed) -> Aim | None:
    """The set that our capture is said to build, if the other would bring none as near."""
    builds = ours.fact(Nears) or ours.fact(Gathers)
    if builds is None or completion(reading, theirs.won):
        return None
    key = builds.set.key if isinstance(builds, Nears) else builds.key
    own, other = (_advanced(reading, each.won) for each in (ours, theirs))
    aim = next((aim for aim in own if aim.key == key and aim.held & (ours.won - theirs.won)), None)
    if aim is None or aim.missing > 2 or aim.missing != aim.cards_missing:
        return None
    return aim if all(each.cards_missing > aim.missing for each in other) else None


def _advanced(reading: Reading, won: Cards) -> list[Aim]:
    """The sets that these cards count toward, as they would then stand."""
    return [aim for aim in reading.aims_of(reading.side, reading.pile | won) if aim.held & won]


def _of_one_month(reading: Reading, ours: Weighed, theirs: Weighed, weight: float) -> Iterator[OfTwo]:
    card, other, instead = ours.card, theirs.card, theirs.move
    if reading.view.capture.wild in (card, other):
        return
    at_risk = len(reading.month(card).field) == 1 and reading.month(card).outside
    if at_risk and reading.card_points(card) > reading.card_points(other):
        yield BanksDearer(card, other, None, instead=instead, weight=weight)
    needs = [
        need
        for need in reading.needs(card)
        if need.side == reading.side and other not in need.aim.goal.cards and need.aim.is_apt
        if not need.aim.made and not (card == CUP and need.aim.key == "junk")
        if need.aim.key not in COUNTED or 2 * need.aim.missing <= need.aim.goal.size + 1 or KINDS[card] < KINDS[other]
    ]
    if at_risk and (need := max(needs, key=lambda need: need.weight, default=None)) and other != CUP:
        yield BanksDearer(card, other, reading.name(need.aim.key), instead=instead, weight=weight)
    if (waits := ours.fact(WaitsInHand)) and waits.card == other and waits.other not in JUNK:
        yield LetsWait(card, other, waits.other, instead=instead, weight=weight)
    if (
        at_risk
        and card in JUNK
        and (counted := ours.fact(Gathers))
        and counted.key == "junk"
        and other not in JUNK | {CUP}
    ):
        yield BanksDearer(card, other, reading.name("junk"), instead=instead, weight=weight)

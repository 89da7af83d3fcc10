"""What captured cards do for the player's own sets, and to the other players'. Everybody can see all of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from cardtable.core.facts import Fact, Theme
from cardtable.core.message import Message, Player, Plural
from cardtable.kits.fishing.coach.aims import Aim, improved
from cardtable.kits.fishing.coach.naming import COUNTED, OfCard, OfCards, SetName, keys, so_many
from cardtable.kits.fishing.coach.reading import Reading, SetNeed, Share
from cardtable.kits.flowers.cards import Card, Cards
from cardtable.kits.flowers.combos import total
from cardtable.kits.flowers.words import title, titles

WON = Share(1, 0)
IN_THE_WAY = Message("An opponent is one card from scoring, and another move gets in the way.")
_SCARCE = 5
"""Where more junk than this is left, one card of it hinders nobody."""
_WORTH_SAYING = 0.03
"""A set that a capture helps or harms by less than this is too far off to be its reason."""


@dataclass(frozen=True, slots=True)
class Scores(OfCards):
    theme: ClassVar[Theme] = Theme.COMPLETE

    @property
    def nudge(self) -> Message:
        return Message("Another move scores with a set at once.")


@dataclass(frozen=True, slots=True)
class Completes(Scores):
    sets: tuple[SetName, ...]
    """One, or the two dearest."""
    wins: bool

    def words(self, reader: int | None) -> Message:
        cards, name = self.named, self.sets[0].name
        if self.sets[1:]:
            other = self.sets[1].name
            if self.wins:
                return Message(
                    "Capturing the {cards} completes both “{set}” and “{other}”, enough to win the round.",
                    cards=cards,
                    set=name,
                    other=other,
                )
            return Message(
                "Capturing the {cards} completes both “{set}” and “{other}”.", cards=cards, set=name, other=other
            )
        if self.wins:
            return Message("Capturing the {cards} completes “{set}”, enough to win the round.", cards=cards, set=name)
        return Message("Capturing the {cards} completes “{set}”.", cards=cards, set=name)


@dataclass(frozen=True, slots=True)
class Reaches(Scores):
    """A counted set is made, or grows."""

    key: str
    amount: int
    wins: bool

    def words(self, reader: int | None) -> Message:
        cards, amount = self.named, so_many(self.key, self.amount)
        if self.wins:
            return Message(
                "Capturing the {cards} makes {amount}, enough to stop and score.", cards=cards, amount=amount
            )
        return Message("Capturing the {cards} makes {amount}, which adds to the score.", cards=cards, amount=amount)


@dataclass(frozen=True, slots=True)
class Grows(Scores):
    """A named set counts on with its kind. That is a rise, so the player may stop."""

    set: SetName

    def words(self, reader: int | None) -> Message:
        return Message(
            "Capturing the {cards} adds to “{set}”, enough to stop and score.", cards=self.named, set=self.set.name
        )


@dataclass(frozen=True, slots=True)
class Nears(OfCards):
    set: SetName
    missing: int
    last: Card | None = None
    """The one card that would then complete it."""
    in_hand: bool = False
    """All that the set then lacks is."""
    theme: ClassVar[Theme] = Theme.COMPLETE

    def words(self, reader: int | None) -> Message:
        cards, name = self.named, self.set.name
        if self.last is None and self.in_hand:
            return Message(
                "Capturing the {cards} builds toward “{set}”, and the rest of that set is already in hand.",
                cards=cards,
                set=name,
            )
        if self.last is None:
            return Plural(
                "Capturing the {cards} builds toward “{set}”, which then needs only {n} more card.",
                "Capturing the {cards} builds toward “{set}”, which then needs {n} more cards.",
                self.missing,
                cards=cards,
                set=name,
            )
        if self.in_hand:
            return Message(
                "After capturing the {cards}, “{set}” needs only the {card}, a card that is already in hand.",
                cards=cards,
                set=name,
                card=title(self.last),
            )
        return Message(
            "After capturing the {cards}, “{set}” needs only the {card}.", cards=cards, set=name, card=title(self.last)
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return keys(self.cards if self.last is None else self.cards | {self.last})


@dataclass(frozen=True, slots=True)
class Gathers(OfCards):
    """A counted set comes nearer."""

    key: str
    amount: int
    need: int
    taken: Cards = field(default=frozenset(), compare=False)
    """What is taken from the field, if none of it counts. To name only the other card would hide the capture."""

    @property
    def lights(self) -> tuple[str, ...]:
        return keys(self.cards | self.taken)

    @property
    def early(self) -> bool:
        return 2 * self.amount < self.need

    @property
    def commonplace(self) -> bool:
        return self.early

    def words(self, reader: int | None) -> Message:
        cards = replace(self, cards=self.cards | self.taken).named
        if self.early:
            return Message(
                "Capturing the {cards} is an early step toward the {amount} needed to score.",
                cards=cards,
                amount=so_many(self.key, self.need),
            )
        return Message(
            "Capturing the {cards} makes {amount}, out of the {need} needed to score.",
            cards=cards,
            amount=so_many(self.key, self.amount),
            need=self.need,
        )


@dataclass(frozen=True, slots=True)
class Denies(OfCard):
    """The card would have completed a rival's set, or let the rival win."""

    rival: int
    set: SetName
    theme: ClassVar[Theme] = Theme.BLOCK

    @property
    def nudge(self) -> Message:
        return IN_THE_WAY

    def words(self, reader: int | None) -> Message:
        card, name = title(self.card), self.set.name
        if reader == self.rival:
            return Message("Taking the {card} means that you can't use it to score with “{set}”.", card=card, set=name)
        return Message(
            "{player} needs only the {card} to score with “{set}”, and taking it prevents that.",
            player=Player(self.rival),
            card=card,
            set=name,
        )


@dataclass(frozen=True, slots=True)
class Hinders(OfCard):
    rival: int
    set: SetName
    held: Cards
    """What the rival has of the set."""
    spoils: bool
    """The set can no longer be made."""
    theme: ClassVar[Theme] = Theme.BLOCK

    def words(self, reader: int | None) -> Message:
        card, name, held, player = title(self.card), self.set.name, titles(sorted(self.held)), Player(self.rival)
        if reader == self.rival and self.spoils:
            return Message("Taking the {card} ends your hope of “{set}”.", card=card, set=name)
        if reader == self.rival:
            return Message("Taking the {card} makes it harder for you to complete “{set}”.", card=card, set=name)
        if self.spoils:
            return Message(
                "{player} already has the {held}, and taking the {card} ends their hope of “{set}”.",
                player=player,
                held=held,
                card=card,
                set=name,
            )
        return Message(
            "Taking the {card} keeps it from {player}, who could use it for “{set}”.",
            player=player,
            card=card,
            set=name,
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return keys(self.held | {self.card} if self.spoils else (self.card,))


def completion(reading: Reading, won: Cards) -> Fact | None:
    """What capturing these cards adds to the player's sets at once."""
    side, pile = reading.side, reading.pile | won
    before, after = reading.combos(side, reading.pile), reading.combos(side, pile)
    if not (better := improved(before, after)):
        return None
    wins, had = reading.wins(side, pile), {combo.key for combo in before}
    new = [combo for combo in better if combo.key not in had][:2]
    best = better[0]
    cards = won & best.cards.union(*(combo.cards for combo in new)) or won
    # Much of its worth is in the cards themselves. This is for having it now.
    weight = reading.point * (total(after) - total(before)) * (0.5 if reading.sets_win else 0.1) + wins
    if len(new) < 2 and best.key in COUNTED:
        goal = next(goal for goal in reading.goals_with(side, pile) if goal.key == best.key)
        return Reaches(cards, best.key, goal.amount(best.cards), wins, weight=weight, vital=True)
    if not new:
        return Grows(cards, reading.name(best.key), weight=weight, vital=True)
    return Completes(cards, tuple(reading.name(combo.key) for combo in new), wins, weight=weight, vital=True)


def set_weights(reading: Reading, shares: Mapping[Card, Share]) -> dict[tuple[int, Aim], float]:
    """By side and set, what it weighs to capture these cards now, when they would otherwise be shared like this."""
    found: dict[tuple[int, Aim], float] = {}
    for card, share in shares.items():
        for need in reading.needs(card):
            found[need.side, need.aim] = found.get((need.side, need.aim), 0) + reading.moved(need, share, WON)
    return found


def progress(reading: Reading, shares: Mapping[Card, Share], weight: float, eager: bool = False) -> Fact | None:
    """The player's set that gains most by capturing these cards, which complete none.

    If `eager`, a set that is near is named however unlikely it is.
    """
    won = frozenset(shares)
    gains = {aim.key: gain for (side, aim), gain in set_weights(reading, shares).items() if side == reading.side}
    after = (aim for aim in reading.aims_of(reading.side, reading.pile | won) if aim.held & won)
    left = [aim for aim in after if aim.key in gains and aim.is_apt and not aim.made]
    # A first step toward a count is a poor reason beside a set that is two cards away.
    if any(aim.key not in COUNTED and aim.missing <= 2 for aim in left):
        left = [aim for aim in left if aim.key not in COUNTED or 2 * aim.goal.amount(aim.held) >= aim.goal.size]
    # Of two sets that gain about as much, the nearer is the better reason. One card short is always worth saying.
    gains |= {aim.key: 2 * max(gains[aim.key], _WORTH_SAYING) for aim in left if aim.missing == 1}
    aim = max(left, key=lambda aim: gains[aim.key], default=None)
    if aim is None:
        return None
    remote = (gains[aim.key] < _WORTH_SAYING and not eager) or (aim.key not in COUNTED and aim.missing > 2)
    if remote and any(map(reading.card_points, won)):
        return None
    cards = won & aim.goal.cards
    if aim.key in COUNTED:
        taken = frozenset() if cards & reading.view.field else won & reading.view.field
        return Gathers(cards, aim.key, aim.goal.amount(aim.held), aim.goal.size, taken, weight=weight)
    if aim.missing == 1 and len(aim.wanted) == 1:
        (last,) = aim.wanted
        return Nears(cards, reading.name(aim.key), 1, last, last in reading.hand, weight=weight)
    in_hand = len(aim.wanted) == aim.missing and aim.wanted <= reading.view.hands[reading.seat]
    return Nears(cards, reading.name(aim.key), aim.missing, None, in_hand, weight=weight)


def collected(need: SetNeed) -> bool:
    """Whether a side is far enough with a set to be said to collect it."""
    aim = need.aim
    return aim.made or (bool(aim.held) and aim.missing <= 2 and aim.is_apt)


def blocks(reading: Reading, shares: Mapping[Card, Share]) -> Iterator[Denies | Hinders]:
    """What taking these cards from the field does to the sets that rivals collect."""
    for card, share in shares.items():
        for need in reading.needs(card):
            aim, weight = need.aim, reading.moved(need, share, WON)
            if need.side == reading.side or not collected(need) or not reading.can_finish(need):
                continue
            if not reading.open_to(need.side, card):
                continue
            if aim.count(card) >= aim.missing and (len(aim.wanted) <= 3 or aim.key not in COUNTED):
                yield Denies(card, need.side, reading.name(aim.key), weight=weight)
            elif weight >= _WORTH_SAYING and (aim.key != "junk" or len(aim.wanted) <= _SCARCE):
                spoils = not (aim.goal.need or aim.made)
                yield Hinders(card, need.side, reading.name(aim.key), aim.held, spoils, weight=weight)

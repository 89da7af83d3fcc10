"""What a flip did, for the turning points of a review."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player
from cardtable.kits.fishing.coach.aims import improved
from cardtable.kits.fishing.coach.naming import OfCard, OfPair, SetName, keys
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import collected
from cardtable.kits.fishing.rules.events import Captured, Claimed, Flipped, RoundEnded, Settled
from cardtable.kits.fishing.rules.state import Event, Table
from cardtable.kits.flowers.cards import DECK, KINDS, Card, Cards, Kind
from cardtable.kits.flowers.words import title, titles


@dataclass(frozen=True, slots=True)
class FlipScores(OfCard):
    """The flip makes a set, or adds to one."""

    seat: int
    set: SetName
    through: Cards = frozenset()
    """What it captures for the set, if it is no part of the set itself."""
    grows: bool = False
    """The set was made without it."""

    def words(self, reader: int | None) -> Message:
        card, name, cards = title(self.card), self.set.name, titles(sorted(self.through))
        if self.grows and reader == self.seat:
            return Message(
                "The flipped {card} makes a capture that adds to your score from “{set}”.", card=card, set=name
            )
        if self.grows:
            return Message(
                "The flipped {card} makes a capture that gives {player} more points from “{set}”.",
                card=card,
                player=Player(self.seat),
                set=name,
            )
        if cards and reader == self.seat:
            return Message(
                "The flipped {card} captures the {cards}, which lets you score with “{set}”.",
                card=card,
                cards=cards,
                set=name,
            )
        if cards:
            return Message(
                "The flipped {card} captures the {cards}, which lets {player} score with “{set}”.",
                card=card,
                cards=cards,
                player=Player(self.seat),
                set=name,
            )
        if reader == self.seat:
            return Message("Flipping the {card} lets you score with “{set}”.", card=card, set=name)
        return Message(
            "Flipping the {card} lets {player} score with “{set}”.", card=card, player=Player(self.seat), set=name
        )


@dataclass(frozen=True, slots=True)
class FlipNears(OfCard):
    """What the flip captures leaves a set one card short."""

    seat: int
    set: SetName
    through: Cards = frozenset()
    """What it captures for the set, if it is no part of the set itself."""

    def words(self, reader: int | None) -> Message:
        card, name, cards = title(self.card), self.set.name, titles(sorted(self.through))
        if cards and reader == self.seat:
            return Message(
                "The flipped {card} captures the {cards}, which leaves you one card short of “{set}”.",
                card=card,
                cards=cards,
                set=name,
            )
        if cards:
            return Message(
                "The flipped {card} captures the {cards}, which leaves {player} one card short of “{set}”.",
                card=card,
                cards=cards,
                player=Player(self.seat),
                set=name,
            )
        if reader == self.seat:
            return Message("After flipping the {card}, you need only one more card for “{set}”.", card=card, set=name)
        return Message(
            "After flipping the {card}, {player} needs only one more card for “{set}”.",
            card=card,
            player=Player(self.seat),
            set=name,
        )


@dataclass(frozen=True, slots=True)
class FlipTakes(OfCard):
    seat: int
    taken: Cards
    choosing: bool
    """The player has yet to pick one of two field cards."""

    def words(self, reader: int | None) -> Message:
        card, cards = title(self.card), titles(sorted(self.taken))
        if self.choosing and reader == self.seat:
            return Message("You flip the {card}, and can capture the {cards} with it.", card=card, cards=cards)
        if self.choosing:
            return Message(
                "{player} flips the {card}, and can capture the {cards} with it.",
                player=Player(self.seat),
                card=card,
                cards=cards,
            )
        if reader == self.seat:
            return Message("You flip the {card}, which captures the {cards}.", card=card, cards=cards)
        return Message(
            "{player} flips the {card}, which captures the {cards}.", player=Player(self.seat), card=card, cards=cards
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return keys(self.taken | {self.card})


@dataclass(frozen=True, slots=True)
class FlipSpoils(OfCard):
    """The flip captures `card`, which another side was collecting."""

    loser: int
    set: SetName

    def words(self, reader: int | None) -> Message:
        card, name = title(self.card), self.set.name
        if reader == self.loser:
            return Message("The flip takes away the {card}, which you wanted for “{set}”.", card=card, set=name)
        return Message(
            "The flip takes away the {card}, which {player} wanted for “{set}”.",
            card=card,
            player=Player(self.loser),
            set=name,
        )


@dataclass(frozen=True, slots=True)
class FlipOffers(OfPair):
    """`card` stays on the field, and `other` is the first match for it in any hand."""

    holder: int

    def words(self, reader: int | None) -> Message:
        card, other = title(self.card), title(self.other)
        if reader == self.holder:
            return Message(
                "The flip leaves the {card} on the field, and you hold the {other} to capture it.",
                card=card,
                other=other,
            )
        return Message(
            "The flip leaves the {card} on the field, and {player} holds the {other} to capture it.",
            card=card,
            player=Player(self.holder),
            other=other,
        )


@dataclass(frozen=True, slots=True)
class FlipMisses(OfCard):
    seat: int
    set: SetName

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} needs only one more card for “{set}”, but the flip brings the {card}, which captures nothing.",
            player=Player(self.seat),
            card=title(self.card),
            set=self.set.name,
        )


def around_flip(table: Table, events: Sequence[Event]) -> tuple[Table, Card, list[Event]] | None:
    """The table just before a move's last flip, the card, and what followed in that turn."""
    turn: list[Event] = []
    for event in events:
        if isinstance(event, Claimed | RoundEnded):
            break
        turn.append(event)
    flips = [(place, event) for place, event in enumerate(turn) if isinstance(event, Flipped)]
    if not flips or flips[-1][1].card not in DECK:
        return None
    place, flip = flips[-1]
    for event in turn[:place]:
        table = table.after(event)
    return table, flip.card, turn[place:]


def flip_facts(reading: Reading, card: Card, events: Sequence[Event]) -> Iterator[Fact]:
    """`reading` is the flipper's, and `events` begin with the flip. The weights say how good it was for the flipper."""
    table, seat, side = reading.view, reading.seat, reading.side
    for event in events:
        table = table.after(event)
    captures = (event for event in events if isinstance(event, Captured) and card in event.cards)
    if capture := next(captures, None):
        won = frozenset(capture.cards + capture.taken)
    elif table.pending == (card,):
        won = frozenset((card, *max(table.takes(card), key=lambda haul: sum(map(reading.worth, haul)))))
    else:
        if Settled(seat, card) in events:
            yield from _missed(reading, table, card)
        return

    weight = sum(map(reading.worth, won & reading.in_play))
    pile = table.pile(side)
    spoils = _spoils(reading, won) if capture else None
    near = [aim for aim in reading.aims_of(side, pile | won) if aim.missing == 1 and aim.held & won and not aim.made]
    if better := improved(before := reading.combos(side, pile - won), reading.combos(side, pile | won)):
        through = won & better[0].cards if capture and card not in better[0].cards else frozenset()
        grows = any(combo.key == better[0].key for combo in before)
        yield FlipScores(card, seat, reading.name(better[0].key), through, grows, weight=1.5 * weight + 1, vital=True)
    elif aim := max(near, key=lambda aim: (bool(aim.wanted & reading.hand), aim.gain), default=None):
        through = won & aim.held if card not in aim.held else frozenset()
        yield FlipNears(card, seat, reading.name(aim.key), through, weight=1.2 * weight + 0.02)
    elif spoils:
        # It is one event, and the set that it harms is the news.
        spoils = replace(spoils, weight=max(weight, spoils.weight))
    else:
        # Junk alone is no cause of a swing.
        junk = all(KINDS[each] is Kind.JUNK for each in won.intersection(DECK))
        yield FlipTakes(card, seat, won - {card}, not capture, weight=0 if junk else max(weight, 0.01))
    if spoils:
        yield spoils


def _spoils(reading: Reading, won: Cards) -> FlipSpoils | None:
    """Of the sets that lack only that card, or else of those that can't be made without it."""
    spoilt = (
        (need.aim.missing == 1, FlipSpoils(each, need.side, reading.name(need.aim.key), weight=need.weight))
        for each in sorted(won & reading.in_play)
        for need in reading.needs(each)
        if need.side != reading.side and need.aim.key != "junk" and collected(need) and not need.aim.made
        if need.aim.missing == 1 or not need.aim.goal.need
    )
    return max(spoilt, key=lambda pair: (pair[0], pair[1].weight), default=(False, None))[1]


def _missed(reading: Reading, table: Table, card: Card) -> Iterator[Fact]:
    seat, side = reading.seat, reading.side
    order = sorted(table.playing, key=lambda other: (other - seat - 1) % table.players)
    matches = ((other, held) for other in order for held in sorted(reading.month(card).cards & table.hands[other]))
    if (first := next(matches, None)) and first[1] != card:
        holder, match = first
        weight = (reading.worth(card) + reading.worth(match)) * (1 if table.side(holder) == side else -1)
        yield FlipOffers(card, match, holder, weight=weight)
    # It is a miss only if another flip would have made the set.
    stock = reading.unseen.intersection(DECK).difference(table.buried, (card,))
    lying = table.field - {card}
    pile = table.pile(side)
    before = reading.combos(side, pile)
    grown = (pile.union(haul, (other,)) for other in stock for haul in table.capture.takes(lying, other))
    possible = {combo.key for each in grown for combo in improved(before, reading.combos(side, each))}
    near = [aim for aim in reading.aims_of(side, pile) if aim.missing == 1 and not aim.made]
    if aim := max((aim for aim in near if aim.key in possible), key=lambda aim: aim.gain, default=None):
        yield FlipMisses(card, seat, reading.name(aim.key), weight=-0.2 * reading.prize(aim) * reading.point)

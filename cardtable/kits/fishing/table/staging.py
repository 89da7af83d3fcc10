"""What the shared table needs to know about one game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardtable.core.message import Message, Player
from cardtable.kits.fishing.rules.events import Declared, Shown
from cardtable.kits.fishing.rules.game import FlowerGame
from cardtable.kits.fishing.rules.state import Event, FishingResult, Table
from cardtable.kits.fishing.table.moments import moment_of
from cardtable.kits.flowers.cards import BRIGHTS, KINDS, OF_KIND, Card, Cards, Kind, Suit
from cardtable.kits.flowers.combos import Combo, Goal, Term
from cardtable.kits.flowers.words import KIND_GROUPS, KIND_NAMES
from cardtable.present.dilemma import Answer
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.present.presenter import Prompt
from cardtable.present.sheet import Row, Section, Sheet
from cardtable.present.tone import Tone


class CardValue(NamedTuple):
    badge: Message | None
    """For the card's corner, unless its picture says it."""
    words: Message
    starred: bool = False


class Stamp(NamedTuple):
    """A word or a figure that is stamped beside a player's points, or `on` one group of their captures."""

    key: str
    text: Message
    meaning: Message
    tone: Tone
    """ACCENT, GOOD or BAD."""
    on: Kind | None = None


class LiveScore(NamedTuple):
    """A player's points in this round, for a game in which they matter more than the total."""

    points: int
    caption: Message
    stamps: tuple[Stamp, ...]
    """At most two stand beside the points."""


class Poster(NamedTuple):
    """What this round is played for. It lies under the stock."""

    title: Message
    meaning: Message
    caption: Message
    cards: tuple[Card, ...] = ()
    words: Message | None = None
    """In place of cards."""


class HeapNote(NamedTuple):
    """What a game adds to the cards of one month on the field. They then lie close together."""

    tag: Message
    """For the top card."""
    words: Message
    beneath: tuple[Card, ...] = ()


class Staging(ABC):
    """What it says of cards and players may depend only on what `holdings` keeps: piles, declarations and results."""

    game: FlowerGame
    deck: str = "hanafuda"
    """The pictures that the game is usually played with."""
    panel_title: Message = Message("Yaku")
    kind_names: Mapping[Kind, Message] = KIND_NAMES
    kind_groups: Mapping[Kind, Message] = KIND_GROUPS
    all_play = True
    """Otherwise three play a round, and the others are listed beside the field."""
    great: int = 40
    """A combination of this many points is a great moment."""
    feats: Mapping[str, tuple[Rank, Motif]] = {}
    """How the game's own declarations are shown, by the keys of its terms."""

    @property
    def terms(self) -> Mapping[str, Term]:
        return self.game.terms

    # Cards

    def kind(self, table: Table, card: Card) -> Kind:
        """The group that a captured card lies in."""
        return KINDS[card]

    def amount(self, table: Table, seat: int, kind: Kind, cards: Sequence[Card]) -> int:
        """The number shown beside a group. Where a set asks for so many of that kind, it is that set's count."""
        for goal in self.goals(table, seat):
            if goal.aim and goal.need and 2 * len(goal.cards & OF_KIND[kind]) > len(goal.cards) > len(BRIGHTS):
                return goal.amount(goal.cards & table.piles[seat])
        return len(cards)

    def bundles(self, table: Table, kind: Kind, cards: Sequence[Card]) -> tuple[tuple[Card, ...], ...]:
        """The small bundles that a group is laid out in, if it is not simply spread."""
        return ()

    def value(self, table: Table, card: Card) -> CardValue | None:
        return None

    def goes_to_field(self, card: Card) -> bool:
        """Otherwise it is played to its owner's captures, and when it is flipped it waits beside the stock."""
        return True

    # The field, which is shown the whole table

    def heap_note(self, table: Table, suit: Suit) -> HeapNote | None:
        return None

    def face_down(self, table: Table) -> int:
        """How many cards of the stock lie on the field."""
        return 0

    def poster(self, table: Table) -> Poster | None:
        return None

    # Players

    def goals(self, table: Table, seat: int) -> Sequence[Goal]:
        """With `made`: the sets as the seat's captures are laid out, where a card can count in several ways."""
        return self.game.goals(table, seat)

    def made(self, table: Table, seat: int) -> Sequence[Combo]:
        return self.game.made(table, seat)

    def live_score(self, table: Table, seat: int) -> LiveScore | None:
        """With one, the status is only read out."""
        return None

    def out_of_reach(self, table: Table, seat: int) -> Cards:
        """The cards that this seat can no longer get."""
        return table.gone.union(*(pile for owner, pile in enumerate(table.piles) if owner != table.side(seat)))

    @abstractmethod
    def status(self, table: Table, seat: int) -> tuple[Message, ...]:
        """A few words each on the seat's round so far, its points first."""

    def point_short(self, table: Table, seat: int) -> bool:
        """Whether one more point would let the seat end the round."""
        return False

    def sets_penalise(self, table: Table) -> bool:
        """Whether a set takes its points from the opponents, and gives its holder none."""
        return False

    def in_unit(self, points: Message) -> Message:
        """So many points, as this game's players count them."""
        return points

    def set_worth(self, table: Table, price: int) -> Message | None:
        """What a set of that price brings, unless it is simply so many points."""
        return None

    def notices(self, table: Table) -> tuple[Message, ...]:
        """Shown beside the field, under the round's number."""
        return ()

    # Words

    def absence(self, table: Table, seat: int) -> Message | None:
        """Tells a player who takes no part in the round why not."""
        return None if seat in table.playing else Message("You sit out this round.")

    def question(self, table: Table, deck: str) -> Prompt | None:
        """What the viewer is asked, in a phase other than playing or taking a card."""
        return None

    def answers(self, table: Table, deck: str, aided: bool) -> tuple[Answer, Answer] | None:
        """A question that is asked on the table itself, with two large answers. Unaided, they weigh nothing up."""
        return None

    def moment(self, table: Table, event: Event, deck: str) -> Moment | None:
        """`table` is as the event left it."""
        if isinstance(event, Shown | Declared) and event.key in self.feats:
            return self.feat(table, event.seat, event.key, event.cards, deck)
        return None

    def feat(self, table: Table, seat: int, key: str, cards: Iterable[Card], deck: str) -> Moment:
        return moment_of(table, seat, key, self.terms[key], *self.feats[key], tuple(cards), deck)

    def line(self, event: Event, deck: str) -> Row | None:
        """The log's line for an event of this game's own. A bold one with no moment is announced over the table."""
        return None

    def unpaid_win(self, result: FishingResult, winner: int) -> Row | None:
        """The log's line for a round whose winner chose not to collect."""
        return None

    def outgained_note(self, result: FishingResult, winner: int) -> Message:
        """What the round's winner did win, when another player gained more."""
        return Message(
            "{player} wins the round, but gets {points:+} after all payments.",
            player=Player(winner),
            points=result.gains[winner],
        )

    @abstractmethod
    def round_sheet(self, table: Table, deck: str) -> Sheet:
        """How the round that has just ended was scored."""

    def preamble(self, table: Table, seat: int, deck: str) -> tuple[Section, ...]:
        """What the side panel shows above the combinations."""
        return ()

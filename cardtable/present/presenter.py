"""A game's face: from a view and a draft to a layout, and from gestures to moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from cardtable.core.message import Message
from cardtable.core.options import Option, Options
from cardtable.present.layout import SMALLEST, Box, Card, Layout, Size, Tone
from cardtable.present.moments import Moment, Motion
from cardtable.present.notes import NoteButton
from cardtable.present.sheet import Row, Sheet

V = TypeVar("V")
M = TypeVar("M")
E = TypeVar("E")
D = TypeVar("D")


@dataclass(frozen=True, slots=True)
class Standpoint(Generic[V]):
    """All that a presenter knows besides the view."""

    preferences: Options
    """A value for each of `Presenter.preferences`."""
    size: Size = SMALLEST
    people: frozenset[int] = frozenset()
    """The seats played at this computer. Empty in a replay."""
    awaited: int | None = None
    """The seat that is being asked for a move, person or bot."""
    anchor: int = 0
    """The seat to draw at the bottom: the view's own, if it has one."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """The viewer's notes, by card key."""
    open_views: tuple[V, ...] = ()
    """In a replay with all cards open, every seat's view."""
    faces: tuple[str, ...] = ()
    """Each seat's picture, with its present expression."""
    right_to_left: bool = False
    """Whether the language reads that way. The table is not mirrored, but a row of words may be."""
    draft: object = None
    """As it stood before a move, for `steps`: what the viewer has not uncovered stays covered while others play."""
    aided: bool = True
    """Not while a puzzle is open. The table then shows no advice, odds or warnings that would give its answer away."""
    purse: int | None = None
    """On a ladder that is played for counters: what the person brought to this match."""
    say: Callable[[Message], str] = str
    """Words a text in the viewer's language, for understanding what they type. What is shown stays a Message."""

    def portrait(self, seat: int, box: Box) -> tuple[Card, ...]:
        """To lay beside the seat's name, in a square. Empty if the seat has no picture."""
        face = self.faces[seat] if self.faces else ""
        return (Card(f"face:{seat}", box, face, shadow=False),) if face else ()


@dataclass(frozen=True, slots=True)
class Point:
    """The pointer or the keyboard's focus has come to rest on an item, or on nothing."""

    key: str | None


@dataclass(frozen=True, slots=True)
class Tap:
    """A click, a touch, Enter or Space on an active item or a prompt's choice. Two taps do what a drag does."""

    key: str


@dataclass(frozen=True, slots=True)
class Lift:
    """A drag begins. A Drop or a Cancel follows."""

    key: str


@dataclass(frozen=True, slots=True)
class Drop:
    key: str
    target: str
    """The active item under the pointer; failing that, the named zone there."""


@dataclass(frozen=True, slots=True)
class Cancel:
    """Esc, a click on bare table, or a drag that ended nowhere."""


Gesture: TypeAlias = Point | Tap | Lift | Drop | Cancel


@dataclass(frozen=True, slots=True)
class Response(Generic[D, M]):
    draft: D
    """Kept until the position changes; then `Presenter.carry` gives the next."""
    moves: tuple[tuple[int, M], ...] = ()
    """(seat, move), for people's seats only. The match checks each, and its refusal is shown."""
    refusal: Message | None = None
    peek: int | None = None
    """On pass-and-play's public table: show this person their own view, after a curtain, until they put it away."""


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    """Sent as a Tap. Unlike any key in the layout."""
    text: Message
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Prompt:
    """The bar under the table: one short line, and up to three buttons."""

    text: Message
    choices: tuple[Choice, ...] = ()
    sheet: Sheet | None = None
    """A question with details. It takes over the side panel, above the choices, and leaves the table visible."""


@dataclass(frozen=True, slots=True)
class Absence:
    """A seat has nothing more to decide in this round, or in the whole match."""

    words: Message
    """Tells its player so, and why."""
    whole_match: bool = False


@dataclass(frozen=True, slots=True)
class Step:
    """One beat of an animation: the table glides to `layout`, then rests."""

    layout: Layout
    rest: float = 0.0
    """In beats, of about a quarter of a second at the usual speed."""
    sound: str | None = None
    """`place`, `flip`, `deal`, `capture`, `score` or `win`."""
    banner: Row | None = None
    """Announced over the table for a few seconds: its text, detail and pictures."""
    result: Sheet | None = None
    """Shown over this layout until a person goes on: the end of a round."""
    view: Any = None
    """With `result`: the viewer's view as the round ended, which the side panel shows."""
    told: int | None = None
    """With `result`: how many of the move's events have happened, if more follow. The log stops there."""
    moment: Moment | None = None
    """Begins once the cards have arrived. The window adds its sound, and the time that its rank takes."""
    motion: Motion = Motion.GLIDE


@dataclass(frozen=True, slots=True)
class LongLog(Generic[E]):
    """For a game whose players study the log: it gets most of the side panel, numbers its moves, and has a filter."""

    filter_name: Message
    keeps: Callable[[E], bool]


class Presenter(ABC, Generic[V, M, E, D]):
    """Over a game's View, Move and Event, and its own immutable Draft: what is selected, pointed at or being built."""

    preferences: tuple[Option, ...] = ()
    """How this game is shown. They can be changed at any time."""
    long_log: LongLog[E] | None = None
    blank: D
    """The draft with nothing selected."""

    @abstractmethod
    def layout(self, view: V, draft: D, standpoint: Standpoint[V]) -> Layout:
        """Called on every gesture: keep it to a few milliseconds. The view may be a bystander's."""

    @abstractmethod
    def gesture(self, view: V, draft: D, gesture: Gesture, standpoint: Standpoint[V]) -> Response[D, M]:
        """Also called while a bot is awaited: then say why not, unless the move is allowed out of turn."""

    @abstractmethod
    def prompt(self, view: V, draft: D, standpoint: Standpoint[V]) -> Prompt: ...

    @abstractmethod
    def panel(self, view: V, standpoint: Standpoint[V]) -> Sheet:
        """The game's own page of the side panel, about 240 units wide. Its title, one short word, names the tab."""

    @abstractmethod
    def describe(self, event: E, standpoint: Standpoint[V]) -> Row | None:
        """A line of the log, for a redacted event. Names players with `Player`, never as "you"."""

    @abstractmethod
    def result(self, view: V, standpoint: Standpoint[V]) -> Sheet:
        """How a finished match came out, with its last round, itemised."""

    @abstractmethod
    def route(self, view: V, move: M, standpoint: Standpoint[V]) -> tuple[str, ...]:
        """The keys to tap, from a blank draft, to make a legal move. Hints and lessons light them up."""

    def steps(self, before: V | None, events: Sequence[E], after: V, standpoint: Standpoint[V]) -> Sequence[Step]:
        """The animation of one move, or with no `before` of the first deal. The layout of `after` follows by itself."""
        return ()

    def moments(self, before: V | None, events: Sequence[E], after: V, standpoint: Standpoint[V]) -> Sequence[Moment]:
        """The moments of a move that was not watched, if they can be told without laying out its steps."""
        return ()

    def describe_aloud(self, event: E, standpoint: Standpoint[V]) -> Row | None:
        """For a screen reader, whose user can't see what the log leaves to the eye."""
        return self.describe(event, standpoint)

    def recount(self, before: V | None, events: Sequence[E], standpoint: Standpoint[V]) -> Sequence[Row]:
        """A move as a screen reader hears it. With no `before`, the first deal."""
        return [row for event in events if (row := self.describe_aloud(event, standpoint))]

    def note_buttons(self, view: V, key: str, note: str, standpoint: Standpoint[V]) -> Sequence[Sequence[NoteButton]]:
        """Rows of buttons for writing this note on a card. The first is short. No note adds or removes any."""
        return ()

    def aid(self, view: V, standpoint: Standpoint[V]) -> Sheet | None:
        """A further page of the side panel, if the preferences ask for one. Its title names the tab."""
        return None

    def renames(self, preferences: Options) -> Mapping[Message, Message]:
        """Words that this table uses in place of the usual ones."""
        return {}

    def carry(self, draft: D, view: V) -> D:
        """The draft after a move, for the same viewer: an offer half built may outlive another player's move."""
        return self.blank

    def cleared(self, draft: D) -> D:
        """The draft after a lesson has refused a move."""
        return self.blank

    def only_place(self, view: V, draft: D, standpoint: Standpoint[V]) -> str | None:
        """The key to tap for the card that has just been picked up, if there is nothing else to do with it."""
        return None

    def foregone(self, view: V, draft: D) -> M | None:
        """The awaited person's move, if the gesture before has already said what it is."""
        return None

    def absence(self, view: V, seat: int) -> Absence | None:
        """Whether the seat is out of play. The view may be a bystander's."""
        return None

    def cover(self, view: V, draft: D, standpoint: Standpoint[V]) -> str | None:
        """The key to tap to see one of the viewer's own cards, if that is still covered for the suspense of it."""
        return None

    def holds(self, draft: D) -> bool:
        """Whether bots should wait, because a person is in the middle of this."""
        return False

    def private(self, public: V, seat: int, standpoint: Standpoint[V]) -> bool:
        """In pass-and-play, whether the awaited person needs their hidden cards.

        If not, no curtain falls: the bystander's view is shown, and gestures on it move for `standpoint.awaited`.
        """
        return True

    def deals_on(self, events: Sequence[E]) -> bool:
        """Whether a move's steps run on into a new deal, with no `Step.result` to stop at.

        In pass-and-play such a move is shown as a bystander sees it.
        """
        return False

    def automatic(self, view: V, standpoint: Standpoint[V]) -> tuple[M, Message] | None:
        """A move that the preferences make on the awaited person's behalf, and why. The view is that person's own."""
        return None


AnyPresenter: TypeAlias = Presenter[Any, Any, Any, Any]

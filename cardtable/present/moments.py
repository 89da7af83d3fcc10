"""What a move means to those who watch it. A game names its moments, and the window draws and sounds them.

    Step(layout, moment=Moment("godori", Rank.GREAT, name, Motif.BIRDS, "고도리", seat=1, favours=(1,), hurts=(0,)))

A moment is made from public facts only, and is the same for every viewer: the cast reacts to it, too.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from cardtable.core.message import Message


class Rank(IntEnum):
    SMALL = 1
    """A word and a glint beside its cards. Play hardly waits."""
    NOTABLE = 2
    """A band of ink with its name, clear of its cards, while the motif plays on them."""
    GREAT = 3
    """Takes the table: the lights go down, the cards fan out and the name is stamped. A few in a match."""


class Motif(Enum):
    """A picture in motion with a sound of its own, by which a moment can be told without its words."""

    GLEAM = auto()
    """Glints: a plain gain."""
    RAYS = auto()
    """A sunburst: the best cards, a perfect score."""
    BIRDS = auto()
    RIBBONS = auto()
    """Streamers, in the moment's `colour`."""
    PETALS = auto()
    LEAVES = auto()
    MOON = auto()
    FIREWORKS = auto()
    """The moment's `bursts`, one after another."""
    COINS = auto()
    """As many as the moment's `level`, counted off on a rising run."""
    CROWN = auto()
    """A new leader, a win."""
    CLASP = auto()
    """Two arrows that chase each other: a deal."""
    CHARGE = auto()
    """Chevrons and flames, more for each `level`: playing on for more."""
    BELL = auto()
    """Time is running out."""
    KISS = auto()
    CLAPS = auto()
    """Two sharp hits. Of four cards, one pair lands with each."""
    SWEEP = auto()
    """A broom across the table."""
    RATTLE = auto()
    """A hand bell, shaken with the cards."""
    BLAST = auto()
    SPLAT = auto()
    """A blot of mud: cards are stuck."""
    SNATCH = auto()
    """Claw marks: something is taken from another player. A stack of four cards is carried off by a hand."""
    CRACK = auto()
    """A blunder."""
    ASHES = auto()
    """Something is lost for good, or nobody wins."""


@dataclass(frozen=True, slots=True)
class Moment:
    key: str
    """The same whenever this happens: `godori`, `strike`."""
    rank: Rank
    name: Message
    """A few words, without the player's name."""
    motif: Motif = Motif.GLEAM
    native: str = ""
    """The name in the game's own script, lettered with a brush above `name`: `고도리`, `五光`."""
    seat: int | None = None
    """Whose doing it is. The window names them."""
    favours: tuple[int, ...] = ()
    hurts: tuple[int, ...] = ()
    """In a team game, either is everybody."""
    pictures: tuple[str, ...] = ()
    """Its cards, which a great moment fans out."""
    at: tuple[str, ...] = ()
    """Keys of the step's items that it is about. The motif plays on them, and the lettering keeps clear of them."""
    value: Message | None = None
    """A few signs, stamped as a seal: `+5`, `×4`."""
    detail: Message | None = None
    """One short line on what it means."""
    level: int = 1
    """How far it has built up: the third go, four coins."""
    weight: float = 0
    """Orders the moments of one rank, to find a match's best."""
    colour: str | None = None
    """`#rrggbb`, in place of the motif's own."""
    emblem: str = ""
    """A picture under `effects` that rises over the motif, to tell this moment from others that share it."""
    bursts: tuple[str, ...] = ()
    """Pictures for `Motif.FIREWORKS`. The moment lasts as long as they take."""
    round: int | None = None
    """Counted from 0. It is needed where a deal has moments, which come with the last move of the round before."""


def best(moments: Iterable[Moment]) -> Moment | None:
    """The one to remember a match by: the greatest that did somebody good, and of equals the last.

    Short of a great moment, one that has cards to show comes first.
    """
    good = [moment for moment in moments if moment.favours and (moment.rank > Rank.SMALL or moment.pictures)]
    return max(
        reversed(good),
        key=lambda each: (each.rank is Rank.GREAT, bool(each.pictures), each.rank, each.weight),
        default=None,
    )


class Motion(Enum):
    """How a step's cards travel."""

    GLIDE = auto()
    SLAP = auto()
    """Raised, and brought down hard. The step's sound comes as it lands."""
    SWEEP = auto()
    """One close behind another, gathering speed."""
    TOSS = auto()
    """In a high arc, large enough to be followed."""
    HANG = auto()
    """Turned over slowly, because something rides on it."""

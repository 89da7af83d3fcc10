"""What all of Bohnanza's facts share."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from cardtable.core.facts import Fact
from cardtable.core.message import Message
from cardtable.games.bohnanza import keys
from cardtable.games.bohnanza.coach.values import SLIP
from cardtable.games.bohnanza.rules.beans import Bean, Card, Face, listed, name
from cardtable.games.bohnanza.rules.state import Table

TRIFLE = 0.05
"""The weight of a fact that only says what a move does."""


class Side(Enum):
    GIVING = auto()
    ROOM = auto()
    DECLINING = auto()
    BIDDING = auto()


@dataclass(frozen=True, slots=True)
class BeanFact(Fact):
    lit: tuple[str, ...] = field(default=(), kw_only=True, compare=False)
    side: Hashable | None = field(default=None, kw_only=True, compare=False)
    """A bean that arrives, a seat, or a `Side`."""

    echo: Fact | None = field(default=None, kw_only=True, compare=False)

    @property
    def decisive(self) -> bool:
        """The values come from the same reckoning as the facts, so what they favour, they favour for its merits."""
        return self.side is not None and self.weight > 0

    @property
    def restates(self) -> Fact | None:
        return self.echo

    @property
    def topic(self) -> Hashable | None:
        return self.side

    @property
    def nudge(self) -> Message | None:
        if isinstance(self.side, Bean) and self.weight > TRIFLE:
            return Message("Look at what {bean} could earn in a field.", bean=name(self.side))
        return None

    @property
    def lights(self) -> tuple[str, ...]:
        return self.lit


def homeless(beans: Iterable[Bean]) -> Message:
    """The nudge to be rid of these."""
    return Message("Look at where {beans} will have to be planted, unless traded away.", beans=listed(beans))


def slips(coins: float) -> float:
    return coins / SLIP


def crop(bean: Bean, size: int) -> tuple[Message, ...]:
    """So many beans of a kind, as a sentence names them."""
    return listed([bean] * size)


def card_keys(cards: Iterable[Card | Face]) -> tuple[str, ...]:
    return tuple(keys.card(card.handle) for card in cards)


def field_keys(table: Table, seat: int, bean: Bean) -> tuple[str, ...]:
    fields = enumerate(table.fields[seat])
    return tuple(keys.field(seat, index) for index, pile in fields if pile and pile[0].bean is bean)

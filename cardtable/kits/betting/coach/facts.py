"""The facts that the betting games share."""

from dataclasses import dataclass, field

from cardtable.core.facts import Fact
from cardtable.core.message import Message, Player


@dataclass(frozen=True, slots=True)
class BettingFact(Fact):
    keys: tuple[str, ...] = field(default=(), kw_only=True, compare=False)

    @property
    def lights(self) -> tuple[str, ...]:
        return self.keys


@dataclass(frozen=True, slots=True)
class EndsRound(BettingFact):
    seat: int
    hand: Message
    gain: int

    def words(self, reader: int | None) -> Message:
        player, hand, amount = Player(self.seat), self.hand, abs(self.gain)
        if reader == self.seat:
            return self._to_its_player()
        if self.gain > 0:
            return Message("{player} ends with “{hand}”, and wins {amount}.", player=player, hand=hand, amount=amount)
        if self.gain < 0:
            return Message("{player} ends with “{hand}”, and loses {amount}.", player=player, hand=hand, amount=amount)
        return Message("{player} ends with “{hand}”, and breaks even.", player=player, hand=hand)

    def _to_its_player(self) -> Message:
        if self.gain > 0:
            return Message("You end with “{hand}”, and win {amount}.", hand=self.hand, amount=self.gain)
        if self.gain < 0:
            return Message("You end with “{hand}”, and lose {amount}.", hand=self.hand, amount=-self.gain)
        return Message("You end with “{hand}”, and break even.", hand=self.hand)


@dataclass(frozen=True, slots=True)
class LastBet(BettingFact):
    seat: int
    behind: int
    stake: int

    def words(self, reader: int | None) -> Message:
        return Message(
            "{player} is {behind} behind the leader and has no bet left after this one, so a stake of {stake} is a "
            "chance to catch up.",
            player=Player(self.seat),
            behind=self.behind,
            stake=self.stake,
        )


@dataclass(frozen=True, slots=True)
class Overstakes(BettingFact):
    stake: int
    reproach = True

    def words(self, reader: int | None) -> Message:
        return Message(
            "The odds are against this bet, so staking {stake} would only lose more in the long run.", stake=self.stake
        )

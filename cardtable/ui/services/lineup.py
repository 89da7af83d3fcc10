"""The choices for a new match, which are remembered for each game."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from cardtable.club.cast import CAST
from cardtable.club.players import Roster
from cardtable.core.bot import LEVELS
from cardtable.core.errors import ContentError
from cardtable.core.game import AnyGame, AnyMatch
from cardtable.core.match import Match, Seat, new_seed
from cardtable.core.options import Options, Preset, Value, resolve
from cardtable.core.record import MAX_NAME
from cardtable.core.shuffle import Deal
from cardtable.storage.settings import Settings

DRAW, ROTATE = "draw", "rotate"


def presets_for(game: AnyGame, language: str) -> list[Preset]:
    return sorted(game.presets, key=lambda preset: language not in preset.first_in)


@dataclass
class Lineup:
    game: AnyGame
    preset: str
    seats: list[Seat]
    changes: dict[str, Value] = field(default_factory=dict)
    starter: int | str = 0
    """A seat, DRAW or ROTATE."""
    started: int = 0
    """How many matches have been started, for taking turns to start."""

    @classmethod
    def recall(cls, game: AnyGame, settings: Settings, language: str) -> "Lineup":
        """The last choices; for a first match, or if they make no sense, a short one against novices."""
        stored: dict[str, object] = settings.get(f"lineup.{game.name}", {})
        with suppress(ContentError, LookupError, TypeError, ValueError, AttributeError):
            match stored:
                case {
                    "preset": str(name),
                    "seats": list(rows),
                    "changes": dict(changes),
                    "starter": int() | str() as starter,
                    "started": int(started),
                }:
                    seats = [Seat(who[:MAX_NAME].strip(), bot if bot in LEVELS else None) for who, bot in rows]
                    cast = stored.get("cast")
                    for place, key in enumerate(cast if isinstance(cast, list) else ()):
                        if key in CAST:
                            seats[place] = replace(CAST[key].seat, name=seats[place].name)
                    game.configure(name, changes, len(seats))
                    if starter in (DRAW, ROTATE, *range(len(seats))):
                        return cls(game, game.preset(name).name, seats, changes, starter, started)
        preset = presets_for(game, language)[0]
        seats = [
            Seat(settings.get("name", "")[:MAX_NAME]),
            *(each.seat for each in list(CAST.values())[: game.usual_players - 1]),
        ]
        lineup = cls(
            game,
            preset.name,
            seats,
            {name: value for name, value in game.first_match.items() if name not in preset.values},
        )
        lineup.fit_seats()
        return lineup

    def remember(self, settings: Settings) -> None:
        seats = [[seat.name, seat.bot] for seat in self.seats]
        settings.set(
            f"lineup.{self.game.name}",
            {
                "preset": self.preset,
                "seats": seats,
                "cast": [seat.who if seat.bot else "" for seat in self.seats],
                "changes": self.changes,
                "starter": self.starter,
                "started": self.started,
            },
        )
        if name := next((seat.name for seat in self.seats if seat.bot is None), ""):
            settings.set("name", name)

    @property
    def options(self) -> Options:
        return resolve(self.game.options, self.game.preset(self.preset), self.changes)

    def change(self, name: str, value: Value) -> None:
        self.changes.pop(name, None)
        if self.options[name] != value:
            self.changes[name] = value

    def fit_seats(self) -> None:
        """Adds or removes players until the preset allows their number."""
        players = self.game.preset(self.preset).players
        self.seats = self.seats[: players[-1]] + [Seat("", "novice")] * (players[0] - len(self.seats))
        del self.seats[max(count for count in players if count <= len(self.seats)) :]
        if isinstance(self.starter, int) and self.starter >= len(self.seats):
            self.starter = 0

    def add(self) -> None:
        """Another like the last: a person, a plain level, or the next of the cast."""
        last, keys = self.seats[-1], list(CAST)
        free = [key for key in keys * 2 if all(seat.who != key for seat in self.seats)]
        self.seats.append(
            CAST[min(free, key=lambda key: abs(keys.index(key) - keys.index(last.who)))].seat
            if last.who in CAST
            else Seat("", last.bot)
        )

    def new_match(self, roster: Roster) -> AnyMatch:
        """Raises ContentError when the choices can't be played."""
        options = self.game.configure(self.preset, self.changes, len(self.seats))
        turn = self.starter if isinstance(self.starter, int) else _turn(self.starter, len(self.seats), self.started)
        self.started += 1
        return _match(
            self.game,
            self.preset,
            options,
            tuple(self._seated(roster)),
            turn,
        )

    def _seated(self, roster: Roster) -> Iterator[Seat]:
        """Several seats without a name are guests, and none is the person who has since taken a name."""
        guests = sum(seat.bot is None for seat in self.seats) > 1
        for seat in self.seats:
            yield seat if seat.bot or (guests and not seat.name) else roster.seat(seat.name)

    def rematch(self, match: AnyMatch) -> AnyMatch:
        """The same seats and rules, with a new deal and whoever starts next."""
        turn = 0 if isinstance(self.starter, int) else _turn(self.starter, len(match.seats), 1)
        return _match(match.game, match.preset, match.options, match.seats, turn)


def _turn(starter: str, players: int, started: int) -> int:
    return random.randrange(players) if starter == DRAW else started % players


def _match(game: AnyGame, preset: str, options: Options, seats: tuple[Seat, ...], turn: int) -> AnyMatch:
    return Match(game, preset, options, seats[turn:] + seats[:turn], Deal(new_seed()))

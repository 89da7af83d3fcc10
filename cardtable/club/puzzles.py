"""Puzzles. Each is a record whose last move is the answer, with its reason."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardtable.club.cast import with_faces
from cardtable.core.errors import ContentError
from cardtable.core.game import AnyMatch
from cardtable.core.match import Seat
from cardtable.core.message import Message
from cardtable.core.paths import RESOURCES
from cardtable.core.record import NewerVersionError
from cardtable.core.shuffle import derive
from cardtable.present.guide import Ask, Tell
from cardtable.present.session.tutor import Tutor
from cardtable.storage.disk import set_aside
from cardtable.storage.documents import read_bytes
from cardtable.storage.files import SUFFIX, read_matches, stored_match, write_match
from cardtable.storage.folders import data_folder
from cardtable.storage.settings import Settings


class Puzzle(NamedTuple):
    id: str
    record: AnyMatch
    own: bool
    """Whether it is a blunder of this player's."""

    def tutor(self, person: Seat) -> Tutor:
        record, answer = self.record, self.record.log[-1]
        seats = with_faces(
            person if place == answer.seat else Seat("", seat.bot or "regular")
            for place, seat in enumerate(record.seats)
        )
        task = (
            Message("From a match of yours: find the better move.")
            if self.own
            else Message("Puzzle {number}: find the best move.", number=int(self.id) + 1)
        )
        steps = (
            Ask(task, record.game.write_move(answer.move), secret=True),
            Tell(Message("That's it! {reason}", reason=answer.full or "")),
        )
        return Tutor(record.branch(len(record.log) - 1, seats), steps)


def _name(key: str) -> str:
    return f"{derive(0, ascii(key)):016x}"


def _own_folder(key: str, game: str) -> Path:
    return data_folder() / "puzzles" / _name(key) / game


def shipped(game: str) -> Path:
    return RESOURCES / "games" / game / "puzzles.jsonl"


def record_of(match: AnyMatch, index: int, best: Any, reason: Message) -> AnyMatch:
    record = match.branch(index)
    record.play(match.log[index].seat, best, None, reason)
    return record


def keep_blunder(match: AnyMatch, index: int, best: Any, reason: Message, key: str) -> None:
    folder = _own_folder(key, match.game.name)
    with suppress(OSError, ContentError):
        if not (path := folder / f"{match.id}-{index}{SUFFIX}").exists():
            folder.mkdir(parents=True, exist_ok=True)
            write_match(record_of(match, index, best, reason), path)


def _blunder(path: Path) -> AnyMatch | None:
    """A damaged one is set aside, or it would count as waiting for ever."""
    try:
        if not (record := stored_match(read_bytes(path))).log:
            raise ContentError(Message("It is empty."))
    except (OSError, NewerVersionError):
        return None
    except ContentError as error:
        with suppress(OSError):
            set_aside(path, data_folder(), error.message)
        return None
    return record


class Puzzles:
    def __init__(self, settings: Settings, key: str, game: str) -> None:
        self._settings, self._game, self._own = settings, game, _own_folder(key, game)
        self._setting = f"puzzles.{_name(key)}.{game}"

    def _solved(self) -> list[str]:
        return self._settings.get(self._setting, [])

    def counts(self) -> tuple[int, int, int]:
        """How many of the game's own are solved, how many it has, and how many blunders wait."""
        path, solved = shipped(self._game), self._solved()
        total = len(path.read_bytes().splitlines()) if path.exists() else 0
        return (
            sum(str(number) in solved for number in range(total)),
            total,
            sum(path.stem not in solved for path in self._own.glob(f"*{SUFFIX}")),
        )

    def unsolved(self) -> Iterator[Puzzle]:
        """One's own blunders first."""
        solved = self._solved()
        for path in sorted(self._own.glob(f"*{SUFFIX}")):
            if path.stem not in solved and (blunder := _blunder(path)):
                yield Puzzle(path.stem, blunder, own=True)
        for number, record in enumerate(read_matches(shipped(self._game))):
            if str(number) not in solved and not isinstance(record, ContentError) and record.log:
                yield Puzzle(str(number), record, own=False)

    def solve(self, puzzle: Puzzle) -> None:
        self._settings.set(self._setting, [*self._solved(), puzzle.id])

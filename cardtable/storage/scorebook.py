"""The evening's score of one game played with real cards, kept in the settings."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.options import Options
from cardtable.core.record import MAX_NAME
from cardtable.storage.settings import Settings

_NAMES = "counter.names"
_MAX_CHANGE = 2**128


def _is_round(entry: object) -> bool:
    return (
        isinstance(entry, dict)
        and isinstance(entry.get("carried"), dict)
        and isinstance(entry.get("changes"), list)
        and all(type(change) is int and abs(change) < _MAX_CHANGE for change in entry["changes"])
    )


class Scorebook:
    """Whatever is damaged in the settings is left out."""

    def __init__(self, settings: Settings, game: str) -> None:
        self._settings, self._key = settings, f"counter.{game}"

    def _entries(self) -> list[dict[str, Any]]:
        stored: list[Any] = self._settings.get(f"{self._key}.rounds", [])
        return [entry for entry in stored if _is_round(entry)]

    @property
    def rounds(self) -> list[tuple[int, ...]]:
        return [tuple(entry["changes"]) for entry in self._entries()]

    @property
    def carried(self) -> Options:
        """What the last round hands on to the next."""
        entries = self._entries()
        return entries[-1]["carried"] if entries else {}

    def names(self, players: int) -> list[str]:
        """Empty for a player without one. Until a game has names of its own, it has the last that were used."""
        last: list[object] = self._settings.get(_NAMES, [])
        stored = self._settings.get(f"{self._key}.names", last)
        names = [name[:MAX_NAME] if isinstance(name, str) else "" for name in stored]
        return (names + [""] * players)[:players]

    def rename(self, names: Sequence[str]) -> None:
        self._settings.set(f"{self._key}.names", names)
        self._settings.set(_NAMES, names)

    def totals(self, opening: Sequence[int]) -> list[int]:
        rounds = self.rounds
        return [start + sum(each[seat] for each in rounds if seat < len(each)) for seat, start in enumerate(opening)]

    def add(self, changes: Sequence[int], carried: Options) -> None:
        self._settings.set(f"{self._key}.names", self.names(len(changes)))
        self._write([*self._entries(), {"changes": changes, "carried": dict(carried)}])

    def undo(self) -> None:
        self._write(self._entries()[:-1])

    def clear(self) -> None:
        self._write([])

    def _write(self, entries: list[dict[str, Any]]) -> None:
        self._settings.set(f"{self._key}.rounds", entries)

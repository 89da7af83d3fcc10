"""The people of a household. A person's key is the name that they first played under, so renaming loses nothing."""

from cardtable.core.errors import ContentError
from cardtable.core.match import NAMELESS, Seat
from cardtable.core.message import Message
from cardtable.core.record import MAX_KEY, MAX_NAME
from cardtable.games.catalogue import CATALOGUE
from cardtable.storage.settings import Settings

PICTURES = tuple(
    f"decks/hanafuda/{name}"
    for name in (
        *("pine-crane", "plum-warbler", "cherry-curtain", "wisteria-cuckoo", "iris-bridge", "peony-butterflies"),
        *("clover-boar", "grass-moon", "chrysanthemum-cup", "maple-deer", "willow-rainman", "paulownia-phoenix"),
    )
)
PLAIN_PICTURE = "cast/person"


class Roster:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def _stored(self, what: str) -> dict[str, str]:
        stored: dict[str, object] = self._settings.get(f"players.{what}", {})
        return {
            key: value[:MAX_NAME] for key, value in stored.items() if isinstance(value, str) and len(key) <= MAX_KEY
        }

    def keys(self) -> list[str]:
        """Of those who have been named here. The history knows the rest."""
        return list(self._stored("names"))

    def name(self, key: str) -> str:
        return self._stored("names").get(key, key.rstrip("\n"))

    def picture(self, key: str) -> str:
        picture = self._stored("pictures").get(key)
        return picture if picture in PICTURES else PLAIN_PICTURE

    def key(self, name: str) -> str:
        """Of whoever goes by this name now. A name that somebody has left behind starts a new person."""
        names = self._stored("names")
        fresh = name
        while fresh and fresh in names:
            fresh += "\n"
        return next((key for key, own in names.items() if own == name), fresh)

    def seat(self, name: str) -> Seat:
        key = self.key(name)
        shown = name or self.name(key)
        return Seat(shown, None, "" if key == shown else key or NAMELESS)

    @property
    def current(self) -> str:
        return self.key(self._settings.get("name", "")[:MAX_NAME])

    def choose(self, key: str) -> None:
        self._settings.set("name", self.name(key))

    def describe(self, key: str, name: str, picture: str, taken: list[str]) -> None:
        """`taken` is everybody's key. Raises ContentError."""
        if not name:
            raise ContentError(Message("A player needs a name."))
        if any(other != key and self.name(other) == name for other in taken):
            raise ContentError(Message("Somebody is called {name} already.", name=name))
        self._rename_in_lineups(self.name(key), name)
        self._settings.set("players.names", self._stored("names") | {key: name})
        self._settings.set("players.pictures", self._stored("pictures") | {key: picture})
        self.choose(key)

    def _rename_in_lineups(self, old: str, new: str) -> None:
        """A line-up remembers people by name, and the old name would seat a stranger."""
        for game in CATALOGUE:
            lineup: dict[str, object] = self._settings.get(f"lineup.{game}", {})
            if isinstance(seats := lineup.get("seats"), list) and [old, None] in seats:
                seats[seats.index([old, None])] = [new, None]
                self._settings.set(f"lineup.{game}", lineup)

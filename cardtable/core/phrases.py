"""Messages in a record. Each source text is stored once, and stays translatable when it is read back."""

import re
from math import isfinite

from cardtable.core.fields import Field
from cardtable.core.message import CONTEXT, PLACEHOLDER, Argument, Message, Player, Verbatim, restored

MAX_REASON = 20_000
"""Characters, once filled in: texts that repeat their arguments could otherwise grow without bound."""
MAX_PHRASES = 5_000
_SURROGATE = re.compile("[\ud800-\udfff]")


class PhraseWriter:
    def __init__(self) -> None:
        self._numbers: dict[tuple[str, str, str | None, str], int] = {}

    def table(self) -> list[dict[str, str]]:
        """What the numbers written so far stand for."""
        return [
            {"context": context, "text": text} | ({"one": one} if one else {}) | ({"note": note} if note else {})
            for context, text, one, note in self._numbers
        ]

    def write(self, value: Argument) -> object:
        if isinstance(value, Message):
            key = ("" if isinstance(value, Verbatim) else CONTEXT, value.text, value.one, value.note)
            stored: dict[str, object] = {"say": self._numbers.setdefault(key, len(self._numbers))}
            if value.args:
                stored["with"] = {name: self.write(argument) for name, argument in value.args.items()}
            return stored
        if isinstance(value, Player):
            return {"seat": int(value.seat)}
        if isinstance(value, tuple):
            return [self.write(item) for item in value]
        if isinstance(value, float) and not isfinite(value):
            return str(value)  # JSON has no such number.
        if isinstance(value, str | float):
            return value
        return int(value)


def _source(field: Field, limit: int) -> str:
    """A translation is looked up by this text in UTF-8, which has no half of a surrogate pair."""
    if _SURROGATE.search(text := field.text(limit)):
        raise field.wrong()
    return text


class PhraseReader:
    def __init__(self, table: Field) -> None:
        self._phrases = [
            (
                row["context"].text(),
                _source(row["text"], 2000),
                row.get("one", "").text(2000),
                _source(row.get("note", ""), 200),
            )
            for row in table.items(MAX_PHRASES)
        ]
        self._uses = [[found[1] for found in PLACEHOLDER.finditer(text + one)] for _, text, one, _ in self._phrases]

    def read(self, field: Field) -> Message | None:
        return None if field.value is None else self._message(field)[0]

    def _message(self, field: Field) -> tuple[Message, int]:
        """The message, and a bound on its length."""
        number = field["say"].whole(range(len(self._phrases)))
        context, text, one, note = self._phrases[number]
        given = field.get("with", {})
        read = {name: self._argument(value) for name, value in given.pairs().items()}
        if one:
            given["n"].whole(range(-(2**31), 2**31))
        if not context and "x" not in read:
            raise given["x"].wrong()
        length = len(text) + len(one) + sum(read[name][1] for name in self._uses[number] if name in read)
        if length > MAX_REASON:
            raise field.too_long(MAX_REASON)
        args = {name: value for name, (value, _) in read.items()}
        return restored(not context, text, one or None, note, args), length

    def _argument(self, field: Field) -> tuple[Argument, int]:
        value = field.value
        if isinstance(value, dict):
            return (Player(field["seat"].whole()), 20) if "seat" in value else self._message(field)
        if isinstance(value, list):
            items = [self._argument(item) for item in field.items()]
            return tuple(item for item, _ in items), sum(length + 2 for _, length in items)
        if isinstance(value, str):
            return value, len(value) + 1
        return field.number(), 20

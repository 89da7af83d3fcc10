"""Typed access to JSON from a file. Every refusal names its place, such as `moves[12].seat`."""

from __future__ import annotations

from collections.abc import Container
from math import isfinite
from typing import Any, TypeVar, cast

from cardtable.core.errors import ContentError
from cardtable.core.message import Message

T = TypeVar("T")
_MISSING = object()
_WHOLE = range(-(2**64), 2**64)


class Field:
    """A value and where it was found."""

    __slots__ = ("_key", "_parent", "value")

    def __init__(self, value: object, parent: Field | None = None, key: str | int = "") -> None:
        self.value, self._parent, self._key = value, parent, key

    @property
    def place(self) -> str:
        before = self._parent.place if self._parent else ""
        return f"{before}[{self._key}]" if isinstance(self._key, int) else f"{before}.{self._key[:40]}".strip(".")

    @property
    def plain(self) -> object:
        """The value, with 4.0 read as 4, since some programs write every number with a point."""
        return int(self.value) if type(self.value) is float and self.value.is_integer() else self.value

    def wrong(self) -> ContentError:
        if self.value is _MISSING:
            return ContentError(Message("“{place}” is missing.", place=self.place))
        import json

        if isinstance(self.value, dict | list):
            shown = "{…}" if isinstance(self.value, dict) else "[…]"
        else:
            shown = json.dumps(self.value, ensure_ascii=False)[:60]
        return ContentError(Message("“{place}” can't be {value}.", place=self.place, value=shown))

    def of(self, kind: type[T]) -> T:
        if type(self.value) is not kind:
            raise self.wrong()
        return self.value

    def __getitem__(self, key: str) -> Field:
        return self.get(key, _MISSING)

    def get(self, key: str, default: object = None) -> Field:
        """A key of this object; `default` stands in when it is absent or null."""
        value = self.of(dict).get(key)
        return Field(default if value is None else value, self, key)

    def whole(self, within: Container[int] = _WHOLE) -> int:
        if type(value := self.plain) is not int or value not in within:
            raise self.wrong()
        return value

    def number(self) -> float:
        return self.value if type(self.value) is float and isfinite(self.value) else self.whole()

    def text(self, limit: int = 200) -> str:
        self._within(len(self.of(str)), limit)
        return cast(str, self.value)

    def items(self, limit: int = 1000) -> list[Field]:
        values: list[Any] = self.of(list)
        self._within(len(values), limit)
        return [Field(value, self, index) for index, value in enumerate(values)]

    def pairs(self, limit: int = 1000) -> dict[str, Field]:
        values: dict[str, Any] = self.of(dict)
        self._within(len(values), limit)
        return {key: Field(value, self, key) for key, value in values.items()}

    def numbered(self, within: range) -> dict[int, Field]:
        """An object whose keys are numbers, such as rounds or seats."""
        found = {}
        for key, field in self.pairs().items():
            if not (key.isdecimal() and len(key) < 10 and int(key) in within):
                raise Field(key, self, key).wrong()
            found[int(key)] = field
        return found

    def _within(self, length: int, limit: int) -> None:
        if length > limit:
            raise self.too_long(limit)

    def too_long(self, limit: int) -> ContentError:
        return ContentError(Message("“{place}” is too long: the limit is {limit}.", place=self.place, limit=limit))

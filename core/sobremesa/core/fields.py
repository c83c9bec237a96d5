"""Reads untrusted JSON data, naming the place of whatever is wrong."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, Final

from sobremesa.core.errors import BadData

Json = dict[str, Any]
Asked = dict[str, tuple[Any, set[object]]]  # by path: an object, and the keys that were looked for in it

_SHOWN_LENGTH: Final = 40


def plain(value: Any) -> object:
    """The built-in value that a NumPy number or array, an enum or a mapping stands for. Others are kept."""
    kind = type(value)
    if kind is int or kind is str or kind is dict or kind is list or kind is bool or value is None:
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(kind, "tolist"):
        return value.tolist()
    return int(value.__index__()) if hasattr(kind, "__index__") else value


def shown(value: object) -> str:
    """A value as it may appear in a message: short, and with control characters escaped."""
    if isinstance(value, (list, dict)):
        return "a list" if isinstance(value, list) else "an object"
    text = repr(value[: _SHOWN_LENGTH + 1] if isinstance(value, str) else value)
    return text if len(text) <= _SHOWN_LENGTH else text[:_SHOWN_LENGTH] + "…"


class Field:
    """One JSON value and the path that led to it: `Field(data, "position")["round"].whole(1, 5)`."""

    def __init__(self, value: object, path: str, asked: Asked | None = None) -> None:
        self.value = plain(value)
        self.path = path
        self._asked = asked

    def __getitem__(self, key: str) -> "Field":
        if key not in self.mapping():
            raise BadData(f"{self.path} lacks {key!r}")
        return self.get(key, None)

    def get(self, key: str, default: object) -> "Field":
        self.allow(key)
        return Field(self.mapping().get(key, default), f"{self.path}.{key}", self._asked)

    def allow(self, key: str) -> None:
        """This key is not misspelt, even if nothing reads it."""
        if self._asked is not None:
            self._asked.setdefault(self.path, (self.mapping(), set()))[1].add(key)

    def wrong(self, expected: str) -> BadData:
        return BadData(f"{self.path} must be {expected}, not {shown(self.value)}")

    def mapping(self) -> Json:
        if not isinstance(self.value, dict):
            raise self.wrong("an object")
        return self.value

    def names(self) -> list[str]:
        """An object's keys."""
        given: Any = self.mapping()
        for key in given:
            if not isinstance(key, str):
                raise BadData(f"a key of {self.path} must be text in quotes, not {shown(plain(key))}")
        return list(given)

    def entries(self) -> list[tuple["Field", "Field"]]:
        """An object's keys and values."""
        for key in self.names():
            self.allow(key)
        return [
            (Field(key, f"a key of {self.path}"), Field(value, f"{self.path}[{shown(key)}]", self._asked))
            for key, value in self.mapping().items()
        ]

    def each(self, fewest: int, most: int) -> list["Field"]:
        """A list's items."""
        items = self.values(fewest, most)
        return [Field(item, f"{self.path}[{index}]", self._asked) for index, item in enumerate(items)]

    def values(self, fewest: int, most: int) -> list[object]:
        """A list's items as they are, for a caller that checks them itself."""
        items = self.value
        if not isinstance(items, (list, tuple, range)):
            raise self.wrong("a list")
        if not fewest <= len(items) <= most:
            wanted = str(most) if fewest == most else f"{fewest} to {most}"
            raise BadData(f"{self.path} must have {wanted} items, not {len(items)}")
        return items if isinstance(items, list) else list(items)

    def whole(self, lowest: int, highest: int) -> int:
        value = self.value
        if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
            raise self.wrong(f"a whole number from {lowest} to {highest}")
        return value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.wrong("true or false")
        return self.value

    def text(self, longest: int) -> str:
        if not isinstance(self.value, str) or len(self.value) > longest:
            raise self.wrong(f"text of at most {longest} characters")
        return self.value

    def word(self, choices: Sequence[str]) -> str:
        if not isinstance(self.value, str) or self.value not in choices:
            raise self.wrong("one of " + ", ".join(choices))
        return self.value


def ignored_keys(asked: Asked) -> list[str]:
    """A sentence for each key that nothing looked for."""
    sentences = []
    for path, (given, known) in asked.items():
        for key in given:
            if key not in known:
                names = sorted([str(name) for name in known])
                close = get_close_matches(str(key)[:_SHOWN_LENGTH].lower(), names, 1)
                hint = f"did you mean {close[0]!r}?" if close else f"its keys are {', '.join(names)}"
                sentences.append(f"{path} has no key {shown(key)}, so it is ignored: {hint}")
    return sentences

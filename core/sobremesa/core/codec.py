"""Turns actions, events and pending steps into JSON data and back, driven by their fields."""

import dataclasses
from typing import Any, Final, Generic, TypeVar, get_origin

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Field, Json, plain, shown

T = TypeVar("T")

LONGEST_TUPLE: Final = 64


class Domain:
    """The values that a field, or each item of a tuple field, may take."""

    def holds(self, value: object, players: int) -> bool:
        raise NotImplementedError


class Whole(Domain):
    def __init__(self, lowest: int, highest: int) -> None:
        self.lowest = lowest
        self.highest = highest

    def holds(self, value: object, players: int) -> bool:
        return isinstance(value, int) and not isinstance(value, bool) and self.lowest <= value <= self.highest


class Seat(Domain):
    """A seat of this match, or one of the negative numbers down to `lowest` (a bank, nobody)."""

    def __init__(self, lowest: int = 0) -> None:
        self.lowest = lowest

    def holds(self, value: object, players: int) -> bool:
        return isinstance(value, int) and not isinstance(value, bool) and self.lowest <= value < players


class OneOf(Domain):
    """Words, or numbers that are not a range."""

    def __init__(self, choices: tuple[object, ...]) -> None:
        self.choices = choices

    def holds(self, value: object, players: int) -> bool:
        return isinstance(value, (int, str)) and not isinstance(value, bool) and value in self.choices


class Flag(Domain):
    def holds(self, value: object, players: int) -> bool:
        return isinstance(value, bool)


class Slot:
    """One field of a class."""

    def __init__(self, name: str, domain: Domain, is_tuple: bool, is_required: bool) -> None:
        self.name = name
        self.domain = domain
        self.is_tuple = is_tuple
        self.is_required = is_required

    def holds(self, value: object, players: int) -> bool:
        if not self.is_tuple:
            return self.domain.holds(value, players)
        if not isinstance(value, tuple) or len(value) > LONGEST_TUPLE:
            return False
        return all(self.domain.holds(item, players) for item in value)


class Shape:
    """A dataclass, the word that names it in a save, and its fields."""

    def __init__(self, tag: str, cls: Any, domains: dict[str, Domain]) -> None:
        self.tag = tag
        self.cls = cls
        self.slots = [
            Slot(
                field.name,
                domains.get(f"{tag}.{field.name}") or domains[field.name],
                # Compiled, a field keeps only its outer type.
                (get_origin(field.type) or field.type) is tuple,
                field.default is dataclasses.MISSING,
            )
            for field in dataclasses.fields(cls)
        ]


class Codec(Generic[T]):
    """Encodes a family of dataclasses whose fields are ints, bools, words or flat tuples of those.

    `domains` gives every field's valid values, by `"field"` or, more narrowly, by `"tag.field"`.
    A field with a default may be absent from the data, so adding one breaks no save.
    """

    def __init__(self, family: str, classes: dict[str, Any], domains: dict[str, Domain]) -> None:
        self.family = family
        self.shapes = {tag: Shape(tag, cls, domains) for tag, cls in classes.items()}
        self._by_class = {shape.cls: shape for shape in self.shapes.values()}

    def is_well_formed(self, item: object, players: int) -> bool:
        shape = self._by_class.get(type(item))
        if shape is None:
            return False
        return all(slot.holds(getattr(item, slot.name), players) for slot in shape.slots)

    def encode(self, item: T) -> Json:
        shape = self._by_class[type(item)]
        data: Json = {"type": shape.tag}
        for slot in shape.slots:
            value = getattr(item, slot.name)
            data[slot.name] = list(value) if slot.is_tuple else value
        return data

    def decode(self, data: object, players: int) -> T:
        field = Field(data, f"an {self.family}")
        given = field.mapping()
        tag = given.get("type")
        shape = self.shapes.get(tag) if isinstance(tag, str) else None
        if shape is None:
            raise BadData(f"{shown(tag)} is no known {self.family}")
        values: dict[str, object] = {}
        for slot in shape.slots:
            if slot.name not in given:
                if slot.is_required:
                    raise BadData(f"the {self.family} {tag!r} lacks {slot.name!r}")
                continue
            raw = plain(given[slot.name])
            value = tuple([plain(item) for item in raw]) if isinstance(raw, (list, tuple)) else raw
            if not slot.holds(value, players):
                raise BadData(f"the {self.family} {tag!r} cannot have {shown(raw)} as its {slot.name!r}")
            values[slot.name] = value
        if len(given) > len(values) + 1:
            extra = next(key for key in field.names() if key != "type" and key not in values)
            raise BadData(f"the {self.family} {tag!r} has no field {shown(extra)}")
        item: T = shape.cls(**values)
        return item

"""A game's options, each declared once for the new-game screen, `--option` and the save header."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Final

from sobremesa.core.errors import BadSetup
from sobremesa.core.fields import shown

Value = bool | int | str
Values = dict[str, Value]

PRESET: Final = "preset"
_TRUE: Final = ("true", "yes", "on", "1")
_FALSE: Final = ("false", "no", "off", "0")
_LONGEST_NUMBER: Final = 12


class Option:
    def __init__(self, name: str, default: Value) -> None:
        self.name = name
        self.default = default

    def parse(self, given: object) -> Value:
        """The value that `given` means, whether it is typed text or JSON data."""
        value = self._read(str(given).strip().lower()) if isinstance(given, (int, str)) else None
        if value is None:
            raise BadSetup(f"option {self.name} cannot be {shown(given)}: choose {self._valid()}")
        return value

    def _read(self, text: str) -> Value | None:
        raise NotImplementedError

    def _valid(self) -> str:
        raise NotImplementedError


class Switch(Option):
    def _read(self, text: str) -> Value | None:
        return text in _TRUE if text in _TRUE or text in _FALSE else None

    def _valid(self) -> str:
        return "true or false"


class Choice(Option):
    """One of a few values; the first is the default."""

    def __init__(self, name: str, choices: tuple[Value, ...]) -> None:
        super().__init__(name, choices[0])
        self.choices = choices

    def _read(self, text: str) -> Value | None:
        for choice in self.choices:
            if str(choice) == text:
                return choice
        return None

    def _valid(self) -> str:
        return "from " + ", ".join([str(choice) for choice in self.choices])


class Amount(Option):
    def __init__(self, name: str, default: int, lowest: int, highest: int, step: int = 1) -> None:
        super().__init__(name, default)
        self.lowest = lowest
        self.highest = highest
        self.step = step  # of the new-game screen's spinner; any whole number in range is valid

    def _read(self, text: str) -> Value | None:
        is_number = text.isdecimal() and len(text) <= _LONGEST_NUMBER
        return int(text) if is_number and self.lowest <= int(text) <= self.highest else None

    def _valid(self) -> str:
        return f"a whole number from {self.lowest} to {self.highest}"


class PerSeat(Option):
    """A whole number for each seat, in seat order. Seats that are left out have 0, which changes nothing.

    It is given as a list or as text, and its value is text without the last zeros: "0,500".
    """

    def __init__(self, name: str, highest: int, step: int = 1) -> None:
        super().__init__(name, "")
        self.each = Amount(name, 0, 0, highest, step)

    def parse(self, given: object) -> Value:
        if isinstance(given, (list, tuple)):
            items = list(given)
        elif isinstance(given, str):
            items = given.split(",") if given.strip() else []
        else:
            items = [given]
        numbers = [self.each.parse(item) for item in items]
        while numbers and numbers[-1] == 0:
            numbers.pop()
        return ",".join([str(number) for number in numbers])

    def by_seat(self, values: Values, players: int) -> list[int]:
        numbers = [int(item) for item in str(values[self.name]).split(",") if item]
        if len(numbers) > players:
            raise BadSetup(f"option {self.name} is for {len(numbers)} seats, and there are {players} players")
        return numbers + [0] * (players - len(numbers))


class OptionSet:
    """All of a game's options, and its presets: named changes to the defaults, the first having none.

    `by_name` has the options of the whole table, and `per_seat` those that each seat has for itself.
    """

    def __init__(self, options: list[Option], presets: dict[str, Values]) -> None:
        self._all = {option.name: option for option in options}
        self.per_seat = {option.name: option for option in options if isinstance(option, PerSeat)}
        self.by_name = {option.name: option for option in options if option.name not in self.per_seat}
        self.presets = presets

    def resolve(self, given: Mapping[str, object]) -> Values:
        """Every option's value: the defaults, then the `preset` if one is given, then the rest."""
        values: Values = {name: option.default for name, option in self._all.items()}
        if PRESET in given:
            preset = Choice(PRESET, tuple(self.presets)).parse(given[PRESET])
            values.update(self.presets[str(preset)])
        for name, value in given.items():
            if name != PRESET:
                values[name] = self._find(name).parse(value)
        return values

    def _find(self, name: str) -> Option:
        if name in self._all:
            return self._all[name]
        names = [PRESET, *self._all]
        close = get_close_matches(name[:100], names, 1)
        hint = f" (did you mean {close[0]}?)" if close else ""
        raise BadSetup(f"there is no option {shown(name)}{hint}: choose from {', '.join(names)}")

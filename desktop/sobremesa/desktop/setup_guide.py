"""What the set-up screens need to know of a game. It loads far sooner than the game's table."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import ClassVar, NamedTuple

from sobremesa.core.options import Amount, Choice, Option, Value, Values
from sobremesa.desktop.caption import Caption
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.table.looks import Look


class Region(NamedTuple):
    language: str  # the app's
    country: str  # an ISO code, or empty
    currency: str  # an ISO code, or empty


class Unit(NamedTuple):
    """How an amount is written."""

    before: str = ""
    after: str = ""
    scale: int = 1

    def written(self, amount: int) -> str:
        return self.before + number(amount * self.scale) + self.after


class Length(NamedTuple):
    rounds: int
    turns: int


class Neighbourhood(NamedTuple):
    """Streets that a family can give its own names."""

    title: str
    colour: str
    streets: dict[int, str]  # the printed names, by square


class SetupGuide(ABC):
    """Each game's `setup_guide.py` has one, as `GUIDE`."""

    usual_players: ClassVar[int]
    seconds_a_turn: ClassVar[tuple[int, int]]  # a guess, at normal speed: a person's, and a bot's
    scenery: ClassVar[tuple[str, ...]] = ()  # options that no rule reads
    shortcuts: ClassVar[tuple[str, ...]] = ()  # switches that shorten a game, and go with any preset
    needs: ClassVar[dict[str, str]] = {}  # an option, and the switch without which it does nothing
    overrides: ClassVar[dict[str, str]] = {}  # a seat's own option, and the table's that it replaces

    @abstractmethod
    def preset_caption(self, name: str) -> Caption: ...

    @abstractmethod
    def option_caption(self, name: str) -> Caption: ...

    @abstractmethod
    def value_name(self, option: str, value: Value) -> str:
        """One of a `Choice` option's values, in words."""

    @abstractmethod
    def house_rules(self) -> dict[str, tuple[str, ...]]:
        """The table's other options, under headings."""

    @abstractmethod
    def unit(self, option: str, options: Values) -> Unit: ...

    @abstractmethod
    def length(self, options: Values, players: int) -> Length:
        """Of a typical game."""

    @abstractmethod
    def daily_deal(self) -> str:
        """What is played in one, in a sentence."""

    @abstractmethod
    def opponent_styles(self) -> dict[str, str]:
        """A line about each character on the ladder, by id."""

    def value_picture(self, option: str, value: Value) -> Look | None:
        """A square picture of that value. The new-game screen shows such an option as a row of them."""
        return None

    def local_scenery(self, region: Region) -> Values:
        return {}

    def neighbourhoods(self, options: Values) -> list[Neighbourhood]:
        return []

    def value_in_words(self, option: Option, value: Value, options: Values) -> str:
        if isinstance(option, Choice):
            return self.value_name(option.name, value)
        if isinstance(option, Amount):
            return self.unit(option.name, options).written(int(value))
        return tr("Yes") if value else tr("No")


def find_guide(game_id: str) -> SetupGuide:
    guide: SetupGuide = import_module(f"sobremesa.desktop.{game_id}.setup_guide").GUIDE
    return guide

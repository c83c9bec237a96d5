"""Reads what a script passes to the public interface.

Compiled code takes only the exact type that is declared, and plain Python takes anything. So arguments are
declared as `object` and read here, which makes the two alike.
"""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import fields, replace
from functools import wraps
from itertools import islice
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Final, get_origin

from sobremesa.core.codec import LONGEST_TUPLE
from sobremesa.core.errors import BadData, BadSetup
from sobremesa.core.fields import plain, shown
from sobremesa.core.game import AnyGame
from sobremesa.core.log import LARGEST_SEED, LONGEST_NAME, Player

BOT_PREFIX: Final = "bot:"


def read_whole(given: object, name: str) -> int:
    # Short enough for the compiler to inline, since every listed action comes this way.
    return int(given) if isinstance(given, int) else _read_other_whole(given, name)


def _read_other_whole(given: object, name: str) -> int:
    value = plain(given)
    if not isinstance(value, int):
        raise BadData(f"{name} must be a whole number, not {shown(value)}")
    return int(value)


def read_flag(given: object, name: str) -> bool:
    if isinstance(given, bool):
        return given
    value = plain(given)
    if not isinstance(value, int) or value not in (0, 1):
        raise BadData(f"{name} must be true or false, not {shown(value)}")
    return bool(value)


def read_text(given: object, name: str) -> str:
    value = given if type(given) is str else plain(given)
    if not isinstance(value, str):
        raise BadData(f"{name} must be text, not {shown(value)}")
    return value


def read_items(given: object, name: str) -> tuple[Any, ...]:
    """An endless iterator is cut just past the limit, and so is refused like any list that is too long."""
    if isinstance(given, tuple):
        return tuple([plain(item) for item in given])
    value = plain(given)
    if not isinstance(value, Iterable) or isinstance(value, (str, bytes)):
        raise BadData(f"{name} must be a list, not {shown(value)}")
    return tuple([plain(item) for item in islice(value, LONGEST_TUPLE + 1)])


def read_path(given: object) -> Path:
    text: object = fspath(given) if isinstance(given, PathLike) else given
    if not isinstance(text, str) or "\0" in text:
        raise BadData(f"path must name a file, not {shown(text)}")
    return Path(text)


def read_seed(given: object) -> int:
    seed = secrets.randbits(48) if given is None else plain(given)
    if not isinstance(seed, int) or abs(seed) > LARGEST_SEED:
        raise BadSetup("the seed must be a whole number of at most 30 digits")
    return int(seed)


def read_players(game: AnyGame, given: object) -> tuple[Player, ...]:
    players = plain(given)
    if (
        not isinstance(players, Collection)
        or isinstance(players, str)
        or not game.fewest_players <= len(players) <= game.most_players
    ):
        raise BadSetup(f"{game.id} takes a list of {game.fewest_players} to {game.most_players} players")
    seated = [_read_player(plain(player)) for player in players]
    for player in seated:
        if not player.name.strip() or max(len(player.name), len(player.bot)) > LONGEST_NAME:
            raise BadSetup(f"a player's name has 1 to {LONGEST_NAME} characters, unlike {shown(player.name)}")
    names = [player.name for player in seated]
    return tuple(
        replace(player, name=f"{player.name[: LONGEST_NAME - 2]} {names[: seat + 1].count(player.name)}")
        if player.bot and names.count(player.name) > 1
        else player
        for seat, player in enumerate(seated)
    )


def _read_player(given: object) -> Player:
    if isinstance(given, Player):
        return given
    if not isinstance(given, str):
        raise BadSetup(f"a player is a name, bot:LEVEL or bot:module:Class, not {shown(given)}")
    if not given.startswith(BOT_PREFIX):
        return Player(given)
    bot = given.removeprefix(BOT_PREFIX)
    name = bot.rpartition(":")[2]
    if not name:
        raise BadSetup(f"there is no bot {shown(bot)}: name a level, or module:Class")
    return Player(name[0].upper() + name[1:], bot)


def read_fields_of(actions: Any) -> None:
    """Have each kind of action read what it is made from. One with a written `__init__` does so there."""
    for action in actions.__subclasses__():
        if fields(action) and action.__dataclass_params__.init:
            action.__init__ = _reading_first(action)


def _reading_first(action: Any) -> Any:
    readers: dict[object, Any] = {int: read_whole, bool: read_flag, tuple: read_items}
    types = {field.name: get_origin(field.type) or field.type for field in fields(action)}
    names, original = list(types), action.__init__
    # Values of just these types need no reading; a tuple's items do.
    usual = [kind if kind in (int, bool, str) else None for kind in types.values()]

    def read(name: str, given: object) -> object:
        if name not in types:
            return given  # `original` names the mistake
        return readers.get(types[name], read_text)(given, f"{action.__name__}'s {name}")

    @wraps(original)
    def __init__(self: object, *values: object, **named: object) -> None:
        if named or list(map(type, values)) != usual[: len(values)]:
            values = (*map(read, names, values), *values[len(names) :])
            named = {name: read(name, given) for name, given in named.items()}
        original(self, *values, **named)

    return __init__

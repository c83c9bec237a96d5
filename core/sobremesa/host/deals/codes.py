"""A deal, and perhaps a mark to beat, as a code that can be pasted, typed or read aloud.

docs/saves.md specifies it. Games, characters and options are numbered in the order of their declarations.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from datetime import date, timedelta
from enum import Enum, auto
from itertools import accumulate, islice
from typing import NamedTuple

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.errors import BadSetup
from sobremesa.core.log import LARGEST_SEED
from sobremesa.core.options import Choice, Option, PerSeat, Value
from sobremesa.core.registry import GAME_IDS, find_game, find_roster
from sobremesa.host.deals.deal import Deal, daily_deal
from sobremesa.host.deals.marks import LARGEST_FIGURE, Ending, Mark

PREFIX = "MESA"

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no I, L, O or U
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_GROUP = 4
_MORE = 16  # added to each of a number's hexadecimal digits but the last
_DAILY, _WHOLE_GAME = range(2)
_FIRST_DAY = date(2020, 1, 1)
_LONGEST_TEXT = 5000


class Fault(Enum):
    NO_CODE = auto()
    CUT_SHORT = auto()
    MISTYPED = auto()
    SEVERAL = auto()
    NEWER = auto()  # it is whole, and tells of something that this version lacks
    NOT_YET = auto()  # a daily deal whose day has begun nowhere


class BadCode(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class Challenge(NamedTuple):
    deal: Deal
    to_beat: Mark | None = None
    was_helped: bool = False  # whoever set that mark


def code_of(challenge: Challenge) -> str:
    deal, mark, was_helped = challenge
    numbers = [_DAILY if deal.day else _WHOLE_GAME, GAME_IDS.index(deal.game)]
    numbers += [(deal.day - _FIRST_DAY).days] if deal.day else _table(deal)
    numbers += [1 + 2 * mark.ending + was_helped, _unsigned(mark.figure)] if mark else [0]
    body = "".join(map(_digits, numbers))
    groups = 1
    while len(_digits(groups) + body) > groups * _GROUP:
        groups += 1
    text = (_digits(groups) + body).ljust(groups * _GROUP, "0")
    return "-".join([PREFIX, *re.findall("." * _GROUP, text + _check(text))])


def read_code(typed: str, today: date = date.max) -> Challenge:
    """The one code in any text, however it is cased, spaced or wrapped. Raises `BadCode`."""
    words = _words(typed)
    whole = _codes_among(words)
    if len(whole) != 1:
        raise BadCode(Fault.SEVERAL if whole else _what_is_wrong(words))
    try:
        challenge = _read(islice(_numbers(whole.pop()), 1, None))
    except (LookupError, ValueError, OverflowError, StopIteration, BadSetup) as error:
        raise BadCode(Fault.NEWER) from error
    if challenge.deal.day and (challenge.deal.day - today).days > 1:  # a friend may be a time zone ahead
        raise BadCode(Fault.NOT_YET)
    return challenge


def holds_code(typed: str) -> bool:
    """A whole one, even if `read_code` would refuse it."""
    return bool(_codes_among(_words(typed)))


def _words(typed: str) -> list[str]:
    return re.findall("[0-9A-Z]+", unicodedata.normalize("NFKC", typed[:_LONGEST_TEXT]).upper())


def _codes_among(words: list[str]) -> set[str]:
    letters = "".join(words).translate(_LOOK_ALIKES)
    starts = {0, *accumulate(map(len, words)), *(found.end() for found in re.finditer(PREFIX, letters))}
    return {text for start in starts if (text := _whole(letters[start:]))}


def _table(deal: Deal) -> list[int]:
    numbers = [_unsigned(deal.seed), len(deal.bots), *map(["", *NAMES].index, deal.bots), len(deal.options)]
    declared = _options(deal.game)
    for name, value in deal.options:
        numbers.append(list(declared).index(name))
        match declared[name]:
            case Choice(choices=choices):
                numbers.append(choices.index(value))
            case PerSeat() as option:
                numbers += option.by_seat({name: value}, len(deal.bots))
            case _:
                numbers.append(int(value))
    return numbers


def _read(numbers: Iterator[int]) -> Challenge:
    is_daily, game_id = {_DAILY: True, _WHOLE_GAME: False}[next(numbers)], GAME_IDS[next(numbers)]
    if is_daily:
        deal = daily_deal(game_id, _FIRST_DAY + timedelta(next(numbers)))
    else:
        deal = _read_table(game_id, numbers)
    if not (kind := next(numbers)):
        return Challenge(deal)
    ending, was_helped = divmod(kind - 1, 2)
    return Challenge(deal, Mark(Ending(ending), _signed(next(numbers), LARGEST_FIGURE)), bool(was_helped))


def _read_table(game_id: str, numbers: Iterator[int]) -> Deal:
    game, seed = find_game(game_id), _signed(next(numbers), LARGEST_SEED)
    bots = [["", *NAMES][next(numbers)] for _ in range(next(numbers))]
    is_seated = bots.count("") == 1 and {*bots} <= {"", *find_roster(game_id).levels}
    if not (is_seated and game.fewest_players <= len(bots) <= game.most_players):
        raise ValueError(bots)
    options = []
    for _ in range(next(numbers)):
        option = list(_options(game_id).values())[next(numbers)]
        options.append((option.name, _read_value(option, numbers, len(bots))))
    game.blank(len(bots), game.options.resolve(dict(options)))
    return Deal(game_id, seed, tuple(options), tuple(bots))


def _read_value(option: Option, numbers: Iterator[int], seats: int) -> Value:
    if isinstance(option, PerSeat):
        return option.parse([next(numbers) for _ in range(seats)])
    return option.choices[next(numbers)] if isinstance(option, Choice) else option.parse(next(numbers))


def _options(game_id: str) -> dict[str, Option]:
    options = find_game(game_id).options
    declared = {**options.by_name, **options.per_seat}
    return {name: declared[name] for name in options.resolve({})}


def _length(letters: str) -> int:
    """Of the code that begins here, with its check."""
    return (next(_numbers(letters), 0) + 1) * _GROUP


def _whole(letters: str) -> str:
    """The code that begins here, less its check; nothing if that fails."""
    end = _length(letters)
    text = letters[: end - _GROUP]
    return text if text and letters[end - _GROUP : end] == _check(text) else ""


def _what_is_wrong(words: list[str]) -> Fault:
    starts = [index for index, word in enumerate(words) if word.startswith(PREFIX)]
    letters = "".join(words[starts[-1] if starts else 0 :]).removeprefix(PREFIX)
    if not letters[:1].isdigit() and not (starts and any(map(str.isdigit, letters[:_GROUP]))):
        return Fault.CUT_SHORT if words == [PREFIX] else Fault.NO_CODE
    return Fault.CUT_SHORT if len(letters) < _length(letters.translate(_LOOK_ALIKES)) else Fault.MISTYPED


def _check(text: str) -> str:
    total = zlib.crc32(text.encode())
    return "".join(_ALPHABET[total >> 5 * place & 31] for place in range(_GROUP))


def _digits(number: int) -> str:
    *first, last = (int(digit, 16) for digit in f"{number:x}")
    return "".join(_ALPHABET[digit + _MORE] for digit in first) + _ALPHABET[last]


def _numbers(text: str) -> Iterator[int]:
    number = 0
    for letter in text:
        is_more, digit = divmod(_ALPHABET.index(letter), _MORE)
        number = 16 * number + digit
        if not is_more:
            yield number
            number = 0


def _unsigned(number: int) -> int:
    return 2 * abs(number) - (number < 0)


def _signed(number: int, largest: int) -> int:
    if number > 2 * largest:
        raise OverflowError(number)
    return -(number + 1) // 2 if number % 2 else number // 2

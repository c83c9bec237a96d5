"""Every sentence that a player reads goes through `tr` or `trn`. This module loads no Qt.

Both take literal text only, so that tools/translations.py can find it. Call them when the text is shown,
never at import time: the language can change while the app runs.

A translation may write `{field:lower}` to set a phrase in mid-sentence without its opening capital.
"""

import re
import unicodedata
from collections.abc import Sequence

_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_I_SOUND = re.compile("h?[ií](?![aeoáéó])", re.IGNORECASE)  # Spanish says "Lola e Inés", but "Lola y Iago"


class Language:
    """English, in which the source is written."""

    code = "en"

    def translate(self, text: str, sense: str) -> str:
        return text

    def translate_plural(self, one: str, many: str, n: int) -> str:
        return one if n == 1 else many

    def number(self, value: float, places: int) -> str:
        return f"{value:,.{places}f}"


_language = Language()


def speak(language: Language) -> None:
    global _language
    _language = language


def language_code() -> str:
    return _language.code


def tr(text: str, /, *, sense: str = "", **values: str | int) -> str:
    """Translate `text` and fill its `{fields}`. `sense` tells two meanings of one English text apart."""
    return fill(_language.translate(text, sense), values)


def trn(one: str, many: str, n: int, /, **values: str | int) -> str:
    """Like `tr`, in the singular or the plural according to `{n}`."""
    return fill(_language.translate_plural(one, many, n), {"n": n, **values})


def number(value: float, places: int = 0) -> str:
    return _language.number(value, places).replace("-", "−")


def signed(value: float, places: int = 0) -> str:
    return ("+" if value >= 0 else "") + number(value, places)


def percent(fraction: float, places: int = 0) -> str:
    return tr("{figure}%", figure=number(100 * fraction, places))


def listed(items: Sequence[str]) -> str:
    """`a, b and c`."""
    if len(items) < 2:
        return "".join(items)
    others, last = ", ".join(items[:-1]), items[-1]
    if _I_SOUND.match(last):
        return tr("{others} and {last}", sense="before an i sound", others=others, last=last)
    return tr("{others} and {last}", others=others, last=last)


def plain(typed: str) -> str:
    """Text that someone typed, made safe to set in a sentence: one line, in its own direction only."""
    text = "".join(
        "�" if unicodedata.category(char) in _UNPRINTABLE else char
        for char in typed
        if unicodedata.bidirectional(char) not in _DIRECTION_CONTROLS
    )
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return _FIRST_STRONG_ISOLATE + text + _POP_ISOLATE
    return text


class _Phrase(str):
    def __format__(self, spec: str) -> str:
        return self[:1].lower() + self[1:] if spec == "lower" else super().__format__(spec)


def fill(template: str, values: dict[str, str | int]) -> str:
    """Fill the fields of a text that was translated without them."""
    if not values:
        return template
    return template.format_map(
        {name: _Phrase(value) if isinstance(value, str) else number(value) for name, value in values.items()}
    )

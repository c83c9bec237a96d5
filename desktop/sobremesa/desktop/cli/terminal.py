"""All that the commands print goes through here, so that text from a file stays text."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable
from typing import Final, TypeVar

T = TypeVar("T")

# Control characters, line separators, the marks that reorder the rest of a line, and lone surrogates.
_UNSAFE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ISOLATES: Final = dict.fromkeys([0x2068, 0x2069])  # the narration's own, around a right-to-left name


def harmless(text: str) -> str:
    """One line, in which whatever a terminal would obey is spelled out."""
    return _UNSAFE.sub(
        lambda found: found[0].encode("unicode_escape").decode("ascii"), text.translate(_ISOLATES)
    )


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed program has no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def finish_output() -> None:
    """Send what is left. If that fails, keep the interpreter from trying again, aloud, as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(line: str) -> None:
    print(harmless(line))


def say_table(rows: list[list[str]]) -> None:
    """Names on the left, and figures set to the right."""
    widths = [max(len(cell) for cell in column) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        say("  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]))


def say_json(data: object) -> None:
    print(json.dumps(data))  # pure ASCII, whatever the names hold


def complain(message: str) -> None:
    print(f"sobremesa: {harmless(message)}", file=sys.stderr)


def with_progress(items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """Shows a bar on a terminal, if the work takes long enough to need one."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, unit=unit, leave=False, delay=0.5, smoothing=0.05, dynamic_ncols=True)

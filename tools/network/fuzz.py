"""Fuzzes what a host reads, or what a guest reads, with atheris. Nothing opens a socket. From the root:

    python -m tools.network.fuzz host -max_total_time=900
    python -m tools.network.fuzz guest -max_total_time=900

An input is a whole evening of messages. Other arguments are libFuzzer's. A failing input is kept as
`crash-…`; name that file to run it again.
"""

import json
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import atheris

with atheris.instrument_imports(include=["sobremesa"], exclude=["sobremesa.core"]):
    from sobremesa.net.links import code_of
    from tools.network.evenings import MANAGER, Evening
    from tools.network.promises import LINK, ONLY_READ, repeatable_rig, try_guest, try_host

from tests.core.saves.editing import HOSTILE_NAMES, mutate

EVENINGS = 60
_OPTIONS = ["-max_len=150000", "-timeout=60", "-entropic_scale_per_exec_time=1", "-print_final_stats=1"]
_READ_AT_ONCE = 50
_PASTES = [str(LINK), f"Come! <{LINK}>.", f"https://games.example/a/{'0' * 12}#{'s' * 22}"]
_TEXT = re.compile(rb'(?<=[:,\[])"[^"\\]*"(?!:)')


def _edited(line: bytes, donor: bytes, rng: Random) -> bytes:
    """Its message stays sound JSON, so that it gets past the parser to what lies behind."""
    start, brace, message = line.partition(b"{")
    if rng.random() < 0.25 and (texts := list(_TEXT.finditer(line))):
        text, words = rng.choice(texts), rng.choice([*HOSTILE_NAMES, " ", "x" * 100, "x" * 101, "os:system"])
        return line[: text.start()] + json.dumps(words).encode() + line[text.end() :]
    pair = b"%s\n{%s\n" % (brace + message, donor.partition(b"{")[2] or b'"x":0}')
    return start + bytes(mutate(pair, rng)).split(b"\n")[0]


def _changed(line: bytes, donor: bytes, rng: Random) -> bytes:
    if rng.random() < 0.8 and b"{" in line:
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):  # it is not JSON
            return _edited(line, donor, rng)
    return bytes(atheris.Mutate(line, len(line) + 64))


def mutate_lines(data: bytes, longest: int, seed: int) -> bytes:
    rng, lines = Random(seed), data.split(b"\n")
    at, donor, way = rng.randrange(len(lines)), rng.choice(lines), rng.random()
    if data[:1].isdigit() and rng.random() < 0.3:
        changed = [_changed(rng.choice([lines[0], *lines]), donor, rng) for _ in range(_READ_AT_ONCE)]
        return (ONLY_READ + b"\n".join(changed))[:longest]
    if way < 0.07:
        del lines[at]
    elif way < 0.2:
        lines.insert(at, donor)
    elif way < 0.3 and lines[at][:1].isdigit():
        lines[at] = b"%d" % rng.randrange(8) + lines[at][1:]
    else:
        lines[at] = _changed(lines[at], donor, rng)
    # Most faults show at once, and a short input is tried sooner.
    return b"\n".join(lines[: at + 4] if rng.random() < 0.7 else lines)[:longest]


def write_corpus(side: str, folder: Path) -> None:
    for seed in range(EVENINGS):
        with repeatable_rig() as rig:
            Evening(rig, seed).play(steps=4 + seed % 25)
        lines = rig.script if side == "host" else rig.heard.get(seed % 3, rig.heard[MANAGER])
        (folder / f"evening-{seed}").write_bytes(b"\n".join(lines))
    if side == "guest":
        for number, text in enumerate([*_PASTES, code_of(LINK.host, LINK.port), f"{LINK.host}:7374"]):
            (folder / f"paste-{number}").write_text(f"paste {text}", encoding="utf-8")


def main() -> None:
    sides: dict[str, Callable[[bytes], Any]] = {"host": try_host, "guest": try_guest}
    side, options = "".join(sys.argv[1:2]), sys.argv[2:]
    if side not in sides:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as corpus:
        if all(option.startswith("-") for option in options):
            write_corpus(side, Path(corpus))
            options.append(corpus)
        atheris.Setup([sys.argv[0], *_OPTIONS, *options], sides[side], custom_mutator=mutate_lines)
        atheris.Fuzz()


if __name__ == "__main__":
    main()

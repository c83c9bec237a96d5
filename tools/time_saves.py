"""Times saves of very long games, and the refusal of files past the limits. From the project's root:

python -m tools.time_saves
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from sobremesa.core import new_match
from sobremesa.core.analysis.benchmark import is_compiled
from sobremesa.core.match import AnyMatch
from sobremesa.core.saves.errors import BadSave
from sobremesa.core.saves.reading import LONGEST_LINE, MOST_LINES, read_save
from sobremesa.core.saves.text import LARGEST_FILE
from sobremesa.core.saves.working_copy import WorkingCopy
from sobremesa.core.saves.writing import encode_save
from tests.core.playing import people, play_randomly

LONG_GAME = 1000  # moves


def milliseconds(work: Callable[[], object], repeats: int = 1) -> str:
    """CPU time, which other programs do not disturb."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(1000 * (time.process_time() - start))
    times.sort()
    return f"{times[repeats // 2]:.2f} ms" + (f" (slowest {times[-1]:.2f})" if repeats > 1 else "")


def time_match(match: AnyMatch, path: Path) -> None:
    timeline, rng = match.timeline, Random(0)
    match.save(path)
    print(f"{timeline.game.id}, {timeline.cursor:,} moves, {path.stat().st_size / 2**20:.2f} MB")
    print("  load    ", milliseconds(lambda: read_save(path), 3))
    print("  save    ", milliseconds(lambda: match.save(path), 3))
    print("  undo    ", milliseconds(match.undo, 200))
    print("  scrub   ", milliseconds(lambda: timeline.state_at(rng.randrange(len(timeline.moves))), 200))
    copy = WorkingCopy(timeline, path)
    copy.sync()

    def move_and_save() -> None:
        play_randomly(match, 1)
        copy.sync()

    print("  autosave", milliseconds(move_and_save, 100), "with its move")


def time_refusals(path: Path) -> None:
    header = encode_save(new_match("monopoly", people(2), seed=0).timeline)
    room = LARGEST_FILE - len(header)
    bodies: dict[str, Callable[[], bytes]] = {
        "too large a file": lambda: b" " * LARGEST_FILE,
        "too many lines": lambda: b"\n" * room,
        "too long a line": lambda: b"[" * room,
        "too deep": lambda: b"[" * LONGEST_LINE,
        "too many digits": lambda: b"9" * LONGEST_LINE,
        "as many undos as fit": lambda: b'{"goto":0}\n' * (MOST_LINES - 1),
    }

    def attempt() -> None:
        try:
            read_save(path)
        except BadSave:
            return

    for name, body in bodies.items():
        path.write_bytes(header + body())
        print(f"{name}: {milliseconds(attempt)}")


def main() -> None:
    print("compiled" if is_compiled() else "not compiled")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.sobremesa")
        for moves in (LONG_GAME, 10 * LONG_GAME, 100 * LONG_GAME):
            # With so much cash, people who play at random never go bankrupt.
            position = {"players": [{"cash": 10**6}] * 4}
            time_match(
                play_randomly(new_match("monopoly", people(4), seed=0, position=position), moves), path
            )
        time_match(play_randomly(new_match("burgundy", people(4), seed=0), LONG_GAME), path)
        time_refusals(path)


if __name__ == "__main__":
    main()

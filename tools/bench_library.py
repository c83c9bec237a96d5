"""Times Home, the list of all games and its search with a large library and its results, against none.

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.bench_library [--games 2000] [--keep FOLDER]
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from sobremesa.desktop.shell.app import application
from sobremesa.desktop.shell.preloading import FOR_PLAY, Preloader
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.window import Window

PEOPLE = ["Ana", "Ben", "Inés", "José María", "Abuela", "Zoë", "Tom", "Núria"]
TYPED = ["jose maria", "INES expert", "burgundy 2025", "nobody"]
DEALS, UNFINISHED, STARTS, RETURNS = 12, 3, 9, 5
SETTLING_SECONDS = 3


def fill(home: Path, count: int) -> None:
    """A few deals, played out and kept under many names, with their results. The oldest are unfinished."""
    from msgspec import structs, to_builtins

    from sobremesa.core import new_match
    from sobremesa.core.ai.bot import Thinking
    from sobremesa.core.ai.cast import NAMES
    from sobremesa.core.log import Player
    from sobremesa.core.registry import GAME_IDS, find_roster
    from sobremesa.core.saves.writing import encode_save
    from sobremesa.core.seating import make_bot
    from sobremesa.desktop.shell.progress.summing_up import result_of
    from sobremesa.desktop.shell.storage import journal
    from sobremesa.desktop.shell.storage.library import picture_path
    from sobremesa.desktop.shell.storage.results import Finished
    from sobremesa.desktop.table import art
    from sobremesa.host.outcome import outcome_of

    services, rng, deals, results = Services(home), Random(1), [], []
    library = services.library
    library.folder.mkdir(parents=True)
    profiles = [services.profiles.enrol(name) for name in PEOPLE]
    for seed in range(DEALS):
        game = GAME_IDS[seed % len(GAME_IDS)]
        options = {"round_limit": 30} if game == "monopoly" else {}
        match = new_match(game, PEOPLE[: 2 + seed % 3], options, seed)
        bot = make_bot(match.timeline.game, match.timeline.setup.options, "easy")
        while (seat := match.to_act) is not None:
            match.play(seat, bot.choose(match.timeline.state, seat, Thinking(match.timeline.cursor)))
        nobody = [""] * len(match.timeline.labels.players)
        outcome = outcome_of(match.timeline, nobody)
        deals.append((match.timeline, result_of(match.timeline, outcome, nobody, date.today())))
    for number in range(count):
        (deal, result), person = rng.choice(deals), rng.choice(profiles)
        timeline = deal.fork(deal.cursor // 2 if number < UNFINISHED else deal.cursor)
        bots = rng.sample(list(find_roster(deal.game.id).levels), len(deal.labels.players) - 1)
        players = (Player(person.name), *(Player(NAMES[bot], bot) for bot in bots))
        timeline.labels = replace(timeline.labels, players=players)
        path = library.new_path(deal.game.id)
        path.write_bytes(encode_save(timeline))
        played = 1_735_700_000 + 15_000 * number
        os.utime(path, (played, played))
        if number >= count - 20 or number < UNFINISHED:
            art.pixmap(f"{deal.game.id}/cover", 400, 225).save(str(picture_path(path)))
        else:
            picture_path(path).touch()  # never in view
        library.note(path, timeline)
        seated = {
            "names": [player.name for player in players],
            "bots": ["", *bots],
            "profiles": [person.id] + [""] * len(bots),
        }
        result = structs.replace(result, day=date.fromtimestamp(played).isoformat(), **seated)
        if number >= UNFINISHED:
            results.append(Finished(path.stem, result))
    journal.append(services.records.path, to_builtins(results))
    services.close()


def cost(act: Callable[[], object], window: Callable[[], Window]) -> float:
    """In ms of CPU time, until the screen has been painted."""
    start = time.process_time()
    act()
    while True:
        QApplication.processEvents()
        if window().windowHandle().isExposed() and window().screen_shown.updatesEnabled():
            QApplication.processEvents()
            return 1000 * (time.process_time() - start)
        time.sleep(0.001)


def longest_stall() -> float:
    """In ms, while the app loads its games in the background and Home works out the ratings."""
    preloader, stalls, until = Preloader(FOR_PLAY), [], time.monotonic() + SETTLING_SECONDS
    preloader.start()
    while time.monotonic() < until:
        start = time.thread_time()
        QApplication.processEvents()
        stalls.append(time.thread_time() - start)
        time.sleep(0.002)
    return 1000 * max(stalls)


def measure(home: Path) -> dict[str, float]:
    """This runs in a process of its own, so that nothing is warm."""
    window = Window(Services(home))
    window.resize(1920, 1080)
    timed = partial(cost, window=lambda: window)
    timed(window.show)
    figures = {"Home, from the start of the process": 1000 * time.process_time()}
    figures["The longest stall after that"] = longest_stall()
    figures["Home, on coming back to it"] = median(timed(window.go_home) for _ in range(RETURNS))
    figures["All games"] = timed(window.show_library)

    from sobremesa.desktop.shell.screens.library.all_games import AllGames

    screen = window.screen_shown
    assert isinstance(screen, AllGames) and not window.services.library.unread
    keys = [typed[:end] for typed in TYPED for end in range(1, len(typed) + 1)]
    times = [timed(partial(screen.search_field.setText, text)) for text in keys]
    figures["A key in the search, median"], figures["A key in the search, longest"] = (
        median(times),
        max(times),
    )
    screen.search_field.clear()
    figures["A jump to the end of the list"] = timed(screen.list.scrollToBottom)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--keep", type=Path, help="a folder in which the two homes are kept for the next run")
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    application()
    if asked.measure:
        print(json.dumps(measure(asked.measure)))
        return
    with TemporaryDirectory() as spare:
        empty, full = (Path(asked.keep or spare, name) for name in ("empty", "full"))
        if not full.exists():
            fill(full, asked.games)
        command = [sys.executable, "-m", "tools.bench_library", "--measure"]
        runs = [
            [json.loads(subprocess.check_output([*command, home])) for home in (empty, full)]
            for _ in range(STARTS)
        ]
    print(f"{'ms of CPU time, median of ' + str(STARTS):40}{'empty':>8}{'full':>8}{'ratio':>8}")
    for name in runs[0][0]:
        without, within = (median(run[side][name] for run in runs) for side in (0, 1))
        ratio = f"{median(b[name] / a[name] for a, b in runs):8.2f}" if name.startswith("Home") else ""
        print(f"{name:40}{without:8.0f}{within:8.0f}{ratio}")


if __name__ == "__main__":
    main()

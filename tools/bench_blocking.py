"""Walks every screen and command at 1920×1080, and reports the longest that each blocks the window.

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.bench_blocking
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer

from sobremesa.core import new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.match import AnyMatch, Match
from sobremesa.core.seating import make_bot
from sobremesa.desktop.shell.app import application
from sobremesa.desktop.shell.preloading import FOR_PLAY, Preloader
from sobremesa.desktop.shell.screens.coach.report import ReportPage
from sobremesa.desktop.shell.screens.game import GameTable
from sobremesa.desktop.shell.screens.game_statistics import GameStatistics
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.window import Window
from sobremesa.desktop.table.frame import Play

USUAL_MOVES = 500
WATCH_SECONDS = 0.5
LONGEST_WORK_SECONDS = 20
# A game of Burgundy has a fixed length.
GAMES = [("monopoly", USUAL_MOVES), ("burgundy", USUAL_MOVES), ("monopoly", 10 * USUAL_MOVES)]

Step = tuple[str, Callable[[], object]]


def nearly_over(game: str, moves: int) -> AnyMatch:
    """Four people at one of their decisions, after so many moves or just before the end."""
    match = new_match(game, ["Ana", "Ben", "Cruz", "Dee"], seed=4)
    timeline = match.timeline
    bot = make_bot(timeline.game, timeline.setup.options, "medium")
    while (seat := match.to_act) is not None and timeline.cursor < moves:
        is_plain = game == "monopoly"  # with the plainest answers nobody builds, so it goes on and on
        match.play(seat, match.legal(seat)[0] if is_plain else bot.choose(timeline.state, seat, Thinking(0)))
    return Match(timeline.fork(timeline.cursor - 1))


def walk(window: Window, match: AnyMatch, folder: Path) -> Iterator[Step]:
    game, save, settings = match.timeline.game.id, folder / "walk.sobremesa", window.services.settings
    library = window.services.library
    match.save(save)

    def table() -> GameTable:
        assert window.table is not None
        return window.table

    def move() -> None:
        seat = table().replica.to_act
        assert seat is not None
        table().command(Play(seat, table().replica.legal(seat)[0]))

    def and_back(name: str, show: Callable[[], object]) -> Iterator[Step]:
        yield name, show
        yield f"back from {name}", window.go_back

    yield "open a file", partial(window.open_file, save)
    yield "undo", table().undo
    yield "hint", table().ask_for_hint
    yield "redo", table().redo
    yield "list of moves", partial(table().side.turn_to, table().moves)
    yield "history", partial(table().side.turn_to, table().history)
    yield "look back", partial(table().show_moment, match.timeline.cursor // 2)
    yield "back to the game", partial(table().show_moment, None)
    yield "save as", partial(window.files.save, table().session, folder / "copy.sobremesa")
    yield "save a picture", lambda: window.files.save_picture(table().picture().toImage(), folder / "it.png")
    yield from and_back("rules in force", window.show_rules_in_force)
    yield from and_back("statistics of this game", partial(window.show_charts, []))
    yield from and_back("review", window.show_review)
    yield "play on from here", partial(table().fork_asked.emit, match.timeline.cursor)
    yield "a move", move
    for name, values in (("language", ["es", "en"]), ("theme", ["dark", "light"])):
        for value in values:
            yield name, partial(settings.__setitem__, name, value)
    for size in ((1280, 640), (1920, 1080)):
        yield "resize", partial(window.resize, *size)
    yield "home", window.go_home
    yield "continue", partial(window.open_file, library.folder / library.games()[0].name)
    yield "home", window.go_home
    yield from and_back("all games", window.show_library)
    yield from and_back("settings", window.show_settings)
    yield from and_back("statistics", window.show_records)
    yield from and_back("learn", partial(window.show_learn, game))
    yield from and_back("rules", window.course(game).show_rules)
    yield from and_back("new game", partial(window.set_up, game))
    yield "lesson", window.course(game).show_lesson
    yield "play now", partial(window.play_now, game)
    yield "home", window.go_home


def longest_block(window: Window, command: Callable[[], object]) -> tuple[float, float]:
    """In ms, by the clock and in the window's own CPU time, from the command until things are quiet."""
    loop, beats = QEventLoop(), [(time.perf_counter(), time.thread_time())]

    def beat() -> None:
        beats.append((time.perf_counter(), time.thread_time()))
        screen, seconds = window.screen_shown, beats[-1][0] - beats[1][0]
        is_working = isinstance(screen, ReportPage | GameStatistics) and not screen.is_done
        if seconds > (LONGEST_WORK_SECONDS if is_working else WATCH_SECONDS):
            loop.quit()

    heart = QTimer(interval=2)
    heart.timeout.connect(beat)
    heart.start()
    QTimer.singleShot(0, command)
    loop.exec()
    heart.stop()
    clock, cpu = (max(b - a for a, b in pairwise(times)) for times in zip(*beats, strict=True))
    return 1000 * clock, 1000 * cpu


def main() -> None:
    application()
    report: dict[str, list[tuple[float, float]]] = {}
    with TemporaryDirectory() as folder:
        window = Window(Services(Path(folder, "home")))
        window.resize(1920, 1080)
        window.show()
        Preloader(FOR_PLAY).start()
        for _ in range(4):  # as long as it takes to reach for the mouse
            longest_block(window, lambda: None)
        for column, (game, moves) in enumerate(GAMES):
            match = nearly_over(game, moves)
            print(f"{game}, {match.timeline.cursor} moves", end="; ")
            for name, command in walk(window, match, Path(folder)):
                row = report.setdefault(name, [(0, 0)] * len(GAMES))
                row[column] = max(row[column], longest_block(window, command))
        window.close()
    print("longest block in ms (of which CPU):")
    report["longest of all"] = [max(column) for column in zip(*report.values(), strict=True)]
    for name, row in report.items():
        print(f"{name:36}", *(f"{clock:6.0f} ({cpu:4.0f})" for clock, cpu in row))


if __name__ == "__main__":
    main()

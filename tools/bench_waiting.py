"""How long a person waits in a round of Monopoly against three bots, at normal speed.

It adds up the lengths of the animations and of the Host's pauses, and waits for neither.

Usage: QT_QPA_PLATFORM=offscreen python tools/bench_waiting.py [games]
"""

import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from sobremesa.core import new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.game import Action
from sobremesa.core.seating import make_bot
from sobremesa.desktop.shell.app import application
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.window import Window
from sobremesa.desktop.table.effects import Effect
from sobremesa.desktop.table.frame import AnyFrame
from sobremesa.desktop.table.motion import Motion
from sobremesa.desktop.table.stage import Stage
from sobremesa.host.host import Host
from sobremesa.host.who_moves_when import Waiting

ROUNDS = 30


def seconds_a_round(window: Window, seed: int) -> float:
    """The person plays as the easy bot would, for thirty rounds or until they are out."""
    waits: list[float] = []
    play, wait_left = Host._play, Host._wait_left

    def animate(motion: Motion, effects: Iterable[Effect], frame: AnyFrame, ms: int) -> None:
        if motion._layer == "animation":
            waits.append(ms / 1000)
            motion.finished.emit()

    def play_at_once(host: Host, seat: int, action: Action, auto: bool) -> None:
        waits.append(auto * (wait_left(host) + host._waited.seconds(host._now())))
        play(host, seat, action, auto)

    with (
        patch.object(Motion, "start", animate),
        patch.object(Stage, "show_layer"),
        patch.object(Host, "_play", play_at_once),
        patch.object(Host, "_wait_left", return_value=0),
    ):
        window.start(new_match("monopoly", ["Ana", *["bot:easy"] * 3], seed=seed))
        table = window.table
        assert table is not None
        replica, timeline, game = table.replica, table.timeline, table.timeline.game
        bot = make_bot(game, timeline.setup.options, "easy")
        while game.rounds(timeline.state) < ROUNDS and replica.to_act is not None:
            if table.manners.is_out(timeline.state, 0):
                break
            if replica.status.waiting is Waiting.PERSON:
                table.host.submit(0, bot.choose(timeline.state, 0, Thinking(0)), replica.revision)
            elif replica.status.waiting in (Waiting.BOT, Waiting.CLOCK):
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            else:
                table.cancel()  # a bot's refusal has been read
                QApplication.processEvents()
        rounds = game.rounds(timeline.state)
    return float(sum(waits) / rounds)


def main() -> None:
    application()
    with TemporaryDirectory() as home:
        services = Services(Path(home))
        services.settings["speed"], services.settings["sound"] = "normal", False
        window = Window(services)
        window.show()
        for seed in range(1, 1 + int(sys.argv[1] if sys.argv[1:] else 4)):
            print(f"seed {seed}: {seconds_a_round(window, seed):.1f} s a round", flush=True)
        window.close()


if __name__ == "__main__":
    main()

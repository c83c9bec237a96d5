"""Plays in a real window until it is killed, saying which moves it has shown. `GAME SEED [quit]`"""

import sys
import zlib
from random import Random

from PySide6.QtCore import QTimer

from sobremesa.core import new_match
from sobremesa.desktop.shell.app import application, open_window
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.settings import home_folder
from sobremesa.desktop.table.frame import Play


def digest(timeline, count):
    return zlib.crc32(repr([(move.seat, move.action) for move in timeline.moves[:count]]).encode())


def play(game, seed, quits):
    app, services, rng = application(), Services(home_folder()), Random(seed)
    services.settings["speed"], services.settings["sound"] = "instant", False
    window = open_window(services)
    window.start(new_match(game, ["Ana", "bot:easy", "bot:medium"], seed=seed))
    table = window.table
    timeline, match = table.timeline, table.replica

    def act():
        if quits and timeline.cursor > 20:
            window.close()
        elif match.to_act is None or rng.random() < 0.01:
            table.undo()
        elif match.to_act == 0:
            table.command(Play(0, rng.choice(match.legal(0))))

    table.changed.connect(lambda: print(timeline.cursor, digest(timeline, timeline.cursor), flush=True))
    timer = QTimer(window, interval=2, timeout=act)
    timer.start()
    app.exec()


if __name__ == "__main__":
    play(sys.argv[1], int(sys.argv[2]), len(sys.argv) > 3)

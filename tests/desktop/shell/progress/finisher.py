"""Finishes games in a real window, saying so after each. `FIRST_SEED GAMES [before | after | full]`

It can be killed just `before` or `after` its first result is written, or find the disk `full` in mid-line.
"""

import os
import signal
import sys

from sobremesa.core import new_match
from sobremesa.core.monopoly import Resign
from sobremesa.desktop.shell.app import application, open_window
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage import journal
from sobremesa.desktop.shell.storage.settings import home_folder
from sobremesa.desktop.table.frame import Play

ROOM = 100  # bytes, which is less than a result


def arrange(trouble, services):
    append = journal.append

    def append_and_die(*arguments):
        if trouble == "after":
            append(*arguments)
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    if trouble == "full":
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (services.records.path.stat().st_size + ROOM,) * 2)
    elif trouble:
        journal.append = append_and_die


def play(first, games, trouble=""):
    application()
    services = Services(home_folder())
    services.settings["speed"], services.settings["sound"] = "instant", False
    window = open_window(services)
    arrange(trouble, services)
    print("ready", flush=True)
    sys.stdin.readline()
    for seed in range(int(first), int(first) + int(games)):
        window.start(new_match("monopoly", ["Ana", "Ben"], seed=seed))
        window.table.command(Play(window.table.replica.to_act, Resign()))
        print(seed, *(notice.text for notice in window.notices.shown), flush=True)
    window.close()


if __name__ == "__main__":
    play(*sys.argv[1:])

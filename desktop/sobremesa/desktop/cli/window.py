"""The commands that open the app."""

import gc
from argparse import Namespace
from pathlib import Path

from sobremesa.core.seating import import_bot
from sobremesa.desktop.cli.bots import find_bots_here


def open_app(args: Namespace) -> int:
    find_bots_here(args.bot)
    for name in args.bot:
        import_bot(name)  # a misspelt name is refused here, and not at the bot's first turn
    return _run(args.file, args.bot)


def join(args: Namespace) -> int:
    """A link that is wrong is explained in the window: whoever clicked it sees no terminal."""
    return _run(None, [], link=" ".join(args.link))


def self_test(args: Namespace) -> int:
    from sobremesa.desktop.shell.app import run

    return run(None, [], self_test=True)


def _run(file: Path | None, outside_bots: list[str], link: str = "") -> int:
    gc.set_threshold(0)  # looking for garbage among the imports is time lost; the window collects later
    from sobremesa.desktop.shell.app import run

    return run(file, outside_bots, link=link)

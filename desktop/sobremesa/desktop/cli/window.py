"""The commands that open the app."""

from argparse import Namespace

from sobremesa.core.seating import import_bot
from sobremesa.desktop.cli.bots import find_bots_here


def open_app(args: Namespace) -> int:
    find_bots_here(args.bot)
    for name in args.bot:
        import_bot(name)  # a misspelt name is refused here, and not at the bot's first turn
    from sobremesa.desktop.shell.app import run

    return run(args.file, args.bot)


def join(args: Namespace) -> int:
    """A link that is wrong is explained in the window: whoever clicked it sees no terminal."""
    from sobremesa.desktop.shell.app import run

    return run(None, [], link=" ".join(args.link))


def self_test(args: Namespace) -> int:
    from sobremesa.desktop.shell.app import run

    return run(None, [], self_test=True)

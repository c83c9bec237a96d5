"""Runs a command, and turns whatever goes wrong into a message and an exit status."""

import errno
import sys
import traceback
from argparse import Namespace
from collections.abc import Callable
from typing import Final

from sobremesa.core.errors import BadSetup, SobremesaError
from sobremesa.desktop.cli import arguments, bots, files, network, terminal, window
from sobremesa.desktop.cli.outcome import BAD_USAGE, FAILURE, INTERRUPTED, SUCCESS, CommandError

_COMMANDS: Final[dict[str, Callable[[Namespace], int]]] = {
    arguments.OPEN: window.open_app,
    "join": window.join,
    "self-test": window.self_test,
    "arena": bots.arena,
    "bench": bots.bench,
    "bots": bots.ladder,
    "replay": files.replay,
    "review": files.review,
    "verify": files.verify,
    "render": files.render,
    "serve": network.serve,
    "table": network.table,
}


def main(argv: list[str] | None = None) -> int:
    terminal.prepare_streams()
    debug = False
    try:
        args = arguments.parse(argv)
        debug = args.debug
        status = _COMMANDS[args.command](args)
        sys.stdout.flush()
    except SystemExit as request:  # argparse has printed the help, or what is wrong with the usage
        return request.code if isinstance(request.code, int) else FAILURE
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error):
            return SUCCESS
        if debug:
            for line in traceback.format_exc().splitlines():
                print(terminal.harmless(line), file=sys.stderr)
        failure = _explain(error)
        terminal.complain(str(failure))
        return failure.status
    finally:
        terminal.finish_output()
    return status


def _is_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.filename is None:
        return error.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(error, BrokenPipeError)


def _explain(error: Exception) -> CommandError:
    if isinstance(error, CommandError):
        return error
    if isinstance(error, SobremesaError):
        return CommandError(str(error), BAD_USAGE if isinstance(error, BadSetup) else FAILURE)
    if isinstance(error, OSError) and error.strerror:
        return CommandError(
            error.strerror if error.filename is None else f"{error.filename}: {error.strerror}"
        )
    return CommandError(f"unexpected {type(error).__name__}: {error} (--debug shows where)")

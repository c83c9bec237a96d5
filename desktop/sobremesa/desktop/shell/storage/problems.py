"""Says what went wrong with a file, in the player's language."""

import errno
from pathlib import Path

from sobremesa.core.saves.errors import BadSave, Problem
from sobremesa.desktop.language import plain, tr


def cannot_open(path: Path, error: BadSave) -> str:
    return tr("“{file}” cannot be opened: {cause}", file=plain(path.name), cause=_cause(error))


def opened_in_part(path: Path, error: BadSave, moves: int) -> str:
    return tr(
        "“{file}” was opened as a copy, up to move {move}; the file itself is untouched. "
        "The rest was left out: {cause}",
        file=plain(path.name),
        move=moves,
        cause=_cause(error),
    )


def cannot_write(path: Path, error: OSError) -> str:
    return tr("“{file}” cannot be written: {cause}", file=plain(path.name), cause=system_cause(error))


def system_cause(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return tr("the disk is full.")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return tr("the folder is read-only.")
    if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST):
        return tr("the folder is gone.")
    return plain(error.strerror or str(error)) + "."


def _cause(error: BadSave) -> str:
    causes = {
        Problem.MISSING: tr("there is no such file."),
        Problem.UNREADABLE: tr("the system cannot read it."),
        Problem.EMPTY: tr("it is empty."),
        Problem.FOREIGN: tr("it is not a Sobremesa save."),
        Problem.NEWER: tr("it comes from a newer version of Sobremesa."),
        Problem.TOO_LARGE: tr("it is far larger than any real game."),
        Problem.UNKNOWN_GAME: tr("it holds a game that this version does not have."),
        Problem.DAMAGED: tr("line {line} is damaged.", line=error.line)
        if error.line
        else tr("it is damaged."),
    }
    return causes[error.problem] + (f" ({plain(error.detail)})" if error.detail else "")

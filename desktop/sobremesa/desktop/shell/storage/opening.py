"""Turns a match, or a file, into a session with a working copy of its own."""

from pathlib import Path

from sobremesa.core.match import AnyMatch, Match
from sobremesa.core.saves.reading import read_save
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.storage.library import Library
from sobremesa.desktop.shell.storage.problems import opened_in_part


def new_session(match: AnyMatch, library: Library) -> Session:
    path = library.new_path(match.timeline.game.id)
    return Session(match, path, library.claim(path))


def open_session(path: Path, library: Library) -> tuple[Session, str]:
    """Also returns what the player should be told, if anything. Raises `BadSave`.

    Play only ever writes to a sound save in the library that no other window has open. Any other is copied.
    """
    is_ours = library.holds(path)
    lock = library.claim(path) if is_ours else None
    try:
        loaded = read_save(path)
        match: AnyMatch = Match(loaded.timeline)
        if lock and (loaded.damage is None or loaded.torn):
            session, lock = Session(match, path, lock), None
            return session, ""
    finally:
        if lock:
            lock.unlock()
    if loaded.damage:
        return new_session(match, library), opened_in_part(path, loaded.damage, len(loaded.timeline.moves))
    return new_session(match, library), tr(
        "That game is open in another window, so this is a copy."
    ) if is_ours else ""

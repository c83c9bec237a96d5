"""Turns a new game, or a file, into a timeline with a save of its own in the library."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from sobremesa.core.saves.errors import BadSave
from sobremesa.core.saves.reading import Loaded, read_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.storage.copies import can_replace, copies_of
from sobremesa.desktop.shell.storage.library import Library
from sobremesa.desktop.shell.storage.problems import opened_in_part
from sobremesa.host.autosave import Autosave
from sobremesa.host.outcome import identity_of
from sobremesa.host.save_lock import SaveLock


class Opened(NamedTuple):
    timeline: AnyTimeline
    autosave: Autosave
    remark: str = ""  # what the player should be told
    is_copy: bool = False  # of a file, and new to the library


def open_new(timeline: AnyTimeline, library: Library, remark: str = "", path: Path | None = None) -> Opened:
    path = path or library.new_path(timeline.game.id)
    return Opened(timeline, _autosave(timeline, path, SaveLock(path), library), remark)


def open_file(path: Path, library: Library) -> Opened:
    """Raises `BadSave`.

    Play only ever writes to a sound save in the library that no other window has open. Any other is copied.
    """
    lock = SaveLock(path)
    if not library.holds(path):
        return _open_copy(path, read_save(path), library, "")
    if not lock.take():
        remark = tr("That game is open in another window, so this is a copy.")
        return _open_copy(path, read_save(path), library, remark)
    try:
        return _open_own(path, lock, library)
    except BadSave:
        lock.release()
        raise


def _open_own(path: Path, lock: SaveLock, library: Library) -> Opened:
    rescue, remark = library.rescues.find().get(path.name), ""
    if rescue and (timeline := _read_rescue(rescue, path)):
        autosave = _autosave(timeline, path, lock, library)
        autosave.rescue_to(rescue)
        return Opened(timeline, autosave)
    loaded = read_save(path)
    if rescue:
        remark = tr(
            "The latest moves were saved in “{file}”, which is not there now. This is the game before them.",
            file=plain(str(rescue)),
        )
    if rescue or (loaded.damage and not loaded.torn):
        lock.release()
        return _open_copy(path, loaded, library, remark)
    return Opened(loaded.timeline, _autosave(loaded.timeline, path, lock, library))


def _read_rescue(rescue: Path, own: Path) -> AnyTimeline | None:
    """None if it is gone, or has been replaced by another game."""
    try:
        timeline = read_save(rescue).timeline
    except BadSave:
        return None
    with suppress(BadSave):
        if identity_of(read_save(own).timeline) != identity_of(timeline):
            return None
    return timeline


def _open_copy(path: Path, loaded: Loaded, library: Library, remark: str) -> Opened:
    """An earlier copy is brought up to date, unless somebody has played on in it."""
    if loaded.damage and not remark:
        remark = opened_in_part(path, loaded.damage, len(loaded.timeline.moves))
    timeline = loaded.timeline
    for own, earlier in copies_of(timeline, library):
        lock = SaveLock(own)
        if own != path and library.is_ordinary(own) and can_replace(timeline, earlier) and lock.take():
            title, assisted = earlier.labels.title, earlier.labels.assisted or timeline.labels.assisted
            timeline.labels = replace(
                timeline.labels, title=title or timeline.labels.title, assisted=assisted
            )
            return Opened(timeline, _autosave(timeline, own, lock, library), remark)
    return open_new(timeline, library, remark)._replace(is_copy=True)


def _autosave(timeline: AnyTimeline, path: Path, lock: SaveLock, library: Library) -> Autosave:
    return Autosave(timeline, path, lock, partial(library.new_path, timeline.game.id))

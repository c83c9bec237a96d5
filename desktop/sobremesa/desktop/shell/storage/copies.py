"""Finds the library's own copies of a game, so that a file makes one row however often it is opened."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sobremesa.core.saves.errors import BadSave
from sobremesa.core.saves.reading import read_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.storage.library import Library
from sobremesa.host.outcome import identity_of

_READING_SECONDS = 0.1


def copies_of(timeline: AnyTimeline, library: Library) -> Iterator[tuple[Path, AnyTimeline]]:
    """The sound saves with its seats, rules and dice, wherever play has led them."""
    library.scan()
    library.read_on(_READING_SECONDS)
    identity, rescued = identity_of(timeline), library.rescues.find()
    for game in library.games():
        if game.summary and game.summary.identity == identity and game.name not in rescued:
            with suppress(BadSave):
                loaded = read_save(library.folder / game.name)
                copy = loaded.timeline
                is_alike = (copy.setup, copy.labels.players) == (timeline.setup, timeline.labels.players)
                if is_alike and (loaded.torn or not loaded.damage):
                    yield library.folder / game.name, copy


def can_replace(timeline: AnyTimeline, copy: AnyTimeline) -> bool:
    """Whether the copy adds nothing but moves that no person chose."""
    return _agree(timeline, copy) and all(move.auto for move in copy.moves[len(timeline.moves) :])


def is_spare(timeline: AnyTimeline, own: Path, library: Library) -> bool:
    """Whether another save of the library has all its moves."""
    return any(
        path != own and len(copy.moves) >= len(timeline.moves) and _agree(timeline, copy)
        for path, copy in copies_of(timeline, library)
    )


def _agree(first: AnyTimeline, second: AnyTimeline) -> bool:
    """As far as the shorter goes."""
    return all(
        (one.seat, one.action, one.events) == (other.seat, other.action, other.events)
        for one, other in zip(first.moves, second.moves, strict=False)
    )

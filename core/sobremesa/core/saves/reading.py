"""Reads a save. It folds the stored events: it never runs the rules, nor anything that the file names."""

import re
from pathlib import Path
from typing import Final

from sobremesa.core.errors import BadData, SobremesaError
from sobremesa.core.fields import Field, Json
from sobremesa.core.game import NOBODY
from sobremesa.core.log import Move
from sobremesa.core.saves.errors import BadSave, Problem
from sobremesa.core.saves.migrations import SAVE
from sobremesa.core.saves.records import read_header, read_labels, read_move
from sobremesa.core.saves.text import MEGABYTE, PADDING, parse_object, read_text
from sobremesa.core.timeline import AnyTimeline

LONGEST_LINE: Final = MEGABYTE
MOST_LINES: Final = 1_000_000

_STAMP: Final = re.compile(rb'"format"\s*:\s*"sobremesa"')


class Loaded:
    def __init__(self, timeline: AnyTimeline, damage: BadSave | None, torn: bool) -> None:
        self.timeline = timeline  # up to the last good move
        self.damage = damage
        self.torn = torn  # the only damage is a last line cut short, as a crash can leave it


def read_save(path: Path) -> Loaded:
    """Raises `BadSave` if there is nothing to open."""
    return parse_save(read_text(path))


def parse_save(text: bytes) -> Loaded:
    if _STAMP.search(text, 0, LONGEST_LINE) is None:
        raise BadSave(Problem.FOREIGN)
    if max(text.count(b"\n"), text.count(b"\r")) > MOST_LINES:
        raise BadSave(Problem.TOO_LARGE, f"the file has more than {MOST_LINES:,} lines")
    lines = text.rstrip(b"\x00").splitlines(keepends=True)
    log: _Log | None = None
    damage: BadSave | None = None
    torn = False
    for index, whole_line in enumerate(lines):
        line = whole_line.strip(PADDING)
        if not line:
            continue
        record: Json | None = None
        try:
            if len(line) > LONGEST_LINE:
                raise BadSave(Problem.TOO_LARGE, f"the line is longer than {LONGEST_LINE // MEGABYTE} MB")
            record = parse_object(line)
            if log is None:
                log = _Log(record)
            else:
                log.add(record, index + 1)
        except Exception as error:
            damage = _blame(error, index + 1)
            is_cut = record is None and not whole_line.endswith((b"\n", b"\r"))
            torn = is_cut and damage.problem == Problem.DAMAGED
            break
    if log is None:
        raise damage or BadSave(Problem.EMPTY)
    impossible = log.fold()
    return Loaded(log.timeline, impossible or damage, torn and impossible is None)


class _Log:
    """Collects the lines first and then folds only the moves that stand, so undoing adds no work."""

    def __init__(self, header: Json) -> None:
        self._version = SAVE.version_of(header)
        self.timeline = read_header(SAVE.upgrade(header, self._version))
        _check_state(self.timeline)
        self._moves: list[tuple[Move, int]] = []  # each with its line
        self._cursor = 0

    def add(self, record: Json, line: int) -> None:
        record = SAVE.upgrade(record, self._version)
        players = len(self.timeline.labels.players)
        if "move" in record:
            move = read_move(self.timeline.game, record, self._cursor + 1, players)
            if self._cursor < len(self._moves):
                del self._moves[self._cursor :]
            self._moves.append((move, line))
            self._cursor += 1
        elif "goto" in record:
            self._cursor = Field(record["goto"], "goto").whole(0, len(self._moves))
        elif "labels" in record:
            self.timeline.labels = read_labels(Field(record["labels"], "labels"), players, players)
        else:
            raise BadData("the line has no 'move', 'goto' or 'labels'")

    def fold(self) -> BadSave | None:
        """Fill the timeline, stopping before a move that cannot have happened."""
        timeline, game = self.timeline, self.timeline.game
        damage = None
        for move, line in self._moves:
            try:
                if game.to_act(timeline.state) == NOBODY:
                    raise BadData("the game is already over")
                game.fold(timeline.state, move.events)
                _check_state(timeline)
            except Exception as error:
                damage = _blame(error, line)
                break
            timeline.append(move)
        timeline.seek(min(self._cursor, len(timeline.moves)))
        return damage


def _check_state(timeline: AnyTimeline) -> None:
    fault = timeline.game.fault(timeline.state)
    if fault is not None:
        raise BadData(f"it leads to an impossible position: {fault}")


def _blame(error: Exception, line: int) -> BadSave:
    if isinstance(error, BadSave):
        is_local = error.problem in (Problem.DAMAGED, Problem.TOO_LARGE)
        return BadSave(error.problem, error.detail, line if is_local else 0)
    # `apply` trusts its event, so one that was edited in can fail in any way: no such tile, no such step.
    detail = str(error) if isinstance(error, SobremesaError) else "its events do not fit the position"
    damage = BadSave(Problem.DAMAGED, detail, line)
    damage.__cause__ = error
    return damage

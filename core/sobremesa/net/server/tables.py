"""A server's tables: loaded when they are wanted, woken when they are due, and put away when idle.

A table that fails in any way is dropped from memory before it has told anyone anything. Its guests come back
to what the disk holds, as they do after a crash.
"""

import logging
import time
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import Protocol

from sobremesa.core.errors import SobremesaError
from sobremesa.host.shared.herald import Told
from sobremesa.host.shared.record import Record, Stage
from sobremesa.host.shared.refusals import Refusal, Refused
from sobremesa.host.shared.table import SharedTable
from sobremesa.host.shared.visitor import Visitor
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.server.folder import Folder

USUAL_MOST_TABLES = 500
IDLE_DAYS = 90
_LOADING_SECONDS = 0.1

_log = logging.getLogger("sobremesa")


class Listener(Protocol):
    def tell(self, told: Told) -> None: ...

    def dismiss(self, error: NetError) -> None: ...


class LoadedTable:
    def __init__(self, name: str, tables: "Tables") -> None:
        self.name, self._tables = name, tables
        self.listeners: dict[Visitor, Listener] = {}
        self._timer: TimerHandle | None = None
        self._is_loaded = True
        files, loop = tables.folder.files_of(name), tables.loop
        self.table = SharedTable(*files.read(), files, tables.executor, tables.now, self._wake)
        loop.call_soon(self.tick)

    def run(self, order: Callable[[SharedTable], str | None], then: Callable[[str | None], None]) -> None:
        """`then` gets the refusal, if any, once everyone has been told what came of the order."""
        if not self._is_loaded:
            return
        try:
            try:
                refusal = order(self.table)
            except Refused as refused:
                refusal = refused.reason
            telling = self.table.settle()
        except Exception as error:
            _log.error("Table %s failed: %s", self.name, error, exc_info=not isinstance(error, OSError))
            then(Refusal.NOT_SAVED)
            self.unload(NetError(Cause.TABLE_FAILED))
            return
        for visitor, told in telling:
            if listener := self.listeners.get(visitor):
                listener.tell(told)
        then(refusal)
        self._set_timer()

    def tick(self) -> None:
        self.run(SharedTable.tick, lambda refusal: None)

    def unload(self, why: NetError) -> None:
        self._is_loaded = False
        self._tables.loaded.pop(self.name, None)
        self._set_timer()
        self.table.close()
        for listener in list(self.listeners.values()):
            listener.dismiss(why)

    def _wake(self) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._tables.loop.call_soon_threadsafe(self.tick)

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._is_loaded and (deadline := self.table.deadline) is not None:
            self._timer = self._tables.loop.call_later(max(0.001, deadline - self._tables.now()), self.tick)


class Tables:
    def __init__(self, folder: Folder, executor: Executor, loop: AbstractEventLoop, most: int) -> None:
        self.folder, self.executor, self.loop, self._most = folder, executor, loop, most
        self.now = loop.time
        self.loaded: dict[str, LoadedTable] = {}

    def find(self, name: str) -> LoadedTable | None:
        if name not in self.loaded and self.folder.has(name):
            try:
                self.loaded[name] = LoadedTable(name, self)
            except SobremesaError as error:
                _log.error("Table %s cannot be loaded: %s", name, error)
                raise NetError(Cause.TABLE_FAILED) from None
        return self.loaded.get(name)

    def add(self, record: Record) -> str:
        if len(self.folder.names()) >= self._most:
            raise Refused(Refusal.TOO_MANY_TABLES)
        return self.folder.add(record)

    def start_clocks(self) -> None:
        """Load the tables whose game goes on with nobody there, with time for guests in between."""
        for number, name in enumerate(self.folder.names()):
            with suppress(SobremesaError):
                record = self.folder.files_of(name).read_record()
                has_own_pace = record.proposal.clock or any(
                    each.bot or each.has_stand_in for each in record.places
                )
                if record.stage is Stage.PLAYING and has_own_pace:
                    self.loop.call_later(number * _LOADING_SECONDS, partial(self._load, name))

    def tidy(self) -> None:
        for table in list(self.loaded.values()):
            table.tick()
            if table.table.is_idle:
                table.unload(NetError(Cause.CONNECTION_LOST))
        for name in set(self.folder.names()) - set(self.loaded):
            with suppress(OSError, ValueError):
                files = self.folder.files_of(name)
                if files.last_changed() < time.time() - IDLE_DAYS * 24 * 3600:
                    files.delete()

    def close(self) -> None:
        for table in list(self.loaded.values()):
            table.unload(NetError(Cause.CONNECTION_LOST))

    def _load(self, name: str) -> None:
        with suppress(NetError):
            self.find(name)

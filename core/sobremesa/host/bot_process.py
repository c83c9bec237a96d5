"""An executor with one process, whose jobs can be cancelled even while they run.

A thread would not do: compiled code holds the GIL, and a bot that hangs could never be stopped.
"""

import inspect
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

from sobremesa.core.processes import end_with_parent, keep_numpy_to_one_thread

P = ParamSpec("P")
T = TypeVar("T")

_GRACE_SECONDS = 0.25  # how long a cancelled job may hold up the next one before its process is ended
_STARTING_SECONDS = 60
_BATCH_SECONDS = 0.2  # a job's items are sent in batches, so that whoever shows them is not flooded
_READY, _ITEMS, _RETURNED, _RAISED = range(4)


class ProcessEnded(Exception):
    pass


class JobRaised(Exception):
    """The job's own traceback is in the notes."""


@dataclass
class _Job:
    call: Callable[[], Any]
    future: Future[Any]
    on_items: Callable[[list[Any]], None] | None


class BotProcess(Executor):
    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._process: BaseProcess | None = None
        self._connection: Any = None
        self._running: _Job | None = None
        self._guard = threading.Lock()  # of `_running`, so that only a cancelled job's process is ended
        self._is_shut = False

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._queue(_Job(partial(fn, *args, **kwargs), Future(), None))

    def stream(self, call: Callable[[], Iterator[T]], on_items: Callable[[list[T]], None]) -> Future[None]:
        """Run a generator. `on_items` is called from another thread."""
        return self._queue(_Job(call, Future(), on_items))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Whatever is unfinished is cancelled."""
        self._is_shut = True
        self._jobs.put(None)
        self._stop(self._running)
        if wait and self._thread:
            self._thread.join(1)

    def _queue(self, job: _Job) -> Future[Any]:
        # The future is never marked as running, as it could then not be cancelled.
        job.future.add_done_callback(lambda future: self._stop_soon(job) if future.cancelled() else None)
        self._jobs.put(job)
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, daemon=True)
            self._thread.start()
        return job.future

    def _stop_soon(self, job: _Job) -> None:
        if job is self._running:
            timer = threading.Timer(_GRACE_SECONDS, self._stop, [job])
            timer.daemon = True
            timer.start()

    def _stop(self, job: _Job | None) -> None:
        with self._guard:
            if job is self._running and self._process:
                self._process.kill()
                self._process.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            if self._is_shut:
                job.future.cancel()
            with suppress(InvalidStateError):  # it was cancelled at the last moment
                self._run(job)
        self._discard_process()

    def _run(self, job: _Job) -> None:
        try:
            if not job.future.cancelled() and not (self._process and self._process.is_alive()):
                self._start_process()
            with self._guard:
                self._running = job
            if not (job.future.cancelled() or self._is_shut):
                self._converse(job)
        except Exception as error:  # whatever it was, the next job gets a fresh start
            self._discard_process()
            job.future.set_exception(ProcessEnded(str(error)))
        finally:
            with self._guard:
                self._running = None

    def _converse(self, job: _Job) -> None:
        self._connection.send(job.call)
        while (message := self._connection.recv())[0] == _ITEMS:
            if job.on_items and not job.future.cancelled():
                job.on_items(message[1])
        if message[0] == _RETURNED:
            job.future.set_result(message[1])
        else:
            error = JobRaised(message[1])
            error.add_note(message[2])
            job.future.set_exception(error)

    def _start_process(self) -> None:
        self._discard_process()
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._niceness), daemon=True)
        with theirs:
            process.start()
        self._process = process
        if not self._connection.poll(_STARTING_SECONDS):
            raise TimeoutError
        self._connection.recv()

    def _discard_process(self) -> None:
        self._stop(self._running)
        self._process = None
        if self._connection:
            self._connection.close()


class BotPool(Executor):
    """For many tables at once: a bot that is thinking holds up neither another bot nor the server."""

    def __init__(self, size: int) -> None:
        self._jobs: dict[BotProcess, list[Future[Any]]] = {BotProcess(niceness=10): [] for _ in range(size)}

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        for jobs in self._jobs.values():
            jobs[:] = [job for job in jobs if not job.done()]
        # The first of the least busy, so that no process starts before it is needed.
        process = min(self._jobs, key=lambda each: len(self._jobs[each]))
        future = process.submit(fn, *args, **kwargs)
        self._jobs[process].append(future)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for process in self._jobs:
            process.shutdown(wait)


def _serve(connection: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    keep_numpy_to_one_thread()
    end_with_parent()
    with suppress(EOFError, OSError):  # the window has gone
        connection.send((_READY,))
        while True:
            call = connection.recv()
            try:
                answer = call()
                if inspect.isgenerator(answer):
                    _send_items(answer, connection)
                    answer = None
                connection.send((_RETURNED, answer))
            except Exception as error:
                connection.send((_RAISED, str(error) or repr(error), traceback.format_exc()))


def _send_items(items: Iterator[Any], connection: Connection) -> None:
    batch, sent_at = [], time.monotonic()
    for item in items:
        batch.append(item)
        if time.monotonic() > sent_at + _BATCH_SECONDS:
            connection.send((_ITEMS, batch))
            batch, sent_at = [], time.monotonic()
    connection.send((_ITEMS, batch))

"""Processes for work that is spread over the cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Final

_THREAD_SETTINGS: Final = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_MOST_WORKERS: Final = 61  # what Windows can wait for at once


def count_cores() -> int:
    """Those that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def keep_numpy_to_one_thread() -> None:
    """For this process, if it has not yet imported NumPy, and for those that it starts."""
    for name in _THREAD_SETTINGS:
        os.environ[name] = "1"


def end_with_parent() -> None:
    """Make a worker process end when its parent does, even if that was killed."""
    threading.Thread(target=_wait_for_parent, daemon=True).start()


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    """Workers that start the same way on every system, and are stopped at once by an error or Ctrl-C."""
    keep_numpy_to_one_thread()
    others = multiprocessing.active_children()
    context = multiprocessing.get_context("spawn")
    jobs = min(jobs, _MOST_WORKERS)
    with ProcessPoolExecutor(jobs, context, _start_worker) as pool:
        try:
            _launch(pool, jobs)
            yield pool
        except BaseException:
            workers = [child for child in multiprocessing.active_children() if child not in others]
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:
                worker.terminate()
            raise


def _launch(pool: Executor, jobs: int) -> None:
    """Start the workers deaf to Ctrl-C, which would make one that is still importing print a traceback."""
    if sys.platform != "win32":
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            for _ in range(jobs):
                pool.submit(os.getpid)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    sys.stdout = sys.stderr  # what a bot prints must not mix with the results
    end_with_parent()


def _wait_for_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)

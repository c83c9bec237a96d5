"""A job for the executor, with a deadline."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Question(Generic[T]):
    """The deadline runs from the asking, so a process that hangs while idle is noticed too."""

    def __init__(self, future: Future[T], deadline: float, on_answer: Callable[[], None]) -> None:
        self._future = future
        self.deadline = deadline
        future.add_done_callback(lambda done: None if done.cancelled() else on_answer())

    def is_settled(self, now: float) -> bool:
        return self._future.done() or now >= self.deadline

    def answer(self) -> T:
        """Raises whatever went wrong."""
        if self._future.cancel() or not self._future.done():
            raise TimeoutError
        return self._future.result()

    def withdraw(self) -> None:
        self._future.cancel()

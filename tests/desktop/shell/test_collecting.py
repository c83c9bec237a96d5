"""Qt crashes when a thread destroys another's objects, which a garbage collection there would do."""

import gc
import threading
import weakref

import pytest


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def eager_collector():
    gc.set_threshold(1)
    yield
    gc.set_threshold(0)


def test_what_another_thread_leaves_is_collected_on_the_windows(eager_collector, table):
    freed_on = []

    def litter():
        for _ in range(5000):
            weakref.finalize(Knot(), lambda: freed_on.append(threading.current_thread()))

    worker = threading.Thread(target=litter)
    worker.start()
    worker.join()
    table.wait_until(lambda: len(freed_on) == 5000)

    assert set(freed_on) == {threading.main_thread()}

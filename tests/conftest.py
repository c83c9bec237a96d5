import gc
import os

import pytest

from sobremesa.core.processes import keep_numpy_to_one_thread

keep_numpy_to_one_thread()  # as the app does; a second thread only spins, on a core that other tests need
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["SOBREMESA_NETWORK"] = "loopback"  # no test listens, announces or calls beyond this machine


def pytest_collection_finish():
    """As in the app, only the main thread collects: another would crash on an earlier test's Qt objects."""
    gc.set_threshold(0)
    gc.freeze()


@pytest.fixture(autouse=True, scope="module")
def collect_garbage():
    gc.collect()

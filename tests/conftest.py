import os

from sobremesa.core.processes import keep_numpy_to_one_thread

keep_numpy_to_one_thread()  # as the app does; a second thread only spins, on a core that other tests need
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["SOBREMESA_NETWORK"] = "loopback"  # no test listens, announces or calls beyond this machine

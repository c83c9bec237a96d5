from random import Random

import pytest

from sobremesa.net import join
from sobremesa.net.hosting import Hosting


class LoopbackServer:
    """It can be stopped and started, and closes the guests that it has seated."""

    def __init__(self, folder):
        self.folder, self._guests = folder, []
        self.start()
        self.link = str(self.hosting.link)

    def start(self):
        self.hosting = Hosting(self.folder, ports=[0])

    def stop(self):
        self.hosting.close()
        self.hosting = None

    def join(self, *arguments, **more):
        self._guests.append(join(*arguments, **more))
        return self._guests[-1]

    def close(self):
        for guest in self._guests:
            guest.close()
        if self.hosting:
            self.stop()


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """So the sealed dice fall alike in every run."""
    rng = Random(0)
    monkeypatch.setattr("secrets.token_bytes", rng.randbytes)
    monkeypatch.setattr("secrets.randbelow", rng.randrange)


@pytest.fixture
def server(tmp_path):
    server = LoopbackServer(tmp_path / "server")
    yield server
    server.close()


@pytest.fixture
def unhurried(monkeypatch):
    """Lifts the limit on messages a second, which is all that a whole game would wait for."""
    monkeypatch.setattr("sobremesa.net.to_host.MESSAGES_A_SECOND", 10_000)

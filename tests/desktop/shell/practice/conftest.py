import errno
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import date

import pytest

from sobremesa.core.saves.documents import Document
from sobremesa.core.saves.writing import encode_save
from sobremesa.desktop.shell.practice import pars
from sobremesa.host.deals.marks import Ending, Mark
from sobremesa.host.deals.par import Par


@pytest.fixture
def table(table, monkeypatch):
    """On a known day, with an expert who wins every deal by 30 at once."""

    class QuickExpert:
        def __init__(self, niceness):
            pass

        def submit(self, job, deal):
            future = Future()
            future.set_result(Par(Mark(Ending.LEAD, 30), encode_save(deal.start("expert").timeline)))
            return future

        def shutdown(self):
            pass

    monkeypatch.setattr(pars, "BotProcess", QuickExpert)
    table.services.today = lambda: date(2026, 12, 25)
    table.services.profiles.sit_down("Ana")
    return table


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(document, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def while_full():
        with monkeypatch.context() as full:
            full.setattr(Document, "store", refuse)
            yield

    return while_full

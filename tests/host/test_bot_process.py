import os
import signal
import sys
import time
from functools import partial

import pytest

from sobremesa.host.bot_process import BotProcess, JobRaised, ProcessEnded

PATIENCE = 60


@pytest.fixture
def process():
    with BotProcess() as executor:
        yield executor


def counting(up_to):
    yield from range(up_to)


def test_a_job_that_raises_keeps_its_traceback_and_the_process(process):
    before = process.submit(os.getpid).result(PATIENCE)
    error = process.submit(divmod, 1, 0).exception(PATIENCE)
    assert isinstance(error, JobRaised)
    assert "ZeroDivisionError" in error.__notes__[0]
    assert process.submit(os.getpid).result(PATIENCE) == before


def test_a_process_that_dies_is_replaced(process):
    assert isinstance(process.submit(os._exit, 3).exception(PATIENCE), ProcessEnded)
    assert process.submit(abs, -2).result(PATIENCE) == 2


def test_cancelling_a_job_that_hangs_lets_the_next_one_run(process):
    process.submit(os.getpid).result(PATIENCE)
    hanging, after = process.submit(time.sleep, 3600), process.submit(abs, -2)
    time.sleep(0.1)
    assert hanging.cancel()
    assert after.result(PATIENCE) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="it has no signal that stops a process")
def test_a_process_that_hangs_while_idle_is_replaced_even_if_it_will_not_read(process):
    os.kill(process.submit(os.getpid).result(PATIENCE), signal.SIGSTOP)
    unread, after = process.submit(len, bytes(10**7)), process.submit(abs, -2)
    time.sleep(0.1)
    unread.cancel()
    assert after.result(PATIENCE) == 2


def test_a_stream_arrives_whole_in_few_batches(process):
    batches = []
    process.stream(partial(counting, 1000), batches.append).result(PATIENCE)
    assert [item for batch in batches for item in batch] == list(range(1000))
    assert len(batches) < 100

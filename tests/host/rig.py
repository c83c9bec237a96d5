"""A Host with a clock and an executor that do only what a test tells them to."""

from concurrent.futures import Executor, Future
from functools import partial
from pathlib import Path

from sobremesa.core import load_match, new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.seating import make_bot
from sobremesa.host.host import Host
from sobremesa.host.who_moves_when import Waiting

CASES = Path(__file__).parents[1] / "fixtures" / "cases"


class HandExecutor(Executor):
    """Its jobs cannot be cancelled, like those of a cluster, so an answer can come however late."""

    def __init__(self):
        self.jobs = []

    def submit(self, job, /, *arguments):
        future = Future()
        future.set_running_or_notify_cancel()
        self.jobs.append((partial(job, *arguments), future))
        return future

    def finish(self, index=0):
        call, future = self.jobs.pop(index)
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    def fail(self, index=0):
        self.jobs.pop(index)[1].set_exception(RuntimeError("out of ideas"))

    def answer(self, value, index=0):
        self.jobs.pop(index)[1].set_result(value)


class Rig:
    def __init__(self, timeline, **more):
        self.now, self.alarm_at = 0.0, None
        self.executor, self.told = HandExecutor(), []
        self.timeline = timeline  # the Host's own
        self.host = Host(timeline, self.executor, lambda: self.now, self._set_alarm, **more)
        self.replica = self.host.join(self._hear)
        self.host.save()

    @classmethod
    def new(cls, game, players, options=None, seed=1, **more):
        return cls(new_match(game, players, options, seed, **more).timeline)

    @classmethod
    def case(cls, name):
        return cls(load_match(CASES / f"{name}.sobremesa").timeline)

    @property
    def status(self):
        return self.replica.status

    @property
    def state(self):
        return self.replica.timeline.state

    def news(self, kind):
        return [content for content in self.told if isinstance(content, kind)]

    def play(self, action, seat=None, then=()):
        seat = self.replica.to_act if seat is None else seat
        assert self.host.submit(seat, action, self.replica.revision, then) is None

    def sensible(self):
        timeline = self.replica.timeline
        bot = make_bot(timeline.game, timeline.setup.options, "easy")
        return bot.choose(timeline.state, self.replica.to_act, Thinking(timeline.cursor))

    def ring(self):
        """Let time pass until the alarm. A Host that forgets to set it is never woken."""
        self.now, self.alarm_at = max(self.now, self.alarm_at) + 1e-6, None
        self.host.tick()

    def wait(self, seconds):
        end = self.now + seconds
        while self.alarm_at is not None and self.alarm_at <= end:
            self.ring()
        self.now = max(self.now, end)

    def run(self):
        """With a sound executor, until the game no longer goes on by itself."""
        while self.status.waiting in (Waiting.BOT, Waiting.CLOCK) or self.executor.jobs:
            if self.executor.jobs:
                self.executor.finish()
            if self.alarm_at is not None:
                self.ring()

    def play_until_a_bot_is_to_act(self):
        while self.status.waiting is not Waiting.BOT:
            assert self.status.waiting in (Waiting.PERSON, Waiting.CLOCK)
            self.play(self.sensible())

    def _set_alarm(self, seconds):
        self.alarm_at = None if seconds is None else self.now + seconds

    def _hear(self, update):
        self.replica.take(update)
        self.told.append(update.content)

"""Drives a Host with every input in any order. SOBREMESA_HOST_RUNS sets how many games."""

import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from sobremesa.core import load_match, new_match
from sobremesa.core.analysis.verify import verify
from sobremesa.core.log import TimeLimit
from sobremesa.core.match import Match
from sobremesa.core.monopoly import CallTime, Resign
from sobremesa.core.registry import GAME_IDS, find_game
from sobremesa.host.autosave import Autosave
from sobremesa.host.host import NOT_YOUR_SEAT, STALE
from sobremesa.host.save_lock import SaveLock
from sobremesa.host.who_moves_when import Attention, Tempo, Waiting
from tests.core.playing import contents, random_options
from tests.host.rig import Rig

ANY = st.integers(0, 999)
KINDS = st.sampled_from(["", "", "random", "easy"])
MOST_RINGS = 40
LONGEST_STALL_SECONDS = 30


def pick(choices, number):
    return choices[number % len(choices)]


class AnyTable(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.path = self.folder / "game.sobremesa"
        self.rig = None

    @initialize(
        game=st.sampled_from([*GAME_IDS, "monopoly"]),
        kinds=st.lists(KINDS, min_size=2, max_size=4),
        seed=ANY,
        strict=st.booleans(),
        moves=st.integers(0, 120),
        minutes=st.sampled_from([None, None, 1]),
    )
    def sit_down(self, game, kinds, seed, strict, moves, minutes):
        players = [f"bot:{kind}" if kind else f"Person {seat}" for seat, kind in enumerate(kinds)]
        rng = Random(seed)
        match = new_match(game, players, random_options(find_game(game), rng), seed, strict=strict)
        while match.to_act is not None and match.timeline.cursor < moves:
            match.play(match.to_act, rng.choice(match.legal(match.to_act)[:3]))
        timeline = match.timeline
        timeline.labels = replace(timeline.labels, time_limit=minutes and TimeLimit(minutes))
        self.rig = Rig(timeline, autosave=Autosave(timeline, self.path, SaveLock(self.path), None))
        self.host, self.replica, self.seats = self.rig.host, self.rig.replica, range(len(kinds))
        self.positions = {}

    @rule(seat=ANY, choice=ANY, plan=st.lists(ANY, max_size=2))
    def move(self, seat, choice, plan):
        seat = self.replica.to_act if seat % 4 else pick(self.seats, seat // 4)
        if legal := self.replica.legal(seat):
            then = [pick(legal, number) for number in plan]
            refusal = self.host.submit(seat, pick(legal, choice), self.replica.revision, then)
            assert refusal == (None if seat in self.replica.people else NOT_YOUR_SEAT)

    @precondition(lambda self: self.replica.revision and self.replica.to_act is not None)
    @rule(age=ANY)
    def move_too_late(self, age):
        seat, revision = self.replica.to_act, self.replica.revision
        assert self.host.submit(seat, self.replica.legal(seat)[0], age % revision) == STALE
        assert self.replica.revision == revision

    @precondition(lambda self: self.rig.timeline.game.id == "monopoly")
    @rule(seat=ANY, action=st.sampled_from([CallTime(), CallTime(), Resign()]))
    def end_early(self, seat, action):
        self.host.submit(pick(self.seats, seat), action, self.replica.revision)

    @rule(seat=ANY, agrees=st.booleans())
    def vote(self, seat, agrees):
        self.host.answer(pick(self.seats, seat), agrees)

    @rule(seat=ANY, limit=st.none() | st.integers(0, 400))
    def leave_a_limit(self, seat, limit):
        self.host.leave_limit(pick(self.seats, seat), limit, self.replica.revision)

    @rule(command=st.sampled_from(["undo", "undo", "redo", "resume", "tick"]))
    def command(self, command):
        getattr(self.host, command)()

    @rule(tempo=st.sampled_from(Tempo))
    def set_tempo(self, tempo):
        self.host.set_tempo(tempo)

    @rule(attention=st.sampled_from([*Attention, Attention.READY]))
    def attend(self, attention):
        self.host.attend(attention, self.replica.revision)

    @rule(seat=ANY, kind=KINDS | st.just("absent:Bot"))
    def change_a_seat(self, seat, kind):
        self.host.hand_over(pick(self.seats, seat), kind)

    @precondition(lambda self: self.rig.executor.jobs)
    @rule(job=ANY, how=st.sampled_from(["well", "well", "badly", "with nonsense"]))
    def end_a_job(self, job, how):
        """Any job at all, so also one that was asked about an older position."""
        executor = self.rig.executor
        index = job % len(executor.jobs)
        if how == "with nonsense" and executor.jobs[index][0].func.__name__ == "choose":
            executor.answer({"type": "cheat"}, index)
        else:
            executor.finish(index) if how == "well" else executor.fail(index)

    @rule(seconds=st.sampled_from([0.1, 0.5, 2, 6, 15]))
    def let_time_pass(self, seconds):
        waiting, cursor = self.rig.status.waiting, self.replica.timeline.cursor
        if self.rig.status.tempo is not Tempo.SKIP:
            self.rig.wait(seconds)
        if waiting not in (Waiting.BOT, Waiting.CLOCK, Waiting.VOTE):
            assert self.replica.timeline.cursor == cursor

    @rule()
    def play_goes_on(self):
        """The people do only what the status asks of them, and the executor never answers."""
        rig, cursor, began = self.rig, self.replica.timeline.cursor, self.rig.now
        for _ in range(MOST_RINGS):
            status = rig.status
            if status.waiting is Waiting.OVER or self.replica.timeline.cursor > cursor:
                assert rig.now - began < LONGEST_STALL_SECONDS
                return
            if status.waiting in (Waiting.SCREEN, Waiting.LOOKING_BACK):
                self.host.attend(Attention.READY, self.replica.revision)
            elif status.waiting is Waiting.HELD:
                self.host.resume()
            elif status.waiting is Waiting.PERSON:
                rig.play(rig.sensible())
            elif status.waiting is Waiting.VOTE and not status.vote.bots:
                self.host.answer(status.vote.people[0], False)
            else:
                assert rig.alarm_at is not None, f"nothing will wake a game that waits for {status.waiting}"
                rig.ring()
        raise AssertionError(f"stuck at {rig.status}")

    @invariant()
    def the_replica_is_the_game_without_its_secrets(self):
        timeline, position = self.replica.timeline, Match(self.rig.timeline).position()
        assert (self.replica.position(), timeline.labels) == (position, self.rig.timeline.labels)
        assert (timeline.setup.seed, len(timeline.moves)) == (0, self.rig.timeline.cursor)
        assert (self.rig.status.waiting is Waiting.OVER) == (self.replica.to_act is None)

    @invariant()
    def a_revision_means_one_position(self):
        assert self.replica.revision == self.host.revision == max([*self.positions, self.host.revision])
        assert (
            self.positions.setdefault(self.host.revision, self.replica.position()) == self.replica.position()
        )

    def teardown(self):
        if self.rig:
            assert contents(load_match(self.path)) == contents(self.rig.timeline)
            assert verify(self.rig.timeline) is None
            self.host.close()
        shutil.rmtree(self.folder)


TestAnyTable = AnyTable.TestCase
TestAnyTable.settings = settings(
    max_examples=int(os.environ.get("SOBREMESA_HOST_RUNS", "60")),
    stateful_step_count=80,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

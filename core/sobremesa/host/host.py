"""The one authority over a game in play. Every change goes through it, and is on disk before it is told."""

import math
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path
from typing import Any

from sobremesa.core.game import Action
from sobremesa.core.match import AnyMatch, Match
from sobremesa.core.saves.writing import write_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host import clocks, undo
from sobremesa.host.autosave import Autosave
from sobremesa.host.bot_answers import BotAnswers
from sobremesa.host.clocks import Stopwatch
from sobremesa.host.concession import Concession
from sobremesa.host.manners import Automatic, find_manners
from sobremesa.host.outbox import Outbox
from sobremesa.host.outcome import Outcome, outcome_of
from sobremesa.host.replica import Replica
from sobremesa.host.updates import (
    BotReplaced,
    Change,
    Decided,
    Jumped,
    Moved,
    News,
    Relabelled,
    Status,
    Update,
    VoteLost,
)
from sobremesa.host.votes import Ballot, Vote, vote_to_end
from sobremesa.host.who_moves_when import Attention, Mover, Tempo, Waiting, is_held, waiting_for

# The Host's own refusals, beside those of the rules.
STALE = "stale"
NOT_YOUR_SEAT = "not_your_seat"

_BREATH_SECONDS = 0.11  # between the end of one move and the next that plays by itself

# The rivals' moves in a lesson, by their number. One that takes for ever waits for `resume`.
Script = dict[int, Automatic]


class Host:
    def __init__(
        self,
        timeline: AnyTimeline,
        executor: Executor,
        now: Callable[[], float],
        alarm: Callable[[float | None], None],
        *,
        autosave: Autosave | None = None,
        outside_bots: Collection[str] = (),
        script: Script | None = None,
        sealed_seed: int | None = None,
    ) -> None:
        """`alarm` asks for a `tick` in so many seconds, or for none. The executor's threads call it too."""
        self._timeline = timeline
        self._match: AnyMatch = Match(timeline, sealed_seed=sealed_seed)
        self._manners = find_manners(timeline.game.id)
        self._now, self._alarm = now, alarm
        self._autosave = autosave
        self._script = script
        self._bots = BotAnswers(self._match, executor, outside_bots, lambda: alarm(0))
        self._outbox = Outbox()

        self.revision = 0  # it never repeats, so whatever was meant for an older position can be refused
        self.stretch = 1.0  # of the pauses between moves
        self.effort = 1.0  # of the bots
        self._attention = Attention.READY
        self._tempo = Tempo.USUAL
        self._is_paused = self._can_redo  # a bot that moved at once would wipe out what can be redone
        self._undo_to = undo.undo_point(timeline)
        self._limits: dict[int, int] = {}
        self._ballot: Ballot | None = None
        self._concession = Concession(timeline)
        self._waited = Stopwatch()
        limit = timeline.labels.time_limit
        self._played = Stopwatch(60 * limit.played if limit else 0)

    def join(self, listener: Callable[[Update], None], seats: Collection[int] | None = None) -> Replica:
        """The listener is to give every update to the replica."""
        self._outbox.listeners.append(listener)
        return Replica(self._timeline, self.revision, self._status(), seats)

    def submit(self, seat: int, action: Action, after: int, then: Sequence[Action] = ()) -> str | None:
        """Play a person's action, or return why not. The actions in `then` follow while they are legal."""
        if (reason := self._refusal(seat, after) or self._objection(seat, action)) is not None:
            return reason
        if action == self._manners.call_time:
            self._open_ballot(vote_to_end(self._timeline, seat, action, self._voters()))
        else:
            self._play(seat, action, auto=False)
            for follower in then:
                if follower == self._manners.call_time or self._objection(seat, follower) is not None:
                    break
                self._play(seat, follower, auto=True)
        self._settle()
        return None

    def leave_limit(self, seat: int, limit: int | None, after: int) -> None:
        """Have a person's bids made for them in this auction; None takes that back."""
        if self._refusal(seat, after) is None and self._manners.is_bidding(self._timeline.state, seat):
            self._limits.pop(seat, None)
            if limit is not None:
                self._limits[seat] = limit
            self._waited = Stopwatch()
            mover, bid = self._next()
            if mover is Mover.ORDER and bid and self._match.to_act == seat:
                self._play(seat, bid.action, auto=False)  # a decision, which Undo can go back to
            self._settle()

    def answer(self, seat: int, agrees: bool) -> None:
        """A person's word in a vote."""
        if self._ballot:
            self._ballot.answer(seat, agrees)
            self._settle()

    def undo(self) -> None:
        count = self._undo_to
        if count is not None:
            if undo.has_seen_luck_since(self._timeline, count):
                self._relabel(assisted=True)
            self._jump(count)

    def redo(self) -> None:
        if self._can_redo:
            self._jump(undo.redo_point(self._timeline))

    def set_tempo(self, tempo: Tempo) -> None:
        if tempo is not Tempo.SKIP or not self._people_left():
            self._tempo = tempo
            self._is_paused &= tempo is not Tempo.SKIP
            self._settle()

    def resume(self) -> None:
        cue = self._cue()
        if cue and self._match.to_act is not None:
            self._play(self._match.to_act, cue.action, auto=True)
        self._is_paused, self._tempo = False, Tempo.USUAL
        self._settle()

    def attend(self, attention: Attention, revision: int) -> None:
        """The screen says what it is doing. It is not ready until it has seen the latest move."""
        is_behind = attention is Attention.READY and revision != self.revision
        self._attention = Attention.SHOWING if is_behind else attention
        self._settle()

    def hand_over(self, seat: int, bot: str) -> None:
        """Give a seat to a bot, or with "" to a person."""
        self._bots.forgive(seat)
        self._limits.pop(seat, None)
        self._start_revision()
        self._reseat(seat, bot)
        self._settle()

    def rename(self, seat: int, name: str) -> None:
        players = list(self._timeline.labels.players)
        players[seat] = replace(players[seat], name=name)
        self._relabel(players=tuple(players))
        self._settle()

    def mark_assisted(self) -> None:
        self._relabel(assisted=True)
        self._settle()

    def fork(self, count: int) -> AnyTimeline:
        """The game as it was after `count` moves, to go on with separately."""
        fork = self._timeline.fork(count)
        if undo.has_seen_luck_since(self._timeline, count):
            fork.labels = replace(fork.labels, assisted=True)
        return fork

    def outcome(self) -> Outcome | None:
        """None while a person could still win."""
        is_lost = self._timeline.labels.people() and not self._people_left()
        return self._outcome() if is_lost or self._match.to_act is None else None

    def save(self) -> None:
        """Every change does this. By itself it makes the first save, or tries again after a failure."""
        self._post(None)
        self._settle()

    def save_as(self, path: Path) -> None:
        """Raises `OSError`."""
        if self._autosave:
            self._autosave.save_as(path)
        else:
            write_save(self._timeline, path)
        self._settle()

    def tick(self) -> None:
        """Make the move that is due, if one is."""
        self._settle()
        seat, (_, automatic) = self._match.to_act, self._next()
        action = automatic.action if automatic else self._bots.answer
        if self._waiting() in (Waiting.BOT, Waiting.CLOCK) and action is not None and self._wait_left() <= 0:
            assert seat is not None
            self._play(seat, action, auto=True)
            self._settle()

    def close(self) -> None:
        self._outbox.listeners.clear()
        self._attention = Attention.AWAY
        self._start_revision()
        self._alarm(None)
        if self._autosave:
            self._autosave.close()
            self._autosave = None

    # What comes next.

    @property
    def _can_redo(self) -> bool:
        return self._timeline.cursor < len(self._timeline.moves)

    def _people_left(self) -> list[int]:
        state = self._timeline.state
        return [seat for seat in self._timeline.labels.people() if not self._manners.is_out(state, seat)]

    def _voters(self) -> list[int]:
        return self._timeline.labels.people()

    def _outcome(self) -> Outcome:
        seats = range(len(self._timeline.labels.players))
        return outcome_of(self._timeline, [self._bots.playing(seat) for seat in seats])

    def _cue(self) -> Automatic | None:
        return self._script.get(self._timeline.cursor) if self._script else None

    def _next(self) -> tuple[Mover, Automatic | None]:
        """What will make the next move, and the move itself unless a person or a bot has to choose it."""
        seat, state, people = self._match.to_act, self._timeline.state, self._timeline.labels.people()
        if seat is None:
            return Mover.NOBODY, None
        if self._script is not None:
            cue = self._cue()
            return (Mover.ORDER, cue) if cue and math.isfinite(cue.seconds) else (Mover.PERSON, None)
        if seat not in people:
            return Mover.BOT, None
        if seat in self._limits and (bid := self._manners.bid_up_to(state, self._limits[seat])):
            return Mover.ORDER, Automatic(bid, 0)
        automatic = self._manners.automatic(state, people)
        return (Mover.CLOCK if automatic else Mover.PERSON), automatic

    def _waiting(self) -> Waiting:
        mover, is_chance = self._next()[0], self._manners.is_chance_to_interject(self._timeline.state)
        held = is_held(mover, self._tempo, self._is_paused, is_chance)
        return waiting_for(mover, self._attention, held, self._waits_for_vote(mover))

    def _waits_for_vote(self, mover: Mover) -> bool:
        return self._ballot is not None

    def _wait_left(self) -> float:
        automatic = self._next()[1]
        breath = 0 if self._tempo is Tempo.SKIP else _BREATH_SECONDS * self.stretch
        return max(breath, automatic.seconds if automatic else 0) - self._waited.seconds(self._now())

    def _objection(self, seat: int, action: Action) -> str | None:
        return self._match.refusal(seat, action)

    def _refusal(self, seat: int, after: int) -> str | None:
        if after != self.revision:
            return STALE
        return None if seat in self._timeline.labels.people() else NOT_YOUR_SEAT

    # Changes.

    def _start_revision(self) -> None:
        self.revision += 1
        self._undo_to = undo.undo_point(self._timeline)
        self._bots.forget()
        self._concession.forget()
        self._close_ballot()
        self._waited = Stopwatch()

    def _play(self, seat: int, action: Action, auto: bool) -> None:
        timeline, had_people = self._timeline, bool(self._people_left())
        events = self._match.play(seat, action)
        timeline.moves[-1].auto = auto
        self._start_revision()
        self._is_paused = False
        if self._manners.ends_bidding(events):
            self._limits.clear()
        self._post(Moved(timeline.moves[-1]))
        if self._match.to_act is None or (had_people and not self._people_left()):
            self._tempo = Tempo.USUAL
            self._post(Decided(self._outcome()))
        self._call_time_if_up()

    def _call_time_if_up(self) -> None:
        timeline, seat, action = self._timeline, self._match.to_act, self._manners.call_time
        limit = timeline.labels.time_limit
        is_up = (
            limit and limit.last_round is not None and timeline.game.rounds(timeline.state) > limit.last_round
        )
        if is_up and action and seat is not None and self._match.refusal(seat, action) is None:
            self._play(seat, action, auto=True)

    def _jump(self, count: int, keeps_undone: bool = True) -> None:
        kept = min(count, self._timeline.cursor)
        self._timeline.seek(count)
        if not keeps_undone:
            self._timeline.drop_undone()
        self._start_revision()
        self._limits.clear()
        self._is_paused = self._can_redo
        if self._tempo is Tempo.SKIP:
            self._tempo = Tempo.USUAL
        self._post(Jumped(kept, self._timeline.moves[kept:count]))
        self._settle()

    def _reseat(self, seat: int, bot: str) -> None:
        players = list(self._timeline.labels.players)
        players[seat] = replace(players[seat], bot=bot)
        if not bot and self._tempo is Tempo.SKIP:
            self._tempo = Tempo.USUAL
        self._relabel(players=tuple(players), assisted=True)
        self._undo_to = undo.undo_point(self._timeline)

    def _relabel(self, **changes: Any) -> None:
        labels = replace(self._timeline.labels, **changes)
        if labels != self._timeline.labels:
            self._timeline.labels = labels
            self._post(Relabelled(labels))

    def _open_ballot(self, vote: Vote) -> None:
        self._close_ballot()
        self._ballot = Ballot(vote, lambda: self._bots.weigh_chances(self._now()))

    def _count_votes(self, ballot: Ballot) -> None:
        ballot.hear_bots(self._now())
        if ballot.vote.against:
            self._close_ballot()
            self._post(VoteLost(ballot.vote.against))
        elif ballot.vote.is_carried:
            self._carry(ballot.vote)

    def _carry(self, vote: Vote) -> None:
        assert vote.action is not None
        self._play(vote.proposer, vote.action, auto=False)

    def _close_ballot(self) -> None:
        if self._ballot:
            self._ballot.close()
        self._ballot = None

    # After every input.

    def _settle(self) -> None:
        """Take in what the executor has answered, run the clocks that should run, and tell of it all."""
        now = self._now()
        if self._ballot:
            self._count_votes(self._ballot)
        if not self._ballot:
            self._let_bots_concede(now)
        waiting, seat = self._waiting(), self._match.to_act
        if seat is not None and self._next()[0] is Mover.BOT and waiting is not Waiting.LOOKING_BACK:
            self._let_bot_think(seat, now)
        else:
            self._bots.stop_thinking()
        self._run_clocks(waiting, now)
        if limit := self._timeline.labels.time_limit:
            rounds = self._timeline.game.rounds(self._timeline.state)
            self._relabel(time_limit=clocks.wound_on(limit, self._played.seconds(now), rounds))
        status = self._status()
        self._outbox.add(Update(self.revision, status, None))
        self._alarm(self._seconds_to_next_tick(status, now))
        self._outbox.deliver()

    def _let_bots_concede(self, now: float) -> None:
        seat, people = self._match.to_act, self._people_left()
        if seat is None or self._next()[0] is not Mover.BOT or not all(map(self._is_at_hand, people)):
            return
        self._concession.consider(seat, people, lambda: self._bots.weigh_chances(now))
        if self._waiting() is Waiting.BOT and (vote := self._concession.offer(now)):
            self._open_ballot(vote)

    def _is_at_hand(self, seat: int) -> bool:
        """Whether a person is there to answer a question."""
        return True

    def _run_clocks(self, waiting: Waiting, now: float) -> None:
        self._waited.run(waiting in (Waiting.BOT, Waiting.CLOCK), now)
        self._played.run(waiting not in (Waiting.LOOKING_BACK, Waiting.HELD, Waiting.OVER), now)

    def _let_bot_think(self, seat: int, now: float) -> None:
        """It may do so while the last move is still being shown."""
        for news in self._bots.think(seat, self.effort, now):
            if isinstance(news, BotReplaced):
                # A missing bot keeps its name in the save, for a computer that has it.
                self._reseat(seat, news.bot if news.is_missing else news.by)
            self._post(news)

    def _deadlines(self) -> list[float | None]:
        return [self._bots.deadline, self._ballot.deadline if self._ballot else None]

    def _seconds_to_next_tick(self, status: Status, now: float) -> float | None:
        waits = [deadline - now for deadline in self._deadlines() if deadline is not None]
        if status.waiting is Waiting.CLOCK or (status.waiting is Waiting.BOT and self._bots.answer):
            waits.append(self._wait_left())
            if status.seconds_left:
                waits.append(clocks.until_next(1, self._waited.seconds(now)))
        if status.minutes_left:
            waits.append(clocks.until_next(60, self._played.seconds(now)))
        return max(0, min(waits)) if waits else None

    def _status(self) -> Status:
        automatic, limit = self._next()[1], self._timeline.labels.time_limit
        return Status(
            self._waiting(),
            self._tempo,
            self._undo_to,
            self._can_redo,
            self._ballot.vote if self._ballot else None,
            dict(self._limits),
            max(1, math.ceil(self._wait_left())) if automatic and automatic.shows_clock else None,
            clocks.minutes_left(limit, self._played.seconds(self._now())) if limit else None,
            self._autosave is not None and self._autosave.is_unsaved,
        )

    def _post(self, content: Change | News | None) -> None:
        is_change = content is None or isinstance(content, Change)
        troubles = self._autosave.keep() if self._autosave and is_change else []
        for each in (content, *troubles):
            self._outbox.add(Update(self.revision, self._status(), each))

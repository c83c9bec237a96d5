"""A Host whose people cannot see each other: it keeps their clocks, and lets none hold up the rest."""

from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import Executor
from dataclasses import dataclass, replace

from sobremesa.core.fields import Json
from sobremesa.core.game import Action
from sobremesa.core.log import Move
from sobremesa.core.saves.records import header_record
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host import undo
from sobremesa.host.clocks import Stopwatch
from sobremesa.host.host import STALE, Host
from sobremesa.host.manners import Automatic
from sobremesa.host.shared.proposal import Undo
from sobremesa.host.shared.record import Memory, Record
from sobremesa.host.shared.refusals import Refusal
from sobremesa.host.shared.screens import Screens
from sobremesa.host.updates import Status, Update
from sobremesa.host.votes import Vote
from sobremesa.host.who_moves_when import Attention, Mover, Tempo, Waiting

PATIENCE_SECONDS = 30  # of the bots, with a vote or with Hold
OFFERS_A_ROUND = 3  # for each player, out of turn
_CLOCK_STEP_SECONDS = 300  # how finely the time spent on a decision survives a restart


@dataclass(frozen=True)
class Company:
    """Seats, by how their people are."""

    here: frozenset[int] = frozenset()
    stood_in_for: frozenset[int] = frozenset()
    programs: frozenset[int] = frozenset()


class SharedHost(Host):
    def __init__(
        self,
        timeline: AnyTimeline,
        record: Record,
        executor: Executor,
        now: Callable[[], float],
        alarm: Callable[[float | None], None],
        listener: Callable[[Update], None],
    ) -> None:
        timeline.drop_undone()
        super().__init__(timeline, executor, now, alarm, sealed_seed=record.seed)
        self._outbox.listeners.append(listener)
        self._clock, self._undo = record.proposal.clock, record.proposal.undo
        self.revision = record.memory.revisions_without_moves + timeline.cursor
        self.late = record.memory.late
        self._limits = dict(record.memory.bid_limits)
        self._deciding = Stopwatch(record.memory.clock_spent)
        self._company = Company()
        self._screens = Screens()
        self._revised_at = now()
        self._bidding_since = self.revision
        self._undone_at: int | None = None  # the revision that the last undo began
        self._is_out_of_time = False
        self._is_clock_stopped = False  # it ran out with nobody here, and must not play the whole game
        self._vote_until: float | None = None
        self._hold_until: float | None = None
        self._asked: set[tuple[int, str]] = set()  # at this revision
        self._offers: Counter[tuple[int, int]] = Counter()  # by round and seat

    @property
    def status(self) -> Status:
        return self._status()

    @property
    def memory(self) -> Memory:
        spent = self._deciding.seconds(self._now()) // _CLOCK_STEP_SECONDS * _CLOCK_STEP_SECONDS
        return Memory(self.revision - self._timeline.cursor, dict(self._limits), self.late, int(spent))

    def public_log(self) -> tuple[Json, list[Move]]:
        return {**header_record(self._timeline), "seed": 0, "sealed": True}, self._timeline.moves[:]

    def status_for(self, status: Status, seats: Collection[int]) -> Status:
        """Without the others' limits, and with these seats' own undo."""
        may_undo = seats and self._undo is not Undo.OFF and status.waiting is not Waiting.OVER
        count = undo.undo_point(self._timeline, seats) if may_undo else None
        if count is not None and self._undo is Undo.OWN and not self._is_free_to_undo(count, seats):
            count = None
        return replace(
            status,
            waiting=Waiting.BOT if status.waiting is Waiting.SCREEN else status.waiting,
            undo_to=count,
            can_redo=False,
            bid_limits={seat: limit for seat, limit in status.bid_limits.items() if seat in seats},
        )

    def keep_company(self, company: Company) -> None:
        if company.stood_in_for:
            self._relabel(assisted=True)
        if self._ballot and company.stood_in_for != self._company.stood_in_for:
            self._close_ballot()  # it has other voters now
            self._asked.clear()
        self._company = company
        self._is_clock_stopped &= not company.here
        self._settle()

    def see(self, screen: int, attention: Attention, revision: int) -> None:
        self._screens.report(screen, attention, revision)
        self._settle()

    def only_note(self, screen: int, attention: Attention, revision: int) -> bool:
        """Whether `see` can be spared, as another screen is still waited for just as long."""
        before = self._screens.patience(self.revision)
        self._screens.report(screen, attention, revision)
        return 0 < before == self._screens.patience(self.revision)

    def forget_screen(self, screen: int) -> None:
        self._screens.drop(screen)

    def leave_limit(self, seat: int, limit: int | None, after: int) -> None:
        """Others may have bid while it was on its way."""
        if self._bidding_since <= after <= self.revision:
            super().leave_limit(seat, limit, self.revision)

    def ask_to_undo(self, seats: Collection[int], after: int) -> str | None:
        """Take back the latest decision of one machine's seats, or ask the others for leave to."""
        if after != self.revision:
            return STALE
        if self._undo is Undo.OFF:
            return Refusal.UNDO_IS_OFF
        count = undo.undo_point(self._timeline, seats)
        if count is None:
            return Refusal.NOTHING_TO_UNDO
        proposer = self._timeline.moves[count].seat
        if self._is_free_to_undo(count, seats):
            asked: tuple[int, ...] = ()
        elif self._undo is Undo.OWN:
            return Refusal.NEEDS_CONSENT
        elif reason := self._refusal_to_ask(proposer, "undo"):
            return reason
        else:
            asked = tuple(
                seat for seat in self._people_left() if seat in self._voters() and seat not in seats
            )
        self._open_ballot(Vote(proposer, None, (), (), asked, undo_to=count))
        self._settle()
        return None

    def hold(self, seat: int, holds: bool) -> None:
        if holds and (self._tempo is Tempo.HOLD or (seat, "hold") in self._asked):
            return
        if holds:
            self._asked.add((seat, "hold"))
        self._hold_until = self._now() + PATIENCE_SECONDS if holds else None
        self.set_tempo(Tempo.HOLD if holds else Tempo.USUAL)

    def _is_free_to_undo(self, count: int, seats: Collection[int]) -> bool:
        is_own = all(move.seat in seats for move in self._timeline.moves[count:])
        return is_own and not undo.has_seen_luck_since(self._timeline, count)

    def _refusal_to_ask(self, seat: int, question: str) -> str | None:
        if self._ballot:
            return Refusal.VOTE_IS_OPEN
        return Refusal.ALREADY_ASKED if (seat, question) in self._asked else None

    # Where it differs from a Host at one screen.

    def _objection(self, seat: int, action: Action) -> str | None:
        if reason := super()._objection(seat, action):
            return reason
        state, manners = self._timeline.state, self._manners
        if action == manners.call_time:
            return self._refusal_to_ask(seat, "end")
        if manners.is_muted_offer(state, seat, action):
            return Refusal.OFFERS_MUTED
        has_had_enough = self._offers[self._timeline.game.rounds(state), seat] >= OFFERS_A_ROUND
        return (
            Refusal.TOO_MANY_OFFERS
            if has_had_enough and manners.is_interrupting_offer(state, seat, action)
            else None
        )

    def _voters(self) -> list[int]:
        return [seat for seat in super()._voters() if seat not in self._company.stood_in_for]

    def _is_at_hand(self, seat: int) -> bool:
        company = self._company
        return seat in company.here - company.stood_in_for - company.programs

    def _next(self) -> tuple[Mover, Automatic | None]:
        (mover, automatic), seat = super()._next(), self._match.to_act
        if mover not in (Mover.PERSON, Mover.CLOCK):
            return mover, automatic
        if seat in self._company.stood_in_for or self._is_out_of_time:
            refusal = self._manners.refusal_of_offer(self._timeline.state)
            return (Mover.ORDER, Automatic(refusal, 0)) if refusal else (Mover.BOT, None)
        # A move that plays by itself would at once make again the one that was just taken back.
        if self.revision == self._undone_at and automatic and not automatic.shows_clock:
            return Mover.PERSON, None
        return (Mover.PERSON, None) if seat in self._company.programs else (mover, automatic)

    def _waits_for_vote(self, mover: Mover) -> bool:
        return self._ballot is not None and (mover is Mover.PERSON or self._vote_until is not None)

    def _open_ballot(self, vote: Vote) -> None:
        super()._open_ballot(vote)
        self._asked.add((vote.proposer, "undo" if vote.action is None else "end"))
        self._vote_until = self._now() + PATIENCE_SECONDS

    def _close_ballot(self) -> None:
        super()._close_ballot()
        self._vote_until = None

    def _carry(self, vote: Vote) -> None:
        if vote.undo_to is None:
            super()._carry(vote)
            return
        if undo.has_seen_luck_since(self._timeline, vote.undo_to):
            self._relabel(assisted=True)
        self._bidding_since = self._undone_at = self.revision + 1
        self._jump(vote.undo_to, keeps_undone=False)

    def _start_revision(self) -> None:
        super()._start_revision()
        self._revised_at, self._deciding, self._is_out_of_time = self._now(), Stopwatch(), False
        self._asked.clear()

    def _play(self, seat: int, action: Action, auto: bool) -> None:
        state = self._timeline.state
        if self._manners.is_interrupting_offer(state, seat, action):
            self._offers[self._timeline.game.rounds(state), seat] += 1
        if not auto:
            self.late -= {seat}
        super()._play(seat, action, auto)
        if self._manners.ends_bidding(self._timeline.moves[-1].events):
            self._bidding_since = self.revision

    def _settle(self) -> None:
        now, seat = self._now(), self._match.to_act
        if self._vote_until is not None and now >= self._vote_until:
            self._vote_until = None
        if self._hold_until is not None and now >= self._hold_until:
            self._hold_until, self._tempo = None, Tempo.USUAL
        if self._clock and seat is not None and self._deciding.seconds(now) >= self._clock:
            self._is_out_of_time, self._is_clock_stopped = True, not self._company.here
            self.late |= {seat}
        self._screens.give_up(self.revision, now - self._revised_at)
        self._attention = Attention.SHOWING if self._screens.patience(self.revision) else Attention.READY
        self.stretch = 1.0 if self._screens else 0.0
        super()._settle()

    def _run_clocks(self, waiting: Waiting, now: float) -> None:
        super()._run_clocks(waiting, now)
        if not self._company.here:
            self._played.run(False, now)
        is_deciding = self._next()[0] is Mover.PERSON and not self._is_clock_stopped
        self._deciding.run(bool(self._clock) and is_deciding, now)

    def _deadlines(self) -> list[float | None]:
        patience = self._screens.patience(self.revision)
        screens = self._revised_at + patience if patience else None
        return [*super()._deadlines(), self._vote_until, self._hold_until, screens, self._decide_by()]

    def _decide_by(self) -> float | None:
        return self._deciding.time_at(self._clock) if self._clock else None

    def _status(self) -> Status:
        deadline = self._decide_by()
        # Rounded, so that it stays the same while the clock runs.
        return replace(super()._status(), decide_by=None if deadline is None else round(deadline, 2))

"""A guest's own log of a game. It takes nothing from the host that the rules could not have led to."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import replace

from sobremesa.core.errors import SobremesaError
from sobremesa.core.fields import Field, Json
from sobremesa.core.log import Move
from sobremesa.core.match import AnyMatch, Match
from sobremesa.core.saves.records import read_header, read_labels, read_move
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.outbox import Outbox
from sobremesa.host.replica import Replica
from sobremesa.host.shared.table import MOST_MOVES
from sobremesa.host.updates import Change, Jumped, Moved, News, Relabelled, Status, Update, VoteLost
from sobremesa.host.votes import Vote
from sobremesa.net import to_guest
from sobremesa.net.checks import check_labels, check_seats, require
from sobremesa.net.errors import Cause, NetError

_MOVES_TO_SHOW = 12  # of those missed while away; more are jumped over
_MOST_UNDONE_LOGS = 100


class ArrivingLog:
    """The whole game, which comes in parts whenever a guest joins."""

    def __init__(self, header: Json) -> None:
        require(not header.get("upcoming"), "its dice, cards or tiles are fixed in advance")
        try:
            self.timeline = read_header({**header, "seed": 0, "sealed": True})
            fault = self.timeline.game.fault(self.timeline.state)
        except Exception as error:
            raise _blame("the set-up", error) from None
        require(fault is None, f"the set-up is impossible: {fault}")
        check_labels(self.timeline.labels)

    def add(self, records: list[Json]) -> None:
        for record in records:
            _fold(self.timeline, record)


class SeenGame:
    def __init__(
        self,
        timeline: AnyTimeline,
        standing: to_guest.Standing,
        seats: Collection[int],
        now: Callable[[], float],
    ) -> None:
        self.timeline, self._seats, self._now = timeline, seats, now
        self.match: AnyMatch = Match(timeline)
        self.undone: deque[AnyTimeline] = deque(maxlen=_MOST_UNDONE_LOGS)
        self.revision, self.status = standing.revision, self._read_status(standing)
        self._outbox = Outbox()

    def join(self, listener: Callable[[Update], None]) -> Replica:
        self._outbox.listeners.append(listener)
        return Replica(self.timeline, self.revision, self.status, self._seats)

    def leave(self, listener: Callable[[Update], None]) -> None:
        self._outbox.listeners.remove(listener)

    def deliver(self) -> None:
        self._outbox.deliver()

    def take(self, changed: to_guest.Changed) -> None:
        check_seats(changed.vote_lost_to, self._players)
        if changed.line is not None:
            self._post(changed.standing, self._read_line(changed.line))
        else:
            self._post(changed.standing, VoteLost(changed.vote_lost_to) if changed.vote_lost_to else None)

    def catch_up(self, log: AnyTimeline, standing: to_guest.Standing) -> None:
        """Go from this log to the one that came with a new connection."""
        timeline = self.timeline
        start = timeline.game, timeline.setup, timeline.opening, self._players
        require(
            start == (log.game, log.setup, log.opening, len(log.labels.players)), "its set-up has changed"
        )
        if log.labels != timeline.labels:
            timeline.labels = log.labels
            self._outbox.add(Update(self.revision, self.status, Relabelled(log.labels)))
        pairs = enumerate(zip(timeline.moves, log.moves, strict=False))
        kept = next((at for at, (a, b) in pairs if not _is_same(a, b)), min(timeline.cursor, log.cursor))
        missed, is_cut = log.moves[kept:], kept < timeline.cursor
        is_jump = is_cut or len(missed) > _MOVES_TO_SHOW
        if is_cut:
            self._cut(kept)
        for move in missed:
            timeline.game.fold(timeline.state, move.events)
            timeline.append(move)
            if not is_jump:
                self._post(standing, Moved(move))
        self._post(standing, Jumped(kept, missed) if is_jump else None)

    @property
    def _players(self) -> int:
        return len(self.timeline.labels.players)

    def _post(self, standing: to_guest.Standing, content: Change | News | None) -> None:
        self.revision, self.status = standing.revision, self._read_status(standing)
        self._outbox.add(Update(self.revision, self.status, content))

    def _cut(self, count: int) -> None:
        self.undone.append(self.timeline.fork(self.timeline.cursor))
        self.timeline.seek(count)
        self.timeline.drop_undone()

    def _read_line(self, line: Json) -> Change:
        if "move" in line:
            return Moved(_fold(self.timeline, line))
        try:
            if "goto" in line:
                self._cut(Field(line["goto"], "goto").whole(0, self.timeline.cursor))
                return Jumped(self.timeline.cursor, [])
            labels = read_labels(Field(line, "the line")["labels"], self._players, self._players)
        except SobremesaError as error:
            raise _blame("a change", error) from None
        check_labels(labels)
        self.timeline.labels = labels
        return Relabelled(labels)

    def _read_status(self, standing: to_guest.Standing) -> Status:
        check_seats(standing.bid_limits, self._players)
        status = Status(
            standing.waiting,
            standing.tempo,
            standing.undo_to if self._has_move(standing.undo_to) else None,
            False,
            self._read_vote(standing.vote) if standing.vote else None,
            standing.bid_limits,
            standing.seconds_left,
            standing.minutes_left,
            False,
        )
        return status if standing.clock is None else replace(status, decide_by=self._now() + standing.clock)

    def _read_vote(self, poll: to_guest.Poll) -> Vote | None:
        check_seats([poll.proposer, *poll.winners, *poll.bots, *poll.people], self._players)
        if poll.action is None:
            vote = Vote(poll.proposer, None, (), (), poll.people, undo_to=poll.undo_to)
            return vote if self._has_move(poll.undo_to) else None
        try:
            action = self.timeline.game.actions.decode(poll.action, self._players)
        except SobremesaError as error:
            raise _blame("a vote", error) from None
        return Vote(poll.proposer, action, poll.winners, poll.bots, poll.people)

    def _has_move(self, index: int | None) -> bool:
        """Moves that are made together all come with the status after the last."""
        return index is not None and index < self.timeline.cursor


def _fold(timeline: AnyTimeline, record: Json) -> Move:
    game, number = timeline.game, timeline.cursor + 1
    require(number <= MOST_MOVES + 1000, "its game is too long")
    try:
        move = read_move(game, record, number, len(timeline.labels.players))
        fault = "the game is over" if game.winners(timeline.state) else None
        fault = fault or game.refusal(timeline.state, move.seat, move.action)
        game.fold(timeline.state, move.events)
        if fault := fault or game.fault(timeline.state):
            raise SobremesaError(fault)
    except Exception as error:
        timeline.seek(timeline.cursor)
        raise _blame(f"move {number}", error) from None
    timeline.append(move)
    return move


def _is_same(one: Move, other: Move) -> bool:
    return (one.seat, one.action, one.events) == (other.seat, other.action, other.events)


def _blame(what: str, error: Exception) -> NetError:
    # `apply` trusts its event, so one that was made up can fail in any way.
    detail = str(error) if isinstance(error, SobremesaError) else "its events do not fit the position"
    return NetError(Cause.BAD_HOST, f"{what} is impossible: {detail}")

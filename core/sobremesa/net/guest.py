"""A table for programs: every call waits for its answer. docs/python.md describes it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from os import PathLike
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, NamedTuple, Self

from sobremesa.core.arguments import BOT_PREFIX, read_flag, read_path, read_players, read_text, read_whole
from sobremesa.core.errors import BadData, BadSetup, IllegalAction
from sobremesa.core.fields import Json, shown
from sobremesa.core.game import MALFORMED
from sobremesa.core.log import Player
from sobremesa.core.match import new_match
from sobremesa.core.registry import find_game
from sobremesa.host.host import NOT_YOUR_SEAT, STALE
from sobremesa.host.manners import find_manners
from sobremesa.host.shared.proposal import Proposal, Undo
from sobremesa.host.shared.record import plain_text
from sobremesa.host.shared.refusals import Refusal
from sobremesa.net import requests, to_host
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import parse_link
from sobremesa.net.seen_game import SeenGame
from sobremesa.net.visit import Accepted, Heard, Refused, Visit

OPEN = "open"
_CAUSES: dict[str, Cause] = {
    Refusal.DENIED: Cause.NO_RIGHT,
    Refusal.FULL: Cause.FULL,
    Refusal.TOO_FAST: Cause.TOO_FAST,
}


@dataclass(frozen=True)
class TableLinks:
    play: str
    watch: str
    manage: str


class Remark(NamedTuple):
    name: str
    text: str


def create_table(
    server_link: str,
    game: str,
    players: Sequence[str],
    options: Mapping[str, object] | None = None,
    clock: float | None = None,
    undo: str = "ask",
    timeout: float = 30,
) -> TableLinks:
    """A player is `open` or `bot:LEVEL`. The game starts when the open seats are taken."""
    seats = read_players(find_game(read_text(game, "game")), players)
    for seat in seats:
        if not seat.bot and seat.name != OPEN:
            raise BadSetup(f"a seat is {OPEN} or {BOT_PREFIX}LEVEL, not {shown(seat.name)}")
    if undo not in tuple(Undo):
        raise BadSetup(f"undo is one of {', '.join(Undo)}, not {shown(undo)}")
    if clock is not None and (isinstance(clock, bool) or not isinstance(clock, int | float) or not clock > 0):
        raise BadSetup(f"the clock is a number of seconds above 0, or None, not {shown(clock)}")
    # Seated as people, so that no bot is imported here: the server says which it takes.
    timeline = new_match(game, [OPEN] * len(seats), options).timeline
    timeline.labels = replace(timeline.labels, players=seats)
    proposal = Proposal.of(timeline, clock and float(min(clock, 1e9)), Undo(undo))
    table = requests.create(parse_link(read_text(server_link, "the link")), proposal, timeout).result()
    return TableLinks(str(table.play), str(table.watch), str(table.manage))


def join(link: str, name: str | None = None, timeout: float = 30) -> "Guest":
    """Take an open seat, come back to one's own, or watch."""
    return Guest(link, name, timeout)


class Guest:
    """What it shows changes only during its own calls, so `legal` and `play` always mean one position."""

    def __init__(self, link: str, name: str | None, timeout: float) -> None:
        if name is not None and not plain_text(read_text(name, "name")):
            raise BadData("a name cannot be blank")
        self._work: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._answers: dict[int, str | None] = {}
        visit = self._visit = Visit(
            parse_link(read_text(link, "the link")), self._work.put, self._hear, has_screen=False
        )
        deadline = monotonic() + timeout
        try:
            self._wait_until(lambda: visit.is_connected or visit.trouble is not None, deadline)
            if visit.trouble:
                raise visit.trouble
            gathering = visit.gathering
            assert gathering is not None
            if gathering.may_sit and not gathering.my_seats and (name or not gathering.is_manager):
                refusal = self._answer(visit.sit([Player(name or "Guest")]), deadline)
                if refusal is not None:
                    raise NetError(Cause.TABLE_FAILED if refusal == Refusal.NOT_SAVED else Cause.FULL)
        except BaseException:
            visit.close()
            raise

    @property
    def seat(self) -> int | None:
        gathering = self._visit.gathering
        return gathering.my_seats[0] if gathering and gathering.my_seats else None

    @property
    def link(self) -> str:
        return str(self._visit.link)

    @property
    def revision(self) -> int:
        return self._visit.game.revision if self._visit.game else 0

    @property
    def to_act(self) -> int | None:
        return self._visit.game.match.to_act if self._visit.game and not self._has_ended else None

    @property
    def question(self) -> str | None:
        """What this guest is asked to agree to."""
        vote = self._visit.game.status.vote if self._visit.game else None
        if vote is None or self.seat not in vote.people:
            return None
        return "undo" if vote.action is None else "call_time"

    @property
    def chat(self) -> list[Remark]:
        return [Remark(line.name, line.text) for line in self._visit.chat]

    @property
    def verified(self) -> bool | None:
        return self._visit.verdict.fault is None if self._visit.verdict else None

    @property
    def discrepancy(self) -> str | None:
        """Why the dice were not verified, with the first bad move."""
        return str(self._visit.verdict) if self.verified is False else None

    def position(self) -> Json:
        return self._game("position").match.position()

    def legal(self) -> list[Any]:
        return self._visit.game.match.legal(self.seat) if self._visit.game and not self._has_ended else []

    def play(self, action: Any, after: int | None = None, timeout: float = 30) -> list[Any]:
        """The action's events. Calling time has none until the others agree."""
        seat, game = self._seat(repr(action)), self._game(repr(action))
        if not game.timeline.game.actions.is_well_formed(action, len(game.timeline.labels.players)):
            raise IllegalAction(MALFORMED, repr(action))
        revision = game.revision if after is None else read_whole(after, "after")
        if not 0 <= revision <= 2**53:
            raise IllegalAction(STALE, repr(action))
        first = game.timeline.cursor
        self._request(self._visit.submit(seat, action, revision), repr(action), timeout)
        mine = (move for move in game.timeline.moves[first:] if (move.seat, move.action) == (seat, action))
        return next((move.events for move in mine), [])

    def sync(self, timeout: float = 30) -> None:
        self._request(self._visit.sync(), "sync", timeout)

    def wait(self, timeout: float = 30) -> None:
        def is_due() -> bool:
            is_mine = self.seat is not None and self.to_act == self.seat
            return self._visit.is_connected and (is_mine or self._has_ended)

        self._wait_until(is_due, monotonic() + timeout)

    def ask(self, kind: str, timeout: float = 30) -> None:
        if kind not in ("undo", "call_time"):
            raise BadData(f"kind is undo or call_time, not {shown(kind)}")
        self._seat(kind)
        call_time = find_manners(self._game(kind).timeline.game.id).call_time
        if kind == "undo":
            self._request(self._visit.undo(), kind, timeout)
        elif call_time is None:
            raise IllegalAction("not_in_this_game", kind)
        else:
            self.play(call_time, timeout=timeout)

    def answer(self, yes: bool, timeout: float = 30) -> None:
        seat, _ = self._seat("an answer"), self._game("an answer")
        self._request(self._visit.answer(seat, read_flag(yes, "yes")), "an answer", timeout)

    def say(self, text: str, timeout: float = 30) -> None:
        self._request(self._visit.say(read_text(text, "text")), "a line of chat", timeout)

    def save(self, path: str | PathLike[str]) -> None:
        self._game("saving")
        self._visit.save_as(read_path(path))

    def close(self) -> None:
        self._visit.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _has_ended(self) -> bool:
        return self._visit.gathering is not None and self._visit.gathering.stage.has_ended

    def _seat(self, what: str) -> int:
        if self.seat is None:
            raise IllegalAction(NOT_YOUR_SEAT, what)
        return self.seat

    def _game(self, what: str) -> SeenGame:
        if self._visit.game is None:
            raise IllegalAction(Refusal.NOT_STARTED.value, what)
        return self._visit.game

    def _hear(self, heard: Heard) -> None:
        if isinstance(heard, Accepted | Refused):
            self._answers[heard.request.id] = heard.reason if isinstance(heard, Refused) else None

    def _request(self, request: to_host.Request, what: str, timeout: float) -> None:
        if (refusal := self._answer(request, monotonic() + timeout)) is not None:
            raise NetError(_CAUSES[refusal]) if refusal in _CAUSES else IllegalAction(refusal, what)

    def _answer(self, request: to_host.Request, deadline: float) -> str | None:
        try:
            self._wait_until(lambda: request.id in self._answers, deadline)
        finally:
            self._visit.withdraw(request)
        return self._answers.pop(request.id)

    def _wait_until(self, holds: Callable[[], bool], deadline: float) -> None:
        while True:
            with suppress(Empty):
                while True:
                    self._work.get_nowait()()
            if holds():
                return
            if self._visit.is_ended or monotonic() >= deadline:
                raise self._visit.trouble or NetError(Cause.TIMEOUT)
            with suppress(Empty):
                self._work.get(timeout=min(1, max(0, deadline - monotonic())))()

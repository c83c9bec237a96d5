"""Questions to a server that take one answer. Each gives a future, which raises `NetError`."""

import asyncio
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import TypeVar

from sobremesa.core.registry import GAME_IDS
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.proposal import Proposal
from sobremesa.host.shared.record import plain_text
from sobremesa.net import background, to_guest, to_host
from sobremesa.net.checks import check_gathering, check_seats
from sobremesa.net.dialling import dial
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import Link
from sobremesa.net.to_host import PROTOCOL, RULES

M = TypeVar("M", bound=to_guest.Message)


@dataclass(frozen=True)
class NewTable:
    play: Link
    watch: Link
    manage: Link


@dataclass(frozen=True)
class OpenTable:
    link: Link  # to knock with
    game: str
    players: list[str]
    open_seats: int


@dataclass(frozen=True)
class Glimpse:
    gathering: Gathering
    awaited: tuple[int, ...]  # the seat to act, and those who have yet to vote

    @property
    def is_my_turn(self) -> bool:
        return any(seat in self.gathering.my_seats for seat in self.awaited)


def create(server: Link, proposal: Proposal, timeout: float = 30) -> Future[NewTable]:
    async def ask() -> NewTable:
        if server.table:
            raise NetError(Cause.TABLE_LINK)
        greeting = to_host.Create(PROTOCOL, RULES, server.secret, proposal)
        made, _ = await _ask(server, greeting, to_guest.Created, timeout)
        return NewTable(*(server.to(made.table, secret) for secret in (made.play, made.watch, made.manage)))

    return background.start(ask())


def list_open_tables(address: Link, timeout: float = 10) -> Future[list[OpenTable]]:
    async def ask() -> list[OpenTable]:
        listed, seen = await _ask(address.to("", ""), to_host.List(PROTOCOL, RULES), to_guest.Listed, timeout)
        return [
            OpenTable(
                seen.to(each.table, ""), each.game, list(map(plain_text, each.players)), each.open_seats
            )
            for each in listed.tables
            if each.game in GAME_IDS
        ]

    return background.start(ask())


def peek(link: Link, timeout: float = 10) -> Future[Glimpse]:
    """How a table stands, without taking a seat from the window that has it."""

    async def ask() -> Glimpse:
        peeked, _ = await _ask(link, to_host.Peek(PROTOCOL, RULES, link.secret), to_guest.Peeked, timeout)
        check_gathering(peeked.gathering)
        check_seats(peeked.awaited, len(peeked.gathering.chairs))
        return Glimpse(peeked.gathering, peeked.awaited)

    return background.start(ask())


async def _ask(link: Link, greeting: to_host.Greeting, kind: type[M], timeout: float) -> tuple[M, Link]:
    try:
        async with asyncio.timeout(timeout), dial(link) as socket:
            seen = replace(link, pin=socket.pin) if link.scheme == "sobremesa" else link
            await socket.send(to_host.encode(greeting))
            answer = await socket.receive()
    except TimeoutError:
        raise NetError(Cause.TIMEOUT) from None
    if not isinstance(answer, kind):
        raise NetError(Cause.BAD_HOST, "it answered another question")
    return answer, seen

"""The messages that a host sends. docs/network-protocol.md specifies them."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sobremesa.core.fields import Json
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import ChatLine
from sobremesa.host.who_moves_when import Tempo, Waiting
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.to_host import Count, Key, Name, Seat

LARGEST_MESSAGE = 2 * 2**20
LONGEST_DETAIL = 300

Seats = Annotated[tuple[Seat, ...], Meta(max_length=8)]
TableName = Annotated[str, Meta(pattern=r"\A[0-9a-f]{12}\Z")]


class Poll(Struct, omit_defaults=True):
    proposer: Seat
    winners: Seats
    bots: Seats
    people: Seats
    action: Json | None = None
    undo_to: Count | None = None


class Standing(Struct, omit_defaults=True):
    revision: Count
    waiting: Waiting
    tempo: Tempo = Tempo.USUAL
    undo_to: Count | None = None
    vote: Poll | None = None
    bid_limits: dict[Seat, Count] = {}
    seconds_left: Count | None = None
    minutes_left: Count | None = None
    clock: Annotated[float, Meta(ge=0, le=10**8)] | None = None  # the seconds left for this decision


class Message(Struct, tag_field="type", tag=str.lower, omit_defaults=True):
    pass


class Done(Message):
    id: Count
    refusal: Annotated[str, Meta(pattern=r"\A[a-z_]{1,60}\Z")] | None = None


class Closing(Message):
    reason: Name
    cause: Cause
    detail: Annotated[str, Meta(max_length=LONGEST_DETAIL)] = ""


class Table(Message):
    gathering: Gathering


class Header(Message):
    header: Json


class Moves(Message):
    moves: list[Json]


class LogEnd(Message):
    standing: Standing


class Changed(Message):
    standing: Standing
    line: Json | None = None  # as in a save: a move, a goto or labels
    vote_lost_to: Seats = ()


class Chat(Message):
    line: ChatLine


class Hinted(Message):
    seat: Seat


class Welcome(Message):
    pass


class Created(Message):
    table: TableName
    play: Key
    watch: Key
    manage: Key


class Listing(Struct):
    table: TableName
    game: Name
    players: Annotated[list[Name], Meta(max_length=8)]  # the people who are seated
    open_seats: Count


class Listed(Message):
    tables: Annotated[list[Listing], Meta(max_length=100)]


class Peeked(Message):
    gathering: Gathering
    awaited: Seats


_AT_A_TABLE = Done | Table | Header | Moves | LogEnd | Changed | Chat | Hinted | Welcome
_MESSAGES = msgspec.json.Decoder(_AT_A_TABLE | Closing | Created | Listed | Peeked)


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message)


def read_message(data: bytes) -> Message:
    try:
        message: Message = _MESSAGES.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise NetError(Cause.BAD_HOST, ascii(str(error))[1:-1][:LONGEST_DETAIL]) from None
    return message

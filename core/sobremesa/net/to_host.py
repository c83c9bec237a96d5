"""The messages that a guest sends. docs/network-protocol.md specifies them."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from sobremesa.core.fields import Json
from sobremesa.core.log import LONGEST_NAME
from sobremesa.host.shared.proposal import Proposal
from sobremesa.host.who_moves_when import Attention
from sobremesa.net.errors import Cause, NetError

PROTOCOL = 1
RULES = 1  # raised when the same actions on the same seed would give other events
LARGEST_MESSAGE = 16 * 1024
MESSAGES_A_SECOND, BURST = 20, 40
LONGEST_CHAT = 500
PING_SECONDS = 20

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=2**53)]
Seat = Annotated[int, Meta(ge=0, le=7)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Key = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{22,64}\Z")]
Nonce = Annotated[str, Meta(pattern=r"\A([0-9a-f]{32})?\Z")]


class Versions(Struct):
    """All that every version's greeting has in common."""

    protocol: Count
    rules: Count


class Greeting(Versions, tag_field="type", tag=str.lower, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Join(Greeting):
    secret: Name = ""  # with none it is a knock
    key: Name = ""  # tried first: that of a seat which may or may not have been given
    name: Name = ""
    has_screen: bool = False


class Peek(Greeting):
    secret: Name


class Create(Greeting):
    secret: Name
    proposal: Proposal


class List(Greeting):
    pass


class Request(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True, kw_only=True):
    id: Count = 0  # it is answered with `Done`, unless this is 0


class Sit(Request):
    key: Key
    nonce: Nonce
    players: Annotated[list[tuple[Name, Name, Seat | None]], Meta(min_length=1, max_length=8)]
    last_after: list[Nonce] | None = None


class StandUp(Request):
    pass


class Play(Request):
    seat: Seat
    action: Json
    after: Count
    then: Annotated[list[Json], Meta(max_length=200)] = []


class Limit(Request):
    seat: Seat
    limit: Count | None
    after: Count


class Undo(Request):
    after: Count


class Answer(Request):
    seat: Seat
    agrees: bool
    after: Count
    proposer: Seat
    is_about_undo: bool


class Hold(Request):
    holds: bool


class Attend(Request):
    attention: Attention
    revision: Count


class Hint(Request):
    seat: Seat


class Say(Request):
    key: Key
    text: Annotated[str, Meta(max_length=LONGEST_CHAT)]


class Admit(Request):
    knock: Count
    lets_in: bool


class SeatBot(Request):
    seat: Seat
    bot: Name
    name: Name


class StandIn(Request):
    seat: Seat


class Remove(Request):
    seat: Seat


class Reissue(Request):
    seat: Seat
    key: Key


class Abandon(Request):
    pass


class Rematch(Request):
    pass


class Sync(Request):
    pass


_VERSIONS = msgspec.json.Decoder(Versions)
_GREETINGS = msgspec.json.Decoder(Join | Peek | Create | List)
_GAME = Play | Limit | Undo | Answer | Hold | Attend | Hint
_TABLE = Sit | StandUp | Say | Admit | SeatBot | StandIn | Remove | Reissue | Abandon | Rematch | Sync
_REQUESTS = msgspec.json.Decoder(_GAME | _TABLE)


def encode(message: Greeting | Request) -> bytes:
    data = msgspec.json.encode(message)
    if len(data) > LARGEST_MESSAGE:
        raise NetError(Cause.TOO_LARGE, f"a message has at most {LARGEST_MESSAGE // 1024} KB")
    return data


def read_greeting(data: bytes) -> Greeting:
    theirs: Versions = _read(_VERSIONS, data)
    if (theirs.protocol, theirs.rules) != (PROTOCOL, RULES):
        is_newer = (theirs.protocol, theirs.rules) > (PROTOCOL, RULES)
        raise NetError(Cause.HOST_IS_OLDER if is_newer else Cause.GUEST_IS_OLDER)
    greeting: Greeting = _read(_GREETINGS, data)
    return greeting


def read_request(data: bytes) -> Request:
    request: Request = _read(_REQUESTS, data)
    return request


def _read(decoder: "msgspec.json.Decoder[T]", data: bytes) -> T:
    if len(data) > LARGEST_MESSAGE:
        raise NetError(Cause.TOO_LARGE, f"a message has at most {LARGEST_MESSAGE // 1024} KB")
    try:
        return decoder.decode(data)
    except RecursionError:
        raise NetError(Cause.TOO_LARGE, "the message is nested too deep") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise NetError(Cause.BAD_MESSAGE, str(error)) from None

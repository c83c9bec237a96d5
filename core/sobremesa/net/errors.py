"""What can go wrong between machines, in ids that the app can word in any language."""

from enum import StrEnum, auto

from sobremesa.core.errors import SobremesaError


class Cause(StrEnum):
    NOT_A_LINK = auto()
    BAD_CODE = auto()
    CUT_LINK = auto()
    SERVER_LINK = auto()
    TABLE_LINK = auto()
    NO_SUCH_NAME = auto()
    NOT_LISTENING = auto()
    NO_ANSWER = auto()
    CONNECTION_LOST = auto()
    NOT_SOBREMESA = auto()
    OTHER_CERTIFICATE = auto()
    UNTRUSTED_CERTIFICATE = auto()
    BAD_HOST = auto()
    BAD_SECRET = auto()
    BAD_MESSAGE = auto()
    BAD_PROPOSAL = auto()
    NO_RIGHT = auto()
    NO_KNOCKING = auto()
    NOT_LET_IN = auto()
    REMOVED = auto()
    REPLACED = auto()
    CLOSED = auto()
    FULL = auto()
    HOST_IS_OLDER = auto()
    GUEST_IS_OLDER = auto()
    TOO_LARGE = auto()
    TOO_FAST = auto()
    TOO_MANY_TRIES = auto()
    TOO_MANY_TABLES = auto()
    NO_GREETING = auto()
    TABLE_FAILED = auto()
    TIMEOUT = auto()


_REASONS_AND_WORDS = {
    Cause.NOT_A_LINK: ("unreachable", "that is not a Sobremesa link or code"),
    Cause.BAD_CODE: ("unreachable", "a character of that code is wrong"),
    Cause.CUT_LINK: ("wrong_host", "the end of the link is missing or changed: copy all of it"),
    Cause.SERVER_LINK: ("denied", "that link is a server's, and a table's is needed"),
    Cause.TABLE_LINK: ("denied", "that link is a table's, and a server's is needed"),
    Cause.NO_SUCH_NAME: ("unreachable", "the host's name cannot be looked up"),
    Cause.NOT_LISTENING: ("unreachable", "nothing is hosting at that address"),
    Cause.NO_ANSWER: ("unreachable", "the host does not answer: a firewall, guest Wi-Fi or a VPN may be why"),
    Cause.CONNECTION_LOST: ("unreachable", "the connection to the host was lost"),
    Cause.NOT_SOBREMESA: ("unreachable", "what answers at that address is not a Sobremesa host"),
    Cause.OTHER_CERTIFICATE: ("wrong_host", "the machine at that address is not the one that made the link"),
    Cause.UNTRUSTED_CERTIFICATE: ("wrong_host", "this computer does not trust the host's certificate"),
    Cause.BAD_HOST: ("wrong_host", "the host sent something that cannot be right"),
    Cause.BAD_SECRET: ("denied", "the link is wrong, or its table or seat is gone"),
    Cause.BAD_MESSAGE: ("denied", "the host could not read a message"),
    Cause.BAD_PROPOSAL: ("denied", "the host will not set up that game"),
    Cause.NO_RIGHT: ("denied", "this link gives no right to do that"),
    Cause.NO_KNOCKING: ("denied", "that host can be joined only with a link"),
    Cause.NOT_LET_IN: ("denied", "the host did not let you in"),
    Cause.REMOVED: ("denied", "the table's manager took the seat back"),
    Cause.REPLACED: ("denied", "a newer connection took the seat"),
    Cause.CLOSED: ("unreachable", "this guest has been closed"),
    Cause.FULL: ("full", "the table is full"),
    Cause.HOST_IS_OLDER: ("version", "the host has an older Sobremesa, and must update"),
    Cause.GUEST_IS_OLDER: ("version", "the host has a newer Sobremesa: update this one"),
    Cause.TOO_LARGE: ("limit", "that is too large to send"),
    Cause.TOO_FAST: ("limit", "messages came too fast"),
    Cause.TOO_MANY_TRIES: ("limit", "this address has tried too often: wait a minute"),
    Cause.TOO_MANY_TABLES: ("limit", "the server has as many tables as it allows"),
    Cause.NO_GREETING: ("timeout", "the greeting did not reach the host in time"),
    Cause.TABLE_FAILED: ("unreachable", "the host cannot read or write the table's files"),
    Cause.TIMEOUT: ("timeout", "the time to wait ran out"),
}


class NetError(SobremesaError):
    """`reason` is unreachable, wrong_host, denied, full, version, limit or timeout."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail  # in English
        self.reason = _REASONS_AND_WORDS[cause][0]

    def __str__(self) -> str:
        return _REASONS_AND_WORDS[self.cause][1] + (f": {self.detail}" if self.detail else "")

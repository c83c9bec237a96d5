"""Why a shared table turns a request down, beside the refusals of the rules and of the Host."""

from enum import StrEnum, auto

from sobremesa.core.errors import SobremesaError


class Refusal(StrEnum):
    DENIED = auto()  # the link that was used gives no right to this
    FULL = auto()
    TOO_FAST = auto()
    TOO_MANY_TABLES = auto()
    NOT_SAVED = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    NOT_OVER = auto()
    UNKNOWN_BOT = auto()
    NOT_AWAY = auto()
    NO_TEXT = auto()
    UNDO_IS_OFF = auto()
    NOTHING_TO_UNDO = auto()
    NEEDS_CONSENT = auto()  # and this table never asks for it
    VOTE_IS_OPEN = auto()
    ALREADY_ASKED = auto()
    NO_VOTE = auto()
    TOO_MANY_OFFERS = auto()
    OFFERS_MUTED = auto()


class Dismissal(StrEnum):
    """Why a visitor is sent away."""

    REPLACED = auto()  # by a newer connection to the same seats
    REMOVED = auto()
    NOT_LET_IN = auto()


class Refused(SobremesaError):
    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

"""When a bot, or a clock, may make the next move; and otherwise what the game is waiting for."""

from enum import Enum, StrEnum, auto


class Mover(Enum):
    """What will make the next move."""

    NOBODY = auto()
    PERSON = auto()
    ORDER = auto()  # a person's standing order
    CLOCK = auto()  # a move that plays by itself, unless the person is quicker
    BOT = auto()


class Attention(StrEnum):
    """What the screen says of itself."""

    READY = auto()
    SHOWING = auto()  # a move is being animated, or a piece is in hand
    BUSY = auto()  # a person is reading or making something that the next move would spoil
    AWAY = auto()  # the past is on show, or another screen


class Tempo(StrEnum):
    """What the people have asked for."""

    USUAL = auto()
    HOLD = auto()  # stop at the next chance to interject
    SKIP = auto()  # nobody is left to play, so go straight to the end


class Waiting(StrEnum):
    PERSON = auto()
    BOT = auto()
    CLOCK = auto()
    SCREEN = auto()
    HELD = auto()
    LOOKING_BACK = auto()
    VOTE = auto()
    OVER = auto()


def is_held(mover: Mover, tempo: Tempo, is_paused: bool, is_chance_to_interject: bool) -> bool:
    """A pause stops everything. Hold stops any clock, but lets the bots get to where a person can act."""
    is_stop = mover is Mover.CLOCK or (mover is Mover.BOT and is_chance_to_interject)
    return is_paused or (tempo is Tempo.HOLD and is_stop)


def waiting_for(mover: Mover, attention: Attention, held: bool, has_vote: bool) -> Waiting:
    """Only while it waits for a `BOT` or a `CLOCK` does a game go on by itself."""
    if mover is Mover.NOBODY:
        return Waiting.OVER
    if attention is Attention.AWAY:
        return Waiting.LOOKING_BACK
    if has_vote:
        return Waiting.VOTE
    if mover is Mover.PERSON:
        return Waiting.PERSON
    if held:
        return Waiting.HELD if mover is Mover.BOT else Waiting.PERSON
    if attention is not Attention.READY:
        return Waiting.SCREEN
    return Waiting.BOT if mover is Mover.BOT else Waiting.CLOCK

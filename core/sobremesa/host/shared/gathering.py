"""Who is at a shared table, as one visitor may know it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sobremesa.core.log import Player
from sobremesa.host.shared.proposal import Proposal
from sobremesa.host.shared.record import Record, Stage
from sobremesa.host.shared.sealed_dice import commitment_to
from sobremesa.host.shared.visitor import Right, Visitor


@dataclass(frozen=True)
class Chair:
    name: str  # empty while it is open
    token: str
    bot: str
    nonce: str
    is_held: bool  # somebody has its key
    is_here: bool
    has_stand_in: bool
    may_get_stand_in: bool

    @property
    def is_open(self) -> bool:
        return not self.name

    @property
    def player(self) -> Player:
        return Player(self.name, self.bot, self.token)


@dataclass(frozen=True)
class Knock:
    number: int
    name: str


@dataclass(frozen=True)
class Gathering:
    proposal: Proposal
    stage: Stage
    chairs: tuple[Chair, ...]
    spectators: int
    my_seats: tuple[int, ...]
    is_manager: bool
    may_sit: bool
    commitment: str
    dice_secret: str = ""  # once the game has ended
    knocks: tuple[Knock, ...] = ()
    play_secret: str = ""  # for a manager
    watch_secret: str = ""  # and for a player
    rematch: tuple[str, str] | None = None  # its table, and the secret that this visitor is to use there


def gathering_for(
    visitor: Visitor, record: Record, visitors: Sequence[Visitor], replaceable: Collection[int]
) -> Gathering:
    here = {each.member for each in visitors if each.member}
    chairs = tuple(
        Chair(
            place.name,
            place.token,
            place.bot,
            place.nonce,
            bool(place.member),
            place.member in here,
            place.has_stand_in,
            seat in replaceable,
        )
        for seat, place in enumerate(record.places)
    )
    seats, manages = record.seats_of(visitor.member), visitor.right is Right.MANAGE
    knocks = tuple(Knock(each.number, each.name) for each in visitors if each.right is Right.KNOCK)
    rematch = record.rematch if seats or manages else None
    return Gathering(
        record.proposal,
        record.stage,
        chairs,
        sum(each.right is Right.WATCH for each in visitors),
        seats,
        manages,
        visitor.right in (Right.PLAY, Right.MANAGE),
        commitment_to(record.dice_secret),
        record.dice_secret if record.stage.has_ended else "",
        knocks if manages else (),
        record.play_secret if manages else "",
        record.watch_secret if seats or manages else "",
        (rematch[0], record.manage_secret) if rematch and manages else rematch,
    )

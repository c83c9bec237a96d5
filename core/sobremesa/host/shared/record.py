"""All that a shared table keeps besides its save, and how people take and leave its seats."""

import secrets
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from hashlib import sha256
from typing import NamedTuple

from sobremesa.core.log import LONGEST_NAME
from sobremesa.host.shared import sealed_dice
from sobremesa.host.shared.proposal import Proposal
from sobremesa.host.shared.refusals import Refusal, Refused

# They would reorder the words around a name.
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    OVER = auto()
    ABANDONED = auto()

    @property
    def has_ended(self) -> bool:
        return self in (Stage.OVER, Stage.ABANDONED)


class Newcomer(NamedTuple):
    name: str
    token: str = ""
    seat: int | None = None  # a wish


@dataclass(frozen=True)
class Place:
    name: str = ""  # empty while the seat is open
    token: str = ""  # the piece that stands for the player
    bot: str = ""
    member: str = ""  # the hash of the key that its machine holds
    nonce: str = ""
    has_stand_in: bool = False


@dataclass(frozen=True)
class ChatLine:
    key: str  # made by the sender, so that a line sent twice is heard once
    seat: int | None  # None for a manager who does not play
    name: str
    text: str


@dataclass(frozen=True)
class Memory:
    """What the Host knows that the log does not."""

    revisions_without_moves: int = 0
    bid_limits: dict[int, int] = field(default_factory=dict)
    late: frozenset[int] = frozenset()  # whose clock ran out, and who have not played since
    clock_spent: int = 0


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def member_for(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def plain_text(text: str) -> str:
    """One line, with nothing in it that a terminal or a label would act on."""
    kept = (each for each in " ".join(text.split()) if unicodedata.category(each) not in ("Cc", "Cs"))
    return "".join(each for each in kept if each not in _DIRECTION_MARKS).strip()


@dataclass(frozen=True)
class Record:
    proposal: Proposal
    places: tuple[Place, ...]
    play_secret: str
    watch_secret: str
    manage_secret: str
    dice_secret: str
    stage: Stage = Stage.LOBBY
    has_begun: bool = False  # so there is a save
    managers: frozenset[str] = frozenset()  # members, as are
    programs: frozenset[str] = frozenset()  # those with no screen, for whom nothing plays by itself
    chat: tuple[ChatLine, ...] = ()
    memory: Memory = Memory()
    rematch: tuple[str, str] | None = None  # its table, and the secret for playing there

    @classmethod
    def new(cls, proposal: Proposal) -> "Record":
        players = proposal.blank().labels.players
        places = tuple(
            Place(plain_text(each.name) or each.bot, plain_text(each.token), each.bot)
            if each.bot
            else Place()
            for each in players
        )
        return cls(proposal, places, new_secret(), new_secret(), new_secret(), sealed_dice.new_secret())

    @property
    def seed(self) -> int:
        return sealed_dice.seed_of(self.dice_secret, [place.nonce for place in self.places])

    def open_seats(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if not place.name]

    def seats_of(self, member: str) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if member and place.member == member)

    def with_place(self, seat: int, place: Place) -> "Record":
        return replace(self, places=(*self.places[:seat], place, *self.places[seat + 1 :]))

    def with_stand_ins(self, seats: Collection[int], has_stand_in: bool) -> "Record":
        places = (
            replace(place, has_stand_in=has_stand_in) if seat in seats else place
            for seat, place in enumerate(self.places)
        )
        return replace(self, places=tuple(places))

    def with_newcomers(self, member: str, nonce: str, newcomers: Sequence[Newcomer]) -> "Record":
        """`newcomers` are all of that machine's players, so asking twice seats nobody twice."""
        record, seated = self, len(self.seats_of(member))
        proposed = self.proposal.blank().labels.players
        for index, newcomer in enumerate(newcomers[seated:], seated):
            free = record.open_seats()
            if not free or self.stage is not Stage.LOBBY:
                raise Refused(Refusal.FULL)
            # In a game that is hosted again, people go back to their own seats.
            own = [seat for seat in free if proposed[seat].name.casefold() == newcomer.name.casefold()]
            seat = newcomer.seat if newcomer.seat in free else (own or free)[0]
            name = record.spare_name(newcomer.name)
            token = record.spare_token(newcomer.token) or record.spare_token(proposed[seat].token)
            record = record.with_place(seat, Place(name, token, "", member, "" if index else nonce))
        return record

    def spare_name(self, wished: str) -> str:
        name, taken = plain_text(wished)[:LONGEST_NAME], [place.name for place in self.places]
        if not name:
            raise Refused(Refusal.NO_TEXT)
        numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in range(2, len(taken) + 2))
        return next(each for each in (name, *numbered) if each not in taken)

    def spare_token(self, wished: str) -> str:
        token = plain_text(wished)
        return "" if token in (place.token for place in self.places) else token

    def still_seated(self, members: Iterable[str]) -> frozenset[str]:
        return frozenset(member for member in members if self.seats_of(member))

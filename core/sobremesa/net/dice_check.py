"""A guest's part in the sealed dice.

A seat's key is a random half, and a hash that binds that half to what the host had published before it
saw the key. So the link alone is enough to check the dice, on any machine and after any restart.
"""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from hashlib import sha256

from sobremesa.core.analysis.verify import verify
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import new_secret
from sobremesa.host.shared.sealed_dice import commitment_to, copy_of, seed_of

_HALF = len(new_secret())


class Fault(StrEnum):
    SECRET = auto()  # it is not the one that was sealed
    NONCES = auto()  # this guest's was left out, or another was slipped in
    MOVE = auto()


@dataclass(frozen=True)
class Verdict:
    fault: Fault | None = None
    move: int = 0  # the first bad one; 0 is the set-up
    detail: str = ""  # in English
    seed: int | None = None  # if all is well

    def __str__(self) -> str:
        return self.detail or "the dice are verified"


@dataclass(frozen=True)
class Share:
    key: str
    nonce: str = ""
    last_after: list[str] | None = None  # the nonces so far, if this guest fills the table


def new_share(gathering: Gathering, seats_wanted: int) -> Share:
    is_last = sum(chair.is_open for chair in gathering.chairs) == seats_wanted
    others, half = _nonces(gathering) if is_last else None, new_secret()
    return Share(_key(half, gathering.commitment, others), _nonce(half), others)


def check_dice(gathering: Gathering, key: str, logs: Sequence[AnyTimeline]) -> Verdict:
    """`logs` are the game and every line of it that was taken back: the same dice must fit them all."""
    if commitment_to(gathering.dice_secret) != gathering.commitment:
        return Verdict(Fault.SECRET, detail="the secret is not the one that was sealed")
    nonces = _nonces(gathering)
    if any(chair.bot and chair.nonce for chair in gathering.chairs) or not _had_its_part(gathering, key):
        return Verdict(Fault.NONCES, detail="the seed was not made from what this guest saw and sent")
    seed = seed_of(gathering.dice_secret, nonces)
    for log in logs:
        if disagreement := verify(copy_of(log, log.cursor, seed)):
            return Verdict(Fault.MOVE, disagreement.move, str(disagreement))
    return Verdict(seed=seed)


def _had_its_part(gathering: Gathering, key: str) -> bool:
    if len(key) != 2 * _HALF:  # a spectator, the host's own seat, or one that was reissued
        return True
    half, others = key[:_HALF], _nonces(gathering)
    if _nonce(half) not in others:
        return False
    others.remove(_nonce(half))
    return key in (_key(half, gathering.commitment, None), _key(half, gathering.commitment, others))


def _nonces(gathering: Gathering) -> list[str]:
    return sorted(chair.nonce for chair in gathering.chairs if chair.nonce)


def _nonce(half: str) -> str:
    return sha256(f"nonce/{half}".encode()).hexdigest()[:32]


def _key(half: str, commitment: str, others: list[str] | None) -> str:
    words = [half, commitment, *(["any"] if others is None else ["only", *others])]
    return half + base64.urlsafe_b64encode(sha256("/".join(words).encode()).digest()).decode()[:_HALF]

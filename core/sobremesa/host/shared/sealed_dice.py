"""How a seed is made so that nobody chooses it, and how a guest checks that afterwards."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from sobremesa.core.log import LARGEST_SEED
from sobremesa.core.timeline import AnyTimeline


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment_to(secret: str) -> str:
    return sha256(bytes.fromhex(secret)).hexdigest()


def seed_of(secret: str, nonces: Sequence[str]) -> int:
    """The nonces are sorted, so that the order of the seats is no way to choose among seeds."""
    words = "/".join([secret, *sorted(filter(None, nonces))])
    return int.from_bytes(sha256(words.encode()).digest()) % (LARGEST_SEED + 1)


def stand_in_seed() -> int:
    return secrets.randbelow(LARGEST_SEED + 1)


def copy_of(timeline: AnyTimeline, count: int, seed: int | None) -> AnyTimeline:
    """The first `count` moves, with the true seed if it is known. If not, the copy has dice of its own."""
    copy = timeline.fork(count)
    copy.setup = replace(timeline.setup, seed=stand_in_seed() if seed is None else seed, sealed=seed is None)
    return copy

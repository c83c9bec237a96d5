"""What the blocks of inputs are written with."""

from typing import Final, final

from mypy_extensions import mypyc_attr

ON: Final = 8  # the byte that stands for 1; amounts are scaled to be about as large
COLOURS: Final = 6

# How many faces of a die each mask has.
FACE_COUNTS: Final = bytes([mask.bit_count() for mask in range(128)])


class Layout:
    """Hands out the places of a block's inputs."""

    def __init__(self) -> None:
        self.size = 0
        self.blank = b""

    def take(self, count: int = 1) -> int:
        self.size += count
        self.blank = bytes(self.size)
        return self.size - count


@final
@mypyc_attr(acyclic=True)
class Block:
    def __init__(self, layout: Layout) -> None:
        self._inputs: Final = bytearray(layout.blank)

    def get(self, at: int) -> int:
        return self._inputs[at]

    def put(self, at: int, amount: int = ON) -> None:
        self._inputs[at] = amount

    def add(self, at: int, amount: int = ON) -> None:
        self._inputs[at] = self.get(at) + amount

    def raise_to(self, at: int, amount: int) -> None:
        if amount > self._inputs[at]:
            self._inputs[at] = amount

    def packed(self) -> bytes:
        return bytes(self._inputs)


def at_least(amount: int, thresholds: list[int]) -> list[int]:
    return [ON if amount >= threshold else 0 for threshold in thresholds]


def one_of(index: int, count: int) -> list[int]:
    return [ON if index == each else 0 for each in range(count)]


def flag_table(bits: int) -> list[bytes]:
    """For each mask of that many bits, an input a bit."""
    return [bytes([ON // 2 * (mask >> bit & 1) for bit in range(bits)]) for mask in range(1 << bits)]

"""Imagined dice for looking ahead, spread evenly so that a few samples do the work of many."""

from random import Random
from typing import Final

from sobremesa.core.burgundy.state import State
from sobremesa.core.chance import Chance

_GAPS: Final = [1, 2, 3]  # between the two dice of a batch's rolls


class _Luck(Chance):
    """The next roll of each seat is given, and all else is drawn from a seed of the bot's own."""

    def __init__(self, seed: int, first: int, dice: list[int]) -> None:
        super().__init__(seed)
        self._first = first
        self._dice = dice

    def scripted(self, kind: str, counter: int) -> int | str | None:
        place = counter - self._first
        return self._dice[place] if kind == "dice" and 0 <= place < len(self._dice) else None


def even_rolls(batch: int) -> list[tuple[int, int]]:
    """Six rolls. Three batches hold each of the 15 unlike pairs, and three of the six doubles."""
    gap = _GAPS[batch % len(_GAPS)]
    rolls = [(face, (face + gap - 1) % 6 + 1) for face in range(1, 7)]
    if gap == 3:  # the second half would repeat the first
        rolls[3:] = [(face, face) for face in range(1 + batch // len(_GAPS) % 2, 7, 2)]
    return rolls


def sample_luck(state: State, batch: int, rng: Random) -> list[Chance]:
    """Ways in which the next round could begin."""
    dice: list[list[int]] = [[] for _ in even_rolls(batch)]
    for _ in state.players:
        rolls = even_rolls(batch)
        for faces in dice:
            faces += rolls.pop(int(rng.random() * len(rolls)))
    first = 2 * state.rolls * len(state.players)
    return [_Luck(int(rng.random() * 2**48), first, faces) for faces in dice]

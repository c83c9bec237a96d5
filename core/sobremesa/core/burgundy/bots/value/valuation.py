"""Expected final scores, from a network that learned by playing itself."""

from functools import cache
from importlib.resources import files
from typing import Final

import numpy as np

from sobremesa.core.ai.network import Floats, Network, network_of
from sobremesa.core.burgundy.bots.search.beam import Judge, Line
from sobremesa.core.burgundy.bots.value.encoder import INPUTS, Encoder, dice_to_come
from sobremesa.core.burgundy.bots.value.input_block import ON
from sobremesa.core.burgundy.rules.scoring import final_points, mine_income, points_of_monasteries
from sobremesa.core.burgundy.state import State
from sobremesa.core.game import NOBODY

# The network gives the points still to come, less a usual amount for each die, in these units.
POINTS_PER_OUTPUT: Final = 25.0
_POINTS_PER_DIE: Final = 3.5
_BATCH: Final = 256  # stays within the processor's cache


@cache
def shipped_arrays(name: str) -> dict[str, Floats]:
    path = files("sobremesa.assets").joinpath("weights", f"{name}.npz")
    with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
        return dict(saved)


def as_inputs(rows: "np.ndarray[tuple[int, ...], np.dtype[np.uint8]]") -> Floats:
    inputs = rows.reshape(-1, INPUTS).astype(np.float32)
    inputs *= np.float32(1 / ON)
    return inputs


def baseline(state: State, seat: int) -> float:
    """What the network's estimate is added to."""
    player = state.players[seat]
    return player.score + points_of_monasteries(state, player) + _POINTS_PER_DIE * dice_to_come(state, seat)


def is_done(state: State, seat: int, is_finished: bool) -> bool:
    """Whether that seat has played its last turn."""
    if state.winner != NOBODY:
        return True
    return (is_finished or seat != state.seat) and dice_to_come(state, seat) == 0


def closing_score(state: State, seat: int) -> int:
    """The final score of a seat that has played its last turn."""
    if state.winner != NOBODY:
        return state.players[seat].score
    player = state.players[seat].copy()
    silver, workers = mine_income(player.duchy)
    player.silver += silver
    player.workers += workers
    return player.score + sum(final_points(state, player).values())


class Valuer:
    """Takes questions one at a time, and answers them all at once."""

    def __init__(self, network: Network) -> None:
        self.encoder = Encoder()
        self.answered = 0  # a measure of work that is the same on every machine
        self._network = network
        self._scores: list[float] = []
        self._open: list[int] = []  # which of the scores still lack the network's part
        self._rows: list[bytes] = []

    def ask(self, state: State, seat: int, is_finished: bool) -> None:
        if is_done(state, seat, is_finished):
            self._scores.append(float(closing_score(state, seat)))
            return
        self._open.append(len(self._scores))
        self._scores.append(baseline(state, seat))
        self.encoder.encode(state, seat, is_finished, self._rows)
        if len(self._open) == _BATCH:
            self._estimate()

    def answers(self) -> list[float]:
        """The expected final score for each question since the last answers."""
        if self._open:
            self._estimate()
        scores, self._scores = self._scores, []
        self.answered += len(scores)
        return scores

    def _estimate(self) -> None:
        inputs = as_inputs(np.frombuffer(b"".join(self._rows), np.uint8))
        outputs: list[float] = self._network.predict(inputs).tolist()
        for row, index in enumerate(self._open):
            self._scores[index] += POINTS_PER_OUTPUT * outputs[row]
        self._open = []
        self._rows = []


def shipped_valuer() -> Valuer:
    return Valuer(network_of(shipped_arrays("burgundy")))


class ScoreJudge(Judge):
    """A line is worth its player's expected score, less `rivalry` times the mean of the rivals'."""

    def __init__(self, valuer: Valuer, rivalry: float = 0.0) -> None:
        self._valuer = valuer
        self._rivalry = rivalry

    def weigh(self, lines: list[Line]) -> None:
        for line in lines:
            self._valuer.ask(line.state, line.state.seat, line.is_finished)
        for index, score in enumerate(self._valuer.answers()):
            lines[index].value = score
        if self._rivalry:
            self._weigh_rivals(lines)

    def _weigh_rivals(self, lines: list[Line]) -> None:
        asked: list[Line] = []
        for line in lines:
            for seat in range(len(line.state.players)):
                if seat != line.state.seat:
                    self._valuer.ask(line.state, seat, line.is_finished)
                    asked.append(line)
        for index, score in enumerate(self._valuer.answers()):
            asked[index].value -= self._rivalry * score / (len(asked[index].state.players) - 1)

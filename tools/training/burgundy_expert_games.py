"""Games in which every seat plays for the lead, and the examples that `expert`'s network learns from them."""

import gc
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from sobremesa.core.ai.network import Network, network_of
from sobremesa.core.burgundy.bots.search.beam import Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.encoder import INPUTS
from sobremesa.core.burgundy.bots.value.valuation import (
    POINTS_PER_OUTPUT,
    ScoreJudge,
    Valuer,
    as_inputs,
    baseline,
    closing_score,
    is_done,
)
from sobremesa.core.burgundy.bots.value.win_chances import luck_to_come
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.rules.rounds import pass_turn
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import State
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY
from tools.training.burgundy_games import random_start
from tools.training.course import Array, Examples, Played, Weights

_ALL_ROLLS = 6  # batches of `sample_luck`


class Style(NamedTuple):
    """How the games are played."""

    tables: list[tuple[int, int]]  # (players, board), drawn evenly
    slips: float  # the chance that a turn begins with a random action
    trace: float  # the λ of TD(λ), for a round


class Moment:
    """A position, from every seat."""

    def __init__(self, state: State, is_finished: bool, is_slip: bool) -> None:
        seats = range(len(state.players))
        self.is_finished = is_finished
        self.is_slip = is_slip
        self.is_open = [not is_done(state, seat, is_finished) for seat in seats]
        self.baselines = [(baseline if self.is_open[seat] else closing_score)(state, seat) for seat in seats]
        self.luck_to_come = luck_to_come(state)
        self.luck: Array = 0.0  # what the roll that followed gave each seat, over an average roll


class Episode:
    def __init__(self, players: int, board: int, valuer: Valuer, rng: Random) -> None:
        self.chance = Chance(rng.getrandbits(60))
        self.state = GAME.blank(players, GAME.options.resolve({"board": board}))
        GAME.set_up(self.state, self.chance)
        self._valuer, self._rng = valuer, rng
        self._moments: list[Moment] = []
        self._rows: list[bytes] = []

    def follow(self, line: Line, slip: Line | None) -> None:
        """Play a whole turn, noting the position after each action, and after the roll."""
        for step in line.path():
            self._note(step.state, step.is_finished, step is slip)
        self.state = _passed(line.state, self.chance)
        if self.state.rolls > line.state.rolls:
            self._moments[-1].luck = luck_of_roll(line.state, self.state, self._valuer, self._rng)
            self._note(self.state, False, False)

    def examples(self, network: Network, trace: float) -> Examples:
        """The finished game's positions. `networks.py` names the columns of each seat's target."""
        players, moments = len(self.state.players), self._moments
        rows = np.frombuffer(b"".join(self._rows), np.uint8).reshape(-1, players, INPUTS)
        baselines = np.array([moment.baselines for moment in moments])
        is_open = np.array([moment.is_open for moment in moments])
        outputs = network.predict(as_inputs(rows)).reshape(-1, players)
        estimates = baselines + POINTS_PER_OUTPUT * outputs * is_open
        wanted = returns(moments, estimates, np.array(GAME.scores(self.state)), trace ** (1 / players))
        columns = np.broadcast_arrays(
            (wanted - baselines) / POINTS_PER_OUTPUT,
            is_open,
            baselines,
            np.array([[moment.luck_to_come] for moment in moments]),
            np.arange(players) == self.state.winner,
        )
        return Examples(rows, np.stack(columns, axis=-1).astype(np.float32))

    def _note(self, state: State, is_finished: bool, is_slip: bool) -> None:
        self._moments.append(Moment(state, is_finished, is_slip))
        for seat in range(len(state.players)):
            self._valuer.encoder.encode(state, seat, is_finished, self._rows)


def luck_of_roll(before: State, after: State, valuer: Valuer, rng: Random) -> Array:
    """Each seat's estimate, less its mean over other rolls. It averages 0, however wrong the network is."""
    others = [_passed(before, luck) for luck in sample_luck(before, rng.randrange(_ALL_ROLLS), rng)]
    for state in [after, *others]:
        for seat in range(len(state.players)):
            valuer.ask(state, seat, False)
    estimates = np.reshape(valuer.answers(), (-1, len(after.players)))
    return estimates[0] - estimates[1:].mean(axis=0)


def returns(moments: list[Moment], estimates: Array, scores: Array, trace: float) -> Array:
    """The TD(λ) returns, a turn at a step, with the luck taken out so that fewer games teach as much."""
    wanted, future = np.empty_like(estimates), scores
    for index, moment in reversed(list(enumerate(moments))):
        if index + 1 < len(moments) and moments[index + 1].is_slip:
            future = estimates[index]  # what followed a random action says nothing about this position
        else:
            future = future - moment.luck
        wanted[index] = future
        if moment.is_finished:
            future = trace * future + (1 - trace) * estimates[index]
    return wanted


def play_games(weights: Weights, style: Style, games: int, seed: str) -> Played:
    """The games of one size at a time, a turn each."""
    network, rng = network_of(weights), Random(seed)
    valuer = Valuer(network)
    episodes = [Episode(*rng.choice(style.tables), valuer, rng) for _ in range(games)]
    examples = []
    gc.disable()  # a search makes no cycles
    try:
        for players in sorted({len(episode.state.players) for episode in episodes}):
            alike = [episode for episode in episodes if len(episode.state.players) == players]
            judge = ScoreJudge(valuer, 1.0 if players == 2 else 0.5)
            while playing := [episode for episode in alike if episode.state.seat != NOBODY]:
                _play_turns(playing, judge, style, rng)
            taught = [episode.examples(network, style.trace) for episode in alike]
            examples.append(Examples(*map(np.concatenate, zip(*taught, strict=True))))
    finally:
        gc.enable()
    return Played(examples, fmean(fmean(GAME.scores(episode.state)) for episode in episodes))


def _play_turns(episodes: list[Episode], judge: ScoreJudge, style: Style, rng: Random) -> None:
    starts = [start_of(episode.state) for episode in episodes]
    slips = [random_start(start, style.slips, rng) for start in starts]
    beginnings = [slip or starts[index] for index, slip in enumerate(slips)]
    for index, lines in enumerate(plan_turns(beginnings, judge, 1)):
        episodes[index].follow(lines[0], slips[index])


def _passed(finished: State, chance: Chance) -> State:
    turn = Turn(finished.copy())
    pass_turn(turn, chance)
    return turn.state

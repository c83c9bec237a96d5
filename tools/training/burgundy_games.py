"""Games that the network plays against itself, and the examples that it learns from them."""

import gc
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from sobremesa.core.ai.network import Floats, Network, network_of
from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import SPACES
from sobremesa.core.burgundy.bots.search.beam import Line, plan_turns, sensible_actions, start_of
from sobremesa.core.burgundy.bots.value.encoder import INPUTS, Encoder
from sobremesa.core.burgundy.bots.value.valuation import (
    POINTS_PER_OUTPUT,
    ScoreJudge,
    Valuer,
    as_inputs,
    baseline,
    is_done,
)
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.rules.rounds import pass_turn
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import Player, State
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY
from tools.training.course import Examples, Played, Weights

# Without a few free tiles, most runs never find out what mines and monasteries are worth.
_GIFT_COLOURS = (tiles.MINE, tiles.MONASTERY, tiles.CASTLE, tiles.BUILDING)
_MOST_GIFTS = 4
_GAMES_AT_ONCE = 8
_MINE_GIFTS = 0.3
_MID_TURN_GLANCES = 0.15  # how often a rival's view is noted before the turn is over


class Style(NamedTuple):
    """How the games are played."""

    tables: list[tuple[int, int]]  # (players, board), drawn evenly
    width: int
    gifts: float  # the chance that a player starts with free tiles
    slips: float  # the chance that a turn begins with a random action
    trace: float  # the λ of TD(λ)


class Example:
    """A position from one seat."""

    def __init__(self, row: bytes, baseline: float, is_own: bool) -> None:
        self.row = row
        self.baseline = baseline
        self.is_own = is_own  # it follows the seat's own action, and not a rival's turn
        self.is_slip = False


class Episode:
    def __init__(self, style: Style, rng: Random) -> None:
        players, board = rng.choice(style.tables)
        self.chance = Chance(rng.getrandbits(60))
        self.state = GAME.blank(players, GAME.options.resolve({"board": board}))
        GAME.set_up(self.state, self.chance)
        self.examples: list[list[Example]] = [[] for _ in range(players)]
        self.gifted = [seat for seat in range(players) if rng.random() < style.gifts]

    def follow(self, line: Line, slip: Line | None, encoder: Encoder, rng: Random) -> None:
        """Play a whole turn, noting the position after each action, and one rival's view of it."""
        state, seat = line.state, line.state.seat
        rival = (seat + rng.randrange(1, len(state.players))) % len(state.players)
        for step in line.path():
            self._note(step.state, seat, step.is_finished, step is slip, encoder)
            if step.is_finished or rng.random() < _MID_TURN_GLANCES:
                self._note(step.state, rival, step.is_finished, False, encoder)
        self.state = state.copy()
        pass_turn(Turn(self.state), self.chance)
        while self.gifted and self.state.white_die:
            _give_tiles(self.state.players[self.gifted.pop()], rng)

    def targets(self, network: Network, trace: float) -> tuple[bytes, Floats]:
        """The finished game's rows, and what the network should have said for each: its TD(λ) return."""
        rows = b"".join([example.row for examples in self.examples for example in examples])
        outputs: list[float] = network.predict(as_inputs(np.frombuffer(rows, np.uint8))).tolist()
        targets = [0.0] * len(outputs)
        index = len(outputs)
        for seat in reversed(range(len(self.examples))):
            future = float(self.state.players[seat].score)
            is_cut = False
            for example in reversed(self.examples[seat]):
                index -= 1
                estimate = example.baseline + POINTS_PER_OUTPUT * outputs[index]
                if is_cut:
                    future = estimate  # what followed a random action says nothing about this position
                targets[index] = (future - example.baseline) / POINTS_PER_OUTPUT
                if example.is_own:
                    future = trace * future + (1 - trace) * estimate
                    is_cut = example.is_slip
        return rows, np.array(targets, np.float32)

    def _note(self, state: State, seat: int, is_finished: bool, is_slip: bool, encoder: Encoder) -> None:
        if not is_done(state, seat, is_finished):
            row: list[bytes] = []
            encoder.encode(state, seat, is_finished, row)
            example = Example(b"".join(row), baseline(state, seat), seat == state.seat)
            example.is_slip = is_slip
            self.examples[seat].append(example)


def play_games(weights: Weights, style: Style, games: int, seed: str) -> Played:
    """Several games at a time, a turn each."""
    network, rng = network_of(weights), Random(seed)
    valuer = Valuer(network)
    waiting = [Episode(style, rng) for _ in range(games)]
    playing: list[Episode] = []
    ended: list[Episode] = []
    gc.disable()  # a search makes no cycles, and looking for them would take a tenth of the time
    try:
        while waiting or playing:
            while waiting and len(playing) < _GAMES_AT_ONCE:
                playing.append(waiting.pop())
            _play_turns(playing, valuer, style, rng)
            ended += [episode for episode in playing if episode.state.seat == NOBODY]
            playing = [episode for episode in playing if episode.state.seat != NOBODY]
    finally:
        gc.enable()
    taught = [episode.targets(network, style.trace) for episode in ended]
    rows = np.frombuffer(b"".join([rows for rows, _ in taught]), np.uint8).reshape(-1, INPUTS)
    examples = Examples(rows, np.concatenate([targets for _, targets in taught]))
    return Played([examples], fmean(fmean(GAME.scores(episode.state)) for episode in ended))


def _play_turns(episodes: list[Episode], valuer: Valuer, style: Style, rng: Random) -> None:
    starts = [start_of(episode.state) for episode in episodes]
    slips = [random_start(start, style.slips, rng) for start in starts]
    beginnings = [slip or starts[index] for index, slip in enumerate(slips)]
    for index, lines in enumerate(plan_turns(beginnings, ScoreJudge(valuer), style.width)):
        episodes[index].follow(lines[0], slips[index], valuer.encoder, rng)


def random_start(start: Line, slips: float, rng: Random) -> Line | None:
    """Now and then a random first action, which shows the network what bad choices lead to."""
    if start.state.is_last_round() or rng.random() >= slips:
        return None
    return start.then(rng.choice(sensible_actions(start.state)))


def _give_tiles(player: Player, rng: Random) -> None:
    for _ in range(rng.randint(1, _MOST_GIFTS)):
        tile = rng.choice(tiles.FULL_SUPPLIES[tiles.BLACK_SUPPLY] + tiles.FACES)
        if rng.random() < _MINE_GIFTS:
            tile = tiles.TILES["mine"]
        duchy, room = player.duchy, player.duchy.room_for(tile)
        spaces = [space for space in range(SPACES) if (room & duchy.reachable) >> space & 1]
        completes_colour = duchy.count(tile.colour) + 1 == len(duchy.board.spaces_of[tile.colour])
        if spaces and tile.colour in _GIFT_COLOURS and not completes_colour:
            player.duchy = duchy.with_tile(rng.choice(spaces), tile)

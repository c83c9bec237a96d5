"""A beam search over one whole turn: both dice, the purchase and any chain. A turn involves no luck."""

from typing import Final

from mypy_extensions import mypyc_attr

from sobremesa.core.burgundy.actions import Action, Buy, Take
from sobremesa.core.burgundy.legal import legal_actions
from sobremesa.core.burgundy.preview import try_action
from sobremesa.core.burgundy.rules.depots import workers_to_take
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import NO_TILE

_HASTY_WIDTH: Final = 3  # narrower beams are for when time matters most


@mypyc_attr(acyclic=True)
class Line:
    """Some actions of one turn, and the state that they lead to."""

    def __init__(self, state: State, before: "Line | None", action: Action | None, is_finished: bool) -> None:
        self.state = state
        self.before = before
        self.action = action
        self.is_finished = is_finished
        self.value = 0.0  # until it is judged

    def then(self, action: Action) -> "Line":
        turn = try_action(self.state, action)
        return Line(turn.state, self, action, turn.is_finished)

    def path(self) -> "list[Line]":
        """The line after each of its actions, itself last."""
        return [] if self.before is None else [*self.before.path(), self]

    def actions(self) -> list[Action]:
        return [line.action for line in self.path() if line.action is not None]


def start_of(state: State) -> Line:
    return Line(state, None, None, False)


class Judge:
    def weigh(self, lines: list[Line]) -> None:
        """Set each line's `value` to the player who is playing it."""
        raise NotImplementedError


def plan_turns(starts: list[Line], judge: Judge, width: int, keep: int = 1) -> list[list[Line]]:
    """For each start, the best `keep` different ways found to finish the turn, best first.

    The searches advance together, since a network judges many lines at once much faster than a few.
    """
    judge.weigh([start for start in starts if start.is_finished])
    finished = [[start] if start.is_finished else [] for start in starts]
    beams = [[] if start.is_finished else [start] for start in starts]
    while any(beams):
        candidates = [_extend(beam, width <= _HASTY_WIDTH) for beam in beams]
        judge.weigh([line for lines in candidates for line in lines])
        for index, lines in enumerate(candidates):
            beams[index] = [line for line in best_lines(lines, width) if not line.is_finished]
            finished[index] += [line for line in lines if line.is_finished]
    return [best_lines(lines, keep) for lines in finished]


def best_lines(lines: list[Line], count: int) -> list[Line]:
    """The most valuable lines that lead to different states."""
    if count == 1 and lines:
        best = lines[0]
        for line in lines:
            if line.value > best.value:
                best = line
        return [best]
    different: dict[object, Line] = {}
    for line in sorted(lines, key=_value, reverse=True):
        different.setdefault(_outcome(line), line)
        if len(different) == count:
            break
    return list(different.values())


def begin_alike(lines: list[Line]) -> bool:
    return len({line.actions()[0] for line in lines}) == 1


def sensible_actions(state: State, is_hasty: bool = False) -> list[Action]:
    """The legal actions, but for those that discard a useful tile while a dead one is stored.

    In haste it also leaves out ways of getting a tile that are seldom best.
    """
    dead = NO_TILE
    for tile in state.player.storage:
        if not state.player.duchy.room_for(tile):
            dead = tile.id
    sensible: list[Action] = []
    for action in legal_actions(state):
        if isinstance(action, (Take, Buy)):
            is_wasteful = action.discard != NO_TILE and action.discard != dead
            if is_wasteful and dead != NO_TILE:
                continue
            if is_hasty and _is_unlikely(state, action, is_wasteful):
                continue
        sensible.append(action)
    return sensible


def _is_unlikely(state: State, action: Take | Buy, is_wasteful: bool) -> bool:
    player = state.player
    if isinstance(action, Buy):
        return is_wasteful and len(player.dice) == 2
    workers = workers_to_take(player.duchy, action.die, action.depot)
    if is_wasteful:
        return workers > 0 or len(player.dice) == 2
    if workers > 1:
        for die in player.dice:
            if workers_to_take(player.duchy, die, action.depot) < workers:
                return True
    return workers > 2


def _extend(beam: list[Line], is_hasty: bool) -> list[Line]:
    return [line.then(action) for line in beam for action in sensible_actions(line.state, is_hasty)]


def _value(line: Line) -> float:
    return line.value


def _outcome(line: Line) -> object:
    """What tells apart two lines from the same start, whatever the order of their actions."""
    state, player = line.state, line.state.player
    return (
        line.is_finished,
        state.pending,
        state.has_bought,
        state.depots,
        state.depot_goods,
        player.dice,
        player.workers,
        player.silver,
        player.goods,
        player.duchy.tiles,
        frozenset(player.storage),
    )

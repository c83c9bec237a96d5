"""A list of moves, a cursor in it, and the state at any point."""

from typing import Any, Final, Generic

from sobremesa.core.game import A, E, Game, S
from sobremesa.core.log import Labels, Move, Setup
from sobremesa.core.positions import state_of

_SNAPSHOT_GAP: Final = 128


class Timeline(Generic[S, A, E]):
    """Everything that a save holds. It folds events and never runs the rules."""

    def __init__(self, game: Game[S, A, E], setup: Setup, labels: Labels, opening: list[E]) -> None:
        self.game = game
        self.setup = setup
        self.labels = labels
        self.opening = opening  # the set-up's events; none when play starts from a position
        self.moves: list[Move] = []  # those past the cursor were undone, and can be redone
        self.cursor = 0
        players = len(labels.players)
        if setup.position is None:
            start = game.blank(players, setup.options)
            game.fold(start, opening)
        else:
            start = state_of(game, setup.position, players, setup.options)
        self._snapshots = [start]
        self._page: list[Any] = []  # the events of the latest moves
        self.state = game.copy(start)

    def state_at(self, count: int) -> S:
        """A fresh copy of the state after `count` moves."""
        if not 0 <= count <= len(self.moves):
            raise IndexError(f"there is no move {count}: the match has moves 0 to {len(self.moves)}")
        game, snapshots = self.game, self._snapshots
        nearest = min(count // _SNAPSHOT_GAP, len(snapshots) - 1)
        state = game.copy(snapshots[nearest])
        for index in range(nearest * _SNAPSHOT_GAP, count):
            game.fold(state, self.moves[index].events)
            if index + 1 == len(snapshots) * _SNAPSHOT_GAP:
                snapshots.append(game.copy(state))
        return state

    def seek(self, count: int) -> None:
        self.state = self.state_at(count)
        self.cursor = count

    def append(self, move: Move) -> None:
        """Record a move whose events `state` already shows. What followed the cursor is dropped."""
        cursor = self.cursor
        if cursor < len(self.moves):
            self.drop_undone()
        move.write_on(self._page)
        self.moves.append(move)
        self.cursor = cursor + 1
        if self.cursor == len(self._snapshots) * _SNAPSHOT_GAP:
            self._snapshots.append(self.game.copy(self.state))
            self._page = []

    def drop_undone(self) -> None:
        self._page = []
        del self.moves[self.cursor :]
        del self._snapshots[self.cursor // _SNAPSHOT_GAP + 1 :]

    def reveals(self, index: int) -> bool:
        """Whether that move showed a roll or a draw."""
        return any(self.game.reveals(event) for event in self.moves[index].events)

    def fork(self, count: int) -> "Timeline[S, A, E]":
        """A separate timeline with the first `count` moves."""
        fork = Timeline(self.game, self.setup, self.labels, self.opening)
        fork.moves = self.moves[:count]
        fork._snapshots = self._snapshots[: count // _SNAPSHOT_GAP + 1]
        fork.seek(count)
        return fork


AnyTimeline = Timeline[Any, Any, Any]

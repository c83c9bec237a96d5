"""What the player to act can ask for. Each action names its rule's two halves: `refusal` and `perform`.

`die` is the face as rolled: the workers that turn it are charged with the action. An action that a tile's
effect grants has `NO_DIE`. `discard` names the stored tile that makes room when storage is full.
A written `__init__` compiles to a much faster one, which matters where legal actions are listed.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import SupportsIndex

from sobremesa.core import game
from sobremesa.core.arguments import read_flag, read_items, read_text, read_whole
from sobremesa.core.burgundy.board import NO_DIE
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.rules.depots import buy, purchase_refusal, take, taking_refusal
from sobremesa.core.burgundy.rules.dice import hiring_refusal, take_workers
from sobremesa.core.burgundy.rules.flow import decline, decline_refusal, ending_refusal
from sobremesa.core.burgundy.rules.goods import load, loading_refusal, sale_refusal, sell
from sobremesa.core.burgundy.rules.placing import castle_refusal, found_castle, place, placement_refusal
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import NO_TILE, TILES


@dataclass(eq=False)  # or compiled code would compare two of this type by identity
class Action(game.Action):
    def refusal(self, state: State) -> Refusal | None:
        raise NotImplementedError

    def perform(self, turn: Turn) -> None:
        raise NotImplementedError


@dataclass(unsafe_hash=True)
class ChooseCastle(Action):
    """Put the starting castle on one of the duchy's castle spaces."""

    space: int

    def refusal(self, state: State) -> Refusal | None:
        return castle_refusal(state, self.space)

    def perform(self, turn: Turn) -> None:
        found_castle(turn, self.space)


@dataclass(unsafe_hash=True, init=False)
class Take(Action):
    """Take a tile from a numbered depot into storage."""

    depot: int
    slot: int
    die: int = NO_DIE
    discard: str = NO_TILE

    def __init__(
        self,
        depot: SupportsIndex,
        slot: SupportsIndex,
        die: SupportsIndex = NO_DIE,
        discard: object = NO_TILE,
    ) -> None:
        self.depot = read_whole(depot, "Take's depot")
        self.slot = read_whole(slot, "Take's slot")
        self.die = read_whole(die, "Take's die")
        self.discard = read_text(discard, "Take's discard")

    def refusal(self, state: State) -> Refusal | None:
        return taking_refusal(state, self.depot, self.slot, self.die, self.discard)

    def perform(self, turn: Turn) -> None:
        take(turn, self.depot, self.slot, self.die, self.discard)


@dataclass(unsafe_hash=True, init=False)
class Place(Action):
    """Move a tile from storage to the duchy."""

    tile: str
    space: int
    die: int = NO_DIE

    def __init__(self, tile: object, space: SupportsIndex, die: SupportsIndex = NO_DIE) -> None:
        self.tile = read_text(tile, "Place's tile")
        self.space = read_whole(space, "Place's space")
        self.die = read_whole(die, "Place's die")

    def refusal(self, state: State) -> Refusal | None:
        return placement_refusal(state, TILES[self.tile], self.space, self.die)

    def perform(self, turn: Turn) -> None:
        place(turn, TILES[self.tile], self.space, self.die)


@dataclass(unsafe_hash=True, init=False)
class Sell(Action):
    """Sell all of one kind of goods."""

    kind: int
    die: int = NO_DIE

    def __init__(self, kind: SupportsIndex, die: SupportsIndex = NO_DIE) -> None:
        self.kind = read_whole(kind, "Sell's kind")
        self.die = read_whole(die, "Sell's die")

    def refusal(self, state: State) -> Refusal | None:
        return sale_refusal(state, self.kind, self.die)

    def perform(self, turn: Turn) -> None:
        sell(turn, self.kind, self.die)


@dataclass(unsafe_hash=True, init=False)
class TakeWorkers(Action):
    die: int = NO_DIE

    def __init__(self, die: SupportsIndex = NO_DIE) -> None:
        self.die = read_whole(die, "TakeWorkers's die")

    def refusal(self, state: State) -> Refusal | None:
        return hiring_refusal(state, self.die)

    def perform(self, turn: Turn) -> None:
        take_workers(turn, self.die)


@dataclass(unsafe_hash=True, init=False)
class Buy(Action):
    """The turn's one purchase. Depot 0 is the black depot."""

    depot: int
    slot: int
    discard: str = NO_TILE
    with_workers: bool = False

    def __init__(
        self,
        depot: SupportsIndex,
        slot: SupportsIndex,
        discard: object = NO_TILE,
        with_workers: object = False,
    ) -> None:
        self.depot = read_whole(depot, "Buy's depot")
        self.slot = read_whole(slot, "Buy's slot")
        self.discard = read_text(discard, "Buy's discard")
        self.with_workers = read_flag(with_workers, "Buy's with_workers")

    def refusal(self, state: State) -> Refusal | None:
        return purchase_refusal(state, self.depot, self.slot, self.discard, self.with_workers)

    def perform(self, turn: Turn) -> None:
        buy(turn, self.depot, self.slot, self.discard, self.with_workers)


@dataclass(unsafe_hash=True, init=False)
class LoadGoods(Action):
    """Load a ship at one depot, or at two neighbours, with every tile of these kinds."""

    depots: tuple[int, ...]
    kinds: tuple[int, ...]

    def __init__(self, depots: Iterable[int], kinds: Iterable[int]) -> None:
        self.depots = read_items(depots, "LoadGoods's depots")
        self.kinds = read_items(kinds, "LoadGoods's kinds")

    def refusal(self, state: State) -> Refusal | None:
        return loading_refusal(state, self.depots, self.kinds)

    def perform(self, turn: Turn) -> None:
        load(turn, self.depots, self.kinds)


@dataclass(unsafe_hash=True)
class Decline(Action):
    """Give up a building's effect."""

    def refusal(self, state: State) -> Refusal | None:
        return decline_refusal(state)

    def perform(self, turn: Turn) -> None:
        decline(turn)


@dataclass(unsafe_hash=True)
class EndTurn(Action):
    """End the turn without its purchase."""

    def refusal(self, state: State) -> Refusal | None:
        return ending_refusal(state)

    def perform(self, turn: Turn) -> None:
        turn.is_finished = True

"""Puts the blocks together, and works out again only those that differ from the last position's."""

from typing import Final

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.board import PHASES, ROUNDS
from sobremesa.core.burgundy.bots.heuristics.prospects import ProspectCache, Prospects, Stock
from sobremesa.core.burgundy.bots.value.duchy_inputs import DUCHY, STORAGE, duchy_inputs, take_stock
from sobremesa.core.burgundy.bots.value.input_block import ON, at_least, one_of
from sobremesa.core.burgundy.bots.value.market_inputs import (
    DICE,
    GOODS,
    OFFER_SIZE,
    RACES,
    Offer,
    dice_inputs,
    gain,
    goods_inputs,
    race_inputs,
    survey_offer,
)
from sobremesa.core.burgundy.bots.value.phase_inputs import HORIZON, horizon_inputs
from sobremesa.core.burgundy.rules.depots import PRICE
from sobremesa.core.burgundy.rules.scoring import monastery_points
from sobremesa.core.burgundy.state import Player, State

_LAST_ROUND: Final = len(PHASES) * ROUNDS - 1
_MOST: Final = 40  # larger amounts all look the same
_LONGEST_WAIT: Final = 6


def _time(played: int) -> bytes:
    left = _LAST_ROUND - played
    phase, round = one_of(played // ROUNDS, len(PHASES)), one_of(played % ROUNDS, ROUNDS)
    return bytes([*phase, *round, left, *at_least(left, [1, 2, 3, 4, 7, 12, 17])])


_TIMES: Final = [_time(played) for played in range(_LAST_ROUND + 1)]
_PLAYER_COUNTS: Final = [bytes(one_of(players - 2, 3)) for players in range(5)]
_WORKERS: Final = [bytes([count, *at_least(count, [1, 2, 3, 4, 6])]) for count in range(_MOST + 1)]
_SILVER: Final = [bytes([count * 2, *at_least(count, [1, 2, 3, 4, 6])]) for count in range(_MOST + 1)]
_WAITS: Final = [bytes([turns * 3, *at_least(turns, [1, 2, 3])]) for turns in range(_LONGEST_WAIT + 1)]
_PURCHASES: Final = [
    bytes(at_least(level, [1, 2])) for level in range(3)
]  # none left, unaffordable, possible
_PENDING: Final = {
    step: bytes([ON if step is effect else 0 for effect in steps.EFFECTS.values()])
    for step in steps.STEPS.values()
}
_AMOUNTS: Final = [bytes([amount]) for amount in range(256)]
_NO_OFFER: Final = Offer()
_NO_DICE: Final = bytes(DICE.size)

INPUTS: Final = (
    len(
        _TIMES[0]
        + _PLAYER_COUNTS[2]
        + _WORKERS[0]
        + _SILVER[0]
        + _WAITS[0]
        + _PURCHASES[0]
        + _PENDING[steps.DICE]
    )
    + 2  # the stored tiles' worth
    + DUCHY.size
    + STORAGE.size
    + OFFER_SIZE
    + DICE.size
    + GOODS.size
    + RACES.size
    + HORIZON.size
)


def dice_to_come(state: State, seat: int) -> int:
    return 2 * (_LAST_ROUND - state.rounds_played()) + len(state.players[seat].dice)


class _Recent:
    """The three parts of a state that a block was last made from. None of them is ever changed."""

    def __init__(self) -> None:
        self._first: object = None
        self._second: object = None
        self._third: object = None

    def is_stale(self, first: object, second: object, third: object) -> bool:
        if first is self._first and second is self._second and third is self._third:
            return False
        self._first, self._second, self._third = first, second, third
        return True


class Encoder:
    def __init__(self) -> None:
        self._prospects = ProspectCache()
        self._offers = [_NO_OFFER] * 4
        self._offers_from = [_Recent() for _ in range(4)]
        self._goods = [b""] * 4
        self._goods_from = [_Recent() for _ in range(4)]
        self._races = [b""] * 4
        self._track: object = None
        self._everyone: list[Prospects] = []

    def encode(self, state: State, seat: int, is_finished: bool, row: list[bytes]) -> None:
        """Add the inputs to `row`. `is_finished` says that the player to act has ended the turn."""
        self._follow_duchies(state)
        player, prospects = state.players[seat], self._everyone[seat]
        is_acting = seat == state.seat and not is_finished
        has_turn = is_acting or len(player.dice) > 0
        may_buy = has_turn and not (is_acting and state.has_bought)
        row.append(_TIMES[state.rounds_played()])
        row.append(_PLAYER_COUNTS[len(state.players)])
        row.append(_WORKERS[min(player.workers, _MOST)])
        row.append(_SILVER[min(player.silver, _MOST)])
        row.append(_WAITS[_turns_to_wait(state, seat, has_turn, is_finished)])
        row.append(_PURCHASES[0 if not may_buy else 1 if player.silver < PRICE else 2])
        row.append(_PENDING[state.pending if is_acting else steps.DICE])
        stock = _add_estate(state, player, prospects, row)
        offer = self._offer(state, seat) if has_turn or state.round < ROUNDS else _NO_OFFER
        row.append(offer.inputs)
        row.append(dice_inputs(state, player, prospects) if player.dice else _NO_DICE)
        if self._goods_from[seat].is_stale(player.goods, player.sold, state.depot_goods):
            self._goods[seat] = goods_inputs(state, player)
        row.append(self._goods[seat])
        if not self._races[seat]:
            self._races[seat] = race_inputs(state, seat, self._everyone)
        row.append(self._races[seat])
        row.append(horizon_inputs(state, player, prospects, stock, offer))

    def _offer(self, state: State, seat: int) -> Offer:
        player = state.players[seat]
        # A new list of prospects stands for any change to a duchy, and so to the bonus tiles.
        if self._offers_from[seat].is_stale(state.depots, self._everyone, player.sold):
            self._offers[seat] = survey_offer(state, player, self._everyone[seat])
        return self._offers[seat]

    def _follow_duchies(self, state: State) -> None:
        is_same = state.track is self._track
        for seat, player in enumerate(state.players):
            is_same = is_same and self._everyone[seat].duchy is player.duchy
        if not is_same:
            self._track = state.track
            self._everyone = [
                self._prospects.of(player.duchy, seat) for seat, player in enumerate(state.players)
            ]
            self._races = [b""] * 4


def _add_estate(state: State, player: Player, prospects: Prospects, row: list[bytes]) -> Stock:
    if not prospects.inputs:
        prospects.inputs = duchy_inputs(prospects)
    stock = prospects.stocks.get(player.storage)
    if stock is None:
        stock = prospects.stocks[player.storage] = take_stock(prospects, player.storage)
    of_monasteries = in_all = 0
    for tile in player.storage:
        fit = prospects.fit(tile)
        if fit.room > 0:
            in_all += gain(state, player, prospects, tile, fit)
            if tile.colour == tiles.MONASTERY:
                of_monasteries += monastery_points(state, player, tile.kind)
    row.append(_AMOUNTS[of_monasteries])
    row.append(_AMOUNTS[in_all // 2])
    row.append(prospects.inputs)
    row.append(stock.inputs)
    return stock


def _turns_to_wait(state: State, seat: int, has_turn: bool, is_finished: bool) -> int:
    """How many turns of rivals come before this seat acts again."""
    now = place = later = 0
    for index in range(len(state.order)):
        if state.order[index] == state.seat:
            now = index + 1 if is_finished else index
        if state.order[index] == seat:
            place = index
        if state.track[index] == seat:
            later = index
    return max(0, place - now) if has_turn else min(_LONGEST_WAIT, len(state.order) - now + later)

"""The course of a game: set-up, then turns in rounds in phases."""

from typing import Final

from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.board import CENTRE, DEPOTS, PHASES, ROUNDS, STANDARD_BOARD
from sobremesa.core.burgundy.events import (
    CastleFounded,
    DepotFilled,
    DiceRolled,
    Gained,
    GoodsArrived,
    OrderDrawn,
    PhaseBegan,
    PlayerSeated,
    RoundBegan,
    Scored,
    TurnBegan,
)
from sobremesa.core.burgundy.rules import draws
from sobremesa.core.burgundy.rules.scoring import end_game, mine_income
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.chance import Chance

STARTING_SILVER: Final = 1
STARTING_GOODS: Final = 3


def set_up(turn: Turn, chance: Chance) -> None:
    state, players = turn.state, len(turn.state.players)
    first = draws.draw_first_player(chance, players)
    turn.emit(OrderDrawn(tuple([(first + place) % players for place in range(players)])))
    options = state.options
    usual = draws.draw_boards(chance, players) if options.board is None else [options.board] * players
    boards = [options.seat_boards[seat] or usual[seat] for seat in range(players)]
    for seat in range(players):
        goods = draws.draw_goods(state, chance, STARTING_GOODS)
        turn.emit(PlayerSeated(seat, boards[seat], STARTING_SILVER, 1 + state.order.index(seat), goods))
        if boards[seat] == STANDARD_BOARD:
            turn.emit(CastleFounded(seat, CENTRE))
        if options.handicaps[seat]:
            turn.emit(Scored(seat, options.handicaps[seat], "handicap"))
    _ask_for_castles(turn, chance)


def pass_turn(turn: Turn, chance: Chance) -> None:
    """Go on from a finished turn to the next decision, or to the end of the game."""
    state = turn.state
    if state.pending is steps.STARTING_CASTLE:
        _ask_for_castles(turn, chance)
    elif state.seat != state.order[-1]:
        turn.emit(TurnBegan(state.order[state.order.index(state.seat) + 1], steps.DICE.id))
    elif state.round < ROUNDS:
        _begin_round(turn, chance, state.round + 1)
    else:
        _pay_mines(turn)
        if state.phase + 1 < len(PHASES):
            _begin_phase(turn, chance, state.phase + 1)
        else:
            end_game(turn)


def _ask_for_castles(turn: Turn, chance: Chance) -> None:
    for seat in turn.state.order:
        if not turn.state.players[seat].duchy.filled:
            turn.emit(TurnBegan(seat, steps.STARTING_CASTLE.id))
            return
    _begin_phase(turn, chance, 0)


def _begin_phase(turn: Turn, chance: Chance, phase: int) -> None:
    turn.emit(PhaseBegan(PHASES[phase], draws.draw_goods(turn.state, chance, ROUNDS)))
    for depot in range(DEPOTS):
        turn.emit(DepotFilled(depot, draws.draw_tiles(turn.state, chance, depot)))
    _begin_round(turn, chance, 1)


def _begin_round(turn: Turn, chance: Chance, round: int) -> None:
    state = turn.state
    rolls = [DiceRolled(seat, draws.roll_dice(state, chance, seat)) for seat in state.track]
    turn.emit(RoundBegan(round, state.track, draws.roll_white_die(state, chance)))
    for roll in rolls:
        turn.emit(roll)
    if state.coming_goods:
        turn.emit(GoodsArrived(state.white_die, state.coming_goods[0]))
    turn.emit(TurnBegan(state.order[0], steps.DICE.id))


def _pay_mines(turn: Turn) -> None:
    for seat, player in enumerate(turn.state.players):
        silver, workers = mine_income(player.duchy)
        if silver:
            turn.emit(Gained(seat, silver, workers, "mines"))

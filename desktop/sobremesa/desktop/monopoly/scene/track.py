"""The forty squares, and the buildings and tokens on them."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QSizeF

from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    GO,
    HOTEL,
    JAIL,
    POT,
    SALARY,
    SQUARES,
    Square,
    squares_in,
)
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import figures, squares
from sobremesa.desktop.monopoly.drawing.layout import RIM, cell_of, plot_of, side_of
from sobremesa.desktop.monopoly.scene import tips
from sobremesa.desktop.monopoly.scene.context import LOOSE_Z, SMALL_DEED, TOKEN_Z, DrawingContext
from sobremesa.desktop.monopoly.text.words import buildings
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.frame import Key
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import inset

CARRIED_BUILDING = QSizeF(40, 40)
_ALL_SQUARES: frozenset[Key] = frozenset(("square", index) for index in range(SQUARES))


def draw_track(at: DrawingContext) -> None:
    frame, layout, state = at.frame, at.layout, at.state
    board = inset(layout.ring, -RIM)
    across, down = layout.middle.left() - board.left(), layout.middle.top() - board.top()
    frame.put("ground", board, look(squares.ground, across, down))
    occupied = {
        player.square
        for player in state.players
        if not player.bankrupt and player.in_jail == (player.square == JAIL)
    }
    for square, rect in zip(BOARD, layout.squares, strict=True):
        index, name = square.index, at.words.square(square.index)
        tip = partial(tips.square_tip, at, index)
        carried = (at.small(index), SMALL_DEED) if frame.live and state.owners[index] != BANK else None
        frame.put(
            ("square", index),
            rect,
            _face(at, square, name, index in occupied),
            1,
            name=name,
            tip=tip,
            lifted=carried,
        )
        if level := state.levels[index]:
            frame.put(
                ("buildings", index),
                plot_of(rect, side_of(index)),
                look(figures.buildings, level),
                LOOSE_Z,
                name=f"{name}: {buildings(level)}",
                tip=tip,
                lifted=(building_look(level), CARRIED_BUILDING),
            )
    _draw_tokens(at)


def building_look(level: int) -> Look:
    """The piece that took a street to this level."""
    return look(picture, "monopoly/house" if level % HOTEL else "monopoly/hotel")


def _face(at: DrawingContext, square: Square, name: str, is_occupied: bool) -> Look:
    state, index, money = at.state, square.index, at.words.money
    if side_of(index) == "corner":
        note = at.words.change(SALARY) if index == GO else ""
        if square.kind == "free_parking" and state.options.fines_go_to == POT:
            note = tr("Pot: {amount}", amount=money(state.pot))
        return look(squares.corner, index, name, note, is_occupied)
    if state.owners[index] == BANK:
        cost = square.price or square.tax
        return look(squares.square, index, name, money(cost) if cost else "", None, False, is_occupied)
    is_mortgaged = state.is_mortgaged(index)
    figure = "—" if is_mortgaged else tips.rent_figure(at, index)
    return look(squares.square, index, name, figure, at.seats[state.owners[index]], is_mortgaged, is_occupied)


def _draw_tokens(at: DrawingContext) -> None:
    crowds: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for seat in at.state.seats_from(0):
        player = at.state.players[seat]
        crowds[player.square, player.in_jail].append(seat)
    if (JAIL, True) in crowds:
        at.frame.put(
            "bars", cell_of(at.layout.squares[JAIL]).adjusted(2, 20, -2, -2), look(figures.bars), TOKEN_Z + 2
        )
    for (square, is_jailed), crowd in crowds.items():
        for seat, rect in zip(crowd, at.layout.tokens(square, len(crowd), is_jailed), strict=True):
            is_current = seat == at.state.current
            at.frame.put(
                ("token", seat),
                rect,
                look(figures.token, at.seats[seat], is_current),
                TOKEN_Z + is_current,
                name=at.name(seat),
                tip=partial(tips.player_tip, at, seat),
                slides=True,
            )
            at.frame.spotlight(("token", seat), squares_of(at, seat), at.seats[seat].colour)


def squares_of(at: DrawingContext, seat: int) -> list[Key]:
    return [("square", square) for square in squares_in(at.state.players[seat].deeds)]


def light_streets(at: DrawingContext, key: Key, seat: int) -> None:
    """Hovering over `key` shades the board, but for what this player owns and where they stand."""
    theirs = squares_of(at, seat)
    others = _ALL_SQUARES.difference(theirs, [("square", at.state.players[seat].square)])
    at.frame.spotlight(key, theirs, at.seats[seat].colour, others)

"""Lays out the main board: phase and round, the depots, the turn track and the bonus tiles."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import BLACK_DEPOT, ROUNDS, bonus_points, depot_slots
from sobremesa.core.burgundy.state import LARGE_BONUS, State
from sobremesa.core.burgundy.tiles import COLOURS, TILES
from sobremesa.desktop.burgundy.drawing import boards, layout, pieces
from sobremesa.desktop.burgundy.drawing.layout import Depot
from sobremesa.desktop.burgundy.scene import keys, tips
from sobremesa.desktop.burgundy.scene.context import DrawingContext
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import tr
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.frame import Frame, Spread
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import Shape, around, inset

_CARRIED_GOODS = 36
_RECAP_BUTTONS = 56


def draw_main_board(context: DrawingContext) -> None:
    _calendar(context)
    for index, place in enumerate(context.layout.depots):
        _depot(context, index, place)
    _track(context, context.layout.track)
    _bonuses(context, context.layout.bonuses)


def rooms_for_recap(context: DrawingContext) -> tuple[Spread, ...]:
    """Under a slim turn order and bonus tiles, and failing that over rivals: never over a move."""
    foot, rivals = context.layout.foot, context.layout.rivals
    over_rivals = tuple(Spread(rivals[-1].card.united(area.card)) for area in reversed(rivals))
    if foot is None:
        return over_rivals
    width = (foot.width() - _RECAP_BUTTONS) / 2
    track, bonuses = (QRectF(foot.x() + width * place, foot.y(), width - 3, layout.SLIM) for place in (0, 1))

    def make_way(frame: Frame[State]) -> None:
        slim = replace(context, frame=frame)
        _track(slim, track)
        _bonuses(slim, bonuses)
        slim.frame = frame.bare()

    buttons = QRectF(foot.right() - _RECAP_BUTTONS, foot.y(), _RECAP_BUTTONS, layout.SLIM)
    return Spread(foot.adjusted(0, layout.SLIM + 3, 0, 0), buttons, make_way), *over_rivals


def _calendar(context: DrawingContext) -> None:
    frame, state, places = context.frame, context.state, context.layout
    frame.put("calendar", places.calendar, look(boards.plank))
    frame.put("phases", places.phases, look(boards.phases, state.phase), tip=partial(tips.phases, state))
    title = QRectF(places.phases.topRight(), QPointF(places.rounds[0].left() - 7, places.calendar.bottom()))
    frame.put("round", title.adjusted(4, 0, 0, 0), look(boards.round_title, state.round))
    first_to_come = ROUNDS - len(state.coming_goods)
    for index, rect in enumerate(places.rounds):
        if index >= first_to_come:
            kind = state.coming_goods[index - first_to_come]
            when = tr("Comes to a depot in round {round}.", round=index + 1)
            tip = partial(tips.goods, state, kind, 1, when)
            frame.put(("round", index), rect, look(pieces.goods, kind), tip=tip)
        elif index == state.round - 1 and state.white_die:
            face = look(paint.die, state.white_die)
            frame.put(keys.WHITE_DIE, inset(rect, 1), face, tip=partial(tips.white_die, state))
        else:
            frame.put(("round", index), inset(rect, 2), look(boards.past_round, index + 1))


def _depot(context: DrawingContext, index: int, place: Depot) -> None:
    frame, state, tip = context.frame, context.state, partial(tips.depot, index)
    if index == BLACK_DEPOT:
        frame.put(("depot", index), place.card, look(boards.black_depot, place.die.height()), tip=tip)
    else:
        frame.put(("depot", index), place.card, look(boards.plank), tip=tip)
        frame.put(keys.depot_number(index), place.die, look(boards.depot_number, index))
        _cargo(context, index, place.goods)
    supplies, offers = depot_slots(index, len(state.players), state.phase), state.depots[index]
    for slot, rect in enumerate(place.slots):
        frame.put(keys.slot(index, slot), rect, look(boards.empty_offer, supplies[slot]))
        taken = context.recent.taken.get((index, slot))
        if offers and (tile := offers[slot]):
            frame.put(
                keys.offer(index, slot),
                rect,
                pieces.tile_look(state, tile),
                10 - slot / 100,  # a row's emblems lie over the glow of the row below
                shape=Shape.HEX,
                name=f"{words.tile_name(tile)}, {words.depot_name(index)}" if frame.live else "",
                tip=partial(tips.loose_tile, context, context.large, tile),
            )
        elif offers and taken and context.recent.phase == state.phase:
            taker = context.seats[taken.seat]
            trace = look(pieces.taken_tile, TILES[taken.tile], taker.colour, taker.look)
            tip = partial(tips.taken_tile, context, taken.seat, TILES[taken.tile])
            frame.put(keys.taken(index, slot), rect, trace, shape=Shape.HEX, tip=tip)


def _cargo(context: DrawingContext, index: int, room: QRectF) -> None:
    """A depot's goods lie in stacks from its right edge, and are picked up all together."""
    frame, state, counts = context.frame, context.state, context.state.depot_goods[index]
    kinds = [kind for kind, count in enumerate(counts) if count]
    places = layout.stacks(room, max(1, len(kinds)))
    places = [place.translated(room.right() - places[-1].right(), 0) for place in places]
    if not kinds:
        frame.put(("no goods", index), places[0], look(paint.well, Shape.BOX, 5))
    # From the right, so that where stacks overlap, each still shows its number and its count.
    for kind, place in zip(reversed(kinds), reversed(places), strict=False):
        tip = partial(tips.goods, state, kind, counts[kind], tr("A ship can load it."))
        frame.put(keys.cargo_stack(index, kind), place, look(pieces.goods, kind, counts[kind]), 11, tip=tip)
    frame.put(
        keys.cargo(index),
        inset(layout.spanning(places), -2),
        None,
        10,
        name=tr("Goods in depot {depot}", depot=index),
        lifted=(look(pieces.cargo, counts), QSizeF(_CARRIED_GOODS * len(places), _CARRIED_GOODS)),
    )


def _track(context: DrawingContext, rect: QRectF) -> None:
    frame, state = context.frame, context.state
    frame.put("track", rect, look(boards.track), tip=partial(tips.track, context))
    ships = {seat: state.players[seat].duchy.count(tiles.SHIP) for seat in reversed(state.track)}
    for space, cell in enumerate(boards.track_cells(rect)):
        stack = [seat for seat, count in ships.items() if count == space]
        side = min(30, cell.width(), cell.height() * (0.7 if len(stack) > 1 else 1))
        rise = min(side * 0.7, (cell.height() - side) / max(1, len(stack) - 1))
        for height, seat in enumerate(stack):
            centre = cell.center() - QPointF(0, (height - (len(stack) - 1) / 2) * rise)
            frame.put(("marker", seat), around(centre, side), context.seats[seat].look, 5, slides=True)


def _bonuses(context: DrawingContext, rect: QRectF) -> None:
    frame, state, is_slim = context.frame, context.state, rect.height() <= layout.SLIM
    frame.put("bonuses", rect, look(boards.plank, "" if is_slim else tr("Bonus tiles")))
    room = rect.adjusted(5, 2 if is_slim else 17, -5, -2)
    pitch = room.width() / len(COLOURS)
    side = min(pitch + 3, room.height())
    for colour, place in enumerate(layout.row(room.center(), len(COLOURS), side, side, pitch - side)):
        left = state.bonuses_left(colour)
        points = bonus_points(len(state.players), left == LARGE_BONUS) if left else 0
        tip = partial(tips.bonus, context, colour)
        frame.put(keys.bonus(colour), place, look(pieces.shield, colour, points), tip=tip)

"""The keys that pick up a die, a tile or goods, and the keycaps that show them on the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.board import BLACK_DEPOT
from sobremesa.desktop.burgundy.drawing import boards, layout
from sobremesa.desktop.burgundy.scene import keys, tips
from sobremesa.desktop.burgundy.scene.context import DrawingContext, unused_dice
from sobremesa.desktop.burgundy.scene.die_choice import DiePicker
from sobremesa.desktop.language import tr
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.frame import Explain, Key, Reach
from sobremesa.desktop.table.looks import look

_CAP = 14


def draw_keycaps(context: DrawingContext) -> None:
    area = context.layout.large

    def after(label: str, over: list[QRectF]) -> QPointF:
        middle = area.label_over(layout.spanning(over)).center()
        return middle + QPointF(paint.text_width(label, min(16, theme.enlarged(13)), True) / 2 + 12, 0)

    places = {
        "P": after(tr("Storage"), area.storage),
        "D": after(tr("Dice"), area.dice),
        "W": area.workers.topLeft() + QPointF(5, 5),
        "S": (area.market or area.workers).topLeft() + QPointF(5, 5),
    }
    for depot, place in enumerate(context.layout.depots):
        places[str(depot)] = place.card.topLeft() + QPointF(2, 2)
    for letter, centre in places.items():
        cap, tip = look(boards.keycap, letter), partial(tips.keycap, letter)
        context.frame.put(("key", letter), paint.around(centre, _CAP), cap, 13, tip=tip)


def bind(context: DrawingContext, picker: DiePicker, pick_die: Callable[[int], None]) -> None:
    """After the gestures, since a key only picks up what could be dragged."""
    frame, state, seat = context.frame, context.state, context.state.seat
    player = state.player

    def reach(key: Qt.Key, pieces: list[Key], otherwise: str, target: Key | None = None) -> None:
        if pieces := [piece for piece in pieces if piece in frame.drops]:
            frame.reaches[key] = Reach(pieces, target)
        else:
            frame.shortcuts[key] = Explain(otherwise)

    stored = [keys.stored(seat, player.storage, index) for index in range(len(player.storage))]
    reach(Qt.Key.Key_P, [keys.FIRST_CASTLE, *stored], tr("Your storage is empty."))
    if state.pending is steps.STARTING_CASTLE:
        return
    for depot, offers in enumerate(state.depots):
        pieces = [keys.offer(depot, slot) for slot in range(len(offers))]
        if state.pending is steps.SHIP and depot != BLACK_DEPOT:
            pieces.insert(0, keys.cargo(depot))
        reach(Qt.Key(Qt.Key.Key_0.value + depot), pieces, tr("That depot has no tiles left."))
    goods = [keys.goods(seat, kind) for kind in range(len(player.goods))]
    reach(Qt.Key.Key_S, goods, tr("You have no goods to sell."))

    unused, picked, both_used = unused_dice(player), context.picked_die, tr("Both your dice are used.")
    spare_first = sorted(unused, key=lambda index: (index != picked, picker.free_uses(player.rolled[index])))
    dice = [keys.EXTRA_DIE, *(keys.die(seat, index) for index in spare_first)]
    reach(Qt.Key.Key_W, dice, both_used, keys.workers(seat))
    if state.pending is steps.DICE and unused:
        # Past the last die, picking it again puts it back.
        following = next((index for index in unused if picked is None or index > picked), unused[-1])
        frame.shortcuts[Qt.Key.Key_D] = partial(pick_die, following)
    else:
        reach(Qt.Key.Key_D, dice, both_used)

"""The player aid: every tile, the scoring, everyone's points, and the tiles not yet seen."""

import math
from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import PHASES, Region, bonus_points, phase_points
from sobremesa.core.burgundy.rules.goods import sale_points
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import BLACK_SUPPLY, FACES, TILES, Tile
from sobremesa.desktop.burgundy.drawing import boards, duchies, layout, pieces
from sobremesa.desktop.burgundy.drawing.colours import printed
from sobremesa.desktop.burgundy.scene import tips
from sobremesa.desktop.burgundy.scene.context import DrawingContext
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.canvas import is_upright
from sobremesa.desktop.table.frame import Command, Frame, Tip
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import Shape, inset

_Z = 60
_LARGEST_REGION = 8


class Page(Enum):
    TILES = auto()
    MONASTERIES = auto()
    SCORING = auto()
    UNSEEN = auto()
    KEYS = auto()


def draw(
    context: DrawingContext, page: Page, turn_to: Callable[[Page], None], close: Callable[[], None]
) -> None:
    frame = context.frame
    frame.prompt = tr("The game waits while the player aid is open. A or Esc closes it.")
    if any(seat.is_remote for seat in context.seats):
        frame.prompt = tr("The others play on while the player aid is open. A or Esc closes it.")
        if context.is_playing:
            frame.prompt = tr("It is your turn. A or Esc closes the player aid.")
    frame.primary = Command(tr("Close"), close)
    sheet = inset(QRectF(QPointF(), frame.size), 4)
    frame.put("aid", sheet, look(boards.parchment), _Z, solid=True)
    title = QRectF(sheet.left() + 18, sheet.top() + 10, 200, 34)
    frame.put("aid title", title, look(_heading, tr("Player aid"), 23), _Z)
    names = (tr("Buildings and more"), tr("Monasteries"), tr("Scoring"), tr("Tiles not yet seen"), tr("Keys"))
    upright = is_upright(frame.size.width())
    tabs = layout.row(QPointF(sheet.center().x() + 40, title.center().y()), len(Page), 172, 32, 6)
    if upright:
        line = QRectF(sheet.left() + 14, title.bottom() + 2, sheet.width() - 28, 38)
        tabs = [inset(cell, 3) for cell in _grid(line, len(Page), 1)]
    for each, name, rect in zip(Page, names, tabs, strict=True):
        frame.button(("aid", each), rect, name, partial(turn_to, each), _Z + 1, strong=each is page)
    way_out = QRectF(sheet.right() - 122, title.top() + 1, 108, 32)
    frame.button("close aid", way_out, tr("Close"), close, _Z + 1, icon="icons/close")
    room = sheet.adjusted(14, tabs[0].bottom() + 11 - sheet.top(), -14, -10)
    if page is Page.TILES:
        buildings = [face for face in FACES if face.colour == tiles.BUILDING]
        _entries(context, room, [*buildings, *FACES[:3], TILES["cow_3"]], 2 if upright else 4)
    elif page is Page.MONASTERIES:
        monasteries = [face for face in FACES if face.colour == tiles.MONASTERY]
        _entries(context, room, monasteries, 2 if _is_tall(room) else 3 if upright else 4)
    elif page is Page.SCORING:
        _scoring(context, room)
    elif page is Page.UNSEEN:
        _unseen(context, room)
    else:
        _keys(frame, room)


def _is_tall(room: QRectF) -> bool:
    return room.height() > 1.2 * room.width()


def _grid(room: QRectF, columns: int, rows: int) -> list[QRectF]:
    size = QSizeF(room.width() / columns, room.height() / rows)
    return [
        QRectF(room.topLeft() + QPointF(column * size.width(), row * size.height()), size)
        for row in range(rows)
        for column in range(columns)
    ]


def _entries(context: DrawingContext, room: QRectF, faces: list[Tile], columns: int) -> None:
    state = context.state
    for face, cell in zip(faces, _grid(room, columns, math.ceil(len(faces) / columns)), strict=False):
        name = words.colour_name(face.colour) if face.colour == tiles.ANIMAL else words.tile_name(face)
        title = "" if face.colour == tiles.MONASTERY else name
        entry = look(
            _entry,
            pieces.tile_look(state, face),
            title,
            words.tile_rule(face, state.options.is_2019),
            4 * _is_tall(room),
        )
        tip = partial(tips.loose_tile, context, context.large, face)
        context.frame.put(("aid", face.id), inset(cell, 3), entry, _Z + 1, tip=tip)


def _entry(painter: QPainter, rect: QRectF, symbol: Look, title: str, text: str, larger: int) -> None:
    paint.card(painter, rect, printed().mat_light, printed().tray, 8, 0)
    width = min(88, (rect.height() - 6) / layout.TALL, rect.width() * 0.3)
    symbol.paint(painter, layout.hexagon(QPointF(rect.left() + 7 + width / 2, rect.center().y()), width))
    room = rect.adjusted(width + 17, 2, -6, -2)
    if not title:
        paint.text(painter, room, text, 15 + larger, printed().ink, paint.LEFT, wrap=True)
        return
    size = paint.grown(16 + larger)
    height = min(room.height(), 28 + paint.text_height(text, room.width(), size))
    room = paint.around(room.center(), room.width(), height)
    _heading(painter, QRectF(room.topLeft(), QSizeF(room.width(), 26)), title, 18 + larger)
    paint.text(
        painter, room.adjusted(0, 27, 0, 0), text, 16 + larger, printed().ink, paint.TOP_LEFT, wrap=True
    )


def _heading(painter: QPainter, rect: QRectF, text: str, size: int) -> None:
    paint.text(painter, rect, text, size, printed().heading, paint.LEFT, bold=True, display=True)


def _ways_to_score(state: State) -> list[tuple[str, str]]:
    players = len(state.players)
    sizes = [Region(0, tuple(range(size))).points for size in range(1, _LARGEST_REGION + 1)]
    return [
        (
            words.source_name("regions"),
            tr(
                "A region is a connected group of spaces of one colour. Filling one of 1 to 8 spaces scores "
                "{points}.",
                points=" · ".join(map(number, sizes)),
            ),
        ),
        (
            words.source_name("phases"),
            tr(
                "Every finished region also scores by the phase: {points}.",
                points=" · ".join(f"{name} {phase_points(index)}" for index, name in enumerate(PHASES)),
            ),
        ),
        (
            words.source_name("bonuses"),
            tr(
                "The first to fill every space of a colour scores {first}, and the second {second}.",
                first=words.points(bonus_points(players, True)),
                second=bonus_points(players, False),
            ),
        ),
        (words.source_name("animals"), words.tile_rule(TILES["cow_3"], False)),
        (
            words.source_name("sales"),
            tr("Each tile sold scores {points}.", points=words.points(sale_points(state, 1))),
        ),
        (
            tr("At the end"),
            tr(
                "Monasteries 15 to 26 score. So does each goods tile, each silver and every two workers "
                "left: 1 point."
            ),
        ),
    ]


def _scoring(context: DrawingContext, room: QRectF) -> None:
    frame, state = context.frame, context.state
    left, right = _grid(room, 1, 2) if _is_tall(room) else _grid(room, 2, 1)
    ways = _ways_to_score(state)
    symbols = [
        look(duchies.duchy, state.players[context.large].duchy.board.number),
        look(pieces.wreath, number(phase_points(state.phase))),
        look(pieces.shield, tiles.CASTLE, bonus_points(len(state.players), True)),
        pieces.tile_look(state, TILES["cow_3"]),
        look(pieces.icon, pieces.MARKET),
        look(pieces.icon, "common/trophy"),
    ]
    for symbol, (title, text), cell in zip(symbols, ways, _grid(left, 1, len(ways)), strict=True):
        frame.put(
            ("aid", title),
            inset(cell, 3),
            look(_entry, symbol, title, text, 3 * _is_tall(room)),
            _Z + 1,
            tip=partial(Tip, title, text),
        )
    rows = tuple((label, tuple(points)) for label, points in tips.score_rows(state))
    sitters = tuple((seat.name, seat.look) for seat in context.seats)
    frame.put(
        "aid scores",
        right.adjusted(3 if _is_tall(room) else 12, 3, -3, -3),
        look(_scores, sitters, rows),
        _Z + 1,
    )


def _scores(
    painter: QPainter,
    rect: QRectF,
    sitters: tuple[tuple[str, Look], ...],
    rows: tuple[tuple[str, tuple[int, ...]], ...],
) -> None:
    paint.card(painter, rect, printed().mat_light, printed().tray, 8, 0)
    totals = tuple(map(sum, zip(*(points for _, points in rows), strict=True)))
    body = rect.adjusted(10, 66, -10, -8)
    columns = _grid(QRectF(QPointF(body.left() + 200, rect.top()), body.topRight()), len(sitters), 1)
    for (name, token), column in zip(sitters, columns, strict=True):
        token.paint(painter, paint.around(column.center() - QPointF(0, 8), 32))
        paint.text(painter, column.adjusted(2, 42, -2, 0), name, 15, printed().ink, bold=True)
    table = [*rows, (tr("If the game ended now"), totals)]
    for index, ((label, points), line) in enumerate(zip(table, _grid(body, 1, len(table)), strict=True)):
        is_total = index == len(rows)
        if is_total or index % 2 == 0:
            painter.fillRect(line, paint.faded(printed().line, 0.5 if is_total else 0.16))
        paint.text(
            painter,
            QRectF(line.left() + 8, line.top(), 190, line.height()),
            label,
            17,
            printed().ink,
            paint.LEFT,
            bold=is_total,
        )
        for figure, column in zip(points, columns, strict=True):
            cell = QRectF(column.left(), line.top(), column.width(), line.height())
            paint.text(
                painter,
                cell,
                number(figure),
                17,
                printed().ink if figure else printed().soft_ink,
                bold=figure > 0,
            )


def _keys(frame: Frame[State], room: QRectF) -> None:
    uses = [
        ("1–6", tr("Depots"), words.key_use("1")),
        ("0", words.depot_name(0), words.key_use("0")),
        ("P", tr("Storage"), words.key_use("P")),
        ("S", tr("Sell goods"), words.key_use("S")),
        ("W", tr("Workers"), words.key_use("W")),
        ("D", tr("Dice"), words.key_use("D")),
        ("A", tr("Player aid"), tr("Opens and closes these pages. F1 opens the rules.")),
        ("×2", tr("Double click"), tr("Plays a tile or goods that can go to only one place.")),
    ]
    for (letter, title, text), cell in zip(
        uses, _grid(room, 1, 8) if _is_tall(room) else _grid(room, 2, 4), strict=True
    ):
        entry, tip = (
            look(_entry, look(_key, letter), title, text, 4 * _is_tall(room)),
            partial(Tip, title, text),
        )
        frame.put(("aid", letter), inset(cell, 3), entry, _Z + 1, tip=tip)


def _key(painter: QPainter, rect: QRectF, letter: str) -> None:
    boards.keycap(painter, paint.around(rect.center(), 62 if len(letter) > 1 else 42, 42), letter)


def _unseen(context: DrawingContext, room: QRectF) -> None:
    frame, state = context.frame, context.state
    black = Counter(state.supplies[BLACK_SUPPLY])
    ordinary = Counter(tile for supply in state.supplies[:BLACK_SUPPLY] for tile in supply)
    note = tr(
        "Under each tile: how many are still face down for the numbered depots, and on black how many for "
        "the black depot. With fewer than four players, some never appear."
    )
    foot = 52 if is_upright(frame.size.width()) else 22
    frame.put("aid note", room.adjusted(0, room.height() - foot, 0, 0), look(_note, note), _Z + 1)
    ordered = sorted(FACES, key=lambda face: (face.colour == tiles.MONASTERY, face.colour == tiles.ANIMAL))
    rows = [ordered[:11], ordered[11:23], ordered[23:36], ordered[36:]]
    if _is_tall(room):
        rows = [half for faces in rows for half in (faces[: len(faces) // 2], faces[len(faces) // 2 :])]
    pitch = room.width() / max(map(len, rows))
    for faces, line in zip(rows, _grid(room.adjusted(0, 0, 0, -foot - 4), 1, len(rows)), strict=True):
        width = min(pitch - 8, (line.height() - 32) / layout.TALL)
        places = layout.row(
            line.center() - QPointF(0, 12), len(faces), width, width * layout.TALL, pitch - width
        )
        for face, rect in zip(faces, places, strict=True):
            _stock(frame, context, face, rect, ordinary[face], black[face])


def _stock(
    frame: Frame[State], context: DrawingContext, face: Tile, rect: QRectF, ordinary: int, black: int
) -> None:
    drawing = pieces.tile_look(frame.state, face)
    tip = partial(tips.loose_tile, context, context.large, face)
    shown = drawing if ordinary or black else look(_gone, drawing)
    frame.put(("aid", face.id), rect, shown, _Z + 1, shape=Shape.HEX, tip=tip)
    foot = QRectF(rect.left(), rect.bottom() + 3, rect.width(), 20)
    frame.put(("aid count", face.id), foot, look(_counts, ordinary, black), _Z + 1)


def _gone(painter: QPainter, rect: QRectF, drawing: Look) -> None:
    painter.setOpacity(0.2)
    drawing.paint(painter, rect)


def _counts(painter: QPainter, rect: QRectF, ordinary: int, black: int) -> None:
    chips = [(ordinary, "white", theme.INK), (black, theme.INK, theme.PAPER_BRIGHT)]
    chips = [chip for chip in chips if chip[0]]
    for (count, fill, ink), place in zip(
        chips, layout.row(rect.center(), len(chips), 28, 20, 3), strict=True
    ):
        paint.card(painter, place, fill, theme.INK_SOFT, 10, 0)
        paint.text(painter, place, number(count), 15, ink, bold=True)


def _note(painter: QPainter, rect: QRectF, text: str) -> None:
    paint.text(painter, rect, text, 15, printed().soft_ink, wrap=True)

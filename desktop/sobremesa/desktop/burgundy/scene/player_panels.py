"""Lays out one player's area: duchy, storage, dice, goods, workers, silver and score."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.board import NUMBERS, bonus_points
from sobremesa.core.burgundy.preview import points_to_come
from sobremesa.core.burgundy.state import LARGE_BONUS
from sobremesa.desktop.burgundy.drawing import boards, duchies, layout, pieces
from sobremesa.desktop.burgundy.drawing.colours import printed
from sobremesa.desktop.burgundy.scene import keys, tips
from sobremesa.desktop.burgundy.scene.context import DrawingContext, unused_dice
from sobremesa.desktop.burgundy.text import opponents, words
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import Tip
from sobremesa.desktop.table.looks import Look, look
from sobremesa.desktop.table.paint import Shape, around, inset


def _about_bot(sitter: Seat) -> Tip:
    return Tip(sitter.name, sitter.about(opponents.styles()), sitter.face)


class Panel:
    def __init__(self, context: DrawingContext, seat: int) -> None:
        self._context = context
        self._frame = context.frame
        self._state = context.state
        self._seat = seat
        self._player = context.state.players[seat]
        self._area = context.areas[seat]
        self._colour = context.seats[seat].colour
        # Only a rival's changes are news.
        self._then = self._player if seat == context.recent.viewer else context.recent.then.players[seat]

    def draw(self) -> None:
        self._mat()
        self._duchy()
        self._storage()
        self._goods()
        self._dice()
        self._purse()
        self._bonuses()

    def _mat(self) -> None:
        frame, area, seat, sitter = self._frame, self._area, self._seat, self._context.seats[self._seat]
        header, tray = area.header, area.tray.translated(-area.card.topLeft())
        if self._state.seat == seat:
            frame.put("turn", area.card, look(boards.turn_rim))
        mat = look(
            boards.mat,
            self._colour,
            (header.width(), header.height()),
            (tray.x(), tray.y(), tray.width(), tray.height()),
        )
        frame.put(keys.panel(seat), area.card, mat, name=tr("{name}’s duchy", name=sitter.name))
        nameplate = look(boards.nameplate, sitter.name, sitter.look, sitter.face, sitter.note or sitter.level)
        about = partial(_about_bot, sitter) if sitter.face else None
        frame.put(("name", seat), area.name, nameplate, tip=about)
        frame.news.speech[seat] = boards.beside_face(area.name).adjusted(-2, -1, 0, 1)
        if not area.is_large:
            corner = around(QPointF(area.card.right() - 14, area.workers.bottom() - 9), 17)
            lens = look(pieces.icon, "icons/search", printed().soft_ink)
            frame.put(("lens", seat), corner, lens, tip=lambda: Tip(tr("Click this duchy to see it large")))
        points = self._player.score
        figures = look(boards.score, points, points_to_come(self._state, seat), points - self._then.score)
        frame.put(keys.score(seat), area.score, figures, tip=partial(tips.score, self._context, seat))

    def _duchy(self) -> None:
        frame, seat, duchy = self._frame, self._seat, self._player.duchy
        frame.put(("duchy", seat), self._area.duchy, look(duchies.duchy, duchy.board.number))
        is_named = frame.live and self._area.is_large
        for index, (tile, rect) in enumerate(zip(duchy.tiles, self._area.spaces, strict=True)):
            face: Look | None
            if tile:
                face = pieces.tile_look(self._state, tile, is_placed=True)
            else:
                face = look(duchies.open_space, NUMBERS[index]) if duchy.reachable >> index & 1 else None
            name = words.whereabouts(index) if is_named else ""
            tip = partial(tips.space, self._context, seat, index)
            frame.put(keys.space(seat, index), rect, face, 2, shape=Shape.HEX, name=name, tip=tip)
            if tile and not self._then.duchy.tiles[index]:
                frame.put(("fresh", seat, index), rect, look(pieces.fresh_mark, self._colour), 3)

    def _storage(self) -> None:
        frame, seat, places, stored = self._frame, self._seat, self._area.storage, self._player.storage
        span = layout.spanning(places)
        frame.put(("slots", seat), span, look(boards.slots, Shape.HEX, len(places), places[0].width()))
        frame.put(keys.storage(seat), inset(span, -4, -2), None, name=tr("Storage"), tip=tips.storage)
        self._label(span, tr("Storage"))
        for index, rect in enumerate(places):
            frame.put(keys.storage_slot(seat, index), rect, None, shape=Shape.HEX)
        for index, (tile, rect) in enumerate(zip(stored, places, strict=False)):
            key = keys.stored(seat, stored, index)
            frame.put(
                key,
                rect,
                pieces.tile_look(self._state, tile),
                10,
                shape=Shape.HEX,
                name=f"{words.tile_name(tile)}, {tr('Storage')}",
                tip=partial(tips.loose_tile, self._context, seat, tile),
                slides=True,
            )
            if stored[: index + 1].count(tile) > self._then.storage.count(tile):
                frame.put(("fresh", key), rect, look(pieces.fresh_mark, self._colour), 11, slides=True)

    def _goods(self) -> None:
        frame, seat, places = self._frame, self._seat, self._area.goods
        span = layout.spanning(places)
        frame.put(("bays", seat), span, look(boards.slots, Shape.BOX, len(places), places[0].width()))
        frame.put(keys.hold(seat), inset(span, -4, -6), None, name=tr("Goods"), tip=tips.hold)
        self._label(span, tr("Goods"))
        sales = look(pieces.sold, self._player.sold)
        frame.put(keys.sold(seat), self._area.sold, sales, 1, tip=partial(tips.sold, self._player))
        stacks = [(kind, count) for kind, count in enumerate(self._player.goods) if count]
        for (kind, count), rect in zip(stacks, places, strict=False):
            frame.put(
                keys.goods(seat, kind),
                rect,
                look(pieces.goods, kind, count),
                10,
                name=words.goods([(kind, count)]),
                tip=partial(tips.goods, self._state, kind, count),
                slides=True,
            )

    def _dice(self) -> None:
        frame, seat, places, player = self._frame, self._seat, self._area.dice, self._player
        unused, span = unused_dice(player), layout.spanning(places)
        is_acting = self._state.seat == seat
        self._label(span, tr("Dice"))
        if not player.rolled:
            frame.put(("no dice", seat), span, look(boards.slots, Shape.BOX, 2, places[0].width()))
        for index, (face, rect) in enumerate(zip(player.rolled, places, strict=False)):
            is_picked = is_acting and index == self._context.picked_die
            frame.put(
                keys.die(seat, index),
                inset(rect, -4).translated(0, -2) if is_picked else rect,
                look(pieces.die, face, self._colour, index not in unused),
                10,
                name=tr("Die: {number}", number=face),
                tip=partial(tips.die, face, index not in unused),
            )
        if is_acting and self._state.pending is steps.CASTLE:
            rect = next((place for index, place in enumerate(places) if index not in unused), places[0])
            frame.put(keys.EXTRA_DIE, rect, look(pieces.extra_die), 12, name=tr("The castle’s extra action"))

    def _label(self, over: QRectF, text: str) -> None:
        if self._area.is_large:
            self._frame.put(("label", text), self._area.label_over(over), look(boards.label, text))

    def _purse(self) -> None:
        frame, state, seat, area = self._frame, self._state, self._seat, self._area
        for key, rect, art, count, name, tip in (
            (
                keys.workers(seat),
                area.workers,
                pieces.WORKER,
                self._player.workers,
                tr("Workers"),
                tips.workers,
            ),
            (keys.silver(seat), area.silver, pieces.SILVER, self._player.silver, tr("Silver"), tips.silver),
        ):
            face = (
                look(pieces.stall, art, number(count), name)
                if area.is_large
                else look(pieces.counter, art, count)
            )
            frame.put(key, rect, face, 4, name=name, tip=partial(tip, state, seat))
        if area.market:
            stall = look(pieces.stall, pieces.MARKET, "", tr("Sell", sense="goods"))
            frame.put(
                keys.MARKET,
                area.market,
                stall,
                4,
                name=tr("Sell goods"),
                tip=partial(tips.market, state, seat),
            )

    def _bonuses(self) -> None:
        won = [(colour, size) for colour, size in enumerate(self._player.bonuses) if size]
        for (colour, size), rect in zip(won, self._area.bonuses, strict=False):
            shield = look(pieces.shield, colour, bonus_points(len(self._state.players), size == LARGE_BONUS))
            tip = partial(tips.bonus, self._context, colour)
            self._frame.put(keys.won_bonus(self._seat, colour), rect, shield, 4, tip=tip)

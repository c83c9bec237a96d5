"""Shows sprites. Each is painted once, at the screen's real pixel size, and then only copied."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsPixmapItem, QGraphicsScene, QGraphicsView, QWidget

from sobremesa.desktop.table import paint
from sobremesa.desktop.table.canvas import SMALLEST_CANVAS, fit
from sobremesa.desktop.table.frame import Key, Sprite
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import Look, felt, look, render
from sobremesa.desktop.table.theme import text_scale, theme

# What is not painted in this long waits for the event loop's next turn, so a fresh table blocks nothing.
PAINTING_SECONDS = 0.03
_UNHURRIED_SHARE, _BEAT_MS = 0.12, 12  # while others move, a turn's share of that, and the wait for the next

_BLEED = 10  # room around a sprite for its shadow or glow
_CACHE_BYTES = 24 * 2**20


def _size_of(sprite: Sprite) -> tuple[float, float]:
    """Rounded, so that sizes which differ only in their last bits are painted alike."""
    return round(sprite.rect.width(), 2), round(sprite.rect.height(), 2)


class Stage(QGraphicsView):
    """Layers of sprites on felt, on a canvas that is scaled to the widget."""

    canvas_changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setInteractive(False)
        self.setBackgroundBrush(QColor(theme().felt))
        self.setAcceptDrops(False)  # a dropped save is for the window
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._layers: dict[str, dict[Key, tuple[Sprite, QGraphicsPixmapItem]]] = {}
        self._spare: list[QGraphicsPixmapItem] = []
        # Not a null picture: Qt takes a change to an item without a size for a change to the whole scene.
        self._blank = QPixmap(1, 1)
        self._blank.fill(Qt.GlobalColor.transparent)
        self._felt = self._new_item()
        self._felt.setZValue(-1)
        self._dimming = self._scene.addRect(QRectF(), Qt.PenStyle.NoPen, QColor(10, 20, 15, 140))
        self._dimming.hide()
        self._pictures: OrderedDict[tuple[Look, float, float], QPixmap] = OrderedDict()
        self._picture_bytes = 0
        self._unpainted: dict[QGraphicsPixmapItem, Callable[[], None]] = {}
        self._seconds_painted = 0.0
        self._next_turn = QTimer(self, singleShot=True)
        self._next_turn.timeout.connect(self._paint_on)
        self.is_unhurried = False  # nobody waits for what changes, so it may take a few beats to appear
        self.zoom = 1.0
        self.least_text = paint.SMALLEST_TEXT
        self.canvas = QSizeF(SMALLEST_CANVAS)
        self._origin = QPointF()

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refit()

    def refit(self) -> None:
        """Start from an empty table, after a change of size or of screen."""
        room = QSizeF(self.viewport().size()).expandedTo(QSizeF(1, 1))
        fitted = fit(room)
        self.canvas, self.zoom, self.least_text = *fitted, fitted.least_text
        margin = (room - self.canvas * self.zoom) / 2
        self._origin = QPointF(round(margin.width()), round(margin.height()))
        self._scene.setSceneRect(QRectF(QPointF(), room))
        self._dimming.setRect(self._scene.sceneRect())
        self.empty()
        self.is_unhurried = False
        self._seconds_painted += 1  # a layout may well bring another size before the next turn
        cloth = partial(render, look(felt, theme()), room, 1, self.devicePixelRatioF())
        self._paint(self._felt, lambda: self._felt.setPixmap(cloth()))
        self.canvas_changed.emit()

    def empty(self) -> None:
        """Take every sprite off, and let go of their pictures."""
        for layer in self._layers:
            self.show_layer(layer, [])
        self._pictures.clear()
        self._picture_bytes = 0

    def finish_painting(self) -> None:
        while self._unpainted:
            self._paint_on()

    def to_canvas(self, position: QPointF) -> QPointF:
        return (position - self._origin) / self.zoom

    def to_widget(self, point: QPointF) -> QPointF:
        return point * self.zoom + self._origin

    def widget_rect(self, rect: QRectF) -> QRect:
        return QRectF(self.to_widget(rect.topLeft()), rect.size() * self.zoom).toRect()

    def dim_under(self, z: float | None) -> None:
        self._dimming.setVisible(z is not None)
        self._dimming.setZValue(z or 0)

    def show_layer(self, layer: str, sprites: Iterable[Sprite]) -> None:
        """Make a layer show exactly these sprites, each at rest in its place."""
        old = self._layers.get(layer, {})
        new = self._layers[layer] = {}
        for sprite in {sprite.key: sprite for sprite in sprites}.values():
            if sprite.look is None:
                continue
            was, item = old.pop(sprite.key, None) or (None, self._new_item())
            new[sprite.key] = sprite, item
            has_moved = was is None or (
                was.rect is not sprite.rect and was.rect.getRect() != sprite.rect.getRect()
            )
            is_changed = was is None or was.look != sprite.look
            if has_moved or is_changed:
                self.pose(layer, sprite.key)  # first, or a spare item's old place would be repainted too
            elif was and was.z != sprite.z:
                item.setZValue(sprite.z)
            if is_changed or (was and has_moved and _size_of(was) != _size_of(sprite)):
                self._dress(item, sprite.look, QSizeF(*_size_of(sprite)))
        for _, item in old.values():
            self._unpainted.pop(item, None)
            item.setVisible(False)
            item.setPixmap(self._blank)
            self._spare.append(item)

    def pose(
        self,
        layer: str,
        key: Key,
        centre: QPointF | None = None,
        *,
        scale: float = 1,
        turn: float = 0,
        opacity: float = 1,
        lift: float = 0,
    ) -> None:
        """Show a sprite away from its place; with no more arguments, put it back at rest."""
        if key not in self._layers.get(layer, {}):
            return
        sprite, item = self._layers[layer][key]
        corner = sprite.rect.topLeft() + (QPointF() if centre is None else centre - sprite.rect.center())
        ratio = self.devicePixelRatioF()
        item.setPos(QPointF((self.to_widget(corner) * ratio).toPoint()) / ratio)  # whole pixels stay sharp
        item.setScale(scale)
        item.setRotation(turn)
        item.setOpacity(opacity)
        item.setZValue(sprite.z + lift)
        item.setVisible(True)

    def _new_item(self) -> QGraphicsPixmapItem:
        if self._spare:
            return self._spare.pop()
        item = self._scene.addPixmap(self._blank)
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        return item

    def _paint(self, item: QGraphicsPixmapItem, work: Callable[[], None]) -> None:
        self._next_turn.start(_BEAT_MS * self.is_unhurried)
        if self._seconds_painted >= PAINTING_SECONDS * (_UNHURRIED_SHARE if self.is_unhurried else 1):
            self._unpainted[item] = work
            return
        started = time.perf_counter()
        work()
        self._seconds_painted += time.perf_counter() - started

    def _paint_on(self) -> None:
        waiting, self._unpainted, self._seconds_painted = self._unpainted, {}, 0
        for item, work in waiting.items():
            self._paint(item, work)

    def _dress(self, item: QGraphicsPixmapItem, drawing: Look, size: QSizeF) -> None:
        self._unpainted.pop(item, None)
        if (drawing, size.width(), size.height()) in self._pictures:
            self._set_picture(item, drawing, size)
        else:
            self._paint(item, partial(self._set_picture, item, drawing, size))

    def _set_picture(self, item: QGraphicsPixmapItem, drawing: Look, size: QSizeF) -> None:
        ratio = self.devicePixelRatioF()
        bleed = math.ceil(_BLEED * self.zoom * ratio)
        key = drawing, size.width(), size.height()
        image = self._pictures.pop(key, None)
        if image is None:
            with paint.lettering(self.least_text, text_scale()):
                image = render(drawing, size, self.zoom, ratio, bleed)
            self._picture_bytes += 4 * image.width() * image.height()
        self._pictures[key] = image
        while self._picture_bytes > _CACHE_BYTES:
            _, oldest = self._pictures.popitem(last=False)
            self._picture_bytes -= 4 * oldest.width() * oldest.height()
        item.setPixmap(image)
        item.setOffset(-bleed / ratio, -bleed / ratio)
        item.setTransformOriginPoint(size.width() * self.zoom / 2, size.height() * self.zoom / 2)

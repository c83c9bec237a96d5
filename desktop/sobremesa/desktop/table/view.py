"""The widget that a board is played on: it turns Qt's input into the hand's, and shows tips."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from sobremesa.desktop.table import marks
from sobremesa.desktop.table.effects import Fly, Slide
from sobremesa.desktop.table.frame import AnyFrame, Do, Frame, Key, Play, Sprite
from sobremesa.desktop.table.hand import BOARD, Grip, Hand
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.motion import Motion
from sobremesa.desktop.table.paint import around
from sobremesa.desktop.table.stage import Stage

_TIP_DELAY_MS = 380
_BUBBLE_MS = 4500
_SLIDE_HOME_MS = 170
_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class TableView(Stage):
    touched = Signal()  # comes before any input is handled, so that an animation can finish first
    cancelled = Signal()  # Esc or a right click, with nothing in hand
    spoke = Signal(str)  # for a screen reader

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hand = Hand(self, Frame(self.canvas, None, None, True))
        self.hand.let_go.connect(self._let_go)
        self.hand.focused.connect(self._describe)
        self.motion_allowed = True
        self.last_release: tuple[Sprite, QPointF] | None = None
        self._lying: tuple[Sprite, QPointF] | None = None
        self.said = ""
        self._homing = Motion(self, "homing")
        self._press_played = False
        self._pressed: Key | None = None  # what the last press took hold of
        self._is_typing = False  # a shortcut has been pressed since the last arrow
        self._hovered: Sprite | None = None
        self._is_tip_shown = False
        self.spotlit_by: Key | None = None
        self._tip_timer = single_shot(self, _TIP_DELAY_MS)
        self._tip_timer.timeout.connect(self._show_hovered_tip)
        self._bubble_timer = single_shot(self, _BUBBLE_MS)
        self._bubble_timer.timeout.connect(self.hush)
        self.viewport().setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def frame(self) -> AnyFrame:
        return self.hand.frame

    def show_frame(self, frame: AnyFrame) -> None:
        self._homing.stop()
        self.hand.take_frame(frame)
        self.show_layer(BOARD, frame.sprites.values())
        self.hand.take_up_again()
        self._show_lying()
        self.dim_under(frame.dimmed_under)
        self._spotlight(self.spotlit_by)
        if self.hand.focus is not None and not frame.settled:
            self._hide_tip()  # the keyboard raised it, and no pointer will leave to take it down
        self._hovered = frame.sprites.get(self._hovered.key) if self._hovered else None
        if self._is_tip_shown and frame.settled:
            self._show_hovered_tip()

    def note_play(self) -> None:
        """A person's input made a move, so the rest of a double click must not make another."""
        self._press_played = True

    def leave_lying(self) -> None:
        """The piece that has just been dropped stays there, until it is known what comes of that."""
        self._lying = self.last_release
        self._show_lying()

    def clear_lying(self, was_taken: bool) -> None:
        """It goes on from where it lies, or else slides home."""
        if lying := self._lying:
            self._lying = None
            self.show_layer("lying", [])
            self.pose(BOARD, lying[0].key)
            self._let_go(*lying, was_taken)

    def point_at(self, gesture: tuple[Key, Key | None] | None, chalked: Sequence[Sprite] = ()) -> None:
        sprites = self.frame.sprites
        shown = list(chalked)
        if gesture and gesture[0] in sprites:
            shown += marks.pointer(sprites[gesture[0]], sprites.get(gesture[1]), self.canvas)
        self.show_layer("pointer", shown)

    def point_out(self, do: Do | None) -> None:
        """Ring what the words for a play mention, while a list or a choice offers it."""
        if (source := do if isinstance(do, Play) else None) != self.spotlit_by:
            self._spotlight(source)

    def say(self, words: str, at: QPointF) -> None:
        self.said = words
        self._hide_tip()
        self.show_layer("bubble", [marks.bubble(at, words, self.canvas)])
        self._bubble_timer.start()
        self.spoke.emit(words)

    def hush(self) -> None:
        self.said = ""
        self._bubble_timer.stop()
        self.show_layer("bubble", [])

    def calm(self) -> None:
        """Take away all that the pointer or the keyboard has raised over the board."""
        self.hand.cancel()
        self.hand.focus = None
        self.hand.take_frame(self.frame)
        self._homing.stop()
        self._spotlight(None)
        self._hide_tip()
        self.hush()
        self.finish_painting()

    @reporting_errors
    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press_played = False
        self._begin_input()
        if event.button() == Qt.MouseButton.LeftButton:
            self.hand.press(self.to_canvas(event.position()))
        elif event.button() == Qt.MouseButton.RightButton:
            self._cancel()
        self._pressed = self.hand.piece.key if self.hand.piece and self.hand.grip is Grip.PRESSED else None

    @reporting_errors
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Sends a piece to its one sensible target. With several, the piece stays in hand."""
        hand, piece = self.hand, self.hand.touchable_at(self.to_canvas(event.position()))
        if self._press_played or hand.grip is Grip.CHOOSING:
            return
        if piece and piece.key == self._pressed and piece.key not in self.frame.taps:
            if target := self.frame.sole_target(piece.key):
                self._begin_input()
                hand.throw(piece, target)
                return
            hand.cancel()
        self.mousePressEvent(event)

    @reporting_errors
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self._abandon_drag()  # the release went to something that took the mouse
        point = self.to_canvas(event.position())
        self.hand.move(point)
        self._shape_cursor(point)
        is_free = self.hand.grip in (Grip.EMPTY, Grip.SELECTED)
        pointing = self.frame.at(point, lambda sprite: sprite.key in self.frame.spotlights)
        source = pointing.key if pointing and self.hand.grip is Grip.EMPTY else None
        if self.hand.grip is Grip.CHOOSING:
            under = (button.key for button in self.hand.choice_buttons() if button.contains(point))
            self.point_out(self.hand.meaning_of(next(under, None)))
        elif source != self.spotlit_by:
            self._spotlight(source)
        hovered = self._tipped_at(point) if is_free else None
        if (hovered and hovered.key) != (self._hovered and self._hovered.key):
            self._hide_tip()
            self._hovered = hovered
            if hovered:
                self._tip_timer.start()

    @reporting_errors
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            if not self.viewport().rect().contains(event.position().toPoint()):
                self._abandon_drag()
            point = self.to_canvas(event.position())
            self.hand.release(point)
            # What was just acted on needs no tip until the pointer comes back to it.
            self._hovered = self._tipped_at(point)
            self._shape_cursor(point)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, hand = Qt.Key(event.key()), self.hand
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if modifiers & ~Qt.KeyboardModifier.ShiftModifier or key == Qt.Key.Key_Shift:
            event.ignore()
            return
        is_arrow = key in _ACROSS or key in _DOWN
        if event.isAutoRepeat() and not is_arrow:
            return
        self._begin_input()
        if key == Qt.Key.Key_Escape:
            self._cancel()
        elif hand.grip in (Grip.PRESSED, Grip.DRAGGING):
            return
        elif is_arrow and (modifiers or key not in self.frame.shortcuts):
            self._is_typing = False
            # With Shift the arrows visit everything that has a tip, to read the table without a mouse.
            among = self.frame.uncovered(self._with_tips()) if modifiers else hand.reachable()
            if key in _ACROSS:
                hand.step_focus(_ACROSS[key], among)
            else:
                hand.step_focus_down(_DOWN[key], among)
        elif key in _ENTER and self._is_typing and self.frame.on_enter:
            hand.chose.emit(self.frame.on_enter, self.foot())
        elif key in _ENTER:
            hand.confirm()
        elif key == Qt.Key.Key_Space and self.frame.primary:
            hand.cancel()
            hand.was_aimed = False
            hand.chose.emit(self.frame.primary.do, self.foot())
        elif key in self.frame.reaches:
            hand.reach(*self.frame.reaches[key])
        elif key in self.frame.shortcuts:
            hand.cancel()
            hand.was_aimed = self._is_typing = True
            hand.chose.emit(self.frame.shortcuts[key], self.foot())
        else:
            event.ignore()

    @reporting_errors
    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.hand.cancel()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._spotlight(None)
            self._hide_tip()
        elif event.type() == QEvent.Type.DevicePixelRatioChange:
            self.refit()
        return super().viewportEvent(event)

    def foot(self) -> QPointF:
        """Where to answer input that came from no place on the table."""
        return QPointF(self.canvas.width() / 2, self.canvas.height())

    def _tipped_at(self, point: QPointF) -> Sprite | None:
        return self.frame.at(point, lambda sprite: sprite.tip is not None)

    def _with_tips(self) -> list[Key]:
        return [
            key for key, sprite in self.frame.sprites.items() if sprite.tip or key in self.frame.spotlights
        ]

    def _begin_input(self) -> None:
        self.last_release, self.is_unhurried = None, False
        self._homing.stop()
        self._spotlight(None)
        self.touched.emit()
        self._hide_tip()
        self.hush()

    def _abandon_drag(self) -> None:
        if self.hand.grip in (Grip.PRESSED, Grip.DRAGGING):
            self.hand.cancel()

    def _cancel(self) -> None:
        if not self.hand.cancel():
            self.cancelled.emit()

    def _shape_cursor(self, point: QPointF) -> None:
        shape = Qt.CursorShape.ArrowCursor
        if self.hand.grip is Grip.DRAGGING:
            shape = Qt.CursorShape.ClosedHandCursor
        elif touchable := self.hand.touchable_at(point):
            if touchable.key in self.frame.taps:
                shape = Qt.CursorShape.PointingHandCursor
            elif self.frame.lit(touchable.key):
                shape = Qt.CursorShape.OpenHandCursor
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    def _show_lying(self) -> None:
        if self._lying:
            piece, at = self._lying
            if piece.lifted:
                drawing, size = piece.lifted
                rect = around(at, size.width(), size.height())
                self.show_layer("lying", [Sprite(piece.key, rect, drawing, marks.LIFT_Z)])
            else:
                self.pose(BOARD, piece.key, at, lift=marks.LIFT_Z)

    def _let_go(self, piece: Sprite, at: QPointF, taken: bool) -> None:
        if taken:
            self.last_release = piece, at
        elif self.motion_allowed:
            back = Fly(*piece.lifted, at, piece.rect.center()) if piece.lifted else Slide(piece.key, at)
            self._homing.start([back], self.frame, _SLIDE_HOME_MS)

    def _describe(self, sprite: Sprite) -> None:
        tip = sprite.tip() if sprite.tip else None
        tags = [drop.tag for drop in self.hand.lit().get(sprite.key, [])]
        words = [sprite.name or (tip.title if tip else ""), *tags[:1], tip.text if tip else ""]
        self.spoke.emit(". ".join(filter(None, words)))
        self.point_out(self.hand.meaning_of(sprite.key))
        if self.hand.grip is Grip.EMPTY:
            self._spotlight(sprite.key)
            if tip:
                self._hovered = sprite
                self._tip_timer.start()

    def _spotlight(self, source: Key | None) -> None:
        self.spotlit_by = source
        self.show_layer("spotlight", marks.spotlight(self.frame, source))

    def _show_hovered_tip(self) -> None:
        sprite = self._hovered
        sprites, spotlight = self.frame.sprites, self.frame.spotlight_of(self.spotlit_by)
        lit = [sprites[key].rect for key in spotlight.lit if key in sprites] if spotlight else []
        shown = [marks.tip(sprite.rect, sprite.tip(), self.canvas, lit)] if sprite and sprite.tip else []
        self._is_tip_shown = bool(shown)
        self.show_layer("tip", shown)

    def _hide_tip(self) -> None:
        self._hovered, self._is_tip_shown = None, False
        self._tip_timer.stop()
        self.show_layer("tip", [])


def single_shot(parent: QWidget, ms: int = 0) -> QTimer:
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(ms)
    return timer

"""Drag and drop for every board. Dragging, two clicks and the keyboard all end in `_drop`."""

from enum import Enum, auto

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Signal

from sobremesa.desktop.language import tr
from sobremesa.desktop.table import marks
from sobremesa.desktop.table.frame import AnyFrame, Do, Drop, Explain, Key, Sprite
from sobremesa.desktop.table.paint import around
from sobremesa.desktop.table.stage import Stage

BOARD, HELD, MARKS = "board", "held", "marks"

_DRAG_PIXELS = 4
_LIFTED_SCALE = 1.14
_LEAST_OVERLAP = 0.15


class Grip(Enum):
    EMPTY = auto()
    PRESSED = auto()  # the button is down, and this may yet be a click or a drag
    DRAGGING = auto()
    SELECTED = auto()  # picked up by a click or a key
    CHOOSING = auto()  # dropped, and asked what the drop means


def _meaning(do: Do) -> Do | None:
    """What can be compared between two frames: a callable is made afresh for each."""
    return None if callable(do) else do


class Hand(QObject):
    chose = Signal(object, QPointF)  # a `Do`, allowed or not, and where it was made
    let_go = Signal(object, QPointF, bool)  # a dragged piece, where it was released, whether it was taken
    gripped = Signal()  # the button is down on something
    picked_up = Signal()
    emptied = Signal()
    focused = Signal(object)  # the sprite that the keyboard is on

    def __init__(self, stage: Stage, frame: AnyFrame) -> None:
        super().__init__(stage)
        self._stage = stage
        self.frame = frame
        self.grip = Grip.EMPTY
        self.piece: Sprite | None = None
        self.focus: Key | None = None
        self.was_aimed = False  # the last choice was a drop or a key of its own, which no stray click makes
        self._over: Key | None = None
        self._pressed_at = QPointF()
        self._was_selected = False  # a second click on a selected piece puts it down
        self._held = QRectF()
        self._carried_to = QPointF()
        self._choices: list[tuple[Sprite, Drop | None]] = []

    def take_frame(self, frame: AnyFrame) -> None:
        """What is in hand stays there, if the new frame has the same use for it."""
        if self.piece and self._keeps_its_meaning(self.piece.key, frame):
            self.piece = frame.sprites[self.piece.key]
        else:
            self._empty()
            self._over = None
        self.frame = frame
        is_reachable = self.focus in frame.sprites and frame.sprites[self.focus].z >= (
            frame.dimmed_under or 0
        )
        if frame.live and not is_reachable:
            self.focus = None
        self._mark()

    def take_up_again(self) -> None:
        """Lift what is in hand once more, after the stage has put every sprite at rest."""
        if self.grip is Grip.DRAGGING:
            self._carry(self._carried_to)
        elif self.grip in (Grip.SELECTED, Grip.CHOOSING):
            self._mark()

    def lit(self) -> dict[Key, list[Drop]]:
        is_holding = self.piece is not None and self.grip in (Grip.DRAGGING, Grip.SELECTED)
        return self.frame.lit(self.piece.key) if self.piece and is_holding else {}

    def choice_buttons(self) -> list[Sprite]:
        return [sprite for sprite, drop in self._choices if drop]

    def touchable_at(self, point: QPointF) -> Sprite | None:
        frame = self.frame
        return frame.at(point, lambda sprite: sprite.key in frame.taps or sprite.key in frame.drops)

    def press(self, point: QPointF) -> None:
        self.focus = None
        if self.grip is Grip.CHOOSING:
            self._choose(
                next((sprite.key for sprite in self.choice_buttons() if sprite.contains(point)), None)
            )
            return
        touched = self.touchable_at(point)
        was = self.piece if self.grip is Grip.SELECTED else None
        if was:
            target = self._target_at(point)
            is_on_piece = touched is not None and touched.key == was.key
            if target and not is_on_piece and (target.key in self.lit() or touched is None):
                self._drop(target, point)
                return
        self._empty()
        if touched is None:
            self._rest()
            return
        self.grip, self.piece, self._pressed_at = Grip.PRESSED, touched, point
        self._was_selected = was is not None and was.key == touched.key
        self._mark()
        self.gripped.emit()

    def move(self, point: QPointF) -> None:
        piece = self.piece
        has_travelled = QLineF(self._pressed_at, point).length() * self._stage.zoom >= _DRAG_PIXELS
        if self.grip is Grip.PRESSED and piece and piece.key in self.frame.drops and has_travelled:
            self.grip, self._over = Grip.DRAGGING, None
            self.picked_up.emit()
            self._mark()
        if self.grip is Grip.DRAGGING:
            self._carry(point)
        over = self._aim(point) if self.grip in (Grip.DRAGGING, Grip.SELECTED) else self.touchable_at(point)
        if (over and over.key) != self._over:
            self._over = over and over.key
            self._mark()

    def release(self, point: QPointF) -> None:
        piece = self.piece
        if self.grip is Grip.DRAGGING:
            self._carry(point)
            self._drop(self._aim(point), point)
        elif self.grip is Grip.PRESSED and piece:
            if piece.contains(point) and not self._was_selected:
                self._activate(piece)
            else:
                self._rest()

    def cancel(self) -> bool:
        """Put down whatever is held. False if nothing was."""
        if self.grip is Grip.EMPTY:
            return False
        dragged = self.piece if self.grip is Grip.DRAGGING else None
        self._rest()
        if dragged:
            self.let_go.emit(dragged, self._held.center(), False)
        return True

    def reachable(self) -> list[Sprite]:
        """Where the keyboard can go now."""
        frame = self.frame
        if self.grip is Grip.CHOOSING:
            return self.choice_buttons()
        if self.grip is Grip.SELECTED:
            return frame.uncovered(list(self.lit()))
        taps = [key for key, do in frame.taps.items() if frame.allows(do)]
        pieces = [key for key in frame.drops if key not in taps and frame.lit(key)]
        return sorted(frame.uncovered(taps + pieces), key=lambda sprite: sprite.key in frame.quiet)

    def step_focus(self, step: int, among: list[Sprite]) -> None:
        """Move the keyboard through these sprites in reading order."""
        ordered = sorted(among, key=lambda sprite: (round(sprite.rect.center().y() / 30), sprite.rect.x()))
        keys = [sprite.key for sprite in ordered]
        if self.focus in keys:
            self._focus_on(ordered[(keys.index(self.focus) + step) % len(keys)])
        elif among:
            self._focus_on(among[0])

    def step_focus_down(self, step: int, among: list[Sprite]) -> None:
        """Move the keyboard to the nearest of these sprites below (1) or above (-1)."""
        here = next((sprite.rect.center() for sprite in among if sprite.key == self.focus), None)
        ahead = [sprite for sprite in among if here and (sprite.rect.center().y() - here.y()) * step > 8]
        if here and ahead:
            self._focus_on(min(ahead, key=lambda sprite: (sprite.rect.center() - here).manhattanLength()))
        else:
            self.step_focus(step, among)

    def confirm(self) -> None:
        """Enter: act on the sprite that has the keyboard."""
        sprite = next((sprite for sprite in self.reachable() if sprite.key == self.focus), None)
        if sprite is None:
            self.step_focus(1, self.reachable())
            return
        if self.grip is Grip.CHOOSING:
            self._choose(sprite.key)
        elif self.grip is Grip.SELECTED:
            self.focus = None
            self._drop(sprite, sprite.rect.center())
        elif self.grip is Grip.EMPTY:
            self._activate(sprite)
        if self.grip in (Grip.SELECTED, Grip.CHOOSING) and self.reachable():
            self._focus_on(self.reachable()[0])

    def reach(self, pieces: list[Key], target: Key | None) -> None:
        """A key: pick up the next of these pieces that can move, with the keyboard on where it goes."""
        frame, held = self.frame, self.piece.key if self.piece else None
        movable = [key for key in pieces if frame.lit(key)]
        if not movable:
            first = frame.sprites[pieces[0]]
            self._finish(self._excuse(first, None), first.rect.center())
            return
        piece = frame.sprites[movable[(movable.index(held) + 1) % len(movable) if held in movable else 0]]
        self._select(piece)
        self.focused.emit(piece)
        if target in self.lit():
            self._focus_on(frame.sprites[target])
        elif self.reachable():  # a headline may cover them all
            self._focus_on(self.reachable()[0])

    def throw(self, piece: Sprite, target: Sprite) -> None:
        """Pick up and put down in one go."""
        self._empty()
        self.grip, self.piece = Grip.SELECTED, piece
        self._drop(target, target.rect.center())

    def meaning_of(self, button: Key | None) -> Do | None:
        """What one of the `choice_buttons` would do."""
        return next((drop.do for sprite, drop in self._choices if drop and sprite.key == button), None)

    def _select(self, piece: Sprite) -> None:
        self._empty()
        self.grip, self.piece = Grip.SELECTED, piece
        self.picked_up.emit()
        self.gripped.emit()
        self._mark()

    def _keeps_its_meaning(self, key: Key, frame: AnyFrame) -> bool:
        if key not in frame.sprites:
            return False
        if self.grip is Grip.PRESSED and key in self.frame.taps:
            return key in frame.taps and _meaning(frame.taps[key]) == _meaning(self.frame.taps[key])
        before, after = (
            {(target, _meaning(drop.do)) for target, drops in each.lit(key).items() for drop in drops}
            for each in (self.frame, frame)
        )
        if self.grip is Grip.CHOOSING:
            offered = {_meaning(drop.do) for _, drop in self._choices if drop}
            return offered <= {meaning for _, meaning in before & after}
        return bool(before & after)

    def _focus_on(self, sprite: Sprite) -> None:
        self.focus = self._over = sprite.key
        self._mark()
        self.focused.emit(sprite)

    def _activate(self, sprite: Sprite) -> None:
        if sprite.key in self.frame.taps:
            self._finish(self.frame.taps[sprite.key], sprite.rect.center())
        elif self.frame.lit(sprite.key):
            self._select(sprite)
        else:
            self._finish(self._excuse(sprite, None), sprite.rect.center())

    def _carry(self, point: QPointF) -> None:
        piece = self.piece
        assert piece is not None
        self._carried_to = point
        if piece.lifted:
            drawing, size = piece.lifted
            self._held = around(point, size.width(), size.height())
            self._stage.show_layer(HELD, [Sprite(piece.key, self._held, drawing, marks.LIFT_Z)])
        else:
            self._held = piece.rect.translated(point - self._pressed_at)
            self._stage.pose(BOARD, piece.key, self._held.center(), scale=_LIFTED_SCALE, lift=marks.LIFT_Z)

    def _target_at(self, point: QPointF) -> Sprite | None:
        assert self.piece is not None
        targets, lit = self.frame.drops[self.piece.key], self.lit()
        return self.frame.at(point, lambda sprite: sprite.key in lit) or self.frame.at(
            point, lambda sprite: sprite.key in targets
        )

    def _aim(self, point: QPointF) -> Sprite | None:
        """The target under the pointer, or else the lit one that the dragged piece covers most."""
        under = self._target_at(point)
        if under or self.grip is not Grip.DRAGGING:
            return under
        best = max(self.frame.uncovered(list(self.lit())), key=self._overlap, default=None)
        return best if best and self._overlap(best) >= _LEAST_OVERLAP else None

    def _overlap(self, target: Sprite) -> float:
        shared, held = self._held.intersected(target.rect), self._held
        smaller = min(held.width() * held.height(), target.rect.width() * target.rect.height())
        return shared.width() * shared.height() / smaller

    def _drop(self, target: Sprite | None, point: QPointF) -> None:
        piece = self.piece
        assert piece is not None
        drops = self.lit().get(target.key, []) if target else []
        if target and len(drops) > 1:
            menu = marks.choices(target.rect, [drop.choice for drop in drops], self.frame.size)
            self._empty()
            self.grip, self.piece = Grip.CHOOSING, piece
            self._choices = list(zip(menu, [None, *drops], strict=True))
            self._mark()
            return
        was_dragged = self.grip is Grip.DRAGGING
        self._empty()
        if was_dragged:
            self.let_go.emit(piece, self._held.center(), bool(drops))
        if drops:
            self._finish(drops[0].do, point, is_aimed=True)
        elif piece.contains(point):
            self._rest()  # put back where it was: no mistake
        else:
            self._finish(self._excuse(piece, target), point)

    def _excuse(self, piece: Sprite, target: Sprite | None) -> Do:
        """The refused play, or the words, that explain a wrong drop."""
        targets = self.frame.drops[piece.key]
        if target:
            return targets[target.key][0].do
        if piece.key in self.frame.astray:
            return Explain(self.frame.astray[piece.key])
        if not self.frame.lit(piece.key):
            return next(iter(targets.values()))[0].do
        return Explain(tr("That cannot go there. Drop it on a place that lights up."))

    def _choose(self, key: Key | None) -> None:
        for sprite, drop in self._choices:
            if drop and sprite.key == key:
                self._finish(drop.do, sprite.rect.center(), is_aimed=True)
                return
        self._rest()

    def _finish(self, do: Do, point: QPointF, is_aimed: bool = False) -> None:
        self.was_aimed = is_aimed
        self._empty()
        self._mark()
        self.chose.emit(do, point)
        self.emptied.emit()

    def _rest(self) -> None:
        self._empty()
        self._mark()
        self.emptied.emit()

    def _empty(self) -> None:
        if self.piece and self.grip is not Grip.EMPTY:
            self._stage.pose(BOARD, self.piece.key)
        self._stage.show_layer(HELD, [])
        self.grip, self.piece, self._choices, self._was_selected = Grip.EMPTY, None, [], False

    def _mark(self) -> None:
        frame, piece, shown = self.frame, self.piece, []
        if self.grip in (Grip.EMPTY, Grip.PRESSED):
            ready = [key for key in frame.drops if key not in frame.quiet and frame.lit(key)]
            shown = [marks.glow(frame.sprites[key], 1) for key in ready if key != self._over]
            over = self._over
            if frame.lit(over) or (over in frame.taps and frame.allows(frame.taps[over])):
                shown.append(marks.glow(frame.sprites[over], 1 if over in frame.taps else 2))
        for key, drops in self.lit().items():
            target = frame.sprites[key]
            shown.append(marks.glow(target, 3 if key == self._over else 2))
            if drops[0].badge and key != self._over:
                shown.append(marks.badge(target, *drops[0].badge))
            elif drops[0].tag:
                shown.append(marks.tag(target, drops[0].tag, frame.size, key == self._over))
        if piece and self.grip in (Grip.SELECTED, Grip.CHOOSING):
            if piece.lifted:
                shown.append(marks.glow(piece, 3))
            else:
                self._stage.pose(BOARD, piece.key, scale=_LIFTED_SCALE, lift=marks.LIFT_Z)
                shown.append(marks.in_hand(piece, _LIFTED_SCALE))
        shown += [sprite for sprite, _ in self._choices]
        focus = next((sprite for sprite in self.choice_buttons() if sprite.key == self.focus), None)
        focus = focus or frame.sprites.get(self.focus)
        self._stage.show_layer(MARKS, [*shown, marks.focus(focus)] if focus else shown)

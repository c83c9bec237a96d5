"""Shows a move event by event, and always ends on the frame of the true state."""

from collections import deque
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from sobremesa.core.game import Event
from sobremesa.core.log import Move
from sobremesa.desktop.story.happening import Happening, Point
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.desktop.table.effects import Animation, Effect, Fly, Pace, Pop, Rise, Slide
from sobremesa.desktop.table.frame import AnyFrame, Frame
from sobremesa.desktop.table.motion import Motion
from sobremesa.desktop.table.news.headline import HEADLINE
from sobremesa.desktop.table.news.storyteller import Storyteller
from sobremesa.desktop.table.view import TableView

_RISE_MS = 900
_REWIND_MS = 400
_HEADLINE_MS = 250
_BEAT_MS = 16  # of the screen


class Animator(QObject):
    finished = Signal()
    sounded = Signal(str)
    asked = Signal(str)  # the prompt for a drag that a person makes by hand
    staged = Signal(object)  # a frame that has just been put on screen

    def __init__(
        self, view: TableView, board: AnyBoard, teller: Storyteller, pace: Callable[[], Pace]
    ) -> None:
        super().__init__(view)
        self._view = view
        self._board = board
        self._teller = teller
        self._usual_pace = pace
        self._motion = Motion(view, "animation")
        self._motion.finished.connect(self._next)
        self._figures = Motion(view, "figures")
        self._events: deque[tuple[Event, Point]] = deque()
        self._state: Any = None
        self._first_state: Any = None
        self._may_ask = False
        self._pause_ms = 0  # due before the next event
        # Nobody waits for another's move, so drawing a frame and showing it each get a beat to themselves.
        self._prepared: Callable[[], None] | None = None
        self.is_running = self.is_replaying = False
        self.waits_for_hand = False

    def show(self, before: Any, events: list[Event], start: Point, by_person: bool) -> None:
        """`before` is a copy of the state at `start`, which this changes. The events wait their turn."""
        if self.is_replaying:
            self.stop()
        self._queue(events, start)
        if not self.is_running:
            self._state, self.is_running = before, True
            self._first_state = self._board.timeline.game.copy(before)
            self._may_ask = by_person and self._pace().by_hand
            self._view.is_unhurried = not by_person and self._pace().stretch > 0
            self._pause_ms = 0 if by_person else _BEAT_MS
            self._next()

    @property
    def moves_behind(self) -> int:
        return self._events[-1][1].move - self._events[0][1].move if self._events else 0

    def replay(self, before: Any, moves: list[Move], played: int) -> None:
        """Show past moves again: those after `played`, which left the state `before`."""
        self.clear()
        for number, move in enumerate(moves, played + 1):
            self._queue(move.events, Point(number, 0))
        self._state, self._may_ask = before, False
        self.is_running = self.is_replaying = True
        self._board.rewind()
        first = self._frame_at(Point.after(played))
        self._play(Animation(ms=_REWIND_MS), first, first)

    def stop(self) -> None:
        """Drop what is left to show, without a signal."""
        self._motion.stop()
        self._events.clear()
        self._pause_ms, self._prepared = 0, None
        self.is_running = self.is_replaying = self.waits_for_hand = False

    def clear(self) -> None:
        self.stop()
        self._figures.stop()
        self._view.is_unhurried = False

    def _pace(self) -> Pace:
        """A replay is asked for in order to be watched, so it is never instant."""
        pace = self._usual_pace()
        return replace(pace, stretch=pace.stretch or 1) if self.is_replaying else pace

    def _queue(self, events: list[Event], start: Point) -> None:
        for count, event in enumerate(events, start.events + 1):
            self._events.append((event, Point(start.move, count)))

    def _frame_at(self, point: Point) -> AnyFrame:
        frame = Frame(self._view.canvas, self._board.timeline.game.copy(self._state), None, False)
        self._board.draw(frame)
        self._teller.tell(frame, point)
        return frame

    def _with_headline(self, animation: Animation | None, news: Happening) -> Animation:
        self._pause_ms = self._board.reading_ms
        animation = animation or Animation(ms=_HEADLINE_MS)
        return replace(
            animation, effects=(*animation.effects, Pop(HEADLINE)), sound=self._teller.sound_of(news)
        )

    def _next(self) -> None:
        if prepared := self._prepared:
            self._prepared = None
            prepared()
            return
        game, pace = self._board.timeline.game, self._pace()
        pause, self._pause_ms = round(self._pause_ms * pace.stretch), 0
        if pause:
            self._motion.start([], self._view.frame, pause)
            return
        while self._events and (pace.stretch or self._may_ask):
            event, point = self._events.popleft()
            game.fold(self._state, [event])
            is_animated = self._board.animates(event, self._state)
            news = self._teller.breaking(point) if pace.stretch else None
            if not (is_animated or news):
                continue
            before, after = self._view.frame, self._frame_at(point)
            if before.settled:  # it was drawn from the game's own state, which has moved on since
                before = copy(before)
                before.state = self._first_state
            animation = self._board.animation(event, before, after) if is_animated else None
            if news:
                animation = self._with_headline(animation, news)
            if animation and animation.by_hand and self._may_ask:
                self._ask_for_drag(animation, before, after)
                return
            if animation and pace.stretch and self._view.is_unhurried:
                shortened = replace(animation, ms=animation.ms - _BEAT_MS)
                self._prepared = partial(self._play, shortened, before, after)
                self._motion.start([], before, _BEAT_MS)
                return
            if animation and pace.stretch:
                self._play(animation, before, after)
                return
        self.stop()
        self.finished.emit()

    def _ask_for_drag(self, animation: Animation, before: AnyFrame, after: AnyFrame) -> None:
        assert animation.by_hand is not None
        piece, target, prompt = animation.by_hand

        def arrive() -> None:
            self.waits_for_hand = False
            self._play(replace(animation, effects=(Slide(piece),), ms=150), before, after)

        waiting = Frame(before.size, before.state, lambda play: False, False)
        waiting.sprites, waiting.side = before.sprites, before.side
        waiting.drag(piece, target, arrive)
        waiting.astray[piece] = prompt
        self.waits_for_hand = True
        self._view.show_frame(waiting)
        self._view.point_at((piece, target))
        self.asked.emit(prompt)

    def _play(self, animation: Animation, before: AnyFrame, after: AnyFrame) -> None:
        pace = self._pace()
        self._view.show_frame(after)
        self.staged.emit(after)
        self._view.point_at(None)
        if animation.sound:
            self.sounded.emit(animation.sound)
        effects = self._complete(animation, before, after) if pace.motion else []
        if figures := [effect for effect in effects if isinstance(effect, Rise)]:
            self._figures.start(figures, after, _RISE_MS)
        rest = [effect for effect in effects if not isinstance(effect, Rise)]
        self._motion.start(rest, after, max(1, round(animation.ms * pace.stretch)))

    def _complete(self, animation: Animation, before: AnyFrame, after: AnyFrame) -> list[Effect]:
        """The animation's effects with every start known, and a glide for each other sprite that moved."""
        posed = {effect.key for effect in animation.effects if not isinstance(effect, Fly | Rise)}
        glides = [
            Slide(key)
            for key, sprite in after.sprites.items()
            if sprite.slides and key not in posed and key in before.sprites
            if before.centre(key) != sprite.rect.center()
        ]
        return [self._with_start(effect, before) for effect in (*animation.effects, *glides)]

    def _with_start(self, effect: Effect, before: AnyFrame) -> Effect:
        if isinstance(effect, Slide) and effect.start is None and effect.key in before.sprites:
            effect = replace(effect, start=before.centre(effect.key))
        release = self._view.last_release
        # A piece that was dragged goes on from where it was let go, not from where it came.
        if release and isinstance(effect, Slide | Fly) and effect.start and release[0].contains(effect.start):
            self._view.last_release = None
            return replace(effect, start=release[1])
        return effect

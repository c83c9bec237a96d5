"""The Burgundy board: what it remembers between frames, and the order in which the parts are drawn."""

from collections.abc import Mapping, Sequence
from functools import partial, reduce

from PySide6.QtCore import QRectF, Qt

from sobremesa.core.burgundy import steps
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.events import Event
from sobremesa.core.burgundy.preview import try_action
from sobremesa.core.burgundy.state import State
from sobremesa.core.game import NOBODY
from sobremesa.core.log import Move
from sobremesa.desktop.burgundy.drawing.layout import lay_out
from sobremesa.desktop.burgundy.scene import animations, chalk, keys, pointing, prompts, shortcuts
from sobremesa.desktop.burgundy.scene.context import DrawingContext, unused_dice
from sobremesa.desktop.burgundy.scene.depots import draw_main_board, rooms_for_recap
from sobremesa.desktop.burgundy.scene.die_choice import DiePicker
from sobremesa.desktop.burgundy.scene.gestures import Gestures
from sobremesa.desktop.burgundy.scene.player_panels import Panel
from sobremesa.desktop.burgundy.scene.recent_changes import History, Recent, recall
from sobremesa.desktop.burgundy.sheets import player_aid
from sobremesa.desktop.language import tr
from sobremesa.desktop.narration import Step
from sobremesa.desktop.table.board import Board
from sobremesa.desktop.table.chalk import Arrow, Label
from sobremesa.desktop.table.effects import Animation
from sobremesa.desktop.table.frame import Command, Frame


class BurgundyBoard(Board[State, Action, Event]):
    animated = animations.ANIMATED
    reading_ms = 1200
    has_room_for_recap = False

    def __init__(self, timeline: History) -> None:
        self._recalled: tuple[object, Recent] | None = None
        self._before_move: Recent | None = None
        self._picked_die: int | None = None
        self._enlarged: int | None = None
        self._aid_page: player_aid.Page | None = None
        self._last_aid_page = player_aid.Page.TILES
        self._animations = animations.Animations()
        super().__init__(timeline)

    def draw(self, frame: Frame[State]) -> None:
        context = self._context(frame)
        self._draw(context)
        context.frame = frame.bare()

    def _draw(self, context: DrawingContext) -> None:
        frame = context.frame
        frame.prompt = prompts.prompt(context)
        frame.tools = [Command(tr("Player aid"), self._toggle_aid, "icons/book")]
        frame.shortcuts[Qt.Key.Key_A] = self._toggle_aid
        draw_main_board(context)
        for seat in context.areas:
            Panel(context, seat).draw()
        if self._enlarged is None and self.seats[context.large].is_mine:
            shortcuts.draw_keycaps(context)
        if self._aid_page is not None:
            player_aid.draw(context, self._aid_page, self._open_aid, self._toggle_aid)
            return
        frame.side, frame.news.spread_recap = context.layout.side, rooms_for_recap(context)
        rivals = reduce(QRectF.united, [area.card for area in context.layout.rivals])
        frame.coach_rooms = (
            [context.layout.foot, rivals] if context.layout.foot else [rivals.united(frame.side)]
        )
        if self._enlarged is None:
            frame.news.banner = context.layout.large.tray.adjusted(5, 5, -5, -5)  # the duchy stays in view
        if frame.settled:
            pointing.point(context)
        for seat in context.areas:
            if seat != context.large:
                frame.tap(keys.panel(seat), partial(self._enlarge, seat, context.recent.viewer))
                frame.quiet.add(keys.panel(seat))  # so that the keyboard starts on a piece
        if self._enlarged is not None:
            prompts.offer_way_back(context, self.cancel)
        elif frame.confirmation:
            prompts.ask_to_confirm(context, frame.confirmation)
        elif context.is_playing and frame.live:
            prompts.ask(context)
            picker = DiePicker(context.state, context.picked_face)
            Gestures(context, picker, self._pick_die).offer()
            shortcuts.bind(context, picker, self._pick_die)

    def animates(self, event: Event, after: State) -> bool:
        return isinstance(event, self.animated) and not animations.is_shown_with_next(event, after)

    def animation(self, event: Event, before: Frame[State], after: Frame[State]) -> Animation | None:
        return self._animations.animation(event, before, after)

    def turn_ending(self, state: State, action: Action) -> list[Event]:
        turn = try_action(state, action)
        return turn.events if turn.is_finished else []  # End turn has none, and is its own confirmation

    def arrows(self, frame: Frame[State], seat: int, steps: Sequence[Step[State, Action]]) -> list[Arrow]:
        return chalk.arrows(frame, seat, steps)

    def worth_labels(
        self, frame: Frame[State], seat: int, worths: Mapping[tuple[int, ...], float]
    ) -> list[Label]:
        return chalk.worth_labels(worths)

    def moved(self, move: Move) -> None:
        self.rewind()
        if self.seats[move.seat].is_mine:
            self.cancel()

    def rewind(self) -> None:
        self._before_move = self._recalled[1] if self._recalled else None

    def reset(self) -> None:
        self._picked_die = self._enlarged = self._before_move = None

    def cancel(self) -> None:
        self._picked_die = self._enlarged = self._aid_page = None

    def can_cancel(self, state: State) -> bool:
        return any(each is not None for each in (self._picked_die, self._enlarged, self._aid_page))

    def is_busy(self, state: State) -> bool:
        return self._aid_page is not None

    def _context(self, frame: Frame[State]) -> DrawingContext:
        state, count = frame.state, len(self.seats)
        recent = self._recent(frame)
        if self._enlarged == recent.viewer:
            self._enlarged = None
        seats = [(recent.viewer + step) % count for step in range(count)]
        if self._enlarged is not None:
            seats[seats.index(self._enlarged)], seats[0] = seats[0], self._enlarged
        places = lay_out(frame.size.width(), frame.size.height(), count)
        areas = dict(zip(seats, [places.large, *places.rivals], strict=True))
        may_pick = frame.live and state.seat != NOBODY and state.pending is steps.DICE
        picked = self._picked_die if may_pick and self._picked_die in unused_dice(state.player) else None
        return DrawingContext(frame, places, self.seats, seats[0], areas, recent, picked)

    def _recent(self, frame: Frame[State]) -> Recent:
        """It changes only between moves, so that nothing jumps while one is shown."""
        if self._before_move and not frame.settled:
            return self._before_move
        state, timeline = frame.state, self.timeline
        people = [seat.is_mine for seat in self.seats]
        moment = state.rolls, state.seat, people, timeline.moves[-1:]
        if self._recalled is None or self._recalled[0] != moment:
            self._recalled = moment, recall(timeline, state, people.__getitem__)
        return self._recalled[1]

    def _pick_die(self, index: int) -> None:
        self._picked_die = None if index == self._picked_die else index

    def _enlarge(self, seat: int, viewer: int) -> None:
        self._picked_die, self._enlarged = None, None if seat == viewer else seat

    def _open_aid(self, page: player_aid.Page) -> None:
        self._aid_page = self._last_aid_page = page

    def _toggle_aid(self) -> None:
        self._aid_page = self._last_aid_page if self._aid_page is None else None

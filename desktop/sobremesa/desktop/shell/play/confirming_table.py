"""A table that asks before a turn passes.

The move that would end the turn is held back: the table shows what it does, and the Host hears nothing of it
until it is confirmed. So nothing is rolled or dealt, no bot moves, and taking it back is no undo.
"""

from dataclasses import dataclass
from typing import Any

from sobremesa.core.log import Move
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play.live_table import LiveTable
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.story.happening import Point
from sobremesa.desktop.table.frame import AnyFrame, Command, Confirmation, Play


@dataclass(frozen=True)
class HeldMove:
    play: Play
    shown: int  # how many of its events
    state: Any  # after them


class ConfirmingTable(LiveTable):
    def __init__(self, session: Session, services: Services) -> None:
        super().__init__(session, services)
        self._held: HeldMove | None = None

    @property
    def held(self) -> Play | None:
        """The play that waits to be confirmed."""
        return self._held.play if self._held else None

    def take_back(self) -> None:
        self.drop_held()
        self.board.reset()
        self.animator.clear()
        self.settle()

    def drop_held(self) -> None:
        self._held = self.board.chronicle.held = None

    def hold_as(self, earlier: "ConfirmingTable") -> None:
        self._held, self.board.chronicle.held = earlier._held, earlier.board.chronicle.held

    def shown_state(self) -> Any:
        return self._held.state if self._held else super().shown_state()

    def shown_moves(self) -> int:
        return super().shown_moves() + (self._held is not None)

    def allows(self, play: Play) -> bool:
        return self.held in (None, play) and super().allows(play)

    def objection(self, play: Play) -> str:
        return (
            tr("First end your turn, or take your last move back.") if self.held else super().objection(play)
        )

    def brief(self, frame: AnyFrame) -> None:
        super().brief(frame)
        if self.held and self.is_live():
            frame.confirmation = Confirmation(
                Command(tr("End turn"), self.held), Command(tr("Take it back"), self.take_back, "icons/undo")
            )

    def submit(self, play: Play) -> None:
        game, state = self.timeline.game, self.timeline.state
        asks = self.held is None and self.services.settings["confirm_turn"]
        events = self.board.turn_ending(state, play.action) if asks else []
        if not events:
            super().submit(play)
            return
        after = game.copy(state)
        game.fold(after, events)
        self._held = HeldMove(play, len(events), after)
        self.board.chronicle.held = move = Move(play.seat, play.action, events, False)
        self.note_held()
        self.board.moved(move)
        self.animate(game.copy(state), events, Point(self.timeline.cursor + 1, 0), by_me=True)

    def note_held(self) -> None:
        """A move has been held back, and is about to be shown."""

    def show_move(self, move: Move, before: Any) -> None:
        """What was shown of a confirmed move is not shown again."""
        held = self._held
        self.drop_held()
        if held and (held.play.seat, held.play.action) == (move.seat, move.action):
            self.animate(
                held.state, move.events[held.shown :], Point(self.timeline.cursor, held.shown), by_me=True
            )
        else:
            super().show_move(move, before)

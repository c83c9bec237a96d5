"""A table for trying moves. Its game has dice of its own, and no Host runs it and nobody keeps it."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut

from sobremesa.core.arguments import read_seed
from sobremesa.core.fields import Json
from sobremesa.core.game import NOBODY, Action
from sobremesa.core.log import Labels, Setup
from sobremesa.core.match import Match
from sobremesa.core.positions import position_of
from sobremesa.core.timeline import AnyTimeline, Timeline
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play.table import Table
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.story.happening import Point
from sobremesa.desktop.table.frame import AnyFrame, BidLimit, Play
from sobremesa.host.manners import find_manners


def scratch_copy(source: AnyTimeline) -> AnyTimeline:
    """Its moves so far, with people in every seat, and nothing of the dice that are in store for it."""
    players = tuple(replace(player, bot="") for player in source.labels.players)
    setup = Setup(read_seed(None), source.setup.options, position=source.setup.position)
    copy: AnyTimeline = Timeline(source.game, setup, Labels(players, town=source.labels.town), source.opening)
    copy.moves = source.moves[: source.cursor]
    copy.seek(source.cursor)
    return copy


class TrialTable(Table):
    """A move can be made at any moment of its timeline, and takes the place of all that followed."""

    closed = Signal()

    def __init__(self, timeline: AnyTimeline, services: Services) -> None:
        super().__init__(timeline, services)
        self.game = timeline.game
        self.moment = timeline.cursor
        self.state = timeline.state_at(self.moment)
        self.bar.leave.relabel(tr("Back"), "back")
        self.bar.leave.clicked.connect(self.closed)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self.undo)

    @property
    def to_act(self) -> int:
        return self.game.to_act(self.state)

    def position(self) -> Json:
        return position_of(self.game, self.state, self.timeline.setup.options)

    def attempt(self, play: Play) -> None:
        """A person has made a legal play."""
        raise NotImplementedError

    def go_to(self, moment: int) -> None:
        self.moment, self.state = moment, self.timeline.state_at(moment)
        self.view.hand.cancel()
        self.animator.clear()
        self.board.reset()
        self.board.cancel()

    def perform(self, seat: int, action: Action) -> None:
        if self.moment < self.timeline.cursor:
            self.timeline.seek(self.moment)
        Match(self.timeline).play(seat, action)
        self.board.moved(self.timeline.moves[-1])
        self.moment, self.state = self.moment + 1, self.game.copy(self.timeline.state)

    def show_moves_since(self, moment: int) -> None:
        for count in range(moment, self.moment):
            events = self.timeline.moves[count].events
            self.animator.show(self.timeline.state_at(count), events, Point(count + 1, 0), True)

    def shown_state(self) -> Any:
        return self.state

    def shown_moves(self) -> int:
        return self.moment

    def is_live(self) -> bool:
        return True

    def allows(self, play: Play) -> bool:
        return self.board.seats[play.seat].is_mine and self.refusal(play) is None

    def refusal(self, play: Play) -> str | None:
        """In the rule's words."""
        if self.to_act == NOBODY:
            return tr("The game is over.")
        if not self.game.actions.is_well_formed(play.action, len(self.board.seats)):
            return tr("That cannot be done now.")
        reason = self.game.refusal(self.state, play.seat, play.action)
        return reason and self.board.narrator.refusal(self.state, play.seat, play.action, reason)

    def send(self, order: Play | BidLimit, at: QPointF, is_deliberate: bool) -> None:
        if isinstance(order, BidLimit):  # with no Host to keep it, it is good for one bid
            bid = find_manners(self.game.id).bid_up_to(self.state, order.limit or 0)
            if bid is None:
                return
            order = Play(order.seat, bid)
        if self.allows(order):
            self.view.note_play()
            self.attempt(order)
        else:
            self.refuse(self.refusal(order) or tr("That cannot be done now."), at)

    def decorate(self, frame: AnyFrame) -> None:
        frame.menu = []

    def cancel(self) -> None:
        is_right_click = Qt.MouseButton.RightButton in QGuiApplication.mouseButtons()
        if is_right_click or self.board.can_cancel(self.state):
            super().cancel()
        else:
            self.board.cancel()
            self.back_out()

    def back_out(self) -> None:
        """Esc, with nothing open."""
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

"""How a shared game closes: with the check of its dice, or with the reason why it has stopped."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.company import words
from sobremesa.desktop.shell.company.session import NetworkSession
from sobremesa.desktop.shell.ending.paper import Z, lay_paper
from sobremesa.desktop.shell.network.causes import explain
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.frame import AnyFrame, Command
from sobremesa.desktop.table.looks import look
from sobremesa.host.shared.record import Stage
from sobremesa.net.dice_check import Fault, Verdict
from sobremesa.net.errors import Cause

_WIDTH, _TEXT_SIZE, _AROUND_TEXT = 720, 19, 160


class Closing:
    def __init__(self, session: NetworkSession) -> None:
        self._session, self._visit = session, session.host
        self._shows_verdict: bool | None = None  # until the player chooses, only a bad one is shown
        self._shows_stop = True

    @property
    def covers_the_table(self) -> bool:
        return self._verdict_on_show() is not None or (self._session.is_stopped and self._shows_stop)

    @property
    def may_take_seat_back(self) -> bool:
        trouble = self._visit.trouble
        return self._visit.is_ended and trouble is not None and trouble.cause is Cause.REPLACED

    def commands(self) -> list[Command]:
        verdict = self._visit.verdict
        return [Command(words.verdict_title(verdict), partial(self._show_verdict, True))] if verdict else []

    def put_away(self) -> None:
        """The topmost of what covers the table."""
        if self._verdict_on_show():
            self._shows_verdict = False
        else:
            self._shows_stop = False

    def draw(self, frame: AnyFrame, ways_on: list[Command], look_back: Callable[[int], None]) -> None:
        if verdict := self._verdict_on_show():
            commands = [Command(tr("Close"), partial(self._show_verdict, False))]
            if verdict.fault is Fault.MOVE and verdict.move <= self._session.timeline.cursor:
                commands.append(Command(tr("See that move"), partial(self._look_at, verdict.move, look_back)))
            _draw_notice(frame, words.verdict_title(verdict), words.verdict_in_full(verdict), commands)
        else:
            board = Command(tr("See the board"), partial(self._show_stop, False))
            _draw_notice(frame, *self._why_stopped(), [*ways_on, *self.commands(), board])

    def decorate(self, frame: AnyFrame, is_counting: bool) -> None:
        """Of a game that has ended or stopped, while nothing of this covers it."""
        if self._session.is_stopped:
            frame.prompt, frame.tools, frame.menu = self._why_stopped()[0], [], []
            frame.primary = Command(tr("What now?"), partial(self._show_stop, True))
        elif (verdict := self._visit.verdict) and not is_counting:
            frame.prompt += " " + words.verdict_line(verdict)

    def _verdict_on_show(self) -> Verdict | None:
        verdict = self._visit.verdict
        is_bad = verdict is not None and verdict.fault is not None
        return verdict if (is_bad if self._shows_verdict is None else self._shows_verdict) else None

    def _why_stopped(self) -> tuple[str, str]:
        trouble = self._visit.trouble
        if self._session.gathering.stage is Stage.ABANDONED or trouble is None:
            return tr("The game was abandoned"), tr("The host has ended it, with no winner.")
        if trouble.cause is Cause.REPLACED:
            return tr("Your seat is open in another window"), tr("The game goes on there. Nothing is lost.")
        if trouble.cause is Cause.REMOVED:
            return tr("You are no longer at this table"), tr("The host has taken your seat back.")
        return tr("This table is out of reach"), explain(trouble)

    def _show_verdict(self, shows: bool) -> None:
        self._shows_verdict = shows

    def _show_stop(self, shows: bool) -> None:
        self._shows_stop = shows

    def _look_at(self, move: int, look_back: Callable[[int], None]) -> None:
        self._shows_verdict = False
        look_back(move)


def _draw_notice(frame: AnyFrame, title: str, text: str, commands: list[Command]) -> None:
    width = min(_WIDTH, frame.size.width() - 16)
    height = paint.text_height(text, width - 60, paint.grown(theme.enlarged(_TEXT_SIZE))) + _AROUND_TEXT
    room = lay_paper(frame, width, height, title, commands, has_trophies=False)
    frame.put("closing", room, look(_text, text), Z, name=text)
    frame.prompt, frame.primary, frame.menu = title, None, []
    frame.news.spoken.append(text)


def _text(painter: QPainter, rect: QRectF, text: str) -> None:
    paint.text(painter, rect, text, _TEXT_SIZE, theme.theme().text, wrap=True)

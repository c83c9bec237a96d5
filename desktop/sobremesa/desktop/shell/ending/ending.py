"""Runs a game's ending at a table: it counts up the scores, and then names the winner."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QRectF, QVariantAnimation, Signal

from sobremesa.core.saves.writing import encode_save
from sobremesa.desktop.language import listed, tr
from sobremesa.desktop.shell.ending import final_count, podium
from sobremesa.desktop.shell.ending.confetti import Confetti
from sobremesa.desktop.shell.ending.paper import hide_the_board, lay_paper, write_under_title
from sobremesa.desktop.shell.play.coach_job import CoachJob
from sobremesa.desktop.shell.progress.earned import earned_by
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.story import epilogue
from sobremesa.desktop.story.epilogue import Epilogue, Highlight
from sobremesa.desktop.table.board import AnyBoard, AnyPresenter
from sobremesa.desktop.table.frame import AnyFrame, Command, Do
from sobremesa.desktop.table.stage import Stage
from sobremesa.host import jobs

_COUNT_MS_A_ROW = 330
_WIDTH, _HEIGHT = 1060, 560
_PORTRAIT, _STACKED_HEIGHT, _PODIUM_HEIGHT = 1.25, 1020, 420  # the podium stands above the count
_PODIUM_WIDTH, _HIGHLIGHT_HEIGHT, _GAP = 420, 76, 10


class Showing(Enum):
    COUNT = auto()
    RESULT = auto()
    BOARD = auto()


class Ending(QObject):
    changed = Signal()
    moment_picked = Signal(int)

    def __init__(self, board: AnyBoard, presenter: AnyPresenter, services: Services, stage: Stage) -> None:
        super().__init__()
        self._confetti = Confetti(stage)
        self._board, self._presenter, self._services = board, presenter, services
        self._count = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._count.valueChanged.connect(self._count_up)
        self._job: CoachJob | None = None
        self.aside: tuple[Highlight, Do] | None = None  # the table's own card, which takes the first place
        self.reset()

    def reset(self) -> None:
        """Forget the game's end, which an undo or a new move has outdated."""
        self.showing = Showing.RESULT
        self._counted = 0.0
        self._count.stop()
        self._confetti.stop()
        self._has_motion = False
        if self._job:
            self._job.cancel()
        self._job = None
        self._is_fresh = False
        self._epilogue: Epilogue | None = None
        self.turning_point: Highlight | None = None
        self._earnings: tuple[object, str] = None, ""  # with the records that they were read from

    def begin(self, has_motion: bool) -> None:
        """The game has just ended, and its last move is about to be shown."""
        self.reset()
        self._is_fresh, self._has_motion = True, has_motion
        self.showing = Showing.COUNT if has_motion and self._sheet() else Showing.RESULT

    def shown(self, may_ask_coach: bool) -> None:
        """The screen shows the finished game."""
        if may_ask_coach and self._job is None:
            self._ask_for_turning_point()
        is_fresh, self._is_fresh = self._is_fresh, False
        if is_fresh and self.showing is Showing.COUNT:
            self._count.setDuration(_COUNT_MS_A_ROW * len(self._sheet()))
            self._count.start()
        elif is_fresh:
            self._celebrate()

    def hurry(self) -> None:
        self._confetti.stop()
        self._count.stop()
        self._count_up(1.0)

    def show(self, showing: Showing) -> None:
        self.showing = showing
        self._confetti.stop()

    def decorate(self, frame: AnyFrame, commands: list[Command]) -> None:
        seats, game = self._board.seats, self._board.timeline.game
        winners, is_known = game.winners(frame.state), self.showing is not Showing.COUNT
        verdict = _verdict([seats[seat].name for seat in winners]) if is_known else tr("The final count")
        frame.prompt = f"{self._told().cause} {verdict}".lstrip()
        frame.primary = None
        if self.showing is Showing.BOARD:
            frame.primary = Command(tr("Final score"), partial(self.show, Showing.RESULT))
            return
        commands = [*commands, Command(tr("See the board"), partial(self.show, Showing.BOARD))]
        is_stacked = frame.size.height() > frame.size.width() * _PORTRAIT
        room = lay_paper(
            frame, _WIDTH, _STACKED_HEIGHT if is_stacked else _HEIGHT, frame.prompt, commands, is_known
        )
        if not is_known:
            hide_the_board(frame)
        if earned := self._earned():
            write_under_title(frame, room, earned if is_known else "")
        exits, sheet = self._told().exits, self._sheet()
        places = epilogue.places(game.scores(frame.state), winners, exits)
        if is_stacked:
            stand = QRectF(room.x() + room.width() * 0.15, room.y(), room.width() * 0.7, _PODIUM_HEIGHT)
            room.setTop(stand.bottom() + _GAP)
        else:
            stand = QRectF(room.x(), room.y(), min(_PODIUM_WIDTH, room.width() * 0.42), room.height())
            room.setLeft(stand.right() + 3 * _GAP)
        self._draw_podium(frame, stand, places, is_known)
        exits += tuple(filter(None, [self._told().survivor]))
        count_height, exits_height = final_count.heights(room.height(), len(sheet), len(exits))
        top = room.center().y() - (count_height + exits_height) / 2
        if sheet:
            rect, counted = (
                QRectF(room.x(), top, room.width(), count_height),
                1 if is_known else self._counted,
            )
            shown = [seats[seat] for seat in self._still_in()]
            final_count.draw_count(
                frame, rect, shown, sheet, [seats[seat] for seat in winners if is_known], counted
            )
        if exits:
            rect = QRectF(room.x(), top + count_height, room.width(), exits_height)
            final_count.draw_exits(frame, rect, seats, exits, places)

    def _draw_podium(self, frame: AnyFrame, room: QRectF, places: list[int], is_known: bool) -> None:
        top = room.bottom() - 2 * (_HIGHLIGHT_HEIGHT + _GAP)
        steps = QRectF(room.x(), room.y(), room.width(), top - room.y() - _GAP)
        podium.draw_podium(frame, steps, self._board.seats, places, is_known)
        highlights = {"best": self._told().best, "turning point": self.turning_point} if is_known else {}
        for key, highlight in highlights.items():
            rect = QRectF(room.x(), top + _GAP / 2, room.width(), _HIGHLIGHT_HEIGHT)
            if key == "best" and self.aside:
                podium.draw_highlight(frame, "aside", rect, *self.aside, is_moment=False)
                top += _HIGHLIGHT_HEIGHT + _GAP
            elif highlight:
                podium.draw_highlight(frame, key, rect, highlight, self._look_back_to(highlight.move))
                top += _HIGHLIGHT_HEIGHT + _GAP

    def _look_back_to(self, move: int) -> Callable[[], None]:
        def look_back() -> None:
            if move == self._board.timeline.cursor:
                self.showing = Showing.BOARD
            self.moment_picked.emit(move)

        return look_back

    def _told(self) -> Epilogue:
        self._epilogue = self._epilogue or self._presenter.epilogue(self._board)
        return self._epilogue

    def _earned(self) -> str:
        """A shared game is recorded a moment after its end, when its dice have been checked."""
        services = self._services
        if self._earnings[0] is not (lines := services.records.lines()):
            game = services.scorekeeper.counted_as(self._board.timeline)
            self._earnings = lines, earned_by(game, services.ledger, services.profiles.all()) if game else ""
        return self._earnings[1]

    def _still_in(self) -> list[int]:
        gone = [each.seat for each in self._told().exits]
        return [seat for seat in range(len(self._board.seats)) if seat not in gone]

    def _sheet(self) -> final_count.Sheet:
        sheet = self._presenter.score_sheet(self._board.timeline.state)
        return final_count.rows_that_count(sheet, self._still_in())

    def _celebrate(self) -> None:
        self._services.sounds.play("win")
        if self._has_motion:
            self._confetti.throw()

    def _count_up(self, counted: float) -> None:
        if self.showing is Showing.COUNT and not self._is_fresh:
            self._counted = counted
            if counted >= 1:
                self.showing = Showing.RESULT
                self._celebrate()
            self.changed.emit()

    def _ask_for_turning_point(self) -> None:
        timeline, chronicle = self._board.timeline, self._board.chronicle

        def hear(outlooks: dict[int, list[float]]) -> None:
            winner = timeline.game.winners(timeline.state)[0]
            self.turning_point = epilogue.turning_point(chronicle, outlooks, winner)
            self.changed.emit()

        self._job = CoachJob(self._services)
        self._job.answered.connect(hear)
        self._job.ask_about_game(partial(jobs.outlooks, encode_save(timeline), epilogue.turn_ends(chronicle)))


def _verdict(names: list[str]) -> str:
    if len(names) == 1:
        return tr("{name} wins!", name=names[0])
    return tr("{names} share the win!", names=listed(names))

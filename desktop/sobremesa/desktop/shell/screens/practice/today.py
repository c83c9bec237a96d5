"""A game's two tiles on the home screen: today's deal, and a puzzle. They load no game."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from sobremesa.core.ai.cast import NAMES
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import number, tr, trn
from sobremesa.desktop.shell.practice.deal_book import DAILY_MINUTES, Attempt, DealBook, daily_key
from sobremesa.desktop.shell.practice.puzzle_book import PuzzleBook
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Picture,
    ShortLabel,
    column,
    row,
    set_tip,
    stack_if,
)
from sobremesa.desktop.table import art, paint, theme
from sobremesa.desktop.table.looks import Look, look

_GAP, _MARGIN = 8, 7


class TodayTile(Button):
    def __init__(self, title: str, game_title: str, drawing: Look, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, role="today")
        self._name = f"{title}: {game_title}"
        self.picture = Picture(drawing, square=True)
        self.picture.setProperty("role", "today")
        self._title, self.status = ShortLabel(title, "strong"), ShortLabel(role="small")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(
            row(
                self.picture,
                column(STRETCH, self._title, self.status, STRETCH, gap=0),
                gap=_GAP,
                margin=_MARGIN,
            )
        )

    def tell(self, status: str, tip: str) -> None:
        self.status.setText(status)
        self.setAccessibleName(f"{self._name}. {status}")
        set_tip(self, tip)

    def width_needed(self) -> int:
        words = max(each.sizeHint().width() for each in (self._title, self.status))
        return words + self.picture.minimumWidth() + _GAP + 2 * _MARGIN


class Today(QWidget):
    deal_asked = Signal(str)
    puzzle_asked = Signal(str)

    def __init__(self, game_id: str, services: Services) -> None:
        super().__init__()
        self._game_id, self._services = game_id, services
        title = game_caption(game_id).title
        self.deal = TodayTile(tr("Today’s deal"), title, self._leaf(), lambda: self.deal_asked.emit(game_id))
        self.puzzle = TodayTile(
            tr("A puzzle"), title, look(art.picture, "common/puzzle"), lambda: self.puzzle_asked.emit(game_id)
        )
        self._line = row(self.deal, self.puzzle, gap=_GAP)
        self.setLayout(self._line)

    def refresh(self) -> None:
        services, today = self._services, self._services.today()
        profile = services.profiles.current
        attempt = DealBook(services.notebooks, profile).attempt(daily_key(self._game_id, today))
        self.deal.picture.show_look(self._leaf())
        self.deal.tell(
            _deal_status(attempt),
            tr("A short game with the same dice for everyone, scored against the expert"),
        )
        puzzles = PuzzleBook(services.notebooks, profile, self._game_id)
        if due := len(puzzles.due(today)):
            status = trn("{n} to go over", "{n} to go over", due)
        elif level := puzzles.level():
            status = tr("Your level: {level}", level=number(level))
        else:
            status = tr("Find the best move")
        self.puzzle.tell(
            status, tr("Positions at your level, and the mistakes that your games’ reports find")
        )

    def width_needed(self) -> int:
        return self.deal.width_needed() + _GAP + self.puzzle.width_needed()

    def arrange(self, width: float, is_stacked: bool) -> None:
        """The tiles are equal, unless one needs more than half."""
        stack_if(self._line, is_stacked)
        needs = [tile.width_needed() for tile in (self.deal, self.puzzle)]
        for index, need in enumerate(needs):
            self._line.setStretch(index, need if 2 * max(needs) + _GAP > width else 1)

    def _leaf(self) -> Look:
        return look(_calendar_leaf, self._services.today().day)


def _deal_status(attempt: Attempt) -> str:
    mark, par, expert = attempt.mark, attempt.par, NAMES["expert"]
    if mark is None:
        return tr("In progress") if attempt.is_begun else tr("About {minutes} min", minutes=DAILY_MINUTES)
    if par and mark.rank > par.rank and not attempt.was_helped:
        return tr("You beat {name}", name=expert)
    return tr("See your result")


def _calendar_leaf(painter: QPainter, rect: QRectF, day: int) -> None:
    art.picture(painter, rect, "common/calendar")
    page = rect.adjusted(0, rect.height() * 0.36, 0, -rect.height() * 0.1)
    paint.text(painter, page, number(day), round(rect.height() * 0.46), theme.INK, bold=True, display=True)

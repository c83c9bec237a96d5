"""The Castles of Burgundy, as the screens around the table see it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.events import Event
from sobremesa.core.burgundy.state import State
from sobremesa.core.options import Value, Values
from sobremesa.desktop.burgundy.board import BurgundyBoard
from sobremesa.desktop.burgundy.charts import charts_of
from sobremesa.desktop.burgundy.drawing import duchies
from sobremesa.desktop.burgundy.drawing.illustrations import illustrations
from sobremesa.desktop.burgundy.lesson import scenes
from sobremesa.desktop.burgundy.scene.recent_changes import History
from sobremesa.desktop.burgundy.scene.tips import score_rows
from sobremesa.desktop.burgundy.text import captions
from sobremesa.desktop.burgundy.text.epilogue import epilogue
from sobremesa.desktop.caption import Caption
from sobremesa.desktop.story.epilogue import Epilogue
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.board import Board, Illustration, Presenter
from sobremesa.desktop.table.charts import Chart
from sobremesa.desktop.table.frame import Look, look
from sobremesa.desktop.table.lesson import Scene


class BurgundyPresenter(Presenter[State, Action, Event]):
    usual_players = 2

    def board(self, timeline: History) -> Board[State, Action, Event]:
        return BurgundyBoard(timeline)

    def preset_caption(self, name: str) -> Caption:
        return captions.standard()

    def option_caption(self, name: str) -> Caption:
        return captions.option(name)

    def value_name(self, option: str, value: Value) -> str:
        return captions.value(option, value)

    def value_picture(self, option: str, value: Value) -> Look | None:
        if option != "board":
            return None
        return look(_duchy, value) if isinstance(value, int) else look(_any_duchy)

    def illustrations(self, options: Values) -> dict[str, list[Illustration]]:
        return illustrations(is_2019=options["edition"] == 2019)

    def score_sheet(self, state: State) -> list[tuple[str, list[int]]]:
        return score_rows(state)

    def epilogue(self, board: Board[State, Action, Event]) -> Epilogue:
        return epilogue(board.timeline, board.narrator.names)

    def charts(self, timeline: History) -> list[Chart]:
        return charts_of(timeline)

    def lesson(self) -> list[Scene]:
        return scenes()


def _duchy(painter: QPainter, rect: QRectF, number: int) -> None:
    duchies.duchy(painter, paint.inset(rect, rect.width() * 0.02), number)


def _any_duchy(painter: QPainter, rect: QRectF) -> None:
    _duchy(painter, rect, 5)
    disc = paint.around(rect.center(), rect.width() * 0.58)
    paint.card(painter, disc, theme.PAPER_BRIGHT, theme.WALNUT, disc.width() / 2, 1)
    paint.text(painter, disc, "?", int(disc.height() * 0.75), bold=True, display=True)


PRESENTER = BurgundyPresenter()

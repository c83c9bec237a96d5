"""The Castles of Burgundy, as the screens around the table see it."""

from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.events import Event
from sobremesa.core.burgundy.state import State
from sobremesa.core.log import Town
from sobremesa.core.options import Values
from sobremesa.desktop.burgundy.board import BurgundyBoard
from sobremesa.desktop.burgundy.charts import charts_of
from sobremesa.desktop.burgundy.drawing.illustrations import illustrations
from sobremesa.desktop.burgundy.lesson import scenes
from sobremesa.desktop.burgundy.scene.recent_changes import History
from sobremesa.desktop.burgundy.scene.tips import score_rows
from sobremesa.desktop.burgundy.text.epilogue import epilogue
from sobremesa.desktop.story.epilogue import Epilogue
from sobremesa.desktop.table.board import Board, Illustration, Presenter
from sobremesa.desktop.table.charts import Chart
from sobremesa.desktop.table.lesson import Scene


class BurgundyPresenter(Presenter[State, Action, Event]):
    def board(self, timeline: History) -> Board[State, Action, Event]:
        return BurgundyBoard(timeline)

    def illustrations(self, options: Values, town: Town | None = None) -> dict[str, list[Illustration]]:
        return illustrations(is_2019=options["edition"] == 2019)

    def score_sheet(self, state: State) -> list[tuple[str, list[int]]]:
        return score_rows(state)

    def epilogue(self, board: Board[State, Action, Event]) -> Epilogue:
        return epilogue(board.timeline, board.narrator.names)

    def charts(self, timeline: History) -> list[Chart]:
        return charts_of(timeline)

    def lesson(self, options: Values) -> list[Scene]:
        return scenes()


PRESENTER = BurgundyPresenter()

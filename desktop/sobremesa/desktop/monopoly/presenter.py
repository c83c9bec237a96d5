"""How the screens around the table present Monopoly."""

from sobremesa.core.log import Town
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD, GROUPS, squares_in
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.rules.worth import net_worth
from sobremesa.core.monopoly.state import State
from sobremesa.core.options import Values
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.language import listed, tr
from sobremesa.desktop.monopoly.board import MonopolyBoard
from sobremesa.desktop.monopoly.charts import charts_of
from sobremesa.desktop.monopoly.drawing.pieces import DEED_SIZE
from sobremesa.desktop.monopoly.lesson import scenes
from sobremesa.desktop.monopoly.scene.tips import printed_deed
from sobremesa.desktop.monopoly.text.epilogue import epilogue
from sobremesa.desktop.monopoly.text.narration import MonopolyNarrator
from sobremesa.desktop.monopoly.text.words import Words, group_name
from sobremesa.desktop.story.epilogue import Epilogue
from sobremesa.desktop.table.board import Board, Illustration, Presenter
from sobremesa.desktop.table.charts import Chart
from sobremesa.desktop.table.lesson import Scene


class MonopolyPresenter(Presenter[State, Action, Event]):
    judged_in_chances = True

    def board(self, timeline: Timeline[State, Action, Event]) -> Board[State, Action, Event]:
        return MonopolyBoard(timeline)

    def illustrations(self, options: Values, town: Town | None = None) -> dict[str, list[Illustration]]:
        words = Words(options, town)
        deeds = [
            Illustration(
                [printed_deed(words, square) for square in group.squares],
                DEED_SIZE,
                f"{group_name(group)}: {listed([words.square(square) for square in group.squares])}",
            )
            for group in GROUPS
        ]
        return {"deeds": deeds}

    def score_sheet(self, state: State) -> list[tuple[str, list[int]]]:
        cash = [player.cash for player in state.players]
        built = [
            sum(state.levels[square] * BOARD[square].house_price for square in squares_in(player.deeds))
            for player in state.players
        ]
        deeds = [net_worth(state, seat) - cash[seat] - built[seat] for seat in range(len(cash))]
        return [(tr("Cash"), cash), (tr("Deeds"), deeds), (tr("Buildings"), built)]

    def epilogue(self, board: Board[State, Action, Event]) -> Epilogue:
        assert isinstance(board.narrator, MonopolyNarrator)
        return epilogue(board.timeline, board.narrator.names, board.narrator.words)

    def charts(self, timeline: Timeline[State, Action, Event]) -> list[Chart]:
        return charts_of(timeline)

    def lesson(self, options: Values) -> list[Scene]:
        return scenes(options)


PRESENTER = MonopolyPresenter()

"""Tells whoever goes out of a game their place, while the others play on."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.ending.paper import Z, lay_paper
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.board import AnyBoard, AnyPresenter, Seat
from sobremesa.desktop.table.frame import AnyFrame, Command, Tip
from sobremesa.desktop.table.looks import look
from sobremesa.host.manners import find_manners

_WIDTH, _HEIGHT = 620, 260


class Farewells:
    def __init__(self, board: AnyBoard, presenter: AnyPresenter) -> None:
        self._board, self._presenter = board, presenter
        self._manners = find_manners(board.timeline.game.id)
        self.told = self._mine_out()  # who already knows that they are out

    @property
    def is_due(self) -> bool:
        return bool(self._mine_out() - self.told)

    @property
    def is_last(self) -> bool:
        """Whether nobody at this screen plays on."""
        return len(self._mine_out()) == len(self._board.my_seats)

    def dismiss(self) -> None:
        self.told = self._mine_out()

    def draw(self, frame: AnyFrame, commands: list[Command]) -> None:
        seats, untold = self._board.seats, self._mine_out() - self.told
        exits = self._presenter.epilogue(self._board).exits
        index = max(index for index, gone in enumerate(exits) if gone.seat in untold)
        still_in = sum(not self._manners.is_out(frame.state, seat) for seat in range(len(seats)))
        gone, place = exits[index], still_in + len(exits) - index
        ordinals = [tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"), tr("7th"), tr("8th")]
        name = seats[gone.seat].name
        title = tr(
            "{name} finishes {place} of {count}", name=name, place=ordinals[place - 2], count=len(seats)
        )
        room = lay_paper(frame, _WIDTH, _HEIGHT, title, commands, has_trophies=False)
        victor = None if gone.by is None else seats[gone.by]
        drawing = look(_how, seats[gone.seat], victor, gone.words)
        frame.put("farewell", room, drawing, Z, tip=lambda: Tip(title, gone.words))
        frame.prompt, frame.primary = f"{title}. {gone.words}", commands[0]

    def _mine_out(self) -> set[int]:
        state = self._board.timeline.state
        return {seat for seat in self._board.my_seats if self._manners.is_out(state, seat)}


def _how(painter: QPainter, rect: QRectF, seat: Seat, victor: Seat | None, words: str) -> None:
    """The token lies on its side, next to that of whoever toppled it."""
    middle = QPointF(rect.center().x(), rect.top() + 40)
    if victor:
        victor.look.paint(painter, paint.around(middle - QPointF(44, 0), 72))
    painter.save()
    painter.translate(middle + QPointF(44 if victor else 0, 6))
    painter.rotate(70)
    seat.look.paint(painter, paint.around(QPointF(), 60))
    painter.restore()
    paint.text(painter, rect.adjusted(0, 84, 0, 0), words, 19, theme.theme().text, wrap=True)

"""What every part of the board needs in order to draw one frame."""

from dataclasses import dataclass

from sobremesa.core.burgundy.state import Player, State
from sobremesa.desktop.burgundy.drawing.layout import Area, Layout
from sobremesa.desktop.burgundy.scene.recent_changes import Recent
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import Frame


@dataclass
class DrawingContext:
    frame: Frame[State]
    layout: Layout
    seats: list[Seat]
    large: int  # the seat whose duchy is shown large, and for whom tiles are valued
    areas: dict[int, Area]
    recent: Recent
    picked_die: int | None  # an index into the rolled dice

    @property
    def state(self) -> State:
        return self.frame.state

    @property
    def is_playing(self) -> bool:
        """Whether the large duchy is that of a person whose decision it is."""
        return self.frame.settled and self.state.seat == self.large and self.seats[self.large].is_mine

    @property
    def picked_face(self) -> int | None:
        return None if self.picked_die is None else self.state.player.rolled[self.picked_die]


def unused_dice(player: Player) -> list[int]:
    """Indexes into `player.rolled`. Of two equal dice, the left one is used first."""
    if len(player.dice) == len(player.rolled):
        return list(range(len(player.rolled)))
    return [index for index, face in enumerate(player.rolled) if face in player.dice][-1:]

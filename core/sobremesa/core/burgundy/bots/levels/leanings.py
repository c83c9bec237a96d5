"""Judges that lean: towards a colour of tile, or between two other judges. They err alike every time."""

from typing import Final

from sobremesa.core.burgundy.bots.search.beam import Judge, Line

_IN_STORAGE: Final = 0.6  # the share of its fondness that a tile earns before it is placed


class Fond(Judge):
    """Overrates each tile of one colour by so many points, until the last round."""

    def __init__(self, judge: Judge, colour: int, points: float) -> None:
        self._judge = judge
        self._colour = colour
        self._points = points

    def weigh(self, lines: list[Line]) -> None:
        self._judge.weigh(lines)
        for line in lines:
            if not line.state.is_last_round():
                player = line.state.player
                placed = player.duchy.count(self._colour)
                stored = len([tile for tile in player.storage if tile.colour == self._colour])
                room = len(player.duchy.board.spaces_of[self._colour]) - placed
                line.value += self._points * (placed + _IN_STORAGE * min(stored, room))


class Blend(Judge):
    """Goes by `habit`, but for a `share` of `insight`."""

    def __init__(self, habit: Judge, insight: Judge, share: float) -> None:
        self._habit = habit
        self._insight = insight
        self._share = share

    def weigh(self, lines: list[Line]) -> None:
        self._habit.weigh(lines)
        by_habit = [line.value for line in lines]
        self._insight.weigh(lines)
        for index, line in enumerate(lines):
            line.value = self._share * line.value + (1 - self._share) * by_habit[index]

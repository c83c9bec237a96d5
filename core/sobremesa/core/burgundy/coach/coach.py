"""Hints and reviews. A move's worth is in points of lead: those gained, and those kept from the rivals."""

from math import exp
from typing import Final

from sobremesa.core.ai.coach import POINTS, Advice, Coach, Reason, Scale, Verdict
from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.actions import (
    Action,
    Buy,
    ChooseCastle,
    Decline,
    LoadGoods,
    Place,
    Sell,
    Take,
    TakeWorkers,
)
from sobremesa.core.burgundy.bots.search.beam import Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.planner import width_for
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.valuation import Valuer
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.rules.depots import tile_at
from sobremesa.core.burgundy.state import State

_WIDTH: Final = 4
_LINES: Final = 24
_SCALE: Final = Scale(POINTS, 1.0, 2.5, 5.0, [0.15, 0.3, 0.6, 1.2, 2.4])


class BurgundyCoach(Coach[State, Action]):
    def __init__(self, valuer: Valuer, judge: LeadJudge) -> None:
        super().__init__(GAME, _SCALE, frozenset(["takes_for_later", "buys_for_later", "grows_duchy"]))
        self._valuer = valuer
        self._judge = judge

    def outlook(self, state: State) -> list[float]:
        for seat in range(len(state.players)):
            self._valuer.ask(state, seat, False)
        return self._valuer.answers()

    def chances(self, state: State) -> list[float]:
        odds = [exp(score / self._judge.spread(state)) for score in self.outlook(state)]
        return [each / sum(odds) for each in odds]

    def advise(self, state: State, seat: int, count: int) -> list[Advice[Action]]:
        different: dict[Action, Line] = {}
        for line in plan_turns([start_of(state)], self._judge, width_for(state, _WIDTH), _LINES)[0]:
            different.setdefault(line.actions()[0], line)
        return [_advice(line) for line in list(different.values())[:count]]

    def judge(self, state: State, seat: int, played: Action) -> Verdict[Action]:
        listed = self.advise(state, seat, _LINES)
        found = [advice for advice in listed if advice.action == played] or [
            _advice(plan_turns([start_of(state).then(played)], self._judge, width_for(state, _WIDTH))[0][0])
        ]
        return Verdict(listed[0], found[0], listed[0].reasons[0])


def _advice(line: Line) -> Advice[Action]:
    first = line.path()[0]
    assert first.before is not None
    return Advice(
        line.actions(), line.value, [Reason(_reason(first.before.state, first.state, line.actions()))]
    )


def _reason(state: State, after: State, plan: list[Action]) -> str:
    action = plan[0]
    if isinstance(action, Place):
        return _reason_to_place(after, action)
    if isinstance(action, (Take, Buy)):
        tile = tile_at(state, action.depot, action.slot)
        is_placed = any(isinstance(later, Place) and tiles.TILES[later.tile] is tile for later in plan)
        if isinstance(action, Take):
            return "takes_to_place" if is_placed else "takes_for_later"
        return "buys_to_place" if is_placed else "buys_for_later"
    if isinstance(action, Sell):
        return "sells_goods"
    if isinstance(action, TakeWorkers):
        return "gains_workers"
    if isinstance(action, LoadGoods):
        return "loads_goods"
    if isinstance(action, ChooseCastle):
        return "starting_castle"
    return "declines_effect" if isinstance(action, Decline) else "saves_silver"


def _reason_to_place(after: State, action: Place) -> str:
    duchy, tile = after.player.duchy, tiles.TILES[action.tile]
    if duchy.is_full(duchy.board.colour_masks[tile.colour]):
        return "completes_colour"
    if duchy.is_full(duchy.board.region_of[action.space].mask):
        return "completes_region"
    if tile.colour == tiles.ANIMAL:
        return "scores_animals"
    if tile.colour == tiles.MINE:
        return "builds_mine"
    if tile.colour == tiles.MONASTERY:
        return "gains_monastery"
    return "grows_duchy" if tile.id in steps.EFFECTS and after.pending is steps.DICE else "uses_effect"

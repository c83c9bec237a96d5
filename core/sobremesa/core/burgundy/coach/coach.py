"""Hints and reviews. A move's worth is in points of lead: those gained, and those kept from the rivals."""

from typing import Final

from sobremesa.core.ai.bot import Advice, Coach, Thinking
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
from sobremesa.core.burgundy.bots.levels.expert import Expert
from sobremesa.core.burgundy.bots.search.beam import Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.planner import width_for
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.valuation import ScoreJudge, Valuer
from sobremesa.core.burgundy.rules.depots import tile_at
from sobremesa.core.burgundy.state import State

_REVIEW_WIDTH: Final = 4
_NOTICEABLE: Final = 0.75  # a smaller difference is within the network's error


class BurgundyCoach(Coach[State, Action]):
    def __init__(self, valuer: Valuer, judge: LeadJudge) -> None:
        super().__init__(False)
        self._valuer = valuer
        self._judge = judge
        self._expert = Expert(judge)

    def outlook(self, state: State) -> list[float]:
        for seat in range(len(state.players)):
            self._valuer.ask(state, seat, False)
        return self._valuer.answers()

    def advise(self, state: State, seat: int, thinking: Thinking) -> Advice[Action]:
        ranked = self._expert.rank(state, thinking)
        first = ranked[0].line.actions()[0]
        # A turn that has the same action in another order is no different choice.
        others = [candidate for candidate in ranked if first not in candidate.line.actions()] or ranked[-1:]
        return _advice(ranked[0].line, others[0].behind)

    def improve(self, state: State, seat: int, played: Action, thinking: Thinking) -> Advice[Action] | None:
        # With several rivals, weighing each would make a review slow and would change little.
        judge = self._judge if len(state.players) == 2 else ScoreJudge(self._valuer)
        start = start_of(state)
        plans = plan_turns([start, start.then(played)], judge, width_for(state, _REVIEW_WIDTH))
        best, after = plans[0][0], plans[1][0]
        loss = best.value - after.value
        return _advice(best, loss) if loss >= _NOTICEABLE and best.actions()[0] != played else None


def _advice(line: Line, worth: float) -> Advice[Action]:
    first = line.path()[0]
    assert first.before is not None
    return Advice(line.actions()[0], worth, _reason(first.before.state, first.state, line.actions()))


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

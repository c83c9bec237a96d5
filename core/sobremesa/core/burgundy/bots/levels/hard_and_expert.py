"""The hard and expert levels, which play their best turns on with sampled dice."""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.search.beam import Line, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.planner import width_for
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.valuation import ScoreJudge, Valuer
from sobremesa.core.burgundy.rules.rounds import pass_turn
from sobremesa.core.burgundy.rules.turn import Turn
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.steps import STARTING_CASTLE
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY

_WIDTH: Final = 10
_REPLY_WIDTH: Final = 3
_OWN_WIDTH: Final = 2  # for its next turn
_FUTURES_AT_ONCE: Final = 8  # between two looks at the clock
_FIRST_LOOK: Final = 4.0  # how many samples the judgement without looking ahead counts for


class Level:
    def __init__(self, plays_to_win: bool, candidates: int, hopeless: float, batches: list[int]) -> None:
        self.plays_to_win = plays_to_win  # and not just for its own score
        self.candidates = candidates
        self.hopeless = hopeless  # points behind the best, before any sample; it narrows as they come in
        self.batches = batches  # of samples, with two, three and four players

    def rivalry(self, state: State) -> float:
        """What a point of the rivals' mean score costs. Hurting one of several also helps the rest."""
        if not self.plays_to_win:
            return 0.0
        return 1.0 if len(state.players) == 2 else 0.5


HARD: Final = Level(False, 5, 2.5, [3, 0, 0])
EXPERT: Final = Level(True, 8, 3.5, [3, 3, 3])


class Candidate:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.round_end = line  # the last turn that can be foreseen, since this round's dice are in view
        self.total = _FIRST_LOOK * line.value
        self.weight = _FIRST_LOOK

    def value(self) -> float:
        return self.total / self.weight


class Future:
    """A candidate, played on with one sample of luck."""

    def __init__(self, candidate: Candidate, luck: Chance) -> None:
        self.candidate = candidate
        self.luck = luck
        self.state = _next_turn(candidate.round_end, luck)
        self.is_going_on = self.state.seat != NOBODY

    def follow(self, turn: Line, seat: int) -> None:
        """Take a turn as played. That of `seat` is the last."""
        is_last = turn.state.seat == seat
        self.state = turn.state if is_last else _next_turn(turn, self.luck)
        self.is_going_on = not is_last and self.state.seat != NOBODY


class LookAhead(Bot[State, Action]):
    def __init__(self, valuer: Valuer, level: Level) -> None:
        self._valuer = valuer
        self._level = level
        self._for_score = ScoreJudge(valuer)

    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        return self.rank(state, thinking, True)[0].line.actions()[0]

    def rank(self, state: State, thinking: Thinking, first_action_only: bool = False) -> list[Candidate]:
        """The best few ways to finish the turn, best first."""
        state, level, rng = _as_from_its_position(state), self._level, thinking.new_rng()
        judge = ScoreJudge(self._valuer, level.rivalry(state))
        effort = thinking.effort if level.plays_to_win else 1.0  # only the expert's time is a setting
        width = width_for(state, max(2, round(_WIDTH * min(1.0, effort))))
        lines = plan_turns([start_of(state)], judge, width, level.candidates)[0]
        candidates = [Candidate(line) for line in lines]
        # The last replies can be scored exactly, so no estimate should rule a turn out.
        contenders = candidates if state.is_last_round() else _within(candidates, level.hopeless)
        is_exact = state.is_last_round() and not level.plays_to_win
        for batch in range(round(level.batches[len(state.players) - 2] * effort)):
            is_settled = _begin_alike(contenders) if first_action_only else len(contenders) == 1
            if is_settled or is_exact or thinking.is_late():
                break
            if batch == 0:
                self._foresee_round(contenders, thinking)
            self._sample(contenders, state.seat, sample_luck(state, batch, rng), thinking)
            contenders = _within(contenders, level.hopeless / (batch + 2))
        others = [candidate for candidate in candidates if candidate not in contenders]
        return _best_first(contenders) + _best_first(others)

    def _foresee_round(self, candidates: list[Candidate], thinking: Thinking) -> None:
        """Let the rivals who are still to play this round reply, each for their own score."""
        no_luck = Chance(0)
        while waiting := [each for each in candidates if _is_mid_round(each.round_end.state)]:
            if thinking.is_late():
                return
            starts = [start_of(_next_turn(each.round_end, no_luck)) for each in waiting]
            width = width_for(starts[0].state, _REPLY_WIDTH)
            for index, lines in enumerate(plan_turns(starts, self._for_score, width)):
                waiting[index].round_end = lines[0]

    def _sample(
        self, candidates: list[Candidate], seat: int, lucks: list[Chance], thinking: Thinking
    ) -> None:
        """Play each candidate on to the end of this seat's next turn, all with the same luck."""
        futures = [Future(candidate, luck) for candidate in candidates for luck in lucks]
        while waiting := [future for future in futures if future.is_going_on]:
            if thinking.is_late():
                return  # a part of the samples would favour some candidates
            before = [future for future in waiting if future.state.seat != seat]
            group = (before or waiting)[:_FUTURES_AT_ONCE]
            starts = [start_of(future.state) for future in group]
            for index, lines in enumerate(plan_turns(starts, self._for_score, 1 if before else _OWN_WIDTH)):
                group[index].follow(lines[0], seat)
        self._count(futures, seat)

    def _count(self, futures: list[Future], seat: int) -> None:
        players = len(futures[0].state.players)
        cost = self._level.rivalry(futures[0].state) / (players - 1)
        seats = list(range(players)) if cost else [seat]
        for future in futures:
            for player in seats:
                self._valuer.ask(future.state, player, True)
        scores = iter(self._valuer.answers())
        for future in futures:
            for player in seats:
                future.candidate.total += next(scores) * (1.0 if player == seat else -cost)
            future.candidate.weight += 1


def _as_from_its_position(state: State) -> State:
    """A position has no chance counters, so imagined draws must not depend on them."""
    fresh = state.copy()
    fresh.rolls = fresh.goods_drawn = 0
    fresh.tiles_drawn = (0,) * len(state.tiles_drawn)
    return fresh


def _begin_alike(candidates: list[Candidate]) -> bool:
    return len({candidate.line.actions()[0] for candidate in candidates}) == 1


def _is_mid_round(state: State) -> bool:
    return state.seat != state.order[-1] and state.pending is not STARTING_CASTLE


def _next_turn(finished: Line, luck: Chance) -> State:
    turn = Turn(finished.state.copy())
    pass_turn(turn, luck)
    return turn.state


def _best_first(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.value())


def _within(candidates: list[Candidate], points: float) -> list[Candidate]:
    best = max([candidate.value() for candidate in candidates])
    return [candidate for candidate in candidates if candidate.value() >= best - points]

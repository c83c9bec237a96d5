"""The hard level, which plays for its own score. With one rival it looks ahead with sampled dice."""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.search.beam import Line, begin_alike, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.futures import Future, as_from_its_position, is_mid_round, next_turn
from sobremesa.core.burgundy.bots.search.planner import width_for
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.valuation import ScoreJudge, Valuer
from sobremesa.core.burgundy.state import State
from sobremesa.core.chance import Chance

_WIDTH: Final = 10
_REPLY_WIDTH: Final = 3
_OWN_WIDTH: Final = 2  # for its next turn
_CANDIDATES: Final = 5
_HOPELESS: Final = 2.5  # points behind the best, before any sample; it narrows as they come in
_BATCHES: Final = 3
_FUTURES_AT_ONCE: Final = 8  # between two looks at the clock
_FIRST_LOOK: Final = 4.0  # how many samples the judgement without looking ahead counts for


class Candidate:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.round_end = line  # the last turn that can be foreseen, since this round's dice are in view
        self.total = _FIRST_LOOK * line.value
        self.weight = _FIRST_LOOK

    def value(self) -> float:
        return self.total / self.weight


class Hard(Bot[State, Action]):
    def __init__(self, valuer: Valuer) -> None:
        self._valuer = valuer
        self._judge = ScoreJudge(valuer)

    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        state, rng = as_from_its_position(state), thinking.new_rng()
        lines = plan_turns([start_of(state)], self._judge, width_for(state, _WIDTH), _CANDIDATES)[0]
        contenders = _within([Candidate(line) for line in lines], _HOPELESS)
        for batch in range(_BATCHES if len(state.players) == 2 and not state.is_last_round() else 0):
            if begin_alike([each.line for each in contenders]) or thinking.is_late():
                break
            if batch == 0 and is_mid_round(state):
                self._foresee_reply(contenders)
            self._sample(contenders, seat, sample_luck(state, batch, rng), thinking)
            contenders = _within(contenders, _HOPELESS / (batch + 2))
        return _within(contenders, 0.0)[0].line.actions()[0]

    def _foresee_reply(self, candidates: list[Candidate]) -> None:
        starts = [start_of(next_turn(each.line, Chance(0))) for each in candidates]
        for index, lines in enumerate(plan_turns(starts, self._judge, _REPLY_WIDTH)):
            candidates[index].round_end = lines[0]

    def _sample(
        self, candidates: list[Candidate], seat: int, lucks: list[Chance], thinking: Thinking
    ) -> None:
        """Play each candidate on to the end of this seat's next turn, all with the same luck."""
        futures = [Future(candidate.round_end, luck) for candidate in candidates for luck in lucks]
        while waiting := [future for future in futures if future.is_going_on]:
            if thinking.is_late():
                return  # a part of the samples would favour some candidates
            before = [future for future in waiting if future.state.seat != seat]
            group = (before or waiting)[:_FUTURES_AT_ONCE]
            starts = [start_of(future.state) for future in group]
            for index, lines in enumerate(plan_turns(starts, self._judge, 1 if before else _OWN_WIDTH)):
                group[index].follow(lines[0], not before)
        for future in futures:
            self._valuer.ask(future.state, seat, True)
        for index, score in enumerate(self._valuer.answers()):
            candidate = candidates[index // len(lucks)]
            candidate.total += score
            candidate.weight += 1


def _within(candidates: list[Candidate], points: float) -> list[Candidate]:
    best = max([candidate.value() for candidate in candidates])
    return [candidate for candidate in candidates if candidate.value() >= best - points]

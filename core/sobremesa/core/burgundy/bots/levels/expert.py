"""The expert level, which plays the turn that is likeliest to win."""

from typing import Final

from sobremesa.core.ai.bot import Bot, Thinking
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.levels.outlook import Outlooks
from sobremesa.core.burgundy.bots.search.beam import Line, begin_alike, plan_turns, start_of
from sobremesa.core.burgundy.bots.search.futures import as_from_its_position
from sobremesa.core.burgundy.bots.search.planner import width_for
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.win_chances import lead_as_good_as
from sobremesa.core.burgundy.state import State

_WIDTH: Final = 10
_SAMPLED: Final = [3, 4, 6]  # turns, by the dice that are left. Twice as many meet the rivals' replies.
_LAST_TURNS: Final = 24
_BATCHES: Final = 3
_MOST_WORK: Final = 30_000  # estimates, after which no new batch begins
_UNLIKELY: Final = 4.5  # points behind the best, before the replies
_HOPELESS: Final = 3.5  # and after them; it narrows as samples come in
_FIRST_LOOK: Final = 4  # how many samples the judgement without them counts for
_TRUST_IN_REPLIES: Final = 0.75  # the rivals may choose otherwise, and the network errs after any reply


class Candidate:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.lead = line.value
        self.leads: list[float] = []  # one a sample
        self.work = 0
        self.behind = 0.0  # the best turn, when they were last compared on the same luck


class Expert(Bot[State, Action]):
    """With fewer batches of imagined luck, it is more often misled by them."""

    def __init__(self, judge: LeadJudge, batches: int = _BATCHES) -> None:
        self._judge = judge
        self._batches = batches
        self._outlooks = Outlooks(judge)

    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        return self.rank(state, thinking, True)[0].line.actions()[0]

    def rank(self, state: State, thinking: Thinking, first_action_only: bool = False) -> list[Candidate]:
        """The best few ways to finish the turn, best first."""
        state, is_end = as_from_its_position(state), state.is_last_round()
        width = width_for(state, max(2, round(_WIDTH * min(1.0, thinking.effort))))
        count = _LAST_TURNS if is_end else 2 * _SAMPLED[len(state.player.dice)]
        candidates = [Candidate(line) for line in plan_turns([start_of(state)], self._judge, width, count)[0]]
        # The last replies can be scored exactly, so no estimate should rule a turn out.
        contenders = _narrow(candidates, count, float("inf") if is_end else _UNLIKELY)
        if not _is_settled(contenders, first_action_only) and self._foresee(contenders, thinking):
            contenders = _narrow(contenders, count // 2, _HOPELESS)
            for batch in range(0 if is_end else round(self._batches * thinking.effort)):
                is_spent = sum([each.work for each in candidates]) > _MOST_WORK * thinking.effort
                if is_spent or _is_settled(contenders, first_action_only):
                    break
                if not self._sample(contenders, batch, thinking):
                    break
                contenders = _narrow(contenders, count, _HOPELESS / (batch + 2))
        return contenders + sorted([each for each in candidates if each not in contenders], key=_behind)

    def _foresee(self, candidates: list[Candidate], thinking: Thinking) -> bool:
        """Let the rivals who are still to play this round reply. False if time ran out."""
        for candidate in candidates:
            if thinking.is_late():
                return False
            trust = 1.0 if candidate.line.state.is_last_round() else _TRUST_IN_REPLIES
            candidate.lead += trust * (self._outlooks.of(candidate.line).foreseen - candidate.lead)
            candidate.leads = [candidate.lead] * _FIRST_LOOK
        return True

    def _sample(self, candidates: list[Candidate], batch: int, thinking: Thinking) -> bool:
        """Play every candidate on with the same luck. False if time ran out."""
        for candidate in candidates:
            if thinking.is_late():
                return False
            samples = self._outlooks.of(candidate.line).sampled(batch)
            candidate.leads += samples.leads
            candidate.work += samples.work
            candidate.lead = lead_as_good_as(candidate.leads, self._judge.spread(candidate.line.state))
        return True


def _is_settled(contenders: list[Candidate], first_action_only: bool) -> bool:
    return begin_alike([each.line for each in contenders]) if first_action_only else len(contenders) == 1


def _narrow(candidates: list[Candidate], count: int, points: float) -> list[Candidate]:
    """At most `count` of those within `points` of the best, best first."""
    best = max([candidate.lead for candidate in candidates])
    for candidate in candidates:
        candidate.behind = best - candidate.lead
    return [each for each in sorted(candidates, key=_behind)[:count] if each.behind <= points]


def _behind(candidate: Candidate) -> float:
    return candidate.behind

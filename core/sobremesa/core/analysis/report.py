"""What a review has found so far, as plain data, and what follows from it. It needs no coach."""

from math import fsum
from typing import Any, Final, NamedTuple

from sobremesa.core.ai.coach import SIZES, Scale, Verdict

LUCK: Final = "luck"
MISTAKE: Final = "mistake"
PLAY: Final = "play"  # a sound move whose effect the graph had not foreseen, such as a deal


# Moves count from 1, and 0 is the set-up. To play one again, go on from `move - 1`.


class Graph(NamedTuple):
    scale: Scale
    outlooks: dict[int, list[float]]  # after that move; a long game skips some
    chances: dict[int, list[float]]


class Plan(NamedTuple):
    """How many findings follow, in this order."""

    own: int  # the people's decisions; everyone's, if only bots played
    stretches: int
    others: int


class Decision(NamedTuple):
    move: int
    seat: int
    verdict: Verdict[Any]


class Shift(NamedTuple):
    """What one move, or the set-up, did to each seat's prospects, in the coach's unit."""

    move: int
    seat: int
    gains: list[float]
    luck: list[float]  # the part that is due to its dice and draws


class Stretch(NamedTuple):
    shifts: list[Shift]  # of some moves in a row, but for those that changed little and held no luck


Finding = Graph | Plan | Decision | Stretch


class Summary(NamedTuple):
    decisions: int
    loss: float
    loss_per_decision: float
    luck: float
    grade: str | None  # one of `GRADES`, if there was any decision
    sizes: dict[str, int]  # how many of each of `SIZES`
    themes: dict[str, list[Decision]]  # those same ones, the costliest theme first


class Swing(NamedTuple):
    move: int
    seat: int  # whose prospects changed
    gain: float  # below 0 for a setback
    cause: str  # `LUCK`, `MISTAKE` or `PLAY`


class Report:
    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.graph: Graph | None = None
        self.plan: Plan | None = None
        self.decisions: dict[int, Decision] = {}  # by move
        self.shifts: dict[int, Shift] = {}

    def add(self, finding: Finding) -> None:
        self.findings.append(finding)
        if isinstance(finding, Graph):
            self.graph = finding
        elif isinstance(finding, Plan):
            self.plan = finding
        elif isinstance(finding, Decision):
            self.decisions[finding.move] = finding
        else:
            self.shifts.update({shift.move: shift for shift in finding.shifts})

    @property
    def scale(self) -> Scale:
        """Known from the first finding on."""
        assert self.graph is not None
        return self.graph.scale

    @property
    def has_own_decisions(self) -> bool:
        return self.plan is not None and self._steps_done() >= self.plan.own

    @property
    def has_luck(self) -> bool:
        return self.plan is not None and self._steps_done() >= self.plan.own + self.plan.stretches

    @property
    def is_done(self) -> bool:
        return self.plan is not None and self._steps_done() == sum(self.plan)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return 0.0 if self.plan is None else (1 + self._steps_done()) / (1 + sum(self.plan))

    def summary(self, seat: int) -> Summary:
        losses = [each.verdict.loss for each in self.decisions.values() if each.seat == seat]
        loss, mistakes = fsum(losses), self.mistakes([seat])
        mean = loss / len(losses) if losses else 0.0
        sizes = [self.scale.size(each.verdict.loss) for each in mistakes]
        themes: dict[str, list[Decision]] = {}
        for mistake in mistakes:
            themes.setdefault(mistake.verdict.theme, []).append(mistake)
        costs = {theme: fsum([each.verdict.loss for each in made]) for theme, made in themes.items()}
        return Summary(
            len(losses),
            loss,
            mean,
            fsum([shift.luck[seat] for shift in self.shifts.values()]),
            self.scale.grade(mean) if losses else None,
            {size: sizes.count(size) for size in SIZES},
            {theme: themes[theme] for theme in sorted(costs, key=lambda theme: -costs[theme])},
        )

    def mistakes(self, seats: list[int]) -> list[Decision]:
        """Those seats' slips and worse, the worst first."""
        made = [each for each in self.decisions.values() if each.seat in seats and self._is_mistake(each)]
        return sorted(made, key=lambda each: (-each.verdict.loss, each.move))

    def best_against(self, seat: int, count: int) -> list[tuple[Decision, float]]:
        """The rivals' sound moves that cost that seat most, luck apart, and what each cost it."""
        found: list[tuple[Decision, float]] = []
        for move, shift in self.shifts.items():
            decision, cost = self.decisions.get(move), shift.luck[seat] - shift.gains[seat]
            is_sound = decision is not None and not self._is_mistake(decision)
            if is_sound and shift.seat != seat and cost >= self.scale.slip:
                found.append((self.decisions[move], cost))
        return sorted(found, key=lambda each: -each[1])[:count]

    def swings(self, count: int, apart: int = 1) -> list[Swing]:
        """The largest, in order of play. So that labels fit, they lie at least `apart` moves from another."""
        found = [self._swing(shift) for shift in self.shifts.values() if shift.move]
        chosen: list[Swing] = []
        for swing in sorted(found, key=lambda each: -abs(each.gain)):
            is_clear = all(abs(swing.move - other.move) >= apart for other in chosen)
            if len(chosen) < count and is_clear and abs(swing.gain) >= self.scale.mistake:
                chosen.append(swing)
        return sorted(chosen)

    def _swing(self, shift: Shift) -> Swing:
        """Told of the mover, unless another seat felt it far more. Its figure is that of its cause."""
        gains, decision = shift.gains, self.decisions.get(shift.move)
        felt = [abs(gain) * (2 if seat == shift.seat else 1) for seat, gain in enumerate(gains)]
        seat = felt.index(max(felt))
        loss, luck = 0.0 if decision is None else decision.verdict.loss, shift.luck[seat]
        if loss >= max(abs(luck), abs(gains[seat]) / 2, self.scale.slip):
            return Swing(shift.move, shift.seat, -loss, MISTAKE)
        if abs(luck) >= abs(gains[seat] - luck):
            return Swing(shift.move, seat, luck, LUCK)
        return Swing(shift.move, seat, gains[seat] - luck, PLAY)

    def _is_mistake(self, decision: Decision) -> bool:
        return decision.verdict.loss >= self.scale.slip

    def _steps_done(self) -> int:
        return len(self.findings) - 2  # the graph and the plan

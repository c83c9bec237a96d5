"""What a game's coach answers. Hints, the review, the tutor and puzzles all ask it, so they agree."""

from math import fsum
from typing import Any, Final, Generic

from sobremesa.core.chance import Chance
from sobremesa.core.fields import Json
from sobremesa.core.game import A, Game, S
from sobremesa.core.log import Move

CHANCE: Final = "chance"  # of winning, from 0 to 1
POINTS: Final = "points"  # of lead over the rivals

SIZES: Final = ("slip", "mistake", "blunder")
GRADES: Final = ("master", "expert", "strong", "fair", "casual", "beginner")

_LUCK_SAMPLES: Final = 8


class _Plain:
    """Compared, shown and pickled by its parts. Compiled, a dataclass cannot be generic."""

    def parts(self) -> tuple[object, ...]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Plain) and type(other) is type(self) and other.parts() == self.parts()

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.parts()!r}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.parts()


class Reason(_Plain):
    """An id, and the JSON data that its sentence needs. The desktop has the words."""

    def __init__(self, id: str, facts: Json | None = None) -> None:
        self.id = id
        self.facts: Json = facts or {}

    def parts(self) -> tuple[object, ...]:
        return self.id, self.facts


class Advice(_Plain, Generic[A]):
    def __init__(self, actions: list[A], value: float, grounds: list[Reason]) -> None:
        self.actions = actions  # the rest of the turn, as far as no luck or answer is needed
        self.value = value  # in the coach's unit; higher is better for the seat
        self.grounds = grounds  # the weightiest first

    @property
    def action(self) -> A:
        return self.actions[0]

    @property
    def reasons(self) -> list[str]:
        return [reason.id for reason in self.grounds]

    def parts(self) -> tuple[object, ...]:
        return self.actions, self.value, self.grounds


class Verdict(_Plain, Generic[A]):
    def __init__(self, best: Advice[A], played: Advice[A], theme: str) -> None:
        self.best = best  # with its grounds worked out against what was played
        self.played = played  # that action, followed up as well as can be
        self.theme = theme  # an id: what the choice was about

    @property
    def loss(self) -> float:
        return max(0.0, self.best.value - self.played.value)

    def parts(self) -> tuple[object, ...]:
        return self.best, self.played, self.theme


class Scale(_Plain):
    """What counts as much in a game, in its coach's unit."""

    def __init__(self, unit: str, slip: float, mistake: float, blunder: float, grades: list[float]) -> None:
        self.unit = unit
        self.slip = slip  # the least loss that is called so, like the next two
        self.mistake = mistake
        self.blunder = blunder
        self.grades = grades  # the most loss per decision that earns each of `GRADES` but the last

    def parts(self) -> tuple[object, ...]:
        return self.unit, self.slip, self.mistake, self.blunder, self.grades

    def size(self, loss: float) -> str | None:
        """One of `SIZES`, or None for a loss that is too small to speak of."""
        reached = len([least for least in [self.slip, self.mistake, self.blunder] if loss >= least])
        return SIZES[reached - 1] if reached else None

    def grade(self, loss_per_decision: float) -> str:
        return GRADES[len([most for most in self.grades if loss_per_decision > most])]


class Coach(Generic[S, A]):
    """Every answer follows from the position alone: no key, clock, chance counter or earlier call.

    It leaves `state` as it found it.
    """

    def __init__(self, game: Game[S, A, Any], scale: Scale, general_reasons: frozenset[str]) -> None:
        self.game = game
        self.scale = scale
        self.general_reasons = general_reasons  # ids of those that say nothing particular to the position

    def advise(self, state: S, seat: int, count: int) -> list[Advice[A]]:
        """At most `count`, best first, whose first actions differ. The best does not depend on `count`."""
        raise NotImplementedError

    def judge(self, state: S, seat: int, played: A) -> Verdict[A]:
        """The best is `advise`'s first, and an action that `advise` lists has the very same value here."""
        raise NotImplementedError

    def is_choice(self, state: S, seat: int, played: A) -> bool:
        """Whether a legal action was a real decision, which a review judges and counts. It is quick."""
        return seat == self.game.to_act(state) and self.game.legal(state, seat) != [played]

    def outlook(self, state: S) -> list[float]:
        """Each seat's chance of winning, or its forecast final score if the unit is points."""
        raise NotImplementedError

    def chances(self, state: S) -> list[float]:
        """Each seat's chance of winning."""
        raise NotImplementedError

    def luck(self, before: S, move: Move, after: S) -> list[float]:
        """What the move's dice and draws gave each seat over the average ones, so that its mean is zero."""
        outcomes = [after]
        for seed in range(_LUCK_SAMPLES):
            outcomes.append(self.game.copy(before))
            self.game.perform(outcomes[-1], move.seat, move.action, Chance(seed))
        values = [self.outlook(state) for state in outcomes]
        actual, *others = values if self.scale.unit == CHANCE else [leads(each) for each in values]
        return [own - fsum([each[seat] for each in others]) / len(others) for seat, own in enumerate(actual)]

    def opening_luck(self, state: S) -> list[float]:
        """The same, for the game's own set-up, which left `state`."""
        return [0.0] * len(self.game.scores(state))

    def worths(self, state: S, seat: int) -> dict[tuple[int, ...], float]:
        """What each thing to be had would add for that seat, by its place: (depot, slot), or (square,)."""
        raise NotImplementedError

    def play_out(self, state: S, chance: Chance) -> list[float]:
        """`results` after one quick, strong game to the end. Luck may be taken out, if the mean is kept."""
        raise NotImplementedError

    def results(self, state: S) -> list[float]:
        """How a finished game came out for each seat: its share of the win, or its lead over the rest."""
        if self.scale.unit == CHANCE:
            return self.shares(state)
        return leads([float(score) for score in self.game.scores(state)])

    def shares(self, state: S) -> list[float]:
        """Each seat's share of the win, in a finished game."""
        winners, seats = self.game.winners(state), range(len(self.game.scores(state)))
        return [1 / len(winners) if seat in winners else 0.0 for seat in seats]


def leads(scores: list[float]) -> list[float]:
    """How far each seat is ahead of the best of the others."""
    return [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]


AnyCoach = Coach[Any, Any]

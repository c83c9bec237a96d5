"""Puts a game's ids and numbers into words. This module, and each game's narrator, load no Qt."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic

from sobremesa.core.ai.coach import Reason
from sobremesa.core.chance import Chance
from sobremesa.core.game import A, E, Game, S
from sobremesa.core.log import Move, Town
from sobremesa.core.options import Values
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.story.reporter import Storyline


@dataclass(frozen=True)
class Step(Generic[S, A]):
    """One numbered part of a line of play."""

    state: S  # before it
    actions: tuple[A, ...]
    words: str


class Narrator(Storyline[S, E], Generic[S, A, E]):
    def __init__(self, names: list[str], options: Values, town: Town | None = None) -> None:
        self.names = names
        self.options = options
        self.town = town
        self.you: int | None = None  # the seat that a reporter speaks to, where one person plays this screen
        self.score_scale = 1  # what a score is multiplied by, to be shown

    @abstractmethod
    def opening(self, events: list[E]) -> list[str]:
        """The set-up, in sentences."""

    @abstractmethod
    def move(self, move: Move) -> list[str]:
        """What happened, in short sentences; none for a move not worth telling."""

    @abstractmethod
    def action(self, state: S, seat: int, action: A) -> str:
        """The action as an order ("Buy Rue de la Paix for 400"). No two legal actions read alike."""

    @abstractmethod
    def refusal(self, state: S, seat: int, action: A, reason: str) -> str:
        """Why the game's rules refuse the action, in the rule's words."""

    @abstractmethod
    def reason(self, state: S, seat: int, reason: Reason, is_against_played: bool = False) -> str:
        """One of the grounds for a line that starts in `state`, as a sentence. Empty if not worth saying."""

    @abstractmethod
    def theme(self, theme: str) -> str:
        """What a choice was about, in a few words."""

    @abstractmethod
    def worths_legend(self, seat: int) -> str:
        """What the figures of `Board.worth_labels` are."""

    @abstractmethod
    def purse(self, state: S, seat: int) -> str:
        """The one figure that tells most about a player: their cash, or their points."""

    def steps(self, seat: int, line: Sequence[tuple[S, A]]) -> list[Step[S, A]]:
        """A line, given as each action and the state before it. A game may tell several actions as one."""
        return [Step(state, (action,), self.action(state, seat, action)) for state, action in line]


AnyNarrator = Narrator[Any, Any, Any]


def alternative(was_played: bool) -> str:
    """What a reason calls the line that it is set against."""
    return tr("The move played") if was_played else tr("The alternative")


def narrator_for(timeline: AnyTimeline) -> AnyNarrator:
    kind = import_module(f"sobremesa.desktop.{timeline.game.id}.text.narration").NARRATOR
    names = [plain(player.name) for player in timeline.labels.players]
    narrator: AnyNarrator = kind(names, timeline.setup.options, timeline.labels.town)
    return narrator


def steps_of(
    game: Game[S, A, E], narrator: Narrator[S, A, E], state: S, seat: int, actions: Sequence[A]
) -> list[Step[S, A]]:
    """Only the last of the actions may need luck, or another player's answer."""
    states = [state]
    for action in actions[:-1]:
        states.append(game.copy(states[-1]))
        game.perform(states[-1], seat, action, Chance(0))
    return narrator.steps(seat, list(zip(states, actions, strict=False)))


def tell(timeline: AnyTimeline) -> Iterator[tuple[int, str]]:
    """The game up to its cursor, as (move number, sentence). The set-up is move 0."""
    narrator = narrator_for(timeline)
    for sentence in narrator.opening(timeline.opening):
        yield 0, sentence
    for number, move in enumerate(timeline.moves[: timeline.cursor], 1):
        for sentence in narrator.move(move):
            yield number, sentence

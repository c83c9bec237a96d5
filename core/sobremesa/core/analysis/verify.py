"""Runs the rules again over a recorded match."""

from itertools import zip_longest
from typing import Any

from sobremesa.core.chance import Chance
from sobremesa.core.errors import SobremesaError
from sobremesa.core.match import AnyMatch, Match
from sobremesa.core.timeline import AnyTimeline


class Disagreement:
    def __init__(self, move: int, detail: str) -> None:
        self.move = move  # 0 is the set-up
        self.detail = detail

    def __str__(self) -> str:
        return f"move {self.move} disagrees with the rules: {self.detail}"


def verify(timeline: AnyTimeline) -> Disagreement | None:
    """The first move, undone ones included, that the rules refuse or give another outcome."""
    game, setup = timeline.game, timeline.setup
    number = 0
    try:
        if setup.position is None:
            blank = game.blank(len(timeline.labels.players), setup.options)
            _compare(timeline.opening, game.set_up(blank, Chance(setup.seed, setup.upcoming)))
        match: AnyMatch = Match(timeline.fork(0))
        for move in timeline.moves:
            number += 1
            _compare(move.events, match.play(move.seat, move.action))
    except SobremesaError as error:
        return Disagreement(number, str(error))
    return None


def _compare(recorded: list[Any], ruled: list[Any]) -> None:
    for kept, due in zip_longest(recorded, ruled, fillvalue="nothing"):
        if kept != due:
            raise SobremesaError(f"the save has {kept} where the rules give {due}")

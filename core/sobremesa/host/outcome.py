"""How a game came out for the people at it."""

import hashlib
import json
from dataclasses import dataclass

from sobremesa.core.timeline import AnyTimeline


@dataclass(frozen=True)
class Outcome:
    game: str
    names: list[str]
    bots: list[str]  # who really played each seat; "" for a person
    scores: list[int]
    winners: list[int]  # none if the people were all out while bots played on
    assisted: bool


def identity_of(timeline: AnyTimeline) -> str:
    """The same for every copy and branch of one game, and for no other. It gives the seed away."""
    setup, names = timeline.setup, [player.name for player in timeline.labels.players]
    # Not the options, to which a later version may add.
    return hashlib.sha256(json.dumps([timeline.game.id, setup.seed, names]).encode()).hexdigest()[:24]


def outcome_of(timeline: AnyTimeline, bots: list[str]) -> Outcome:
    game, labels = timeline.game, timeline.labels
    names = [player.name for player in labels.players]
    scores, winners = game.scores(timeline.state), game.winners(timeline.state)
    return Outcome(game.id, names, bots, scores, winners, labels.assisted)

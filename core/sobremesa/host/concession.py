"""Bots that have all but lost to the one person left offer them the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.manners import find_manners
from sobremesa.host.question import Question
from sobremesa.host.votes import HOPELESS, Vote, vote_to_end

ROUNDS_OF_PEACE = 10  # after an offer


class Concession:
    def __init__(self, timeline: AnyTimeline) -> None:
        self._timeline = timeline
        self._manners = find_manners(timeline.game.id)
        self._next_round = 0  # in which the bots may weigh their chances
        self._weighed: tuple[Vote, Question[list[float]]] | None = None

    def consider(
        self, bot: int, people: Sequence[int], weigh_chances: Callable[[], Question[list[float]]]
    ) -> None:
        """`bot` is to act, and `people` are still in. The game does not wait for the chances."""
        timeline = self._timeline
        now = timeline.game.rounds(timeline.state)
        if timeline.setup.deal and self._manners.has_set_length(timeline.state):
            return  # an early lead could not be set beside the others
        if now < self._next_round or len(people) != 1 or bot in people:
            return
        if action := self._manners.concession(timeline.state, bot, people[0]):
            self._next_round = now + 1
            self._weighed = replace(vote_to_end(timeline, bot, action, people), bots=()), weigh_chances()

    def offer(self, now: float) -> Vote | None:
        """The question for the person, once the chances are known to leave all the bots hopeless."""
        if self._weighed is None or not self._weighed[1].is_settled(now):
            return None
        (vote, chances), self._weighed = self._weighed, None
        try:
            is_lost = chances.answer()[vote.winners[0]] >= 1 - HOPELESS
        except Exception:  # those who cannot tell play on
            is_lost = False
        if not is_lost:
            return None
        self._next_round += ROUNDS_OF_PEACE - 1
        return vote

    def forget(self) -> None:
        if self._weighed:
            self._weighed[1].withdraw()
        self._weighed = None

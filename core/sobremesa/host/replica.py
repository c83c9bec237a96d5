"""A game as a screen knows it: folded from the Host's updates, with no seed."""

from collections.abc import Collection
from dataclasses import replace

from sobremesa.core.log import Move
from sobremesa.core.match import AnyMatch, Match
from sobremesa.core.timeline import AnyTimeline, Timeline
from sobremesa.host.updates import Jumped, Moved, Relabelled, Status, Update


class Replica:
    def __init__(
        self, source: AnyTimeline, revision: int, status: Status, seats: Collection[int] | None = None
    ) -> None:
        """`seats` are those played from here; without them, every person's."""
        setup = replace(source.setup, seed=0, upcoming={}, deal="")
        self.timeline: AnyTimeline = Timeline(source.game, setup, source.labels, source.opening)
        self.timeline.moves = source.moves[: source.cursor]
        self.timeline.seek(source.cursor)
        self.revision = revision
        self.status = status
        self._seats = seats
        # The rules can be asked anything but to play, which takes the seed.
        self._match: AnyMatch = Match(self.timeline)
        self.legal, self.refusal, self.position = self._match.legal, self._match.refusal, self._match.position

    @property
    def to_act(self) -> int | None:
        return self._match.to_act

    @property
    def people(self) -> list[int]:
        return self.timeline.labels.people()

    @property
    def my_seats(self) -> list[int]:
        return [seat for seat in self.people if self._seats is None or seat in self._seats]

    def take(self, update: Update) -> None:
        self.revision, self.status = update.revision, update.status
        match update.content:
            case Moved(move):
                self._fold(move)
            case Jumped(kept, redone):
                self.timeline.seek(kept)
                self.timeline.drop_undone()
                for move in redone:
                    self._fold(move)
            case Relabelled(labels):
                self.timeline.labels = labels

    def _fold(self, move: Move) -> None:
        self.timeline.game.fold(self.timeline.state, move.events)
        self.timeline.append(Move(move.seat, move.action, move.events, move.auto))

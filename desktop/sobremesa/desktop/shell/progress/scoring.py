"""Tells the scorekeeper what becomes of one open game."""

from collections.abc import Callable
from contextlib import suppress

from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.progress.scorekeeper import Scorekeeper
from sobremesa.host.autosave import Autosave
from sobremesa.host.outcome import Outcome, identity_of, outcome_of


class Scoring:
    def __init__(
        self,
        timeline: AnyTimeline,
        autosave: Autosave,
        keeper: Scorekeeper,
        failed: Callable[[OSError], None],
    ) -> None:
        self._timeline, self._autosave, self._keeper, self._failed = timeline, autosave, keeper, failed
        self._marked = autosave.path
        self._was_assisted = timeline.labels.assisted
        self._players = timeline.labels.players
        self._is_unsettled = False  # it has moves that the records do not know of

    def open(self, outcome: Outcome | None) -> None:
        """With the `outcome` that it has already. A finished game that is only looked at does not count."""
        self._is_unsettled = self._keeper.is_marked(self._marked)
        if outcome is None:
            self._keeper.mark(self._marked)
        elif self._is_unsettled or self._autosave.rescue_path:
            self.decide(outcome)

    def follow(self, shown: AnyTimeline) -> None:
        """`shown` is the screen's timeline, which an undo reaches after its mark of assistance does."""
        if self._autosave.path != self._marked:
            self._marked = self._autosave.path
            self._keeper.mark(self._marked)
        if shown.labels.assisted and not self._was_assisted:
            self._was_assisted = True
            outcome = outcome_of(shown, [player.bot for player in self._players])
            with suppress(OSError):  # it is tried again
                if not self._timeline.setup.deal:
                    self._keeper.leave(identity_of(self._timeline), self._marked.name, shown, outcome, True)
        self._players = shown.labels.players

    def note_move(self) -> None:
        if not self._is_unsettled:
            self._is_unsettled = True
            self._keeper.mark(self._marked)  # a finished game may have been undone

    def decide(self, outcome: Outcome) -> None:
        try:
            self._keeper.finish(identity_of(self._timeline), self._marked.stem, self._timeline, outcome)
        except OSError as error:
            self._failed(error)

    def close(self) -> None:
        with suppress(OSError):  # then the mark stays
            if self._is_unsettled:
                self._keeper.settle(self._marked, self._timeline)
        self._keeper.unmark(self._marked)

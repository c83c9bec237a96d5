"""A click does what the player saw: one that was on its way when the buttons changed plays nothing."""

from time import monotonic

REACTION_SECONDS = 0.7


class LateClicks:
    def __init__(self) -> None:
        self._until: float | None = 0.0  # None until the change is on screen
        self._spared: int | None = None

    def buttons_changed(self, by: int | None = None) -> None:
        """A person who changed them `by` their own move expects it, and may go on at once."""
        is_ongoing = self._until is None and self._spared is None
        self._until, self._spared = None, None if is_ongoing else by

    def shown(self) -> None:
        if self._until is None:
            self._until = monotonic() + REACTION_SECONDS

    def forget(self) -> None:
        self._until = 0.0

    def is_late(self, seat: int, is_shared: bool) -> bool:
        """Where the mouse `is_shared`, a run of hasty clicks stays late until it pauses."""
        if seat == self._spared or (self._until is not None and monotonic() >= self._until):
            return False
        if is_shared and self._until is not None:
            self._until = monotonic() + REACTION_SECONDS
        return True

"""The players' screens. Bots wait until each has shown the last move, but not for ever."""

from sobremesa.host.who_moves_when import Attention

SHOWING_SECONDS = 8
BUSY_SECONDS = 30


class Screens:
    def __init__(self) -> None:
        self._reports: dict[int, tuple[Attention, int]] = {}
        self._given_up: set[int] = set()  # until they are ready again

    def __bool__(self) -> bool:
        return any(attention is not Attention.AWAY for attention, _ in self._reports.values())

    def report(self, screen: int, attention: Attention, revision: int) -> None:
        self._reports[screen] = attention, revision
        if attention is Attention.READY:
            self._given_up.discard(screen)

    def drop(self, screen: int) -> None:
        self._reports.pop(screen, None)
        self._given_up.discard(screen)

    def patience(self, revision: int) -> float:
        """For how long after that revision began the slowest screen is waited for."""
        return max((self._patience(screen, revision) for screen in self._reports), default=0)

    def give_up(self, revision: int, seconds: float) -> None:
        """On those that have had all their time."""
        self._given_up |= {
            screen for screen in self._reports if 0 < self._patience(screen, revision) <= seconds
        }

    def _patience(self, screen: int, revision: int) -> float:
        attention, seen = self._reports[screen]
        if screen in self._given_up or attention is Attention.AWAY:
            return 0
        if attention is Attention.BUSY:
            return BUSY_SECONDS
        return 0 if (attention, seen) == (Attention.READY, revision) else SHOWING_SECONDS

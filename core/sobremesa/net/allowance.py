"""How often something may be done."""


class Allowance:
    """So many a second on average, and `burst` at once."""

    def __init__(self, rate: float, burst: int, now: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = float(burst), now

    def wait(self, now: float) -> float:
        """The seconds until there is one to take."""
        return max(0, (1 - self._refilled(now)) / self._rate)

    def take(self, now: float) -> bool:
        left = self._refilled(now)
        self._left, self._at = left - 1 if left >= 1 else left, now
        return left >= 1

    def is_whole(self, now: float) -> bool:
        return self._refilled(now) == self._burst

    def _refilled(self, now: float) -> float:
        return min(self._burst, self._left + (now - self._at) * self._rate)

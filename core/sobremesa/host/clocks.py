"""Time that counts only while it runs."""

import math
from dataclasses import replace

from sobremesa.core.log import TimeLimit


class Stopwatch:
    def __init__(self, seconds: float = 0.0) -> None:
        self._seconds = seconds
        self._since: float | None = None

    def run(self, is_running: bool, now: float) -> None:
        self._seconds, self._since = self.seconds(now), now if is_running else None

    def seconds(self, now: float) -> float:
        return self._seconds + (0 if self._since is None else now - self._since)

    def time_at(self, seconds: float) -> float | None:
        """When it will show so many seconds; None while it is stopped."""
        return None if self._since is None else self._since + seconds - self._seconds


def minutes_left(limit: TimeLimit, played: float) -> int:
    return 0 if limit.last_round is not None else max(0, math.ceil(limit.minutes - played / 60))


def wound_on(limit: TimeLimit, played: float, rounds: int) -> TimeLimit:
    """The limit as it is stored: by the minute, and with the round in which it ran out."""
    minutes_played = min(limit.minutes, int(played // 60))
    has_just_run_out = limit.last_round is None and minutes_played == limit.minutes
    return replace(limit, played=minutes_played, last_round=rounds if has_just_run_out else limit.last_round)


def until_next(period: float, seconds: float) -> float:
    """How long until a figure that counts whole periods changes."""
    return period - seconds % period

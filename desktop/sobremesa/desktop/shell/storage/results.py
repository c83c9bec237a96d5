"""The results of finished games."""

from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Field
from sobremesa.core.log import LONGEST_NAME
from sobremesa.core.saves.documents import Document
from sobremesa.host.outcome import Outcome

ELSEWHERE = "elsewhere"  # among a result's bots: a person at another machine, whose win is not ours


@dataclass(frozen=True)
class Result:
    """An `Outcome` as it is stored."""

    game: str
    day: str  # ISO 8601
    names: list[str]
    bots: list[str]
    scores: list[int]
    winners: list[int]
    assisted: bool


class Records:
    def __init__(self, home: Path) -> None:
        self.document = Document(home / "statistics.json", "statistics")
        self._unwritten: dict[str, tuple[Result, str]] = {}

    def add(self, key: str, outcome: Outcome, former_key: str) -> None:
        """A game counts once, as it first came out. Raises `OSError`.

        The first release kept results by the name of the save, which is `former_key`.
        """
        result = Result(day=date.today().isoformat(), **asdict(outcome))
        self._unwritten.setdefault(key, (result, former_key))
        self.catch_up()

    def catch_up(self) -> None:
        """Write the results that have not been written yet. Raises `OSError`."""
        if not self._unwritten:
            return
        data = self.document.load()
        stored = data.get("results", {})
        if not isinstance(stored, dict):
            data["unreadable_results"], stored = stored, {}
        new = {
            key: asdict(result)
            for key, (result, former_key) in self._unwritten.items()
            if key not in stored and former_key not in stored
        }
        if new:
            self.document.store({**data, "results": {**stored, **new}})
        self._unwritten = {}

    def results(self) -> list[Result]:
        """Those that can be read. Any others stay in the file."""
        stored = self.document.load().get("results")
        read = (
            [_read(Field(entry, "result")) for entry in stored.values()] if isinstance(stored, dict) else []
        )
        return [result for result in read if result]


def _read(entry: Field) -> Result | None:
    try:
        names = [name.text(LONGEST_NAME) for name in entry["names"].each(2, 8)]
        seats = len(names)
        return Result(
            entry["game"].text(LONGEST_NAME),
            entry["day"].text(10),
            names,
            [bot.text(LONGEST_NAME) for bot in entry["bots"].each(seats, seats)],
            [score.whole(-(10**15), 10**15) for score in entry["scores"].each(seats, seats)],
            [seat.whole(0, seats - 1) for seat in entry["winners"].each(0, seats)],
            entry["assisted"].flag(),
        )
    except BadData:
        return None

"""What a person's games add up to. No Qt."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from itertools import permutations
from statistics import fmean

from sobremesa.desktop.language import percent, tr
from sobremesa.desktop.shell.progress.entries import Entry
from sobremesa.desktop.shell.progress.summing_up import COMEBACK, LONG_ODDS
from sobremesa.desktop.shell.storage.results import Judged
from sobremesa.desktop.story.scorebook import Feat, find_scorebook

Games = list[tuple[Entry, int]]  # each with the person's seat, the earliest first

RECENT = 20  # games, beyond which a habit may have been mended
_STREAK = 5


@dataclass(frozen=True)
class Habit:
    theme: str
    count: int
    loss: float


@dataclass(frozen=True)
class Comparison:
    games: int
    own: dict[str, float]
    expert: dict[str, float]  # at tables of the same sizes, or the nearest that were measured


def is_own_win(entry: Entry, seat: int) -> bool:
    return seat in entry.result.winners and seat in entry.rated


def reviewed(games: Games) -> list[tuple[Entry, Judged]]:
    return [(entry, judged) for entry, seat in games if (judged := entry.judged[seat]) and judged.decisions]


def habits(games: Games) -> list[Habit]:
    """In the latest games that have a report, the commonest first."""
    counts, losses = Counter[str](), dict[str, float]()
    for _, judged in reviewed(games)[-RECENT:]:
        for theme, (count, loss) in judged.mistakes.items():
            counts[theme] += count
            losses[theme] = losses.get(theme, 0) + loss
    found = [Habit(theme, count, losses[theme]) for theme, count in counts.items() if count]
    return sorted(found, key=lambda habit: (-habit.count, -habit.loss))


def beside_the_expert(games: Games, game_id: str) -> Comparison:
    """With no games, the expert's figures are for two players."""
    latest = [
        (entry.result, seat) for entry, seat in games if entry.result.sources and entry.result.sources[seat]
    ]
    latest = latest[-RECENT:]
    # tools/measure_sources.py writes it.
    measured = json.loads(files("sobremesa.assets").joinpath("sources", f"{game_id}.json").read_bytes())
    sizes = [len(result.names) for result, _ in latest] or [2]
    tables = [measured[min(measured, key=lambda key: abs(int(key) - size))]["sources"] for size in sizes]
    sources = find_scorebook(game_id).source_names()
    own = [result.sources[seat] for result, seat in latest]
    return Comparison(len(latest), _means(own, sources), _means(tables, sources))


def head_to_head(entries: Iterable[Entry]) -> Counter[tuple[str, str]]:
    """How often the first profile finished ahead of the second, with or without help."""
    return Counter(
        (entry.owners[one], entry.owners[other])
        for entry in entries
        for one, other in permutations([seat for seat, owner in enumerate(entry.owners) if owner], 2)
        if entry.places[one] < entry.places[other] and other in entry.seats
    )


def all_feats(game_id: str) -> dict[str, Feat]:
    comeback = tr("Win after the coach gave you under {chance}.", chance=percent(LONG_ODDS))
    return {
        COMEBACK: Feat(tr("Never say die"), comeback, "cast/random"),
        "streak": Feat(tr("On a roll"), tr("Win {n} rated games in a row.", n=_STREAK), "common/trophy"),
        "expert": Feat(tr("Top of the ladder"), tr("Beat Amparo, the expert."), "cast/expert"),
        **find_scorebook(game_id).feats(),
    }


def feats_done(games: Games) -> dict[str, list[Entry]]:
    """The games in which each was done."""
    done, streak = dict[str, list[Entry]](), 0
    for entry, seat in games:
        feats = [*entry.result.feats[seat]] if entry.result.feats else []
        if seat in entry.rated:
            streak = streak + 1 if is_own_win(entry, seat) else 0
            feats += ["streak"] * (streak > 0 and streak % _STREAK == 0)
            feats += ["expert"] * (streak > 0 and "expert" in entry.result.bots)
        for feat in feats:
            done.setdefault(feat, []).append(entry)
    return done


def _means(tables: list[dict[str, float]], sources: Iterable[str]) -> dict[str, float]:
    return {source: fmean(table.get(source, 0) for table in tables) for source in sources if tables}

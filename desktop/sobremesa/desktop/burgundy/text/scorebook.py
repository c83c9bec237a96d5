"""Feats, and where the points came from. This module loads no Qt."""

from collections import Counter
from collections.abc import Iterator

from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.events import BonusWon, Event, GoodsSold, Scored, TurnBegan
from sobremesa.core.burgundy.state import FINAL_SOURCES, GIVEN_SOURCES, SOURCES, State
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.burgundy.text.facts import theme_name
from sobremesa.desktop.burgundy.text.words import source_name
from sobremesa.desktop.language import tr
from sobremesa.desktop.story.scorebook import Feat, Scorebook

Game = Timeline[State, Action, Event]

_LEFTOVERS = ("goods", "silver", "workers")
_HIGH_SCORE, _BIG_TURN, _HERD, _BONUSES, _CARGO, _WHISKER = 200, 40, 12, 3, 4, 2


class BurgundyScorebook(Scorebook[State, Action, Event]):
    def feats(self) -> dict[str, Feat]:
        return {
            "high_score": Feat(tr("A golden age"), tr("Score {n} points.", n=_HIGH_SCORE), "burgundy/points"),
            "big_turn": Feat(
                tr("Harvest day"), tr("Score {n} points in one turn.", n=_BIG_TURN), "burgundy/bonus-building"
            ),
            "herd": Feat(
                tr("A full pasture"),
                tr("Score {n} points for one animal tile.", n=_HERD),
                "burgundy/animal-sheep-4",
            ),
            "bonuses": Feat(
                tr("First in everything"),
                tr("Be the first to finish {n} colours.", n=_BONUSES),
                "burgundy/bonus-mine",
            ),
            "cargo": Feat(tr("A full hold"), tr("Sell {n} goods at once.", n=_CARGO), "burgundy/ship"),
            "whisker": Feat(
                tr("By a whisker"), tr("Win by {n} points or fewer.", n=_WHISKER), "burgundy/castle"
            ),
        }

    def feats_done(self, timeline: Game) -> list[set[str]]:
        done: list[set[str]] = [set() for _ in timeline.labels.players]
        for seat, feat in _feats(timeline):
            done[seat].add(feat)
        return done

    def source_names(self) -> dict[str, str]:
        earned = [source for source in SOURCES if source not in (*GIVEN_SOURCES, *_LEFTOVERS)]
        return {source: source_name(source) for source in earned} | {"leftovers": tr("What was left")}

    def sources(self, timeline: Game) -> list[dict[str, float]]:
        by_seat = []
        for player in timeline.state.players:
            points = dict(zip(SOURCES, player.points, strict=True))
            points["leftovers"] = sum(points[source] for source in _LEFTOVERS)
            by_seat.append({source: float(points[source]) for source in self.source_names()})
        return by_seat

    def theme_name(self, theme: str) -> str:
        return theme_name(theme)

    def sources_title(self) -> str:
        return tr("Points a game")


def _feats(timeline: Game) -> Iterator[tuple[int, str]]:
    this_turn: Counter[int] = Counter()
    first_to_finish: Counter[int] = Counter()
    for event in (event for move in timeline.moves[: timeline.cursor] for event in move.events):
        if isinstance(event, TurnBegan):
            this_turn.clear()
        elif isinstance(event, Scored) and event.source not in (*FINAL_SOURCES, *GIVEN_SOURCES):
            this_turn[event.seat] += event.points
            if this_turn[event.seat] >= _BIG_TURN:
                yield event.seat, "big_turn"
            if event.source == "animals" and event.points >= _HERD:
                yield event.seat, "herd"
        elif isinstance(event, BonusWon) and event.is_large:
            first_to_finish[event.seat] += 1
        elif isinstance(event, GoodsSold) and event.count >= _CARGO:
            yield event.seat, "cargo"
    yield from ((seat, "bonuses") for seat, count in first_to_finish.items() if count >= _BONUSES)
    scores = timeline.game.scores(timeline.state)
    yield from ((seat, "high_score") for seat, score in enumerate(scores) if score >= _HIGH_SCORE)
    best, second = sorted(scores, reverse=True)[:2]
    if best - second <= _WHISKER:
        yield from ((seat, "whisker") for seat in timeline.game.winners(timeline.state))


SCOREBOOK = BurgundyScorebook()

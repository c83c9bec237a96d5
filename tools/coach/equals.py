"""Games among equals: are the chances and the forecast true, and does luck explain the results?"""

from functools import partial
from statistics import fmean, pvariance

from sobremesa.core.ai.coach import POINTS, AnyCoach
from sobremesa.core.analysis.intervals import mean, rate_interval
from sobremesa.core.analysis.review import opening_luck
from sobremesa.core.fields import Json
from sobremesa.core.timeline import AnyTimeline
from tools.coach.figures import estimate
from tools.coach.stock import Stock

SHARE_OF_MOVES = 0.12  # at which the chances are noted
PHASES = "ABCDE"


def survey(stock: Stock, count: int, bots: list[str]) -> None:
    rows = stock.measure(f"equals-{'-'.join(bots)}", count, partial(_measure, stock, bots))
    rows = [row for row in rows if row]
    print(f"{len(rows)} finished games of {', '.join(bots)}")
    if rows:
        _say_calibration(rows)
        if stock.coach.scale.unit == POINTS:
            _say_forecasts(stock, rows)
        _say_luck(stock, rows)


def _measure(stock: Stock, bots: list[str], number: int) -> Json:
    timeline, coach, game = stock.played(bots, number), stock.coach, stock.game
    end = timeline.state
    if not game.winners(end):
        return {}
    state, rng = timeline.state_at(0), stock.rng("moments", number)
    chances: list[list[float]] = []
    forecasts: dict[int, list[float]] = {}
    for move in timeline.moves:
        if rng.random() < SHARE_OF_MOVES:
            chances.append(coach.chances(state))
        phase = game.rounds(state) * len(PHASES) // max(1, game.rounds(end))
        if coach.scale.unit == POINTS and phase not in forecasts:
            forecasts[phase] = coach.outlook(state)
        game.fold(state, move.events)
    return {
        "shares": coach.shares(end),
        "scores": game.scores(end),
        "results": coach.results(end),
        "luck": _luck_of(timeline, coach),
        "chances": chances,
        "forecasts": list(forecasts.values())[: len(PHASES)],
    }


def _luck_of(timeline: AnyTimeline, coach: AnyCoach) -> list[float]:
    """Each seat's over the whole game, as a report gives it, with none of a report's other work."""
    game, state = timeline.game, timeline.state_at(0)
    total = opening_luck(timeline, coach)
    for index, move in enumerate(timeline.moves[: timeline.cursor]):
        before = game.copy(state) if timeline.reveals(index) else None
        game.fold(state, move.events)
        if before is not None:
            total = [sum(pair) for pair in zip(total, coach.luck(before, move, state), strict=True)]
    return total


def _say_calibration(rows: list[Json]) -> None:
    errors: list[tuple[float, int]] = []
    for tenth in range(10):
        games = [
            [
                (chance, row["shares"][seat])
                for chances in row["chances"]
                for seat, chance in enumerate(chances)
                if chance > 0 and min(9, int(10 * chance)) == tenth
            ]
            for row in rows
        ]
        if games := [game for game in games if game]:
            given, won = ([[pair[side] for pair in game] for game in games] for side in (0, 1))
            low, high = rate_interval(won)
            errors.append((abs(mean(won) - mean(given)), sum(map(len, games))))
            print(f"  given {mean(given):.1%}: won {mean(won):.1%} ({low:.1%} to {high:.1%})")
    sizes, weights = zip(*errors, strict=True)
    print(f"Calibration is off by {fmean(sizes, weights):.1%} on average, and {max(sizes):.1%} at most")


def _say_forecasts(stock: Stock, rows: list[Json]) -> None:
    for phase, letter in enumerate(PHASES):
        errors = [
            [told - score for told, score in zip(row["forecasts"][phase], row["scores"], strict=True)]
            for row in rows
        ]
        print(
            f"Forecast less final score, as phase {letter} begins: {estimate(stock.coach.scale, errors, 1)}"
        )


def _say_luck(stock: Stock, rows: list[Json]) -> None:
    results = [result for row in rows for result in row["results"]]
    luck = [each for row in rows for each in row["luck"]]
    for seat in range(len(rows[0]["luck"])):
        print(f"Luck of seat {seat}: {estimate(stock.coach.scale, [[row['luck'][seat]] for row in rows], 1)}")
    rest = [result - each for result, each in zip(results, luck, strict=True)]
    print(f"Taking luck out leaves {pvariance(rest) / pvariance(results):.0%} of the results' variance")

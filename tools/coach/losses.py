"""Does loss per decision put the ladder in order, and do rollouts confirm the blunders?"""

from collections.abc import Iterable
from functools import partial
from itertools import combinations, pairwise
from statistics import fmean
from typing import Any

from sobremesa.core.ai.coach import Verdict
from sobremesa.core.analysis.intervals import mean
from sobremesa.core.analysis.review import choices
from sobremesa.core.fields import Json
from tools.coach.figures import amount, estimate
from tools.coach.rollouts import Comparison, compare
from tools.coach.stock import Stock

ROUNDS = 40  # the weakest bots' games may never end
POSITIONS_A_GAME = 8
WEAKEST_TO_CONFIRM = "easy"  # the blunders of those below are too plain to test a coach


def in_own_games(stock: Stock, count: int, players: int, rungs: list[str], share: float) -> None:
    """Each rung plays itself on the same deals, and that share of its decisions is judged."""
    for games in range(1, count + 1):  # deal by deal, so that all have as many when time is up
        for rung in rungs:
            stock.measure(f"own-{players}-{rung}", games, partial(_own, stock, [rung] * players, share))
    losses = {rung: [row["losses"] for row in stock.rows(f"own-{players}-{rung}")] for rung in rungs}
    print(f"Loss per decision in each rung's own games of {players}")
    _say_order(stock, losses, is_paired=False)


def in_shared_positions(stock: Stock, count: int, players: int, hosts: list[str]) -> None:
    """Every rung chooses in the same positions, which tells neighbours apart with far less work."""
    rows = stock.measure(f"shared-{players}", count, partial(_shared, stock, players, hosts))
    print(f"Loss per decision in the same positions, from {len(rows)} games of {players}")
    _say_order(stock, {id: [row["losses"][id] for row in rows] for id in stock.bots}, is_paired=True)


def confirm_blunders(stock: Stock, count: int, most_pairs: int) -> None:
    """Those that the other two measures came across."""
    ids, done = list(stock.bots), {row["id"] for row in stock.rows("confirmed")}
    found = {
        row["id"]: row
        for row in stock.rows("blunders")
        if ids.index(row["by"]) >= ids.index(WEAKEST_TO_CONFIRM)
    }
    waiting = sorted(found.keys() - done, key=lambda id: stock.rng("order", id).random())
    count = min(count, len(done) + len(waiting))
    rows = stock.measure("confirmed", count, lambda _: _confirm(stock, found[waiting.pop()], most_pairs))
    if not rows:
        print("No blunders yet: run `ladder` or `positions` first")
        return
    scale, results = stock.coach.scale, [Comparison(*row["rollouts"]) for row in rows]
    ahead = [each for each in results if each.gain > 0]
    refuted = sum(each.is_clear and each.gain < 0 for each in results)
    print(f"Of {len(rows)} blunders, rollouts prefer the coach's line in {len(ahead)}")
    print(f"  clearly in {sum(each.is_clear for each in ahead)}; they clearly prefer the other in {refuted}")
    told, rolled = fmean(row["loss"] for row in rows), fmean(each.gain for each in results)
    print(f"  mean loss: {amount(scale, told)} by the coach, {amount(scale, rolled)} by rollouts")
    print(f"  {fmean(each.pairs for each in results):.0f} pairs each, on average")
    for row, result in zip(rows, results, strict=True):
        if result.gain <= 0:
            print(f"  not confirmed: {row['id']}, {row['theme']}, {amount(scale, row['loss'])}, {result}")


def _own(stock: Stock, bots: list[str], share: float, number: int) -> Json:
    timeline, rng, losses = stock.played(bots, number, ROUNDS), stock.rng("sample", number), []
    for count, move in enumerate(timeline.moves, 1):
        if rng.random() >= share:
            continue
        position = stock.position(timeline, count - 1)
        state = stock.state(position)
        if stock.coach.is_choice(state, move.seat, move.action):
            verdict = stock.coach.judge(state, move.seat, move.action)
            _note(stock, f"{bots[0]}/{len(bots)}/{number}/{count}", bots[0], position, move.seat, verdict)
            losses.append(verdict.loss)
    return {"losses": losses}


def _shared(stock: Stock, players: int, hosts: list[str], number: int) -> Json:
    rng = stock.rng("hosts", number)
    timeline = stock.played([rng.choice(hosts) for _ in range(players)], number, ROUNDS)
    losses: dict[str, list[float]] = {id: [] for id in stock.bots}
    for count in _sample(stock, choices(timeline, stock.coach), POSITIONS_A_GAME, number):
        position = stock.position(timeline, count - 1)
        state, seat = stock.state(position), position["to_act"]
        chosen = stock.choices_of_rungs(state, rng.getrandbits(40))
        verdicts = {
            action: stock.coach.judge(state, seat, action) for action in dict.fromkeys(chosen.values())
        }
        for id, action in chosen.items():
            losses[id].append(verdicts[action].loss)
            # Under one id, so that only the strongest rung's blunder in this position is confirmed.
            _note(stock, f"shared/{players}/{number}/{count}", id, position, seat, verdicts[action])
    return {"losses": losses}


def _sample(stock: Stock, moves: list[int], count: int, number: int) -> Iterable[int]:
    return sorted(stock.rng("sample", number).sample(moves, min(count, len(moves))))


def _note(stock: Stock, id: str, by: str, position: Json, seat: int, verdict: Verdict[Any]) -> None:
    if verdict.loss >= stock.coach.scale.blunder:
        lines = [stock.encode(verdict.best.actions), stock.encode(verdict.played.actions)]
        facts = {"id": id, "by": by, "seat": seat, "loss": verdict.loss, "theme": verdict.theme}
        stock.keep("blunders", facts | {"lines": lines, "position": position})


def _confirm(stock: Stock, blunder: Json, most_pairs: int) -> Json:
    position, rng = blunder["position"], stock.rng("rollouts", blunder["id"])
    best, played = (stock.decode(line, position) for line in blunder["lines"])
    result = compare(stock.coach, stock.state(position), blunder["seat"], (best, played), rng, most_pairs)
    return {key: blunder[key] for key in ("id", "by", "loss", "theme")} | {"rollouts": result}


def _say_order(stock: Stock, losses: dict[str, list[list[float]]], is_paired: bool) -> None:
    losses = {id: [game for game in games if game] for id, games in losses.items() if any(games)}
    scale, means = stock.coach.scale, {id: mean(games) for id, games in losses.items()}
    for id, games in losses.items():
        print(f"  {id:8} {estimate(scale, games, 3)}  {scale.grade(means[id])}, of {sum(map(len, games))}")
    pairs = list(combinations(means, 2))
    print(f"{sum(means[weak] > means[strong] for weak, strong in pairs)} of {len(pairs)} pairs are in order")
    for weak, strong in pairwise(means):
        if means[weak] <= means[strong]:
            gap = _by_how_much(stock, losses[strong], losses[weak]) if is_paired else ""
            print(f"  {strong} loses more than {weak}{gap}")


def _by_how_much(stock: Stock, more: list[list[float]], less: list[list[float]]) -> str:
    gaps = [[a - b for a, b in zip(*games, strict=True)] for games in zip(more, less, strict=True)]
    return f", by {estimate(stock.coach.scale, gaps, 3)}"

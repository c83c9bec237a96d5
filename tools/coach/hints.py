"""Games played by hints: does the review agree, how particular are the reasons, and how long does it take?"""

import time
from collections import Counter
from dataclasses import replace
from functools import partial
from statistics import median
from typing import Any

from sobremesa.core import load_match, new_match
from sobremesa.core.ai.coach import Advice
from sobremesa.core.analysis.report import Decision, Report
from sobremesa.core.analysis.review import review
from sobremesa.core.fields import Json
from sobremesa.core.match import ROUND_CAP
from sobremesa.core.timeline import AnyTimeline
from tools.coach.stock import Stock

STAGES = ("graph", "own decisions", "whole report")


def survey(stock: Stock, count: int, rivals: list[str]) -> None:
    """The review stops after the player's own decisions, as `times` measures the rest."""
    rows = stock.measure(f"hints-{'-'.join(rivals)}", count, partial(_measure, stock, rivals))
    hints = [hint for row in rows for hint in row["hints"]]
    if not hints:
        return
    wins, seconds = sum(row["won"] for row in rows), sorted(hint["seconds"] for hint in hints)
    print(f"{len(rows)} games by hints against {', '.join(rivals)}, {wins} won; {len(hints)} decisions")
    print(f"Loss in all: {sum(hint['loss'] for hint in hints)}")
    print(f"Hints whose figure is not the review's: {sum(not hint['agrees'] for hint in hints)}")
    print(f"A hint takes {median(seconds):.2f} s at the median, and {seconds[-1]:.2f} s at most")
    general = [hint for hint in hints if set(hint["reasons"]) <= stock.coach.general_reasons]
    print(f"With only a general reason: {len(general) / len(hints):.1%}")
    print(
        "First reasons:",
        dict(Counter(reason for hint in hints for reason in hint["reasons"][:1]).most_common()),
    )


def times(stock: Stock, count: int, bots: list[str]) -> None:
    rows = stock.measure(f"times-{'-'.join(bots)}", count, partial(_time, stock, bots))
    print(f"{len(rows)} reviews of {', '.join(bots)}, the first taken for a person; CPU seconds")
    for stage in STAGES if rows else ():
        seconds = [row[stage] for row in rows]
        print(f"  {stage}: {median(seconds):.2f} at the median, {max(seconds):.2f} at most")


def _measure(stock: Stock, rivals: list[str], number: int) -> Json:
    players, seat = [f"bot:{bot}" for bot in rivals], number % (len(rivals) + 1)
    players.insert(seat, "Hinted")
    match, given = new_match(stock.game.id, players, seed=stock.deal(number)), {}
    match.play_bots()
    while match.to_act is not None and stock.game.rounds(match.timeline.state) < ROUND_CAP:
        started = time.process_time()
        listed = match.advise(2)
        match.play(seat, listed[0].action)
        given[match.timeline.cursor] = listed, time.process_time() - started
        match.play_bots()
    path = stock.hinted_path(rivals, number)
    match.save(path)
    report = Report()
    for finding in review(load_match(path).timeline, stock.roster.coach()):  # one that remembers nothing
        report.add(finding)
        if report.has_own_decisions:
            break
    hints = [_compared(stock, decision, *given[move]) for move, decision in report.decisions.items()]
    return {"won": seat in stock.game.winners(match.timeline.state), "hints": hints}


def _compared(stock: Stock, decision: Decision, listed: list[Advice[Any]], seconds: float) -> Json:
    hint, verdict = listed[0], decision.verdict
    return {
        "move": decision.move,
        "loss": verdict.loss,
        "agrees": (verdict.best.actions, verdict.best.value) == (hint.actions, hint.value),
        "lines": [stock.encode(advice.actions) for advice in listed],
        "reasons": hint.reasons,
        "grounds": [reason.parts() for reason in hint.grounds],
        "seconds": seconds,
    }


def _time(stock: Stock, bots: list[str], number: int) -> Json:
    timeline, report, reached = _as_a_persons(stock.played(bots, number)), Report(), Json()
    started = time.process_time()
    for finding in review(timeline, stock.roster.coach()):
        report.add(finding)
        for stage, is_reached in zip(STAGES, (True, report.has_own_decisions, report.is_done), strict=True):
            if is_reached and stage not in reached:
                reached[stage] = time.process_time() - started
    return reached


def _as_a_persons(timeline: AnyTimeline) -> AnyTimeline:
    first, *others = timeline.labels.players
    timeline.labels = replace(timeline.labels, players=(replace(first, bot=""), *others))
    for move in timeline.moves:
        move.auto = move.seat != 0
    return timeline

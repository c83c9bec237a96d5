"""What `sobremesa review` prints."""

from typing import Final

from sobremesa.core.ai.coach import CHANCE, SIZES
from sobremesa.core.analysis.report import Plan, Report
from sobremesa.core.analysis.review import review
from sobremesa.core.fields import Json
from sobremesa.core.processes import keep_numpy_to_one_thread
from sobremesa.core.registry import find_roster
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.cli.terminal import harmless, say, say_table, with_progress
from sobremesa.desktop.narration import narrator_for, steps_of

_MISTAKES_TOLD: Final = 10


def make_report(timeline: AnyTimeline) -> Report:
    keep_numpy_to_one_thread()
    findings, report = review(timeline, find_roster(timeline.game.id).coach()), Report()
    for finding in findings:
        report.add(finding)
        if isinstance(finding, Plan):
            for later in with_progress(findings, sum(finding), "step"):
                report.add(later)
    return report


def as_json(report: Report, timeline: AnyTimeline) -> Json:
    summaries = [(player.name, report.summary(seat)) for seat, player in enumerate(timeline.labels.players)]
    return {
        "unit": report.scale.unit,
        "players": [
            {"name": name, "decisions": summary.decisions, "loss": summary.loss, "luck": summary.luck}
            for name, summary in summaries
        ],
        "moves": [
            {"move": move, "seat": decision.seat, "loss": decision.verdict.loss}
            for move, decision in sorted(report.decisions.items())
        ],
    }


def say_report(report: Report, timeline: AnyTimeline) -> None:
    players, narrator = timeline.labels.players, narrator_for(timeline)
    in_chances = report.scale.unit == CHANCE
    factor, unit = (100, "%") if in_chances else (1, "")
    rows = [["player", "decisions", "loss", "per decision", "grade", *[f"{size}s" for size in SIZES], "luck"]]
    for seat, player in enumerate(players):
        summary = report.summary(seat)
        rows.append(
            [
                harmless(player.name),
                str(summary.decisions),
                f"{factor * summary.loss:.1f}{unit}",
                f"{factor * summary.loss_per_decision:.2f}{unit}",
                summary.grade or "-",
                *map(str, summary.sizes.values()),
                f"{factor * summary.luck:+.1f}{unit}",
            ]
        )
    say_table(rows)
    say(f"Loss and luck are in {'chance of winning' if in_chances else 'points of lead'}.")
    for move, seat, verdict in report.mistakes([*range(len(players))])[:_MISTAKES_TOLD]:
        state, loss = timeline.state_at(move - 1), f"{factor * verdict.loss:.1f}{unit}"
        say("")
        say(f"Move {move}, {narrator.progress(state)}: {players[seat].name} lost {loss}.")
        say(f"  Played: {narrator.action(state, seat, verdict.played.action)}")
        better = steps_of(timeline.game, narrator, state, seat, verdict.best.actions)
        say(f"  Better: {'; '.join(step.words for step in better)}")
        for sentence in filter(
            None, [narrator.reason(state, seat, each, True) for each in verdict.best.grounds]
        ):
            say(f"    {sentence}")

"""What follows from a review's findings, worked out by hand."""

import pytest

from sobremesa.core.ai.coach import POINTS, Advice, Scale, Verdict
from sobremesa.core.analysis.report import Decision, Graph, Plan, Report, Shift, Stretch, Swing

SCALE = Scale(POINTS, 1.0, 3.0, 6.0, [0.1, 0.2, 0.5, 1.0, 3.0])


def lost(move, seat, loss, theme="tiles"):
    return Decision(move, seat, Verdict(Advice([], 10.0, []), Advice([], 10.0 - loss, []), theme))


def shifted(move, seat, gain, luck=0.0):
    return Shift(move, seat, [gain, -gain], [luck, -luck])


FINDINGS = [
    Graph(SCALE, {}, {}),
    Plan(4, 1, 3),
    lost(1, 0, 0.5),
    lost(2, 0, 2.0),
    lost(5, 0, 6.0, "races"),
    lost(9, 0, 1.5),
    Stretch(
        [
            shifted(3, 1, -4.0),
            shifted(4, 1, -5.5, -5.0),
            shifted(5, 0, -7.0),
            shifted(8, 1, -2.0),
            shifted(9, 0, 1.0, 2.0),
        ]
    ),
    lost(3, 1, 0.0),
    lost(4, 1, 0.0),
    lost(8, 1, 1.0),
]


def report_of(findings):
    report = Report()
    for finding in findings:
        report.add(finding)
    return report


def test_a_summary_sums_every_loss_and_lists_those_worth_a_word():
    summary = report_of(FINDINGS).summary(0)
    assert summary[:6] == (4, 10.0, 2.5, -3.0, "casual", {"slip": 2, "mistake": 0, "blunder": 1})
    assert [(theme, [each.move for each in made]) for theme, made in summary.themes.items()] == [
        ("races", [5]),
        ("tiles", [2, 9]),
    ]
    assert report_of(FINDINGS[:6]).summary(1).grade is None


def test_a_rivals_best_moves_are_neither_luck_nor_their_slips():
    assert [(each.move, cost) for each, cost in report_of(FINDINGS).best_against(0, 5)] == [(3, 4.0)]


def test_swings_name_their_cause_and_keep_apart():
    report = report_of(FINDINGS)
    play, luck, mistake = Swing(3, 1, 4.0, "play"), Swing(4, 1, 5.0, "luck"), Swing(5, 0, -6.0, "mistake")
    assert report.swings(9) == [play, luck, mistake]
    assert report.swings(2) == [luck, mistake]
    assert report.swings(9, apart=2) == [play, mistake]


@pytest.mark.parametrize(("count", "stages"), [(0, 0), (2, 0), (5, 0), (6, 1), (7, 2), (9, 2), (10, 3)])
def test_a_report_knows_how_far_it_has_come(count, stages):
    report = report_of(FINDINGS[:count])
    assert report.has_own_decisions + report.has_luck + report.is_done == stages
    assert report.progress == max(0, count - 1) / 9

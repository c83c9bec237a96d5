"""A review asks the coach about the right moves, agrees with its hints, and can be kept and resumed."""

import copy
import pickle
import zlib
from functools import cache
from itertools import islice

import pytest

from sobremesa.core import SobremesaError, load_match, new_match
from sobremesa.core.ai.coach import CHANCE
from sobremesa.core.analysis.kept_reports import decode_report, encode_report
from sobremesa.core.analysis.report import Decision, Graph, Plan, Report, Stretch
from sobremesa.core.analysis.review import choices, decision, graph, review, whole_report
from sobremesa.core.registry import GAME_IDS, find_roster
from sobremesa.host import jobs
from tests.core.playing import contents, play_randomly

pytestmark = pytest.mark.parametrize("game", GAME_IDS)


@cache
def coach_of(game):
    return find_roster(game).coach()


@cache
def reviewed(game):
    """A few careless moves of a person against a bot, well into a game."""
    opening = new_match(game, ["bot:easy"] * 2, seed=1)
    opening.play_bots(12)
    match = new_match(game, ["Ana", "bot:easy"], position=opening.position(), seed=2)
    play_randomly(match, 14)
    return match, whole_report(match.timeline, coach_of(game))


def test_the_graph_comes_first_then_the_persons_decisions_then_luck_then_the_bots(game):
    _, report = reviewed(game)
    kinds = [each.seat if isinstance(each, Decision) else type(each) for each in report.findings]
    assert list(dict.fromkeys(kinds)) == [Graph, Plan, 0, Stretch, 1]
    assert kinds == sorted(kinds, key=[Graph, Plan, 0, Stretch, 1].index)
    assert (report.is_done, report.progress) == (True, 1)


def test_a_hints_figure_is_the_reviews(game):
    match, report = reviewed(game)
    match = copy.copy(match)
    for move, seat, verdict in report.mistakes([0, 1])[:2]:
        match.timeline.seek(move - 1)
        advice = match.advise(3)
        assert jobs.advise(match.position(), 3) == advice
        if seat == match.to_act:
            assert (verdict.best.actions, verdict.best.value) == (advice[0].actions, advice[0].value)
            assert jobs.judge(match.position(), seat, verdict.played.action) == verdict
    assert report.summary(0).loss + report.summary(1).loss > 0


def test_hints_lose_nothing_and_the_next_best_loses_what_the_hint_said(game):
    match = copy.copy(reviewed(game)[0])
    while len(advice := match.advise(2)) < 2:
        match.play(match.to_act, advice[0].action)
    losses = []
    for each in advice:
        match.play(match.to_act, each.action)
        losses.append(decision(match.timeline, coach_of(game), match.timeline.cursor).verdict.loss)
        match.undo()
    assert losses == [0, advice[0].value - advice[1].value]


def test_advice_is_for_a_game_that_goes_on_and_leaves_it_as_it_was(game):
    match = copy.copy(reviewed(game)[0])
    before = contents(match)
    best = match.advise(1)[0]
    assert match.refusal(match.to_act, best.action) is None
    assert pickle.loads(pickle.dumps(best)) == best
    best.actions.clear()
    assert match.advise(1)[0].actions
    assert contents(match) == before
    for count in (0, -1, "3", None):
        with pytest.raises(SobremesaError, match="count"):
            match.advise(count)
    assert finished(game).advise() == []


def test_what_the_app_played_for_a_person_is_not_judged(game, tmp_path):
    match, report = reviewed(game)
    match.save(tmp_path / "game.sobremesa")
    timeline = load_match(tmp_path / "game.sobremesa").timeline
    for move in timeline.moves:
        move.auto = True
    assert choices(timeline, coach_of(game)) == [each.move for each in report.decisions.values() if each.seat]


@cache
def finished(game):
    match = new_match(game, ["bot:random"] * 2, seed=1)
    match.play_bots()
    return match


def test_a_long_games_graph_is_thinned_and_ends_with_the_result(game):
    timeline = finished(game).timeline
    scale, outlooks, chances = graph(timeline, coach_of(game))
    won = [float(seat in timeline.game.winners(timeline.state)) for seat in range(2)]
    assert min(timeline.cursor, 125) <= len(outlooks) <= 252
    assert outlooks[0] == coach_of(game).outlook(timeline.state_at(0))
    assert chances[timeline.cursor] == won
    assert outlooks[timeline.cursor] == (
        won if scale.unit == CHANCE else timeline.game.scores(timeline.state)
    )


def test_a_kept_report_opens_whole_and_a_begun_one_goes_on_where_it_stopped(game):
    match, report = reviewed(game)
    timeline = match.timeline
    opened = decode_report(encode_report(report, timeline), timeline)
    assert encode_report(opened, timeline) == encode_report(report, timeline)
    assert (opened.graph, opened.shifts) == (report.graph, report.shifts)
    assert opened.summary(0).loss == report.summary(0).loss
    for found in (0, 1, 2, 2 + report.plan.own, len(report.findings) - 1, len(report.findings)):
        assert list(islice(review(timeline, coach_of(game), found), 1)) == report.findings[found : found + 1]


def test_a_damaged_report_or_another_games_counts_as_none(game):
    match, report = reviewed(game)
    kept = encode_report(report, match.timeline)
    flipped = kept[:99] + bytes([kept[99] ^ 1]) + kept[100:]
    others = [zlib.compress(text) for text in (b"null", b"[1]", b"\xff", b"[" * 100_000)]
    for damaged in (b"", b"{}", kept[:-1], flipped, encode_report(Report(), match.timeline), *others):
        assert decode_report(damaged, match.timeline).findings == []
    assert decode_report(kept, match.timeline.fork(5)).findings == []

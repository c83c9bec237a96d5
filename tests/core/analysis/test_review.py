"""A review asks each game's coach about the right moves, in the right positions."""

from itertools import islice

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.coach import CHANCE, Advice, Verdict
from sobremesa.core.analysis.review import Finding, costliest, review
from sobremesa.core.registry import GAME_IDS, find_roster
from tests.core.playing import contents, played


@pytest.mark.parametrize("game", GAME_IDS)
def test_only_the_chosen_seats_own_decisions_are_judged(game):
    opening = new_match(game, ["bot:easy"] * 3, seed=1)
    opening.play_bots(20)  # by then, a careless move costs something
    timeline, coach = played(game, 200, position=opening.position()).timeline, find_roster(game).coach()
    for move in timeline.moves[:8]:
        move.auto = True
    before = contents(timeline)

    judged = list(islice((each for each in review(timeline, coach, [0, 1]) if each.verdict is not None), 3))

    assert len(judged) == 3, "random play gives a coach something to say"
    for number, seat, outlook, advice in judged:
        move, state = timeline.moves[number - 1], timeline.state_at(number - 1)
        assert number > 8
        assert seat == move.seat != 2
        assert advice == coach.judge(state, seat, move.action)
        assert outlook == pytest.approx(coach.outlook(timeline.state_at(number)))
    assert contents(timeline) == before


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_long_games_graph_is_thinned_and_ends_with_the_result(game):
    match, coach = new_match(game, ["bot:random"] * 2, seed=1), find_roster(game).coach()
    match.play_bots()
    rules, state = match.timeline.game, match.timeline.state

    findings = list(review(match.timeline, coach, [0, 1], most_outlooks=10))

    outlooks = [finding.outlook for finding in findings if finding.outlook is not None]
    assert [finding.move for finding in findings] == list(range(match.timeline.cursor + 1))
    assert 10 <= len(outlooks) <= 12
    assert findings[0].outlook is not None
    chances = [float(seat in rules.winners(state)) for seat in range(2)]
    assert findings[-1].outlook == (chances if coach.scale.unit == CHANCE else rules.scores(state))
    match.timeline.seek(2)
    assert [finding.move for finding in review(match.timeline, coach, [])] == [0, 1, 2]


def test_the_costliest_decisions_come_worst_first():
    played_move = played(GAME_IDS[0], 1).timeline.moves[0]
    findings = [
        Finding(
            number,
            0,
            None,
            None
            if worth is None
            else Verdict(Advice([], worth, []), Advice([played_move.action], 0, []), ""),
        )
        for number, worth in enumerate([None, 0.1, 0.5, 0.0, 0.3])
    ]

    assert [finding.move for finding in costliest(findings, 2)] == [2, 4]
    assert [finding.move for finding in costliest(findings, 9)] == [2, 4, 1]

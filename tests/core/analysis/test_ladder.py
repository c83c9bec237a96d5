from itertools import pairwise

import pytest

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.analysis.ladder import ladder, measured_duels
from sobremesa.core.registry import GAME_IDS, find_roster
from tests.core.playing import played

LEVELS = ["random", "easy", "medium", "hard", "expert"]

pytestmark = pytest.mark.parametrize("game", GAME_IDS)


def test_a_ladder_has_eight_characters_or_more_and_the_five_levels_in_their_order(game):
    rungs = ladder(game)

    assert len({rung.name for rung in rungs}) == len(rungs) >= 8
    assert [rung.id for rung in rungs if rung.id in LEVELS] == LEVELS
    assert (rungs[0].id, rungs[-1].id) == ("random", "expert")


def test_each_rating_gives_the_share_that_its_rung_won_against_the_one_below(game):
    duels = measured_duels(game)
    for lower, higher in pairwise(ladder(game)):
        duel = duels[higher.id]
        expected = 1 / (1 + 10 ** ((lower.rating - higher.rating) / 400))

        assert duel["against"] == lower.id
        assert expected * (duel["wins"] + duel["losses"]) == pytest.approx(duel["wins"], rel=0.02, abs=0.5)
        assert higher.rating > lower.rating


def test_the_characters_between_the_levels_choose_alike_whatever_their_luck(game):
    timeline, levels = played(game, 90).timeline, find_roster(game).levels
    states = [timeline.state_at(count) for count in range(3, 90, 17)]
    for id in levels.keys() - LEVELS:
        bot = levels[id]()
        for state in states:
            seat = timeline.game.to_act(state)
            assert bot.choose(state, seat, Thinking(1)) == bot.choose(state, seat, Thinking(987_654)), id

from collections import Counter
from itertools import product
from random import Random

import pytest

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.burgundy.bots.search.beam import sensible_actions, start_of
from sobremesa.core.burgundy.bots.search.planner import Planner
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.encoder import INPUTS, Encoder
from sobremesa.core.burgundy.bots.value.standings import shipped_lead_judge
from sobremesa.core.burgundy.bots.value.valuation import ScoreJudge, shipped_valuer
from sobremesa.core.burgundy.roster import ROSTER
from sobremesa.core.burgundy.rules.draws import roll_dice

JUDGES = {"hard": lambda: ScoreJudge(shipped_valuer()), "expert": shipped_lead_judge}


@pytest.mark.parametrize("seat", [0, 1])
def test_six_batches_of_luck_give_each_seat_every_roll_as_often_as_two_dice_do(seat, medium_game):
    state, rng = medium_game.timeline.state_at(20), Random(1)

    lucks = [luck for batch in range(6) for luck in sample_luck(state, batch, rng)]

    rolls = Counter(tuple(sorted(roll_dice(state, luck, seat))) for luck in lucks)
    assert rolls == Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=2))


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_late_bot_plays_the_turn_that_looks_best_at_first_sight(level, medium_game):
    def changes_its_mind(seconds):
        bot, first_sight = ROSTER.levels[level](), Planner(JUDGES[level](), 10)
        return any(
            bot.choose(state, state.seat, Thinking(1, 1.0, seconds))
            != first_sight.choose(state, state.seat, Thinking(1))
            for state in map(medium_game.timeline.state_at, range(0, 60, 6))
        )

    assert (changes_its_mind(-1.0), changes_its_mind(None)) == (False, True)


def test_remembered_inputs_are_those_worked_out_afresh(medium_game):
    def row(encoder, line, seat):
        blocks = []
        encoder.encode(line.state, seat, line.is_finished, blocks)
        return b"".join(blocks)

    shared = Encoder()
    for count in range(0, medium_game.timeline.cursor, 12):
        start = start_of(medium_game.timeline.state_at(count))
        for line in [start.then(action) for action in sensible_actions(start.state, True)]:
            for seat in (0, 1):
                assert row(shared, line, seat) == row(Encoder(), line, seat)
    assert len(row(shared, start, 0)) == INPUTS

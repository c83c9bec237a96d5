from collections import Counter
from itertools import product
from random import Random

import pytest

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.burgundy.bots.search.beam import sensible_actions, start_of
from sobremesa.core.burgundy.bots.search.sampled_dice import sample_luck
from sobremesa.core.burgundy.bots.value.encoder import INPUTS, Encoder
from sobremesa.core.burgundy.roster import ROSTER
from sobremesa.core.burgundy.rules.draws import roll_dice


@pytest.mark.parametrize("seat", [0, 1])
def test_six_batches_of_luck_give_each_seat_every_roll_as_often_as_two_dice_do(seat, medium_game):
    state, rng = medium_game.timeline.state_at(20), Random(1)

    lucks = [luck for batch in range(6) for luck in sample_luck(state, batch, rng)]

    rolls = Counter(tuple(sorted(roll_dice(state, luck, seat))) for luck in lucks)
    assert rolls == Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=2))


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_late_bot_samples_no_dice(level, medium_game):
    def has_sampled(seconds):
        bot, states = ROSTER.levels[level](), map(medium_game.timeline.state_at, range(0, 60, 10))
        turns = [turn for state in states for turn in bot.rank(state, Thinking(1, 0.2, seconds))]
        return len({turn.weight for turn in turns}) > 1

    assert (has_sampled(-1.0), has_sampled(None)) == (False, True)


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

"""A bot's choice follows from the position, the seed and the number of moves played alone."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from sobremesa.core import Match, load_match, new_match
from sobremesa.core.ai.bot import Thinking, bot_key
from sobremesa.core.analysis.arena import Tournament, play_tournament
from sobremesa.core.positions import state_of
from sobremesa.core.registry import GAME_IDS, find_roster
from sobremesa.core.seating import make_bot

OUTSIDE = "tests.core.outside_bots:Chatty"
SEED = 987_654_321
# The rounds that `easy` plays first, and the round at which the bot stops: enough for trades and houses, and
# in Burgundy the end of a phase, when a bot must imagine new tiles.
ROUNDS = {"monopoly": (0, 20), "burgundy": (4, 5)}
OPTIONS = {"monopoly": {"dealt_deeds": 3}}
KINDS = [
    "random",
    "easy",
    "medium",
    "hugo",
    "hard",
    "expert",
]  # the other characters are made of the same parts
BOTS = [(game, bot) for game in GAME_IDS for bot in [*KINDS, *find_roster(game).baselines, OUTSIDE]]


@pytest.fixture(scope="module", params=BOTS, ids="-".join)
def played(request):
    """A match, and how many of its last moves the bot made."""
    game, bot = request.param
    first, last = ROUNDS[game]
    match = new_match(game, ["bot:easy"] * 2, OPTIONS.get(game), SEED)
    match.play_bots(first)
    labels = match.timeline.labels
    match.timeline.labels = replace(labels, players=tuple(replace(each, bot=bot) for each in labels.players))
    match = Match(match.timeline, [OUTSIDE])
    return match, match.play_bots(last - first)


def actions(timeline):
    return [move.action for move in timeline.moves]


def test_a_new_bot_that_is_sent_a_position_and_its_key_chooses_as_the_matchs_own_did(played):
    match, count = played
    timeline = match.timeline
    game, options = timeline.game, timeline.setup.options
    for number, move in list(enumerate(timeline.moves))[-count:]:
        state = state_of(game, json.loads(json.dumps(match.position(number))), 2, options)
        bot = make_bot(game, options, timeline.labels.players[move.seat].bot)

        assert bot.choose(state, move.seat, Thinking(bot_key(SEED, number))) == move.action, number


def test_a_bot_plays_the_same_moves_after_an_undo_and_after_a_reload(played, tmp_path):
    match, count = played
    timeline, first_time = match.timeline, actions(match.timeline)
    for _ in range(count // 3):
        match.undo()
    match.save(tmp_path / "game.sobremesa")

    for again in (match, load_match(tmp_path / "game.sobremesa", outside_bots=[OUTSIDE])):
        again.play_bots(ROUNDS[timeline.game.id][1] - timeline.game.rounds(again.timeline.state))
        assert actions(again.timeline) == first_time


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("bot", ["random", OUTSIDE])
def test_the_arenas_games_of_one_deal_differ(game, bot, tmp_path):
    list(play_tournament(Tournament(game, [bot, bot], 2, 7, {}, tmp_path, max_rounds=5)))

    first, second = [load_match(path).timeline for path in tmp_path.iterdir()]
    assert first.setup.seed == second.setup.seed
    assert actions(first) != actions(second)


def test_an_outside_bots_random_source_is_a_plain_one_that_tells_neither_the_seed_nor_the_key():
    key = bot_key(SEED, 0)
    rng = Thinking(key).new_rng()

    assert type(rng) is Random
    assert rng.getstate() not in [
        Random(form(secret)).getstate() for secret in (SEED, key) for form in (int, str)
    ]
    assert len({bot_key(SEED + step + 1, 0) - bot_key(SEED + step, 0) for step in range(50)}) == 50


def test_the_whims_of_successive_moves_are_even_and_independent():
    faces = [int(6 * Thinking(bot_key(SEED, move)).whim()) for move in range(7201)]

    pairs = Counter(pairwise(faces))

    assert len(pairs) == 36
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 66.6  # chi-squared, 35 degrees, 0.1%

"""What must hold in every game, checked on seeded matches. A new game is tested by being registered.

SOBREMESA_MATCHES=N plays each set-up with N seeds, for longer, and makes every check at every move.
"""

import json
import os
from random import Random

import pytest

from sobremesa.core import IllegalAction, load_match, new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.analysis.verify import verify
from sobremesa.core.chance import Chance
from sobremesa.core.options import Choice
from sobremesa.core.positions import position_of, state_of
from sobremesa.core.registry import GAME_IDS, find_game, find_roster
from tests.core.domains import made_up_item, near_miss
from tests.core.playing import contents, people, play_randomly, played, random_move, random_options

MATCHES = int(os.environ.get("SOBREMESA_MATCHES", "0"))
MOST_MOVES = 2000 if MATCHES else 330
FEW_COUNTS = 3


def setups(game):
    """Players, options, and how many moves apart the slow checks are."""
    counts, rng = range(game.fewest_players, game.most_players + 1), Random(game.id)
    for count in counts:
        yield count, {}, 1 if count == game.fewest_players else 25
    for preset in list(game.options.presets)[1:]:
        yield rng.choice(counts), {"preset": preset}, 25
    if len(counts) <= FEW_COUNTS:  # then there is time for each choice, such as a board, with each count
        for option in game.options.by_name.values():
            for value in option.choices[1:] if isinstance(option, Choice) else []:
                yield from ((count, {option.name: value}, 100) for count in counts)
    for _ in range(max(2, len(game.options.by_name) // 3)):
        yield rng.choice(counts), "mixed", 25


def cases():
    for game_id in GAME_IDS:
        for number, (count, options, gap) in enumerate(setups(find_game(game_id))):
            for seed in range(number, 1000 * max(MATCHES, 1), 1000):
                label = "".join(f"{k}={v}" for k, v in options.items()) if options != "mixed" else options
                name = f"{game_id}-{count}-{label or 'default'}-{seed}"
                yield pytest.param(game_id, count, options, seed, 1 if MATCHES else gap, id=name)


@pytest.mark.parametrize(("game_id", "players", "options", "seed", "gap"), list(cases()))
def test_a_random_match_keeps_every_promise(game_id, players, options, seed, gap, tmp_path):
    game, rng = find_game(game_id), Random(seed)
    options = random_options(game, rng) if options == "mixed" else options
    match = new_match(game_id, people(players), options, seed)
    timeline, positions = match.timeline, {}
    folded = game.blank(players, timeline.setup.options)
    game.fold(folded, timeline.opening)
    easy = find_roster(game_id).levels["easy"]()

    while match.to_act is not None and timeline.cursor < MOST_MOVES:
        assert match.legal(match.to_act), "nobody can act"
        assert game.winners(timeline.state) == []
        # Chance alone would seldom build anything, so a bot makes half of the moves.
        seat, action = random_move(match, rng)
        if rng.random() < 0.5:
            seat, action = (
                match.to_act,
                easy.choose(timeline.state, match.to_act, Thinking(rng.getrandbits(48))),
            )
        game.fold(folded, match.play(seat, action))
        assert game.fault(timeline.state) is None
        if timeline.cursor % gap == seed % gap or match.to_act is None:
            positions[timeline.cursor] = position = match.position()
            assert position_of(game, folded, timeline.setup.options) == position
            check_listed_actions(match, rng)
            check_made_up_actions(match, rng)
            check_position_round_trip(match, position)
            check_undo_and_redo(match, position)

    if match.to_act is None:
        assert match.position()["winners"]
        assert not any(match.legal(seat) for seat in range(players))
    timeline.seek(rng.randint(0, timeline.cursor))
    match.save(tmp_path / "game.sobremesa")
    loaded = load_match(tmp_path / "game.sobremesa")
    assert contents(loaded) == contents(match)
    assert {count: loaded.position(count) for count in positions} == positions
    assert verify(loaded.timeline) is None


def check_can_be_played(match, seat, action):
    game, players = match.timeline.game, len(match.timeline.labels.players)
    state = game.copy(match.timeline.state)
    events = game.perform(state, seat, action, Chance(0))
    assert game.fault(state) is None, action
    assert all(game.events.is_well_formed(event, players) for event in events), events


def check_listed_actions(match, rng):
    for seat in range(len(match.timeline.labels.players)):
        legal = match.legal(seat)
        assert len({repr(action) for action in legal}) == len(set(legal)) == len(legal)
        assert [action for action in legal if match.refusal(seat, action) is not None] == []
        for action in legal if MATCHES else rng.sample(legal, min(len(legal), 4)):
            check_can_be_played(match, seat, action)


def check_made_up_actions(match, rng):
    """Each is either refused, changing nothing, or leads to a sound position."""
    codec, players = match.timeline.game.actions, len(match.timeline.labels.players)
    before = match.position(), len(match.timeline.moves)
    legal = [] if match.to_act is None else match.legal(match.to_act)
    tries = [(rng.randrange(players), made_up_item(codec, players, rng)) for _ in range(6)]
    for action in rng.sample(legal, min(len(legal), 4)):
        tries += [(match.to_act, near_miss(codec, action, players, rng)), (rng.randrange(players), action)]
    for seat, action in tries:
        if match.refusal(seat, action) is None:
            check_can_be_played(match, seat, action)
        else:
            with pytest.raises(IllegalAction):
                match.play(seat, action)
    assert (match.position(), len(match.timeline.moves)) == before


def check_position_round_trip(match, position):
    game, options = match.timeline.game, match.timeline.setup.options
    players = len(match.timeline.labels.players)
    assert json.loads(json.dumps(position)) == position
    state = state_of(game, position, players, options)
    assert position_of(game, state, options) == position
    if match.to_act is not None:
        assert set(game.legal(state, match.to_act)) == set(match.legal(match.to_act))


def check_undo_and_redo(match, position):
    last = match.timeline.moves[-1]
    assert match.undo()
    assert match.redo()
    assert match.position() == position
    assert match.undo()
    assert match.play(last.seat, last.action) == last.events, "undo bought another roll"
    assert match.position() == position


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_detour_changes_no_later_roll_or_draw(game_id):
    match = played(game_id, 80)
    straight = contents(match)

    match.timeline.seek(10)
    play_randomly(match, 60, seed=2)
    match.timeline.seek(10)
    for seat, action, _, _ in straight["moves"][10:]:
        match.play(seat, action)

    assert contents(match) == straight


def all_bots():
    for game_id in GAME_IDS:
        roster = find_roster(game_id)
        for name, make in (roster.levels | roster.baselines).items():
            yield pytest.param(game_id, make, id=f"{game_id}-{name}")


@pytest.mark.parametrize(("game_id", "make"), list(all_bots()))
def test_a_bot_chooses_a_legal_action_and_leaves_the_state_untouched(game_id, make):
    match, bot = played(game_id, 120), make()
    for count in range(0, len(match.timeline.moves), 5 if MATCHES else 40):
        match.timeline.seek(count)
        before = match.position()

        action = bot.choose(match.timeline.state, match.to_act, Thinking(count, effort=0.02))

        assert match.position() == before
        assert match.refusal(match.to_act, action) is None
        following = match.timeline.moves[count]  # the same luck follows: no counter has moved
        game, chance = match.timeline.game, Chance(match.timeline.setup.seed)
        assert (
            game.perform(match.timeline.state, following.seat, following.action, chance) == following.events
        )

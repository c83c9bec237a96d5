"""The Python interface, in each game."""

import re
from random import Random

import pytest

from sobremesa.core import IllegalAction, SobremesaError, load_match, new_match
from sobremesa.core.errors import BotFailed
from sobremesa.core.registry import GAME_IDS
from tests.core.playing import contents, people, play_randomly, played, random_move

BOTS = "bot:tests.core.outside_bots:"

every_game = pytest.mark.parametrize("game", GAME_IDS)


@every_game
@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"game": "chess"}, "there is no game 'chess'"),
        ({"players": ["Ana"]}, "a list of 2 to"),
        ({"players": "Ana"}, "a list of 2 to"),
        ({"players": ["Ana", " "]}, "1 to 100 characters"),
        ({"players": ["Ana", "x" * 101]}, "1 to 100 characters"),
        ({"players": ["Ana", 7]}, "a player is a name"),
        ({"players": ["Ana", "bot:"]}, "there is no bot ''"),
        ({"players": ["Ana", "bot:genius"]}, "there is no bot 'genius': choose from random, pipo"),
        ({"players": ["Ana", "bot:no_such_module:Bot"]}, "No module named 'no_such_module'"),
        ({"players": ["Ana", "bot:random:Random"]}, "has no method choose"),
        ({"options": {"prest": "x"}}, "no option 'prest' (did you mean preset?)"),
        ({"options": {"preset": "x"}}, "option preset cannot be 'x'"),
        ({"seed": 10**30}, "the seed must be a whole number"),
        ({"seed": "7"}, "the seed must be a whole number"),
        ({"seed": 1.5}, "the seed must be a whole number"),
        ({"position": []}, "position must be an object"),
        ({"position": {"game": "chess"}}, "position.game must be"),
        ({"upcoming": {"dice": [1.5]}}, "upcoming['dice'][0] must be a whole number"),
        ({"upcoming": {"dice": 6}}, "upcoming['dice'] must be a list"),
    ],
)
def test_a_wrong_set_up_is_refused_by_name(game, mistake, named):
    with pytest.raises(SobremesaError, match=re.escape(named)):
        new_match(**{"game": game, "players": ["Ana", "Bo"]} | mistake)


@every_game
def test_a_seed_fixes_the_luck_and_without_one_each_match_has_its_own(game):
    assert contents(played(game, 30, seed=5)) == contents(played(game, 30, seed=5))
    assert new_match(game, people(2)).timeline.setup.seed != new_match(game, people(2)).timeline.setup.seed


@every_game
def test_what_is_no_action_or_no_seat_is_refused(game):
    match = played(game, 5)
    before, seat = contents(match), match.to_act
    action = match.legal(seat)[0]
    other_games = [played(other, 1).timeline.moves[0].action for other in GAME_IDS if other != game]

    for move in [
        *((seat, wrong) for wrong in [None, "roll", type(action), *other_games]),
        (-1, action),
        (3, action),
    ]:
        with pytest.raises(IllegalAction) as caught:
            match.play(*move)
        assert caught.value.reason == "malformed_action"

    assert match.legal(-1) == match.legal(3) == match.legal(None) == []
    assert contents(match) == before


@every_game
def test_undo_goes_back_through_every_position_and_redo_forth(game):
    match, rng = played(game, 0), Random(1)
    seen = [match.position()]
    while len(seen) < 140:  # past the first snapshot
        match.play(*random_move(match, rng))
        seen.append(match.position())

    assert not match.redo()
    for position in seen[-2::-1]:
        assert match.undo()
        assert match.position() == position
    assert not match.undo()
    assert [match.position(count) for count in range(140)] == seen
    while match.redo():
        pass
    assert match.position() == seen[-1]
    for count in (-1, 140):
        with pytest.raises(IndexError, match="moves 0 to 139"):
            match.position(count)


@every_game
def test_a_new_move_drops_what_was_undone(game):
    match, fresh = played(game, 140), played(game, 100)
    match.timeline.seek(100)

    for each in (match, fresh):
        play_randomly(each, 40, seed=9)
        each.undo()

    assert contents(match) == contents(fresh)


@every_game
def test_strict_undo_stops_at_the_last_roll_or_draw(game, tmp_path):
    played(game, 60, strict=True).save(tmp_path / "game")
    match = load_match(tmp_path / "game")
    rolls = [index for index in range(60) if match.timeline.reveals(index)]

    while match.undo():
        pass

    assert match.timeline.cursor == rolls[-1] + 1


@every_game
def test_a_match_from_a_position_starts_there_and_can_be_saved(game, tmp_path):
    position = played(game, 50).position()

    match = play_randomly(new_match(game, people(3), position=position), 20)
    match.save(tmp_path / "game")

    assert match.position(0) == position
    assert contents(load_match(tmp_path / "game")) == contents(match)


@every_game
def test_bots_play_until_a_person_is_to_act(game):
    match = new_match(game, ["bot:random", "Ana", "bot:random"], seed=3)

    for _ in range(20):
        before = match.timeline.cursor
        assert match.play_bots() == match.timeline.cursor - before
        assert match.to_act == 1
        match.play(1, match.legal(1)[0])

    assert {(move.seat, move.auto) for move in match.timeline.moves} == {(0, True), (1, False), (2, True)}
    assert [player.name for player in match.timeline.labels.players] == ["Random 1", "Ana", "Random 2"]


@every_game
def test_bots_stop_after_the_rounds_that_they_were_given(game):
    match = new_match(game, ["bot:random"] * 2, seed=3)

    match.play_bots(max_rounds=2)

    assert match.timeline.game.rounds(match.timeline.state) == 2


@every_game
def test_an_outside_bot_cannot_reach_the_match_through_what_it_is_given(game):
    tame, wild = (new_match(game, [BOTS + name] * 2, seed=3) for name in ("First", "Vandal"))

    tame.play_bots(3)
    wild.play_bots(3)

    assert contents(wild) | {"labels": None} == contents(tame) | {"labels": None}


@every_game
@pytest.mark.parametrize(
    ("bot", "named"),
    [
        ("Crasher", "out of ideas"),
        ("Quitter", "SystemExit"),
        ("Babbler", "no action"),
        ("Stubborn", "refused"),
    ],
)
def test_an_outside_bot_that_fails_is_named_and_the_match_stays_sound(game, bot, named):
    match = new_match(game, [BOTS + bot] * 2, seed=3)

    with pytest.raises(BotFailed, match=f"{bot}.*{named}"):
        match.play_bots()

    assert match.position() == match.position(match.timeline.cursor)


@every_game
def test_a_saved_outside_bot_plays_only_if_it_is_allowed(game, tmp_path):
    new_match(game, [BOTS + "First"] * 2, seed=3).save(tmp_path / "game")

    assert load_match(tmp_path / "game", outside_bots=["tests.core.outside_bots:First"]).play_bots(1) > 0
    with pytest.raises(SobremesaError, match="allow it with outside_bots"):
        load_match(tmp_path / "game").play_bots(1)

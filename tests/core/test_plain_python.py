"""The public interface behaves as ordinary Python does, compiled or not."""

import copy
import dataclasses
import inspect
import pickle
import re
import warnings
from enum import IntEnum, StrEnum
from types import MappingProxyType

import numpy as np
import pytest

from sobremesa.core import IllegalAction, SobremesaError, load_match, new_match
from sobremesa.core.monopoly import Bid, MuteOffers, Offer, Refuse
from sobremesa.core.registry import GAME_IDS, find_game
from tests.core.domains import allowed
from tests.core.playing import contents, people, play_randomly, played

every_game = pytest.mark.parametrize("game", GAME_IDS)
every_way_to_copy = pytest.mark.parametrize(
    "copied",
    [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))],
    ids=["copy", "deep", "pickle"],
)
JUNK = [1.5, "junk", b"junk", [[]], {1: 2}, object(), np.zeros((2, 2)), np.float64(1.5), int]


def sound_fields(shape):
    last = {slot.name: allowed(slot.domain, 2)[-1] for slot in shape.slots}
    return {slot.name: (last[slot.name],) if slot.is_tuple else last[slot.name] for slot in shape.slots}


def as_numpy(data):
    if isinstance(data, dict):
        return MappingProxyType({np.str_(key): as_numpy(value) for key, value in data.items()})
    if isinstance(data, (list, tuple)):
        return (
            np.array(data) if data and all(type(item) is int for item in data) else tuple(map(as_numpy, data))
        )
    return data if data is None else np.array(data)[()]


@every_game
@every_way_to_copy
def test_a_copied_match_is_equal_and_goes_its_own_way_with_the_same_luck(game, copied):
    match = played(game, 140)
    match.undo()
    before = contents(match)

    twin = copied(match)

    assert contents(twin) == before
    play_randomly(twin, 30)
    assert contents(match) == before
    assert contents(play_randomly(match, 30)) == contents(twin)


@every_game
@every_way_to_copy
def test_the_bots_of_a_copied_match_play_on_alike(game, copied):
    match = new_match(game, ["bot:easy", "bot:tests.core.outside_bots:Chatty"], seed=1)
    match.play_bots(2)

    twin = copied(match)

    assert twin.play_bots(2) == match.play_bots(2)
    assert contents(twin) == contents(match)


@every_game
@every_way_to_copy
def test_every_action_and_event_can_be_copied(game, copied):
    rules = find_game(game)
    shapes = [*rules.actions.shapes.values(), *rules.events.shapes.values()]
    items = [shape.cls(**sound_fields(shape)) for shape in shapes]

    assert [copied(item) for item in items] == items


@every_way_to_copy
def test_errors_can_be_copied_and_so_can_cross_processes(copied, tmp_path):
    match = new_match("monopoly", people(2))
    for mistake in (
        lambda: match.play(0, Bid(1)),
        lambda: load_match(tmp_path / "none"),
        lambda: match.legal("0"),
    ):
        with pytest.raises(SobremesaError) as caught:
            mistake()

        twin = copied(caught.value)

        assert (type(twin), str(twin)) == (type(caught.value), str(caught.value))


@every_game
def test_numpy_values_serve_as_the_built_in_ones_everywhere(game, tmp_path):
    given = {"game": game, "players": people(3), "seed": 5, "strict": True, "upcoming": {"dice": [1, 2]}}
    given["position"] = played(game, 90).position()
    usual, odd = new_match(**given), new_match(**as_numpy(given))

    for _ in range(60):
        seat = usual.to_act
        action = usual.legal(seat)[-1]
        twin = type(action)(**as_numpy(dataclasses.asdict(action)))
        assert odd.legal(np.int64(seat)) == usual.legal(seat)
        assert odd.refusal(np.uint8(seat), twin) is None
        assert odd.play(np.int32(seat), twin) == usual.play(seat, action)
        if usual.to_act is None:
            break
    usual.save(tmp_path / "usual")
    odd.save(np.str_(tmp_path / "odd"))

    assert (odd.position(np.int64(7)), odd.play_bots(np.int64(1))) == (usual.position(7), 0)
    assert (tmp_path / "odd").read_bytes() == (tmp_path / "usual").read_bytes()


@every_game
def test_every_action_holds_built_in_values_however_they_were_given(game):
    for shape in find_game(game).actions.shapes.values():
        sound = sound_fields(shape)

        made = [shape.cls(**as_numpy(sound)), shape.cls(*as_numpy(sound).values())]

        assert [repr(action) for action in made] == [repr(shape.cls(**sound))] * 2


def test_an_action_takes_enums_lists_and_other_collections():
    seat, word = IntEnum("Seat", "BO").BO, StrEnum("Word", "cash").cash

    made = Offer(seat, True, [1, 3], take_deeds=range(5, 6), take_cards=iter([]))

    assert repr(made) == repr(Offer(1, 1, (1, 3), take_deeds=(5,)))
    assert (
        repr((Refuse(word), MuteOffers(muted=0)))
        == "(Refuse(objection='cash'), MuteOffers(offerer=-1, muted=False))"
    )
    assert "give_deeds" in inspect.signature(Offer).parameters


@every_game
def test_an_action_with_a_field_of_the_wrong_type_is_refused_when_made_or_when_played(game):
    match = played(game, 5)
    for shape in find_game(game).actions.shapes.values():
        for slot in shape.slots:
            with pytest.raises(SobremesaError, match=f"{shape.cls.__name__}'s {slot.name} must be"):
                shape.cls(**sound_fields(shape) | {slot.name: 1.0})
            if slot.is_tuple:
                with pytest.raises(IllegalAction, match="malformed"):
                    match.play(0, shape.cls(**sound_fields(shape) | {slot.name: [1.0]}))


@every_game
@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: type(junk).__name__)
def test_every_argument_of_the_wrong_type_raises_a_sobremesa_error(game, junk, tmp_path):
    match = played(game, 5)
    match.save(tmp_path / "game")
    before, action = contents(match), match.legal(match.to_act)[0]
    calls = {
        new_match: {"game": game, "players": people(2)},
        load_match: {"path": tmp_path / "game"},
        match.legal: {},
        match.refusal: {"action": action},
        match.play: {"seat": match.to_act, "action": action},
        match.play_bots: {},
        match.position: {},
        match.save: {},
    }
    for call, sound in calls.items():
        for name in inspect.signature(call).parameters:
            is_fine = (call, name) == (match.refusal, "action") or (name, type(junk)) == ("path", str)
            if not is_fine and (name, type(junk)) != ("position", dict):
                with pytest.raises(SobremesaError):
                    call(**sound | {name: junk})

    assert contents(match) == before


def places(data, path=()):
    """The way to every value, though only to the first of a list's items that are alike."""
    yield path
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else []
    firsts = {key if isinstance(data, dict) else type(part): (key, part) for key, part in list(parts)[::-1]}
    for key, part in firsts.values():
        yield from places(part, (*path, key))


def changed(data, path, change):
    if not path:
        return change(data)
    data = copy.copy(data)
    data[path[0]] = changed(data[path[0]], path[1:], change)
    return data


@every_game
@pytest.mark.filterwarnings("ignore:.*so it is ignored")
def test_a_wrong_type_at_any_depth_of_a_position_raises_nothing_but_a_sobremesa_error(game):
    position, refused = played(game, 120).position(), 0
    paths = list(places(position))
    for path in paths:
        for junk in (object(), {39: {}}):
            try:
                new_match(game, people(3), position=changed(position, path, lambda _, junk=junk: junk))
            except SobremesaError:
                refused += 1

    assert refused > 1.5 * len(paths)


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"options": "official"}, "options must be an object, not 'official'"),
        ({"players": 4}, "takes a list of 2 to 8 players"),
        (
            {"position": {"deeds": {39: {"owner": 1}}}},
            "a key of position.deeds must be text in quotes, not 39",
        ),
    ],
)
def test_the_usual_mistakes_are_explained(mistake, named):
    with pytest.raises(SobremesaError, match=re.escape(named)):
        new_match(**{"game": "monopoly", "players": people(2)} | mistake)


@every_game
def test_an_unknown_key_at_any_depth_of_a_position_is_named(game):
    position, warned = played(game, 120).position(), 0
    for path in places(position):
        stray = changed(position, path, lambda part: part | {"stray": 1} if isinstance(part, dict) else None)
        was_object = stray != changed(position, path, lambda _: None)
        if was_object and path != ("goods_supply",):  # that follows from the rest, and is not read
            with (
                warnings.catch_warnings(action="error"),
                pytest.raises((SobremesaError, UserWarning)) as caught,
            ):
                new_match(game, people(3), position=stray)
            assert "'stray'" in str(caught.value)
            warned += caught.type is UserWarning

    assert warned >= 5


@pytest.mark.parametrize(
    ("player", "hint"),
    [({"Cahs": 7}, "did you mean 'cash'?"), ({"money": 7}, "its keys are bankrupt, cash, ")],
)
def test_a_misspelt_key_is_ignored_with_a_warning_that_points_to_the_right_one(player, hint):
    with pytest.warns(UserWarning, match=r"position\.players\[1\] has no key .*" + re.escape(hint)) as caught:
        match = new_match("monopoly", people(2), position={"players": [{}, player]})

    assert [warning.filename for warning in caught] == [__file__]
    assert match.position()["players"][1]["cash"] == 1500


@every_game
@pytest.mark.filterwarnings("error")
def test_a_position_that_a_match_gave_brings_no_warning(game):
    match = new_match(game, ["bot:easy"] * 3, seed=2)
    moves = match.play_bots()

    for count in [*range(0, moves, 40), moves]:
        assert new_match(game, people(3), position=match.position(count)).position() == match.position(count)

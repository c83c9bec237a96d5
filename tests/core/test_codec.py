"""Every action and event of every game survives being written as JSON, and nothing else is read as one."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.core.codec import LONGEST_TUPLE
from sobremesa.core.errors import BadData
from sobremesa.core.registry import GAME_IDS, find_game
from tests.core.domains import allowed

PLAYERS = 3
SHAPES = [
    pytest.param(codec, shape, id=f"{game}-{codec.family}-{tag}")
    for game in GAME_IDS
    for codec in (find_game(game).actions, find_game(game).events)
    for tag, shape in codec.shapes.items()
]


def strategy_for(slot):
    values = allowed(slot.domain, PLAYERS)
    one = st.integers(values[0], values[-1]) if isinstance(values, range) else st.sampled_from(values)
    return st.lists(one, max_size=LONGEST_TUPLE).map(tuple) if slot.is_tuple else one


def plainest(shape):
    first = {slot.name: allowed(slot.domain, PLAYERS)[0] for slot in shape.slots}
    return {"type": shape.tag} | {
        s.name: [first[s.name]] if s.is_tuple else first[s.name] for s in shape.slots
    }


@pytest.mark.parametrize(("codec", "shape"), SHAPES)
@settings(max_examples=10, derandomize=True, database=None, deadline=None)
@given(data=st.data())
def test_it_comes_back_equal_from_json(codec, shape, data):
    values = {slot.name: data.draw(strategy_for(slot), label=slot.name) for slot in shape.slots}
    item = shape.cls(**values)

    back = codec.decode(json.loads(json.dumps(codec.encode(item))), PLAYERS)

    assert (back, hash(back), type(back)) == (item, hash(item), shape.cls)
    assert {name: getattr(back, name) for name in values} == values
    assert codec.is_well_formed(item, PLAYERS)


@pytest.mark.parametrize(("codec", "shape"), SHAPES)
def test_a_field_that_is_wrong_lacking_or_extra_is_named(codec, shape):
    sound = plainest(shape)
    with pytest.raises(BadData, match="has no field 'extra'"):
        codec.decode(sound | {"extra": 1}, PLAYERS)
    for slot in shape.slots:
        values = allowed(slot.domain, PLAYERS)
        wrong = [None, 1.0, "no such word", {}, [[]], 0 if values[0] is False else True]
        wrong += [values[0] - 1, values[-1] + 1] if isinstance(values, range) else []
        if slot.is_tuple:
            wrong = [values[0], [values[0]] * (LONGEST_TUPLE + 1), *([each] for each in wrong)]
        for value in wrong:
            with pytest.raises(BadData, match=f"as its '{slot.name}'"):
                codec.decode(sound | {slot.name: value}, PLAYERS)
        without = {name: value for name, value in sound.items() if name != slot.name}
        if slot.is_required:
            with pytest.raises(BadData, match=f"lacks '{slot.name}'"):
                codec.decode(without, PLAYERS)
        else:
            assert codec.is_well_formed(codec.decode(without, PLAYERS), PLAYERS)

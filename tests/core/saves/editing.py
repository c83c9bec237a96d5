"""Edits saves, as a person or a failing disk might. The fuzzer in tools/ uses this too."""

import json
from random import Random

from sobremesa.core import Match, SobremesaError
from sobremesa.core.analysis.verify import verify
from sobremesa.core.saves.errors import BadSave
from sobremesa.core.saves.reading import parse_save, read_save
from sobremesa.core.saves.writing import encode_save
from tests.core.playing import contents, random_move

HOSTILE_NAMES = [
    "<b>x</b>",
    "%1 %s {0}",
    "../x",
    "CON",
    "👩‍👩‍👧",
    "\u202eשלום",
    "\x1b[2J\x9b",
    'a"\n{"goto":0}\r\u2028\x85\x00',
    "\ud83d",
    "\\ud83d\\",
]
# For each game, a well-formed event that spends what seat 0 does not have.
OVERSPENDING = {
    "monopoly": {"type": "paid", "payer": 0, "payee": 1, "amount": 99_999, "reason": "rent", "square": 1},
    "burgundy": {"type": "purchase_paid", "seat": 0, "silver": 99, "workers": 0},
}
ODD_VALUES = [None, True, False, -1, 0, 1, 2, 5, 7, 36, 39, 40, 10**6, 2**63, 0.5, "", "x", [], [0, 0], {}]


def line_of(record):
    return json.dumps(record).encode() + b"\n"


def changed(line, **fields):
    return line_of(json.loads(line) | fields)


def reread(path, lines):
    path.write_bytes(b"".join(lines))
    return read_save(path)


def mutate(data, rng):
    """One edit that leaves the JSON sound, so that it gets past the parser to the games' own checks."""
    lines = data.splitlines(keepends=True)
    index = rng.choice([0, rng.randrange(len(lines)), rng.randrange(len(lines)), len(lines) - 1])
    record, donor = json.loads(lines[index]), json.loads(rng.choice(lines))
    holder, key = rng.choice(list(_places(record)))
    relatives = [
        other[name] for other, name in _places(donor) if name == key or type(name) is type(key) is int
    ]
    value, way = holder[key], rng.randrange(6)
    if way == 0:
        del holder[key]
    elif way == 1 and isinstance(value, list) and value:
        value.insert(rng.randrange(len(value) + 1), rng.choice(value))
    elif way == 2 and type(value) is int:
        holder[key] += rng.choice([-2, -1, 1, 2, 10])
    elif way == 3 and record.get("events") and donor.get("events"):
        record["events"].insert(rng.randrange(len(record["events"]) + 1), rng.choice(donor["events"]))
    else:
        holder[key] = rng.choice(relatives if relatives and rng.random() < 0.7 else ODD_VALUES)
    return b"".join([*lines[:index], line_of(record), *(lines[index + 1 :] if rng.random() < 0.5 else [])])


def _places(value):
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def check_opens_safely(data, moves=12):
    """Whatever opens can be shown, verified, played on and saved again. Returns whether it opened whole."""
    try:
        loaded = parse_save(data)
    except BadSave as error:
        assert str(error).isprintable()
        return False
    assert str(loaded.damage).isprintable()
    verify(loaded.timeline)
    match, rng = Match(loaded.timeline), Random(len(data))
    json.dumps(match.position())
    for _ in range(moves):
        if match.to_act is None:
            assert match.position()["winners"]
            break
        assert match.legal(match.to_act), "nobody can act"
        try:
            match.play(*random_move(match, rng))
        except SobremesaError:
            if not match.timeline.setup.upcoming:  # a tile or card given in advance may not be there to draw
                raise
    again = parse_save(encode_save(match.timeline))
    assert again.damage is None, again.damage
    assert contents(again.timeline) == contents(match)
    return loaded.damage is None

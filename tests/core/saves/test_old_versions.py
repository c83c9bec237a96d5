"""Files that a released version wrote open in every later one. Add fixtures; never change one."""

import json
import shutil
from pathlib import Path

import pytest

from sobremesa.core import load_match
from sobremesa.core.registry import GAME_IDS, find_game
from sobremesa.core.saves.documents import Document
from sobremesa.core.saves.migrations import DOCUMENTS, SAVE
from tests.core.playing import play_randomly

FIXTURES = Path(__file__).parents[2] / "fixtures"
SAVES = sorted(FIXTURES.glob("v*/*.sobremesa"))


def cut_down(found, expected):
    """`found` without the keys that were added after `expected` was recorded."""
    if isinstance(found, dict) and isinstance(expected, dict):
        # Keys that are numbers are data, such as the squares of deeds, so one more is a difference.
        return {k: cut_down(v, expected.get(k)) for k, v in found.items() if k in expected or k.isdecimal()}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return [cut_down(*pair) for pair in zip(found, expected, strict=True)]
    return found


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_an_old_save_opens_where_it_was_left_and_plays_on(path):
    expected = json.loads(path.with_suffix(".expected.json").read_bytes())

    match = load_match(path)

    timeline = match.timeline
    found = {
        "players": [[player.name, player.bot, player.token] for player in timeline.labels.players],
        "title": timeline.labels.title,
        "moves": len(timeline.moves),
        "cursor": timeline.cursor,
        "position": match.position(),
    }
    assert cut_down(found, expected) == expected
    assert play_randomly(match, 5).timeline.cursor > expected["cursor"] or match.to_act is None


def test_every_version_has_a_save_of_each_game():
    kept = {(path.parent.name, path.stem.partition("-")[0]) for path in SAVES}

    assert {version for version, _ in kept} == {f"v{number + 1}" for number in range(SAVE.version)}
    assert {game for version, game in kept if version == f"v{SAVE.version}"} == set(GAME_IDS)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_action_or_event_of_this_version_is_renamed_or_loses_a_field(game_id):
    game = find_game(game_id)
    recorded = json.loads((FIXTURES / f"v{SAVE.version}" / f"{game_id}-words.json").read_bytes())

    for codec in (game.actions, game.events):
        for tag, fields in recorded[codec.family].items():
            slots = codec.shapes[tag].slots
            assert {s.name for s in slots if s.is_required} <= set(fields.split()) <= {s.name for s in slots}


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_old_settings_and_statistics_open(kind, tmp_path):
    for version in range(1, DOCUMENTS[kind].version + 1):
        [stored] = FIXTURES.glob(f"*v{version}/{kind}.json")
        path = Path(shutil.copy(stored, tmp_path))
        document = Document(path, kind)

        data = document.load()

        assert data
        assert document.set_aside is None
    assert data == json.loads(path.read_bytes())["data"]

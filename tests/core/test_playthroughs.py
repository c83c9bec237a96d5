"""Recorded actions give the recorded events, compiled and uncompiled, on every system and version of Python.

After a deliberate change to the rules, run `python tools/playthroughs.py` and read the diff.
"""

import re

import pytest

from sobremesa.core.registry import GAME_IDS, find_game
from tools.playthroughs import FOLDER, replay


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.stem)
def test_the_rules_give_the_recorded_playthrough(path):
    recorded = path.read_text(encoding="utf-8")

    assert replay(recorded).splitlines() == recorded.splitlines(), __doc__


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_games_playthroughs_show_every_kind_of_action_and_event(game_id):
    game = find_game(game_id)
    text = "".join(path.read_text(encoding="utf-8") for path in FOLDER.glob(f"{game_id}-*.txt"))

    actions = re.findall(r"^seat \d+: (\w+)", text, re.MULTILINE)
    events = re.findall(r"^    (\w+)(?: |$)", text, re.MULTILINE)

    assert set(actions) == set(game.actions.shapes)
    assert set(events) == set(game.events.shapes)


def test_an_outcome_that_the_rules_do_not_give_is_rewritten_and_nothing_else():
    recorded = (FOLDER / "monopoly-classic.txt").read_text(encoding="utf-8")
    stingy = recorded.replace('amount=200 reason="salary"', 'amount=150 reason="salary"')

    assert stingy != recorded
    assert replay(stingy) == recorded

"""After a change to the coach or its weights, mine the puzzles again: docs/monopoly-coach.md says how."""

import json
from importlib.resources import files

import pytest

from sobremesa.core import new_match
from sobremesa.core.analysis.puzzles import shipped_puzzles
from sobremesa.core.monopoly.coach.reasons.grounds import THEMES
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.roster import ROSTER
from tests.core.monopoly.coach.claims import false_claims
from tests.core.playing import people

COACH = ROSTER.coach()
PUZZLES = shipped_puzzles("monopoly")
LINES = files("sobremesa.assets").joinpath("puzzles", "monopoly.jsonl").read_bytes().splitlines()


def state_and_next_best(number):
    position = PUZZLES[number].position
    state = new_match("monopoly", people(len(position["players"])), position=position).timeline.state
    return state, [
        GAME.actions.decode(each, len(state.players)) for each in json.loads(LINES[number])["next"]
    ]


def test_there_are_enough_on_many_themes_and_rollouts_confirmed_each():
    assert len({puzzle.id for puzzle in PUZZLES}) >= 150
    assert len({puzzle.theme for puzzle in PUZZLES}) >= 8
    for found in [json.loads(line)["rollouts"] for line in LINES]:
        assert found["gain"] > 2 * found["error"]


def test_every_claim_in_a_puzzles_reasons_holds_on_the_board():
    for number, puzzle in enumerate(PUZZLES):
        state, next_best = state_and_next_best(number)
        assert puzzle.theme in THEMES
        assert false_claims(state, puzzle.answer, next_best, puzzle.grounds) == [], puzzle.id


@pytest.mark.parametrize("number", range(0, len(PUZZLES), len(PUZZLES) // 10))
def test_the_coach_accepts_a_puzzles_answer_and_not_the_next_best(number):
    (state, next_best), puzzle = state_and_next_best(number), PUZZLES[number]

    right, wrong = (COACH.judge(state, state.to_act(), line[0]) for line in (puzzle.answer, next_best))

    assert right.loss < COACH.scale.slip < wrong.loss

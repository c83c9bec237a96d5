"""After a change to the coach or its weights, mine the puzzles again: docs/coach.md says how."""

import json
from importlib.resources import files

import pytest

from sobremesa.core import new_match
from sobremesa.core.analysis.puzzles import shipped_puzzles
from sobremesa.core.burgundy.game import GAME
from tests.core.burgundy.coach.claims import false_claims

PUZZLES = shipped_puzzles("burgundy")


def match_of(puzzle):
    position = puzzle.position
    return new_match("burgundy", list("ABCD"[: len(position["players"])]), position=position)


def test_there_are_enough_on_many_themes_for_every_level():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 150
    assert len({puzzle.theme for puzzle in PUZZLES}) >= 10
    assert {puzzle.difficulty // 500 for puzzle in PUZZLES} >= set(range(6))


def test_every_claim_in_a_puzzles_reasons_holds_on_the_board():
    lines = files("sobremesa.assets").joinpath("puzzles", "burgundy.jsonl").read_bytes().splitlines()
    for puzzle, line in zip(PUZZLES, lines, strict=True):
        state = match_of(puzzle).timeline.state
        next_best = [GAME.actions.decode(action, len(state.players)) for action in json.loads(line)["next"]]
        assert false_claims(state, puzzle.answer, next_best, puzzle.grounds) == [], puzzle.id


@pytest.mark.parametrize("puzzle", PUZZLES[:: len(PUZZLES) // 5], ids=lambda puzzle: puzzle.id)
def test_the_coach_gives_a_puzzles_answer_by_its_gap(puzzle):
    best, second = match_of(puzzle).advise(2)

    # Another processor may round otherwise, and so prefer the same turn in another order.
    assert set(best.actions) == set(puzzle.answer)
    assert best.value - second.value == pytest.approx(puzzle.gap, abs=0.5)

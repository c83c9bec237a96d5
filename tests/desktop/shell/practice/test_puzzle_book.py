"""Which puzzle is set, what an answer does to the level, and when a missed one comes back."""

import json
import random
import statistics
from datetime import date, timedelta

import pytest

from sobremesa.core.analysis.puzzles import Puzzle
from sobremesa.desktop.shell.practice.next_puzzle import next_puzzle
from sobremesa.desktop.shell.practice.notebooks import Notebooks
from sobremesa.desktop.shell.practice.puzzle_book import Mistake, PuzzleBook, Record
from sobremesa.desktop.shell.progress.profiles import Profile

DAY = date(2026, 12, 25)
ANA = Profile("ana", "Ana", "cat")
SHIPPED = [Puzzle(f"p{n}", {}, f"theme {n % 5}", 100 + 20 * n, [], 1.0, []) for n in range(150)]


def book_in(home, profile=ANA):
    return PuzzleBook(Notebooks(home), profile, "burgundy")


@pytest.fixture
def book(tmp_path):
    return book_in(tmp_path)


def answer(book, id, is_right, day=DAY, rated=(1000, 1000)):
    book.answer(id, book.records().get(id, Record()), is_right, day, rated)


def mistakes(*losses):
    return [Mistake({"round": loss}, "selling", loss, {}, {}) for loss in losses]


def test_a_solved_puzzle_stays_away_and_a_missed_one_returns_ever_later(book):
    answer(book, "solved", True)
    answer(book, "missed", False)
    assert book.due(DAY) == [] and book.due(DAY + timedelta(1)) == book.due(date.max) == ["missed"]

    day, waits = DAY + timedelta(1), []
    for is_right in (True, True, True, False):
        answer(book, "missed", is_right, day)
        due = book.records()["missed"].due
        waits.append((due - day).days)
        day = due
    assert 1 < waits[0] < waits[1] < waits[2] > waits[3]


def test_only_a_first_answer_moves_the_level(book):
    assert book.level() is None
    answer(book, "even", False)
    assert book.level() == 800  # half of the first step, for an even chance
    answer(book, "even", True, DAY + timedelta(1))
    assert book.level() == 800


def test_the_level_finds_a_players_strength_and_puzzles_follow_it(tmp_path):
    for strength in (500, 1400, 2200):
        book, rng, last, set_ = book_in(tmp_path / str(strength)), random.Random(strength), "", []
        for _ in range(40):
            level = book.level() or 1000
            last = next_puzzle(SHIPPED, book.records(), level, DAY, last)
            difficulty = SHIPPED[int(last[1:])].difficulty
            set_.append(difficulty)
            answer(
                book,
                last,
                rng.random() < 1 / (1 + 10 ** ((difficulty - strength) / 400)),
                DAY,
                (difficulty, level),
            )
        assert abs(book.level() - strength) < 200
        assert len({*set_}) == 40 and abs(statistics.median(set_[20:]) - strength) < 400


def test_those_that_are_due_take_turns_with_new_ones(book):
    book.add_mistakes(mistakes(5, 6), DAY)
    last, kinds = "", []
    for _ in range(5):
        last = next_puzzle(SHIPPED, book.records(), 1000, DAY, last)
        kinds.append(book.mistake(last).loss if book.mistake(last) else "new")
        answer(book, last, True)
    assert kinds == [6, "new", 5, "new", "new"]


def test_when_all_are_solved_the_longest_unseen_returns(book):
    assert next_puzzle([], book.records(), 1000, DAY) is None
    answer(book, "p1", True, DAY - timedelta(3))
    answer(book, "p0", True)
    answer(book, "no longer shipped", False, DAY - timedelta(9))
    assert next_puzzle(SHIPPED[:2], book.records(), 1000, DAY) == "p1"


def test_a_games_five_worst_mistakes_join_once_however_often_it_is_reviewed(book, tmp_path):
    book.add_mistakes(mistakes(3, 9, 4, 8, 5, 7), DAY)
    worst, *others = book.due(DAY)
    assert [book.mistake(id).loss for id in (worst, *others)] == [9, 8, 7, 5, 4]
    answer(book, worst, True, rated=None)
    book_in(tmp_path).add_mistakes(mistakes(3, 9, 4, 8, 5, 7), DAY)
    assert book.due(DAY) == others and book.records()[worst].due > DAY and book.level() is None
    assert book_in(tmp_path, Profile("ben", "Ben", "owl")).records() == {}


def test_a_puzzle_that_two_windows_show_counts_once_and_other_answers_are_all_kept(book, tmp_path):
    other = book_in(tmp_path)
    book.answer("both", Record(), False, DAY, (1000, 1000))
    other.answer("both", Record(), True, DAY, (1000, 1000))
    answer(other, "theirs", True)
    answer(book, "mine", True)
    records = book_in(tmp_path).records()
    assert {id: record.answers for id, record in records.items()} == {
        "both": ((DAY, False),),
        "theirs": ((DAY, True),),
        "mine": ((DAY, True),),
    }


def test_answers_and_mistakes_outlast_a_full_disk(book, tmp_path, full_disk):
    with full_disk():
        answer(book, "first", False)
        book.add_mistakes(mistakes(5), DAY)
        (own,) = book.due(DAY)
        assert book.mistake(own).loss == 5 and book.level() == 800
    answer(book, "second", True)
    again = book_in(tmp_path)
    assert again.records() == book.records() and len(again.records()) == 3 and again.mistake(own).loss == 5


@pytest.mark.parametrize(
    "entry", [7, {"answers": "x"}, {"answers": [["someday", True]]}, {"due": 3}, {"rated": [1e99, 0]}]
)
def test_a_damaged_entry_costs_no_other_and_stays_in_the_file(book, tmp_path, entry):
    answer(book, "good", False)
    path = tmp_path / "practice" / "ana" / "burgundy-puzzles.json"
    stored = json.loads(path.read_bytes())
    stored["data"]["bad"] = entry
    path.write_text(json.dumps(stored), encoding="ascii")
    answer(book, "next", True)
    assert list(book.records()) == ["good", "next"] and json.loads(path.read_bytes())["data"]["bad"] == entry

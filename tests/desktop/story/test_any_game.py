"""In random games, the story fits its room and never lies on something to act on."""

import os
import weakref
from itertools import islice
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from sobremesa.core import new_match
from sobremesa.desktop.story.epilogue import turn_ends, turning_point
from sobremesa.desktop.story.happening import Point
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.board import find_presenter
from sobremesa.desktop.table.news.storyteller import Storyteller
from sobremesa.desktop.table.stage import SMALLEST_CANVAS
from tests.desktop.burgundy.positions import drawn, random_game
from tests.desktop.monopoly.positions import NAMES
from tests.desktop.monopoly.test_whole_games import random_options
from tests.desktop.story.test_telling import covers_something_to_act_on

GAMES = int(os.environ.get("SOBREMESA_TABLE_GAMES", "1"))
MOVES = 100 if GAMES == 1 else 400


def random_monopoly(players, seed):
    rng = Random(seed)
    match = new_match("monopoly", NAMES[: 2 * players], random_options(rng), seed)
    while (seat := match.to_act) is not None:
        yield match
        legal = match.legal(seat)
        match.play(seat, legal[0] if rng.random() < 0.6 else rng.choice(legal))


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("spoken", ["es"], indirect=True)  # the longer language
@pytest.mark.parametrize("play", [random_monopoly, random_game])
def test_the_story_fits_and_covers_no_move(play, spoken, seed):
    image, teller, headlines = QImage(8, 8, QImage.Format.Format_ARGB32_Premultiplied), None, set()
    for match in islice(play(4 - seed % 3, seed), MOVES):
        if teller is None:
            board = find_presenter(match.timeline.game.id).board(match.timeline)
            board.reseat([0] if seed % 2 == 0 else None)
            teller = Storyteller(board)
            teller.gives_recaps, teller.tabs_height = True, 0 if board.has_room_for_recap else 34
        frame = drawn(board, match, SMALLEST_CANVAS)
        own = set(frame.sprites)
        teller.tell(frame, Point.after(match.timeline.cursor))
        with QPainter(image) as painter:
            for sprite in map(frame.sprites.get, frame.sprites.keys() - own):
                assert QRectF(0, 0, 1280, 570).contains(sprite.rect), sprite.key
                sprite.look.paint(painter, sprite.rect)
        if "headline" in frame.sprites:
            headlines.add(frame.sprites["headline"].name)
            assert not covers_something_to_act_on(frame), frame.sprites["headline"].name
        assert not paint.clipped
    assert headlines


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_banner_leaves_every_space_of_every_duchy_in_view(qapp, players):
    match = next(random_game(players, 1))
    frame = drawn(find_presenter("burgundy").board(match.timeline), match, SMALLEST_CANVAS)
    spaces = [sprite.rect for key, sprite in frame.sprites.items() if key[0] == "space"]

    assert len(spaces) >= 37 and frame.news.banner.height() > 60
    assert not any(map(frame.news.banner.intersects, spaces))


@pytest.mark.parametrize("spoken", ["en"], indirect=True)
@pytest.mark.parametrize("play", [random_monopoly, random_game])
def test_a_frame_is_freed_without_the_garbage_collector(play, spoken):
    *_, match = islice(play(2, 0), 40)
    frame = drawn(find_presenter(match.timeline.game.id).board(match.timeline), match)
    still_there = weakref.ref(frame)
    del frame
    assert still_there() is None


def test_a_new_phase_is_nobodys_turning_point(qapp):
    match = next(each for each in random_game(2, 0) if each.position()["phase"] == "B")
    chronicle = find_presenter("burgundy").board(match.timeline).chronicle
    *_, before, end = dict.fromkeys(turn_ends(chronicle))
    assert any("Phase B" in each.words for each in chronicle.turn_of(end).told)
    highlight = turning_point(chronicle, {before: [0, 0], end: [50, 0]}, 0)
    assert highlight is None or "Phase" not in highlight.words

"""SOBREMESA_GAMES scales up the number of random games."""

import os
from random import Random

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from sobremesa.core.burgundy import Place
from sobremesa.core.burgundy.preview import worker_cost
from sobremesa.desktop.burgundy.presenter import PRESENTER
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.burgundy.sheets import player_aid
from sobremesa.desktop.table import marks, paint
from sobremesa.desktop.table.canvas import LARGEST_UPRIGHT, SMALLEST_UPRIGHT
from sobremesa.desktop.table.effects import Pop, Slide, Tumble
from sobremesa.desktop.table.frame import Frame, Play
from tests.desktop.burgundy.positions import LARGE, SMALL, drawn, random_action, random_game
from tests.desktop.driver import lettering_for

pytestmark = pytest.mark.usefixtures("qapp")

# The monasteries that change which gestures there are, which random play seldom places.
RULE_BENDERS = {
    "round": 5,
    "players": [
        {"duchy": {"12": "monastery_5", "7": "monastery_6", "3": "monastery_1"}},
        {"duchy": {"12": "monastery_8", "7": "monastery_12", "3": "monastery_9"}},
    ],
}
TABLES = [
    (2, {"edition": 2019, "start": RULE_BENDERS}, SMALL, "en"),
    (2, {"edition": 2019, "start": RULE_BENDERS}, SMALL, "es"),
    (3, {"board": "random", "tie_break": "most-empty"}, LARGE, "en"),
    (4, {"board": "random"}, SMALL, "en"),
    (4, {"edition": 2019}, SMALLEST_UPRIGHT, "es"),
]
CANVASES = [SMALL, QSizeF(1280, 760), QSizeF(1500, 570), LARGE]
CANVASES += [SMALLEST_UPRIGHT, QSizeF(880, 1199), QSizeF(880, 1200), LARGEST_UPRIGHT]
SEEDS = range(int(os.environ.get("SOBREMESA_GAMES", "1")))


class Canvas:
    """Paints each different sprite once, which is when text finds out that it does not fit."""

    def __init__(self):
        self._image = QImage(8, 8, QImage.Format.Format_ARGB32_Premultiplied)
        self._seen = set()

    def paint(self, sprites, size):
        with QPainter(self._image) as painter, lettering_for(size):
            for sprite in sprites:
                shape = sprite.look, sprite.rect.getRect()
                if shape not in self._seen and sprite.look:
                    self._seen.add(shape)
                    assert QRectF(0, 0, size.width(), size.height()).contains(sprite.rect), sprite.key
                    sprite.look.paint(painter, QRectF(0, 0, sprite.rect.width(), sprite.rect.height()))


def offered(frame):
    drops = [drop.do for piece in frame.drops for lit in frame.lit(piece).values() for drop in lit]
    return {do.action for do in [*drops, *frame.taps.values()] if isinstance(do, Play) and frame.allows(do)}


def check_gestures(frame, match):
    seat, state = match.to_act, match.timeline.state
    legal = match.legal(seat)
    assert offered(frame) == set(legal)
    for index, tile in enumerate(state.player.storage):
        places = [action for action in legal if isinstance(action, Place) and action.tile == tile.id]
        lit = frame.lit(keys.stored(seat, state.player.storage, index))
        assert set(lit) == {keys.space(seat, place.space) for place in places}
        for place in places:
            (drop,) = lit[keys.space(seat, place.space)]
            assert worker_cost(state, drop.do.action) <= worker_cost(state, place)
    for piece in frame.drops:
        for drops in frame.lit(piece).values():
            assert len({drop.choice for drop in drops}) == len(drops)


def show_move(board, timeline, before, canvas):
    """As the animator does."""
    move, state = timeline.moves[-1], timeline.state_at(timeline.cursor - 1)
    board.moved(move)
    for event in move.events:
        event.apply(state)
        if board.animates(event, state):
            after = Frame(before.size, state.copy(), None, False)
            board.draw(after)
            canvas.paint(after.sprites.values(), after.size)
            if shown := board.animation(event, before, after):
                posed = [effect.key for effect in shown.effects if isinstance(effect, Slide | Pop | Tumble)]
                assert set(posed) <= set(after.sprites), event
                assert 150 <= shown.ms <= 400
                before = after


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("players", "options", "size", "spoken"), TABLES, indirect=["spoken"])
def test_every_moment_is_drawn_and_the_gestures_are_exactly_the_legal_actions(
    players, options, size, spoken, seed
):
    board, frame, canvas, chance = None, None, Canvas(), Random(seed)
    for match in random_game(players, seed, **options):
        board = board or PRESENTER.board(match.timeline)
        if frame:
            show_move(board, match.timeline, frame, canvas)
        frame = drawn(board, match, size)
        about = chance.sample([sprite for sprite in frame.sprites.values() if sprite.tip], 3)
        canvas.paint(frame.sprites.values(), size)
        for sprite in about:
            canvas.paint([marks.tip(sprite.rect, sprite.tip(), size)], size)
        assert 0 < len(frame.prompt) <= 95
        if match.to_act is not None:
            check_gestures(frame, match)
    assert paint.clipped == set()


@pytest.mark.parametrize(
    ("size", "spoken"), [(SMALL, "es"), *((size, "en") for size in CANVASES)], indirect=["spoken"]
)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_parts_of_the_table_do_not_overlap_and_the_aid_fits(players, size, spoken):
    *_, match = random_game(players, 5, edition=2019)
    board, canvas = PRESENTER.board(match.timeline), Canvas()
    frame = drawn(board, match, size)
    parts = [keys.panel(seat) for seat in range(players)] + [("depot", depot) for depot in range(7)]
    rects = [frame.side, *(frame.sprites[key].rect for key in [*parts, "calendar", "track", "bonuses"])]
    assert [
        (one, other) for one in rects for other in rects if one is not other and one.intersects(other)
    ] == []
    assert frame.side.width() >= 230 and frame.side.height() >= (170 if players == 2 else 130)
    frame.tools[0].do()
    for page in player_aid.Page:
        drawn(board, match, size).taps["aid", page]()
        canvas.paint(drawn(board, match, size).sprites.values(), size)
    assert paint.clipped == set()


def test_a_whole_game_against_bots_is_played_by_mouse_and_the_large_duchy_stays_put(table):
    table.start("burgundy", ["bot:easy", "Ana", "bot:random"], {"board": "random"}, seed=4)
    chance, places = Random(4), set()
    table.screen.session.moved.connect(
        lambda *_: places.add(table.frame.sprites[keys.panel(1)].rect.getRect())
    )
    table.wait_for_person()
    while table.match.to_act is not None:
        table.perform(random_action(table.match, chance))
        table.wait_for_person()
    assert table.state.rounds_played() == 25
    assert len(places) == 1
    assert paint.clipped == set()

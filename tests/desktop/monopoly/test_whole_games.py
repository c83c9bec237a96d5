"""Whole games: one by mouse, and random ones that are drawn and told at every event.

SOBREMESA_TABLE_GAMES=200 plays more of the random ones.
"""

import os
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from sobremesa.core import new_match
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import DEEDS
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.steps import Auction, ToBuy, ToClaim, Trade
from sobremesa.core.options import Amount, Choice
from sobremesa.desktop.language import language_code
from sobremesa.desktop.monopoly.drawing.layout import RIM
from sobremesa.desktop.monopoly.presenter import PRESENTER
from sobremesa.desktop.monopoly.scene.ui_state import Draft
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.canvas import LARGEST_CANVAS, LARGEST_UPRIGHT, SMALLEST_CANVAS, SMALLEST_UPRIGHT
from sobremesa.desktop.table.frame import Frame, Play
from tests.desktop.driver import lettering_for
from tests.desktop.monopoly.positions import ANA, NAMES, ORANGE, owned, sit

GAMES = int(os.environ.get("SOBREMESA_TABLE_GAMES", "3"))
MOVES = 110 if GAMES < 10 else 600
CANVASES = [SMALLEST_CANVAS, SMALLEST_UPRIGHT, LARGEST_CANVAS, LARGEST_UPRIGHT]
# These take a figure or several choices, so no single gesture stands for each of them.
COMPOSED = (actions.Offer, actions.Bid, actions.AskCash)


def test_a_whole_game_against_bots_by_mouse_alone(table):
    table.start("monopoly", ["Ana", "bot:easy", "bot:easy"], {"dealt_deeds": 3, "round_limit": 10}, seed=3)
    table.wait_for_person()
    while table.match.to_act is not None:
        step = table.state.step()
        if isinstance(step, ToBuy) and table.frame.allows(Play(ANA, actions.BUY)):
            table.drag("deed", ("panel", ANA))
        elif isinstance(step, Auction):
            table.click("proxy")
        elif isinstance(step, Trade):
            table.click("accept")
        elif builds := [action for action in table.match.legal(ANA) if isinstance(action, actions.Build)]:
            table.perform(builds[0])
        else:
            table.press_primary()
        table.wait_for_person()
    assert table.state.winners
    assert not paint.clipped


def random_options(rng):
    def value(option):
        if isinstance(option, Choice):
            return rng.choice(option.choices)
        if isinstance(option, Amount):
            return rng.randint(option.lowest, min(option.highest, 1500))
        return rng.random() < 0.5

    return {name: value(option) for name, option in GAME.options.by_name.items()} | {"dealt_deeds": 3}


class Painter:
    """Paints each different sprite once, with its tip, and checks that it lies on the canvas."""

    def __init__(self):
        self.image = QImage(8, 8, QImage.Format.Format_ARGB32_Premultiplied)
        self.seen = set()

    def check(self, frame):
        canvas = QRectF(0, 0, frame.size.width(), frame.size.height())
        with QPainter(self.image) as painter, lettering_for(frame.size):
            for sprite in frame.sprites.values():
                assert canvas.contains(sprite.rect), sprite.key
                key = sprite.look, sprite.rect.width(), sprite.rect.height()
                if key not in self.seen:
                    self.seen.add(key)
                    sprite.look.paint(painter, QRectF(0, 0, *key[1:]))
                    if sprite.tip and (tip := sprite.tip()).picture:
                        tip.picture.paint(painter, QRectF(0, 0, *tip.picture_size))
        targets = {target for drops in frame.drops.values() for target in drops}
        assert {*frame.taps, *frame.drops, *targets} <= frame.sprites.keys()


def has_gesture(frame, seat, action):
    """Rent is waived by doing nothing."""
    is_waiving = action == actions.WAIVE_RENT
    return is_waiving or frame.gesture_for(lambda play: (play.seat, play.action) == (seat, action))


def live_frame(match, board, size):
    frame = Frame(size, match.timeline.state, lambda play: not match.refusal(play.seat, play.action), True)
    board.draw(frame)
    return frame


@pytest.mark.parametrize(
    ("seed", "spoken"),
    [(seed, "en") for seed in range(GAMES)] + [(seed, "es") for seed in range(0, GAMES, 3)],
    indirect=["spoken"],
)
def test_random_games_are_drawn_and_told_at_every_event(spoken, seed):
    rng, painter = Random(seed), Painter()
    players = (8, 2, 4, 5, 3, 6, 7)[seed % 7]
    match = new_match("monopoly", NAMES[:players], random_options(rng), seed)
    timeline, size = match.timeline, CANVASES[(seed + (language_code() == "es")) % len(CANVASES)]
    board = PRESENTER.board(timeline)
    while (seat := match.to_act) is not None and timeline.cursor < MOVES:
        frame, legal, state = live_frame(match, board, size), match.legal(seat), timeline.state.copy()
        painter.check(frame)
        assert frame.prompt and (frame.primary is None) == isinstance(state.step(), ToClaim)
        assert len({board.narrator.action(state, seat, action) for action in legal}) == len(legal)
        for action in legal:
            assert isinstance(action, COMPOSED) or has_gesture(frame, seat, action), action
        if timeline.cursor % 20 == 19 and state.is_between_rolls():
            board.ui.open_deed(rng.choice(state.deed_order))
            painter.check(live_frame(match, board, size))
            board.ui.open_trade(Draft(seat, state.seats_from(seat)[1], given=frozenset(state.deed_order[:2])))
            painter.check(live_frame(match, board, size))
            if state.players[seat].deeds:
                board.ui.open_estate(seat)
                painter.check(live_frame(match, board, size))
            board.cancel()
        match.play(seat, legal[0] if rng.random() < 0.5 else rng.choice(legal))
        move = timeline.moves[-1]
        board.moved(move)
        assert all(sentence[-1] in ".”»" for sentence in board.narrator.move(move))
        for event in move.events:
            GAME.fold(state, [event])
            if board.animates(event, state):
                before, frame = frame, Frame(size, state.copy(), None, False)
                board.draw(frame)
                painter.check(frame)
                beat = board.animation(event, before, frame)
                assert beat is None or 150 <= beat.ms <= 700
    painter.check(live_frame(match, board, size))
    rows = [figures for _, figures in PRESENTER.score_sheet(timeline.state)]
    assert [sum(column) for column in zip(*rows, strict=True)] == GAME.scores(timeline.state)
    assert not paint.clipped


@pytest.mark.parametrize("spoken", ["en", "es"], indirect=True)
@pytest.mark.parametrize("edition", GAME.options.by_name["edition"].choices)
@pytest.mark.parametrize("size", [SMALLEST_CANVAS, SMALLEST_UPRIGHT], ids=["wide", "upright"])
def test_every_name_fits_when_one_player_owns_everything(spoken, edition, size):
    position = {"to_act": ANA, "deeds": owned(ANA, *DEEDS, mortgaged=True) | owned(ANA, *ORANGE, level=5)}
    match = new_match("monopoly", NAMES, {"edition": edition, "currency": "francs"}, position=position)
    board, painter = PRESENTER.board(match.timeline), Painter()
    for count in (0, 9, 28):
        painter.check(live_frame(match, board, size))
        board.ui.open_trade(Draft(ANA, 1, 100, given=frozenset(DEEDS[:count])))
    painter.check(live_frame(match, board, size))
    board.ui.open_estate(ANA)
    painter.check(live_frame(match, board, size))
    for square in DEEDS:
        board.ui.open_trade(Draft(ANA, 1, given=frozenset([square])))
        painter.check(live_frame(match, board, size))
    assert not paint.clipped


@pytest.mark.parametrize(
    "place", [{"square": 0}, {"square": 3}, {"square": 13}, {"square": 10}, {"in_jail": True}]
)
def test_eight_tokens_stay_on_their_square_or_its_frame_and_each_shows(table, place):
    sit(table, players=[place] * 8)
    square = table.frame.sprites["square", place.get("square", 10)].rect
    squares = [table.frame.sprites["square", index].rect for index in range(40)]
    others = [rect for rect in squares if rect != square]
    tokens = [table.frame.sprites["token", seat].rect for seat in range(8)]
    for seat, token in enumerate(tokens):
        assert square.contains(token.center())
        assert paint.inset(square, -RIM - 1).contains(token)
        assert not any(paint.inset(token, 0.01).intersects(other) for other in others)
        for other in tokens[:seat]:
            assert (token.center() - other.center()).manhattanLength() >= token.width() / 2

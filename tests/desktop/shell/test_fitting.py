"""Narrow and portrait windows, and larger text."""

from functools import cache
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QFont, QFontDatabase, QPainter
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit, QPushButton, QScrollArea, QWidget

from sobremesa.core import new_match
from sobremesa.core.log import Player
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.board import DEEDS
from sobremesa.desktop.burgundy.sheets import player_aid
from sobremesa.desktop.shell.widgets import style
from sobremesa.desktop.table import canvas, marks, paint, theme
from sobremesa.desktop.table.looks import look, render
from tests.desktop.burgundy.positions import random_action, random_game
from tests.desktop.monopoly.positions import ANA, NAMES, ORANGE, owned

HALF, PORTRAIT, LARGE_PORTRAIT, WIDE = (683, 700), (768, 1366), (1080, 1920), (1280, 640)
WINDOWS = pytest.mark.parametrize(
    ("size", "text", "language"),
    [
        (HALF, "100", "en"),
        (HALF, "150", "es"),
        (PORTRAIT, "100", "es"),
        (LARGE_PORTRAIT, "150", "en"),
        (WIDE, "150", "es"),
    ],
    ids=str,
)


def dress(table, size, text, language):
    table.settings["text_size"], table.settings["language"] = text, language
    table.window.resize(*size)
    table.pump()


def cut_off(window):
    """The words of whatever has less room than it needs, or reaches out of what holds it."""
    faults = []
    for widget in window.findChildren(QWidget):
        if not (isinstance(widget, QLabel | QPushButton | QLineEdit | QComboBox) and widget.isVisible()):
            continue
        holder = widget.parentWidget()
        while holder is not window and not isinstance(holder.parentWidget(), QScrollArea):
            holder = holder.parentWidget()
        place = QRect(widget.mapTo(holder, QPoint()), widget.size())
        if holder is not window:
            place.moveTop(0)  # it scrolls into view
            place.setHeight(1)
        fits = holder.rect().contains(place)
        if type(widget) is QLabel and widget.wordWrap():
            fits &= widget.heightForWidth(widget.width()) <= widget.height()
        elif type(widget) is QLabel or (isinstance(widget, QPushButton) and widget.text()):
            fits &= widget.sizeHint().width() <= widget.width()
        if not fits:
            faults.append(widget.accessibleName() or widget.text())
    return faults


def lay_out(table):
    for _ in range(3):  # one layout may ask for another
        table.pump()


def check_table(table):
    lay_out(table)
    view = table.view
    for sprite in table.frame.sprites.values():
        assert sprite.look is None or QRectF(QPointF(), view.canvas).contains(sprite.rect), sprite.key
    assert view.least_text * view.zoom >= 10
    assert cut_off(table.window) == []
    assert paint.clipped == set()


def check_tips(table, keys):
    view = table.view
    for sprite in map(table.frame.sprites.get, keys):
        tip = marks.tip(sprite.rect, sprite.tip(), view.canvas)
        view.show_layer("tip", [tip])
        assert QRectF(QPointF(), view.canvas).contains(tip.rect), sprite.key


@cache
def late_burgundy():
    return next(match for match in random_game(4, 5) if match.timeline.state.rounds_played() == 24).position()


@WINDOWS
def test_the_last_round_of_four_duchies_is_played_by_mouse(table, size, text, language):
    dress(table, size, text, language)
    table.start("burgundy", NAMES[:4], position=late_burgundy())
    check_table(table)
    check_tips(table, ["track", "phases"])
    table.press(table.screen.bar.tools[0])
    for page in player_aid.Page:
        table.click(("aid", page))
        check_table(table)
    table.click("close aid")
    chance = Random(1)
    while table.match.to_act is not None:
        table.perform(random_action(table.match, chance))
    check_table(table)
    assert "results" in table.frame.sprites
    table.window.show_review()
    lay_out(table)
    assert cut_off(table.window) == []


@WINDOWS
def test_eight_players_buy_bid_build_and_owe_by_mouse(table, size, text, language):
    dress(table, size, text, language)
    deeds = {str(square): {"owner": index % 8} for index, square in enumerate(DEEDS) if square not in (6, 8)}
    players = [{"cash": 2500}, {"square": 2}, {"square": 10, "cash": 20}, *[{}] * 5]
    position = {"to_act": ANA, "players": players, "deeds": deeds | owned(ANA, *ORANGE, level=3)}
    options = {"edition": "london", "round_limit": 30}
    table.start("monopoly", NAMES, options, position=position, upcoming={"dice": [2, 4] * 3})
    check_table(table)
    check_tips(table, [("square", 16), ("panel", ANA)])
    for tool in range(2):  # the property and the trade
        table.press(table.screen.bar.tools[tool])
        assert "sheet" in table.frame.sprites
        check_table(table)
        table.screen.cancel()
    table.perform(actions.Build(16))
    for action in (actions.ROLL, actions.BUY, actions.END_TURN, actions.ROLL, actions.DECLINE):
        table.perform(action)
        check_table(table)
    while table.state.owners[8] < 0 and actions.END_TURN not in table.match.legal(table.match.to_act):
        table.perform(actions.PASS)
    for action in (actions.END_TURN, actions.ROLL):
        table.perform(action)
        check_table(table)
    table.perform(actions.GoBankrupt())
    assert table.state.players[2].bankrupt
    check_table(table)


@WINDOWS
def test_no_page_cuts_anything_off(table, size, text, language):
    dress(table, size, text, language)
    window = table.window
    window.welcome(new_match("monopoly", ["Ana", *(Player(name, "easy") for name in NAMES[1:])], seed=1))
    check_table(table)
    for visit in (
        lambda: window.show_charts([]),
        window.go_home,
        window.show_settings,
        window.show_records,
        lambda: window.set_up("monopoly"),
        lambda: window.set_up("burgundy"),
        lambda: window.show_learn("burgundy"),
        lambda: window.course("burgundy").show_rules(),
        lambda: window.course("monopoly").show_lesson(1),
        lambda: window.course("burgundy").show_lesson(1),
    ):
        visit()
        lay_out(table)
        assert cut_off(window) == [], table.screen
    assert paint.clipped == set()


@pytest.mark.parametrize(
    ("room", "is_upright"),
    [((1280, 570), False), ((900, 430), False), ((1280, 950), False), ((683, 620), True), ((960, 950), True)],
)
def test_the_canvas_is_upright_in_a_narrow_or_square_room(room, is_upright):
    assert canvas.is_upright(canvas.fit(QSizeF(*room)).canvas.width()) == is_upright


def drawn_size(monkeypatch, words, width, height, size, least=10, growth=1):
    sizes = []
    monkeypatch.setattr(QPainter, "drawText", lambda painter, *_: sizes.append(painter.font().pixelSize()))
    with paint.lettering(least, growth):
        render(look(paint.text, words, size), QSizeF(width, height), 1, 1)
    return sizes[0]


def test_text_grows_only_into_spare_room_and_is_narrowed_at_its_least_size(qapp, monkeypatch):
    assert drawn_size(monkeypatch, "Mayfair", 200, 40, 14, growth=1.5) == 21
    assert drawn_size(monkeypatch, "Mayfair", 200, 14, 14, growth=1.5) == 14
    assert drawn_size(monkeypatch, "Mayfair", paint.text_width("Mayfair", 11), 20, 14, least=13) == 13
    assert paint.clipped == set()


def test_the_text_size_takes_effect_at_once_in_an_open_game(table):
    table.start("burgundy", NAMES[:2])
    table.window.show_settings()
    table.press(table.screen.buttons["text_size", "150"])
    table.pump()
    assert table.screen.font().pixelSize() == 24
    table.press(table.screen.back)
    assert table.screen.bar.prompt.font().pixelSize() == 26
    assert table.screen.bar.leave.isVisible() and table.screen.undo_button.toolTip() == "<qt>Undo</qt>"


@pytest.mark.parametrize(("larger", "scale"), [(0.8, 1), (1.25, 1.25), (3, 1.5)])
def test_by_default_text_follows_the_systems_font_as_it_changes(table, monkeypatch, larger, scale):
    font = QFont()
    font.setPointSizeF(style._USUAL_POINTS * larger)
    monkeypatch.setattr(QFontDatabase, "systemFont", lambda _: font)
    QApplication.sendEvent(table.window, QEvent(QEvent.Type.ThemeChange))
    table.pump()
    assert theme.text_scale() == scale
    assert table.screen.font().pixelSize() == 16 * scale

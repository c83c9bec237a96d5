import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from sobremesa import assets
from sobremesa.core.burgundy.tiles import FACES
from sobremesa.desktop.shell.widgets import rules_text
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.board import Illustration
from sobremesa.desktop.table.looks import look

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"


@pytest.fixture
def painted(monkeypatch):
    """The first argument of each piece that a page has painted: its tile, or its square."""
    pieces, render = [], rules_text.render
    monkeypatch.setattr(
        rules_text, "render", lambda drawing, *rest: pieces.append(drawing.args[0]) or render(drawing, *rest)
    )
    return pieces


def open_rules(table, game, language="en"):
    table.settings["language"] = language
    table.pump()
    table.window.course(game).show_rules()
    table.wait_until(lambda: table.screen.contents.count())
    return table.screen


@pytest.mark.parametrize(
    ("game_id", "language", "typed", "found"),
    [
        ("monopoly", "en", "JAIL", "jail"),
        ("monopoly", "es", "carcel", "cárcel"),
        ("monopoly", "en", "champs-elysees", "champs-élysées"),
        ("burgundy", "en", "monastery  12", "monastery 12"),
        ("burgundy", "en", "Knowledge", "knowledge"),
        ("burgundy", "es", "MONASTERIO 20", "monasterio 20"),
        ("burgundy", "es", "conocimiento", "conocimiento"),
    ],
)
def test_typing_finds_a_rule_and_brings_it_into_view(table, game_id, language, typed, found):
    text = open_rules(table, game_id, language).text
    QTest.keyClicks(table.window.focusWidget(), typed)
    marks = text.extraSelections()
    assert {mark.cursor.selectedText().lower() for mark in marks} == {found}
    assert text.viewport().rect().contains(text.cursorRect(marks[0].cursor).center() + QPoint(0, 1))


def test_a_tile_is_painted_beside_its_rule_once_it_comes_into_view(table, painted):
    page = open_rules(table, "burgundy")
    assert not set(painted) & set(FACES)
    page.search.setText("monastery 12")
    page.grab()
    shown = [piece.id for piece in painted if piece in FACES]
    assert "monastery_12" in shown and "monastery_26" not in shown


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_deed_is_shown_with_all_its_words(table, painted, language):
    text = open_rules(table, "monopoly", language).text
    bar = text.verticalScrollBar()
    while bar.value() < bar.maximum():
        bar.setValue(bar.value() + bar.pageStep())
        text.grab()
    assert len(set(painted)) == 22 + 4 + 2
    assert paint.clipped == set()


def test_both_languages_show_the_same_pieces_and_no_marker(table, game):
    english, spanish = (
        re.findall(r"<!-- \w+ -->", assets.rules_page(game, code).read_text(encoding="utf-8"))
        for code in ("en", "es")
    )
    assert english == spanish != []
    assert open_rules(table, game).text.toPlainText().count(PICTURE) >= len(english)


def test_f1_opens_the_rules_of_the_open_game_or_else_of_the_last_one_in_mind(table):
    def reads(words):
        table.key(Qt.Key.Key_F1)
        table.wait_until(lambda: table.screen.contents.count())
        return words in table.screen.text.toPlainText()

    assert reads("Free Parking")
    screen = table.start("burgundy", ["Ana", "Ben"], {"edition": 2019})
    assert reads("Edition: 2019")
    table.key(Qt.Key.Key_Escape)
    assert table.screen is screen
    table.window.go_home()
    assert reads("Monastery 12")
    table.window.set_up("monopoly")
    assert reads("Free Parking")


def test_a_caption_stays_plain_text(qapp):
    caption = "<b>*Our* [street](x)</b> & ![a](b) `1`"
    text = rules_text.RulesText()
    text.show_page("<!-- deeds -->", {"deeds": [Illustration([look(paint.card)], (9, 9), caption)]})
    assert text.toPlainText() == f"{caption}\n{PICTURE}"

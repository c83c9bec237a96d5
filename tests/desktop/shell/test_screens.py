from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QTextDocument
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from sobremesa.core import load_match
from sobremesa.desktop.cli.main import main
from sobremesa.desktop.language import plain
from sobremesa.desktop.shell.widgets.controls import ShortLabel, set_tip
from sobremesa.desktop.shell.widgets.file_dialogs import suggested_name
from sobremesa.desktop.table import theme
from tests.desktop.shell.steps import CTRL, all_but_finished, decide, played, sensible

ODD_NAMES = ["<b>x</b> & %1", "{0} {name}", "../CON\x1b[31m", "שלום 🎲\u202e"]


@pytest.mark.parametrize("same_dice", [False, True])
def test_the_end_screen_offers_a_rematch_and_the_same_dice_with_seats_swapped(table, game, same_dice):
    match, last = all_but_finished(game, ["Ana", "Ben"])
    table.window.start(match)
    table.screen.command(last)
    sheet = table.screen.presenter.score_sheet(table.state)
    assert [sum(row[seat] for _, row in sheet) for seat in (0, 1)] == match.timeline.game.scores(table.state)

    table.click(("results-button", int(same_dice)))

    assert [seat.name for seat in table.board.seats] == (["Ben", "Ana"] if same_dice else ["Ana", "Ben"])
    saved = load_match(table.save_path).timeline
    assert (saved.setup.seed == match.timeline.setup.seed) == saved.labels.assisted == same_dice


def test_language_and_theme_change_in_mid_game_and_last(table, game, qtbot):
    table.start(game, ["Ana", "Ben"])
    position = table.match.position()
    table.key(Qt.Key.Key_Comma, CTRL)
    for choice in (("language", "es"), ("theme", "dark")):
        table.press(table.screen.buttons[choice])
        table.pump()
    table.key(Qt.Key.Key_Escape)

    assert (table.screen.undo_button.text(), theme.theme()) == ("Deshacer", theme.DARK)
    assert table.match.position() == position
    assert type(table.settings)(table.services.home)["theme"] == "dark"


def test_the_theme_follows_the_system(table, monkeypatch):
    hints = QGuiApplication.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda hints: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    table.pump()
    assert theme.theme() is theme.DARK


def test_play_goes_on_with_sound_on_whatever_audio_the_machine_has(table, game):
    table.settings["sound"] = True
    table.start(game, ["Ana", "Ben"])
    table.services.sounds.play("dice")
    decide(table, 2)
    assert table.screen.timeline.cursor >= 2


def pages(table, game):
    window = table.window
    match = played(game, ODD_NAMES, 40)
    match.timeline.labels = replace(match.timeline.labels, title=ODD_NAMES[0])
    window.start(match)
    yield
    for show in (window.show_review, window.show_rules_in_force, window.go_home, window.show_records):
        show()
        yield
    for show in (window.set_up, window.show_learn):
        show(game)
        yield
    window.show_settings()
    yield
    window.set_up(game)
    form = table.screen
    while form.seats.add_button.isEnabled():
        table.press(form.seats.add_button)
    yield
    if game == "monopoly":
        for button in (form.rules.house_rules_tab, form.evening.streets_button):
            table.press(button)
            yield
        window.go_back()
    for field, name in zip(form.seats.names, ODD_NAMES, strict=False):
        field.setText(name)
    table.press(form.start_button)
    yield
    window.go_home()
    yield


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_label_reads_markup_and_none_is_clipped(table, game, language):
    table.settings["language"] = language
    table.pump()
    for _ in pages(table, game):
        table.pump()
        assert table.window.size().toTuple() == (1280, 640)
        for label in filter(QWidget.isVisible, table.screen.findChildren(QLabel)):
            assert label.textFormat() == Qt.TextFormat.PlainText
            if label.wordWrap():
                assert label.height() >= label.heightForWidth(label.width()), label.text()
            elif not isinstance(label, ShortLabel) and label.property("role") != "prompt":
                assert label.width() >= label.sizeHint().width(), label.text()
        for button in filter(QWidget.isVisible, table.screen.findChildren(QPushButton)):
            assert button.accessibleName() or not button.isEnabled()
            assert not button.text() or button.width() >= button.sizeHint().width(), button.text()


def test_odd_names_stay_text(table, game):
    table.window.start(played(game, ODD_NAMES, 60))
    history = table.screen.history
    table.screen.side.turn_to(history)
    told = " ".join(history.item(row).text() for row in range(history.count()))
    assert "<b>x</b> & %1" in told and "{0} {name}" in told
    assert "\x1b" not in told and "\u202e" not in told
    assert plain("שלום") == "\u2068שלום\u2069"

    set_tip(history, ODD_NAMES[0])
    tip = QTextDocument()
    tip.setHtml(history.toolTip())
    assert tip.toPlainText() == ODD_NAMES[0]
    table.screen.timeline.labels = replace(table.screen.timeline.labels, title="../CON")
    assert suggested_name(table.window.session) == f"{game}-CON"


def test_render_draws_the_move_and_the_language_asked_for(table, game, tmp_path):
    played(game, ["Ana", "bot:easy"], 30).save(tmp_path / "game.sobremesa")
    pictures = []
    for extra in ([], ["--move", "3"], ["--lang", "es"]):
        out = tmp_path / f"{len(pictures)}.png"
        assert (
            main(["render", str(tmp_path / "game.sobremesa"), "-o", str(out), "--size", "1400x700", *extra])
            == 0
        )
        pictures.append(QImage(str(out)))
    assert {picture.size().toTuple() for picture in pictures} == {(1400, 700)}
    assert pictures[1] != pictures[0] != pictures[2]


def test_the_end_screen_leads_to_the_board_the_review_and_the_list_of_games(table, game):
    match, last = all_but_finished(game, ["Ana", "Ben"])
    table.window.start(match)
    table.screen.command(last)
    table.click(("results-button", 4))
    assert "results" not in table.frame.sprites
    table.press_primary()
    table.click(("results-button", 2))
    table.press(table.screen.statistics)
    assert table.screen.charts

    table.window.go_home()
    winner = ["Ana", "Ben"][match.position()["winners"][0]]
    assert f"Won by {winner}" in table.screen.recent.entries[0].accessibleName()
    assert not table.screen.recent.continue_button.isVisible()


def test_a_screen_that_is_asked_for_twice_needs_one_step_back(table, game):
    screen = table.start(game, ["Ana", "Ben"])
    for show in (table.window.show_review, table.window.show_settings):
        show()
        show()
        table.window.go_back()
        assert table.screen is screen


def test_the_home_screen_counts_burgundy_in_phases_and_in_the_present_language(table):
    match = played("burgundy", ["Ana", "Ben"], moves=0)
    while match.timeline.game.rounds(match.timeline.state) < 6:
        match.play(match.to_act, sensible(match))
    table.window.start(match)
    table.window.go_home()
    assert "Phase B, round 2" in table.screen.recent.entries[0].accessibleName()

    table.key(Qt.Key.Key_Comma, CTRL)
    table.press(table.screen.buttons["language", "es"])
    table.pump()
    table.key(Qt.Key.Key_Escape)
    assert "Fase B, ronda 2" in table.screen.recent.entries[0].accessibleName()

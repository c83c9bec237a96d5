import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.analysis.ladder import ladder
from sobremesa.core.registry import GAME_IDS, find_roster
from sobremesa.desktop.language import number
from sobremesa.desktop.setup_guide import find_guide
from tests.desktop.shell.test_fitting import cut_off, dress, lay_out
from tools.art_sheet import ART


def choose(table, seat, kind):
    QTest.mouseClick(table.screen.seats.kinds[seat], Qt.MouseButton.LeftButton)
    table.press(table.screen.choices[kind])


def test_every_character_is_on_a_ladder_with_a_portrait_and_a_line(qapp):
    assert {path.stem for path in (ART / "cast").iterdir()} == set(NAMES)
    assert {id for game in GAME_IDS for id in find_roster(game).levels} == set(NAMES)
    for game in GAME_IDS:
        assert list(find_guide(game).opponent_styles()) == list(find_roster(game).levels)


def test_a_chosen_character_takes_the_seat_with_its_name_and_plays(table):
    table.window.set_up("monopoly")
    form = table.screen
    form.seats.names[3].setText("Grandad")
    for seat in (1, 2, 3):
        choose(table, seat, "pipo")

    assert [field.text() for field in form.seats.names[1:]] == ["Pipo", "Pipo II", "Grandad"]
    assert form.seats.kinds[1].currentText() == "Pipo (bot)"
    table.press(form.start_button)
    assert [(seat.bot, seat.level) for seat in table.board.seats[1:]] == [
        ("pipo", f"Bot {ladder('monopoly')[1].rating}")
    ] * 3


def test_the_keyboard_opens_the_ladder_at_the_seats_own_bot_and_chooses_the_next(table):
    table.window.set_up("burgundy")
    form = table.screen
    form.seats.kinds[1].setFocus()
    QTest.keyClick(form.seats.kinds[1], Qt.Key.Key_Space)
    assert table.screen.choices["easy"].hasFocus()

    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return):
        QTest.keyClick(table.window.focusWidget(), key)

    assert table.screen is form and form.seats.kinds[1].hasFocus()
    assert (form.plan.players[1].name, form.plan.players[1].bot) == ("Salva", "salva")


@pytest.mark.parametrize(
    ("size", "text", "language"), [((1280, 640), "100", "en"), ((600, 900), "150", "es")]
)
def test_the_ladder_shows_every_rating_and_cuts_off_nothing(table, size, text, language):
    dress(table, size, text, language)
    table.window.set_up("burgundy")
    table.screen.seats.kinds[1].showPopup()
    lay_out(table)

    for id, name, rating in ladder("burgundy"):
        assert {name, number(rating)} <= {
            each.text() for each in table.screen.choices[id].findChildren(QLabel)
        }
    assert cut_off(table.window) == []

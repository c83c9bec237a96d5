"""A label that points out one white card and shades another."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from sobremesa.desktop.shell.app import application
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.frame import Frame
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.view import TableView

LABEL, NAMED, OTHER, NOTHING = (QPoint(x, 125) for x in (125, 325, 525, 725))
RIM = QPoint(25, 0)
RED, WHITE = QColor("red"), QColor("white")


def drawn(view, named):
    frame = Frame(view.canvas, None, None, True)
    for key, at in (("label", LABEL), ("named", NAMED), ("other", OTHER)):
        frame.put(key, paint.around(QPointF(at), 50), look(paint.card, "white"))
    frame.spotlight("label", [named, "not drawn"], "red", shaded={"named", "other"} - {named})
    return frame


@pytest.fixture
def view(qtbot):
    application()
    view = TableView()
    qtbot.addWidget(view)
    view.resize(1280, 570)
    view.show()
    QTest.qWaitForWindowExposed(view)
    view.show_frame(drawn(view, "named"))
    QTest.mouseMove(view.viewport(), NOTHING)
    return view


def colour(view, at):
    return view.grab().toImage().pixelColor(at)


def test_hovering_rings_what_is_named_without_tinting_it_and_leaves_no_trace(view):
    before = view.grab().toImage()
    QTest.mouseMove(view.viewport(), LABEL)
    assert (colour(view, NAMED + RIM), colour(view, NAMED)) == (RED, WHITE)
    assert colour(view, OTHER).lightness() < 200
    QTest.mouseMove(view.viewport(), NOTHING)
    assert view.grab().toImage() == before


def test_the_keyboard_points_too(view):
    QTest.keyClick(view, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert colour(view, NAMED + RIM) == RED


def test_the_light_follows_a_new_frame_under_a_still_pointer(view):
    QTest.mouseMove(view.viewport(), LABEL)
    view.show_frame(drawn(view, "other"))
    assert colour(view, OTHER + RIM) == RED != colour(view, NAMED + RIM)

"""The drag-and-drop layer alone, on a table with one piece, two places that take it and one that does not."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QWidget

from sobremesa.desktop.shell.app import application
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.frame import Explain, Frame, Play
from sobremesa.desktop.table.hand import Grip
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.view import TableView

LEFT = Qt.MouseButton.LeftButton
PIECE, NEAR, FAR, SHUT, EITHER = (QPoint(x, 125) for x in (125, 325, 385, 525, 725))


@pytest.fixture
def view(qtbot):
    application()
    view = TableView()
    qtbot.addWidget(view)
    view.resize(1280, 570)
    view.show()
    view.activateWindow()
    QTest.qWaitForWindowActive(view)
    frame = Frame(view.canvas, None, lambda play: play.action != "shut", True)
    for key, at in (("piece", PIECE), ("near", NEAR), ("far", FAR), ("shut", SHUT), ("either", EITHER)):
        frame.put(key, paint.around(QPointF(at), 50), look(paint.card))
    for target in ("near", "far", "shut"):
        frame.drag("piece", target, Play(0, target))
    for meaning in ("take", "buy"):
        frame.drag("piece", "either", Play(0, meaning), choice=meaning)
    view.show_frame(frame)
    view.motion_allowed = False
    view.done = []
    view.hand.chose.connect(lambda do, at: view.done.append(do))
    return view


def carry(view, to):
    QTest.mousePress(view.viewport(), LEFT, pos=PIECE)
    QTest.mouseMove(view.viewport(), to)


def drag(view, to):
    carry(view, to)
    QTest.mouseRelease(view.viewport(), LEFT, pos=to)


def test_a_drag_starts_after_four_pixels_and_lights_only_what_is_allowed(view):
    carry(view, PIECE + QPoint(3, 0))
    assert view.hand.lit() == {}
    QTest.mouseMove(view.viewport(), PIECE + QPoint(4, 0))
    assert set(view.hand.lit()) == {"near", "far", "either"}
    QTest.mouseRelease(view.viewport(), LEFT, pos=PIECE)
    assert view.done == []


@pytest.mark.parametrize(
    ("at", "taken"), [(NEAR, "near"), (QPoint(352, 125), "near"), (QPoint(358, 125), "far")]
)
def test_a_drop_goes_to_the_target_under_the_pointer_or_else_the_most_overlapped(view, at, taken):
    drag(view, at)
    assert view.done == [Play(0, taken)]


def test_a_wrong_drop_is_passed_on_to_be_explained_and_the_piece_goes_home(view):
    before = view.grab().toImage()
    drag(view, SHUT)
    drag(view, QPoint(900, 400))
    assert view.done[0] == Play(0, "shut")
    assert isinstance(view.done[1], Explain)
    assert view.grab().toImage() == before


@pytest.mark.parametrize("how", ["escape", "right click", "focus"])
def test_a_cancelled_drag_leaves_nothing_selected(view, how):
    carry(view, NEAR)
    if how == "escape":
        QTest.keyClick(view, Qt.Key.Key_Escape)
    elif how == "right click":
        QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=NEAR)
    else:
        view.clearFocus()
    QTest.mouseRelease(view.viewport(), LEFT, pos=NEAR)
    assert (view.done, view.hand.grip, view.hand.lit()) == ([], Grip.EMPTY, {})


def test_two_clicks_do_what_a_drag_does(view):
    for at in (PIECE, FAR):
        QTest.mouseClick(view.viewport(), LEFT, pos=at)
    assert view.done == [Play(0, "far")]


def test_a_second_click_on_the_piece_puts_it_down(view):
    for at in (PIECE, PIECE, FAR):
        QTest.mouseClick(view.viewport(), LEFT, pos=at)
    assert view.done == []


def test_the_keyboard_does_what_a_drag_does(view):
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(view, key)
    assert view.done == [Play(0, "far")]


def test_a_drop_with_two_meanings_asks_which(view):
    drag(view, EITHER)
    assert view.done == []
    buttons = view.hand.choice_buttons()
    assert [button.name for button in buttons] == ["take", "buy"]
    QTest.mouseClick(view.viewport(), LEFT, pos=buttons[1].rect.center().toPoint())
    assert view.done == [Play(0, "buy")]


def test_a_solid_sprite_shields_what_is_under_it(view):
    view.frame.put("lid", QRectF(280, 80, 140, 90), look(paint.card), 5, solid=True)
    drag(view, NEAR)
    assert not any(isinstance(do, Play) for do in view.done)


def activate_another_window(view):
    other = QWidget(view, Qt.WindowType.Window)
    other.show()
    other.activateWindow()
    assert QTest.qWaitForWindowActive(other)


def open_a_menu(view):
    menu = QMenu(view)
    menu.addAction("Anything")
    menu.popup(QPoint())
    menu.close()


def open_a_dialog(view):
    dialog = QDialog(view)
    dialog.open()
    assert QTest.qWaitForWindowActive(dialog)
    dialog.close()


def lose_the_release(view):
    QTest.mouseRelease(QWidget(view), LEFT)
    none = Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, NEAR, NEAR, none, none, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(view.viewport(), move)


@pytest.mark.parametrize(
    "interrupt",
    [activate_another_window, open_a_menu, open_a_dialog, lose_the_release, QWidget.hide],
)
def test_an_interrupted_drag_goes_home_and_plays_nothing(view, interrupt):
    carry(view, NEAR)
    assert view.hand.grip is Grip.DRAGGING
    interrupt(view)
    QApplication.processEvents()
    grip = view.hand.grip
    QTest.mouseRelease(view.viewport(), LEFT, pos=NEAR)
    assert (grip, view.done) == (Grip.EMPTY, [])


def test_a_release_outside_the_table_plays_nothing_though_the_piece_covers_a_target(view):
    frame = view.frame
    frame.put("edge", QRectF(300, 0, 50, 50), look(paint.card))
    frame.drag("piece", "edge", Play(0, "edge"))
    view.show_frame(frame)
    drag(view, QPoint(325, -2))
    assert view.done == []
    drag(view, QPoint(325, 2))
    assert view.done == [Play(0, "edge")]

"""What keeps a long form quick to open, and in order for the keyboard."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from sobremesa.desktop.shell.widgets.controls import Picture


def draw_in_turn(page: QWidget) -> None:
    """The page's pictures appear one by one, since drawing them all at once would stall the window."""
    pictures, timer = page.findChildren(Picture), QTimer(page, interval=1)
    for picture in pictures:
        picture.is_held_back = True

    def draw_next() -> None:
        picture = next((each for each in page.findChildren(Picture) if each.is_held_back), None)
        if picture is None:
            timer.stop()
        else:
            picture.is_held_back = False
            picture.repaint()

    timer.timeout.connect(draw_next)
    timer.start()


def order_tabs(page: QWidget) -> None:
    """Tab follows the layout. Qt's own order is that of making, so remade rows would come last."""
    for first, second in pairwise(_stops(page)):
        QWidget.setTabOrder(first, second)


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _stops(item.widget() or item.layout())
    elif isinstance(part, QScrollArea):
        yield from _stops(part.widget())
    elif part is not None:
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield part
        yield from _stops(part.layout())

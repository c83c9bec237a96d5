"""Choosing among the people who share this computer."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from sobremesa.core.log import LONGEST_NAME
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.progress.profiles import Profile, Profiles
from sobremesa.desktop.shell.widgets.controls import Button, set_tip, without_mnemonic
from sobremesa.desktop.table import art, paint, theme
from sobremesa.desktop.table.handlers import reporting_errors

_ICON_PIXELS = 96


@cache
def token_icon(name: str) -> QIcon:
    """On its paper disc, which shows in the dark theme too."""
    image = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_token(painter, QRectF(image.rect()), name)
    return QIcon(image)


def draw_token(painter: QPainter, rect: QRectF, name: str) -> None:
    paint.token(painter, paint.inset(rect, 2), name, theme.token_colour(name))


def _menu_under(widget: QWidget, people: list[Profile], pick: Callable[[Profile], object]) -> QMenu:
    menu = QMenu(widget)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for profile in people:
        action = menu.addAction(token_icon(profile.token), without_mnemonic(profile.shown))
        action.setIconVisibleInMenu(True)
        action.triggered.connect(partial(lambda profile, *_: pick(profile), profile))
    return menu


def _drop(menu: QMenu, widget: QWidget) -> None:
    menu.setMinimumWidth(widget.width())
    menu.popup(widget.mapToGlobal(QPoint(0, widget.height())))


class NameField(QLineEdit):
    """A name can be typed, or picked from the profiles with its button or the down arrow."""

    picked = Signal(Profile)

    def __init__(self, name: str, profiles: Profiles) -> None:
        super().__init__(name, maxLength=LONGEST_NAME, cursorPosition=0)
        self._people = [profile for profile in profiles.all() if profile.name]
        if self._people:
            icon = art.icon("icons/people", theme.theme().text)
            action = self.addAction(icon, QLineEdit.ActionPosition.TrailingPosition)
            action.setText(tr("Choose a person"))
            action.triggered.connect(self.offer)

    def offer(self) -> None:
        _drop(_menu_under(self, self._people, self._pick), self)

    @reporting_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self._people:
            self.offer()
        else:
            super().keyPressEvent(event)

    def _pick(self, profile: Profile) -> None:
        self.picked.emit(profile)
        self.setText(profile.name)
        self.setCursorPosition(0)


class WhoIsPlaying(Button):
    """Shows who is at the computer, and changes that in two clicks."""

    people_asked = Signal()

    def __init__(self, profiles: Profiles) -> None:
        super().__init__("", self._offer)
        self._profiles = profiles
        profiles.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        current = self._profiles.current
        self.setIcon(token_icon(current.token))
        self.relabel(current.short)
        self.setAccessibleName(tr("Who is playing: {name}", name=current.shown))
        set_tip(self, tr("Who is playing: {name}", name=current.shown))

    def _offer(self) -> None:
        menu = _menu_under(self, self._profiles.all(), self._profiles.choose)
        menu.addSeparator()
        menu.addAction(tr("Add or change people…")).triggered.connect(self.people_asked)
        _drop(menu, self)

"""Plays the app as a person does: with mouse and key events sent to a real window."""

import math

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sobremesa.core import new_match
from sobremesa.desktop.shell.app import application
from sobremesa.desktop.shell.play import late_clicks
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.translations import use_language
from sobremesa.desktop.shell.widgets.controls import Picture
from sobremesa.desktop.shell.window import Window
from sobremesa.desktop.table import canvas, paint, stage, theme
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.hand import Grip
from sobremesa.host.who_moves_when import Waiting

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def lettering_for(size):
    """As the stage paints a canvas of this size in the smallest window that is meant for it."""
    return paint.lettering(13 if canvas.is_upright(size.width()) else 10, 1)


class Driver:
    def __init__(self, qtbot, home, outside_bots=()):
        application()
        self.qtbot = qtbot
        late_clicks.REACTION_SECONDS = 0  # a test sees the table at once, as no person does
        stage.PAINTING_SECONDS = math.inf  # and all of it
        self.services = Services(home, outside_bots)
        self.settings = self.services.settings
        self.settings["language"], self.settings["speed"], self.settings["sound"] = "en", "instant", False
        self.settings["confirm_turn"] = False
        self.window = Window(self.services)
        self.window.resize(1280, 640)
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)

    def close(self):
        if not self.window.close():
            self.press(self.screen.leave_button)
        self.window.deleteLater()
        self.pump()
        use_language("en")
        theme.use_text_scale(1)

    def start(self, game, players, options=None, seed=1, **more):
        self.window.start(new_match(game, players, options, seed, **more))
        return self.screen

    @property
    def screen(self):
        return self.window.screen_shown

    @property
    def view(self):
        return self.screen.view

    @property
    def board(self):
        return self.screen.board

    @property
    def frame(self):
        return self.view.frame

    @property
    def match(self):
        """The game as the screen knows it: `to_act`, `legal`, `refusal`, `position` and `timeline`."""
        return self.screen.replica

    @property
    def status(self):
        return self.screen.replica.status

    @property
    def save_path(self):
        return self.window.session.autosave.path

    @property
    def state(self):
        return self.screen.timeline.state

    @property
    def said(self):
        """The explanation of the last wrong gesture."""
        return self.view.said

    @property
    def notices(self):
        return [notice.text for notice in self.window.notices.shown]

    def point(self, key):
        """A pixel where the pointer is on this sprite, and on nothing touchable that lies over it."""
        if isinstance(key, QPointF):
            return self.view.to_widget(key).toPoint()
        frame, rect = self.frame, self.frame.sprites[key].rect
        held = self.view.hand.lit()
        rivals = held if key in held else {*frame.taps, *frame.drops, key}
        steps = (0.5, 0.3, 0.7, 0.12, 0.88)
        spots = (
            QPointF(rect.x() + x * rect.width(), rect.y() + y * rect.height()) for y in steps for x in steps
        )
        for spot in spots:
            found = frame.at(spot, lambda sprite: sprite.key in rivals)
            if found and found.key == key:
                return self.point(spot)
        return self.point(rect.center())

    def hover(self, key):
        QTest.mouseMove(self.view.viewport(), self.point(key))

    def click(self, key, button=LEFT):
        QTest.mouseClick(self.view.viewport(), button, NO_KEYS, self.point(key))

    def double_click(self, key):
        """The four events that a system sends."""
        self._double_click(self.view.viewport(), self.point(key))

    def double_click_button(self, button):
        self._double_click(button, button.rect().center())

    def _double_click(self, widget, at):
        QTest.mouseClick(widget, LEFT, NO_KEYS, at)
        QTest.mouseDClick(widget, LEFT, NO_KEYS, at)
        QTest.mouseRelease(widget, LEFT, NO_KEYS, at)

    def pick_up(self, piece):
        at = self.point(piece)
        QTest.mousePress(self.view.viewport(), LEFT, NO_KEYS, at)
        QTest.mouseMove(self.view.viewport(), at + QPointF(5, 5).toPoint())

    def drop(self, target):
        """`target` is a sprite's key or a point of the canvas."""
        at = self.point(target)
        QTest.mouseMove(self.view.viewport(), at)
        QTest.mouseRelease(self.view.viewport(), LEFT, NO_KEYS, at)

    def drag(self, piece, target):
        self.pick_up(piece)
        self.drop(target)

    def choose(self, index):
        """Answer the small choice that follows a drop with two meanings."""
        self.click(self.view.hand.choice_buttons()[index].rect.center())

    def press(self, button):
        assert button.isVisible() and button.isEnabled(), button.accessibleName()
        QTest.mouseClick(button, LEFT)

    def click_row(self, rows, item):
        rows.scrollToItem(item)
        QTest.mouseClick(rows.viewport(), LEFT, NO_KEYS, rows.visualItemRect(item).center())

    def press_primary(self):
        self.press(self.screen.bar.primary)

    def press_tool(self, label):
        self.press(next(tool for tool in self.screen.bar.tools if tool.accessibleName() == label))

    def key(self, key, modifiers=NO_KEYS):
        """Through the window, so that menu shortcuts and the focus apply."""
        QTest.keyClick(self.window.windowHandle(), key, modifiers)

    def play(self, seat, action):
        """A move that this screen did not ask for, as a guest's or a bot's would come."""
        host = self.screen.host
        host._play(seat, action, auto=not self.board.seats[seat].is_person)
        host.save()

    def can_perform(self, action, seat=None):
        play = self._play(action, seat)
        commands = [self.frame.primary, *self.frame.tools]
        return bool(self.frame.gesture_for(play.__eq__)) or any(each and each.do == play for each in commands)

    def perform(self, action, seat=None):
        """Play an action by the gesture that the table offers for it."""
        play, frame, before = self._play(action, seat), self.frame, self.screen.timeline.cursor
        if gesture := frame.gesture_for(play.__eq__):
            piece, target = gesture
            if target is None:
                self.click(piece)
            else:
                meanings = [drop.do for drop in frame.lit(piece)[target]]
                self.drag(piece, target)
                if self.view.hand.grip is Grip.CHOOSING:
                    self.choose(meanings.index(play))
        elif frame.primary and frame.primary.do == play:
            self.press_primary()
        else:
            tools = [tool.label for tool in frame.tools if tool.do == play]
            assert tools, f"no gesture plays {action}"
            self.press_tool(tools[0])
        moves = self.screen.timeline.moves
        assert len(moves) > before and moves[before].action == action, f"{action} was not played: {self.said}"

    def _play(self, action, seat):
        return Play(self.match.to_act if seat is None else seat, action)

    def pump(self):
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, is_ready, seconds=40):
        deadline = QTimer(singleShot=True, interval=int(seconds * 1000))
        deadline.start()
        while not is_ready():
            assert deadline.isActive(), f"waited in vain {self.notices}"
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    def is_waiting_for_person(self):
        screen, status = self.screen, self.status
        if screen.animator.is_running:
            return screen.animator.waits_for_hand
        if status.waiting is Waiting.VOTE:
            return not status.vote.bots
        if status.waiting is Waiting.CLOCK:
            return screen.host._wait_left() > 1
        return status.waiting is not Waiting.BOT

    def wait_for_person(self):
        """Until a person has something to decide, or the game is over."""
        self.wait_until(self.is_waiting_for_person)

    def screenshot(self, path):
        self.pump()
        pictures = self.screen.findChildren(Picture)
        self.wait_until(
            lambda: self.screen.updatesEnabled() and not any(each.is_held_back for each in pictures)
        )
        self.window.grab().save(str(path))

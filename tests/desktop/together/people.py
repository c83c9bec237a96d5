"""Players at windows of their own, who meet over loopback."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

from sobremesa.core.log import Player
from sobremesa.desktop.shell.names import take_name
from sobremesa.desktop.shell.screens.network_game import NetworkTable
from sobremesa.desktop.shell.screens.setup.remembered import first_plan
from sobremesa.desktop.shell.screens.together.join import Join
from sobremesa.desktop.shell.screens.together.lobby import Lobby
from sobremesa.desktop.table.theme import TOKENS
from tests.desktop.driver import Driver


class Person(Driver):
    def __init__(self, qtbot, home, name):
        super().__init__(qtbot, home)
        self.window.setUpdatesEnabled(False)  # painting would take most of the time
        self.name, self._has_quit = name, False
        take_name(name, self.settings)
        self.window.online.resume()

    @property
    def together(self):
        self.wait_until(lambda: self.window.online.together)
        return self.window.online.together

    @property
    def visit(self):
        return self.together.stay.connection.visit

    @property
    def tickets(self):
        return self.services.tickets.all()

    def quit(self):
        if not self._has_quit:
            self._has_quit = True
            self.close()

    def reach(self, kind):
        self.wait_until(lambda: isinstance(self.screen, kind), 20)
        self.pump()
        return self.screen

    def reach_table(self):
        self.reach(NetworkTable)
        self.wait_until(lambda: self.visit.is_connected)

    def button(self, name):
        def find():
            buttons = self.window.findChildren(QPushButton)
            return [each for each in buttons if each.accessibleName() == name and each.isVisible()]

        self.wait_until(find, 20)
        return find()[0]

    def push(self, name):
        self.press(self.button(name))

    def host(self, *others, game="monopoly", **more):
        """Returns the invitation, as Copy gives it. `others` are "open", "" for a person here, or a bot."""
        plan = first_plan(game, self.settings)
        plan.players[1:] = [
            Player(f"Seat {seat}", kind, TOKENS[seat]) for seat, kind in enumerate(others or ["open"], 1)
        ]
        vars(plan).update(more)
        self.window._begin(plan)
        self.reach(Lobby)
        self.wait_until(lambda: self.visit.gathering.my_seats)
        return self.copy("Copy the link")

    def copy(self, button):
        self.push(button)
        return QGuiApplication.clipboard().text()

    def type_to_join(self, typed):
        self.window.show_join()
        page = self.reach(Join)
        page.field.setText(typed)
        self.press(page.join_button)
        return page

    def names(self):
        return [chair.name for chair in self.visit.gathering.chairs]

    def look_round(self):
        self.together.lookout.look()

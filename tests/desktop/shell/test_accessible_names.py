"""What a screen reader is told at each stop of the Tab key."""

from collections import Counter
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QComboBox

from sobremesa.core.registry import find_game
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.shell.screens.setup.remembered import store_preset
from tests.desktop.shell.steps import played


def spoken_name(widget):
    if isinstance(widget, QComboBox):  # on Linux, Qt gives a combo box's value as its name
        return widget.accessibleName()
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def tab_stops(table):
    """From the first focus, once round."""
    table.pump()
    stops = []
    while (widget := QApplication.focusWidget()) not in stops:
        stops.append(widget)
        table.key(Qt.Key.Key_Tab)
    return stops


def screens(table, game):
    window = table.window
    yield "home, with no games"
    for title in ("Sunday", ""):
        match = played(game, ["Ana", "Ben"], 20)
        match.timeline.labels = replace(match.timeline.labels, title=title)
        window.start(match)
    yield "table"
    for show in (window.show_review, window.show_rules_in_force):
        show()
        yield show.__name__
    window.show_charts([])
    yield "charts"
    for show in (window.go_home, window.show_records, window.show_settings):
        show()
        yield show.__name__
    window.show_learn(game)
    yield "learn"
    table.press(table.screen.rules_button)
    yield "rules"
    window.course(game).show_lesson()
    yield "lesson"
    for name in ("Ours", "Theirs"):
        store_preset(game, name, find_game(game).options.resolve({}), table.settings)
    window.set_up(game)
    table.press(table.screen.seats.add_button)
    yield "new game"
    if game == "monopoly":
        table.press(table.screen.rules.house_rules_tab)
        yield "house rules"
        table.press(table.screen.evening.streets_button)
        yield "streets"
    window.play_now(game)
    yield "welcome"


def test_every_stop_on_every_screen_has_a_name_of_its_own(table, game):
    faults = []
    for screen in screens(table, game):
        stops = tab_stops(table)
        assert len(stops) > 1, screen
        faults += [(screen, type(widget).__name__) for widget in stops if not spoken_name(widget)]
        names = Counter((type(widget), spoken_name(widget)) for widget in stops)  # a tab may name its list
        faults += [(screen, name) for (_, name), count in names.items() if count > 1]
    assert not faults, "\n".join(map(str, faults))


def test_play_now_says_its_game(table, game):
    assert spoken_name(table.screen.play_buttons[game]) == f"Play now: {game_caption(game).title}"

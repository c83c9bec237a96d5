"""A seeded monkey at the real window. SOBREMESA_MONKEY_STEPS sets how long it plays."""

import gc
import os
import sys
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from sobremesa.core import load_match
from sobremesa.core.registry import find_game
from sobremesa.desktop.table import stage
from sobremesa.desktop.table.frame import Play
from sobremesa.desktop.table.hand import Grip
from sobremesa.host.bot_answers import BotAnswers
from tests.core.playing import random_options
from tests.desktop.driver import LEFT
from tests.desktop.shell.steps import CTRL, sensible

STEPS = int(os.environ.get("SOBREMESA_MONKEY_STEPS", "400"))
SEED = int(os.environ.get("SOBREMESA_MONKEY_SEED", "1"))
KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in [
        "Left",
        "Right",
        "Up",
        "Down",
        "Return",
        "Return",
        "Space",
        "Escape",
        "Tab",
        "A",
        "C",
        "T",
        "7",
        "3",
        "D",
        "P",
        "S",
        "W",
    ]
]
SIZES = [
    (1280, 640),
    (1280, 640),
    (1000, 560),
    (1400, 900),
    (1920, 1080),
    (683, 700),
    (768, 1366),
    (1080, 1920),
]
MOST_GROWTH_MB = 40


class Monkey:
    def __init__(self, table, game, folder):
        self.table, self.game, self.rng = table, game, Random(f"{game}/{SEED}")
        self.save = folder / "monkey.sobremesa"
        self.habits = {
            self.drag: 90,
            self.click: 70,
            self.wander: 25,
            self.half_a_drag: 12,
            self.press_key: 50,
            self.press_button: 30,
            self.play_well: 60,
            self.pause: 30,
            self.undo_or_redo: 14,
            self.look_back: 3,
            self.change_a_setting: 3,
            self.check: 8,
            self.resize: 0.8,
            self.save_and_load: 1.2,
            self.visit_a_page: 0.6,
            self.new_game: 0.5,
        }

    def step(self):
        self.rng.choices(list(self.habits), list(self.habits.values()))[0]()
        self.table.pump()
        if self.table.window.table is None:
            self.table.window.go_back()
        if self.table.window.table is None:
            entries = self.table.screen.recent.entries  # a game without moves is not kept
            self.table.press(entries[0]) if entries else self.new_game()
        assert self.table.notices == []

    def new_game(self):
        rules, rng = find_game(self.game), self.rng
        rivals = rng.randint(rules.fewest_players, rules.most_players) - 1
        players = ["Ana", *rng.choices(["Ben", "bot:easy", "bot:medium", "bot:hard"], k=rivals)]
        self.table.start(self.game, players, random_options(rules, rng), rng.randrange(10**6))

    def somewhere(self, likely=()):
        frame, rng = self.table.frame, self.rng
        if likely and rng.random() < 0.8:
            return self.table.frame.centre(rng.choice(list(likely)))
        return QPointF(rng.random() * frame.size.width(), rng.random() * frame.size.height())

    def half_a_drag(self):
        self.table.pick_up(self.somewhere(self.table.frame.drops))

    def drag(self):
        self.half_a_drag()
        self.table.drop(self.somewhere(self.table.view.hand.lit()))

    def click(self):
        table = self.table
        at = self.somewhere([*table.frame.taps, *table.view.hand.lit()])
        if choices := table.view.hand.choice_buttons():
            at = self.rng.choice(choices).rect.center()
        self.rng.choices([table.click, table.double_click, self.right_click], [8, 1, 1])[0](at)

    def right_click(self, at):
        self.table.click(at, Qt.MouseButton.RightButton)

    def wander(self):
        self.table.hover(self.somewhere(self.table.frame.sprites))
        for sprite in self.rng.choices(list(self.table.frame.sprites.values()), k=3):
            assert sprite.tip is None or sprite.tip() is not None

    def press_key(self):
        self.table.key(self.rng.choice(KEYS))

    def press_button(self):
        screen = self.table.screen
        buttons = [screen.bar.primary] * 8 + [
            *filter(QWidget.isVisible, screen.bar.tools),
            screen.hold_button,
            *screen.side.tabs.buttons(),
        ]
        QTest.mouseClick(screen.hint_button if self.rng.random() < 0.02 else self.rng.choice(buttons), LEFT)

    def play_well(self):
        match = self.table.match
        if match.to_act in self.table.match.people:
            self.table.screen.command(self.table.screen.held or Play(match.to_act, sensible(match)))

    def pause(self):
        QTest.qWait(self.rng.choice([1, 1, 5, 20, 60]))

    def undo_or_redo(self):
        self.table.key(self.rng.choice([Qt.Key.Key_Z, Qt.Key.Key_Y]), CTRL)

    def look_back(self):
        history = self.table.screen.history
        self.table.screen.side.tabs.button(self.rng.randrange(2)).click()
        if history.isVisible() and history.count():
            self.table.click_row(history, history.item(self.rng.randrange(history.count())))

    def change_a_setting(self):
        choices = [("speed", "instant"), ("speed", "fast"), ("motion", True), ("motion", False)]
        self.table.settings.__setitem__(*self.rng.choice([*choices, ("by_hand", self.rng.random() < 0.3)]))

    def resize(self):
        self.table.window.resize(*self.rng.choice(SIZES))

    def save_and_load(self):
        if not self.save.exists() or self.rng.random() < 0.7:
            self.table.window.files.save(self.table.window.session, self.save)
        self.table.window.open_file(self.save)

    def visit_a_page(self):
        window = self.table.window
        self.rng.choice(
            [window.show_review, window.show_settings, window.show_rules_in_force, window.go_home]
        )()

    def check(self):
        """With hands off, play is not stuck, the disk has the match, and the screen is the state's."""
        table, screen = self.table, self.table.screen
        table.view.hand.cancel()
        QTest.mouseRelease(table.view.viewport(), LEFT)
        cursor = screen.timeline.cursor
        if screen.moment is None and not table.board.is_busy(table.state):
            table.wait_until(lambda: table.is_waiting_for_person() or screen.timeline.cursor != cursor)
        screen.hurry()
        assert load_match(table.save_path).position() == table.match.position()
        if screen.animator.waits_for_hand:
            return
        assert table.view.hand.grip is Grip.EMPTY
        rules = screen.timeline.game
        assert rules.position(table.frame.state) == rules.position(screen.shown_state())
        shown = self.picture()
        table.view.refit()
        if shown != (fresh := self.picture()):
            shown.save(str(self.save.with_name("shown.png")))
            fresh.save(str(self.save.with_name("fresh.png")))
            raise AssertionError(f"the screen is not the state's: see {self.save.parent}")

    def picture(self):
        """The board as it lies, without what the pointer has raised over it."""
        view = self.table.view
        self.table.screen.animator.clear()
        view.calm()
        return view.viewport().grab().toImage()


def resident_megabytes():
    gc.collect()
    return (
        int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1])
        * os.sysconf("SC_PAGE_SIZE")
        / 2**20
    )


def refuse_stale_answers(monkeypatch):
    """A bot's answer must be for the position that is on the table."""
    ask, read, asked = BotAnswers._ask, BotAnswers._read, {}

    def noted(bots, *arguments):
        asked.clear()
        asked[bots] = bots._match.position()
        return ask(bots, *arguments)

    def checked(bots, *arguments):
        if asked[bots] != bots._match.position():
            pytest.fail("a stale answer")  # not an `Exception`, which would pass for the bot's own failure
        return read(bots, *arguments)

    monkeypatch.setattr(BotAnswers, "_ask", noted)
    monkeypatch.setattr(BotAnswers, "_read", checked)


def test_a_monkey_cannot_break_the_window(table, game, tmp_path, monkeypatch):
    refuse_stale_answers(monkeypatch)
    monkeypatch.setattr(stage, "PAINTING_SECONDS", 0.003)  # so that input meets a half-painted table
    monkey, memory = Monkey(table, game, tmp_path), []
    table.settings["speed"], table.settings["thinking"] = "fast", "quick"
    table.settings["confirm_turn"] = True
    monkey.new_game()
    for step in range(STEPS):
        monkey.step()
        if step % 500 == 499 and sys.platform == "linux":
            memory.append(resident_megabytes())
    monkey.check()
    if len(memory) >= 12:  # caches fill at first, so the second quarter is held against the last
        quarter = len(memory) // 4
        early, late = max(memory[quarter : 2 * quarter]), max(memory[-quarter:])
        print(f"{game}: at most {early:.0f} MB in the second quarter, {late:.0f} MB in the last")
        assert late < early + MOST_GROWTH_MB

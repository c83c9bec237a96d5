"""A Linux desktop in little: a screen with a window manager, a keyboard and a mouse."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common.display import virtual_display
from common.steps import Failure, output
from common.trial import running, wait_until

DESKTOP_PROGRAMS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool"}


class Desktop:
    """A program opens on it through `variables`."""

    def __init__(self, display: str) -> None:
        self.variables = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}

    def send(self, *words: object) -> str:
        """One xdotool command."""
        return output("xdotool", *map(str, words), env=os.environ | self.variables).strip()

    def press(self, *keys: str) -> None:
        self.send("key", "--delay=60", *keys)

    def active_title(self) -> str:
        try:
            return self.send("getactivewindow", "getwindowname")
        except Failure:
            return ""


@contextlib.contextmanager
def virtual_desktop() -> Iterator[Desktop]:
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        ready = Path(home, "ready")
        variables = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display}
        with running(["openbox", "--sm-disable", "--startup", f"touch {ready}"], variables):
            if not wait_until(ready.exists):
                raise Failure("Openbox did not start.")
            yield Desktop(display)

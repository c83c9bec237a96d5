"""The trial of the Windows installer, on Windows or under Wine."""

import contextlib
import getpass
import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from common.bundle import uv
from common.project import ROOT, dependency_group
from common.steps import Failure, Word, fresh_folder, output, say, step
from common.trial import (
    eventually,
    expect,
    has_opened,
    require_file,
    running,
    try_commands,
    watch_player_data,
)
from windows.installer import SETUP
from windows.wine import FOLDER, PREFIX, UV_PLATFORM, running_wine, windows_path

_KEYS = [
    r"HKCU\Software\Classes\.sobremesa",
    r"HKCU\Software\Classes\Sobremesa.Game",
    r"HKCU\Software\Classes\sobremesa",
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sobremesa",
]
_WINDOWED = 2


@dataclass
class Windows:
    app_data: Path
    command: Callable[..., list[str]]
    variables: dict[str, str]

    def run(self, *words: Word) -> str:
        return output(*self.command(*words), env=self.variables)

    def succeeds(self, *words: Word) -> bool:
        try:
            self.run(*words)
        except Failure:
            return False
        return True

    def registry(self, key: str) -> str:
        with contextlib.suppress(Failure):
            return self.run("reg", "query", key, "/s")
        return ""


def _subsystem(program: Path) -> int:
    """The field of a program's header that tells Windows whether to give it a console."""
    image = program.read_bytes()
    return image[int.from_bytes(image[0x3C:0x40], "little") + 92]


def _try_installer(windows: Windows, folder: Path) -> None:
    installed = windows.app_data / "Local/Programs/Sobremesa"
    home = windows.app_data / "Local/Sobremesa"
    shortcut = windows.app_data / "Roaming/Microsoft/Windows/Start Menu/Programs/Sobremesa.lnk"
    program = installed / "sobremesa.exe"
    if installed.exists() or home.exists():
        raise Failure(
            "This trial installs and uninstalls, and needs an account that has never used Sobremesa."
        )

    with step("Installing"):
        windows.run(SETUP, "/S")
    expect(shortcut.exists(), "it is in the Start menu")
    expect(all(map(windows.registry, _KEYS)), "it is registered, with its file type")
    expect(r'\sobremesa.exe" "%1"' in windows.registry(_KEYS[1]), "the file type gives a save to the app")
    expect(r'\sobremesa.exe" join -- "%1"' in windows.registry(_KEYS[2]), "a link is given to the app")
    expect(_subsystem(program) == _WINDOWED, "the app opens no console")
    with step("Self-test without a console"):
        windows.run(program, "self-test")
    save = try_commands(partial(windows.run, installed / "sobremesa.com"), folder)

    # Under Wine 8, only the self-test can open a real window.
    with running(windows.command(program, save), windows.variables | {"WINEQT_QPA_PLATFORM": "offscreen"}):
        eventually(lambda: has_opened(home, save), "the app opens a save that it is given")
        expect(not windows.succeeds(SETUP, "/S"), "the installer stops while the app is open")

    expect_kept = watch_player_data(home)
    outdated, foreign = installed / "_internal/outdated.pyd", installed / "mine.sobremesa"
    outdated.touch()
    foreign.touch()
    with step("Upgrading and uninstalling"):
        eventually(lambda: windows.succeeds(SETUP, "/S"), "it installs over itself")
        expect(program.exists() and not outdated.exists(), "that replaces the old files")
        expect_kept("installing over it")
        # The uninstaller hands over to a copy of itself and returns at once.
        windows.run(installed / "uninstall.exe", "/S")
        eventually(lambda: list(installed.iterdir()) == [foreign], "uninstalling removes its own files alone")
        expect(not shortcut.exists() and not any(map(windows.registry, _KEYS)), "and its menu entry and keys")
        expect_kept("uninstalling")


def check_installer() -> None:
    require_file(SETUP)
    if os.name == "nt":
        app_data = Path(os.environ["LOCALAPPDATA"]).parent
        with tempfile.TemporaryDirectory() as folder:
            _try_installer(
                Windows(app_data, lambda *words: list(map(str, words)), dict(os.environ)), Path(folder)
            )
        return
    with running_wine() as wine:
        user = PREFIX / "drive_c/users" / getpass.getuser()
        for left in ("Local/Programs/Sobremesa", "Local/Sobremesa"):
            shutil.rmtree(user / "AppData" / left, ignore_errors=True)
        _try_installer(Windows(user / "AppData", wine.command, wine.variables), fresh_folder(user / "Año 1"))


def check_core(*options: str) -> None:
    """Run the core's tests against the cross-compiled core, which building left in the Windows Python."""
    require_file(SETUP)
    with running_wine() as wine, step("The core's tests under Wine"):
        tools = FOLDER / "test-tools"
        uv("pip", "install", "--target", tools, *UV_PLATFORM, *dependency_group("test"))
        command = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "-n2", "tests/core", *options]
        say(wine.python(*command, cwd=ROOT, PYTHONPATH=windows_path(tools)).strip())

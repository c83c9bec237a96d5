"""A Windows of our own under Wine, with a Windows Python."""

import contextlib
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from common.display import virtual_display
from common.environment import own_variables
from common.project import BUILD, fingerprint
from common.steps import Failure, Word, once, output, run, step
from common.system import ensure_programs

FOLDER = BUILD / "wine"
PREFIX = FOLDER / "prefix"
PYTHON = FOLDER / "python"
# mypyc writes C for the Python that it runs on, so the Windows one has to match it.
PYTHON_VERSION = f"3.{sys.version_info.minor}"
UV_PLATFORM = ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON_VERSION}"]
_COMPILER = "x86_64-w64-mingw32-gcc"
_MISSING_LIBRARY = Path(__file__).with_name("bcryptprimitives.c")


def windows_path(path: Path) -> str:
    drive_c = PREFIX / "drive_c"
    spelt = f"C:/{path.relative_to(drive_c)}" if path.is_relative_to(drive_c) else f"Z:{path}"
    return spelt.replace("/", "\\")


class Wine:
    def __init__(self, display: str) -> None:
        self.variables = own_variables() | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            # No offers to download Mono or Gecko, and no entries in the Linux menu. NumPy aborts on
            # Wine's own C runtime.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        }

    def command(self, *words: Word) -> list[str]:
        return ["wine", *(windows_path(word) if isinstance(word, Path) else word for word in words)]

    def python(self, *arguments: Word, cwd: Path | None = None, **variables: str) -> str:
        # Only Python gets this search path, so that an installed app cannot lean on it.
        variables["WINEPATH"] = ";".join(windows_path(folder) for folder in (PYTHON, PYTHON / "Library/bin"))
        return output(
            *self.command(PYTHON / "python.exe", *arguments), env=self.variables | variables, cwd=cwd
        )

    def detached(self, *command: str) -> None:
        """Wine's services inherit the streams of what starts them, and would hold a pipe open for ever."""
        nowhere = subprocess.DEVNULL
        subprocess.call(command, env=self.variables, stdin=nowhere, stdout=nowhere, stderr=nowhere)


def _install_python() -> None:
    if not shutil.which("micromamba"):
        raise Failure("The Windows Python comes from conda-forge: install micromamba.")
    with step("Installing a Windows Python"):
        shutil.rmtree(PYTHON, ignore_errors=True)
        where = ["--prefix", str(PYTHON), "--platform=win-64", "--override-channels", "--channel=conda-forge"]
        run("micromamba", "create", "--quiet", "--yes", *where, f"python={PYTHON_VERSION}")
        # Windows would take it for the same folder as Lib.
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)


def _prepare_prefix(wine: Wine) -> None:
    with step("Setting up Wine"):
        wine.detached("wine", "winecfg", "-v", "win10")
        wine.detached("wineserver", "--wait")
        system = PREFIX / "drive_c/windows/system32"
        shutil.copy(PYTHON / "ucrtbase.dll", system)
        run(_COMPILER, "-shared", _MISSING_LIBRARY, "-o", system / f"{_MISSING_LIBRARY.stem}.dll")


@contextlib.contextmanager
def running_wine() -> Iterator[Wine]:
    ensure_programs({"wine": "wine", "wineserver": "wine64", _COMPILER: "gcc-mingw-w64-x86-64-win32"})
    once(FOLDER / "python.stamp", PYTHON_VERSION, _install_python)
    with virtual_display() as display:
        wine = Wine(display)
        once(
            PREFIX / "prepared.stamp",
            fingerprint(PYTHON_VERSION, _MISSING_LIBRARY),
            lambda: _prepare_prefix(wine),
        )
        wine.detached("wineserver", "--persistent")
        try:
            wine.detached("wine", "wineboot")
            yield wine
        finally:
            # This ends what runs in our own prefix, and nothing else.
            wine.detached("wineserver", "--kill")

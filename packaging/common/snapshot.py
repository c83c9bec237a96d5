"""What run.py runs: the checkout's wheel, unpacked into a folder that never changes while it is in use.

An edit or a newly compiled core makes a new folder, so an open app, and any bot process that it starts later,
goes on with the code that it began with.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from common.environment import Environment, build_wheel, own_variables
from common.locks import is_locked, wait_for_lock
from common.native import COMPILER_LOCK, compile_mode, core_folder, keeps_failing
from common.project import BUILD, PACKAGING, ROOT, RULES_PAGES, fingerprint
from common.steps import Failure, discard, run, say, step

_SNAPSHOTS = BUILD / "snapshots"
_LOG = BUILD / "compiler.log"
_WHEEL_SOURCES = [ROOT / name for name in ("core", "desktop", "assets", "pyproject.toml")]
_WHEEL_SOURCES += [RULES_PAGES, PACKAGING / "hatch_build.py"]
_COMPILE = ["-m", "common.native"]


@contextlib.contextmanager
def snapshot(environment: Environment, wait_for_compiler: bool) -> Iterator[Path]:
    """The folder to import from. It is kept for as long as this process, or the program it becomes, runs."""
    mode = compile_mode()
    core = core_folder(environment.version_of("mypy"))
    if mode == "require" and not core.is_dir():
        run(environment.python, *_COMPILE, env=own_variables(), cwd=PACKAGING)
    elif mode == "auto" and not core.is_dir():
        _try_compiling(environment, core, wait_for_compiler)
    compiled = mode != "off" and core.is_dir()

    folder = _SNAPSHOTS / fingerprint(*_WHEEL_SOURCES, core.name if compiled else "plain")
    with wait_for_lock(BUILD / "snapshots.lock", "another run.py"):
        _discard_unused(but=folder)
        if not folder.is_dir():
            _unpack_wheel(environment, folder, "require" if compiled else "off")
        in_use = wait_for_lock(folder / f"{os.getpid()}.lock", "another run.py")
    with in_use:
        os.set_inheritable(in_use.fileno(), True)
        yield folder


def _try_compiling(environment: Environment, core: Path, wait: bool) -> None:
    if wait and not keeps_failing(core):
        with contextlib.suppress(Failure):  # The compiler has said why.
            run(environment.python, *_COMPILE, env=own_variables(), cwd=PACKAGING)
            return
    if wait or keeps_failing(core):
        say(
            "The rules and bots could not be compiled. Everything works, but the bots think more slowly. "
            "SOBREMESA_MYPYC=require tries again and shows why; SOBREMESA_MYPYC=off hides this note."
        )
        return
    if not is_locked(COMPILER_LOCK):
        _start_in_background([str(environment.python), *_COMPILE])
    say("The rules and bots are being compiled in the background, so that bots think faster next time.")


def _start_in_background(command: list[str]) -> None:
    """At the lowest priority, and out of reach of Ctrl+C and of the terminal's closing."""
    aside: dict[str, Any]
    if sys.platform == "win32":
        aside = {"creationflags": subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW}
    else:
        # A group, and not a session: Linux shares the CPU evenly among sessions, whatever their priority.
        aside = {"process_group": 0, "preexec_fn": lambda: os.nice(19)}
    with _LOG.open("wb") as log:
        streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        subprocess.Popen(command, cwd=PACKAGING, env=own_variables(), **streams, **aside)


def _unpack_wheel(environment: Environment, folder: Path, mode: str) -> None:
    with step("Building Sobremesa"), tempfile.TemporaryDirectory(dir=_SNAPSHOTS) as scratch:
        unfinished = Path(scratch, "unpacked")
        with zipfile.ZipFile(build_wheel(environment.python, Path(scratch), mode)) as wheel:
            wheel.extractall(unfinished)
        unfinished.rename(folder)


def _discard_unused(but: Path) -> None:
    _SNAPSHOTS.mkdir(exist_ok=True)
    for folder in list(_SNAPSHOTS.iterdir()):
        for lock in list(folder.glob("*.lock")):
            if not is_locked(lock):
                lock.unlink()
        if folder != but and not any(folder.glob("*.lock")):
            discard(folder)

"""The compiled core, kept under a key made of everything that it depends on, so that it is never stale.

`python -m common.native` compiles it, unless that was done before.
"""

import os
import shutil
import sys
import sysconfig
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO

from common.locks import wait_for_lock
from common.project import BUILD, CORE, PACKAGING, fingerprint
from common.steps import Failure, discard, exit_with, run, step

MODES = ("auto", "require", "off")
COMPILER_LOCK = BUILD / "compiler.lock"
_SCRIPT = PACKAGING / "compile_core.py"
_CORES = BUILD / "cores"
_CORES_KEPT = 4
_SCRATCH = BUILD / "compiling"
_FAILURES = BUILD / "compiler-failures.txt"
# One failure may be bad luck, such as a shutdown.
_TRIES = 2


def compile_mode() -> str:
    mode = os.environ.get("SOBREMESA_MYPYC") or "auto"
    if mode not in MODES:
        raise Failure(f"SOBREMESA_MYPYC is {mode!r}: choose from {', '.join(MODES)}.")
    return mode


def _toolchain() -> str:
    """Changes when a compiler or Python's headers arrive, so that compiling is tried again."""
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    settings = [os.environ.get(name) for name in ("CFLAGS", "MACOSX_DEPLOYMENT_TARGET")]
    return repr((sys.version, compiler, shutil.which(compiler.split()[0]), headers, settings))


def core_folder(mypy_version: str, source: Path = CORE, windows_python: Path | None = None) -> Path:
    """Where the compiled core is, or will be. The folder exists only when it is whole."""
    target = "windows" if windows_python else "native"
    return _CORES / fingerprint(source, _SCRIPT, mypy_version, _toolchain(), target)


def keeps_failing(core: Path) -> bool:
    return _FAILURES.is_file() and _FAILURES.read_text(encoding="utf-8").count(core.name) >= _TRIES


def compiled_core(windows_python: Path | None = None) -> Path:
    """The folder of extension modules for the core as it is now, compiled if need be."""
    core = core_folder(version("mypy"), CORE, windows_python)
    if not core.is_dir():
        with wait_for_lock(COMPILER_LOCK, "the compilation that is under way") as lock:
            core = _compile(lock, windows_python)
    core.touch()
    return core


def _compile(lock: BinaryIO, windows_python: Path | None) -> Path:
    _tidy()
    with tempfile.TemporaryDirectory(dir=_SCRATCH) as scratch:
        # The key is the copy's, so that an edit made meanwhile cannot end up under the wrong one.
        source = shutil.copytree(CORE, Path(scratch, "source"), ignore=shutil.ignore_patterns("__pycache__"))
        core = core_folder(version("mypy"), source, windows_python)
        if core.is_dir():
            return core
        unfinished = Path(scratch, "core")
        command = [_SCRIPT, source, unfinished, *filter(None, [windows_python])]
        try:
            with step("Compiling the rules and bots, which takes a few minutes once"):
                # With the lock as its input, a compiler that outlives this process still holds it.
                run(sys.executable, *command, env=os.environ | {"TMPDIR": scratch}, stdin=lock)
        except Failure:
            with _FAILURES.open("a", encoding="utf-8") as failures:
                print(core.name, file=failures)
            raise
        return unfinished.rename(core)


def _tidy() -> None:
    """Remove what a killed compilation left, and the cores that were used longest ago."""
    shutil.rmtree(_SCRATCH, ignore_errors=True)
    for folder in (_SCRATCH, _CORES):
        folder.mkdir(exist_ok=True)
    for unused in sorted(_CORES.iterdir(), key=lambda folder: -folder.stat().st_mtime)[_CORES_KEPT:]:
        discard(unused)


if __name__ == "__main__":
    exit_with(compiled_core)

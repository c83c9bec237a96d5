"""The compiled core, kept under a key made of everything that it depends on, so that it is never stale."""

import os
import shutil
import sys
import sysconfig
import tempfile
from importlib.metadata import version
from pathlib import Path

from common.project import BUILD, CORE, PACKAGING, fingerprint
from common.steps import Failure, run, step

MODES = ("auto", "require", "off")
_SCRIPT = PACKAGING / "compile_core.py"
_CORES_KEPT = 4


def compile_mode() -> str:
    mode = os.environ.get("SOBREMESA_MYPYC") or "auto"
    if mode not in MODES:
        raise Failure(f"SOBREMESA_MYPYC is {mode!r}: choose from {', '.join(MODES)}.")
    return mode


def toolchain() -> str:
    """Changes when a compiler or Python's headers arrive, so that compiling is tried again."""
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    return repr((sys.version, compiler, shutil.which(compiler.split()[0]), headers, os.environ.get("CFLAGS")))


def compiled_core(windows_python: Path | None = None) -> Path:
    """The folder of extension modules for the core as it is now, compiled if need be."""
    cores = BUILD / "cores"
    target = "windows" if windows_python else "native"
    core = cores / fingerprint(CORE, _SCRIPT, version("mypy"), toolchain(), target)
    if core.is_dir():
        core.touch()
        return core
    cores.mkdir(parents=True, exist_ok=True)
    for unused in sorted(cores.iterdir(), key=lambda folder: -folder.stat().st_mtime)[_CORES_KEPT:]:
        shutil.rmtree(unused)
    title = "Compiling the rules and bots, which takes a few minutes once"
    with step(title), tempfile.TemporaryDirectory(dir=BUILD) as scratch:
        # The folder gets its name only when it is whole.
        unfinished = Path(scratch, "core")
        run(sys.executable, _SCRIPT, CORE, unfinished, *filter(None, [windows_python]))
        unfinished.rename(core)
    return core

"""Install all that the checks need, system packages too. Unlike run.py, this insists on each."""

import sys
import sysconfig
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "packaging"))

from common.environment import Environment
from common.steps import exit_with
from common.system import ensure_programs, ensure_qt_libraries, install_packages
from linux.play import PLAY_PROGRAMS


def main() -> None:
    ensure_qt_libraries()
    # GCC needs make to use several cores on one file.
    ensure_programs({"gcc": "build-essential", "make": "build-essential"})
    ensure_programs(PLAY_PROGRAMS)
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        install_packages([f"python3.{sys.version_info.minor}-dev"], "Python's header files")
    Environment().install_project("test", "lint", "release")


if __name__ == "__main__":
    exit_with(main)

"""A virtual environment that is brought up to date, with nothing but the standard library to start from."""

import os
import signal
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Callable
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from common.locks import wait_for_lock
from common.project import BUILD, BUILD_REQUIREMENTS, DEPENDENCIES, ROOT, dependency_group, fingerprint
from common.steps import Word, once, output, run, step
from common.system import install_packages


def own_variables() -> dict[str, str]:
    """The process's variables, less those that would put other code in place of the environment's."""
    kept = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONHOME")}
    # In full, for programs that start in another folder.
    return kept | {"SOBREMESA_BUILD_DIR": str(BUILD)}


def build_wheel(python: Word, folder: Path, mode: str) -> Path:
    """Build the checkout into an empty folder, with SOBREMESA_MYPYC set to `mode`."""
    command = ["-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    run(python, *command, env=own_variables() | {"SOBREMESA_MYPYC": mode}, cwd=ROOT)
    return next(folder.glob("*.whl"))


def hand_over(*command: Word, **variables: str) -> NoReturn:
    """Become another program."""
    words = [str(word) for word in command]
    if sys.platform == "win32":
        # Windows cannot replace a process. Ctrl+C reaches the child too, which decides what it means.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(words, env=own_variables() | variables))
    os.execve(words[0], words, own_variables() | variables)


def enter_release_environment() -> None:
    """Go on with the running script in the environment that has the tools for installers."""
    environment = Environment()
    environment.install_project("release")
    if Path(sys.prefix).resolve() != environment.folder:
        hand_over(environment.python, *sys.argv)


class Environment:
    def __init__(self) -> None:
        self.folder = BUILD / "env"
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.program("python")
        # An environment breaks when it is moved, or when its Python is.
        interpreter = os.path.realpath(sys.base_prefix)
        self._once("created", fingerprint(sys.version, interpreter, str(self.folder)), self._create)

    def program(self, name: str) -> Path:
        return self.programs / (f"{name}.exe" if os.name == "nt" else name)

    def install_packages(self, *groups: str) -> None:
        """Install what the app needs to be built and to run, and the given dependency groups."""
        self._install("app", DEPENDENCIES + BUILD_REQUIREMENTS)
        for group in groups:
            self._install(group, dependency_group(group))

    def install_project(self, *groups: str) -> None:
        """Install the checkout in editable form, with the given dependency groups."""
        self.install_packages(*groups)
        self._once("project", fingerprint(ROOT / "pyproject.toml", str(ROOT)), self._link_checkout)

    def version_of(self, package: str) -> str:
        packages = sysconfig.get_path("purelib", "venv", {"base": str(self.folder)})
        return next(iter(distributions(name=package, path=[packages]))).version

    def _once(self, label: str, key: str, work: Callable[[], None]) -> None:
        with wait_for_lock(BUILD / "env.lock", "another run.py to install packages"):
            once(self.folder / f"{label}.stamp", key, work)

    def _create(self) -> None:
        if not find_spec("ensurepip"):
            install_packages([f"python3.{sys.version_info.minor}-venv"], "Python's ensurepip module")
        with step(f"Creating an environment in {self.folder}"):
            venv.create(self.folder, clear=True, symlinks=os.name != "nt")
            output(self.python, "-m", "ensurepip", env=own_variables())

    def _install(self, label: str, requirements: list[str]) -> None:
        def work() -> None:
            with step(f"Installing the {label} packages"):
                self._pip(*requirements)

        self._once(label, fingerprint(*requirements), work)

    def _link_checkout(self) -> None:
        with step("Linking the environment to this checkout"):
            self._pip("--no-deps", "--no-build-isolation", "--editable", ROOT)

    def _pip(self, *arguments: Word) -> None:
        # Python makes the byte code of the few modules that are used, when they are.
        options = ["--quiet", "--disable-pip-version-check", "--prefer-binary", "--no-compile"]
        run(self.python, "-m", "pip", "install", *options, *arguments, env=own_variables())

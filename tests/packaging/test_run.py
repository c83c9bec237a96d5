"""run.py, in a checkout with a tiny app, and a compiler that is quick and does as it is told."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from common.locks import is_locked
from common.project import ROOT

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has other priorities and signals")

APP = """
import sys
from pathlib import Path

def main():
    if "stay" in sys.argv:
        print("open", flush=True)
        input()
    from sobremesa.core import rules
    print(rules.RENT, "compiled" if Path(rules.__file__).with_name("native.so").exists() else "plain")
"""
COMPILER = """
import os, sys, time
from pathlib import Path

checkout = Path(__file__).parents[1]
with (checkout / "compilations").open("a") as log:
    print(os.nice(0) if os.name != "nt" else 0, os.getpid(), os.getppid(), file=log)
while (checkout / "slow").exists():
    time.sleep(0.02)
Path(sys.argv[2], "sobremesa/core").mkdir(parents=True)
Path(sys.argv[2], "sobremesa/core/native.so").touch()
if (checkout / "broken").exists():
    sys.exit("There is no compiler.")
"""
# The tests' own environment stands in for the one that run.py would download.
START = """
import importlib.metadata, runpy, sys, sysconfig
from pathlib import Path

sys.path.insert(0, "packaging")
from common import environment, system

class Ready(environment.Environment):
    def __init__(self):
        self.programs, self.python = Path(sysconfig.get_path("scripts")), Path(sys.executable)
    install_project = staticmethod(lambda *groups: None)
    version_of = staticmethod(importlib.metadata.version)

environment.Environment, system.QT_LIBRARIES = Ready, {}
runpy.run_path("run.py", run_name="__main__")
"""


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "packaging", folder / "packaging")
        for name in ("run.py", "pyproject.toml", "README.md"):
            shutil.copy(ROOT / name, folder)
        self.write("packaging/compile_core.py", COMPILER)
        self.write("desktop/sobremesa/desktop/cli/main.py", APP)
        for name in ("desktop/sobremesa/desktop/__init__.py", "core/sobremesa/core/__init__.py"):
            self.write(name)
        self.write("docs/rules/game.md")
        self.set_rent(1)

    def write(self, name, text=""):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def set_rent(self, rent):
        self.write("core/sobremesa/core/rules.py", f"RENT = {rent}\n")

    def start(self, *arguments, mode="auto"):
        variables = os.environ | {"SOBREMESA_MYPYC": mode, "SOBREMESA_BUILD_DIR": "build"}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-c", START, *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=variables, text=True, **pipes)

    def run(self, *arguments, mode="auto"):
        printed, self.notes = self.start(*arguments, mode=mode).communicate(timeout=120)
        return printed.strip()

    def compilations(self):
        """The priority, the process and its parent, for each."""
        log = self.folder / "compilations"
        return (
            [tuple(map(int, line.split())) for line in log.read_text().splitlines()] if log.exists() else []
        )

    def is_compiling(self):
        return is_locked(self.folder / "build/compiler.lock")

    def finish_compiling(self, count):
        (self.folder / "slow").unlink(missing_ok=True)
        until(lambda: len(self.compilations()) == count and not self.is_compiling())


@pytest.fixture
def checkout(tmp_path):
    yield Checkout(tmp_path)
    (tmp_path / "slow").unlink(missing_ok=True)


def test_the_app_opens_during_the_one_compilation_and_has_its_result_next_time(checkout):
    checkout.write("slow")

    assert checkout.run() == "1 plain"
    until(checkout.compilations)
    assert checkout.run() == "1 plain"

    checkout.finish_compiling(1)
    assert checkout.run() == "1 compiled"
    assert os.name == "nt" or checkout.compilations()[0][0] == 19


def test_an_edit_during_a_compilation_never_runs_on_its_result(checkout):
    checkout.write("slow")
    checkout.run()
    until(checkout.compilations)

    checkout.set_rent(2)
    checkout.finish_compiling(1)

    assert checkout.run() == "2 plain"


def test_an_open_app_keeps_its_code_until_it_closes(checkout):
    app = checkout.start("stay", mode="off")
    assert app.stdout.readline() == "open\n"

    checkout.set_rent(2)
    assert checkout.run(mode="require") == "2 compiled"

    assert app.communicate("\n")[0] == "1 plain\n"
    checkout.run()
    assert len(list((checkout.folder / "build/snapshots").iterdir())) == 1


@posix_only
def test_a_killed_compilation_is_begun_again_once_all_of_it_has_ended(checkout):
    checkout.write("slow")
    checkout.run()
    until(checkout.compilations)
    _, compiler, its_parent = checkout.compilations()[0]

    os.kill(its_parent, signal.SIGKILL)
    assert checkout.run() == "1 plain"
    assert checkout.is_compiling()
    assert len(checkout.compilations()) == 1
    os.kill(compiler, signal.SIGKILL)
    checkout.finish_compiling(1)

    assert checkout.run("bench") == "1 compiled"
    assert not list((checkout.folder / "build/compiling").iterdir())


def test_a_compiler_that_fails_twice_is_left_alone_until_it_is_required(checkout):
    checkout.write("broken")

    assert [checkout.run("bench") for _ in range(3)] + [checkout.run()] == ["1 plain"] * 4
    assert "could not be compiled" in checkout.notes
    assert len(checkout.compilations()) == 2

    assert checkout.run(mode="require") == ""
    assert "There is no compiler." in checkout.notes


def test_dev_never_starts_the_compiler_even_if_it_is_required(checkout):
    checkout.write("tests/test_nothing.py", "def test_it(): pass\n")

    assert checkout.run("dev", "--version", mode="require").startswith("sobremesa ")
    assert "1 passed" in checkout.run("dev", "test", "-n0", mode="require")
    assert checkout.run("dev", "exec", "python", "-c", "print(6 * 7)", mode="require") == "42"

    assert not (checkout.folder / "build").exists()


def test_an_unknown_tool_is_named(checkout):
    checkout.run("dev", "exec", "mypie")

    assert "There is no mypie in" in checkout.notes

#!/usr/bin/env python3
"""Run Sobremesa from this checkout, first setting up whatever is missing or out of date.

python3 run.py                 opens the app; the core is compiled in the background, for next time
python3 run.py ARGUMENTS       runs `sobremesa ARGUMENTS`
python3 run.py test [OPTIONS]  runs the tests on the compiled core; the options go to pytest
python3 run.py exec TOOL       runs a developer's tool on the compiled core, as training needs

python3 run.py dev ...         any of those on the source as it is, which is never compiled
python3 run.py dev exec TOOL   runs one of the developers' tools: python, ruff, mypy, pre-commit...
"""

import os
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Sobremesa needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

sys.path.insert(0, str(Path(__file__).resolve().parent / "packaging"))

from common.environment import Environment, hand_over
from common.project import ROOT
from common.snapshot import snapshot
from common.steps import Failure, Word, exit_with, say
from common.system import ensure_qt_libraries

# These are about the core as it is shipped.
WAIT_FOR_COMPILER = (["test"], ["bench"], ["exec"])
IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]


def prepare_command(environment: Environment, arguments: list[str]) -> list[Word]:
    if arguments[:1] != ["test"]:
        environment.install_project()
        return [environment.program("sobremesa"), *arguments]
    environment.install_project("test")
    os.chdir(ROOT)
    return [environment.python, "-m", "pytest", *IN_PARALLEL, *arguments[1:]]


def prepare_tool(environment: Environment, arguments: list[str]) -> list[Word]:
    if not arguments:
        raise Failure("Name a tool, as in: run.py dev exec mypy")
    environment.install_project("test", "lint")
    tool = environment.program(arguments[0])
    if not tool.is_file():
        raise Failure(f"There is no {arguments[0]} in {environment.programs}.")
    return [tool, *arguments[1:]]


def main() -> None:
    arguments = sys.argv[1:]
    try:
        ensure_qt_libraries()
    except Failure as failure:
        # Most commands need no Qt, and the window needs only some of its libraries.
        say(str(failure))
    environment = Environment()
    if arguments[:2] == ["dev", "exec"]:
        hand_over(*prepare_tool(environment, arguments[2:]), SOBREMESA_MYPYC="off")
    if arguments[:1] == ["dev"]:
        hand_over(*prepare_command(environment, arguments[1:]), SOBREMESA_MYPYC="off")
    if arguments[:1] == ["exec"]:
        command = prepare_tool(environment, arguments[1:])
    else:
        command = prepare_command(environment, arguments)
    with snapshot(environment, wait_for_compiler=arguments[:1] in WAIT_FOR_COMPILER) as folder:
        hand_over(*command, PYTHONPATH=str(folder))


if __name__ == "__main__":
    exit_with(main)

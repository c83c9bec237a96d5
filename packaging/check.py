"""Try what build.py made, unattended, the way a player would use it."""

import argparse
import os
from collections.abc import Callable

from common.environment import enter_release_environment
from common.steps import exit_with, step
from linux import check as linux
from linux.play import check_play
from macos import check as macos
from windows import check as windows

TRIALS: dict[str, tuple[Callable[..., None], str]] = {
    "bundle": (linux.check_bundle, "the Linux bundle, where it was built"),
    "play": (check_play, "a copy of the app on Linux, played by keys with sound"),
    "deb": (linux.check_deb, "the .deb and the portable archive, in a minimal Debian (as root)"),
    "windows": (windows.check_installer, "the Windows installer, on Windows or under Wine"),
    "dmg": (macos.check_image, "the macOS disk image"),
    "windows-core": (windows.check_core, "the core's tests under Wine, cross-compiled"),
    "source": (linux.check_source, "run.py, a wheel and a git install, in a minimal Debian (as root)"),
}
TAKE_PYTEST_OPTIONS = ("windows-core", "source")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"Further options after {' or '.join(TAKE_PYTEST_OPTIONS)} go to pytest."
    )
    choices = parser.add_subparsers(dest="trial", required=True)
    for name, (_, description) in TRIALS.items():
        choices.add_parser(name, help=description, add_help=name != "play")  # which reads its own options
    arguments, options = parser.parse_known_args()
    if options and arguments.trial not in (*TAKE_PYTEST_OPTIONS, "play"):
        parser.error(f"{arguments.trial} takes no options")
    os.environ["SOBREMESA_NETWORK"] = "loopback"  # No trial listens or announces beyond this machine.
    enter_release_environment()
    trial, description = TRIALS[arguments.trial]
    with step(f"Trying {description}"):
        trial(*options)


if __name__ == "__main__":
    exit_with(main)

"""Running other programs, saying what goes on, and skipping what is already done."""

import contextlib
import shlex
import shutil
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

Word = str | Path
Variables = Mapping[str, str] | None
STDERR = 2
LONGEST_WAIT = 1800


class Failure(Exception):
    """Something that a person can put right, told in words and without a traceback."""


def say(message: str) -> None:
    # Standard output belongs to the command that run.py goes on to start.
    print(message, file=sys.stderr, flush=True)


@contextlib.contextmanager
def step(title: str) -> Iterator[None]:
    say(f"{title}...")
    start = time.monotonic()
    yield
    say(f"{title}: done in {time.monotonic() - start:.0f} s")


def run(
    *command: Word, env: Variables = None, cwd: Path | None = None, stdin: BinaryIO | None = None
) -> None:
    """Run a program that must succeed, and show what it prints."""
    words = [str(word) for word in command]
    try:
        status = subprocess.call(words, env=env, cwd=cwd, stdin=stdin, stdout=STDERR)
    except FileNotFoundError:
        raise Failure(f"{words[0]} is not installed.") from None
    if status:
        raise Failure(f"This ended with status {status}: {shlex.join(words)}")


def output(*command: Word, env: Variables = None, cwd: Path | None = None) -> str:
    """Run a program that must succeed unattended, and return its standard output."""
    words = [str(word) for word in command]
    try:
        result = subprocess.run(
            words,
            env=env,
            cwd=cwd,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=LONGEST_WAIT,
        )
    except FileNotFoundError:
        raise Failure(f"{words[0]} is not installed.") from None
    except subprocess.TimeoutExpired:
        raise Failure(f"This did not end in {LONGEST_WAIT} s: {shlex.join(words)}") from None
    if result.returncode:
        printed = result.stdout + result.stderr
        raise Failure(f"{printed}This ended with status {result.returncode}: {shlex.join(words)}")
    return result.stdout


def fresh_folder(path: Path) -> Path:
    if path.exists():
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path


def discard(folder: Path) -> None:
    """Delete a folder so that a part of it is never found under its name."""
    with contextlib.suppress(OSError):  # Windows refuses while a file is open, and a later try will do.
        shutil.rmtree(folder.rename(folder.with_name(uuid.uuid4().hex)))


def once(stamp: Path, key: str, work: Callable[[], object]) -> None:
    """Do the work, unless it was finished before for the same key."""
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == key:
        return
    stamp.unlink(missing_ok=True)
    work()
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(key, encoding="utf-8")


def exit_with(main: Callable[[], object]) -> None:
    try:
        main()
    except Failure as failure:
        sys.exit(str(failure))
    except KeyboardInterrupt:
        sys.exit(130)

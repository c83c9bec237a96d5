"""A minimal Debian in a folder, with an ordinary user, to try things where nothing else is installed."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from common.display import virtual_display
from common.project import BUILD
from common.steps import Failure, Word, fresh_folder, once, output, run, step
from common.system import ensure_programs

_ROOTS = BUILD / "debian"
_RELEASE = "bookworm"
_USER_ID = 1000
_APT = ["apt-get", "--yes", "--quiet", "--no-install-recommends"]
# So that the root reaches package servers as this machine does.
_NETWORK_FILES = ["etc/hosts", "etc/resolv.conf", "etc/ssl/certs/ca-certificates.crt"]


class Root:
    def __init__(self, folder: Path, display: str = "") -> None:
        self.folder = folder
        self.home = folder / "home/player"
        self._display = display

    def command(self, *words: Word, as_player: bool = False) -> list[str]:
        """Paths are given as they are seen from outside. What the command starts ends with it."""
        inside = [f"/{word.relative_to(self.folder)}" if isinstance(word, Path) else word for word in words]
        variables = ["PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive"]
        user = []
        if as_player:
            user = ["setpriv", f"--reuid={_USER_ID}", f"--regid={_USER_ID}", "--clear-groups"]
            variables += ["HOME=/home/player", f"DISPLAY={self._display}", "SOBREMESA_NETWORK=loopback"]
        # A shell is process 1, as the kernel forgets --kill-child for a process that changes its user.
        first = ["sh", "-c", '"$@"; exit', "sh"]
        enter = ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={self.folder}", "--wd=/home"]
        return [*enter, *first, *user, "env", "--ignore-environment", *variables, *inside]

    def as_root(self, *words: Word) -> str:
        return output(*self.command(*words))

    def as_player(self, *words: Word) -> str:
        return output(*self.command(*words, as_player=True))

    def apt(self, *words: Word) -> None:
        self.as_root(*_APT, *words)

    def copy_network_files(self) -> None:
        for name in _NETWORK_FILES:
            if Path("/", name).exists():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(Path("/", name), self.folder / name)


def _copy(source: Path, target: Path) -> Root:
    run("cp", "--archive", "--reflink=auto", "--no-target-directory", source, fresh_folder(target))
    root = Root(target)
    root.copy_network_files()
    return root


def _bootstrap(folder: Path) -> None:
    with step("Making a minimal Debian"):
        output("debootstrap", "--variant=minbase", _RELEASE, fresh_folder(folder))
        (folder / "dev/shm").chmod(0o1777)
        (folder / "etc/dpkg/dpkg.cfg.d/no-sync").write_text("force-unsafe-io\n", encoding="utf-8")
        Root(folder).as_root("useradd", "--create-home", f"--uid={_USER_ID}", "player")


@contextlib.contextmanager
def minimal_debian(name: str, packages: str) -> Iterator[Root]:
    """A throwaway root with a screen, and nothing installed but `packages`, given as in a Depends field."""
    if os.geteuid() != 0:
        raise Failure("A Debian root can only be made by root: run this with sudo.")
    ensure_programs({"debootstrap": "debootstrap", "unshare": "util-linux"})
    base, prepared, used = _ROOTS / "base", _ROOTS / name, _ROOTS / "in-use"

    def prepare() -> None:
        with step("Installing what the trial starts from"):
            root = _copy(base, prepared)
            root.apt("update")
            root.apt("satisfy", packages)

    once(_ROOTS / "base.stamp", _RELEASE, lambda: _bootstrap(base))
    once(_ROOTS / f"{name}.stamp", packages, prepare)
    _copy(prepared, used)
    # Xvfb runs outside, so that its own libraries cannot hide one that is missing inside.
    with virtual_display() as display:
        yield Root(used, display)
    shutil.rmtree(used)

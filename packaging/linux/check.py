"""Trials of the Linux bundle, the .deb, and the ways to run from source."""

import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from common.display import virtual_display
from common.environment import build_wheel, own_variables
from common.project import BUILD, ROOT
from common.steps import fresh_folder, output, run, say, step
from common.system import ensure_programs
from common.trial import (
    eventually,
    expect,
    has_opened,
    require_file,
    running,
    try_commands,
    watch_player_data,
)
from linux.glibc import OLDEST_SUPPORTED, needed_glibc
from linux.installer import ARCHIVE, DEB, DESKTOP_ENTRY, LINK_ENTRY, METAINFO
from linux.play import try_playing
from linux.root import Root, minimal_debian

# What a desktop has for opening a file by its type.
_FILE_TYPES = ["desktop-file-utils", "libglib2.0-bin", "shared-mime-info"]
_LINK = f"sobremesa://127.0.0.1:7373/{'0' * 12}#{'s' * 22}.{'A' * 43}"


def check_bundle() -> None:
    program = BUILD / "bundle/sobremesa/sobremesa"
    require_file(program)
    with virtual_display() as display, tempfile.TemporaryDirectory() as home:
        variables = own_variables() | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "SOBREMESA_HOME": home}
        try_commands(partial(output, program, env=variables), Path(home))
    try_playing([program])


def _validate(root: Root) -> None:
    ensure_programs(
        {"lintian": "lintian", "desktop-file-validate": "desktop-file-utils", "appstreamcli": "appstream"}
    )
    with step("lintian and the validators"):
        run("desktop-file-validate", root.folder / DESKTOP_ENTRY, root.folder / LINK_ENTRY)
        run("appstreamcli", "validate", "--no-net", root.folder / METAINFO)
        run("lintian", "--allow-root", "--fail-on=error,warning", DEB)


def _expect_libraries(root: Root) -> None:
    # Qt loads these only when they are wanted, so the self-test may not. GTK's look is for where GTK is.
    inside = root.folder / "usr/lib/sobremesa/_internal"
    libraries = [
        file for file in inside.rglob("*.so*") if file.name != "libqgtk3.so" and not file.is_symlink()
    ]
    linked = root.as_player("LD_LIBRARY_PATH=/usr/lib/sobremesa/_internal", "ldd", *libraries)
    missing = sorted({line.split()[0] for line in linked.splitlines() if "not found" in line})
    expect(not missing, f"its dependencies supply every library that it links to {' '.join(missing)}")


def _package_files(root: Root) -> list[Path]:
    found = [path for top in ("usr", "etc", "opt") for path in (root.folder / top).rglob("*obremesa*")]
    return found + list(root.folder.glob("var/lib/dpkg/info/sobremesa*"))


def check_deb() -> None:
    require_file(DEB)
    require_file(ARCHIVE)
    with minimal_debian("deb", output("dpkg-deb", "--field", DEB, "Depends").strip()) as root:
        package = Path(shutil.copy(DEB, root.folder / "tmp"))
        with step("Installing"):
            root.apt("install", package)
        expect(not list(root.folder.glob("usr/*/*python*")), "the system has no Python")
        _expect_libraries(root)
        glibc = needed_glibc(root.folder / "usr/lib/sobremesa")
        expect(glibc <= OLDEST_SUPPORTED, f"Ubuntu 22.04 has the glibc that it needs, {glibc[0]}.{glibc[1]}")
        save = try_commands(partial(root.as_player, "sobremesa"), root.home)

        home = root.home / ".local/share/Sobremesa"
        with step("Opening a save by its type"):
            root.apt("update")
            root.apt("install", *_FILE_TYPES)
            with running(root.command("sh", "-c", 'gio open "$0" && sleep infinity', save, as_player=True)):
                eventually(lambda: has_opened(home, save), "the desktop opens a save in the app")
        with running(root.command("sh", "-c", 'gio open "$0" && sleep infinity', _LINK, as_player=True)):
            started = f"sobremesa join -- {_LINK}"
            eventually(lambda: started in output("ps", "-eww", "-o", "args="), "a link starts the app")
        _validate(root)

        expect_kept = watch_player_data(home)
        with step("Upgrading and uninstalling"):
            root.as_root("dpkg", "--install", package)
            expect_kept("installing over it")
            root.apt("purge", "sobremesa")
            expect_kept("uninstalling")
            expect(not _package_files(root), "uninstalling leaves nothing else")

        with step("The portable archive"):
            root.as_player("tar", "-xf", Path(shutil.copy(ARCHIVE, root.home)), "-C", root.home)
            say(root.as_player(root.home / "sobremesa/sobremesa", "self-test").strip())


def check_source(*test_options: str) -> None:
    """As a newcomer would, with Python and no compiler. The clone is of the last commit."""
    with minimal_debian("source", "ca-certificates, python3, sudo") as root:
        (root.folder / "etc/sudoers.d/player").write_text("player ALL=NOPASSWD: ALL\n", encoding="utf-8")
        clone = root.home / "sobremesa"
        run("git", "clone", "--quiet", "--no-hardlinks", ROOT, clone)
        wheel = build_wheel(sys.executable, fresh_folder(root.home / "wheel"), "require")
        root.as_root("chown", "--recursive", "player:", root.home)

        def show(*command: str | Path) -> None:
            run(*root.command(*command, as_player=True))

        with step("run.py self-test"):
            show("python3", clone / "run.py", "self-test")
        with step("run.py test"):
            show("python3", clone / "run.py", "test", *test_options)

        root.apt("install", "git")
        installed = root.home / "installed"
        show("python3", "-m", "venv", installed)
        for source in (wheel, "git+file:///home/player/sobremesa"):
            with step(f"Installing {source}"):
                show(installed / "bin/pip", "install", "--quiet", source)
                show(installed / "bin/sobremesa", "self-test")
                show(installed / "bin/pip", "uninstall", "--quiet", "--yes", "sobremesa")

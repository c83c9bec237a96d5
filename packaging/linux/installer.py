"""Building the .deb and the portable archive."""

import gzip
import platform
import shutil
import tarfile
from datetime import UTC, datetime
from email.utils import format_datetime
from fnmatch import fnmatchcase
from pathlib import Path
from string import Template

from common import licences
from common.bundle import ICONS, freeze_here
from common.contents import XCB_UTILITIES
from common.project import BUILD, DIST, VERSION
from common.steps import fresh_folder, output, run, step
from common.system import QT_LIBRARIES, ensure_programs
from linux.glibc import needed_glibc

TEMPLATES = Path(__file__).parent
ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
DEB = DIST / f"sobremesa_{VERSION}_{ARCHITECTURE}.deb"
ARCHIVE = DIST / f"sobremesa-{VERSION}-linux-{platform.machine()}.tar.gz"

DESKTOP_ENTRY = "usr/share/applications/sobremesa.desktop"
LINK_ENTRY = "usr/share/applications/sobremesa-link.desktop"
METAINFO = "usr/share/metainfo/app.sobremesa.Sobremesa.metainfo.xml"
_PLACES = {
    "control": "DEBIAN/control",
    "sobremesa.desktop": DESKTOP_ENTRY,
    "sobremesa-link.desktop": LINK_ENTRY,
    "metainfo.xml": METAINFO,
    "mime.xml": "usr/share/mime/packages/sobremesa.xml",
    "lintian-overrides": "usr/share/lintian/overrides/sobremesa",
    "copyright": "usr/share/doc/sobremesa/copyright",
    "changelog": "usr/share/doc/sobremesa/changelog.gz",
    "sobremesa.6": "usr/share/man/man6/sobremesa.6.gz",
}


def depends(glibc: tuple[int, int]) -> str:
    from_system = [
        package
        for library, package in QT_LIBRARIES.items()
        if not any(fnmatchcase(library, pattern) for pattern in XCB_UTILITIES)
    ]
    base = [f"libc6 (>= {glibc[0]}.{glibc[1]})", "libffi8", "libgcc-s1", "libssl3", "libstdc++6", "zlib1g"]
    return ", ".join(base + sorted(from_system))


def build_bundle() -> Path:
    ensure_programs({"objdump": "binutils", "patchelf": "patchelf", "gcc": "gcc"})
    bundle = freeze_here()
    inside = bundle / "_internal"
    shutil.copy(inside / licences.FILE_NAME, bundle)
    # What was compiled on this machine carries debugging data, and may point at this machine's folders.
    for pattern in ("libpython*", "python3*/lib-dynload/*.so", "sobremesa/**/*.so"):
        if libraries := list(inside.glob(pattern)):
            run("patchelf", "--remove-rpath", *libraries)
            run("strip", "--strip-unneeded", *libraries)
    _set_modes(bundle, program=bundle / "sobremesa")
    return bundle


def _set_modes(folder: Path, program: Path) -> None:
    for path in [folder, *folder.rglob("*")]:
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def stage_deb(bundle: Path, icons: Path, stage: Path) -> None:
    """Lay out the package's files in an empty folder."""
    app = shutil.copytree(bundle, stage / "usr/lib/sobremesa", symlinks=True)
    files = [file for file in app.rglob("*") if not file.is_symlink()]
    now = datetime.now(UTC)
    values = {
        "version": VERSION,
        "architecture": ARCHITECTURE,
        "depends": depends(needed_glibc(app)),
        "size": sum(file.stat().st_size for file in files) // 1024,
        "date": now.date().isoformat(),
        "mail_date": format_datetime(now),
        # Debian requires an address, and the project has none.
        "maintainer": "The Sobremesa developers <developers@sobremesa.example>",
    }
    for name, place in _PLACES.items():
        template = Template((TEMPLATES / name).read_text(encoding="utf-8"))
        _write(stage / place, template.substitute(values).encode())
    shutil.copytree(TEMPLATES / "hosting", stage / "usr/share/doc/sobremesa/examples")
    for icon in icons.glob("*.png"):
        _write(
            stage / f"usr/share/icons/hicolor/{icon.stem}x{icon.stem}/apps/sobremesa.png", icon.read_bytes()
        )
    (stage / "usr/bin").mkdir()
    (stage / "usr/bin/sobremesa").symlink_to("../lib/sobremesa/sobremesa")
    _set_modes(stage, program=app / "sobremesa")


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def build() -> list[Path]:
    bundle = build_bundle()
    with step("Packing the portable archive"), tarfile.open(ARCHIVE, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, "sobremesa", filter=_without_owner)
    if not shutil.which("dpkg-deb"):
        return [ARCHIVE]
    with step("Packing the .deb"):
        stage = fresh_folder(BUILD / "deb")
        stage_deb(bundle, ICONS, stage)
        output("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", stage, DEB)
    return [DEB, ARCHIVE]

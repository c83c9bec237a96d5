"""Building the Windows installer."""

import os
import shutil
from pathlib import Path

from common import licences
from common.bundle import ICONS, freeze, freeze_here, install_app
from common.native import compiled_core
from common.project import BUILD, DIST, VERSION, VERSION_NUMBERS
from common.steps import Failure, run, step
from common.system import ensure_programs
from windows.wine import PYTHON, UV_PLATFORM, running_wine

SETUP = DIST / f"sobremesa-{VERSION}-windows-setup.exe"


def _freeze_under_wine() -> Path:
    with running_wine() as wine:
        packages = PYTHON / "Lib/site-packages"
        install_app("off", "--target", packages, *UV_PLATFORM)
        for outdated in (packages / "sobremesa").rglob("*.pyd"):
            outdated.unlink()
        shutil.copytree(compiled_core(PYTHON), packages, dirs_exist_ok=True)
        return freeze(wine.python, BUILD / "windows-bundle")


def _find_makensis() -> str:
    if os.name != "nt":
        ensure_programs({"makensis": "nsis"})
    found = shutil.which("makensis") or shutil.which(
        "makensis", path=rf"{os.environ['PROGRAMFILES(X86)']}\NSIS"
    )
    if not found:
        raise Failure("NSIS is not installed: run `winget install NSIS.NSIS`.")
    return found


def build() -> list[Path]:
    makensis = _find_makensis()
    bundle = freeze_here() if os.name == "nt" else _freeze_under_wine()
    # A terminal tries .com before .exe, so there `sobremesa` is the program that can print.
    (bundle / "sobremesa-console.exe").rename(bundle / "sobremesa.com")
    shutil.copy(bundle / "_internal" / licences.FILE_NAME, bundle)
    values = {
        "BUNDLE": bundle,
        "ICON": ICONS / "sobremesa.ico",
        "BANNER": ICONS / "banner.bmp",
        "OUTPUT": SETUP,
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, VERSION_NUMBERS)),
        "SIZE_KB": sum(file.stat().st_size for file in bundle.rglob("*")) // 1024,
        # Windows' own NSIS makes only 32-bit installers, and a 64-bit Wine runs only 64-bit ones.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    with step("Packing the installer"):
        definitions = [f"-D{name}={value}" for name, value in values.items()]
        run(
            makensis,
            "-V2",
            "-WX",
            "-INPUTCHARSET",
            "UTF8",
            *definitions,
            Path(__file__).with_name("setup.nsi"),
        )
    return [SETUP]

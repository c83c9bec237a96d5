# The PyInstaller spec for all three systems. build.py runs it, and gives it the folder of icons.
import functools
import os
import pkgutil
import sys
from importlib.metadata import files
from pathlib import Path

from PyInstaller.depend import bindepend
from PyInstaller.utils.hooks import collect_data_files, collect_entry_point, collect_submodules, copy_metadata

import sobremesa

sys.path.insert(0, SPECPATH)

from common import contents, licences
from common.project import PACKAGING, VERSION
from macos.plist import BUNDLE_ID, INFO, SPANISH_INFO

# PyInstaller's own cache is lost between calls, so it would read Qt's big libraries again for every module.
read_imports = functools.cache(bindepend.get_imports)
bindepend.get_imports = lambda file, search_paths=None: set(read_imports(file, tuple(search_paths or ())))
if sys.platform == "win32":
    from PyInstaller.utils.win32 import winutils

    winutils.get_pe_file_machine_type = functools.cache(winutils.get_pe_file_machine_type)

icons = Path(sys.argv[1])
font_metadata, font_packages = collect_entry_point("fontpkg.family")
packages = [package.name for package in pkgutil.iter_modules(sobremesa.__path__, "sobremesa.")]
# mypyc puts openskill's code in a library beside its package, whose name changes with each build.
openskill_code = [file.name.partition(".")[0] for file in files("openskill") if "__mypyc" in file.name]

analysis = Analysis(
    ["launch.py"],
    # Following imports would miss games, which are imported by name, and whatever compiled modules import.
    hiddenimports=[*font_packages, *openskill_code, "statistics", "uuid"]
    + [
        name
        for package in [*packages, "openskill", "zeroconf"]
        for name in collect_submodules(package, on_error="raise")
    ],
    datas=font_metadata
    + copy_metadata("sobremesa")
    + [file for package in packages + font_packages for file in collect_data_files(package)],
    excludes=contents.EXCLUDED_MODULES,
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE_PACKAGES, "py"),
)
binaries = [entry for entry in analysis.binaries if contents.is_shipped(*entry)]
datas = [entry for entry in analysis.datas if contents.is_shipped(*entry)]

notices = Path(workpath, licences.FILE_NAME)
notices.write_text(
    licences.all_notices(entry[1] for entry in analysis.pure + binaries + datas), encoding="utf-8"
)
datas.append((notices.name, str(notices), "DATA"))

archive = PYZ(analysis.pure)
extras = {}
if sys.platform == "win32":
    from windows.version_info import version_info

    extras = {"icon": str(icons / "sobremesa.ico"), "version": version_info()}
elif sys.platform == "darwin":
    datas.append((SPANISH_INFO, str(PACKAGING / "macos" / SPANISH_INFO), "DATA"))
    extras = {
        "codesign_identity": os.environ.get("SOBREMESA_SIGNING_IDENTITY") or None,
        "entitlements_file": str(PACKAGING / "macos" / "entitlements.plist"),
    }


def program(name, console):
    # UTF-8 mode makes redirected output the same on every system.
    options = [("X utf8", None, "OPTION")]
    return EXE(
        archive,
        analysis.scripts,
        options,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        **extras,
    )


programs = [program("sobremesa", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("sobremesa-console", console=True))

folder = COLLECT(*programs, binaries, datas, name="sobremesa", upx=False)
if sys.platform == "darwin":
    icon = str(icons / "sobremesa.icns")
    BUNDLE(
        folder, name="Sobremesa.app", icon=icon, bundle_identifier=BUNDLE_ID, version=VERSION, info_plist=INFO
    )

import re
import shutil
import subprocess
import sys
from importlib.metadata import Distribution

import pytest
from PIL import Image

from common.bundle import check_size
from common.icons import make_icons
from common.licences import all_notices, package_notice
from common.project import DEPENDENCIES, PACKAGING, VERSION
from common.steps import Failure
from linux.installer import DESKTOP_ENTRY, LINK_ENTRY, METAINFO, stage_deb
from macos.plist import INFO, SPANISH_INFO
from sobremesa.net.discovery import SERVICE


@pytest.fixture(scope="module")
def icons(tmp_path_factory, qapp):
    return make_icons(tmp_path_factory.mktemp("icons"))


def test_every_system_gets_the_icon_in_its_own_format(icons):
    with Image.open(icons / "sobremesa.ico") as windows, Image.open(icons / "sobremesa.icns") as macos:
        assert {(16, 16), (48, 48), (256, 256)} <= windows.info["sizes"]
        assert macos.size == (1024, 1024)
    with Image.open(icons / "48.png") as linux:
        assert linux.getpixel((0, 0))[3] == 0
        assert linux.getpixel((24, 24))[3] == 255


def link_library(file, function):
    """A library that needs one function of the C library."""
    code = f"int {function}(void); int use(void) {{ return {function}(); }}"
    command = ["gcc", "-shared", "-fPIC", "-fno-builtin", "-xc", "-", "-o", file]
    subprocess.run(command, input=code, text=True, check=True)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="the .deb needs Linux and GCC")
def test_the_deb_has_the_version_the_menu_entry_the_command_and_the_glibc_of_its_files(icons, tmp_path):
    bundle, stage = tmp_path / "bundle", tmp_path / "stage"
    (bundle / "inside").mkdir(parents=True)
    link_library(bundle / "sobremesa", "pipe2")  # glibc 2.9
    link_library(bundle / "inside/library.so.1", "getrandom")  # glibc 2.25
    (bundle / "notes.txt").write_text("GLIBC_2.99", encoding="utf-8")

    stage_deb(bundle, icons, stage)

    def text(place):
        return (stage / place).read_text(encoding="utf-8")

    assert f"Version: {VERSION}\n" in text("DEBIAN/control")
    assert "Depends: libc6 (>= 2.25), " in text("DEBIAN/control")
    assert f'version="{VERSION}"' in text(METAINFO)
    assert "MimeType=application/x-sobremesa;" in text(DESKTOP_ENTRY)
    assert "MimeType=x-scheme-handler/sobremesa;" in text(LINK_ENTRY)
    assert "libssl3" in text("DEBIAN/control")
    assert (stage / "usr/share/icons/hicolor/48x48/apps/sobremesa.png").is_file()
    assert (stage / "usr/bin/sobremesa").stat().st_mode & 0o777 == 0o755


def test_a_package_with_no_licence_text_stops_the_build(tmp_path):
    record = tmp_path / "stray-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: stray\nVersion: 1.0\n", encoding="utf-8")
    (record / "RECORD").write_text(f"{record.name}/METADATA,,\n", encoding="utf-8")

    with pytest.raises(Failure, match="stray has no licence text"):
        package_notice(Distribution.at(record))


def test_the_fonts_come_with_their_licence():
    assert "SIL Open Font License" in package_notice(Distribution.from_name("fontpkg-lora"))


def test_the_libraries_that_are_compiled_into_a_package_are_named_with_their_licences():
    notice = package_notice(Distribution.from_name("cryptography"))

    assert re.search(r"^asn1 \[BSD-3-Clause\], copyright Alex Gaynor", notice, re.MULTILINE)


def test_every_package_that_the_app_depends_on_has_a_notice():
    for requirement in DEPENDENCIES:
        assert package_notice(Distribution.from_name(re.match(r"[\w-]+", requirement)[0]))


def test_macos_is_told_of_the_service_that_the_app_announces_and_why_in_both_languages():
    assert [f"{service}.local." for service in INFO["NSBonjourServices"]] == [SERVICE]
    assert INFO["NSLocalNetworkUsageDescription"]
    assert '"NSLocalNetworkUsageDescription" = ' in (PACKAGING / "macos" / SPANISH_INFO).read_text("utf-8")


def test_the_notices_have_what_no_wheel_brings_and_the_text_of_each_licence_that_they_name():
    notices = all_notices([])

    for holder in ("Unicode, Inc.", "Philip Hazel", "Behdad Esfahbod", "Evan Jones", "Visual C++ Runtime"):
        assert holder in notices
    components = re.findall(r"^\S.* \[(.+)\]\n    Copyright", notices, re.MULTILINE)
    named = {licence for licences in components for licence in licences.split(", ")}
    assert named == set(re.findall(r"^---- (\S+) ----$", notices, re.MULTILINE)) > {"MIT"}


def test_an_installer_of_ninety_megabytes_is_too_big(tmp_path):
    installer = tmp_path / "setup.exe"
    with installer.open("wb") as file:
        file.truncate(90_000_000)

    with pytest.raises(Failure, match="not under 90 MB"):
        check_size(installer)

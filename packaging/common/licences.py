"""The licences of all that is in a bundle, as one text. This runs in the Python that is being frozen."""

import json
import os
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from common.project import PACKAGING
from common.steps import Failure

FILE_NAME = "LICENCES.txt"
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)
# Qt's wheels and fontpkg carry no licence text. Theirs are in the licences folder.
_WITHOUT_TEXT = re.compile(r"pyside6|shiboken6|fontpkg$", re.IGNORECASE)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _place(path: object) -> str:
    return os.path.normcase(os.path.normpath(str(path)))


def _built_in_parts(bills: list[Path]) -> list[str]:
    """The Rust libraries inside a package's compiled files, as its wheel's bills of materials list them."""
    lines = set()
    for bill in bills:
        for part in json.loads(_read(bill)).get("components", []):
            if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
                terms = [entry["expression"] for entry in part["licenses"]]
                authors = part.get("author", "its authors")
                lines.add(f"{part['name']} [{', '.join(terms)}], copyright {authors}")
    heading = "It contains these, whose licences' texts are here or in the section Qt-third-parties:"
    return ["\n".join([heading, *sorted(lines)])] if lines else []


def package_notice(package: Distribution) -> str:
    files = [file for file in package.files or [] if file.parts[0].endswith(".dist-info")]
    texts = [_read(Path(str(file.locate()))) for file in files if _LICENCE_FILE.match(file.name)]
    if not texts and not _WITHOUT_TEXT.match(package.name):
        raise Failure(
            f"{package.name} has no licence text. Add it to packaging/licences, or leave the package out."
        )
    texts += _built_in_parts([Path(str(file.locate())) for file in files if file.match("sboms/*.json")])
    fields = package.metadata.json
    return "\n\n".join(texts) or f"Licence: {fields.get('license_expression') or fields.get('license')}"


def _python_notice() -> str:
    places = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    found = [file for place in places for file in place.glob("LICENSE*.txt")]
    if not found:
        raise Failure(f"Python's licence is not in {places[0]}.")
    return _read(found[0])


def all_notices(shipped_files: Iterable[str]) -> str:
    shipped = {_place(file) for file in shipped_files}
    packages = [
        package
        for package in distributions()
        if any(_place(file.locate()) in shipped for file in package.files or [])
    ]
    packages.sort(key=lambda package: (package.name != "sobremesa", package.name.lower()))
    sections = [(f"{package.name} {package.version}", package_notice(package)) for package in packages]
    sections.append((f"Python {platform.python_version()}", _python_notice()))
    texts = sorted((PACKAGING / "licences").iterdir(), key=lambda file: ("GPL" in file.name, file.name))
    sections += [(file.stem, _read(file)) for file in texts]
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}\n" for title, text in sections)

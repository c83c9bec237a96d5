"""Where things are, and what pyproject.toml says."""

import hashlib
import os
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
# The one package that is compiled. Those beside it stay plain Python.
CORE = ROOT / "core" / "sobremesa" / "core"
RULES_PAGES = ROOT / "docs" / "rules"
DIST = ROOT / "dist"
# Environments, compiled cores, Wine and the Debian root. Clones may share it, one at a time.
BUILD = Path(os.environ.get("SOBREMESA_BUILD_DIR") or ROOT / "build").resolve()

_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
VERSION: str = _PYPROJECT["project"]["version"]
# Windows wants a version as exactly four numbers.
VERSION_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0)[:4]
DEPENDENCIES: list[str] = _PYPROJECT["project"]["dependencies"]
BUILD_REQUIREMENTS: list[str] = _PYPROJECT["build-system"]["requires"]


def dependency_group(name: str) -> list[str]:
    requirements: list[str] = []
    for entry in _PYPROJECT["dependency-groups"][name]:
        requirements += [entry] if isinstance(entry, str) else dependency_group(entry["include-group"])
    return requirements


def _files(path: Path) -> Iterator[Path]:
    found = [path] if path.is_file() else sorted(path.rglob("*"))
    return (file for file in found if file.is_file() and "__pycache__" not in file.parts)


def fingerprint(*inputs: Path | str) -> str:
    """A digest of texts, files and folders. It reads contents, as dates mislead after a checkout."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, str):
            digest.update(f"{item}\0".encode())
            continue
        for file in _files(item):
            digest.update(f"{file.relative_to(item).as_posix()}\0".encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]

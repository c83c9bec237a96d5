"""The oldest C library that a bundle runs on."""

import re
from pathlib import Path

from common.steps import output

# Ubuntu 22.04's, which docs/install.md promises.
OLDEST_SUPPORTED = (2, 35)


def _is_elf(file: Path) -> bool:
    with file.open("rb") as content:
        return content.read(4) == b"\x7fELF"


def needed_glibc(folder: Path) -> tuple[int, int]:
    """The latest version that any program or library in the folder asks for."""
    files = [file for file in folder.rglob("*") if file.is_file() and _is_elf(file)]
    # Packed relocations are asked for by name, and came with 2.36.
    headers = output("objdump", "--private-headers", *files).replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36")
    return max((int(major), int(minor)) for major, minor in re.findall(r"\bGLIBC_(\d+)\.(\d+)", headers))

"""Compile the core with mypyc: `python compile_core.py SOURCE OUTPUT [WINDOWS_PYTHON]`.

SOURCE is the package `sobremesa.core`. OUTPUT receives the extension modules alone, in `sobremesa/core`.
Given the folder of a Windows Python, it cross-compiles for that with MinGW. It runs as a process of its own,
as mypyc ends its process on errors.
"""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, PlatformError

GROUP = "sobremesa.core.native"
# A newer compiler's warning about generated code is no reason to fail, and fused multiply-add would round
# differently from plain Python, and so change what a bot chooses.
UNIX_FLAGS = ["-Wno-error", "-ffp-contract=off"]
# GCC's check of indentation reads the source again for each `if`, which takes longer than all the parsing.
UNIX_FLAGS += ["-Wno-misleading-indentation"]
# The core is one C file, so that calls across modules are inlined. This lets GCC use every CPU on it.
PARALLEL_FLAGS = ["-flto=auto"]
# Saves a jump on every call into Python's own library.
LINUX_FLAGS = ["-fno-plt"]


def generate_c(*mypy_options: str) -> list[Any]:
    """The extensions to build: the library that holds all the code, then a stub for each module."""
    modules = sorted(str(path) for path in Path("sobremesa").rglob("*.py") if path.stem != "__init__")
    options = ["--explicit-package-bases", "--ignore-missing-imports", "--config-file=", *mypy_options]
    # Microsoft's compiler copes badly with one huge file, so it gets one for each module, as in mypy's build.
    microsoft = os.name == "nt"
    extensions: list[Any] = mypycify(
        [*options, *modules], group_name=GROUP, opt_level="2", debug_level="0", multi_file=microsoft
    )
    if microsoft:
        # mypyc puts the headers in the library's package, and the modules' files where they cannot see them.
        extensions[0].include_dirs.append("build/sobremesa/core")
    else:
        c_file = Path(extensions[0].sources[0])
        code = skip_optimising_imports(c_file.read_text(encoding="utf-8"), len(modules))
        c_file.write_text(code, encoding="utf-8")
    return extensions


def skip_optimising_imports(code: str, modules: int) -> str:
    """What modules do on import is a third of the C, and runs once."""
    top_level = re.compile(r"^(?=char CPyDef_\w+___top_level__\(void\) \{)", re.MULTILINE)
    patched, found = top_level.subn('__attribute__((optimize("O0"))) ', code)
    if found != modules:
        sys.exit(
            f"Found the import code of {found} of the {modules} modules in mypyc's C. "
            "Mend the pattern in skip_optimising_imports, in packaging/compile_core.py."
        )
    return patched


def build(extensions: list[Any], output: Path) -> None:
    arguments = ["--quiet", "build_ext", f"--build-lib={output}", f"--parallel={os.cpu_count() or 1}"]
    distribution: Any = Distribution({"ext_modules": extensions, "script_args": arguments, "packages": []})
    distribution.parse_command_line()
    distribution.run_commands()


def compiler_takes(flags: list[str]) -> bool:
    """Try an empty extension, which tells in a moment what the whole core would tell in a minute."""
    Path("probe.c").write_text(
        "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n", encoding="utf-8"
    )
    probe = Extension("probe", ["probe.c"], extra_compile_args=flags, extra_link_args=flags)
    try:
        build([probe], Path("probe"))
    except (CCompilerError, PlatformError, OSError):
        return False
    return True


def compile_here(output: Path) -> None:
    fastest = UNIX_FLAGS + PARALLEL_FLAGS + (LINUX_FLAGS if sys.platform == "linux" else [])
    choices: list[list[str]] = [[]] if os.name == "nt" else [fastest, UNIX_FLAGS]
    flags = next(filter(compiler_takes, choices), None)
    if flags is None:
        sys.exit("There is no working C compiler with Python's header files.")
    library, *stubs = generate_c()
    library.extra_compile_args = [*library.extra_compile_args, *flags]
    library.extra_link_args = flags
    build([library, *stubs], output)


def compile_for_windows(output: Path, python: Path) -> None:
    runtime = python / f"python3{sys.version_info.minor}.dll"
    compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-s", "-O2", "-fwrapv", "-static-libgcc", *UNIX_FLAGS]
    compiler += ["-DMS_WIN64", "-DNDEBUG", f"-I{python / 'include'}"]

    def link(extension: Any) -> None:
        target = output / f"{extension.name.replace('.', '/')}.pyd"
        target.parent.mkdir(parents=True, exist_ok=True)
        flags = PARALLEL_FLAGS if extension.name.startswith(GROUP) else []
        folders = [f"-I{folder}" for folder in extension.include_dirs]
        subprocess.run([*compiler, *flags, *folders, *extension.sources, runtime, "-o", target], check=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(link, generate_c("--platform=win32")))


def main(source: Path, output: Path, windows_python: Path | None = None) -> None:
    # A copy, so that nothing compiled ever lands beside the source and shadows a later edit.
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(source, Path(scratch, "sobremesa/core"), ignore=shutil.ignore_patterns("__pycache__"))
        with contextlib.chdir(scratch):
            if windows_python:
                compile_for_windows(output, windows_python)
            else:
                compile_here(output)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))

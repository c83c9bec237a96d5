import os
import subprocess
import sys
import zipfile

import pytest

from common.project import ROOT, RULES_PAGES, VERSION

needs_cc_variable = pytest.mark.skipif(os.name == "nt", reason="Microsoft's compiler is not chosen by CC")


def build_without_compiler(folder, mode):
    variables = {
        "SOBREMESA_MYPYC": mode,
        "SOBREMESA_BUILD_DIR": str(folder / "build"),
        "CC": "no-such-compiler",
    }
    command = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | variables, capture_output=True, encoding="utf-8"
    )


@needs_cc_variable
def test_without_a_compiler_the_wheel_is_plain_python_and_has_every_file(tmp_path):
    result = build_without_compiler(tmp_path, "auto")

    assert "not compiled" in result.stderr
    with zipfile.ZipFile(tmp_path / f"sobremesa-{VERSION}-py3-none-any.whl") as wheel:
        packed = set(wheel.namelist())
    expected = {
        file.relative_to(ROOT / folder).as_posix()
        for folder in ("core", "desktop", "assets")
        for file in (ROOT / folder).rglob("*.*")
        if file.is_file() and file.suffix != ".pyc"
    }
    assert "sobremesa/core/match.py" in expected
    assert {name for name in expected if "/." not in name} <= packed
    assert {f"sobremesa/assets/rules/{page.name}" for page in RULES_PAGES.glob("*.md")} <= packed


@needs_cc_variable
def test_a_required_compiler_that_is_missing_fails_the_build(tmp_path):
    result = build_without_compiler(tmp_path, "require")

    assert result.returncode != 0
    assert "no working C compiler" in result.stderr
    assert not list(tmp_path.glob("*.whl"))


def test_a_misspelt_mode_is_refused_with_the_choices(tmp_path):
    result = build_without_compiler(tmp_path, "required")

    assert result.returncode != 0
    assert "choose from auto, require, off" in result.stderr

import json
import subprocess
import sys

import pytest

SCRIPT = """
import json
from sobremesa.desktop.shell.app import application
print(json.dumps(application().arguments()))
"""


def arguments_that_qt_has(script, *words):
    script.write_text(SCRIPT, encoding="utf-8")
    return json.loads(subprocess.check_output([sys.executable, script, *words]))


@pytest.mark.skipif(sys.platform == "win32", reason="file names there are not bytes")
def test_qt_is_given_every_launch_argument_so_that_macos_opens_none_twice(tmp_path):
    script = tmp_path / "start.py"
    arguments = arguments_that_qt_has(script, "mi año.sobremesa", b"not-utf8-\xff")
    assert arguments[-3:] == [str(script), "mi año.sobremesa", "not-utf8-\ufffd"]

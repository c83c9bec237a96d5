import pytest

from tests.desktop.company.rig import Evening


@pytest.fixture
def evening(table, tmp_path):
    evening = Evening(table, tmp_path / "server")
    yield evening
    evening.close()

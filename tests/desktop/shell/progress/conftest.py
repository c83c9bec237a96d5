import pytest

from sobremesa.desktop.shell.services import Services


@pytest.fixture
def services(qapp, tmp_path):
    return Services(tmp_path)

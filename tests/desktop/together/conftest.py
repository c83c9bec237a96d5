import pytest
from PySide6.QtGui import QPixmap

from sobremesa.desktop.table import stage
from tests.desktop.together.people import Person


@pytest.fixture
def people(qtbot, tmp_path, monkeypatch):
    """Opens a window for a name. The same name has the same home folder."""
    opened = []
    monkeypatch.setattr(stage, "render", lambda *_, **__: QPixmap(1, 1))  # no test here looks at a board

    def open_window(name):
        opened.append(Person(qtbot, tmp_path / name, name))
        return opened[-1]

    yield open_window
    for person in reversed(opened):
        person.quit()


@pytest.fixture
def ana(people):
    return people("Ana")


@pytest.fixture
def ben(people):
    return people("Ben")

"""The stored formats, and the one place where their old versions are brought up to date."""

from collections.abc import Callable
from typing import Final

from sobremesa.core.fields import Json, shown
from sobremesa.core.saves.errors import BadSave, Problem

Step = Callable[[Json], Json]


class Format:
    """`steps[0]` turns version 1 into version 2, and so on. A save's steps are given each of its lines."""

    def __init__(self, name: str, steps: list[Step]) -> None:
        self.name = name
        self.version = len(steps) + 1
        self._steps = steps

    def stamp(self) -> Json:
        """The keys with which a file of this format begins."""
        return {"format": self.name, "version": self.version}

    def version_of(self, data: Json) -> int:
        """Raises `BadSave` unless the data is stamped with this format, in a version that can be read."""
        if data.get("format") != self.name:
            raise BadSave(Problem.FOREIGN)
        version: object = data.get("version")
        if isinstance(version, bool) or not isinstance(version, int) or version < 1:
            raise BadSave(Problem.DAMAGED, f"{shown(version)} is no version number")
        if version > self.version:
            raise BadSave(Problem.NEWER, f"it has format {shown(version)}, and this one reads {self.version}")
        return version

    def upgrade(self, data: Json, version: int) -> Json:
        for index in range(version - 1, len(self._steps)):
            data = self._steps[index](data)
        return data


SAVE: Final = Format("sobremesa", [])
TABLE: Final = Format("sobremesa-table", [])
SERVER: Final = Format("sobremesa-server", [])
DOCUMENTS: Final = {
    "settings": Format("sobremesa-settings", []),
    "statistics": Format("sobremesa-statistics", []),
    "profiles": Format("sobremesa-profiles", []),
    "practice": Format("sobremesa-practice", []),
    "seat": Format("sobremesa-seat", []),
    "server link": Format("sobremesa-server-link", []),
}

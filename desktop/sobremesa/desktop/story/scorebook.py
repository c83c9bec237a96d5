"""What a person's record keeps of a game besides its result. This module loads no Qt."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic

from sobremesa.core.game import A, E, S
from sobremesa.core.timeline import Timeline


@dataclass(frozen=True)
class Feat:
    title: str
    words: str  # what it takes
    picture: str  # in the assets' art


class Scorebook(ABC, Generic[S, A, E]):
    """Each game has one, as `SCOREBOOK` in its `text/scorebook.py`. Results store its ids."""

    @abstractmethod
    def feats(self) -> dict[str, Feat]: ...

    @abstractmethod
    def feats_done(self, timeline: Timeline[S, A, E]) -> list[set[str]]:
        """By seat."""

    @abstractmethod
    def source_names(self) -> dict[str, str]: ...

    @abstractmethod
    def sources(self, timeline: Timeline[S, A, E]) -> list[dict[str, float]]:
        """Where each seat's points or money came from, in figures that compare between games."""

    @abstractmethod
    def sources_title(self) -> str: ...

    @abstractmethod
    def theme_name(self, theme: str) -> str:
        """Of a kind of mistake. Raises `KeyError`."""


AnyScorebook = Scorebook[Any, Any, Any]


def find_scorebook(game_id: str) -> AnyScorebook:
    scorebook: AnyScorebook = import_module(f"sobremesa.desktop.{game_id}.text.scorebook").SCOREBOOK
    return scorebook

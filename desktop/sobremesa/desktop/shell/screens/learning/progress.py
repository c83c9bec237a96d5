"""How far the person at the computer has come in learning a game."""

from pathlib import Path

from sobremesa.core.fields import Json
from sobremesa.desktop.shell.services import Services

LESSON, COACHED_GAME = "lesson", "coached game"  # the other steps are the ideas' ids


class Progress:
    """An entry for each step that is `done`. The coached game's also names its latest `save`."""

    def __init__(self, game_id: str, services: Services) -> None:
        self._notebooks, self._library = services.notebooks, services.library
        self._path = self._notebooks.path(services.profiles.current, f"{game_id}-lessons")

    def is_done(self, step: str) -> bool:
        return self._entry(step).get("done") is True

    def finish(self, step: str) -> None:
        self._note(step, done=True)

    def begin_game(self, save: Path) -> None:
        self._note(COACHED_GAME, save=save.name)

    def game_in_play(self) -> Path | None:
        """Asking also marks a coached game that has ended as done."""
        name = self._entry(COACHED_GAME).get("save")
        game = self._library.find(name) if isinstance(name, str) else None
        if game and game.summary and game.summary.is_over:
            self.finish(COACHED_GAME)
        return self._library.folder / game.name if game and game.can_go_on else None

    def _entry(self, step: str) -> Json:
        return self._notebooks.entries(self._path).get(step, {})

    def _note(self, step: str, **facts: object) -> None:
        self._notebooks.revise(self._path, step, lambda entry: entry | facts)

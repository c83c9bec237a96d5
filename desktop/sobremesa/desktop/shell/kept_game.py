"""A game in the library while it is open: its outcome, its picture, and whatever goes wrong with it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.play import news
from sobremesa.desktop.shell.progress.scoring import Scoring
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.shell.storage import problems
from sobremesa.desktop.shell.storage.copies import is_spare
from sobremesa.desktop.shell.storage.library import picture_path
from sobremesa.desktop.shell.storage.opening import Opened
from sobremesa.desktop.shell.storage.summary import is_blank
from sobremesa.desktop.shell.widgets.controls import Button
from sobremesa.desktop.shell.widgets.file_dialogs import FileDialogs
from sobremesa.desktop.shell.widgets.notices import Notices
from sobremesa.host.updates import BotFailed, BotReplaced, Decided, News, SaveFailed, SaveMoved

_THUMBNAIL_WIDTH = 400


class KeptGame:
    def __init__(self, opened: Opened, services: Services, notices: Notices, files: FileDialogs) -> None:
        self._services, self._notices, self._files = services, notices, files
        self._autosave = opened.autosave
        self._timeline, self._is_copy = opened.timeline, opened.is_copy
        self._is_new = not os.path.exists(self._autosave.path)  # noqa: PTH110 (Path's may raise)
        self._rescue_path = self._autosave.rescue_path
        self._unsaved_words = ""
        self._is_given_up = False
        self.unsaved_cause = ""
        self.session = LocalSession(opened.timeline, services, opened.autosave)
        self.session.told.connect(self._hear)
        self.session.updated.connect(self._follow_saving)
        self._scoring = Scoring(
            opened.timeline, opened.autosave, services.scorekeeper, services.results_failed
        )
        self._scoring.open(self.session.host.outcome())
        self.session.moved.connect(lambda: self._scoring.note_move())
        self.session.updated.connect(lambda: self._scoring.follow(self.session.timeline))
        self.session.host.save()
        services.library.rescues.make_room()
        if opened.remark:
            notices.add(opened.remark)

    def is_at_risk(self) -> bool:
        """Whether leaving would lose moves, even after one more try."""
        if self._autosave.is_unsaved:
            self.session.host.save()
        has_changed = self.session.replica.revision > 0
        return self._autosave.is_unsaved and has_changed and not self._is_given_up

    @contextmanager
    def given_up(self) -> Iterator[None]:
        """For one try at leaving, which may itself fail."""
        self._is_given_up = True
        try:
            yield
        finally:
            self._is_given_up = False

    def close(self, picture: QPixmap | None) -> None:
        self._follow_saving()
        self._scoring.close()
        self._notices.dismiss(self._unsaved_words)
        if not self._autosave.is_failing:
            self._shelve(picture)  # while the save's lock is still held
        self.session.close()

    def _shelve(self, picture: QPixmap | None) -> None:
        library, path, timeline = self._services.library, self._autosave.path, self._timeline
        if (self._is_new and is_blank(timeline)) or (self._is_copy and is_spare(timeline, path, library)):
            with suppress(OSError):
                library.discard(path)
            return
        library.note(path, timeline)
        if picture:
            small = picture.scaledToWidth(_THUMBNAIL_WIDTH, Qt.TransformationMode.SmoothTransformation)
            small.save(str(picture_path(path)))

    def _hear(self, told: News) -> None:
        players = self.session.timeline.labels.players
        match told:
            case BotFailed(seat):
                self._notices.add(news.bot_failure(told, players[seat].name, self._services.log_path))
            case BotReplaced(seat):
                self._notices.add(news.bot_replacement(told, players[seat].name))
            case Decided(outcome):
                self._scoring.decide(outcome)
                self._services.report_documents()
            case SaveFailed(error):
                self._report_unsaved(error)
            case SaveMoved():
                self._notices.add(tr("That game is open in another window, so this is a copy."))

    def _report_unsaved(self, error: OSError) -> None:
        self.unsaved_cause = problems.system_cause(error)
        self._unsaved_words = tr(
            "This game cannot be saved automatically: {cause} You can play on; save it elsewhere to keep it.",
            cause=self.unsaved_cause,
        )
        remedy = Button(tr("Save as…"), partial(self._files.ask_to_save, self.session))
        self._notices.add(self._unsaved_words, remedy)

    def _follow_saving(self) -> None:
        if not self._autosave.is_unsaved:
            self._notices.dismiss(self._unsaved_words)
        if self._autosave.rescue_path != self._rescue_path:
            self._rescue_path = self._autosave.rescue_path
            self._services.library.rescues.note(self._autosave.path, self._rescue_path)

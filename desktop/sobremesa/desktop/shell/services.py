"""What all the screens of one window share."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from sobremesa.core.registry import find_roster
from sobremesa.core.saves.documents import Document
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.practice.notebooks import Notebooks
from sobremesa.desktop.shell.progress.profiles import Profiles
from sobremesa.desktop.shell.storage.library import Library
from sobremesa.desktop.shell.storage.problems import cannot_write
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.shell.storage.tickets import Tickets

if TYPE_CHECKING:
    from sobremesa.core.analysis.report import Report
    from sobremesa.core.timeline import AnyTimeline
    from sobremesa.desktop.shell.audio.sounds import Sounds
    from sobremesa.desktop.shell.practice.pars import Pars
    from sobremesa.desktop.shell.progress.ledger import Ledger
    from sobremesa.desktop.shell.progress.scorekeeper import Scorekeeper
    from sobremesa.desktop.shell.storage.results import Records
    from sobremesa.host.bot_process import BotProcess


class Services(QObject):
    noticed = Signal(str)  # something went wrong, and the player should know

    def __init__(self, home: Path, outside_bots: Sequence[str] = ()) -> None:
        super().__init__()
        self.home = home
        self.outside_bots = list(outside_bots)
        self.settings = Settings(home)
        self.profiles = Profiles(home, self.settings)
        self.profiles.failed.connect(self._profiles_failed)
        self.library = Library(home)
        self.tickets = Tickets(home)
        self.notebooks = Notebooks(home)
        self.notebooks.failed.connect(lambda path, error: self.noticed.emit(cannot_write(path, error)))
        self.notebooks.found_unreadable.connect(self._report_document)
        self.today = date.today
        self.log_path = home / "errors.log"

    # The home screen needs none of these, and opens sooner without them.

    @cached_property
    def records(self) -> "Records":
        from sobremesa.desktop.shell.storage.results import Records

        return Records(self.home)

    @cached_property
    def scorekeeper(self) -> "Scorekeeper":
        from sobremesa.desktop.shell.progress.scorekeeper import Scorekeeper

        return Scorekeeper(self.home / "playing", self.records, self.profiles, self.library)

    @cached_property
    def ledger(self) -> "Ledger":
        from sobremesa.desktop.shell.progress.ledger import Ledger

        self.recover_results()
        return Ledger(self.records, self.profiles, self.library)

    @cached_property
    def sounds(self) -> "Sounds":
        from sobremesa.desktop.shell.audio.sounds import Sounds

        return Sounds(self.settings)

    @cached_property
    def bot_process(self) -> "BotProcess":
        from sobremesa.host.bot_process import BotProcess

        return BotProcess()

    @cached_property
    def coach_process(self) -> "BotProcess":
        """Apart from the bots', so that neither waits for the other."""
        from sobremesa.host.bot_process import BotProcess

        return BotProcess()

    @cached_property
    def review_process(self) -> "BotProcess":
        """For work on a whole game, which must hold up no hint."""
        from sobremesa.host.bot_process import BotProcess

        return BotProcess(niceness=5)

    @cached_property
    def pars(self) -> "Pars":
        from sobremesa.desktop.shell.practice.pars import Pars

        return Pars()

    def has_results(self) -> bool:
        """Whether there may be any, without reading them."""
        return any(os.path.exists(self.home / name) for name in ("results.jsonl", "statistics.json"))  # noqa: PTH110

    def recover_results(self) -> None:
        self.scorekeeper.recover()

    def note_review(self, timeline: "AnyTimeline", report: "Report") -> None:
        """Keep what a report found of the people's play, if it has judged them and their game counts."""
        try:
            self.scorekeeper.note_review(timeline, report)
        except OSError as error:
            self.results_failed(error)

    def results_failed(self, error: OSError) -> None:
        self.noticed.emit(cannot_write(self.records.path, error))

    def close(self) -> None:
        self.library.store_index()
        if "records" in vars(self):
            with suppress(OSError):
                self.records.catch_up()
        self.notebooks.catch_up()
        for name in ("bot_process", "coach_process", "review_process", "pars"):
            if process := vars(self).pop(name, None):
                process.shutdown()

    def report_tickets(self) -> None:
        while self.tickets.set_aside:
            file = plain(str(self.tickets.set_aside.pop()))
            self.noticed.emit(tr("An unreadable file was set aside as “{file}”.", file=file))

    def report_documents(self) -> None:
        self.report_tickets()
        earlier = [self.records.document] if "records" in vars(self) else []
        for document in (self.settings.document, self.profiles.document, *earlier):
            self._report_document(document)

    def _report_document(self, document: Document) -> None:
        if document.set_aside:
            file, document.set_aside = plain(str(document.set_aside)), None
            self.noticed.emit(tr("An unreadable file was set aside as “{file}”.", file=file))
        elif document.is_newer:
            file = document.path.name
            self.noticed.emit(tr("“{file}” comes from a newer version, and is left as it is.", file=file))

    def _profiles_failed(self, error: OSError) -> None:
        self.noticed.emit(cannot_write(self.profiles.document.path, error))

    def seat_kinds(self, game_id: str) -> list[str]:
        """Who can take a seat: "" for a person, then the bots."""
        return ["", *find_roster(game_id).levels, *self.outside_bots]

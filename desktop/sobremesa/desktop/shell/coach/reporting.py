"""Gets a game's report: from where it was kept, and the rest of it from the coach."""

import json
from contextlib import suppress
from functools import partial
from hashlib import sha256

from PySide6.QtCore import QObject, Signal

from sobremesa.core.analysis.kept_reports import decode_report, encode_report
from sobremesa.core.analysis.report import Finding, Report
from sobremesa.core.positions import position_of
from sobremesa.core.saves.writing import encode_save, write_atomically
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.play.coach_job import CoachJob
from sobremesa.desktop.shell.services import Services
from sobremesa.host import jobs

MOST_KEPT = 300


class Reporting(QObject):
    grew = Signal()
    judged_people = Signal()  # once, when all of their decisions are in

    def __init__(self, timeline: AnyTimeline, services: Services) -> None:
        super().__init__()
        self._timeline = timeline
        position = position_of(timeline.game, timeline.state, timeline.setup.options)
        name = sha256(json.dumps([timeline.cursor, position], sort_keys=True).encode()).hexdigest()[:24]
        self._path = services.home / "reports" / f"{name}.report"
        self.report = Report()
        with suppress(OSError):
            self.report = decode_report(self._path.read_bytes(), timeline)
        self._kept = len(self.report.findings)
        self.is_working = False
        self._job = CoachJob(services)
        self._job.progressed.connect(self._hear)
        self._job.answered.connect(self._finish)
        self._job.failed.connect(self._finish)

    def start(self) -> None:
        if self.report.has_own_decisions:
            self.judged_people.emit()
        if not self.report.is_done:
            self.is_working = True
            self._job.stream(partial(jobs.review_save, encode_save(self._timeline), self._kept))

    def stop(self) -> None:
        """What has been found is kept, to go on from."""
        self._job.cancel()
        self.is_working = False
        if len(self.report.findings) > self._kept:
            self._kept = len(self.report.findings)
            with suppress(OSError):  # it can always be made again
                self._keep()

    def _hear(self, findings: list[Finding]) -> None:
        had_people = self.report.has_own_decisions
        for finding in findings:
            self.report.add(finding)
        self.grew.emit()
        if self.report.has_own_decisions and not had_people:
            self.judged_people.emit()

    def _finish(self) -> None:
        self.stop()
        self.grew.emit()

    def _keep(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path, encode_report(self.report, self._timeline))
        by_age = sorted(self._path.parent.glob("*.report"), key=lambda path: path.stat().st_mtime)
        for path in by_age[:-MOST_KEPT]:
            path.unlink()

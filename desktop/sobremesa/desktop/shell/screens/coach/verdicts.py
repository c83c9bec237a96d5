"""The report's first card: the grade, and luck apart from skill."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from sobremesa.core.ai.coach import GRADES
from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.shell.coach import words
from sobremesa.desktop.shell.coach.reading import Reading
from sobremesa.desktop.shell.widgets.controls import column, label, row
from sobremesa.desktop.shell.widgets.note import Kind, NoteView, Row
from sobremesa.desktop.table import paint
from sobremesa.desktop.table.theme import theme


class _Rungs(QWidget):
    """A block for each grade, filled up to the one earned."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "band")
        self.rank = 0

    def show_rank(self, rank: int) -> None:
        self.rank = rank
        self.setAccessibleName(tr("Grade {rank} of {ranks}", rank=rank, ranks=len(GRADES)) if rank else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() / len(GRADES)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(len(GRADES)):
                block = paint.outline(QRectF(index * width + 1, 1, width - 4, self.height() - 2), radius=3)
                painter.fillPath(block, QColor(theme().gain if index < self.rank else theme().window))
                paint.stroke(painter, block, theme().line)


class Verdicts(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.grade, self._rungs = label(role="grade"), _Rungs()
        self.skill, self.luck = NoteView(), NoteView()
        for note in (self.skill, self.luck):
            note.setProperty("role", "summary")
        both = row(column(self.grade, self._rungs, self.skill, gap=4), self.luck, gap=18, margin=12)
        both.setStretch(0, 4)
        both.setStretch(1, 5)
        self.setLayout(both)

    def show_reading(self, reading: Reading, is_working: bool) -> None:
        report, is_judged = reading.report, reading.is_judged(reading.seat)
        waiting = Row(
            Kind.ASIDE, tr("The coach is still at work.") if is_working else tr("The coach could not finish.")
        )
        answer = Row(Kind.TEXT, reading.answer()) if reading.knows_luck else waiting
        self.luck.show_note((Row(Kind.TITLE, reading.question()), answer))
        summary = report.summary(reading.seat) if is_judged else None
        if summary is None or summary.grade is None:
            self.grade.setText(tr("No grade") if is_judged else "…")
            self._rungs.show_rank(0)
            self.skill.show_note(
                (Row(Kind.ASIDE, tr("There was no decision to judge.")) if is_judged else waiting,)
            )
            return
        self.grade.setText(words.grade_name(summary.grade))
        self._rungs.show_rank(len(GRADES) - GRADES.index(summary.grade))
        sizes = [report.scale.size(run[0].verdict.loss) for run in reading.mistakes()]
        counts = [
            trn("{n} blunder", "{n} blunders", sizes.count("blunder")),
            trn("{n} mistake", "{n} mistakes", sizes.count("mistake")),
            trn("{n} slip", "{n} slips", sizes.count("slip")),
        ]
        loss = tr("{loss} lost per decision", loss=words.amount(report.scale, summary.loss_per_decision, 2))
        among = trn(
            "{counts} in {n} decision", "{counts} in {n} decisions", summary.decisions, counts=listed(counts)
        )
        self.skill.show_note((Row(Kind.STEP, loss), Row(Kind.ASIDE, among)))

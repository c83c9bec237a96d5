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


class _Balance(QWidget):
    """What luck and choices were each worth, as bars on one scale."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "balance")
        self.bars: list[tuple[str, float, str]] = []  # a name, a size and its figure

    def show_bars(self, bars: list[tuple[str, float, str]]) -> None:
        self.bars = bars
        self.setAccessibleName(", ".join(f"{name} {figure}" for name, _, figure in bars))
        self.setVisible(bool(bars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        letter, colours, height = self.font().pixelSize(), theme(), self.height() / len(self.bars)
        names, sizes, figures = zip(*self.bars, strict=True)
        left = max(paint.text_width(name, letter) for name in names) + letter / 2
        right = self.width() - max(paint.text_width(figure, letter, True) for figure in figures) - letter / 2
        low, high = min(0, *sizes), max(0, *sizes)
        unit = max(0, right - left) / (high - low or 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (name, size, figure) in enumerate(self.bars):
                line, ink = (
                    QRectF(0, index * height, self.width(), height),
                    colours.loss if size < 0 else colours.gain,
                )
                bar = QRectF(left - low * unit, line.top() + 0.2 * height, size * unit, 0.6 * height)
                painter.fillPath(paint.outline(bar.normalized(), radius=2), QColor(ink))
                paint.text(painter, line, name, letter, colours.text, paint.LEFT, grows=False)
                paint.text(painter, line, figure, letter, ink, paint.RIGHT, bold=True, grows=False)
            painter.fillRect(QRectF(left - low * unit - 0.5, 0, 1, self.height()), QColor(colours.muted))


class Verdicts(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.grade, self._rungs = label(role="grade"), _Rungs()
        self.skill, self.luck, self.balance = NoteView(), NoteView(), _Balance()
        both = row(
            column(self.grade, self._rungs, self.skill, gap=6),
            column(self.luck, self.balance, gap=2),
            gap=18,
            margin=12,
        )
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        self.setLayout(both)

    def show_reading(self, reading: Reading, is_working: bool) -> None:
        report, is_judged = reading.report, reading.is_judged(reading.seat)
        waiting = Row(Kind.ASIDE, words.unfinished(is_working))
        answer = Row(Kind.TEXT, reading.answer()) if reading.knows_luck else waiting
        self.luck.show_note((Row(Kind.TITLE, reading.question()), answer))
        summary = report.summary(reading.seat) if is_judged else None
        parts = {}
        if summary and reading.knows_luck:
            parts = {tr("Luck"): summary.luck, tr("Choices"): -summary.loss}
        self.balance.show_bars(
            [(name, size, words.change(report.scale, size)) for name, size in parts.items()]
        )
        if summary is None or summary.grade is None:
            self.grade.setText(tr("Grading…") if is_working and not is_judged else tr("No grade"))
            self._rungs.show_rank(0)
            self.skill.show_note(
                (Row(Kind.ASIDE, tr("There was no decision to judge.")) if is_judged else waiting,)
            )
            return
        self.grade.setText(words.grade_name(summary.grade))
        self._rungs.show_rank(len(GRADES) - GRADES.index(summary.grade))
        sizes = [report.scale.size(run[0].verdict.loss) for run in reading.mistakes()]
        told = {
            "blunder": trn("{n} blunder", "{n} blunders", sizes.count("blunder")),
            "mistake": trn("{n} mistake", "{n} mistakes", sizes.count("mistake")),
            "slip": trn("{n} slip", "{n} slips", sizes.count("slip")),
        }
        counts = [count for size, count in told.items() if size in sizes] or [tr("No slip")]
        loss = tr("{loss} lost per decision", loss=words.amount(report.scale, summary.loss_per_decision, 2))
        among = trn(
            "{counts} in {n} decision", "{counts} in {n} decisions", summary.decisions, counts=listed(counts)
        )
        self.skill.show_note((Row(Kind.TEXT, loss), Row(Kind.ASIDE, among)))

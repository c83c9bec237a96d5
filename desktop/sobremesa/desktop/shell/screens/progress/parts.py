"""What the pages of Progress are made of."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.widgets.controls import STRETCH, Part, Picture, card, column, label, row
from sobremesa.desktop.shell.widgets.people import draw_token
from sobremesa.desktop.table.looks import look

Cell = str | QWidget


def day_text(day: str) -> str:
    date = QDate.fromString(day, Qt.DateFormat.ISODate)
    return QLocale().toString(date, "d MMM" if date.year() == QDate.currentDate().year() else "d MMM yyyy")


def panel(title: str, aside: str, *parts: Part) -> QFrame:
    """The first part takes what room there is."""
    note = label(aside, "small", wrap=True)
    note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    heading = row(label(title, "heading"), note, gap=14)
    heading.setStretch(1, 1)
    content = column(heading, *parts, gap=4)
    content.setContentsMargins(14, 9, 14, 9)
    content.setStretch(1, 1)
    return card(content)


def what_fills_it(words: str) -> QLabel:
    made = label(words, "blurb", wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setMargin(10)
    return made


def token_of(profile: Profile) -> Picture:
    picture = Picture(look(draw_token, profile.token), square=True)
    picture.setProperty("role", "legend")
    return picture


def grid(headings: Sequence[Cell], rows: Sequence[Sequence[Cell]], wide: Sequence[int] = (0,)) -> Part:
    """Figures are set to the right, and the `wide` columns to the left."""
    made = QGridLayout()
    made.setHorizontalSpacing(12)
    made.setVerticalSpacing(3)
    columns = max(map(len, [headings, *rows]))
    for line, cells in enumerate([headings, *rows]):
        for place, cell in enumerate(cells):
            widget = label(cell, "" if line else "small") if isinstance(cell, str) else cell
            side = Qt.AlignmentFlag(0) if place in wide else Qt.AlignmentFlag.AlignRight
            made.addWidget(widget, 2 * line, place, side | Qt.AlignmentFlag.AlignVCenter)
        if cells:
            made.addWidget(card(row(), "rule"), 2 * line + 1, 0, 1, columns)
    for place in range(columns):
        made.setColumnStretch(place, 3 if place in wide else int(place > min(wide)))
    return column(made, STRETCH)

"""A rules page in Markdown, with the game's own pieces beside its words.

A list item that ends in `<!-- name -->` is shown beside that illustration. A `<!-- name -->` on a line of its
own becomes the illustrations of that name, with their captions.
"""

import math
import re

from PySide6.QtCore import QEvent, QSizeF, QUrl
from PySide6.QtGui import (
    QColor,
    QPixmap,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextBrowser

from sobremesa.desktop.language import tr
from sobremesa.desktop.table.board import Illustration
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import Look, render
from sobremesa.desktop.table.theme import theme

_ITEM = re.compile(r"^- (.*) <!-- (\w+) -->$", re.MULTILINE)
_ITEMS = re.compile(r"(?:^- .* <!-- \w+ -->\n)+", re.MULTILINE)
_GALLERY = re.compile(r"^<!-- (\w+) -->$", re.MULTILINE)
_TEXT_SIZE = 17  # at which a canvas unit is one pixel
_SHADOW = 6  # pixels around a piece


class RulesText(QTextBrowser):
    """A piece is painted only once it is scrolled into view, so that the page opens at once."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Rules"))
        self.headings: list[tuple[str, int]] = []  # with their positions
        self._illustrations: dict[str, list[Illustration]] = {}
        self._pieces: list[tuple[Look, QSizeF]] = []

    def show_page(self, markdown: str, illustrations: dict[str, list[Illustration]]) -> None:
        self._illustrations = illustrations
        markdown = _GALLERY.sub(self._gallery, _ITEMS.sub(self._items, markdown))
        document = QTextDocument(self, undoRedoEnabled=False)
        document.setDefaultFont(self.font())
        document.setMarkdown(markdown)
        self._dress(document)
        self._size_pieces(document)
        self.setDocument(document)

    def scroll_to(self, position: int) -> None:
        """Bring that place near the top, with the whole of any picture beside it."""
        cursor = self.textCursor()
        cursor.setPosition(position)
        self.setTextCursor(cursor)
        above = 12 + (2 * self.font().pixelSize() if cursor.currentTable() else 0)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().top() - above)

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap:
        drawing, size = self._pieces[int(QUrl(name).path())]
        zoom, ratio = self._zoom(), self.devicePixelRatioF()
        return render(drawing, size, zoom, ratio, round(_SHADOW * ratio))

    @reporting_errors
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._size_pieces(self.document())
        super().changeEvent(event)

    def _zoom(self) -> float:
        return self.fontInfo().pixelSize() / _TEXT_SIZE

    def _images(self, illustration: Illustration) -> str:
        first = len(self._pieces)
        self._pieces += [(drawing, QSizeF(*illustration.size)) for drawing in illustration.looks]
        return " ".join(f"![piece](piece:{index})" for index in range(first, len(self._pieces)))

    def _items(self, items: re.Match[str]) -> str:
        rows = (
            f"| {self._images(self._illustrations[name][0])} | {words} |\n"
            for words, name in _ITEM.findall(items[0])
        )
        return "| | |\n|-|-|\n" + "".join(rows)

    def _gallery(self, marker: re.Match[str]) -> str:
        return "\n\n".join(
            f"**{_literal(each.caption)}**\n\n{self._images(each)}" for each in self._illustrations[marker[1]]
        )

    def _dress(self, document: QTextDocument) -> None:
        """Space the text, and find its headings and pieces."""
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _dress_table(frame)
        block = document.begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), block.blockFormat()
            if cursor.currentTable() is None:
                spacing.setTopMargin(20 if spacing.headingLevel() and block.position() else 2)
                spacing.setBottomMargin(7)
                cursor.setBlockFormat(spacing)
            if spacing.headingLevel() == 2:
                self.headings.append((block.text(), block.position()))
            block = block.next()

    def _size_pieces(self, document: QTextDocument) -> None:
        """Told each picture's size, Qt lays the page out without asking for any."""
        zoom, editor = self._zoom(), QTextCursor(document)
        editor.beginEditBlock()
        cursor = document.find("\N{OBJECT REPLACEMENT CHARACTER}")
        while not cursor.isNull():
            index = int(QUrl(cursor.charFormat().toImageFormat().name()).path())
            size, image = self._pieces[index][1], QTextImageFormat()
            image.setName(f"piece:{index}?{zoom}")  # the document keeps a picture by its name
            image.setWidth(math.ceil(size.width() * zoom) + 2 * _SHADOW)
            image.setHeight(math.ceil(size.height() * zoom) + 2 * _SHADOW)
            cursor.setCharFormat(image)
            cursor = document.find("\N{OBJECT REPLACEMENT CHARACTER}", cursor)
        editor.endEditBlock()


def _dress_table(table: QTextTable) -> None:
    grid: QTextTableFormat = table.format()
    has_header = bool(table.cellAt(0, 1).firstCursorPosition().block().text())
    if not has_header:  # Markdown has no table without one
        table.removeRows(0, 1)
        grid.setHeaderRowCount(0)
    grid.setCellPadding(5 if has_header else 2)
    grid.setBorder(0)
    grid.setCellSpacing(2 if has_header else 0)
    grid.setBorderCollapse(False)
    grid.setBottomMargin(8)
    table.setFormat(grid)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            dressed = cell.format()
            if has_header:
                dressed.setBackground(QColor(theme().raised if row else theme().window))
            else:
                dressed.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
            cell.setFormat(dressed)


def _literal(text: str) -> str:
    """A caption may hold names that players typed, which must not be read as Markdown."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)

"""The chat's page: plain text, and a line to type in."""

from PySide6.QtCore import QEvent, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QResizeEvent,
    QShowEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
)
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QWidget

from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.company.talk import Remark, Talk
from sobremesa.desktop.shell.widgets.controls import Button, column, row
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.board import AnyBoard, Seat
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import render
from sobremesa.host.shared.record import ChatLine, plain_text

_LONGEST_DRAFT = 5000


def speaker_of(line: ChatLine) -> str:
    return tr("The host") if line.seat is None else plain(line.name)


class ChatPage(QWidget):
    def __init__(self, talk: Talk, board: AnyBoard) -> None:
        super().__init__()
        self._talk, self._board = talk, board
        self._written: object = None
        self.log = QTextBrowser()
        self.log.setProperty("role", "chat")
        self.log.setAccessibleName(tr("Chat"))
        self.log.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.field = QLineEdit(talk.draft, maxLength=_LONGEST_DRAFT)
        self.field.setAccessibleName(tr("Say something"))
        self.field.textChanged.connect(self._typed)
        self.field.returnPressed.connect(self._send)
        self.send_button = Button(tr("Send"), self._send, "next", "icon")
        self.setLayout(column(self.log, row(self.field, self.send_button, gap=4), gap=4))
        self.setFocusProxy(self.field)
        talk.changed.connect(self._write)

    def leave(self) -> None:
        self._talk.changed.disconnect(self._write)

    def let_speak(self, may_speak: bool) -> None:
        self.field.setReadOnly(not may_speak)  # what was typed can still be copied
        self.field.setPlaceholderText(tr("Say something") if may_speak else tr("Only players can write"))
        self.send_button.setEnabled(may_speak)

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._talk.mark_read()

    @reporting_errors
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._scroll_to_end()

    @reporting_errors
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._written = None
            self._write()

    def _typed(self, text: str) -> None:
        self._talk.draft = text

    def _send(self) -> None:
        if (text := plain_text(self.field.text())) and not self.field.isReadOnly():
            self.field.clear()
            self._talk.send(text)
            self._scroll_to_end()

    def _scroll_to_end(self) -> None:
        self.log.moveCursor(QTextCursor.MoveOperation.End)
        self.log.ensureCursorVisible()

    def _write(self) -> None:
        talk, bar, colours = self._talk, self.log.verticalScrollBar(), theme.theme()
        if self.field.text() != talk.draft:
            self.field.setText(talk.draft)
        if not self.isVisible():
            return
        talk.unread = 0
        content = talk.shown(), [*talk.unsent], talk.is_muted
        if content == self._written:
            return
        self._written, place, follows = content, bar.value(), bar.value() >= bar.maximum() - 4
        self.log.clear()
        cursor = self.log.textCursor()
        for entry in content[0]:
            if isinstance(entry, Remark):
                _add_line(cursor, entry.words(), colours.accent_text)
                continue
            _add_line(cursor, "", colours.text)
            if entry.seat is not None and entry.seat < len(self._board.seats):
                cursor.insertImage(self._token(self._board.seats[entry.seat]))
            cursor.insertText(f" {speaker_of(entry)}: ", _format(colours.text, is_bold=True))
            cursor.insertText(plain(entry.text), _format(colours.text))
        for text in talk.unsent:
            _add_line(cursor, tr("Sending: {text}", text=plain(text)), colours.muted)
        if talk.is_muted:
            _add_line(cursor, tr("The others’ lines are muted."), colours.muted)
        if follows:
            self._scroll_to_end()
        else:
            bar.setValue(place)

    def _token(self, seat: Seat) -> QTextImageFormat:
        side, image = round(1.2 * self.log.font().pixelSize()), QTextImageFormat()
        picture = render(seat.look, QSizeF(side, side), 1, self.devicePixelRatioF(), 1)
        self.log.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(seat.token), picture)
        image.setName(seat.token)
        image.setWidth(side + 2)
        image.setHeight(side + 2)
        image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        return image


def _format(colour: str, is_bold: bool = False) -> QTextCharFormat:
    made = QTextCharFormat()
    made.setForeground(QColor(colour))
    made.setFontWeight(QFont.Weight.Bold if is_bold else QFont.Weight.Medium)
    return made


def _add_line(cursor: QTextCursor, text: str, colour: str) -> None:
    if not cursor.atStart():
        cursor.insertBlock()
    cursor.insertText(text, _format(colour))

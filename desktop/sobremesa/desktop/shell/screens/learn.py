"""A game's rules, searchable, with the way into its lesson."""

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QColor, QTextBlock, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QTextEdit

from sobremesa import assets
from sobremesa.core.options import Values
from sobremesa.core.registry import find_game
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import language_code, tr, trn
from sobremesa.desktop.shell.play.lists import Rows
from sobremesa.desktop.shell.screens.page import Page
from sobremesa.desktop.shell.screens.rules_form import value_in_words
from sobremesa.desktop.shell.widgets.controls import Button, card, column, label, row
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.board import find_presenter


def _in_force(game_id: str, options: Values) -> str:
    """Markdown. Only the app's own captions go into it."""
    presenter, declared = find_presenter(game_id), find_game(game_id).options
    lines: dict[bool, list[str]] = {True: [], False: []}
    for name, option in declared.by_name.items():
        caption, value = presenter.option_caption(name), value_in_words(presenter, option, options[name])
        lines[options[name] == option.default].append(f"- **{caption.title}: {value}.** {caption.text}")
    parts = [f"## {tr('Rules in force')}"]
    if lines[False]:
        parts += [tr("This game is played with these changes:"), "\n".join(lines[False])]
    if lines[False] and lines[True]:
        parts.append(tr("These are as usual:"))
    parts.append("\n".join(lines[True]))
    return "\n\n".join(parts) + "\n\n"


def _keys() -> str:
    rows = [
        (tr("Space bar"), tr("The brass button: roll, end the turn, go on")),
        (tr("Arrow keys"), tr("Choose a piece or a button, and then where the piece goes")),
        (tr("Enter"), tr("Pick up, put down or press")),
        (tr("Shift and arrow keys"), tr("Read anything on the table")),
        (tr("Esc or right click"), tr("Put the piece back, or close what is open")),
        (tr("Tab"), tr("Go to the history, the list of moves and the buttons")),
    ]
    return f"\n\n## {tr('Playing by keyboard')}\n\n" + "\n".join(f"- **{key}.** {use}." for key, use in rows)


class Learn(Page):
    lesson_asked = Signal()

    def __init__(self, game_id: str, options: Values | None = None) -> None:
        """With the `options` of a game in play, those come first and there is no lesson."""
        super().__init__()
        page = assets.rules_page(game_id, language_code()).read_text(encoding="utf-8")
        rules = page.partition("\n")[2].replace(
            "`", ""
        )  # its title is the screen's, and a player reads no code
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Rules"))
        self.text.setMarkdown((_in_force(game_id, options) if options else "") + rules + _keys())
        self.contents = Rows(tr("Contents"))
        self.contents.setProperty("role", "contents")
        self.contents.picked.connect(self._scroll_to)
        self._dress()
        self.search = QLineEdit(placeholderText=tr("Search the rules"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the rules"))
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._next_match)
        self.found = label(role="small")
        self._matches: list[int] = []
        self.lesson_button = Button(
            tr("Play the five-minute lesson"), self.lesson_asked.emit, "learn", "primary"
        )
        body = row(gap=16)
        body.addWidget(card(column(self.search, self.found, self.contents, gap=4, margin=12)), 1)
        body.addWidget(card(column(self.text, margin=16)), 3)
        extras = [] if options else [self.lesson_button]
        self.fill(self.header(game_caption(game_id).title, *extras), body)

    def _dress(self) -> None:
        """Space the text, and list its headings."""
        document = self.text.document()
        block: QTextBlock = document.begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), block.blockFormat()
            table: QTextTable | None = cursor.currentTable()
            if table is None:
                spacing.setTopMargin(20 if spacing.headingLevel() and block.position() else 2)
                spacing.setBottomMargin(7)
                cursor.setBlockFormat(spacing)
            elif table.format().cellPadding() != 5:
                grid = table.format()
                grid.setCellPadding(5)
                grid.setBorder(0)
                grid.setCellSpacing(2)
                grid.setBorderCollapse(False)
                grid.setBottomMargin(8)
                table.setFormat(grid)
            if table is not None:
                cell = table.cellAt(cursor)
                shaded = cell.format()
                shaded.setBackground(QColor(theme.theme().raised if cell.row() else theme.theme().window))
                cell.setFormat(shaded)
            if spacing.headingLevel() == 2:
                self.contents.add_row(block.text(), block.position())
            block = block.next()

    def _scroll_to(self, position: int) -> None:
        cursor = self.text.textCursor()
        cursor.setPosition(position)
        self.text.setTextCursor(cursor)
        bar = self.text.verticalScrollBar()
        bar.setValue(bar.value() + self.text.cursorRect().top() - 12)

    def _search(self, typed: str) -> None:
        document: QTextDocument = self.text.document()
        marks, wanted = [], _any_accents(typed.strip())
        cursor = document.find(wanted) if len(typed.strip()) > 1 else QTextCursor()
        while not cursor.isNull():
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(QColor(theme.BRASS_BRIGHT))
            mark.format.setForeground(QColor(theme.INK))
            marks.append(mark)
            cursor = document.find(wanted, cursor)
        self.text.setExtraSelections(marks)
        self._matches = [mark.cursor.selectionStart() for mark in marks]
        words = (
            trn("{n} match", "{n} matches. Enter goes to the next.", len(marks)) if marks else tr("No match")
        )
        self.found.setText(words if len(typed.strip()) > 1 else "")
        self._next_match()

    def _next_match(self) -> None:
        if self._matches:
            self._scroll_to(self._matches[0])
            self._matches.append(self._matches.pop(0))


def _any_accents(typed: str) -> QRegularExpression:
    """So that "carcel" finds "cárcel"."""
    families = {letter: family for family in ("aá", "eé", "ií", "oó", "uúü", "nñ") for letter in family}
    parts = (
        f"[{families[char]}]" if char in families else QRegularExpression.escape(char)
        for char in typed.lower()
    )
    return QRegularExpression("".join(parts), QRegularExpression.PatternOption.CaseInsensitiveOption)

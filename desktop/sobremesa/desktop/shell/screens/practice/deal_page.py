"""One deal with its marks and its line for friends, beside the way to all the others."""

from datetime import timedelta
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QSizePolicy, QWidget

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.screens.page import Columns, Page, cover, refill, scrolling
from sobremesa.desktop.shell.screens.practice import deal_words
from sobremesa.desktop.shell.screens.practice.own_deal import OwnDeal
from sobremesa.desktop.shell.screens.setup import summary
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Part,
    Picture,
    ShortLabel,
    announce,
    card,
    column,
    label,
    row,
)
from sobremesa.desktop.shell.widgets.copy_button import CopyButton
from sobremesa.desktop.shell.widgets.people import draw_token
from sobremesa.desktop.table import art
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import Look, look
from sobremesa.host.deals.codes import PREFIX, BadCode, read_code
from sobremesa.host.deals.deal import Deal, daily_deal
from sobremesa.host.deals.par import EXPERT

_DAYS, _CHALLENGES = 7, 30  # that are listed


class DealPage(Page):
    play_asked = Signal()
    experts_game_asked = Signal()
    picked = Signal(object)  # a deal, which is now the one on show

    def __init__(self, deal: Deal, services: Services) -> None:
        super().__init__()
        self._services = services
        self.own = self._own(deal)
        self.cells: dict[Deal, Button] = {}
        self._story, self._list = scrolling(column()), scrolling(column())
        self.play_button = Button("", self.play_asked.emit, role="primary")
        self.copy_button = CopyButton(tr("Copy the line"), lambda: self.own.line(), "primary")
        self.again_button = Button(tr("Play it again"), self.play_asked.emit, "redo")
        self.experts_button = Button(
            tr("{name}’s game", name=NAMES[EXPERT]), self.experts_game_asked.emit, "history"
        )
        self._buttons = row(
            self.again_button, self.experts_button, STRETCH, self.copy_button, self.play_button
        )

        self.code_field = QLineEdit(placeholderText=f"{PREFIX}-…")
        self.code_field.setAccessibleName(tr("A friend’s code, or their whole line"))
        self.code_field.returnPressed.connect(self.open_code)
        self.trouble = label(role="trouble", wrap=True)
        self.trouble.hide()
        self.code_field.textEdited.connect(self.trouble.hide)
        self.open_button = Button(tr("Open"), self.open_code)
        others = column(
            label(tr("A friend’s code, or their whole line"), "strong", wrap=True),
            row(self.code_field, self.open_button),
            self.trouble,
            self._list,
            gap=6,
            margin=16,
        )
        cards: dict[QWidget, int] = {
            card(column(self._story, self._buttons, gap=10, margin=16)): 28,
            card(others): 22,
        }
        self.fill(self.header(tr("Deals and challenges")), column(Columns(cards)))
        services.pars.found.connect(self._refresh_if_shown)
        services.pars.failed.connect(self._refresh_if_shown)

    def show_deal(self, deal: Deal) -> None:
        self.own = self._own(deal)
        self.picked.emit(deal)
        self.refresh()
        self._main_button.setFocus()

    def open_code(self) -> None:
        try:
            deal, mark, was_helped = read_code(self.code_field.text(), self._services.today())
        except BadCode as error:
            self.trouble.setText(deal_words.refusal(error.fault))
            self.trouble.show()
            announce(self, self.trouble.text())
            return
        own = self._own(deal)
        own.book.enter(own.key, self._services.today())
        if mark:
            own.book.set_to_beat(own.key, mark, was_helped)
        self.code_field.clear()
        self.trouble.hide()
        self.show_deal(deal)

    def refresh(self) -> None:
        attempt = self.own.attempt
        is_done = attempt.mark is not None
        self.play_button.relabel(
            tr("Continue") if attempt.is_begun and self.own.has_save else tr("Play"), "play"
        )
        self.play_button.setVisible(not is_done)
        for button in (self.copy_button, self.again_button, self.experts_button):
            button.setVisible(is_done)
        self.experts_button.setEnabled(not self._services.pars.is_playing(self.own.deal))
        refill(self._story, self._tell())
        self._relist()

    def arrange(self, is_upright: bool, letters: float) -> None:
        for button in (self.again_button, self.experts_button):
            button.set_brief(letters < 32 or 50 <= letters < 60)

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self.first_focus = self.first_focus or self._main_button
        super().showEvent(event)

    @property
    def _main_button(self) -> Button:
        return self.copy_button if self.own.attempt.mark else self.play_button

    def _own(self, deal: Deal) -> OwnDeal:
        return OwnDeal(deal, self._services.profiles.current, self._services)

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def _tell(self) -> QLayout:
        own, deal, attempt = self.own, self.own.deal, self.own.attempt
        table = [deal_words.title(deal), tr("against {rivals}", rivals=deal_words.rivals(deal))]
        parts: list[Part] = [
            label(game_caption(deal.game).title, "game", wrap=True),
            label(
                summary.SEPARATOR.join(table + summary.house_rules(deal.game, own.options)),
                "muted",
                wrap=True,
            ),
        ]
        if attempt.mark is None:
            parts.append(label(own.task(), wrap=True))
        parts += self._standings()
        if attempt.mark:
            *words, code = own.line().split(" ")
            code_label = label(code, "heading", wrap=True)
            code_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            parts += [
                label(tr("A line for your friends"), "section"),
                label(" ".join(words), "small", wrap=True),
            ]
            parts.append(code_label)
        story = column(cover(deal.game), *parts, gap=6)
        story.setStretch(0, 1)
        return story

    def _standings(self) -> list[QWidget]:
        own, attempt, expert = self.own, self.own.attempt, NAMES[EXPERT]
        mark, par, theirs, token = attempt.mark, attempt.par, attempt.to_beat, own.profile.token
        mine, hers = (
            tr("in progress") if attempt.is_begun else tr("not played yet"),
            tr("shown when you have finished"),
        )
        verdicts = []
        if mark:
            mine = own.words.mark(mark, attempt.was_helped)
            is_playing = self._services.pars.is_playing(own.deal)
            hers = (
                own.words.mark(par) if par else tr("playing it now…") if is_playing else tr("not known yet")
            )
            others = ((par, expert), (theirs, tr("your friend")))
            verdicts = [own.words.verdict(mark, other, name) for other, name in others if other]
        rows = [
            _standing(look(draw_token, token), own.profile.shown, mine, "\n".join(verdicts)),
            _standing(look(art.picture, f"cast/{EXPERT}"), tr("{name}, the expert", name=expert), hers),
        ]
        if theirs:
            result = own.words.mark(theirs, attempt.was_friend_helped)
            rows.append(_standing(look(art.picture, "common/person"), tr("Your friend"), result))
        return rows

    def _relist(self) -> None:
        had_focus = next((deal for deal, cell in self.cells.items() if cell.hasFocus()), None)
        self.cells, today, week = {}, self._services.today(), QGridLayout()
        week.setSpacing(4)
        for index, game_id in enumerate(GAME_IDS, 1):
            heading = ShortLabel(game_caption(game_id).title, "small")
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            week.addWidget(heading, 0, index)
            week.setColumnStretch(index, 1)
        for line, day in enumerate((today - timedelta(back) for back in range(_DAYS)), 1):
            week.addWidget(
                label(tr("Today") if day == today else deal_words.day_in_words(day, "ddd d")), line, 0
            )
            for index, game_id in enumerate(GAME_IDS, 1):
                week.addWidget(self._cell(daily_deal(game_id, day)), line, index)
        title = label(tr("This week, beside the expert"), "section")
        parts: list[Part] = [title, week, label(tr("Challenges"), "section"), *self._challenges()]
        if any(self._own(deal).attempt.was_helped for deal in self.cells):
            parts.append(label(tr("* With help"), "small"))
        refill(self._list, column(*parts, STRETCH, gap=4))
        if had_focus in self.cells:
            self.cells[had_focus].setFocus()

    def _challenges(self) -> list[Part]:
        lines: list[Part] = []
        for key in [key for key in self.own.book.entered() if key.startswith(PREFIX)][:_CHALLENGES]:
            try:
                deal = read_code(key).deal
            except BadCode:
                continue
            entered = self.own.book.attempt(key).entered
            about = [deal_words.day_in_words(entered)] if entered else []
            line = row(ShortLabel(" · ".join([*about, game_caption(deal.game).title])), self._cell(deal))
            line.setStretch(0, 3)
            line.setStretch(1, 2)
            lines.append(line)
        empty = tr("None yet. When any game ends, “Challenge a friend” passes its dice on.")
        return lines or [label(empty, "small", wrap=True)]

    def _cell(self, deal: Deal) -> Button:
        own = self._own(deal)
        attempt = own.attempt
        if attempt.mark and attempt.par:
            words = own.words.brief(attempt.mark, attempt.par)
        elif attempt.mark:
            words = tr("Played")
        else:
            words = tr("In progress") if attempt.is_begun else tr("Not played")
        cell = Button(words + "*" * attempt.was_helped, partial(self.show_deal, deal), role="segment")
        self.cells[deal] = cell
        spoken = tr("{result}, with help", result=words) if attempt.was_helped else words
        cell.setAccessibleName(f"{spoken}: {game_caption(deal.game).title}, {deal_words.title(deal)}")
        cell.setProperty("isPlayed", attempt.mark is not None)
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        cell.setCheckable(True)
        cell.setChecked(deal == self.own.deal)
        return cell


def _standing(face: Look, name: str, result: str, verdict: str = "") -> QWidget:
    picture = Picture(face, square=True)
    picture.setProperty("role", "seat-token")
    words = column(ShortLabel(name, "strong"), label(result[:1].upper() + result[1:], wrap=True), gap=0)
    line = row(picture, words, gap=10, margin=6)
    line.setStretch(1, 1)
    if verdict:
        said = label(verdict, "verdict", wrap=True)
        said.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line.addWidget(said, 1)
    return card(line, "seat")

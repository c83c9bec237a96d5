"""The profiles, to add, rename and remove; and the results that none of them played, to give to one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit, QSizePolicy, QStackedWidget, QWidget

from sobremesa.core.log import LONGEST_NAME
from sobremesa.desktop.language import plain, tr, trn
from sobremesa.desktop.shell.progress.entries import Entry
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.screens.page import Columns, Page, refill, scrolling
from sobremesa.desktop.shell.screens.progress.parts import day_text, what_fills_it
from sobremesa.desktop.shell.screens.setup.fields import Combo
from sobremesa.desktop.shell.screens.setup.long_forms import order_tabs
from sobremesa.desktop.shell.screens.setup.seats_form import TokenChoice
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    ShortLabel,
    announce,
    card,
    column,
    label,
    row,
)
from sobremesa.desktop.shell.widgets.people import token_icon
from sobremesa.desktop.table import theme

_MOST_NAMES = 40


class Person(QStackedWidget):
    """A profile's row, which turns into a question before it is removed."""

    def __init__(self, profile: Profile, page: "People", can_go: bool) -> None:
        super().__init__()
        self.id, self.stored_name = profile.id, profile.name
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.token = TokenChoice()
        self.token.setCurrentIndex(theme.TOKENS.index(profile.token))
        self.token.setAccessibleName(tr("Token of {name}", name=profile.shown))
        self.token.currentIndexChanged.connect(lambda index: page.give_token(self.id, theme.TOKENS[index]))
        self.name = QLineEdit(
            profile.name, maxLength=LONGEST_NAME, placeholderText=tr("Your name"), cursorPosition=0
        )
        self.name.setAccessibleName(tr("Name of {name}", name=profile.shown))
        self.name.editingFinished.connect(partial(page.rename, self))
        self.remove_button = Button(tr("Remove"), self._ask, "trash", "icon").about(profile.shown)
        self.remove_button.setEnabled(can_go)
        self._games = count = label(role="count")
        count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.confirm_button = Button(tr("Remove"), partial(page.remove, self.id), "trash").about(
            profile.shown
        )
        self.confirm_button.takes_double_clicks = False
        self._question = ShortLabel(role="strong")
        self._cancel = Button(tr("Cancel"), self._keep, "close", "icon")
        for line, wide in (
            (row(self.token, self.name, count, self.remove_button), 1),
            (row(self._question, self.confirm_button, self._cancel), 0),
        ):
            line.setStretch(wide, 1)
            side = QWidget()
            side.setLayout(line)
            self.addWidget(side)

    def show_games(self, entries: list[Entry]) -> None:
        games = sum(self.id in entry.owners and entry.seat_of(self.id) is not None for entry in entries)
        self._games.setText(trn("{n} game", "{n} games", games))

    def _ask(self) -> None:
        self._question.setText(
            tr("Remove {name}? The results stay.", name=plain(self.name.text()) or tr("Player"))
        )
        self.setCurrentIndex(1)
        self._cancel.setFocus()

    def _keep(self) -> None:
        self.setCurrentIndex(0)
        self.remove_button.setFocus()


class People(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(1100)
        self._services, self._profiles = services, services.profiles
        self.rows: list[Person] = []
        self.heirs: dict[str, Combo] = {}
        self._people, self._earlier = scrolling(column()), scrolling(column())
        self.new_name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Somebody else’s name"))
        self.new_name.setAccessibleName(self.new_name.placeholderText())
        self.new_name.returnPressed.connect(self._add)
        self.add_button = Button(tr("Add"), self._add, "plus")
        self.trouble = label(role="trouble", wrap=True)
        self.trouble.hide()
        about = tr("Each has a rating and a record of their own. A seat with their name is theirs.")
        people = _card(
            tr("At this computer"),
            about,
            self._people,
            column(self.trouble, row(self.new_name, self.add_button)),
        )
        about = tr(
            "Games from before there were profiles, guests’ games and those of people who were removed."
        )
        earlier = _card(tr("Earlier results"), about, self._earlier, column())
        self.fill(self.header(tr("People")), column(Columns({people: 26, earlier: 26})))
        self._list_people()
        self.first_focus = self.new_name if self.rows[0].stored_name else self.rows[0].name

    def leave(self) -> None:
        for person in self.rows:
            self.rename(person)

    def give_token(self, id: str, token: str) -> None:
        if profile := self._find(id):
            self._profiles.give_token(profile, token)
            self._list_earlier()

    def rename(self, person: Person) -> None:
        profile, typed = self._find(person.id), person.name.text().strip()
        if profile is None or typed == person.stored_name:
            return
        if typed and self._is_free(typed, profile):
            profile = self._profiles.rename(profile, typed)
            self._list_earlier()
        person.stored_name = profile.name
        person.name.setText(profile.name)

    def remove(self, id: str) -> None:
        if profile := self._find(id):
            self._profiles.remove(profile)
        self.new_name.setFocus()
        self._list_people()

    def _add(self) -> None:
        typed = self.new_name.text().strip()
        self.new_name.setFocus()
        if typed and self._is_free(typed, None):
            self._profiles.add(typed)
            self.new_name.clear()
            self._list_people()

    def _find(self, id: str) -> Profile | None:
        return next((profile for profile in self._profiles.all() if profile.id == id), None)

    def _is_free(self, name: str, asker: Profile | None) -> bool:
        holder = self._profiles.named(name)
        is_free = holder is None or holder == asker
        self.trouble.setText(
            ""
            if is_free or not holder
            else tr("There is already a {name}. Choose another name.", name=holder.short)
        )
        self.trouble.setHidden(is_free)
        announce(self, self.trouble.text())
        return is_free

    def _list_people(self) -> None:
        profiles = self._profiles.all()
        self.rows = [Person(profile, self, len(profiles) > 1) for profile in profiles]
        self._count_games()
        refill(self._people, column(*self.rows, STRETCH, gap=6))
        self._list_earlier()

    def _list_earlier(self) -> None:
        self.heirs = {}
        unclaimed = sorted(self._services.ledger.unclaimed().items(), key=lambda item: -len(item[1]))
        lines = [self._claim(name, seats) for name, seats in unclaimed[:_MOST_NAMES]]
        nothing = what_fills_it(tr("There are none. Any that come will be listed here, to give to somebody."))
        refill(self._earlier, column(*lines, STRETCH, gap=8) if lines else column(nothing))
        order_tabs(self)

    def _claim(self, name: str, seats: list[tuple[Entry, int]]) -> QLayout:
        profiles, (last, seat) = self._profiles.all(), seats[-1]
        wins = sum(seat in entry.result.winners for entry, seat in seats)
        counts = tr("Played: {played} · Won: {won}", played=len(seats), won=wins)
        heir = self.heirs[name] = Combo()
        heir.setProperty("role", "option")
        heir.setAccessibleName(tr("Whose are the results of {name}", name=plain(name)))
        heir.addItem(tr("Nobody’s"))
        for profile in profiles:
            heir.addItem(token_icon(profile.token), profile.short)
        heir.setCurrentIndex(["", *(profile.id for profile in profiles)].index(last.owners[seat]))
        heir.currentIndexChanged.connect(lambda index: self._give(name, [None, *profiles][index]))
        words = column(
            ShortLabel(plain(name), "strong"),
            ShortLabel(f"{counts} · {day_text(last.result.day)}", "small"),
            gap=0,
        )
        line = row(words, heir)
        line.setStretch(0, 1)
        return line

    def _give(self, name: str, profile: Profile | None) -> None:
        try:
            self._services.ledger.give(name, profile)
        except OSError as error:
            self._services.results_failed(error)
        self._count_games()

    def _count_games(self) -> None:
        entries = self._services.ledger.entries()
        for person in self.rows:
            person.show_games(entries)


def _card(title: str, about: str, area: QWidget, foot: QLayout) -> QFrame:
    content = column(label(title, "heading"), label(about, "muted", wrap=True), area, foot, margin=14)
    content.setStretch(2, 1)
    return card(content)

"""Who plays a seat: the ladder of characters, weakest first, each with a face, a line and a rating."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from sobremesa.core.analysis.ladder import Rung, ladder
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.setup_guide import find_guide
from sobremesa.desktop.shell.names import kind_picture, level_name
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.screens.page import Page, Wrapping
from sobremesa.desktop.shell.screens.setup.plan import Plan
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import (
    STRETCH,
    Button,
    Picture,
    Tile,
    column,
    label,
    row,
    set_tip,
)
from sobremesa.desktop.table import art, paint, theme
from sobremesa.desktop.table.board import level_word
from sobremesa.desktop.table.looks import look

_FEW = 12  # characters, for whom there is room for large cards
_CARD_WIDTH, _LARGE_CARD_WIDTH = 18, 23  # in letter heights
_GAP = 6


class Opponents(Page):
    def __init__(self, plan: Plan, seat: int, kinds: list[str], services: Services) -> None:
        """`kinds` is all that the seat can be. What is not on the ladder goes in the header."""
        super().__init__()
        self._plan, self._seat = plan, seat
        self.choices: dict[str, Button] = {}
        rungs, styles = ladder(plan.game), find_guide(plan.game).opponent_styles()
        self._is_roomy = len(rungs) <= _FEW
        width = _LARGE_CARD_WIDTH if self._is_roomy else _CARD_WIDTH
        self._person = person = _challenger(plan, services)
        beaten, own = services.ledger.beaten(person, plan.game), services.ledger.rating(person, plan.game)
        for rung in rungs:
            strength = rung.rating / rungs[-1].rating
            self.choices[rung.id] = self._card(rung, styles[rung.id], strength, rung.id in beaten)
        cards: list[QWidget] = [*self.choices.values()]
        others = [self._other(kind) for kind in kinds if kind not in self.choices]
        note = tr("All are bots. With two players, 120 points more means winning two games in three.")
        if own.games:
            note += " " + tr(
                "A trophy marks whom {name} ({rating}) has beaten.",
                name=person.short,
                rating=own.shown,
            )
        body = column(Wrapping(cards, width, _GAP, fills=True), label(note, "on-felt", wrap=True), gap=6)
        self.fill(self.header(tr("Who plays seat {seat}", seat=seat + 1), *others), body)
        self.first_focus = self.choices[plan.players[seat].bot]
        self.choices[plan.players[seat].bot].setChecked(True)

    def _card(self, rung: Rung, style: str, strength: float, is_beaten: bool) -> Tile:
        face, bar = Picture(look(_portrait, rung.id, is_beaten), square=True), Picture(look(_bar, strength))
        face.setProperty("role", "large-portrait" if self._is_roomy else "portrait")
        bar.setProperty("role", "band")
        level = level_word(rung.id)
        heading = row(label(rung.name, "heading"), STRETCH, label(level, "small"))
        words = column(
            heading,
            row(label(number(rung.rating), "strong"), bar),
            label(style, "" if self._is_roomy else "small", True),
            gap=0,
        )
        words.insertStretch(0, 1)
        words.addStretch(1)
        words.setContentsMargins(0, 0, 8, 0)
        content = row(face, words, gap=9, margin=6)
        content.setStretch(1, 1)
        card = Tile(rung.name, content, partial(self._choose, rung.id))
        card.takes_double_clicks = False  # of a double click on the seat
        facts = [level_name(rung.id), tr("Rating: {rating}", rating=rung.rating)]
        facts += [tr("{name} has beaten this bot", name=self._person.shown)] * is_beaten
        set_tip(card, ". ".join([*facts, style]))
        return card

    def _other(self, kind: str) -> Button:
        self.choices[kind] = button = Button(
            level_name(kind), partial(self._choose, kind), kind_picture(kind), "toggle"
        )
        button.setCheckable(True)
        return button

    def _choose(self, kind: str) -> None:
        self._plan.give_seat(self._seat, kind)
        self.closed.emit()


def _challenger(plan: Plan, services: Services) -> Profile:
    """Whoever is at the computer, unless only others sit at this table."""
    seated = [services.profiles.named(player.name) for player in plan.players if not player.bot]
    current = services.profiles.current
    return current if current in seated else next(filter(None, seated), current)


def _portrait(painter: QPainter, rect: QRectF, character: str, is_beaten: bool) -> None:
    art.picture(painter, rect, kind_picture(character))
    if is_beaten:
        side = rect.width() * 0.48
        badge = QRectF(rect.left(), rect.bottom() - side, side, side)
        disc = paint.outline(paint.inset(badge, 1), radius=side / 2)
        painter.fillPath(disc, QColor(theme.theme().felt))
        paint.stroke(painter, disc, theme.BRASS, 1.5)
        art.picture(painter, paint.inset(badge, side * 0.14), "common/trophy")


def _bar(painter: QPainter, rect: QRectF, strength: float) -> None:
    track = paint.inset(rect, 0, rect.height() * 0.2)
    radius = track.height() / 2
    painter.fillPath(paint.outline(track, radius=radius), paint.faded(theme.theme().text, 0.13))
    track.setWidth(max(track.height(), track.width() * strength))
    painter.fillPath(paint.outline(track, radius=radius), QColor(theme.theme().gain))

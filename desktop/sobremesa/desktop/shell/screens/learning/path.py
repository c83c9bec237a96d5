"""The Learn screen: a game's steps in order, with what is done and what comes next."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from sobremesa.core.registry import GAME_IDS
from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.shell.screens.learning.progress import COACHED_GAME, LESSON, Progress
from sobremesa.desktop.shell.screens.page import Page, Wrapping, cover
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.controls import Button, Picture, card, column, label
from sobremesa.desktop.strategy import find_ideas
from sobremesa.desktop.table import art, paint, theme
from sobremesa.desktop.table.handlers import reporting_errors
from sobremesa.desktop.table.looks import look

_STEP_WIDTH = 16  # in letter heights


class LearningPath(Page):
    step_asked = Signal(str)
    rules_asked = Signal()
    other_game_asked = Signal(str)

    def __init__(self, game_id: str, services: Services) -> None:
        super().__init__()
        self._game_id, self._services = game_id, services
        self._steps: QWidget = QWidget()
        self._body = column(self._steps)
        self.buttons: dict[str, Button] = {}  # by step
        self.rules_button = Button(tr("The rules"), self.rules_asked.emit, "book")
        others = (
            Button(game_caption(other).title, partial(self.other_game_asked.emit, other), "learn")
            for other in GAME_IDS
            if other != game_id
        )
        self.fill(self.header(game_caption(game_id).title, *others, self.rules_button), self._body)

    @reporting_errors
    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._lay_out()
        super().showEvent(event)

    def _lay_out(self) -> None:
        progress = Progress(self._game_id, self._services)
        is_in_play = progress.game_in_play() is not None
        steps = {
            LESSON: ("cast/easy", tr("The five-minute lesson"), tr("How to play, move by move, with Lola.")),
            COACHED_GAME: (
                "cast/expert",
                tr("A coached game"),
                tr("A whole game. The tutor stops mistakes, and hints say why."),
            ),
            **{idea.id: (idea.picture, idea.title, idea.blurb) for idea in find_ideas(self._game_id)},
        }
        left = [step for step in steps if not progress.is_done(step)]
        cards = [self._summary(len(steps) - len(left), len(steps))]
        for place, (step, (picture, title, blurb)) in enumerate(steps.items(), 1):
            verb = tr("Start") if step in left else tr("Play again")
            if step == COACHED_GAME and is_in_play:
                verb = tr("Continue")
            role = "primary" if [step] == left[:1] else ""
            button = Button(verb, partial(self.step_asked.emit, step), "play", role)
            self.buttons[step] = button.about(title if step in left else tr("{title}, done", title=title))
            drawing = Picture(look(_emblem, picture, place, step not in left))
            drawing.setProperty("role", "step-picture")
            words = label(blurb, "small", wrap=True)
            words.setAlignment(Qt.AlignmentFlag.AlignTop)
            content = column(drawing, label(title, "heading", wrap=True), words, button, gap=4, margin=12)
            content.setStretch(2, 1)
            cards.append(card(content))
        old, self._steps = self._steps, Wrapping(cards, _STEP_WIDTH, gap=12, fills=True)
        self._body.replaceWidget(old, self._steps)
        old.hide()
        self._steps.show()
        old.deleteLater()
        self.first_focus = self.buttons[left[0]] if left else None

    def _summary(self, done: int, count: int) -> QWidget:
        self.count = label(tr("{done} of {count} steps done", done=done, count=count), "heading", wrap=True)
        words = tr("Take them in any order. From the third on, you choose the move and the coach judges it.")
        if done == count:
            words = tr("That is the whole path. The puzzles, and the report on each game, go on from here.")
        content = column(cover(self._game_id), self.count, label(words, "small", wrap=True), gap=4, margin=12)
        content.setStretch(0, 1)
        return card(content)


def _emblem(painter: QPainter, rect: QRectF, picture: str, place: int, is_done: bool) -> None:
    """A step's picture, with its number, or a tick once it is done."""
    colours, side = theme.theme(), min(rect.height() * 0.34, rect.width() * 0.15)
    art.picture(painter, paint.around(rect.center(), rect.height() * 0.92), picture)
    badge = QRectF(rect.x(), rect.y(), side, side)
    painter.fillPath(
        paint.outline(badge, radius=side / 2), paint.faded(theme.GAIN if is_done else colours.window, 1)
    )
    if is_done:
        art.picture(painter, paint.inset(badge, side / 6), "icons/check", theme.PAPER_BRIGHT)
    else:
        paint.text(painter, badge, number(place), round(side * 0.55), colours.text, bold=True, grows=False)

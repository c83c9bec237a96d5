"""The Castles of Burgundy, as the set-up screens offer it."""

from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sobremesa.core.burgundy.board import PHASES, ROUNDS
from sobremesa.core.options import Value, Values
from sobremesa.desktop.burgundy.drawing import duchies
from sobremesa.desktop.burgundy.text import captions, opponents
from sobremesa.desktop.caption import Caption
from sobremesa.desktop.language import tr
from sobremesa.desktop.setup_guide import Length, SetupGuide, Unit
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.looks import Look, look


class BurgundyGuide(SetupGuide):
    usual_players = 2
    seconds_a_turn = 40, 4
    overrides: ClassVar[dict[str, str]] = {"seat_boards": "board"}

    def preset_caption(self, name: str) -> Caption:
        return captions.standard()

    def opponent_styles(self) -> dict[str, str]:
        return opponents.styles()

    def option_caption(self, name: str) -> Caption:
        return captions.option(name)

    def value_name(self, option: str, value: Value) -> str:
        return captions.value(option, value)

    def house_rules(self) -> dict[str, tuple[str, ...]]:
        return {tr("Rules"): ("board", "tie_break", "edition")}

    def unit(self, option: str, options: Values) -> Unit:
        return Unit(after="\u00a0" + tr("pts"))

    def length(self, options: Values, players: int) -> Length:
        rounds = len(PHASES) * ROUNDS
        return Length(rounds, rounds * players)

    def daily_deal(self) -> str:
        return tr("You take over a duchy for the last two phases.")

    def value_picture(self, option: str, value: Value) -> Look | None:
        if option != "board":
            return None
        return look(_duchy, value) if isinstance(value, int) else look(_any_duchy)


def _duchy(painter: QPainter, rect: QRectF, number: int) -> None:
    duchies.duchy(painter, paint.inset(rect, rect.width() * 0.02), number)


def _any_duchy(painter: QPainter, rect: QRectF) -> None:
    _duchy(painter, rect, 5)
    disc = paint.around(rect.center(), rect.width() * 0.58)
    paint.card(painter, disc, theme.PAPER_BRIGHT, theme.WALNUT, disc.width() / 2, 1)
    paint.text(painter, disc, "?", int(disc.height() * 0.75), bold=True, display=True)


GUIDE = BurgundyGuide()

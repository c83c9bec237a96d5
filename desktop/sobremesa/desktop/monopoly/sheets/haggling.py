"""Help on the trade mat: a bot's own price, and the deals that would complete a group."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from sobremesa.core.ai.bot import Quote
from sobremesa.core.monopoly.actions import Offer
from sobremesa.core.monopoly.coach.set_deals import deals_for_a_group
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.drawing import pieces
from sobremesa.desktop.monopoly.drawing.layout import columns
from sobremesa.desktop.monopoly.scene.context import ON_SHEET_Z, DrawingContext
from sobremesa.desktop.monopoly.scene.ui_state import Draft, Inquiry
from sobremesa.desktop.monopoly.text.haggling import deal_in_words, price_named, why_nothing_would_do
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import Command, Do, Explain, Key, Play, Tip
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around, inset

# What another price may mend.
_ABOUT_CASH = (
    None,
    Refusal.NOT_ENOUGH_CASH,
    Refusal.THEY_LACK_CASH,
    Refusal.CANNOT_PAY_FEES,
    Refusal.THEY_CANNOT_PAY_FEES,
    Refusal.CHEATS_CREDITOR,
)
_CAPTION, _WIDEST_DEAL, _CHIP = 116, 170, 15
_NARROWEST_NAME = 36


def price_command(at: DrawingContext, draft: Draft) -> list[tuple[Key, Command]]:
    if not _can_be_asked(at, draft.receiver):
        return []
    inquiry, do = at.ui.inquiry_about(draft), _asking(at, draft)
    label = tr("What would you pay?") if draft.given and not draft.taken else tr("What would you take?")
    if inquiry and len(inquiry.terms) > 1:
        label, do = tr("What else?"), at.ui.show_next_terms
    command = unless_thinking(at, draft, Command(label, do))
    at.frame.shortcuts[Qt.Key.Key_W] = command.do
    return [("price", command)]


def unless_thinking(at: DrawingContext, draft: Draft, command: Command) -> Command:
    """The terms are about to change, and a click must not offer some that were never seen."""
    inquiry = at.ui.inquiry_about(draft)
    if inquiry is None or inquiry.quote:
        return command
    return Command(command.label, Explain(tr("{name} is thinking it over…", name=at.name(draft.receiver))))


def draw_answer(at: DrawingContext, spot: QRectF, draft: Draft) -> None:
    """The bot's words lie over its side of the mat for as long as they hold."""
    inquiry, name = at.ui.inquiry_about(draft), at.name(draft.receiver)
    if inquiry is None:
        return
    words = tr("Let me think…")
    if inquiry.terms:
        words = price_named(draft.offer, at.words)
    elif inquiry.quote:
        words = why_nothing_would_do(inquiry.quote.reason, inquiry.quote.amount, at.words)
    quoted = tr("“{reason}”", reason=words)
    short = tr("“{reason}”", reason=tr("I would accept this.")) if inquiry.terms else quoted
    at.frame.put("answer", spot, look(_speech, short, at.seats[draft.receiver]), ON_SHEET_Z + 1, name=words)
    at.frame.prompt = tr("{name}: {move}", name=name, move=quoted)


def draw_deals(at: DrawingContext, row: QRectF, seat: int) -> bool:
    """Whether there are any."""
    deals = deals_for_a_group(at.state, seat)
    if not deals:
        return False
    row = around(row.center(), min(row.width(), _CAPTION + _WIDEST_DEAL * len(deals)), row.height())
    caption = QRectF(row.x(), row.y(), _CAPTION - 6, row.height())
    at.text("verdict", caption, tr("Complete a group:"), 14, theme.INK_SOFT, paint.RIGHT, bold=True)
    for deal, spot in zip(deals, columns(row.adjusted(_CAPTION, 0, 0, 0), len(deals), 4), strict=True):
        key, words = ("deal", deal.take_deeds[0]), deal_in_words(deal, at.name(deal.to), at.words)
        face = look(_deal, deal.take_deeds, deal.give_deeds, at.seats[deal.to])
        at.frame.put(key, spot, face, ON_SHEET_Z, name=words, tip=partial(Tip, at.name(deal.to), words))
        at.frame.spotlight(key, [("square", square) for square in deal.take_deeds + deal.give_deeds])
        at.frame.tap(key, partial(_lay_out, at, Draft.offered_by(seat, deal)))
    return True


def _can_be_asked(at: DrawingContext, seat: int) -> bool:
    return at.ask_price is not None and not at.seats[seat].is_person and not at.ui.is_called_away


def _asking(at: DrawingContext, draft: Draft) -> Do:
    if not (draft.given or draft.taken):
        return Explain(tr("First put on the mat what you want, or what you would sell."))
    if GAME.refusal(at.state, draft.offerer, draft.offer) not in _ABOUT_CASH:
        return Play(draft.offerer, draft.offer)  # whose refusal says why not
    return partial(_ask, at, draft)


def _lay_out(at: DrawingContext, draft: Draft) -> None:
    at.ui.open_trade(draft)
    if _can_be_asked(at, draft.receiver):
        _ask(at, draft)


def _ask(at: DrawingContext, draft: Draft) -> None:
    assert at.ask_price is not None
    ui = at.ui
    ui.inquiry = inquiry = Inquiry(draft)

    def hear(quote: Quote[Any] | None) -> None:
        if ui.inquiry is not inquiry:
            return
        if quote is None or ui.draft != draft:
            ui.inquiry = None
            return
        offers = (terms for terms in quote.terms if isinstance(terms, Offer))
        inquiry.quote, inquiry.terms = quote, [Draft.offered_by(draft.offerer, each) for each in offers]
        if inquiry.terms:
            ui.draft, ui.typed = inquiry.terms[0], None

    at.ask_price(at.seats[draft.receiver].bot, draft.offerer, draft.offer, hear)


def _speech(painter: QPainter, rect: QRectF, words: str, who: Seat) -> None:
    now = theme.theme()
    paint.card(painter, rect, now.raised, who.colour, rect.height() / 2, 1.5)
    side = rect.height() - 6
    paint.token(painter, QRectF(rect.x() + 4, rect.y() + 3, side, side), who.token, who.colour)
    paint.text(painter, rect.adjusted(side + 8, 1, -6, -1), words, 17, now.text, bold=True, wrap=True)


def _deal(painter: QPainter, rect: QRectF, taken: tuple[int, ...], given: tuple[int, ...], who: Seat) -> None:
    paint.button(painter, rect, "", "", False, True)
    room = inset(rect, 5, 3)
    parts: list[int | None] = [*given, None, *taken] if given else [*taken]
    pitch = min(_CHIP + 1, (room.width() - room.height() - 2) / len(parts))
    for place, square in enumerate(parts):
        spot = QRectF(room.x() + place * pitch, room.y(), pitch - 1, room.height())
        if square is None:
            picture(painter, spot, "icons/trade", theme.INK)
        else:
            pieces.chip(painter, spot, square, False)
    left = room.x() + len(parts) * pitch + 2
    paint.token(
        painter,
        around(QPointF(left + room.height() / 2, room.center().y()), room.height()),
        who.token,
        who.colour,
    )
    room.setLeft(left + room.height() + 3)
    if room.width() >= _NARROWEST_NAME:
        paint.text(painter, room, who.name, 14, theme.INK, paint.LEFT, bold=True)

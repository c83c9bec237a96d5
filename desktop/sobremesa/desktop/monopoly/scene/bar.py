"""What the bar under the table and the Game menu say and offer."""

from functools import partial

from PySide6.QtCore import Qt

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.rules.trades import partner_refusal
from sobremesa.core.monopoly.steps import (
    Auction,
    ForcedSale,
    ToBuy,
    ToClaim,
    ToEndTurn,
    ToLeaveJail,
    ToPay,
    ToRoll,
    Trade,
)
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.scene.context import DrawingContext
from sobremesa.desktop.monopoly.scene.gestures import offer_opening
from sobremesa.desktop.monopoly.scene.ui_state import Draft
from sobremesa.desktop.table.frame import Command, Play


def fill_bar(at: DrawingContext) -> None:
    frame = at.frame
    if at.asked == NOBODY:
        return
    frame.prompt = frame.prompt or _prompt(at)
    if not (frame.live and at.my_seats):
        return
    _fill_menu(at)
    if at.ui.has_sheet():
        if at.ui.is_called_away and at.asks_person:
            _call_away(at)
        elif at.has_company and at.asks_person and at.state.is_between_rolls():
            frame.prompt = tr("It is your turn.") + " " + frame.prompt
        return
    if at.actor != at.asked and at.ui.chosen == at.actor:
        frame.prompt = tr(
            "Acting as {name}: build, mortgage or trade. Esc goes back to {other}.",
            name=at.name(at.actor),
            other=at.name(at.asked),
        )
    _add_tools(at)


def _call_away(at: DrawingContext) -> None:
    at.frame.primary = Command(tr("See the question"), at.ui.park)
    at.frame.prompt = tr("{name}: the table is waiting for your answer.", name=at.name(at.asked))
    if at.ui.draft:
        at.frame.prompt += " " + tr("Your offer will keep, under Trade.")


def _waiting_words(at: DrawingContext) -> str:
    """For a person at another screen. The end of a turn reads like the chance to claim rent."""
    name = at.name(at.asked)
    match step := at.state.step():
        case ToRoll():
            return tr("Waiting for {name} to roll.", name=name)
        case Auction():
            return tr("Waiting for {name} to bid or pass.", name=name)
        case Trade():
            return tr("Waiting for {name} to answer an offer.", name=name)
        case ToBuy():
            return tr(
                "Waiting for {name}, who may buy {square}.", name=name, square=at.words.square(step.square)
            )
        case ToPay():
            return tr("Waiting for {name} to raise money.", name=name)
    return tr("Waiting for {name}.", name=name)


def _prompt(at: DrawingContext) -> str:
    state, name = at.state, at.name(at.asked)
    step = state.step()
    if at.seats[at.asked].is_remote:
        return _waiting_words(at)
    if not at.asks_person:
        match step:
            case Auction():
                return tr("Auction: {lot}.", lot=at.words.lot(step.lot, step.square))
            case Trade():
                return tr("{name} is thinking over an offer.", name=at.name(step.receiver))
            case ToBuy():
                return tr("{name} may buy {square}.", name=name, square=at.words.square(step.square))
            case ToPay():
                return tr("{name} is raising money.", name=at.name(step.seat))
            case ForcedSale():
                return tr("Forced sale: {squares}.", squares=at.words.goods(0, step.squares, ()))
        return tr("{name} is playing.", name=name)
    match step:
        case ToRoll() if state.players[at.asked].in_jail:
            return tr("{name}: you are in jail. Roll for a double, or buy your way out.", name=name)
        case ToRoll() if state.doubles:
            return tr("{name}: a double, so roll again.", name=name)
        case ToRoll():
            return tr("{name}: roll the dice.", name=name)
        case ToLeaveJail():
            return tr("{name}: pay the fine, or use your jail card.", name=name)
        case ToEndTurn():
            return tr("{name}: build or trade if you wish, then end your turn.", name=name)
    return tr("{name} is playing.", name=name)


def _add_tools(at: DrawingContext) -> None:
    """These stay in the bar while the bots play, so that it does not jump about."""
    frame, state, seat = at.frame, at.state, at.actor
    is_question = at.asks_person and not state.is_between_rolls()
    step = state.step()
    if state.players[seat].deeds and not (is_question and isinstance(step, Trade)):
        frame.tools.append(Command(tr("Property"), partial(at.ui.open_estate, seat), "deeds"))
        frame.shortcuts[Qt.Key.Key_B] = frame.tools[-1].do
    others = state.seats_from(seat)[1:]
    willing = [other for other in others if partner_refusal(state, seat, other) is None] or others
    partner = next((other for other in willing if state.players[other].deeds), willing[0])
    opening = offer_opening(at, _parked_draft(at) or Draft(seat, partner))
    if not is_question or (frame.allows(opening) and not isinstance(step, Trade)):
        frame.tools.append(Command(tr("Trade"), opening, "trade"))
        frame.shortcuts[Qt.Key.Key_T] = opening
    if state.options.claim_rent and not is_question:  # last, where no other tool can move it
        owner = step.seat if isinstance(step, ToClaim) and step.seat in at.my_seats else seat
        # A bare play would be enabled only when there is rent to claim, and so give it away.
        frame.tools.append(Command(tr("Rent!"), lambda: Play(owner, actions.CLAIM_RENT)))
        frame.shortcuts[Qt.Key.Key_R] = frame.tools[-1].do


def _parked_draft(at: DrawingContext) -> Draft | None:
    draft = at.ui.parked
    return draft if draft and draft.offerer == at.actor and draft.can_be_given(at.state) else None


def _fill_menu(at: DrawingContext) -> None:
    seat = at.actor
    resign = tr("Resign {name}’s game", name=at.name(seat)) if len(at.my_seats) > 1 else ""
    at.frame.menu = [
        at.command(seat, actions.CallTime(), icon="clock"),
        at.command(seat, actions.Resign(), resign, "flag"),
    ]
    if not all(other.is_mine for other in at.seats):
        at.frame.menu.append(at.command(seat, actions.MuteOffers(NOBODY, not at.state.players[seat].muted)))

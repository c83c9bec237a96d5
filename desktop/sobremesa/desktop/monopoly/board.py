"""The Monopoly table: it picks what lies in the middle, and keeps the table's own memory."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF

from sobremesa.core.log import Move
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.deeds import AuctionClosed
from sobremesa.core.monopoly.events.trades import OfferAnswered, PriceNamed
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import (
    Auction,
    ForcedSale,
    ToBuy,
    ToEndTurn,
    ToMove,
    ToPay,
    ToPlace,
    ToReceive,
    ToTravel,
    Trade,
)
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.monopoly.drawing.layout import layout_for, strip
from sobremesa.desktop.monopoly.scene import animations, bank, bar, chalk, turn
from sobremesa.desktop.monopoly.scene.context import DrawingContext
from sobremesa.desktop.monopoly.scene.gestures import add_gestures
from sobremesa.desktop.monopoly.scene.player_panels import draw_panels
from sobremesa.desktop.monopoly.scene.speed_die import mark_tycoons_square
from sobremesa.desktop.monopoly.scene.track import draw_track
from sobremesa.desktop.monopoly.scene.ui_state import Draft, UiState
from sobremesa.desktop.monopoly.sheets import auction, debts, questions, trade
from sobremesa.desktop.monopoly.sheets.estate import draw_estate
from sobremesa.desktop.monopoly.sheets.group import draw_opened_deed
from sobremesa.desktop.monopoly.sheets.move import draw_move
from sobremesa.desktop.monopoly.sheets.receipts import draw_receipts
from sobremesa.desktop.monopoly.text.narration import MonopolyNarrator
from sobremesa.desktop.narration import Step
from sobremesa.desktop.table.board import Board
from sobremesa.desktop.table.chalk import Arrow, Label
from sobremesa.desktop.table.effects import Animation
from sobremesa.desktop.table.frame import Frame

_ESTATE_ACTIONS = (
    actions.Build,
    actions.Sell,
    actions.SellDown,
    actions.Mortgage,
    actions.Lift,
    actions.MarkNotForSale,
)
# What a clock or a standing bid plays for a person, who may be busy with something else.
_UNASKED = (actions.EndTurn, actions.Decline, actions.WaiveRent, actions.Bid, actions.Pass)


class MonopolyBoard(Board[State, Action, Event]):
    animated = animations.ANIMATED

    def __init__(self, timeline: Timeline[State, Action, Event]) -> None:
        super().__init__(timeline)
        self.ui = UiState()

    def draw(self, frame: Frame[State]) -> None:
        at = self._context(frame)
        frame.side = at.layout.side
        frame.coach_rooms = [frame.side.united(at.layout.panels[0])]
        draw_track(at)
        draw_panels(at)
        has_sheet = _draw_sheet(turn.under_my_card(at, questions.SHEET_HEIGHT))
        covered = frame.sprites["sheet"].rect if has_sheet else QRectF()
        if not has_sheet:
            turn.draw_turn(at)
        if not covered.intersects(at.layout.bank):
            bank.draw_bank(at)
            bank.draw_standings(at)
        if not covered.intersects(at.layout.shelf):
            bank.draw_shelf(at)
            if has_sheet:
                turn.draw_dice(at, strip(at.layout.shelf, -40, 38))
        if frame.live:
            add_gestures(at)
        bar.fill_bar(at)
        mark_tycoons_square(at)
        at.frame = frame.bare()

    def animates(self, event: Event, after: State) -> bool:
        return isinstance(event, self.animated) and not animations.is_shown_with_next(event)

    def animation(self, event: Event, before: Frame[State], after: Frame[State]) -> Animation | None:
        at = self._context(after)
        animation, at.frame = animations.animation_of(at, event, before), after.bare()
        return animation

    def arrows(self, frame: Frame[State], seat: int, steps: Sequence[Step[State, Action]]) -> list[Arrow]:
        return chalk.arrows(frame, seat, steps)

    def worth_labels(
        self, frame: Frame[State], seat: int, worths: Mapping[tuple[int, ...], float]
    ) -> list[Label]:
        return chalk.worth_labels(frame, worths)

    def moved(self, move: Move) -> None:
        ui, state = self.ui, self.timeline.state
        ui.odds.clear()
        ui.set_aside = ui.inquiry = None
        if self.seats[move.seat].is_mine and not (move.auto and isinstance(move.action, _UNASKED)):
            opened, estate = ui.opened, ui.estate
            ui.close()
            if isinstance(move.action, _ESTATE_ACTIONS) and self._is_still_deciding(state):
                ui.opened, ui.estate = opened, estate
            ui.refused = None
        else:
            ui.drop_what_is_outdated(state)
            if ui.estate is not None and (state.winners or self._asks_me_a_question(state)):
                ui.close()
            is_asked = ui.has_sheet() and self._asks_me_a_question(state)
            ui.is_called_away = is_asked and (ui.is_called_away or not self._is_still_deciding(state))
        if isinstance(move.action, actions.Roll | actions.EndTurn):
            ui.chosen = ui.refused = None
        for event in move.events:
            if isinstance(event, AuctionClosed | PriceNamed):
                ui.amounts.clear()
                ui.typing = ui.typed = None
            elif isinstance(event, OfferAnswered) and event.answer == "refused":
                self._note_refusal(event)

    def reset(self) -> None:
        self.ui = UiState()

    def outdate(self) -> None:
        state, draft = self.timeline.state, self.ui.draft
        self.ui = UiState(parked=self.ui.parked)
        if draft and draft.can_be_given(state):
            self.ui.draft, self.ui.is_called_away = draft, self._asks_me_a_question(state)

    def cancel(self) -> None:
        ui = self.ui
        if not ui.has_sheet():
            ui.chosen = ui.refused = None
        if ui.is_called_away:
            ui.park()
        ui.close()

    def can_cancel(self, state: State) -> bool:
        return self.ui.has_sheet() or self.is_busy(state)

    def is_busy(self, state: State) -> bool:
        ui = self.ui
        is_reading = ui.refused is not None and state.is_between_rolls()
        is_acting_as = ui.chosen is not None and isinstance(state.step(), ToEndTurn)
        is_lingering = is_acting_as and self.seats[state.current].is_mine
        if ui.estate is not None:  # the others go on until the moment when building is allowed
            return state.is_between_rolls() or self._asks_me_a_question(state)
        return ui.has_sheet() or is_reading or is_lingering

    def _asks_me_a_question(self, state: State) -> bool:
        return not state.winners and not state.is_between_rolls() and self.seats[state.to_act()].is_mine

    def _context(self, frame: Frame[State]) -> DrawingContext:
        assert isinstance(self.narrator, MonopolyNarrator)
        players = enumerate(frame.state.players)
        out = frozenset(seat for seat, player in players if player.bankrupt and not player.deeds)
        layout = layout_for(frame.size.width(), frame.size.height(), len(self.seats), out)
        is_past = frame.settled and not frame.live
        ui = UiState() if is_past else self.ui
        is_timed = self.timeline.labels.time_limit is not None
        return DrawingContext(
            frame, layout, self.seats, self.narrator, ui, self.appraise, self.ask_price, is_timed
        )

    def _is_still_deciding(self, state: State) -> bool:
        """Whether a building or a mortgage left the game waiting where it was."""
        return self.timeline.state_at(self.timeline.cursor - 1).step() == state.step()

    def _note_refusal(self, answer: OfferAnswered) -> None:
        if self.seats[answer.offerer].is_mine:
            trade = self.timeline.state.players[answer.offerer].offers[-1].trade
            self.ui.refused = Draft.of(trade), answer.objection


def _draw_sheet(at: DrawingContext) -> bool:
    """Lay out the matter at hand, if there is one that a person should see."""
    step, ui = at.state.step(), at.ui
    if ui.draft:
        trade.draw_draft(at, ui.draft)
    elif suggestion := trade.suggested_draft(at):
        trade.draw_suggestion(at, suggestion)
    elif ui.opened is not None and at.state.owners[ui.opened] >= 0:
        draw_opened_deed(at, ui.opened)
    elif ui.estate is not None:
        draw_estate(at, ui.estate)
    elif isinstance(step, Auction):
        auction.draw_auction(at, step)
    elif isinstance(step, Trade) and _is_worth_showing(at, step):
        trade.draw_offer(at, step)
    elif at.asks_person:
        drawn = len(at.frame.sprites)
        is_question = _draw_question(at)
        ui.question = (step, dict([*at.frame.sprites.items()][drawn:])) if is_question else None
        return is_question
    elif not at.frame.settled and ui.question and ui.question[0] == step:
        at.frame.sprites.update(ui.question[1])  # it stays while money is raised for it
    else:
        return False
    return True


def _is_worth_showing(at: DrawingContext, offer: Trade) -> bool:
    """Bots answer each other at once. With a person the others wait, and may as well read the terms."""
    return any(at.seats[seat].is_mine for seat in (offer.offerer, offer.receiver)) or (
        at.seats[offer.receiver].is_remote
    )


def _draw_question(at: DrawingContext) -> bool:
    match step := at.state.step():
        case ToBuy():
            questions.draw_purchase(at, step)
        case ToPay():
            debts.draw_debt(at)
        case ToReceive():
            draw_receipts(at, step)
        case ToTravel():
            questions.draw_travel(at)
        case ToMove():
            draw_move(at)
        case ToPlace():
            questions.draw_placement(at, step)
        case ForcedSale() if step.is_priced():
            debts.draw_forced_purchase(at, step)
        case ForcedSale():
            questions.draw_price(at, step)
        case _:
            return False
    return True

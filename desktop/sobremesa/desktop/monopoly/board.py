"""The Monopoly table: it picks what lies in the middle, and keeps the table's own memory."""

from PySide6.QtCore import QRectF

from sobremesa.core.log import Move
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD, squares_in
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.deeds import AuctionClosed
from sobremesa.core.monopoly.events.trades import OfferAnswered, PriceNamed
from sobremesa.core.monopoly.events.turns import CardDrawn
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.rules.mortgages import lift_refusal
from sobremesa.core.monopoly.rules.worth import can_raise
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import (
    Auction,
    ForcedSale,
    ToBuy,
    ToClaim,
    ToEndTurn,
    ToPay,
    ToPlace,
    ToReceive,
    ToTravel,
    Trade,
)
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.monopoly import auction, bar, beats, debts, decisions, mat, middle, turn
from sobremesa.desktop.monopoly.estate import draw_estate
from sobremesa.desktop.monopoly.gestures import add_gestures
from sobremesa.desktop.monopoly.layout import layout_for, strip
from sobremesa.desktop.monopoly.memory import Draft, Memory
from sobremesa.desktop.monopoly.narration import MonopolyNarrator
from sobremesa.desktop.monopoly.panels import draw_panels
from sobremesa.desktop.monopoly.ring import draw_ring
from sobremesa.desktop.monopoly.sitting import Sitting
from sobremesa.desktop.table.board import Automatic, Board
from sobremesa.desktop.table.effects import Beat
from sobremesa.desktop.table.frame import Frame, Play
from sobremesa.desktop.table.paint import around

_READING_MS = 1600  # for a card, or a deed that cannot be afforded
_GLANCE_MS = 250
_ESTATE_ACTIONS = (actions.Build, actions.Sell, actions.SellDown, actions.Mortgage, actions.Lift)


class MonopolyBoard(Board[State, Action, Event]):
    animated = beats.ANIMATED
    offers_hold = True

    def __init__(self, timeline: Timeline[State, Action, Event]) -> None:
        super().__init__(timeline)
        self.memory = Memory()

    def draw(self, frame: Frame[State]) -> None:
        at = self._sitting(frame)
        frame.side = at.layout.side
        draw_ring(at)
        draw_panels(at)
        has_sheet = _draw_sheet(at)
        covered = frame.sprites["sheet"].rect if has_sheet else QRectF()
        if not has_sheet:
            turn.draw_turn(at)
        if not covered.intersects(at.layout.bank):
            middle.draw_bank(at)
            middle.draw_standings(at)
        if not covered.intersects(at.layout.shelf):
            middle.draw_shelf(at)
            if has_sheet:
                turn.draw_dice(at, around(strip(at.layout.shelf, -40, 38).center(), 84, 38))
        if frame.live:
            add_gestures(at)
        bar.fill_bar(at)

    def beat(self, event: Event, before: Frame[State], after: Frame[State]) -> Beat | None:
        return beats.beat_of(self._sitting(after), event, before)

    def automatic(self, state: State) -> Automatic | None:
        memory, step, seat = self.memory, state.step(), state.to_act()
        if memory.plan and memory.plan_step == step and _is_allowed(state, memory.plan[0]):
            return Automatic(memory.plan[0])
        match step:
            case Auction() if seat in memory.limits:
                return Automatic(auction.proxy_play(state, step, seat, memory.limits[seat]))
            case ToClaim():
                return Automatic(Play(seat, actions.WAIVE_RENT), 1000 * decisions.CLAIM_SECONDS)
            case ToBuy() if not can_raise(state, seat, BOARD[step.square].price):
                return Automatic(Play(seat, actions.DECLINE), _READING_MS)
            case ToEndTurn() if not _could_improve(state, seat) and memory.chosen is None:
                is_reading = state.last_card or memory.refused
                return Automatic(Play(seat, actions.END_TURN), _READING_MS if is_reading else _GLANCE_MS)
        return None

    def moved(self, move: Move) -> None:
        memory, state = self.memory, self.timeline.state
        memory.plan = memory.plan[1:] if memory.plan[:1] == [Play(move.seat, move.action)] else []
        memory.odds.clear()
        memory.set_aside = None
        self._note_cards(move)
        if self.seats[move.seat].is_person:
            opened = memory.opened
            memory.close()
            if (
                opened is not None
                and isinstance(move.action, _ESTATE_ACTIONS)
                and self._is_still_deciding(state)
            ):
                memory.opened = opened
            memory.refused = memory.refused if move.auto else None
        elif isinstance(move.action, actions.EndTurn):
            memory.refused = None
        if isinstance(move.action, actions.Roll | actions.EndTurn):
            memory.chosen = None
        for event in move.events:
            if isinstance(event, AuctionClosed | PriceNamed):
                memory.limits.clear()
                memory.amounts.clear()
                memory.typing = memory.typed = None
            elif isinstance(event, OfferAnswered) and event.answer == "refused":
                self._note_refusal(event)

    def reset(self) -> None:
        self.memory = Memory()

    def cancel(self) -> None:
        memory = self.memory
        if memory.draft is None and memory.opened is None:
            memory.chosen = memory.refused = None
            memory.limits.clear()
        memory.close()

    def is_chance_to_interject(self, state: State) -> bool:
        return state.is_between_rolls()

    def keeps_bots_waiting(self, state: State) -> bool:
        return self.memory.draft is not None or self.memory.opened is not None

    def is_out(self, state: State, seat: int) -> bool:
        return state.players[seat].bankrupt

    def _sitting(self, frame: Frame[State]) -> Sitting:
        assert isinstance(self.narrator, MonopolyNarrator)
        layout = layout_for(frame.size.width(), frame.size.height(), len(self.seats))
        is_past = frame.settled and not frame.live
        memory = Memory() if is_past else self.memory
        return Sitting(frame, layout, self.seats, self.narrator, memory, self.appraise)

    def _is_still_deciding(self, state: State) -> bool:
        """Whether a building or a mortgage left the game waiting where it was."""
        return self.timeline.state_at(self.timeline.cursor - 1).step() == state.step()

    def _note_cards(self, move: Move) -> None:
        """A bot plays on too soon for its card to be read, so the card stays."""
        memory = self.memory
        memory.lingering, memory.drawn = memory.drawn or memory.lingering, None
        if isinstance(move.action, actions.Roll) and self.seats[move.seat].is_person:
            memory.put_card_away()
        for event in move.events:
            if isinstance(event, CardDrawn) and not self.seats[event.seat].is_person:
                memory.drawn = event.seat, event.card

    def _note_refusal(self, answer: OfferAnswered) -> None:
        if self.seats[answer.offerer].is_person:
            trade = self.timeline.state.players[answer.offerer].offers[-1].trade
            self.memory.refused = Draft.of(trade), answer.objection


def _is_allowed(state: State, play: Play) -> bool:
    return isinstance(play.action, Action) and GAME.refusal(state, play.seat, play.action) is None


def _could_improve(state: State, seat: int) -> bool:
    """Whether a player could build or lift a mortgage now, and so may want to before the others roll."""
    mortgaged = squares_in(state.players[seat].deeds & state.mortgaged)
    can_lift = any(lift_refusal(state, seat, square) is None for square in mortgaged)
    return can_lift or bool(bar.building_sites(state, seat))


def _draw_sheet(at: Sitting) -> bool:
    """Lay out the matter at hand, if there is one that a person should see."""
    step, memory = at.state.step(), at.memory
    if memory.draft:
        mat.draw_draft(at, memory.draft)
    elif suggestion := mat.suggested_draft(at):
        mat.draw_suggestion(at, suggestion)
    elif memory.opened is not None and at.state.owners[memory.opened] >= 0:
        draw_estate(at, memory.opened)
    elif isinstance(step, Auction):
        auction.draw_auction(at, step)
    elif isinstance(step, Trade) and {step.offerer, step.receiver} & {*at.people}:
        mat.draw_offer(at, step)
    elif at.asks_person:
        drawn = len(at.frame.sprites)
        is_question = _draw_question(at)
        memory.question = (step, dict([*at.frame.sprites.items()][drawn:])) if is_question else None
        return is_question
    elif not at.frame.settled and memory.question and memory.question[0] == step:
        at.frame.sprites.update(memory.question[1])  # it stays while money is raised for it
    else:
        return False
    return True


def _draw_question(at: Sitting) -> bool:
    match step := at.state.step():
        case ToBuy():
            decisions.draw_purchase(at, step)
        case ToPay():
            debts.draw_debt(at)
        case ToReceive():
            decisions.draw_receipt(at, step)
        case ToClaim():
            decisions.draw_claim(at, step)
        case ToTravel():
            decisions.draw_travel(at)
        case ToPlace():
            decisions.draw_placement(at, step)
        case ForcedSale() if step.is_priced():
            debts.draw_forced_purchase(at, step)
        case ForcedSale():
            decisions.draw_price(at, step)
        case _:
            return False
    return True

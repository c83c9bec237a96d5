"""Monopoly in words. This module loads no Qt."""

from collections.abc import Sequence

from sobremesa.core.ai.coach import Reason
from sobremesa.core.game import NOBODY
from sobremesa.core.log import Move, Town
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD, HOTEL, JAIL_FINE
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.turns import TurnStarted
from sobremesa.core.monopoly.preview import Landing
from sobremesa.core.monopoly.refusals import Refusal
from sobremesa.core.monopoly.rules.building import building_price, needs_hotel
from sobremesa.core.monopoly.rules.worth import building_refund, lift_cost
from sobremesa.core.monopoly.state import State
from sobremesa.core.options import Values
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.text.events import Historian
from sobremesa.desktop.monopoly.text.facts import Facts, theme_name
from sobremesa.desktop.monopoly.text.lines import run_order, runs
from sobremesa.desktop.monopoly.text.reasons import sentence
from sobremesa.desktop.monopoly.text.refusals import refusal_text
from sobremesa.desktop.monopoly.text.reporter import MonopolyReporter
from sobremesa.desktop.monopoly.text.words import Words, buildings, group_name, jail_card_name
from sobremesa.desktop.narration import Narrator, Step, alternative


class MonopolyNarrator(Narrator[State, Action, Event]):
    def __init__(self, names: list[str], options: Values, town: Town | None = None) -> None:
        super().__init__(names, options, town)
        self.words = Words(options, town)
        self.historian = Historian(names, self.words)
        self.score_scale = self.words.scale

    def reporter(self, state: State) -> MonopolyReporter:
        return MonopolyReporter(self.names, self.you, state, self.words)

    def whose_turn(self, state: State) -> int:
        return state.current

    def ends_turn(self, move: Move) -> bool:
        return any(isinstance(event, TurnStarted) for event in move.events)

    def clears_recap(self, move: Move) -> bool:
        return isinstance(move.action, actions.Roll)

    def opening(self, events: list[Event]) -> list[str]:
        return self.historian.tell(events)

    def move(self, move: Move) -> list[str]:
        return self.historian.tell(move.events, move.auto)

    def action(self, state: State, seat: int, action: Action) -> str:
        return (
            self._turn_order(state, seat, action)
            or self._estate_order(state, action)
            or self._money_order(action)
            or self._trade_order(action)
        )

    def refusal(self, state: State, seat: int, action: Action, reason: str) -> str:
        if isinstance(action, actions.ClaimRent):
            return tr("There is no rent to claim just now.")
        return refusal_text(state, seat, Refusal(reason), self.names, self.words)

    def reason(self, state: State, seat: int, reason: Reason, is_against_played: bool = False) -> str:
        facts = Facts(reason.facts, self.names, self.words)
        facts["alternative"] = alternative(is_against_played)
        return sentence(reason.id, facts)

    def theme(self, theme: str) -> str:
        return theme_name(theme)

    def worths_legend(self, seat: int) -> str:
        return tr(
            "What each deed adds to the chances of {name}: if had for free, or if kept from the rivals.",
            name=self.names[seat],
        )

    def purse(self, state: State, seat: int) -> str:
        return self.words.money(state.players[seat].cash)

    def steps(self, seat: int, line: Sequence[tuple[State, Action]]) -> list[Step[State, Action]]:
        steps = []
        for run in runs(line):
            state, first = run[0]
            order = run_order(run, self.words) if len(run) > 1 else self.action(state, seat, first)
            steps.append(Step(state, tuple(action for _, action in run), order))
        return steps

    def progress(self, state: State) -> str:
        limit = state.options.round_limit
        if limit:
            return tr("Round {round} of {limit}", round=min(state.round + 1, limit), limit=limit)
        return tr("Round {round}", round=state.round + 1)

    def _turn_order(self, state: State, seat: int, action: Action) -> str:
        words, player = self.words, state.players[seat]
        match action:
            case actions.Roll():
                return tr("Roll for a double") if player.in_jail else tr("Roll the dice")
            case actions.EndTurn():
                return tr("End the turn")
            case actions.Buy():
                price = words.money(BOARD[player.square].price)
                return tr("Buy {square} for {amount}", square=words.square(player.square), amount=price)
            case actions.Decline() if state.options.auctions:
                return tr("Auction {square}", square=words.square(player.square))
            case actions.Decline():
                return tr("Leave {square} with the bank", square=words.square(player.square))
            case actions.Bid():
                return tr("Bid {amount}", amount=words.money(action.amount))
            case actions.Pass():
                return tr("Pass")
            case actions.PayFine():
                return tr("Pay the {amount} fine", amount=words.money(JAIL_FINE))
            case actions.UseJailCard():
                return tr("Use {card}", card=jail_card_name(action.card))
            case actions.Travel():
                return tr("Travel to {square}", square=words.square(action.square))
            case actions.MoveTo():
                distance, square = Landing(state, seat, action.square).distance, words.place(action.square)
                return tr("Move {distance}, to {square}", distance=distance, square=square)
            case actions.Stay():
                return tr("Stay here")
            case actions.Resign():
                return tr("Resign")
            case actions.CallTime():
                return tr("Call time: the richest wins")
        return ""

    def _estate_order(self, state: State, action: Action) -> str:
        name, money = self.words.square, self.words.money
        match action:
            case actions.Build(square=square):
                price = money(building_price(state, square))
                if needs_hotel(state, square):
                    return tr("Build a hotel on {square} for {amount}", square=name(square), amount=price)
                return tr("Build a house on {square} for {amount}", square=name(square), amount=price)
            case actions.Sell(square=square):
                refund = money(building_refund(square))
                if state.levels[square] % HOTEL:
                    return tr("Sell a house on {square} for {amount}", square=name(square), amount=refund)
                return tr("Sell a hotel on {square} for {amount}", square=name(square), amount=refund)
            case actions.SellDown(square=square):
                group, left = group_name(BOARD[square].group), buildings(action.level)
                return tr("{group}: sell down to {buildings} on each street", group=group, buildings=left)
            case actions.Mortgage(square=square):
                loan = money(BOARD[square].mortgage)
                return tr("Mortgage {square} for {amount}", square=name(square), amount=loan)
            case actions.Lift(square=square):
                cost = money(lift_cost(square))
                return tr("Lift the mortgage on {square} for {amount}", square=name(square), amount=cost)
            case actions.KeepMortgaged():
                return tr("Keep it mortgaged, and pay the fee")
        return ""

    def _money_order(self, action: Action) -> str:
        words = self.words
        match action:
            case actions.HandOver(square=square):
                price = words.money(BOARD[square].price)
                return tr("Hand over {square}, worth {amount}", square=words.square(square), amount=price)
            case actions.PutOff():
                return tr("Put the debt off")
            case actions.GoBankrupt():
                return tr("Go bankrupt")
            case actions.ClaimRent():
                return tr("Claim the rent")
            case actions.WaiveRent():
                return tr("Let the rent go")
            case actions.AskCash():
                return tr("Ask {price}", price=words.money(action.amount))
            case actions.AskStreet():
                return tr("Ask for {square}", square=words.square(action.square))
        return ""

    def _trade_order(self, action: Action) -> str:
        match action:
            case actions.Offer():
                return tr(
                    "Offer {other} {given} for {taken}",
                    other=self.names[action.to],
                    given=self.words.goods(action.give_cash, action.give_deeds, action.give_cards),
                    taken=self.words.goods(action.take_cash, action.take_deeds, action.take_cards),
                )
            case actions.Accept():
                return tr("Accept the offer")
            case actions.Refuse():
                return tr("Refuse the offer")
            case actions.MarkNotForSale(marked=True):
                return tr("Mark {square} not for sale", square=self.words.square(action.square))
            case actions.MarkNotForSale():
                return tr("Allow offers for {square}", square=self.words.square(action.square))
            case actions.MuteOffers(muted=False):
                return tr("Allow offers again")
            case actions.MuteOffers() if action.offerer == NOBODY:
                return tr("Ask everyone for no more offers")
            case actions.MuteOffers():
                return tr("Ask {name} for no more offers", name=self.names[action.offerer])
        raise ValueError(f"{action!r} has no words")


NARRATOR = MonopolyNarrator

"""Monopoly's events, in sentences. This module loads no Qt."""

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.board import BANK, HOTEL, NOWHERE, POT
from sobremesa.core.monopoly.cards import JAIL_CARDS
from sobremesa.core.monopoly.events import deeds, money, trades, turns
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.speed_die import SpeedDieGained, ThreeDiceRolled, ThreeDiceThrown
from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.monopoly.text.cards import card_story
from sobremesa.desktop.monopoly.text.refusals import objection_text
from sobremesa.desktop.monopoly.text.speed_die import move_told, roll_told
from sobremesa.desktop.monopoly.text.words import Words, buildings


def why_it_stopped(event: turns.GameEnded, by_itself: bool) -> str:
    """A sentence, or nothing for a game that was played to the last player."""
    if event.ending == "time_called":
        return tr("Time is up.") if by_itself else tr("The players agree to stop here.")
    return tr("That was the last round.") if event.ending == "round_limit" else ""


class Historian:
    def __init__(self, names: list[str], words: Words) -> None:
        self._names = names
        self._words = words

    def tell(self, events: list[Event], by_itself: bool = False) -> list[str]:
        """`by_itself` is for a move that no person chose."""
        sentences = []
        for previous, event, following in zip([None, *events], events, [*events[1:], None], strict=False):
            if isinstance(event, ThreeDiceRolled | ThreeDiceThrown):
                sentences.append(roll_told(self._names[event.seat], event, following, self._words))
            elif isinstance(event, turns.DiceRolled):
                sentences.append(self._roll(event, following))
            elif isinstance(event, turns.Moved) and event.gait == "walk":
                if not isinstance(previous, turns.DiceRolled):  # the roll was told without it
                    name, square = self._names[event.seat], self._words.place(event.square)
                    sentences.append(tr("{name} moves to {square}.", name=name, square=square))
            elif isinstance(event, deeds.DeedTransferred) and event.transfer == "dealt":
                sentences.append(self._hand(event, events))
            elif isinstance(event, turns.GameEnded):
                sentences.append(self._ending(event, by_itself))
            elif isinstance(event, money.Paid):
                sentences.append(self._payment(event))
            else:
                sentences.append(
                    self._of_turns(event)
                    or self._of_deeds(event)
                    or self._of_debts(event)
                    or self._of_trades(event)
                )
        return [sentence for sentence in sentences if sentence]

    def _hand(self, dealt: deeds.DeedTransferred, events: list[Event]) -> str:
        """All that a player is dealt, told with the first of it."""
        hand = tuple(
            event.square
            for event in events
            if isinstance(event, deeds.DeedTransferred) and event.taker == dealt.taker
        )
        if dealt.square != hand[0]:
            return ""
        name, squares = self._names[dealt.taker], self._words.goods(0, hand, ())
        return tr("{name} is dealt {squares}.", name=name, squares=squares)

    def _roll(self, roll: turns.DiceRolled, following: Event | None) -> str:
        name, total = self._names[roll.seat], roll.first + roll.second
        if not (isinstance(following, turns.Moved) and following.gait == "walk"):
            if roll.first == roll.second:
                return tr("{name} rolls a double {face}.", name=name, face=roll.first)
            return tr("{name} rolls {total}: no double.", name=name, total=total)
        square = self._words.place(following.square)
        if roll.first == roll.second:
            return tr("{name} rolls a double {face}, to {square}.", name=name, face=roll.first, square=square)
        return tr("{name} rolls {total}, to {square}.", name=name, total=total, square=square)

    def _payment(self, paid: money.Paid) -> str:
        name = self._names[paid.payer if paid.payer >= 0 else paid.payee]
        other = self._names[paid.payee] if paid.payee >= 0 else ""
        amount = self._words.money(paid.amount)
        square = "" if paid.square == NOWHERE else self._words.square(paid.square)
        match paid.reason:
            case "salary":
                return tr("{name} collects a salary of {amount}.", name=name, amount=amount)
            case "rent":
                return tr("{name} pays {other} {amount} in rent.", name=name, other=other, amount=amount)
            case "ticket":
                return tr("{name} pays {other} {amount} for a ticket.", name=name, other=other, amount=amount)
            case "pot":
                return tr("{name} takes the pot of {amount}.", name=name, amount=amount)
            case "purchase":
                return tr("{name} buys {square} for {amount}.", name=name, square=square, amount=amount)
            case "auction":
                return tr("{name} wins {square} for {amount}.", name=name, square=square, amount=amount)
            case "mortgage":
                return tr("{name} mortgages {square} for {amount}.", name=name, square=square, amount=amount)
            case "lift":
                return tr(
                    "{name} lifts the mortgage on {square} for {amount}.",
                    name=name,
                    square=square,
                    amount=amount,
                )
            case "write_off":
                return tr("The bank writes off {amount} that it lent {name}.", name=name, amount=amount)
            case "building" | "building_sale" | "trade":
                return ""
        if paid.payer == BANK:
            return tr("{name} collects {amount}.", name=name, amount=amount)
        if paid.payee == POT:
            return tr("{name} pays {amount} into the pot.", name=name, amount=amount)
        if paid.payee == BANK:
            return tr("{name} pays the bank {amount}.", name=name, amount=amount)
        return tr("{name} pays {other} {amount}.", name=name, other=other, amount=amount)

    def _of_turns(self, event: Event) -> str:
        names, words = self._names, self._words
        match event:
            case turns.DiceThrown(seat=seat):
                return tr("{name} rolls {total}.", name=names[seat], total=event.first + event.second)
            case SpeedDieGained(seat=seat):
                return tr("{name} rolls the speed die from now on.", name=names[seat])
            case turns.Moved(seat=seat, gait="bus" | "three_alike" | "tycoon"):
                return move_told(names[seat], event, words)
            case turns.StarterChosen(seat=seat):
                return tr("{name} starts.", name=names[seat])
            case turns.Moved(seat=seat, gait="travel"):
                return tr("{name} travels to {square}.", name=names[seat], square=words.square(event.square))
            case turns.Moved(seat=seat, gait="advance" | "back"):
                return tr("{name} moves to {square}.", name=names[seat], square=words.place(event.square))
            case turns.CardDrawn(seat=seat, card=card) if card in JAIL_CARDS:
                return tr("“{story}” {name} keeps this jail card.", story=card_story(card), name=names[seat])
            case turns.CardDrawn(card=card):
                return tr("“{story}”", story=card_story(card))
            case turns.Jailed(seat=seat, cause="doubles"):
                return tr("{name} goes to jail for a third double.", name=names[seat])
            case turns.Jailed(seat=seat):
                return tr("{name} goes to jail.", name=names[seat])
            case turns.LeftJail(seat=seat, release="card"):
                return tr("{name} leaves jail with a jail card.", name=names[seat])
            case turns.LeftJail(seat=seat):
                return tr("{name} leaves jail.", name=names[seat])
        return ""

    def _ending(self, event: turns.GameEnded, by_itself: bool) -> str:
        winners = listed([self._names[seat] for seat in event.winners])
        if event.ending == "last_player":
            return tr("{name} is the last player left, and wins.", name=winners)
        return trn(
            "{cause} {names} is the richest, and wins.",
            "{cause} {names} are the richest, and share the win.",
            len(event.winners),
            cause=why_it_stopped(event, by_itself),
            names=winners,
        )

    def _of_deeds(self, event: Event) -> str:
        names, words = self._names, self._words
        match event:
            case deeds.DeedDeclined(seat=seat, square=square):
                return tr("{name} does not buy {square}.", name=names[seat], square=words.square(square))
            case deeds.DeedTransferred(transfer="debt" | "forced_sale", square=square):
                giver, taker = names[event.giver], names[event.taker]
                return tr(
                    "{name} hands {square} to {other}.", name=giver, square=words.square(square), other=taker
                )
            case deeds.AuctionOpened():
                return tr("Up for auction: {lot}.", lot=words.lot(event.lot, event.square))
            case deeds.BidMade(seat=seat):
                return tr("{name} bids {amount}.", name=names[seat], amount=words.money(event.amount))
            case deeds.BidderPassed(seat=seat):
                return tr("{name} passes.", name=names[seat])
            case deeds.AuctionClosed() if event.winner == NOBODY:
                return tr("Nobody bids, so the bank keeps {square}.", square=words.square(event.square))
            case deeds.AuctionClosed(lot="house" | "hotel"):
                lot, amount = words.lot(event.lot, event.square), words.money(event.bid)
                return tr(
                    "{name} wins {lot} with a bid of {amount}.",
                    name=names[event.winner],
                    lot=lot,
                    amount=amount,
                )
            case deeds.Built(seat=seat, square=square) if event.level % HOTEL:
                return tr("{name} builds a house on {square}.", name=names[seat], square=words.square(square))
            case deeds.Built(seat=seat, square=square):
                return tr("{name} builds a hotel on {square}.", name=names[seat], square=words.square(square))
            case deeds.BuildingsSold(seat=seat, square=square):
                return tr(
                    "{name} sells on {square}, leaving {buildings}.",
                    name=names[seat],
                    square=words.square(square),
                    buildings=buildings(event.level),
                )
            case deeds.MortgageKept(seat=seat, square=square):
                return tr(
                    "{name} keeps the mortgage on {square}.", name=names[seat], square=words.square(square)
                )
        return ""

    def _of_debts(self, event: Event) -> str:
        names, words = self._names, self._words
        match event:
            case money.RentWaived(seat=seat):
                return tr(
                    "{name} does not claim {amount} in rent.",
                    name=names[seat],
                    amount=words.money(event.amount),
                )
            case money.DebtIncurred():
                return self.debt(event.debtor, event.creditor, event.amount)
            case money.DebtsPutOff(seat=seat):
                return tr("{name} puts the debt off, and rolls again.", name=names[seat])
            case money.DebtsFellDue(seat=seat):
                return tr("{name} must now pay what was put off.", name=names[seat])
            case money.WentBankrupt(seat=seat):
                name = names[seat]
                left = (
                    tr("{name} resigns.", name=name)
                    if event.resigned
                    else tr("{name} is bankrupt.", name=name)
                )
                if event.creditor == BANK:
                    return left + " " + tr("The bank takes everything.")
                return left + " " + tr("{name} takes everything.", name=names[event.creditor])
        return ""

    def debt(self, debtor: int, creditor: int, owed: int) -> str:
        name, amount = self._names[debtor], self._words.money(owed)
        if creditor < 0:
            return tr("{name} owes the bank {amount}.", name=name, amount=amount)
        return tr("{name} owes {other} {amount}.", name=name, other=self._names[creditor], amount=amount)

    def _of_trades(self, event: Event) -> str:
        names, words = self._names, self._words
        match event:
            case trades.OfferMade():
                return tr(
                    "{name} offers {other} {given} for {taken}.",
                    name=names[event.offerer],
                    other=names[event.receiver],
                    given=words.goods(event.give_cash, event.give_deeds, event.give_cards),
                    taken=words.goods(event.take_cash, event.take_deeds, event.take_cards),
                )
            case trades.OfferAnswered(answer="accepted"):
                return tr("{name} accepts.", name=names[event.receiver])
            case trades.OfferAnswered(answer="refused", objection=""):
                return tr("{name} refuses.", name=names[event.receiver])
            case trades.OfferAnswered(answer="refused"):
                reason = objection_text(event.objection)
                return tr("{name} refuses: “{reason}”", name=names[event.receiver], reason=reason)
            case trades.OffersMuted(seat=seat, muted=False):
                return tr("{name} is open to offers again.", name=names[seat])
            case trades.OffersMuted(seat=seat) if event.offerer == NOBODY:
                return tr("{name} wants no more offers.", name=names[seat])
            case trades.OffersMuted(seat=seat):
                return tr(
                    "{name} wants no more offers from {other}.", name=names[seat], other=names[event.offerer]
                )
            case trades.MarkedNotForSale(seat=seat, marked=True):
                return tr(
                    "{name} will not sell {square}.",
                    name=names[seat],
                    square=self._words.square(event.square),
                )
            case trades.MarkedNotForSale(seat=seat):
                return tr(
                    "{name} is open to offers for {square}.",
                    name=names[seat],
                    square=self._words.square(event.square),
                )
            case trades.ForcedSaleOpened(seat=seat):
                squares = words.goods(0, event.squares, ())
                return tr("Forced sale: {name} must buy {squares}.", name=names[seat], squares=squares)
            case trades.PriceNamed(seat=seat):
                price = words.money(event.amount) if event.swap == NOWHERE else words.square(event.swap)
                square = words.square(event.square)
                return tr("{name} asks {price} for {square}.", name=names[seat], price=price, square=square)
            case trades.ForcedSaleClosed(seat=seat, sold=False):
                return tr("{name} cannot cover the price, so the sale waits.", name=names[seat])
        return ""

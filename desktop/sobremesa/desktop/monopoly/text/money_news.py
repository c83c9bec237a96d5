"""Rents, debts and knock-outs, weighed by what they mean to whoever pays. This module loads no Qt."""

from collections.abc import Iterator

from sobremesa.core.monopoly.board import BANK, BOARD, NOWHERE, count_in
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.events import deeds, money, turns
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.rules.worth import net_worth, total_debt
from sobremesa.core.monopoly.state import State
from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.monopoly.text.estate_news import on_board
from sobremesa.desktop.monopoly.text.words import Words, buildings, is_income_tax
from sobremesa.desktop.story.happening import BIG, NOTABLE, TRIFLE, WORTH_A_RECAP, Happening
from sobremesa.desktop.story.reporter import Reporter

_CHARGES = ("rent", "tax", "card", "repairs", "fine", "ticket")


def stakes(amount: int, worth: int) -> int:
    """A sum is big news once it is both 200 and a fifth of all that the player has."""
    return min(90, 10 + amount // 4, 6 + 270 * amount // max(1, worth))


class MoneyNews:
    def __init__(self, reporter: Reporter[State, Event], words: Words) -> None:
        self._reporter, self._state, self._words = reporter, reporter.state, words
        self._debts: dict[tuple[int, int, int], tuple[object, money.DebtIncurred]] = {}  # with their topics
        self._owed_by_card: dict[tuple[int, int], int] = {}  # to everyone, which the card has told

    def read(self, event: Event) -> Iterator[Happening]:
        match event:
            case money.Paid(reason="pot"):
                yield self._pot(event)
            case money.Paid(reason="salary" | "card", payee=seat) if event.payer == BANK:
                yield self._income(seat, event)
            case money.Paid() if (event.payer, event.payee) in self._owed_by_card and event.reason == "card":
                del self._owed_by_card[event.payer, event.payee]
            case money.Paid() if event.reason in _CHARGES and not self._is_between_everyone():
                yield self._payment(event)
            case money.DebtIncurred() if self._is_between_everyone() and event.debtor == self._state.current:
                self._owed_by_card[event.debtor, event.creditor] = event.amount
            case money.DebtIncurred():
                yield self._debt(event)
            case deeds.DeedTransferred(transfer="debt"):
                yield from self._settled_by_deeds(event.giver, event.taker)
            case money.RentWaived():
                yield self._waiver(event)
            case money.WentBankrupt():
                yield from self._never_paid(event)
                yield self._knock_out(event)

    def _is_between_everyone(self) -> bool:
        """Such a card is told once, and not payment by payment."""
        cards = [CARDS[event.card] for event in self._reporter.events if isinstance(event, turns.CardDrawn)]
        return any(card.effect in ("pay_each", "collect_each") for card in cards)

    def _stakes(self, seat: int, amount: int) -> int:
        return stakes(amount, net_worth(self._state, seat))

    def _pot(self, paid: money.Paid) -> Happening:
        seat, amount = paid.payee, self._words.money(paid.amount)
        yours, theirs = tr("You won the pot of {amount}"), tr("{name} won the pot of {amount}")
        return Happening(
            "pot",
            seat,
            self._reporter.say(seat, yours, theirs, amount=amount),
            min(90, NOTABLE + paid.amount // 10),
            amount=paid.amount,
            winner=seat,
            places=on_board(paid.square),
            picture="monopoly/pot",
        )

    def _income(self, seat: int, paid: money.Paid) -> Happening:
        kind, weight = "payment", min(NOTABLE - 1, self._stakes(seat, paid.amount))
        yours, theirs = tr("You collected {amount}"), tr("{name} collected {amount}")
        if paid.reason == "salary":
            kind, weight = "salary", TRIFLE - 1
            yours, theirs = tr("You collected {amount} at GO"), tr("{name} collected {amount} at GO")
        words = self._reporter.say(seat, yours, theirs, amount=self._words.money(paid.amount))
        return Happening(kind, seat, words, weight, amount=paid.amount, winner=seat, picture="monopoly/go")

    def _payment(self, paid: money.Paid) -> Happening:
        seat, other, square = paid.payer, paid.payee, paid.square
        topic, debt = self._debts.pop((seat, other, square), (None, None))
        total, detail = debt.amount if debt else paid.amount, self._what_for(paid.reason, square)
        if total > paid.amount:
            detail += " " + tr("Deeds made up {amount} of it.", amount=self._words.money(total - paid.amount))
        amount, picture = self._words.money(total), "note"
        if other >= 0:
            words = self._reporter.say_to(
                seat,
                other,
                tr("You paid {amount} to {other}"),
                tr("{name} paid you {amount}"),
                tr("{name} paid {amount} to {other}"),
                amount=amount,
            )
        else:
            yours, theirs = tr("You paid {amount}"), tr("{name} paid {amount}")
            if paid.reason == "tax":
                yours, theirs = tr("You paid {amount} in tax"), tr("{name} paid {amount} in tax")
                picture = "income-tax" if is_income_tax(square) else "luxury-tax"
            elif paid.reason == "fine":
                yours, theirs = tr("You paid a fine of {amount}"), tr("{name} paid a fine of {amount}")
            words = self._reporter.say(seat, yours, theirs, amount=amount)
        is_my_rent = paid.reason == "rent" and self._reporter.you in (seat, other)
        weight = 0 if debt else self._stakes(seat, paid.amount)  # a debt was weighed when it was incurred
        return Happening(
            "rent" if paid.reason == "rent" else "payment",
            seat,
            words,
            weight if other >= 0 else min(weight, BIG - 1, 10 + paid.amount // 14),
            (other,) if other >= 0 else (),
            detail=detail.lstrip(),
            note=self._words.square(square) if is_my_rent and square != NOWHERE else "",
            amount=total,
            winner=other if other >= 0 else None,
            loser=seat,
            places=on_board(square) if paid.reason == "rent" else (),
            picture=f"monopoly/{picture}",
            topic=topic,
        )

    def _settled_by_deeds(self, debtor: int, creditor: int) -> Iterator[Happening]:
        owed = {(debt.debtor, debt.creditor, debt.square) for debt in self._state.debts}
        for key, (_, debt) in [*self._debts.items()]:
            if key[:2] == (debtor, creditor) and key not in owed:
                yield self._payment(money.Paid(debtor, creditor, 0, debt.reason, debt.square))

    def _debt(self, debt: money.DebtIncurred) -> Happening:
        seat, other, amount = debt.debtor, debt.creditor, self._words.money(debt.amount)
        topic = "debt", self._reporter.at
        self._debts[seat, other, debt.square] = topic, debt
        if other >= 0:
            words = self._reporter.say_to(
                seat,
                other,
                tr("You owe {amount} to {other}"),
                tr("{name} owes you {amount}"),
                tr("{name} owes {amount} to {other}"),
                amount=amount,
            )
        else:
            yours, theirs = tr("You owe the bank {amount}"), tr("{name} owes the bank {amount}")
            words = self._reporter.say(seat, yours, theirs, amount=amount)
        return Happening(
            "debt",
            seat,
            words,
            self._stakes(seat, debt.amount),
            (other,) if other >= 0 else (),
            detail=self._what_for(debt.reason, debt.square),
            amount=debt.amount,
            winner=other if other >= 0 else None,
            loser=seat,
            places=on_board(debt.square) if debt.reason == "rent" else (),
            picture="monopoly/note",
            topic=topic,
        )

    def _what_for(self, reason: str, square: int) -> str:
        if reason == "ticket":
            return tr("For a train ticket.")
        if reason != "rent" or square == NOWHERE:
            return ""
        name, level = self._words.square(square), self._state.levels[square]
        if level and BOARD[square].house_price:
            return tr("Rent for {square}, with {buildings}.", square=name, buildings=buildings(level))
        return tr("Rent for {square}.", square=name)

    def _waiver(self, waived: money.RentWaived) -> Happening:
        owner, visitor = waived.seat, self._state.current
        words = self._reporter.say_to(
            owner,
            visitor,
            tr("You missed {amount} of rent from {other}"),
            tr("{name} missed {amount} of rent from you"),
            tr("{name} missed {amount} of rent from {other}"),
            amount=self._words.money(waived.amount),
        )
        return Happening(
            "waived",
            owner,
            words,
            max(NOTABLE, self._stakes(visitor, waived.amount)),
            (visitor,),
            detail=self._what_for("rent", waived.square),
            amount=waived.amount,
            winner=visitor,
            loser=owner,
            places=on_board(waived.square),
            picture="monopoly/note",
        )

    def _never_paid(self, out: money.WentBankrupt) -> Iterator[Happening]:
        """Only the oldest debt brings its creditor anything."""
        seat, you = out.seat, self._reporter.you
        for debt in self._state.debts:
            topic, _ = self._debts.get((seat, debt.creditor, debt.square), (None, None))
            if debt.debtor != seat or debt.creditor == out.creditor or debt.creditor < 0:
                continue
            if topic or debt.creditor == you:
                words = self._reporter.say_to(
                    seat,
                    debt.creditor,
                    tr("You never paid {amount} to {other}"),
                    tr("{name} never paid you {amount}"),
                    tr("{name} never paid {amount} to {other}"),
                    amount=self._words.money(debt.amount),
                )
                others, picture = (debt.creditor,), "monopoly/note"
                yield Happening(
                    "debt",
                    seat,
                    words,
                    WORTH_A_RECAP,
                    others,
                    loser=debt.creditor,
                    picture=picture,
                    topic=topic,
                )

    def _knock_out(self, out: money.WentBankrupt) -> Happening:
        reporter, seat, heir = self._reporter, out.seat, out.creditor
        if out.resigned:
            words = reporter.say(seat, tr("You resigned"), tr("{name} resigned"))
        elif heir == BANK:
            words = reporter.say(seat, tr("You went bankrupt"), tr("{name} went bankrupt"))
        else:
            words = reporter.say_to(
                heir,
                seat,
                tr("You knocked out {other}"),
                tr("{name} knocked you out"),
                tr("{name} knocked out {other}"),
            )
        paid = [event for event in reporter.events if isinstance(event, money.Paid)]
        cash = sum(event.amount for event in paid if event.reason == "bankruptcy")
        held = count_in(self._state.players[seat].deeds)
        parts = [trn("{n} deed", "{n} deeds", held)] if held else []
        estate = listed([*parts, self._words.money(cash)] if cash else parts)
        detail = tr("Nothing was left to take.")
        if estate and heir == BANK:
            detail = tr("The bank takes {estate}.", estate=estate)
        elif estate:
            detail = reporter.say(heir, tr("You take {estate}."), tr("{name} takes {estate}."), estate=estate)
        notes = [tr("with {estate} as spoils", estate=estate)] if estate else []
        if not out.resigned and (owed := total_debt(self._state, seat)):
            yours, theirs = tr("You could not pay {amount}."), tr("{name} could not pay {amount}.")
            detail = f"{reporter.say(seat, yours, theirs, amount=self._words.money(owed))} {detail}"
            notes.insert(0, tr("for a debt of {amount}", amount=self._words.money(owed)))
        debts = [
            topic
            for (debtor, to, _), (topic, _) in self._debts.items()
            if debtor == seat and (to == heir or to < 0)
        ]
        return Happening(
            "knock_out",
            seat,
            words,
            100,
            () if heir == BANK else (heir,),
            detail=detail,
            note=", ".join(notes),
            amount=cash,
            winner=None if heir == BANK else heir,
            loser=seat,
            places=(("panel", seat),),
            picture="monopoly/gavel",
            topic=debts[0] if debts else None,
        )

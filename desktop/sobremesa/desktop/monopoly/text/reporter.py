"""What Monopoly's events meant. This module loads no Qt.

The kinds: landing, card, salary, rent, waived, pot, payment, debt, jail, freed, purchase, group, trade,
refusal, building, selling, mortgaging, lifting, knock_out (of `seat`, by `winner`) and last_round.
"""

from dataclasses import replace

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.board import BOARD, GO, JAIL
from sobremesa.core.monopoly.cards import CARDS, CHANCE
from sobremesa.core.monopoly.events import deeds, money, trades, turns
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.state import State
from sobremesa.desktop.language import tr
from sobremesa.desktop.monopoly.text.cards import card_order, card_story
from sobremesa.desktop.monopoly.text.estate_news import EstateNews, on_board
from sobremesa.desktop.monopoly.text.money_news import MoneyNews
from sobremesa.desktop.monopoly.text.words import Words, deck_name
from sobremesa.desktop.story.happening import TRIFLE, Happening
from sobremesa.desktop.story.reporter import Reporter


class MonopolyReporter(Reporter[State, Event]):
    def __init__(self, names: list[str], you: int | None, state: State, words: Words) -> None:
        super().__init__(names, you, state)
        self._words = words
        self._money, self._estate = MoneyNews(self, words), EstateNews(self, words)
        self._card: Happening | None = None  # drawn in this move
        self._deck = ""  # its name
        self._is_told = False  # whether this move has had a happening, beyond a salary

    def read(self, event: Event) -> None:
        if isinstance(event, turns.Moved) and event.gait == "tycoon":
            self._card, self._is_told = None, False  # a landing of its own
        for news in (*self._of_turns(event), *self._money.read(event), *self._estate.read(event)):
            if self._card and news.kind != "card":
                is_its_order = news.kind in ("payment", "jail")
                news = replace(
                    news,
                    cause=self._card,
                    note=self._deck if is_its_order else news.note,
                    picture=self._card.picture if news.kind == "payment" else news.picture,
                    topic=self._card.topic if is_its_order else news.topic,
                )
            self._is_told |= news.kind != "salary"
            self.tell(news)

    def finish_move(self) -> None:
        seats = [
            event.seat
            for event in self.events
            if isinstance(event, turns.Moved)
            or (isinstance(event, turns.DiceRolled) and self.state.players[event.seat].in_jail)
        ]
        # Rent that is yet to be claimed is for its owner to notice.
        is_open = any(isinstance(event, deeds.DeedOffered | money.RentClaimable) for event in self.events)
        if seats and self.state.players[seats[-1]].square != GO and not self._is_told and not is_open:
            self.tell(self._landing(seats[-1]))
        self._card, self._is_told = None, False

    def _of_turns(self, event: Event) -> list[Happening]:
        limit = self.state.options.round_limit
        match event:
            case turns.CardDrawn():
                self._card = self._drawing(event.seat, event.card)
                self._deck = deck_name(CARDS[event.card].deck)
                return [self._card]
            case turns.Jailed():
                return [self._jailing(event)]
            case turns.LeftJail(seat=seat):
                words = self.say(seat, tr("You got out of jail"), tr("{name} got out of jail"))
                is_chosen = event.release != "double"
                return [Happening("freed", seat, words, 5, picture="monopoly/jail-card", is_chosen=is_chosen)]
            case turns.RoundEnded() if limit and self.state.round + 2 == limit:
                words, detail = tr("The last round"), tr("When it ends, the richest player wins.")
                return [Happening("last_round", NOBODY, words, 65, detail=detail, picture="common/trophy")]
            case trades.OfferAnswered(answer="refused", receiver=seat, offerer=other):
                words = self.say_to(
                    seat,
                    other,
                    tr("You refused {other}’s offer"),
                    tr("{name} refused your offer"),
                    tr("{name} refused {other}’s offer"),
                )
                picture = "monopoly/handshake"
                return [Happening("refusal", seat, words, 1, (other,), picture=picture, is_chosen=True)]
        return []

    def _drawing(self, seat: int, card: str) -> Happening:
        drawn, amount = CARDS[card], self._words.money(CARDS[card].value)
        everyone = tuple(self.state.seats_from(seat)[1:])
        yours, theirs, weight = tr("You drew from {deck}"), tr("{name} drew from {deck}"), 4
        if drawn.effect == "jail_free":
            yours, theirs, weight = tr("You drew a jail card"), tr("{name} drew a jail card"), 12
        elif drawn.effect == "pay_each":
            yours, theirs = tr("You had to pay everyone {amount}"), tr("{name} had to pay everyone {amount}")
        elif drawn.effect == "collect_each":
            yours, theirs = tr("Everyone had to pay you {amount}"), tr("Everyone had to pay {name} {amount}")
        is_for_all = drawn.effect in ("pay_each", "collect_each")
        return Happening(
            "card",
            seat,
            self.say(seat, yours, theirs, deck=deck_name(drawn.deck), amount=amount),
            15 if is_for_all else weight,
            everyone if is_for_all else (),
            detail=f"{tr('“{story}”', story=card_story(card))} {card_order(card, self._words)}",
            picture="monopoly/chance" if drawn.deck == CHANCE else "monopoly/chest",
            topic=("card", self.at),
        )

    def _jailing(self, event: turns.Jailed) -> Happening:
        seat = event.seat
        words = self.say(seat, tr("You went to jail"), tr("{name} went to jail"))
        detail = tr("That was the third double in a row.") if event.cause == "doubles" else ""
        places, picture = on_board(JAIL), "monopoly/go-to-jail"
        return Happening("jail", seat, words, 26, detail=detail, loser=seat, places=places, picture=picture)

    def _landing(self, seat: int) -> Happening:
        """A roll that led to nothing, and why."""
        state, player = self.state, self.state.players[seat]
        square, detail = player.square, ""
        yours, theirs = tr("You landed on {square}"), tr("{name} landed on {square}")
        if player.in_jail:
            yours, theirs = tr("You rolled no double, in jail"), tr("{name} rolled no double, in jail")
        elif state.owners[square] == seat:
            detail = self.say(seat, tr("It is your own."), tr("It is {name}’s own."))
        elif state.is_mortgaged(square):
            detail = tr("It is mortgaged, so no rent is due.")
        words = self.say(seat, yours, theirs, square=self._words.place(square))
        picture = {"jail": "jail", "free_parking": "free-parking"}.get(BOARD[square].kind)
        return Happening(
            "landing", seat, words, TRIFLE, detail=detail, picture=f"monopoly/{picture}" if picture else ""
        )

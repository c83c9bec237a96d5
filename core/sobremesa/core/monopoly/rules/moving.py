"""Rolling, moving, and what each square and card does."""

from typing import Final

from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    DOUBLES_TO_JAIL,
    GO,
    JAIL_TRIES,
    MOST_PLAYERS,
    POT,
    SALARY,
    SQUARES,
    STATIONS,
    UTILITIES,
    Group,
    Square,
)
from sobremesa.core.monopoly.cards import CARDS, CHANCE, CHEST, DECK_IDS, Card
from sobremesa.core.monopoly.events.deeds import DeedOffered
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.events.turns import (
    CardDrawn,
    DiceRolled,
    DiceThrown,
    LastTryFailed,
    LeftJail,
    Moved,
)
from sobremesa.core.monopoly.rules.debts import charge
from sobremesa.core.monopoly.rules.jail import send_to_jail
from sobremesa.core.monopoly.rules.rent import demand_rent, rent
from sobremesa.core.monopoly.rules.travel import offer_travel
from sobremesa.core.monopoly.rules.turn import THROWS, Turn, faces
from sobremesa.core.monopoly.rules.worth import repairs_bill
from sobremesa.core.monopoly.words import Purpose

# The commonest events are made once and shared by every log.
_ROLLS: Final = [DiceRolled(seat, *faces(throw)) for seat in range(MOST_PLAYERS) for throw in range(THROWS)]
_WALKS: Final = [Moved(seat, square, "walk") for seat in range(MOST_PLAYERS) for square in range(SQUARES)]
_SALARIES: Final = [Paid(BANK, seat, SALARY, "salary", GO) for seat in range(MOST_PLAYERS)]


def roll(turn: Turn, seat: int) -> None:
    state = turn.state
    player = state.players[seat]
    dice = _ROLLS[seat * THROWS + turn.next_throw(seat)]
    turn.emit(dice)
    if not player.in_jail:
        if state.doubles == DOUBLES_TO_JAIL:
            send_to_jail(turn, seat, "doubles")
        else:
            walk(turn, seat)
    elif dice.first == dice.second:
        turn.emit(LeftJail(seat, "double"))
        walk(turn, seat)
    elif player.jail_turns == JAIL_TRIES:
        turn.emit(LastTryFailed(seat))


def throw_aside(turn: Turn, seat: int, purpose: Purpose) -> int:
    """The total of a throw that moves nobody."""
    first, second = faces(turn.next_throw(seat))
    turn.emit(DiceThrown(seat, first, second, purpose))
    return first + second


def walk(turn: Turn, seat: int) -> None:
    """Move by the dice on the table."""
    state = turn.state
    square = (state.players[seat].square + state.first_die + state.second_die) % SQUARES
    _go_forward(turn, _WALKS[seat * SQUARES + square], None)


def _go_forward(turn: Turn, move: Moved, card: Card | None) -> None:
    reaches_go = move.square < turn.state.players[move.seat].square
    turn.emit(move)
    if move.square == GO:
        turn.emit(Paid(BANK, move.seat, turn.state.options.go_landing, "salary", GO))
    elif reaches_go:
        turn.emit(_SALARIES[move.seat])
    _land(turn, move.seat, BOARD[move.square], card)


def _land(turn: Turn, seat: int, square: Square, card: Card | None) -> None:
    state = turn.state
    if square.price:
        _land_on_deed(turn, seat, square, card)
    elif square.tax:
        charge(turn, seat, state.options.fines_go_to, square.tax, "tax", square.index)
    elif square.kind == "chance":
        _obey(turn, seat, _draw(turn, seat, CHANCE))
    elif square.kind == "chest":
        _obey(turn, seat, _draw(turn, seat, CHEST))
    elif square.kind == "go_to_jail":
        send_to_jail(turn, seat, "square")
    elif state.pot and square.kind == "free_parking":
        turn.emit(Paid(POT, seat, state.pot, "pot", square.index))


def _land_on_deed(turn: Turn, seat: int, deed: Square, card: Card | None) -> None:
    state = turn.state
    owner = state.owners[deed.index]
    if owner == BANK:
        turn.emit(DeedOffered(seat, deed.index))
        return
    if deed.group is STATIONS:
        offer_travel(turn, seat)  # it waits under the rent
    if owner == seat or state.mortgaged & deed.bit:
        return
    if card is not None and card.effect == "next_utility":
        amount = throw_aside(turn, seat, "rent") * state.options.utility_multiples[1]
    else:
        amount = rent(state, deed.index, state.first_die + state.second_die)
    if card is not None and card.effect == "next_station":
        amount *= card.value
    demand_rent(turn, seat, deed.index, amount)


def _draw(turn: Turn, seat: int, index: int) -> Card:
    deck, stream = turn.state.decks[index], DECK_IDS[index]
    given = turn.chance.scripted(stream, deck.draws)
    if isinstance(given, str) and (given in deck.unseen or given in deck.used):
        card = given
    elif deck.unseen:
        card = deck.unseen[turn.chance.below(stream, deck.draws, len(deck.unseen))]
    else:
        card = deck.used[0]
    turn.emit(CardDrawn(seat, card))
    return CARDS[card]


def next_of(group: Group, square: int) -> int:
    """The first square of a group that lies ahead."""
    for ahead in group.squares:
        if ahead > square:
            return ahead
    return group.squares[0]


def _obey(turn: Turn, seat: int, card: Card) -> None:
    state, effect = turn.state, card.effect
    here = state.players[seat].square
    if effect == "collect":
        turn.emit(Paid(BANK, seat, card.value, "card", here))
    elif effect == "advance":
        _go_forward(turn, Moved(seat, card.value, "advance"), card)
    elif effect == "pay":
        charge(turn, seat, state.options.fines_go_to, card.value, "card", here)
    elif effect == "next_station":
        _go_forward(turn, Moved(seat, next_of(STATIONS, here), "advance"), card)
    elif effect == "next_utility":
        _go_forward(turn, Moved(seat, next_of(UTILITIES, here), "advance"), card)
    elif effect == "back":
        turn.emit(Moved(seat, here - card.value, "back"))
        _land(turn, seat, BOARD[here - card.value], card)
    elif effect == "go_to_jail":
        send_to_jail(turn, seat, "card")
    elif effect == "repairs":
        charge(turn, seat, state.options.fines_go_to, repairs_bill(state, seat, card.deck), "repairs", here)
    elif effect == "pay_each":
        for other in state.seats_from(seat)[1:]:
            charge(turn, seat, other, card.value, "card", here)
    elif effect == "collect_each":
        for other in state.seats_from(seat)[1:]:
            charge(turn, other, seat, card.value, "card", here)

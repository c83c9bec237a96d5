"""Rolling, moving, and what each square and card does."""

from typing import Final

from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    DOUBLES_TO_JAIL,
    GO,
    JAIL_TRIES,
    MOST_PLAYERS,
    NOWHERE,
    POT,
    SALARY,
    SQUARES,
    STATIONS,
    UTILITIES,
    Group,
    Square,
)
from sobremesa.core.monopoly.cards import CARDS, CHANCE, CHEST, DECK_IDS, Card
from sobremesa.core.monopoly.events.base import STEP_DONE
from sobremesa.core.monopoly.events.deeds import DeedOffered
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.events.speed_die import (
    MoveOffered,
    SpeedDieGained,
    ThreeDiceRolled,
    ThreeDiceThrown,
    TycoonAwaited,
)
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
from sobremesa.core.monopoly.rules.speed_die import next_speed_face, rolls_speed_die, tycoons_square
from sobremesa.core.monopoly.rules.travel import offer_travel
from sobremesa.core.monopoly.rules.turn import THROWS, Turn, faces
from sobremesa.core.monopoly.rules.worth import repairs_bill
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.words import Gait, Purpose

# The commonest events are made once and shared by every log.
_ROLLS: Final = [DiceRolled(seat, *faces(throw)) for seat in range(MOST_PLAYERS) for throw in range(THROWS)]
_WALKS: Final = [Moved(seat, square, "walk") for seat in range(MOST_PLAYERS) for square in range(SQUARES)]
_SALARIES: Final = [Paid(BANK, seat, SALARY, "salary", GO) for seat in range(MOST_PLAYERS)]


def roll(turn: Turn, seat: int) -> None:
    state = turn.state
    player = state.players[seat]
    dice = _ROLLS[seat * THROWS + turn.next_throw(seat)]
    if rolls_speed_die(state, seat):
        _roll_three(turn, ThreeDiceRolled(seat, dice.first, dice.second, next_speed_face(turn, seat)))
        return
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


def _roll_three(turn: Turn, dice: ThreeDiceRolled) -> None:
    state, seat = turn.state, dice.seat
    turn.emit(dice)
    if state.doubles == DOUBLES_TO_JAIL:
        send_to_jail(turn, seat, "doubles")
    elif dice.speed == "bus" or state.shows_three_alike():
        turn.emit(MoveOffered(seat))
    else:
        if dice.speed == "tycoon":
            turn.emit(TycoonAwaited(seat))
        walk(turn, seat)


def move_to(turn: Turn, seat: int, square: int) -> None:
    """Move to the square chosen after the bus, or after three alike."""
    gait: Gait = "bus" if turn.state.speed_die == "bus" else "three_alike"
    turn.emit(STEP_DONE)
    _go_forward(turn, Moved(seat, square, gait), None)


def follow_tycoon(turn: Turn, seat: int) -> None:
    square = tycoons_square(turn.state, seat)
    if square != NOWHERE and not turn.state.players[seat].in_jail:
        _go_forward(turn, Moved(seat, square, "tycoon"), None)


def throw_aside(turn: Turn, seat: int, purpose: Purpose) -> int:
    """The total of a throw that moves nobody."""
    first, second = faces(turn.next_throw(seat))
    if rolls_speed_die(turn.state, seat):
        turn.emit(ThreeDiceThrown(seat, first, second, purpose, next_speed_face(turn, seat)))
    else:
        turn.emit(DiceThrown(seat, first, second, purpose))
    return turn.state.dice_total()


def walk(turn: Turn, seat: int) -> None:
    """Move by the dice on the table."""
    state = turn.state
    square = (state.players[seat].square + state.dice_total()) % SQUARES
    _go_forward(turn, _WALKS[seat * SQUARES + square], None)


def salary_on_the_way(state: State, seat: int, square: int) -> int:
    """For moving forward to a square; the one that the player stands on is a whole lap away."""
    if square > state.players[seat].square:
        return 0
    return state.options.go_landing if square == GO else SALARY


def _go_forward(turn: Turn, move: Moved, card: Card | None) -> None:
    state, seat = turn.state, move.seat
    salary = salary_on_the_way(state, seat, move.square)
    turn.emit(move)
    if salary:
        turn.emit(_SALARIES[seat] if salary == SALARY else Paid(BANK, seat, salary, "salary", GO))
        if state.options.speed_die and not state.players[seat].has_speed_die:
            turn.emit(SpeedDieGained(seat))
    _land(turn, seat, BOARD[move.square], card)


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
        amount = rent(state, deed.index, state.dice_total())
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

"""Turns, dice, moves, cards, jail and the end."""

from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from sobremesa.core.monopoly.board import BANK
from sobremesa.core.monopoly.cards import CARDS, JAIL_CARDS, without
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import TO_END_TURN, TO_ROLL, GameOver, ToLeaveJail, ToTravel, WalkFromJail
from sobremesa.core.monopoly.words import Ending, Gait, JailCause, Purpose, Release, Transfer


@dataclass(unsafe_hash=True)
class DiceThrown(Event):
    """A throw that moves nobody: for who starts, or for a utility's rent."""

    seat: int
    first: int
    second: int
    purpose: Purpose

    def __init__(self, seat: int, first: int, second: int, purpose: Purpose) -> None:
        self.seat = seat
        self.first = first
        self.second = second
        self.purpose = purpose

    def apply(self, state: State) -> None:
        state.players[self.seat].throws += 1
        state.first_die = self.first
        state.second_die = self.second
        state.speed_die = None


@dataclass(unsafe_hash=True)
class StarterChosen(Event):
    seat: int

    def apply(self, state: State) -> None:
        state.starter = self.seat


@dataclass(unsafe_hash=True)
class TurnStarted(Event):
    seat: int

    def apply(self, state: State) -> None:
        state.current = self.seat
        state.doubles = 0
        state.pending[0] = TO_ROLL


@dataclass(unsafe_hash=True)
class RoundEnded(Event):
    def apply(self, state: State) -> None:
        state.round += 1
        for player in state.players:
            player.offered = 0


@dataclass(unsafe_hash=True)
class DiceRolled(Event):
    """A roll of the player's turn, in jail or out of it."""

    seat: int
    first: int
    second: int

    def __init__(self, seat: int, first: int, second: int) -> None:
        self.seat = seat
        self.first = first
        self.second = second

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.throws += 1
        state.first_die = self.first
        state.second_die = self.second
        state.speed_die = None
        state.last_card = ""
        is_double = self.first == self.second
        state.doubles = state.doubles + 1 if is_double else 0
        if player.in_jail:
            player.jail_turns += 1
        if player.in_jail or not is_double:
            state.pending[0] = TO_END_TURN


@mypyc_attr(acyclic=True)
@dataclass(unsafe_hash=True)
class Moved(Event):
    seat: int
    square: int
    gait: Gait

    def __init__(self, seat: int, square: int, gait: Gait) -> None:
        self.seat = seat
        self.square = square
        self.gait = gait

    def apply(self, state: State) -> None:
        state.players[self.seat].square = self.square


@dataclass(unsafe_hash=True)
class TravelOffered(Event):
    seat: int

    def apply(self, state: State) -> None:
        state.pending.append(ToTravel())


@mypyc_attr(acyclic=True)
@dataclass(unsafe_hash=True)
class CardDrawn(Event):
    """A jail card stays with the player; any other goes under its deck."""

    seat: int
    card: str

    def __init__(self, seat: int, card: str) -> None:
        self.seat = seat
        self.card = card

    def apply(self, state: State) -> None:
        index = CARDS[self.card].deck
        deck = state.decks[index].after_drawing(self.card)
        if self.card in JAIL_CARDS:
            player = state.players[self.seat]
            player.jail_cards = (*player.jail_cards, self.card)
        else:
            deck = deck.after_returning(self.card)
        state.decks[index] = deck
        state.last_card = self.card


@dataclass(unsafe_hash=True)
class JailCardPassed(Event):
    """To another player, or to `BANK`, which puts it under its deck."""

    card: str
    giver: int
    taker: int
    transfer: Transfer

    def __init__(self, card: str, giver: int, taker: int, transfer: Transfer) -> None:
        self.card = card
        self.giver = giver
        self.taker = taker
        self.transfer = transfer

    def apply(self, state: State) -> None:
        giver = state.players[self.giver]
        giver.jail_cards = without(giver.jail_cards, self.card)
        if self.taker == BANK:
            index = CARDS[self.card].deck
            state.decks[index] = state.decks[index].after_returning(self.card)
        else:
            taker = state.players[self.taker]
            taker.jail_cards = (*taker.jail_cards, self.card)


@dataclass(unsafe_hash=True)
class Jailed(Event):
    seat: int
    cause: JailCause
    turns: int  # of the three, that count as spent already

    def __init__(self, seat: int, cause: JailCause, turns: int) -> None:
        self.seat = seat
        self.cause = cause
        self.turns = turns

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.in_jail = True
        player.jail_turns = self.turns
        state.doubles = 0
        state.pending[0] = TO_END_TURN


@dataclass(unsafe_hash=True)
class LastTryFailed(Event):
    seat: int

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def apply(self, state: State) -> None:
        state.pending.append(ToLeaveJail())


@dataclass(unsafe_hash=True)
class LeftJail(Event):
    seat: int
    release: Release

    def __init__(self, seat: int, release: Release) -> None:
        self.seat = seat
        self.release = release

    def apply(self, state: State) -> None:
        player = state.players[self.seat]
        player.in_jail = False
        player.jail_turns = 0
        if isinstance(state.step(), ToLeaveJail):
            state.pending[-1] = WalkFromJail()


@dataclass(unsafe_hash=True)
class GameEnded(Event):
    winners: tuple[int, ...]
    ending: Ending

    def apply(self, state: State) -> None:
        state.winners = self.winners
        state.pending = [GameOver(self.ending)]
        state.debts = ()
        state.deferring = False

"""Every way in which a move's dice and cards can fall, and what the one that fell was worth."""

from functools import cache
from math import fsum
from typing import Final

from sobremesa.core.chance import Chance, Upcoming
from sobremesa.core.monopoly.actions import Action, Roll
from sobremesa.core.monopoly.board import BOARD, SQUARES, mask_of
from sobremesa.core.monopoly.bots.heuristics.landing_odds import LONGEST_ROLL, ROLL_ODDS
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.cards import CARDS, DECK_IDS
from sobremesa.core.monopoly.coach.appraisal import ANY_LUCK, appraise
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.speed_die import ThreeDiceRolled
from sobremesa.core.monopoly.events.turns import CardDrawn, DiceRolled
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.preview import landing_cost
from sobremesa.core.monopoly.rules.debts import charge
from sobremesa.core.monopoly.rules.flow import run_to_decision
from sobremesa.core.monopoly.rules.jail import send_to_jail
from sobremesa.core.monopoly.rules.moving import salary_on_the_way
from sobremesa.core.monopoly.rules.speed_die import SPEED_FACES, rolls_speed_die
from sobremesa.core.monopoly.rules.turn import THROWS, Turn, faces
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import TO_END_TURN

_NO_FACE: Final = ""
_USUAL_THROW: Final = [3, 4]  # for a utility that a card leads to, which is left out of the luck
_USUAL_FACE: Final = "bus"


class _Fall:
    """Dice that lead to the same as these, and the cards that follow them."""

    def __init__(self, dice: tuple[int, ...], face: int | str, cards: tuple[str, ...], odds: float) -> None:
        self.dice = dice
        self.face = face
        self.cards = cards
        self.odds = odds


def _alike(first: int, second: int, face: int | str) -> tuple[int, ...]:
    """One throw to stand for all with its total. Only a double and the bus make the faces matter."""
    if first == second or face == "bus":
        return (min(first, second), max(first, second))
    low = max(1, first + second - 6)
    return (low, first + second - low)


def _throws(speed_faces: list[int | str]) -> list[_Fall]:
    falls: dict[tuple[tuple[int, ...], int | str], _Fall] = {}
    for face in speed_faces:
        for throw in range(THROWS):
            first, second = faces(throw)
            dice = _alike(first, second, face)
            falls.setdefault((dice, face), _Fall(dice, face, (), 0.0)).odds += 1 / THROWS / len(speed_faces)
    return list(falls.values())


_NO_DICE: Final = [_Fall((), _NO_FACE, (), 1.0)]
_TWO_DICE: Final = _throws([_NO_FACE])
_THREE_DICE: Final = _throws(list(SPEED_FACES))


@cache
def _scripted(dice: tuple[int, ...], face: int | str, cards: tuple[str, ...]) -> Chance:
    upcoming: Upcoming = {"dice": [*dice, *_USUAL_THROW]}
    upcoming["speed_die"] = [_USUAL_FACE] if face == _NO_FACE else [face, _USUAL_FACE]
    for card in cards:
        upcoming[DECK_IDS[CARDS[card].deck]] = [card]
    return Chance(0, upcoming)


def _cards_in(events: list[Event]) -> tuple[str, ...]:
    return tuple([event.card for event in events if isinstance(event, CardDrawn)])


class Prospects:
    """Each seat's chance after every fall of an action, in a state with no chance counters."""

    def __init__(self, valuation: Valuation, state: State, seat: int, action: Action) -> None:
        self._falls: list[_Fall] = []
        outcomes: list[State] = []
        throws = _THREE_DICE if rolls_speed_die(state, seat) else _TWO_DICE
        waiting = (throws if isinstance(action, Roll) else _NO_DICE).copy()
        while waiting:
            fall, outcome = waiting.pop(), state.copy()
            drawn = _cards_in(
                GAME.perform(outcome, seat, action, _scripted(fall.dice, fall.face, fall.cards))
            )
            if len(drawn) == len(fall.cards):
                self._falls.append(fall)
                outcomes.append(outcome)
                continue
            card = drawn[len(fall.cards)]
            # Once a deck has gone round, its order is known.
            cards = state.decks[CARDS[card].deck].unseen or (card,)
            for other in cards:
                waiting.append(_Fall(fall.dice, fall.face, (*fall.cards, other), fall.odds / len(cards)))
        self._chances = appraise(valuation, outcomes)
        self.mean = [
            fsum([fall.odds * self._chances[place][player] for place, fall in enumerate(self._falls)])
            for player in range(len(state.players))
        ]

    def luck(self, events: list[Event]) -> list[float]:
        """What the fall in these events gave each seat over the mean."""
        dice: tuple[int, ...] = ()
        face: int | str = _NO_FACE
        for event in events:
            if isinstance(event, DiceRolled):
                face = event.speed if isinstance(event, ThreeDiceRolled) else _NO_FACE
                dice = _alike(event.first, event.second, face)
        cards = _cards_in(events)
        for place, fall in enumerate(self._falls):
            if fall.dice == dice and fall.face == face and fall.cards == cards:
                return [chance - self.mean[seat] for seat, chance in enumerate(self._chances[place])]
        return [0.0] * len(self.mean)  # a card that a script took from among the used ones


def rent_luck(valuation: Valuation, state: State, total: int) -> list[float]:
    """A quick part of the luck of the next white dice: whether they step on a rival's buildings."""
    seat, luck = state.current, [0.0] * len(state.players)
    player, totals = state.players[seat], range(2, LONGEST_ROLL + 1)
    squares = [(player.square + distance) % SQUARES for distance in totals]
    if player.in_jail or not mask_of(tuple(squares)) & state.built & ~player.deeds:
        return luck
    outcomes = [state.copy() for _ in squares]
    for place, square in enumerate(squares):
        turn = Turn(outcomes[place], ANY_LUCK)
        turn.state.pending[0] = TO_END_TURN
        turn.state.players[seat].cash += salary_on_the_way(state, seat, square)
        turn.state.players[seat].square = square
        if BOARD[square].kind == "go_to_jail":
            send_to_jail(turn, seat, "square")
        charge(turn, seat, state.owners[square], landing_cost(state, seat, square, place + 2), "rent", square)
        run_to_decision(turn)
    for place, chances in enumerate(appraise(valuation, outcomes)):
        weight = (1.0 if totals[place] == total else 0.0) - ROLL_ODDS[totals[place]]
        for other, chance in enumerate(chances):
            luck[other] += weight * chance
    return luck

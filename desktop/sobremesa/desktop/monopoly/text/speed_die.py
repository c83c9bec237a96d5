"""The speed die, in words. This module loads no Qt."""

from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.speed_die import (
    MoveOffered,
    ThreeDiceRolled,
    ThreeDiceThrown,
)
from sobremesa.core.monopoly.events.turns import Moved
from sobremesa.core.monopoly.preview import Landing
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.words import SpeedFace
from sobremesa.desktop.language import number, tr
from sobremesa.desktop.monopoly.text.words import Words


def face_name(face: SpeedFace) -> str:
    if isinstance(face, int):
        return number(face)
    return tr("the bus") if face == "bus" else tr("the tycoon")


def three_faces(first: int, second: int, speed: SpeedFace) -> str:
    return tr("{first}, {second} and {third}", first=first, second=second, third=face_name(speed))


def face_rule(face: SpeedFace) -> str:
    if isinstance(face, int):
        return tr("A number is added to the move. Three alike go to any square.")
    if face == "bus":
        return tr("The bus moves by either white die, or by both.")
    return tr("The tycoon moves on to the next deed for sale, or if there is none, to the next rent.")


def roll_told(
    name: str, roll: ThreeDiceRolled | ThreeDiceThrown, following: Event | None, words: Words
) -> str:
    dice = three_faces(roll.first, roll.second, roll.speed)
    if isinstance(following, MoveOffered) and roll.speed != "bus":
        return tr("{name} rolls {dice}: three alike.", name=name, dice=dice)
    if isinstance(roll, ThreeDiceRolled) and isinstance(following, Moved) and following.gait == "walk":
        return tr(
            "{name} rolls {total}, to {square}.", name=name, total=dice, square=words.place(following.square)
        )
    return tr("{name} rolls {total}.", name=name, total=dice)


def move_told(name: str, move: Moved, words: Words) -> str:
    square = words.place(move.square)
    if move.gait == "bus":
        return tr("{name} takes the bus to {square}.", name=name, square=square)
    if move.gait == "tycoon":
        return tr("The tycoon takes {name} on to {square}.", name=name, square=square)
    return tr("{name} moves to {square}.", name=name, square=square)


def landing_told(state: State, seat: int, square: int, words: Words) -> str:
    """What moving there would bring, in a few words."""
    landing, place = Landing(state, seat, square), BOARD[square]
    parts = [tr("Salary {change}", change=words.change(landing.salary))] if landing.salary else []
    if landing.is_for_sale:
        parts.append(tr("For sale at {amount}", amount=words.money(place.price)))
    elif landing.cost:
        change = words.change(-landing.cost)
        parts.append(tr("Rent {change}", change=change) if place.price else tr("Tax {change}", change=change))
    elif landing.pot:
        parts.append(tr("Pot {change}", change=words.change(landing.pot)))
    elif place.price:
        parts.append(tr("Your own") if state.owners[square] == seat else tr("Mortgaged: no rent"))
    elif place.kind in ("chance", "chest"):
        parts.append(tr("Draw a card"))
    elif place.kind == "go_to_jail":
        parts.append(tr("Straight to jail"))
    return " · ".join(parts) or tr("Nothing to pay")

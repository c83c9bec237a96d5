"""The coach's figures and verdicts in words, in either game's unit."""

from sobremesa.core.ai.coach import CHANCE, Scale
from sobremesa.desktop.language import number, percent, signed, tr

_TOO_SMALL_TO_SHOW = 0.05


def amount(scale: Scale, size: float, places: int = 1) -> str:
    if scale.unit == CHANCE:
        return percent(size, places)
    return tr("{figure} points", sense="with decimals", figure=number(size, places))


def change(scale: Scale, size: float, places: int = 1) -> str:
    sign = "" if is_trifle(scale, size * 10 ** (places - 1)) else "−" if size < 0 else "+"
    return sign + amount(scale, abs(size), places)


def is_trifle(scale: Scale, size: float) -> bool:
    """Whether it would be shown as 0."""
    return abs(size) * (100 if scale.unit == CHANCE else 1) < _TOO_SMALL_TO_SHOW


def standing(scale: Scale, value: float) -> str:
    """Of a line's `value`."""
    if scale.unit == CHANCE:
        return tr("{chance} to win", chance=percent(value, 1))
    return tr("Expected lead {points}", points=signed(value, 1))


def cost(scale: Scale, loss: float) -> str:
    if scale.unit == CHANCE:
        return tr("That gives up {amount} in chances of winning.", amount=amount(scale, loss))
    return tr("That gives up about {amount}.", amount=amount(scale, loss))


def unfinished(is_working: bool) -> str:
    return tr("The coach is still at work.") if is_working else tr("The coach could not finish.")


def size_name(size: str | None) -> str:
    names = {"slip": tr("Slip"), "mistake": tr("Mistake"), "blunder": tr("Blunder")}
    return names[size] if size else tr("Good move")


def grade_name(grade: str) -> str:
    return {
        "master": tr("Master", sense="grade"),
        "expert": tr("Expert", sense="grade"),
        "strong": tr("Strong", sense="grade"),
        "fair": tr("Fair", sense="grade"),
        "casual": tr("Casual", sense="grade"),
        "beginner": tr("Beginner", sense="grade"),
    }[grade]

"""The characters who stand between the levels, and `easy`. Each overrates something, or overlooks it."""

from typing import Final

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.bots.levels.beginners import Tastes

_NEVER: Final = -20.0
_SELDOM: Final = -9.0

# He would sooner take a new tile, and throw one away for it, than place it.
PIPO: Final = Tastes(
    tiles.ANIMAL, 5.0, placing=1.0, taking=1.5, wasting=5.0, shopping=3.0, hiring=-0.5, selling=4.5
)
NINA: Final = Tastes(
    tiles.ANIMAL,
    _SELDOM,
    placing=3.5,
    taking=4.5,
    wasting=-1.5,
    shopping=_NEVER,
    hiring=4.5,
    spending=2.0,
    selling=2.0,
)
QUIQUE: Final = Tastes(
    tiles.SHIP,
    7.5,
    placing=3.0,
    taking=1.5,
    wasting=0.5,
    hiring=4.0,
    workforce=3,
    spending=-0.5,
    selling=-3.5,
)
TOMAS: Final = Tastes(taking=5.0, wasting=1.0, shopping=_NEVER, hiring=0.5, spending=0.5, selling=-1.5)
CELIA: Final = Tastes(taking=5.0, shopping=9.0, hiring=-0.5, workforce=1, spending=-3.0, selling=4.5)
ROCIO: Final = Tastes(tiles.CASTLE, 9.0, wasting=-0.7, spending=-3.0)
EASY: Final = Tastes(wasting=-0.4, spending=-0.5, selling=0.0, scoring=3.0)
SALVA: Final = Tastes(tiles.SHIP, 1.5, selling=1.0, scoring=0.4)

"""The characters who stand between the levels, and `easy`. Each overrates something, or overlooks it."""

from typing import Final

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.bots.levels.beginners import Tastes

_NEVER: Final = -20.0
_SELDOM: Final = -9.0

# He would sooner take a new tile, and throw one away for it, than place it.
PIPO: Final = Tastes(tiles.ANIMAL, 4.0, placing=1.0, wasting=2.0, hiring=-1.0, spending=_SELDOM)
NINA: Final = Tastes(tiles.ANIMAL, _SELDOM, wasting=-3.0, hiring=5.0, workforce=38, spending=_SELDOM)
QUIQUE: Final = Tastes(
    tiles.SHIP, 7.0, placing=1.5, wasting=1.0, shopping=_NEVER, hiring=4.0, workforce=24, spending=-12.0
)
TOMAS: Final = Tastes(shopping=_NEVER, hiring=3.5, workforce=13, spending=_NEVER)
CELIA: Final = Tastes(shopping=9.0, hiring=3.5, workforce=6, spending=_SELDOM)
ROCIO: Final = Tastes(tiles.CASTLE, 9.0, wasting=-0.7, spending=-3.0)
EASY: Final = Tastes(wasting=-0.4, spending=-0.5, selling=0.0, scoring=3.0)
SALVA: Final = Tastes(tiles.SHIP, 1.5, selling=1.0, scoring=0.4)

"""Makes the bots that need NumPy and the weights. The roster imports this only when one is asked for."""

from functools import cache

from sobremesa.core.monopoly.bots.levels.hard_and_expert import EXPERT, HARD, Expert
from sobremesa.core.monopoly.bots.value.network import load_weights
from sobremesa.core.monopoly.bots.value.win_chances import Valuation


@cache
def shipped_valuation() -> Valuation:
    return Valuation(load_weights())


def hard() -> Expert:
    return Expert(shipped_valuation(), HARD)


def expert() -> Expert:
    return Expert(shipped_valuation(), EXPERT)

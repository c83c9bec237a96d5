"""The bots by name. NumPy and the weights load only when a bot that needs them is made."""

from typing import Final

from sobremesa.core.ai.bot import Benchmark, Bot, Character, Coach, RandomBot, Roster
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.levels.easy import EasyBot
from sobremesa.core.burgundy.bots.levels.medium import RulesOfThumb
from sobremesa.core.burgundy.bots.search.planner import Planner
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.state import State

_MEDIUM_WIDTH: Final = 4


def _hard() -> Bot[State, Action]:
    from sobremesa.core.burgundy.bots.levels.hard import Hard
    from sobremesa.core.burgundy.bots.value.valuation import shipped_valuer

    return Hard(shipped_valuer())


def _expert() -> Bot[State, Action]:
    from sobremesa.core.burgundy.bots.levels.expert import Expert
    from sobremesa.core.burgundy.bots.value.standings import shipped_lead_judge

    return Expert(shipped_lead_judge())


def _coach() -> Coach[State, Action]:
    from sobremesa.core.burgundy.bots.value.standings import shipped_lead_judge
    from sobremesa.core.burgundy.bots.value.valuation import shipped_valuer
    from sobremesa.core.burgundy.coach.coach import BurgundyCoach

    return BurgundyCoach(shipped_valuer(), shipped_lead_judge())


ROSTER: Final = Roster[State, Action](
    [
        Character("random", "Toupie", lambda: RandomBot(GAME)),
        Character("easy", "Margot", EasyBot),
        Character("medium", "Gaspard", lambda: Planner(RulesOfThumb(), _MEDIUM_WIDTH)),
        Character("hard", "Blanche", _hard),
        Character("expert", "Aliénor", _expert),
    ],
    {},
    _coach,
    Benchmark(["random", "random"], "actions", len),
)

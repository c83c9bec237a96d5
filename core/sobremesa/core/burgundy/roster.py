"""The bots by name. NumPy and the weights load only when a bot that needs them is made."""

from typing import Final

from sobremesa.core.ai.bot import Benchmark, Bot, RandomBot, Roster
from sobremesa.core.ai.coach import Coach
from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.bots.levels import characters
from sobremesa.core.burgundy.bots.levels.beginners import Beginner
from sobremesa.core.burgundy.bots.levels.leanings import Blend, Fond
from sobremesa.core.burgundy.bots.levels.medium import RulesOfThumb
from sobremesa.core.burgundy.bots.search.beam import Judge
from sobremesa.core.burgundy.bots.search.planner import Planner
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.state import State

_MEDIUM_WIDTH: Final = 4


def _network(rivalry: float = 0.0) -> Judge:
    from sobremesa.core.burgundy.bots.value.valuation import ScoreJudge, shipped_valuer

    return ScoreJudge(shipped_valuer(), rivalry)


def _to_win() -> Judge:
    from sobremesa.core.burgundy.bots.value.standings import shipped_lead_judge

    return shipped_lead_judge()


def _half_taught(share: float) -> Judge:
    return Blend(RulesOfThumb(), _network(), share)


def _hard() -> Bot[State, Action]:
    from sobremesa.core.burgundy.bots.levels.hard import Hard
    from sobremesa.core.burgundy.bots.value.valuation import shipped_valuer

    return Hard(shipped_valuer())


def _expert(is_hasty: bool = False) -> Bot[State, Action]:
    from sobremesa.core.burgundy.bots.levels.expert import Expert
    from sobremesa.core.burgundy.bots.value.standings import shipped_lead_judge

    return Expert(shipped_lead_judge(), batches=1) if is_hasty else Expert(shipped_lead_judge())


def _coach() -> Coach[State, Action]:
    from sobremesa.core.burgundy.bots.value.standings import shipped_lead_judge
    from sobremesa.core.burgundy.bots.value.valuation import shipped_valuer
    from sobremesa.core.burgundy.coach.coach import BurgundyCoach

    return BurgundyCoach(shipped_valuer(), shipped_lead_judge())


ROSTER: Final = Roster[State, Action](
    {
        "random": lambda: RandomBot(GAME),
        "pipo": lambda: Beginner(characters.PIPO),
        "nina": lambda: Beginner(characters.NINA),
        "quique": lambda: Beginner(characters.QUIQUE),
        "tomas": lambda: Beginner(characters.TOMAS),
        "celia": lambda: Beginner(characters.CELIA),
        "rocio": lambda: Beginner(characters.ROCIO),
        "easy": lambda: Beginner(characters.EASY),
        "salva": lambda: Beginner(characters.SALVA),
        "pilar": lambda: Planner(Fond(RulesOfThumb(), tiles.BUILDING, 7.5), 1),
        "bruno": lambda: Planner(Fond(RulesOfThumb(), tiles.SHIP, 5.0), 1),
        "medium": lambda: Planner(RulesOfThumb(), _MEDIUM_WIDTH),
        "paloma": lambda: Planner(Fond(_half_taught(0.3), tiles.ANIMAL, 3.0), 2),
        "hugo": lambda: Planner(Fond(_half_taught(0.42), tiles.MINE, 5.0), 2),
        "ines": lambda: Planner(Fond(_network(), tiles.MONASTERY, 4.0), 2),
        "ramiro": lambda: Planner(_network(rivalry=2.4), 1),
        "hard": _hard,
        "gaspar": lambda: Planner(_to_win(), 4),
        "elvira": lambda: _expert(is_hasty=True),
        "expert": _expert,
    },
    {},
    _coach,
    Benchmark(["random", "random"], "actions", len),
)

"""Monopoly's bots by name."""

from typing import Final

from sobremesa.core.ai.bot import Benchmark, Bot, RandomBot, Roster
from sobremesa.core.ai.coach import Coach
from sobremesa.core.log import Move
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.bots.baselines.dealer import Dealer
from sobremesa.core.monopoly.bots.baselines.exploiters import Insider, Shark
from sobremesa.core.monopoly.bots.baselines.fleecer import Fleecer
from sobremesa.core.monopoly.bots.baselines.thrifty import Thrifty
from sobremesa.core.monopoly.bots.levels import characters
from sobremesa.core.monopoly.bots.levels.easy_and_medium import EASY, MEDIUM, Casual
from sobremesa.core.monopoly.events.turns import TurnStarted
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.state import State


def count_turns(moves: list[Move]) -> int:
    """The turns that were played to their end, doubles included."""
    return len([event for move in moves for event in move.events if isinstance(event, TurnStarted)])


def _random() -> Bot[State, Action]:
    return RandomBot(GAME)


def _hard() -> Bot[State, Action]:
    from sobremesa.core.monopoly.bots.levels.with_shipped_weights import hard

    return hard()


def _expert() -> Bot[State, Action]:
    from sobremesa.core.monopoly.bots.levels.with_shipped_weights import expert

    return expert()


def _insider() -> Bot[State, Action]:
    from sobremesa.core.monopoly.bots.levels.with_shipped_weights import expert

    return Insider(expert().judge)


def _coach() -> Coach[State, Action]:
    from sobremesa.core.monopoly.bots.levels.with_shipped_weights import expert
    from sobremesa.core.monopoly.coach.coach import MonopolyCoach

    return MonopolyCoach(expert())


ROSTER: Final = Roster[State, Action](
    {
        "random": _random,
        "pipo": lambda: characters.Splurger(characters.SPLURGER),
        "tomas": lambda: characters.Miser(characters.MISER),
        "nina": lambda: characters.Picky(characters.PINK),
        "easy": lambda: Casual(EASY),
        "bruno": lambda: Casual(characters.RAILWAY),
        "medium": lambda: Casual(MEDIUM),
        "hugo": lambda: characters.Bargainer(MEDIUM, _hard()),
        "hard": _hard,
        "expert": _expert,
    },
    {"thrifty": Thrifty, "dealer": Dealer, "fleecer": Fleecer, "shark": Shark, "insider": _insider},
    _coach,
    Benchmark(["thrifty"] * 4, "turns", count_turns),
)

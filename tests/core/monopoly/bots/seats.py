"""Asks Monopoly's bots about a table."""

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.monopoly import EndTurn, Roll
from sobremesa.core.monopoly.roster import ROSTER

BOTS = {**ROSTER.levels, **ROSTER.baselines}
LEVELS = ["easy", "medium", "hard", "expert"]
STRONG = ["hard", "expert"]
TURN_OVER = {"pending": [{"type": "to_end_turn"}]}


def thinking(**budget):
    return Thinking(1, **budget)


def choice(bot, table):
    action = BOTS[bot]().choose(table.state, table.to_act, thinking())
    assert table.refusal(action) is None
    return action


def actions_of(bot, table):
    """Let the bot play the seat to act until it would roll or end its turn, or someone else is asked."""
    seat, played = table.to_act, []
    while table.to_act == seat and not isinstance(action := choice(bot, table), (Roll, EndTurn)):
        table.play(action)
        played.append(action)
    return played

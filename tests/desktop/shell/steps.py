"""Ways to get through any game quickly."""

from PySide6.QtCore import Qt

from sobremesa.core import new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.match import Match
from sobremesa.core.seating import make_bot
from sobremesa.desktop.table.frame import Play

CTRL = Qt.KeyboardModifier.ControlModifier


def sensible(match, level="easy"):
    timeline = match.timeline
    bot = make_bot(timeline.game, timeline.setup.options, level)
    return bot.choose(timeline.state, match.to_act, Thinking(timeline.cursor))


def decide(table, times=1):
    """Make a person's next decisions, and wait for the one after."""
    for _ in range(times):
        table.wait_for_person()
        table.screen.command(Play(table.match.to_act, sensible(table.match)))
    table.wait_for_person()


def played(game, players, moves=None, seed=3, level="medium"):
    """A match that a bot has played for every seat, people's too: for so many moves, or to its end."""
    match = new_match(game, players, seed=seed)
    while match.to_act is not None and match.timeline.cursor != moves:
        match.play(match.to_act, sensible(match, level))
    return match


def all_but_finished(game, players, **more):
    """A match one person's decision from its end, and that decision."""
    timeline = played(game, players, **more).timeline
    last = timeline.moves[-1]
    return Match(timeline.fork(timeline.cursor - 1)), Play(last.seat, last.action)

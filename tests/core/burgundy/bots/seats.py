"""Lets a bot play a turn."""

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.burgundy.roster import ROSTER


def thinking(effort=0.2):
    return Thinking(1, effort)


def play_turn(match, level):
    bot, seat, rounds = ROSTER.levels[level](), match.to_act, match.timeline.state.rounds_played()
    played = []
    while (match.to_act, match.timeline.state.rounds_played()) == (seat, rounds):
        played.append(bot.choose(match.timeline.state, seat, thinking()))
        match.play(seat, played[-1])
    return played

"""Pairs of turns from whole games, which between them draw every reason from the coach."""

from functools import cache
from random import Random

from sobremesa.core import new_match
from sobremesa.core.burgundy import Buy, EndTurn, TakeWorkers
from sobremesa.core.burgundy.bots.levels.medium import RulesOfThumb
from sobremesa.core.burgundy.bots.search.beam import plan_turns, start_of
from sobremesa.core.burgundy.coach.reasons.choosing import merits_of
from sobremesa.core.burgundy.coach.reasons.course import Course
from sobremesa.core.burgundy.coach.reasons.rivals import what_can_wait
from sobremesa.core.burgundy.coach.reasons.thrift import advantages
from sobremesa.core.burgundy.legal import legal_actions
from tests.core.burgundy.table import Table

GAMES = [(2, 1, {}), (3, 2, {"board": "random", "edition": 2019}), (4, 3, {"board": 4}), (2, 4, {})]


def pairs_of_turns(players, seed, options):
    """A state, a sound turn from it and a random one."""
    match, rng = new_match("burgundy", list("ABCD"[:players]), options, seed=seed), Random(seed)
    while match.to_act is not None:
        start = any_turn = start_of(match.timeline.state.copy())
        while not any_turn.is_finished:
            any_turn = any_turn.then(rng.choice(legal_actions(any_turn.state)))
        sound = plan_turns([start], RulesOfThumb(), 2)[0][0].actions()
        yield start.state, sound, any_turn.actions()
        for action in sound:
            match.play(match.to_act, action)


def every_merit(state, actions, other_actions):
    """Not only the few that would be shown."""
    course, other = Course(state, actions), Course(state, other_actions)
    return merits_of(course) + advantages(course, other) + what_can_wait(course, other)


def late_purchase():
    """A choice that those games lack."""
    table = Table(silver=2, dice=[1], position={"phase": "E", "black_depot": ["mine", None, None, None]})
    return table.state, [TakeWorkers(1), EndTurn()], [TakeWorkers(1), Buy(0, 0)]


@cache
def merits_in_games():
    pairs = [pair for game in GAMES for pair in pairs_of_turns(*game)]
    return [
        (state, actions, other, every_merit(state, actions, other))
        for state, *both in [*pairs, late_purchase()]
        for actions, other in (both, both[::-1])
    ]

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.monopoly import MoveTo, Roll
from sobremesa.core.monopoly.board import DEEDS
from sobremesa.core.monopoly.roster import ROSTER
from tests.core.monopoly.table import ORANGE, Table, own

BOTS = {name: make for name, make in (ROSTER.levels | ROSTER.baselines).items() if name != "random"}


def choosing(square, dice, face, deeds):
    player = {"square": square, "has_speed_die": True}
    return Table(player, deeds=deeds, dice=dice, speed=[face], speed_die=True).play(Roll()).state


def before_hotels():
    """The bus goes to two hotels, or past them to a deed of the player's own."""
    return choosing(14, (2, 5), "bus", own(1, *ORANGE, level=5) | own(0, 21))


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_takes_the_bus_past_hotels(name):
    assert BOTS[name]().choose(before_hotels(), 0, Thinking(0)) == MoveTo(21)


@pytest.mark.parametrize("name", BOTS)
def test_with_three_alike_a_bot_goes_to_the_street_that_completes_its_group(name):
    state = choosing(0, (2, 2), 2, own(0, 16, 18))
    assert BOTS[name]().choose(state, 0, Thinking(0)) == MoveTo(19)


def test_with_nothing_to_buy_a_bot_goes_round_for_its_salary():
    state = choosing(25, (2, 2), 2, own(0, *DEEDS))
    assert BOTS["medium"]().choose(state, 0, Thinking(0)).square <= 25


def test_the_coach_says_which_square_and_why_and_what_a_hotel_costs():
    coach = ROSTER.coach()
    advice, second = coach.advise(choosing(0, (2, 2), 2, own(0, 16, 18)), 0, 2)
    assert (advice.action, advice.reasons[0]) == (MoveTo(19), "completes_group")
    assert advice.value > second.value
    assert coach.judge(before_hotels(), 0, MoveTo(19)).best.action == MoveTo(21)


@pytest.mark.parametrize("bots", [list(BOTS)[::2], list(BOTS)[1::2]])
def test_every_bot_plays_with_it(bots):
    names, position = [f"bot:{name}" for name in bots], {"players": [{"has_speed_die": True}] * len(bots)}
    upcoming = {"speed_die": ["bus"] * 20}
    match = new_match("monopoly", names, {"speed_die": True}, 1, position=position, upcoming=upcoming)
    match.play_bots(10)
    choosers = {move.seat for move in match.timeline.moves if isinstance(move.action, MoveTo)}
    assert choosers == set(range(len(bots)))

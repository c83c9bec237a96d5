import pytest

from sobremesa.core.monopoly.board import DEEDS
from sobremesa.core.monopoly.bots.value.forecast import next_turn
from tests.core.monopoly.table import Table, own


def landings(deeds, has_speed_die):
    return next_turn(Table({"has_speed_die": has_speed_die}, deeds=deeds, speed_die=True).state, 0)


def test_the_speed_die_adds_to_a_roll_half_of_the_time():
    # Three squares on: a 1 and a 2, and the speed die shows a picture. Or two 1s and a 1.
    assert landings(own(0, *DEEDS), False)[3] == pytest.approx(2 / 36)
    assert landings(own(0, *DEEDS), True)[3] == pytest.approx(2 / 36 * 3 / 6 + 1 / 36 * 1 / 6)


def test_the_tycoon_leads_to_a_rivals_only_deed_from_anywhere():
    deeds = own(0, *DEEDS) | own(1, 39)

    assert landings(deeds, False)[39] == 0
    assert landings(deeds, True)[39] == pytest.approx(2 / 6)

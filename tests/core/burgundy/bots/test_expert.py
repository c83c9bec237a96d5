from math import exp

import pytest

from sobremesa.core.burgundy.bots.value.win_chances import lead_as_good_as, lead_of
from sobremesa.core.burgundy.roster import ROSTER
from tests.core.burgundy.bots.seats import play_turn, thinking
from tests.core.burgundy.table import Table


def chance(lead, spread):
    return 1 / (1 + exp(-lead / spread))


@pytest.mark.parametrize("standings", [[190.0, 184.0], [200.0, 210.0, 150.0], [90.0, 90.0, 90.0, 90.0]])
def test_a_lead_stands_for_the_softmax_of_the_standings(standings):
    odds = [exp(standing / 5) for standing in standings]

    chances = [chance(lead_of(standings, seat, 5.0), 5.0) for seat in range(len(standings))]

    assert chances == pytest.approx([each / sum(odds) for each in odds])


@pytest.mark.parametrize("leads", [[3.0], [-8.0, 1.0, 20.0], [-30.0, -2.0]])
def test_several_leads_are_worth_their_mean_chance_of_winning(leads):
    mean = sum(chance(lead, 4.0) for lead in leads) / len(leads)

    assert chance(lead_as_good_as(leads, 4.0), 4.0) == pytest.approx(mean)


@pytest.mark.parametrize("gap", [10.0, 5000.0])
def test_a_gamble_is_liked_from_behind_and_shunned_from_ahead_however_wide_the_gap(gap):
    assert lead_as_good_as([-gap - 9, -gap + 8], 2.0) > -gap
    assert lead_as_good_as([gap - 8, gap + 9], 2.0) < gap


@pytest.mark.parametrize(("scores", "depot"), [((100, 60), 5), ((60, 100), 6)])
@pytest.mark.parametrize("bot", ["gaspar", "expert"])
def test_a_bot_that_plays_to_win_blocks_the_rival_who_could_beat_it(bot, scores, depot):
    miner = {"duchy": {24: "mine", 29: "mine"}, "dice": [5, 3]}
    builder = {"duchy": {1: "castle", 2: "castle"}, "dice": [6, 6]}
    table = Table(
        score=105,
        dice=[5],
        workers=1,
        rivals=[{**miner, "score": scores[0]}, {**builder, "score": scores[1]}],
        position={"phase": "E", "round": 5, "depots": {5: {"tiles": ["mine"]}, 6: {"tiles": ["castle"]}}},
    )

    assert play_turn(table.match, bot)[0].depot == depot


def test_what_expert_remembers_never_changes_its_judgement():
    def judgement(bot, table):
        return [(each.line.actions(), each.leads) for each in bot.rank(table.state, thinking())]

    # Tables that differ in little, so that one could be mistaken for another.
    position = {"depots": {5: {"tiles": ["mine", "monastery_15"]}}}
    tables = [
        Table(dice=[5], sold={1: 1}, position=position, options={"edition": edition}, rivals=[{"dice": dice}])
        for edition, dice in [(2011, [1]), (2019, [1]), (2011, [5]), (2011, [1])]
    ]
    seasoned = ROSTER.levels["expert"]()

    remembering = [judgement(seasoned, table) for table in tables]

    assert remembering == [judgement(ROSTER.levels["expert"](), table) for table in tables]
    assert remembering[0] not in remembering[1:3]
    assert any(len(leads) > 6 for _, leads in remembering[0])

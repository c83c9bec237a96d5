from sobremesa.core.analysis.review import whole_report
from sobremesa.core.burgundy import Place, Take
from sobremesa.core.burgundy.roster import ROSTER
from tests.core.burgundy.bots.seats import play_turn
from tests.core.burgundy.table import Table, last_turn


def test_the_outlook_starts_near_a_strong_players_score_and_ends_at_the_final_score(medium_game):
    coach, timeline = ROSTER.coach(), medium_game.timeline

    assert all(170 < score < 240 for score in coach.outlook(timeline.state_at(0)))
    assert coach.outlook(timeline.state) == timeline.game.scores(timeline.state)


def test_a_hint_has_the_best_action_its_worth_and_a_reason():
    table = last_turn(storage=["mine"], duchy={24: "mine", 29: "mine"}, dice=[3])

    advice, second = ROSTER.coach().advise(table.state, 0, 2)

    # 6 + 2 + 5 points and the mine's silver, against one point for two workers.
    assert (advice.action, advice.reasons[0], advice.value - second.value) == (
        Place("mine", 33, 3),
        "completes_colour",
        13,
    )


def test_review_ranks_a_planted_blunder_worst():
    miner = {"duchy": {24: "mine", 29: "mine"}, "storage": ["mine", "ship", "cow_2"], "dice": [3, 5]}
    position = {"phase": "D", "round": 5, "depots": {5: {"tiles": [None, "monastery_1"]}}}
    table = Table(position=position, **miner)
    table.play(Take(5, 1, 5, "mine"))
    while table.match.to_act is not None:
        play_turn(table.match, "hard")

    worst = whole_report(table.match.timeline.fork(4), ROSTER.coach()).mistakes([0])[0]

    assert worst.move == 1
    assert worst.verdict.loss > 8

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.coach import Reason
from sobremesa.core.monopoly import Build, EndTurn, Lift, Mortgage, Sell
from sobremesa.core.monopoly.coach.reasons.grounds import GENERAL_REASONS, THEMES
from sobremesa.core.monopoly.game import GAME
from sobremesa.desktop.narration import narrator_for, steps_of
from tests.core.monopoly.coach.scenes import reasons_in_scenes
from tests.desktop.monopoly.positions import NAMES, ORANGE, owned, sit


@pytest.mark.parametrize("spoken", ["en", "es"], indirect=True)
def test_every_reason_and_theme_has_words_of_its_own(spoken):
    timeline = new_match("monopoly", NAMES[:3]).timeline
    narrator = narrator_for(timeline)
    reasons = [reason for reason, *_ in reasons_in_scenes()]
    reasons += [Reason("suits_both", {"rival": 1}), *map(Reason, GENERAL_REASONS)]

    told = {reason.id: narrator.reason(timeline.state, 0, reason) for reason in reasons}

    assert len(set(told.values())) == len(told)
    assert len(set(map(narrator.theme, THEMES))) == len(THEMES)


def test_a_reason_names_the_rival_the_group_and_a_utilitys_multiple():
    timeline = new_match("monopoly", NAMES[:3], {"edition": "london", "currency": "pounds"}).timeline
    reasons = [
        Reason("gives_group", {"rival": 2, "square": 19, "houses": 6}),
        Reason("cheap_loan", {"square": 28, "loan": 75, "rent": 4}),
    ]

    assert [narrator_for(timeline).reason(timeline.state, 0, reason) for reason in reasons] == [
        "The alternative lets Carmen complete the oranges, with cash for 6 houses.",
        "Mortgaging Water Works raises £75, and gives up a rent of 4 times the dice.",
    ]
    assert (
        narrator_for(timeline).reason(timeline.state, 0, reasons[0], True).startswith("The move played lets")
    )


def test_a_run_of_building_is_one_step_with_an_arrow_to_each_street(table):
    deeds = owned(0, *ORANGE, 5) | owned(0, 15, mortgaged=True)
    sit(table, deeds, ({"cash": 330}, {}), options={"edition": "london"}, pending=[{"type": "to_end_turn"}])
    line = [Lift(15), Build(19), Build(18), Mortgage(5), Build(16), EndTurn()]

    steps = steps_of(GAME, table.board.narrator, table.state, 0, line)

    assert [step.words for step in steps[1:]] == [
        "Mortgage King's Cross Station, and build 3 houses on the oranges for M300",
        "End the turn",
    ]
    assert [action for step in steps for action in step.actions] == line
    assert [
        (each.number, each.start, each.end) for each in table.board.arrows(table.frame, 0, steps[:2])
    ] == [
        (1, ("pledged", 15), ("square", 15)),
        (2, "house", ("square", 19)),
        (2, "house", ("square", 18)),
        (2, ("square", 5), "bank"),
        (2, "house", ("square", 16)),
    ]


def test_a_run_of_sales_is_one_step(table):
    sit(table, owned(0, *ORANGE, level=1))

    (step,) = steps_of(GAME, table.board.narrator, table.state, 0, [Sell(16), Sell(18)])

    assert step.words == "Sell 2 buildings on the oranges for M100"


def test_deeds_are_labelled_and_the_best_stands_out(table):
    sit(table)

    labels = table.board.worth_labels(table.frame, 0, {(19,): 0.124, (12,): 0.03, (1,): -0.001})

    assert [(each.key, each.words, each.is_best) for each in labels] == [
        (("square", 19), "+12%", True),
        (("square", 12), "+3%", False),
    ]

"""The lessons in strategy. The coach must agree with each by a clear margin, whatever its weights."""

from functools import cache

import pytest

from sobremesa.core import new_match
from sobremesa.core.burgundy import actions as b
from sobremesa.core.monopoly import actions as m
from sobremesa.core.registry import GAME_IDS, find_roster
from sobremesa.desktop.shell.screens.coach.exercise import Stage
from sobremesa.desktop.strategy import find_ideas, find_problem
from sobremesa.desktop.table.frame import Play

ORANGES, GREENS = ([m.Build(square) for square in group] for group in ((19, 18, 16), (34, 32, 31)))

# The moves that follow the lesson, and then turns that tempt a beginner.
TURNS = {
    ("burgundy", "mines"): (
        [b.Take(5, 0, 5)],
        [b.Take(6, 0, 5), b.Place("bank", 11, 3)],
    ),
    ("burgundy", "purchase"): (
        [b.Sell(3, 3), b.Buy(0, 2)],
        [b.Sell(3, 3), b.TakeWorkers(2), b.EndTurn()],
        [b.TakeWorkers(3), b.TakeWorkers(2)],
    ),
    ("burgundy", "first-pick"): (
        [b.Place("ship", 20, 4)],
        [b.Place("bank", 31, 5), b.Buy(0, 0), b.Sell(4, 4)],
    ),
    ("burgundy", "denial"): (
        [b.Take(6, 1, 1)],
        [b.Take(2, 1, 2), b.TakeWorkers(1), b.EndTurn()],
    ),
    ("burgundy", "race"): (
        [b.Place("ship", 16, 1)],
        [b.Place("chicken_3", 9, 1), b.Take(2, 1, 2)],
    ),
    ("monopoly", "blocking"): ([m.BUY], [m.DECLINE]),
    ("monopoly", "selling"): ([m.REFUSE], [m.ACCEPT]),
    ("monopoly", "swapping"): ([m.ACCEPT], [m.REFUSE]),
    ("monopoly", "third-house"): (ORANGES * 3, [m.END_TURN], [*ORANGES, *GREENS, m.END_TURN]),
    ("monopoly", "jail"): ([m.ROLL], [m.UseJailCard("ch_jail_free")], [m.PAY_FINE]),
}


@cache
def coach_of(game):
    return find_roster(game).coach()


def match_at(game, position):
    names = list("ABC")[: len(position["players"])]
    return new_match(game, names, position["options"], 0, position=position)


def loss_of(game, position, turn):
    match = match_at(game, position)
    seat, loss = match.to_act, 0
    for action in turn:
        loss += coach_of(game).judge(match.timeline.state, seat, action).loss
        match.play(seat, action)
    return loss


def test_every_lesson_is_checked_here():
    assert list(TURNS) == [(game, idea.id) for game in sorted(GAME_IDS) for idea in find_ideas(game)]


@pytest.mark.parametrize(("game", "lesson"), TURNS)
def test_the_coach_agrees_with_the_lesson_by_a_clear_margin(game, lesson):
    problem, (right, *wrong) = find_problem(game, lesson), TURNS[game, lesson]
    passing = min(problem.gap / 2, coach_of(game).scale.blunder)  # as the table has it
    assert problem.is_solved_by(right) and not any(map(problem.is_solved_by, [right[:-1], *wrong]))
    match = match_at(game, problem.position)
    assert problem.is_solved_by(coach_of(game).advise(match.timeline.state, match.to_act, 1)[0].actions)
    assert loss_of(game, problem.position, right) < 0.6 * passing
    assert min(loss_of(game, problem.position, turn) for turn in wrong) > 1.5 * passing


def wait_for(table, stage):
    table.wait_until(lambda: table.screen.stage is stage and table.screen.answer)
    table.pump()
    table.window.grab()
    return [row.text for row in table.screen.coaching().note]


def test_a_harmless_offer_does_not_solve_a_lesson(table):
    table.window.course("monopoly").show_idea(4)
    table.screen.command(Play(0, m.Offer(1, give_cash=1, take_deeds=(15,))))
    assert wait_for(table, Stage.WRONG)[0] == "That settles nothing"


def test_the_right_idea_played_wastefully_is_not_given_the_clue(table):
    table.window.course("burgundy").show_idea(4)
    table.screen.command(Play(1, b.Place("ship", 16, 2)))  # with a worker, though the other die fits
    assert wait_for(table, Stage.WRONG)[-1].startswith("That is the idea")


@pytest.mark.parametrize(("game", "lesson"), [("burgundy", "mines"), ("monopoly", "jail")])
def test_a_lesson_says_why_either_way_and_is_then_done_for_that_person_alone(table, game, lesson):
    idea, (right, wrong, *_) = (
        next(each for each in find_ideas(game) if each.id == lesson),
        TURNS[game, lesson],
    )
    table.window.show_learn(game)
    path = table.screen
    table.press(path.buttons[lesson])
    for turn, stage, why in ((wrong, Stage.WRONG, idea.clue), (right, Stage.SOLVED, idea.moral)):
        table.screen.try_again()
        table.screen.command(Play(table.screen.seat, turn[0], tuple(turn[1:])))
        assert why in wait_for(table, stage)
    table.press_primary()
    table.window.stack.pop_to_bottom()

    table.window.show_learn(game)
    assert [step for step, button in table.screen.buttons.items() if "done" in button.accessibleName()] == [
        lesson
    ]
    table.services.profiles.choose(table.services.profiles.add("Ben"))
    table.window.show_learn(game)
    assert table.screen.count.text() == "0 of 7 steps done"

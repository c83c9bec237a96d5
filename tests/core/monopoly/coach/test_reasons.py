import os
from random import Random

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.coach import Reason
from sobremesa.core.monopoly import Accept
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.roster import ROSTER
from tests.core.monopoly.coach.claims import CLAIMS, false_claims, holds
from tests.core.monopoly.coach.lines import Line
from tests.core.monopoly.coach.scenes import JAILED, offered, reasons_in_scenes
from tests.core.monopoly.table import ORANGE, RED, Table, own
from tests.core.playing import random_options

COACH = ROSTER.coach()
GAMES = int(os.environ.get("SOBREMESA_COACH_GAMES", "4"))
HINTS_A_GAME = 25


def test_every_kind_of_reason_holds_on_the_board():
    for reason, state, line, other in reasons_in_scenes():
        assert holds(reason, Line(state, line), Line(state, other)), (reason, line, other)
    assert {reason.id for reason, *_ in reasons_in_scenes()} == set(CLAIMS) - {"suits_both"}


@pytest.mark.parametrize("fact", ["rent", "rolls", "cash", "houses", "amount", "after", "distance"])
def test_a_claim_with_a_wrong_figure_is_caught(fact):
    for reason, state, line, other in reasons_in_scenes():
        if fact in reason.facts:
            wrong = Reason(reason.id, reason.facts | {fact: reason.facts[fact] + 1})
            assert not holds(wrong, Line(state, line), Line(state, other)), reason


def decisions_in_a_game(seed):
    """From 2 to 8 players, and every other game under random house rules."""
    rng = Random(seed)
    players = [f"bot:{rng.choice(['easy', 'medium'])}" for _ in range(2 + 2 * seed % 7)]
    options = random_options(GAME, rng) | {"starting_cash": 1500, "round_limit": 0} if seed % 2 else {}
    match = new_match("monopoly", players, options, seed)
    match.play_bots(40)
    timeline, left = match.timeline, HINTS_A_GAME
    for number in rng.sample(range(timeline.cursor), timeline.cursor):
        state, move = timeline.state_at(number), timeline.moves[number]
        if left and COACH.is_choice(state, move.seat, move.action):
            left -= 1
            yield state, move


def test_the_hints_and_verdicts_of_real_games_are_true_and_few_are_general():
    hints = []
    for seed in range(GAMES):
        for state, move in decisions_in_a_game(seed):
            best, *others = COACH.advise(state, move.seat, 2)
            verdict = COACH.judge(state, move.seat, move.action)
            hints.append(set(best.reasons) <= COACH.general_reasons)
            told = [(best, (others or [best])[0])]
            if move.action != best.action:
                told += [(verdict.best, verdict.played), (verdict.played, verdict.best)]
            for advice, other in told:
                assert not false_claims(state, advice.actions, other.actions, advice.grounds), (seed, move)
    assert len(hints) > 20 * GAMES
    assert sum(hints) <= len(hints) / 10


def test_a_deal_is_refused_for_the_group_that_it_gives_away():
    table = offered(own(0, 19) | own(1, 16, 18), give_cash=210, take_deeds=(19,))

    verdict = COACH.judge(table.state, 0, Accept())

    assert Reason("gives_group", {"rival": 1, "square": 19, "houses": 12}) in verdict.best.grounds


def test_jail_is_a_shelter_from_hotels_just_ahead():
    table = Table(JAILED | {"cash": 900}, deeds=own(1, *ORANGE, level=5) | own(0, *RED, level=4))

    best = COACH.advise(table.state, 0, 1)[0]

    # A 6, an 8 or a 9: 5 + 5 + 4 throws.
    assert best.grounds[0] == Reason("shelter", {"rolls": 14, "square": 19, "rent": 1000})

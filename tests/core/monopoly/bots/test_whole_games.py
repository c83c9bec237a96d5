"""Bots play whole games under random house rules. SOBREMESA_BOT_GAMES=N plays N games instead of a few."""

import os
from collections import Counter
from random import Random

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.chance import Chance
from sobremesa.core.match import ROUND_CAP
from sobremesa.core.monopoly import Accept, Bid, Build, EndTurn, Lift, Mortgage, Offer, Pass, Refuse, Roll
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.roster import ROSTER
from sobremesa.core.monopoly.steps import Auction, Trade
from tests.core.monopoly.bots.seats import BOTS, LEVELS, STRONG
from tests.core.playing import random_options

GAMES = int(os.environ.get("SOBREMESA_BOT_GAMES", "0"))
ROUNDS = ROUND_CAP if GAMES else 40
BATCHES = 10
MOST_MOVES_A_TURN = 5000
# The strong levels think longest, so a long run seats them seldom.
SHARES = {name: 1 if name in STRONG or not GAMES else 40 for name in BOTS}
WELL_MANNERED = set(ROSTER.levels) - {"random"}


class Manners:
    """Watches one level's moves for pestering and dithering."""

    def __init__(self):
        self.asked, self.refused, self.mortgaged = set(), [], set()

    def see(self, state, seat, action):
        if not isinstance(action, (Build, Lift, Mortgage)):
            self.mortgaged.clear()  # something has changed, so it may think again
        if isinstance(action, Offer):
            assert (state.round, action.to) not in self.asked, "two offers in a round"
            assert action not in self.refused, "the same offer twice"
            assert not (isinstance(state.step(), Trade) and state.step().is_counter), "a counter to a counter"
            self.asked.add((state.round, action.to))
            self.refused.append(action)  # until it is accepted
        elif isinstance(action, Refuse):
            assert action.objection
        elif isinstance(action, Mortgage) and state.is_between_rolls():
            self.mortgaged.add(action.square)
        elif isinstance(action, Lift):
            assert action.square not in self.mortgaged, "mortgaged and lifted for no reason"


def play(names, options, seed):
    rng, chance = Random(seed), Chance(seed)
    state = GAME.blank(len(names), GAME.options.resolve(options))
    GAME.set_up(state, chance)
    bots = [BOTS[name]() for name in names]
    manners = {seat: Manners() for seat, name in enumerate(names) if name in WELL_MANNERED}
    moves = 0
    while not state.winners and state.round < ROUNDS:
        seat, step = state.to_act(), state.step()
        action = bots[seat].choose(state, seat, Thinking(rng.getrandbits(48)))
        assert GAME.refusal(state, seat, action) is None, action
        if seat in manners:
            manners[seat].see(state, seat, action)
        GAME.perform(state, seat, action, chance)
        if isinstance(action, Accept) and step.offerer in manners:
            manners[step.offerer].refused.pop()
        assert GAME.fault(state) is None
        moves = 0 if isinstance(action, (Roll, EndTurn)) else moves + 1
        assert moves < MOST_MOVES_A_TURN, "the game is stuck"


@pytest.mark.parametrize("batch", range(BATCHES))
def test_bots_play_any_mix_of_house_rules_legally_and_with_good_manners(batch):
    for seed in range(batch, GAMES or 2 * BATCHES, BATCHES):
        rng = Random(seed)
        names = rng.choices(list(SHARES), list(SHARES.values()), k=rng.randint(2, 8))
        play(names, random_options(GAME, rng), seed)


@pytest.mark.parametrize("level", LEVELS)
def test_an_auction_among_four_bots_is_short(level):
    match = new_match("monopoly", [f"bot:{level}"] * 4, {"starting_cash": 600}, seed=3)
    match.play_bots(12)
    timeline, bids = match.timeline, Counter()
    for number, move in enumerate(timeline.moves):
        if isinstance(move.action, (Bid, Pass)):
            auction = timeline.state_at(number).step()
            assert isinstance(auction, Auction)
            bids[auction.square, move.seat] += isinstance(move.action, Bid)
    assert 1 <= max(bids.values()) <= 5


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_does_not_depend_on_the_dice_and_cards_to_come(level):
    played = new_match("monopoly", [f"bot:{level}"] * 4, seed=5)
    played.play_bots(25)
    moves, compared = played.timeline.moves, 0
    for number in [
        number for number, move in enumerate(moves) if not isinstance(move.action, (Roll, EndTurn))
    ][::8]:
        choices = []
        for seed, upcoming in ((1, {"dice": [1, 2], "chance": ["ch_go"]}), (2, {"dice": [6, 6]})):
            match = new_match(
                "monopoly", list("ABCD"), None, seed, position=played.position(number), upcoming=upcoming
            )
            choices.append(BOTS[level]().choose(match.timeline.state, match.to_act, Thinking(0)))
        assert choices[0] == choices[1]
        compared += 1
    assert compared >= 5

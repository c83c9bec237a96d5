"""Random play over random house rules. SOBREMESA_MONOPOLY_GAMES=N plays N games instead of a few."""

import os
from random import Random

import pytest

from sobremesa.core import SobremesaError, new_match
from sobremesa.core.chance import Chance
from sobremesa.core.monopoly import Offer, Resign
from sobremesa.core.monopoly.board import BANK, COLOUR_GROUPS, DEEDS, squares_in
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.positions import position_of, state_of
from tests.core.domains import made_up_item, near_miss
from tests.core.monopoly.table import own
from tests.core.playing import people, random_move, random_options

GAMES = int(os.environ.get("SOBREMESA_MONOPOLY_GAMES", "24"))
MOVES = 250


def late_game(rng):
    """A match with little cash and many buildings, where debts and shortages come soon."""
    seats, options = rng.randint(2, 8), random_options(GAME, rng)
    deeds = {}
    for square in rng.sample(DEEDS, rng.randint(10, 28)):
        deeds |= own(rng.randrange(seats), square, mortgaged=rng.random() < 0.3)
    houses, hotels = 32, 12
    for group in rng.sample(COLOUR_GROUPS, rng.randint(2, 7)):
        size = len(group.squares)
        level = 5 if rng.random() < 0.3 and hotels >= size else min(rng.randint(2, 4), houses // size)
        houses, hotels = houses - level % 5 * size, hotels - level // 5 * size
        deeds |= own(rng.randrange(seats), *group.squares, level=level)
    players = [{"cash": rng.choice([0, 40, 300, 2000]), "square": rng.randrange(30)} for _ in range(seats)]
    if options["speed_die"]:
        players = [{**player, "has_speed_die": rng.random() < 0.8} for player in players]
    position = {"players": players, "deeds": deeds}
    return new_match("monopoly", people(seats), options, rng.getrandbits(32), position=position)


def random_offer(state, seat, rng):
    def goods(player):
        deeds = squares_in(player.deeds)
        return (
            rng.choice([0, 0, 10, 200]),
            tuple(rng.sample(deeds, rng.randint(0, min(2, len(deeds))))),
            player.jail_cards,
        )

    to = rng.randrange(len(state.players))
    return Offer(to, *goods(state.players[seat]), *goods(state.players[to]))


def any_move(match, rng):
    """A listed action, or now and then one that `legal` leaves out."""
    seat, luck = match.to_act, rng.random()
    unlisted = Resign() if luck < 0.002 else random_offer(match.timeline.state, seat, rng)
    return (seat, unlisted) if luck < 0.15 and not match.refusal(seat, unlisted) else random_move(match, rng)


def money(position):
    return position["pot"] + sum(player["cash"] for player in position["players"])


def check_nothing_is_lost(state, position):
    levels = [deed["level"] for deed in position["deeds"].values()]
    assert position["bank"]["houses"] + sum(level % 5 for level in levels) == 32
    assert position["bank"]["hotels"] + sum(level // 5 for level in levels) == 12
    cards = [card for deck in position["decks"].values() for card in deck["unseen"] + deck["used"]]
    assert sorted(
        cards + [card for player in position["players"] for card in player["jail_cards"]]
    ) == sorted(CARDS)
    held = [
        (square, seat) for seat, player in enumerate(state.players) for square in squares_in(player.deeds)
    ]
    assert sorted(held) == [
        (square, state.owners[square]) for square in DEEDS if state.owners[square] != BANK
    ]
    assert sorted(position["deed_order"]) == [int(square) for square in position["deeds"]]


@pytest.mark.parametrize("seed", range(GAMES))
def test_random_play_conserves_money_deeds_cards_and_buildings(seed):
    rng = Random(seed)
    match = late_game(rng)
    timeline, in_play = match.timeline, money(match.position())
    options, seats = timeline.setup.options, len(timeline.state.players)
    while match.to_act is not None and timeline.cursor < MOVES:
        for event in match.play(*any_move(match, rng)):
            assert GAME.events.is_well_formed(event, seats)
            if isinstance(event, Paid):
                assert event.amount > 0
                in_play += event.amount * ((event.payer == BANK) - (event.payee == BANK))
        position = match.position()
        assert GAME.fault(timeline.state) is None
        assert money(position) == in_play
        check_nothing_is_lost(timeline.state, position)
        assert position_of(GAME, state_of(GAME, position, seats, options), options) == position
    assert match.position(timeline.cursor) == match.position()


def edited(state, events, rng):
    """The state after a move whose events were edited, or None if a save with it would be refused."""
    state, events, seats = state.copy(), list(events), len(state.players)
    place = rng.randrange(len(events))
    events[place : place + rng.randint(0, 1)] = rng.choice(
        [[], [made_up_item(GAME.events, seats, rng)], [near_miss(GAME.events, events[place], seats, rng)]]
    )
    try:
        GAME.fold(state, events)
    except (SobremesaError, IndexError, ValueError):
        return None
    return state if GAME.fault(state) is None else None


@pytest.mark.parametrize("seed", range(GAMES // 2))
def test_an_edited_move_is_either_caught_or_harmless(seed):
    rng = Random(-seed)
    match = late_game(rng)
    while match.to_act is not None and match.timeline.cursor < MOVES:
        before = match.timeline.state.copy()
        state = edited(before, match.play(*any_move(match, rng)), rng)
        for _ in range(6):
            if state is None or state.winners:
                break
            seat = state.to_act()
            GAME.perform(state, seat, rng.choice(GAME.legal(state, seat)), Chance(seed))
            assert GAME.fault(state) is None

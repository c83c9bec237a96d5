"""Each character's style shows in its play."""

import pytest

from sobremesa.core import new_match
from sobremesa.core.burgundy import Buy, Place, Sell, Take, tiles
from tests.core.burgundy.bots.seats import play_turn
from tests.core.burgundy.table import Table

# One die reaches either tile of a depot, and the duchy has a free space for each.
FAVOURITES = [
    ("pipo", "pig_2", "castle"),
    ("quique", "ship", "castle"),
    ("rocio", "castle", "ship"),
    ("pilar", "bank", "castle"),
    ("bruno", "ship", "castle"),
]


def moves_of(character, rounds):
    match = new_match("burgundy", [f"bot:{character}", "bot:random"], seed=4)
    match.play_bots(rounds)
    timeline = match.timeline
    return timeline, [(number, move.action) for number, move in enumerate(timeline.moves) if move.seat == 0]


@pytest.mark.parametrize(("character", "favourite", "other"), FAVOURITES)
@pytest.mark.parametrize("slot", [0, 1])
def test_of_two_tiles_a_character_takes_its_favourite(character, favourite, other, slot):
    pair = [favourite, other] if slot == 0 else [other, favourite]
    table = Table(dice=[3], workers=20, position={"depots": {3: {"tiles": pair}}})

    assert play_turn(table.match, character)[0] == Take(3, slot, 3)


@pytest.mark.parametrize(
    ("character", "colour"), [("paloma", tiles.ANIMAL), ("hugo", tiles.MINE), ("ines", tiles.MONASTERY)]
)
def test_a_strong_character_gathers_more_of_its_colour_than_the_other_two(character, colour, gathered):
    assert all(
        gathered[character][colour] > counts[colour] for id, counts in gathered.items() if id != character
    )


@pytest.fixture(scope="module")
def gathered():
    """By character and colour, the tiles placed in the first two phases of two games."""
    counts = {id: [0] * len(tiles.COLOURS) for id in ("paloma", "hugo", "ines")}
    for seed in (1, 2):
        match = new_match("burgundy", [f"bot:{id}" for id in counts], seed=seed)
        match.play_bots(10)
        for own, player in zip(counts.values(), match.timeline.state.players, strict=True):
            for colour in range(len(own)):
                own[colour] += player.duchy.count(colour)
    return counts


def test_nina_spends_workers_to_reach_a_tile_whose_twin_is_free():
    depots = {3: {"tiles": ["ship", None]}, 5: {"tiles": ["ship", None]}}
    table = Table(dice=[3], workers=2, goods={}, position={"depots": depots})

    assert play_turn(table.match, "nina")[0] == Take(5, 0, 3)


@pytest.mark.parametrize("pair", [["pig_2", "ship"], ["ship", "pig_2"]])
def test_nina_leaves_the_animals(pair):
    table = Table(dice=[3], workers=0, goods={}, position={"depots": {3: {"tiles": pair}}})

    assert play_turn(table.match, "nina")[0] == Take(3, pair.index("ship"), 3)


def test_tomas_places_tiles_but_spends_no_silver():
    timeline, moves = moves_of("tomas", 15)

    assert any(isinstance(action, Place) for _, action in moves)
    assert not any(isinstance(action, Buy) for _, action in moves)
    assert timeline.state.players[0].silver >= 2  # enough for a tile


def test_celia_shops_before_she_does_anything_else():
    table = Table(storage=["ship"], dice=[2], silver=2, position={"black_depot": ["castle"]})

    assert isinstance(play_turn(table.match, "celia")[0], Buy)


def test_lola_and_salva_sell_at_once_what_quique_forgets_to_sell():
    def first_action(character):
        return play_turn(Table(dice=[2], goods={2: 2}).match, character)[0]

    assert first_action("easy") == first_action("salva") == Sell(2, 2) != first_action("quique")


def test_ramiro_takes_the_tile_that_his_rival_needs():
    mines = {24: "mine", 29: "mine"}
    table = Table(
        duchy={**mines, 33: "mine"},
        dice=[5],
        rivals=[{"duchy": mines, "dice": [5, 3]}],
        position={"phase": "E", "round": 4, "depots": {5: {"tiles": ["mine"]}}},
    )

    assert play_turn(table.match, "ramiro")[0] == Take(5, 0, 5)


@pytest.mark.parametrize(("dice", "depot"), [([5, 3], 5), ([6, 6], 6)])
def test_elvira_takes_the_tile_that_her_rivals_dice_would_reach_and_place(dice, depot):
    duchy = {24: "mine", 29: "mine", 1: "castle", 2: "castle"}
    table = Table(
        dice=[5],
        workers=1,
        rivals=[{"duchy": duchy, "dice": dice, "workers": 0}],
        position={"phase": "E", "round": 5, "depots": {5: {"tiles": ["mine"]}, 6: {"tiles": ["castle"]}}},
    )

    assert play_turn(table.match, "elvira")[0].depot == depot


def test_medium_places_one_of_three_tiles_that_want_the_same_space_instead_of_hiring():
    table = Table(
        storage=["monastery_19", "monastery_14", "monastery_1"],
        duchy={7: "monastery_8", 12: "monastery_13"},
        dice=[3],
        workers=20,
    )

    action = play_turn(table.match, "medium")[0]

    assert isinstance(action, Place) and action.space == 3


@pytest.mark.parametrize("character", ["tomas", "celia", "rocio", "easy", "salva"])
def test_a_beginner_with_workers_to_spare_clears_a_storage_that_it_cannot_place(character):
    table = Table(
        storage=["mine"] * 3,
        duchy=dict.fromkeys([24, 29, 33], "mine"),
        dice=[3],
        workers=20,
        goods={},
        position={"depots": {3: {"tiles": ["ship", "bank"]}}},
    )

    assert isinstance(play_turn(table.match, character)[0], Take)

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy import Buy, EndTurn, LoadGoods, Place, Sell, Take, TakeWorkers
from sobremesa.core.burgundy.game import GAME
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.narration import narrator_for, steps_of
from tests.core.burgundy.coach.claims import CLAIMS
from tests.core.burgundy.coach.turns import merits_in_games
from tests.desktop.burgundy.positions import NAMES, sit


@pytest.mark.parametrize("spoken", ["en", "es"], indirect=True)
def test_every_reason_and_theme_has_words_of_its_own(spoken):
    narrator = narrator_for(new_match("burgundy", NAMES).timeline)
    found = {merit.reason.id: (state, merit) for state, *_, merits in merits_in_games() for merit in merits}
    themes = {merit.theme for _, merit in found.values()}

    sentences = {narrator.reason(state, state.seat, merit.reason) for state, merit in found.values()}

    assert len(sentences) == len(CLAIMS)
    assert narrator.reason(found["wins_race"][0], 0, Reason("on_balance")) not in sentences
    assert len({narrator.theme(theme) for theme in themes}) == len(themes)


def test_a_race_is_told_with_the_rivals_name():
    timeline = new_match("burgundy", NAMES).timeline
    reason = Reason("wins_race", {"tile": "mine", "points": 7, "rival": 2, "needs": 1})

    told = narrator_for(timeline).reason(timeline.state, 0, reason)

    assert told == "It completes the mines before Carmen, who is one tile short: a bonus of 7 points."


def arrows(table, *actions):
    steps = steps_of(GAME, table.board.narrator, table.state, 0, actions)
    found = table.board.arrows(table.frame, 0, steps)
    assert all(key in table.frame.sprites for arrow in found for key in (arrow.start, arrow.end) if key)
    return [(arrow.number, arrow.start, arrow.end) for arrow in found]


def test_arrows_follow_a_tile_from_its_depot_through_storage_to_the_duchy(table):
    sit(table, storage=["ship"], dice=[5, 4], workers=2, silver=2)
    first, second = (keys.storage_slot(0, index) for index in (0, 1))

    line = [Take(5, 0, 5), Place("mine", 24, 4), Buy(0, 0)]

    assert arrows(table, *line) == [
        (1, keys.offer(5, 0), second),
        (2, second, keys.space(0, 24)),
        (3, keys.offer(0, 0), second),
    ]
    assert arrows(table, Place("ship", 19, 5), LoadGoods([4], [5]), Sell(5, 4), EndTurn()) == [
        (1, first, keys.space(0, 19)),
        (2, keys.cargo(4), keys.hold(0)),
        (3, keys.hold(0), keys.MARKET),
    ]
    assert arrows(table, TakeWorkers(4)) == [(1, keys.die(0, 1), keys.workers(0))]


def test_the_depots_tiles_are_labelled_and_the_best_stands_out(table):
    sit(table)

    labels = table.board.worth_labels(table.frame, 0, {(5, 0): 6.24, (0, 1): 0.0})

    assert [(each.key, each.words, each.is_best) for each in labels] == [
        (keys.offer(5, 0), "+6.2", True),
        (keys.offer(0, 1), "+0.0", False),
    ]

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy import Buy, Place, Sell, Take, TakeWorkers
from sobremesa.core.burgundy.coach.reasons.choosing import GENERAL_REASONS, grounds, merits_over
from sobremesa.core.burgundy.coach.reasons.course import Course
from sobremesa.core.burgundy.roster import ROSTER
from tests.core.burgundy.coach.claims import CLAIMS, holds
from tests.core.burgundy.coach.played import Turn
from tests.core.burgundy.coach.turns import merits_in_games
from tests.core.burgundy.table import Table

TWO_MINES = {24: "mine", 29: "mine"}


def test_every_claim_of_every_kind_of_reason_holds_on_the_board():
    seen = set()
    for state, actions, other_actions, merits in merits_in_games():
        turn, other = Turn(state, actions), Turn(state, other_actions)
        for merit in merits:
            assert holds(merit.reason, turn, other), (merit.reason, actions)
            seen.add(merit.reason.id)
    assert seen == set(CLAIMS)


def test_a_claim_with_a_wrong_figure_is_caught():
    for state, actions, other_actions, merits in merits_in_games()[::5]:
        turn, other = Turn(state, actions), Turn(state, other_actions)
        for reason in [merit.reason for merit in merits if "points" in merit.reason.facts]:
            assert not holds(Reason(reason.id, reason.facts | {"points": 99}), turn, other), reason


def test_few_sound_turns_have_only_a_general_reason():
    told = [
        grounds(merits_over(Course(state, actions), Course(state, other)))
        for state, actions, other, _ in merits_in_games()[::2]
    ]
    general = [reasons for reasons in told if {reason.id for reason in reasons} <= GENERAL_REASONS]
    assert len(general) <= len(told) / 10


def test_a_hint_says_to_sell_first_for_the_mine_that_wins_a_race():
    table = Table(
        duchy=TWO_MINES,
        goods={1: 1},
        silver=1,
        dice=[1, 3],
        rivals=[{"duchy": TWO_MINES, "silver": 2}],
        position={
            "phase": "C",
            "black_depot": ["mine", None, None, None],
            "depots": {5: {"tiles": [None, None]}},
        },
    )

    best, second = ROSTER.coach().advise(table.state, 0, 2)

    assert best.actions == [Sell(1, 1), Buy(0, 0), Place("mine", 33, 3)]
    assert Reason("wins_race", {"tile": "mine", "points": 5, "rival": 1, "needs": 1}) in best.grounds
    assert all(
        holds(each, Turn(table.state, best.actions), Turn(table.state, second.actions))
        for each in best.grounds
    )


def test_a_mistake_is_explained_by_what_it_lacks_and_not_by_what_both_turns_do():
    table = Table(
        duchy=TWO_MINES,
        storage=["mine"],
        dice=[3, 5],
        position={"depots": {5: {"tiles": [None, "monastery_3"]}}},
    )
    finishing = Place("mine", 33, 3)
    better, worse = (Course(table.state, [finishing, last]) for last in (Take(5, 1, 5), TakeWorkers(5)))

    assert grounds(merits_over(better, worse))[0].facts["tile"] == "monastery_3"

"""What moves meant, and which of it is told. No window is needed."""

import pytest

from sobremesa.core import new_match
from sobremesa.core.burgundy import Place, Take, TakeWorkers
from sobremesa.core.monopoly import Accept, Build, Buy, EndTurn, GoBankrupt, HandOver, Offer, Roll, WaiveRent
from sobremesa.core.monopoly.cards import CARDS
from sobremesa.desktop.narration import narrator_for
from sobremesa.desktop.story.bulletin import bulletin_at
from sobremesa.desktop.story.chronicle import Chronicle
from sobremesa.desktop.story.happening import BIG, NOTABLE, Point
from tests.desktop.burgundy.positions import position, random_game
from tests.desktop.monopoly.positions import ANA, BRUNO, CARMEN, NAMES, owned

PINK = (11, 13, 14)
PAY_EACH = next(key for key, card in CARDS.items() if card.effect == "pay_each")


def monopoly(deeds, players=({}, {}), options=None, to_act=ANA, upcoming=None, **more):
    start = {"to_act": to_act, "players": list(players), "deeds": deeds, **more}
    return new_match("monopoly", NAMES[: len(players)], options, position=start, upcoming=upcoming)


def play(match, *actions):
    for action in actions:
        match.play(match.to_act, action)


def chronicle(match, you=ANA):
    narrator = narrator_for(match.timeline)
    narrator.you = you
    return Chronicle(match.timeline, narrator)


def told(match, you=ANA):
    return [each.words for each in chronicle(match, you).happenings()]


def bulletin(match, mine=(ANA,), point=None):
    timeline, story = match.timeline, chronicle(match, mine[0] if len(mine) == 1 else None)
    point = point or Point.after(timeline.cursor)
    return bulletin_at(story, point, mine, story.narrator.whose_turn(timeline.state))


@pytest.mark.parametrize(
    ("you", "words"),
    [(ANA, "You paid M450 to Bruno"), (BRUNO, "Ana paid you M450"), (None, "Ana paid M450 to Bruno")],
)
def test_a_rent_says_who_paid_whom(you, words):
    match = monopoly(owned(BRUNO, *PINK, level=3), [{"square": 8}, {}], upcoming={"dice": [1, 2]})
    play(match, Roll())
    assert told(match, you) == [words]


@pytest.mark.parametrize(("level", "cash", "is_big"), [(0, 1500, False), (3, 1500, True), (3, 9000, False)])
def test_a_rent_is_big_news_only_when_it_hurts(level, cash, is_big):
    players = [{"square": 8, "cash": cash}, {}]
    match = monopoly(owned(BRUNO, *PINK, level=level), players, upcoming={"dice": [1, 2]})
    play(match, Roll())
    (rent,) = chronicle(match).happenings()
    assert (rent.weight >= BIG, rent.places) == (is_big, (("square", 11),))


def test_the_pot_is_told_as_it_was_won():
    options = {"parking_pot": True}
    match = monopoly({}, [{"square": 17}, {}], options, upcoming={"dice": [1, 2]}, pot=650)
    play(match, Roll())
    assert bulletin(match).headline.words == "You won the pot of M650"


def test_a_knock_out_outweighs_all_that_follows_from_it():
    deeds = owned(ANA, *PINK, level=4) | owned(BRUNO, 1, 3, mortgaged=True)
    match = monopoly(deeds, [{}, {"square": 8, "cash": 20}, {}], to_act=BRUNO, upcoming={"dice": [1, 2]})
    play(match, Roll(), GoBankrupt())
    news = bulletin(match).headline
    assert (news.words, news.seat, news.winner) == ("You knocked out Bruno", BRUNO, ANA)
    assert news.detail == "Bruno could not pay M625. You take 2 deeds and M20."
    assert [each.kind for each in chronicle(match).turn_of(2).told if each.is_breaking] == [
        "debt",
        "knock_out",
    ]


@pytest.mark.parametrize(("cash", "in_deeds"), [(100, "M400"), (0, "M450")])
def test_a_rent_paid_with_deeds_is_told_in_full(cash, in_deeds):
    deeds = owned(BRUNO, *PINK, level=3) | owned(ANA, 39, 1)
    match = monopoly(deeds, [{"square": 8, "cash": cash}, {}], upcoming={"dice": [1, 2]})
    play(match, Roll(), HandOver(39), *([] if cash else [HandOver(1)]))
    rent, taken = chronicle(match).happenings()
    assert (rent.words, rent.detail.endswith(f"{in_deeds} of it.")) == ("You paid M450 to Bruno", True)
    assert taken.words == f"Bruno took {'Rue de la Paix' if cash else '2 deeds'} from you"


def test_a_first_group_is_big_news_and_names_the_trade_that_made_it():
    match = monopoly(owned(ANA, 11, 13, 5) | owned(BRUNO, 14))
    play(match, Offer(BRUNO, give_deeds=(5,), take_deeds=(14,)), Accept())
    news = bulletin(match).headline
    assert (news.words, news.is_breaking) == ("You completed the pinks", True)
    assert news.detail == "You got Rue de Paradis. Bruno got Gare Montparnasse."


def test_a_swap_within_a_group_completes_nothing():
    match = monopoly(owned(ANA, 11, 13) | owned(BRUNO, 14))
    play(match, Offer(BRUNO, give_deeds=(11,), take_deeds=(14,)), Accept())
    assert told(match) == ["You traded with Bruno"]


def test_rent_that_is_yet_to_be_claimed_is_not_told_until_it_is_missed():
    match = monopoly(owned(ANA, 5), options={"claim_rent": True}, to_act=BRUNO, upcoming={"dice": [2, 3]})
    play(match, Roll())
    assert told(match) == []
    play(match, WaiveRent())
    assert told(match) == ["You missed M25 of rent from Bruno"]


def test_a_card_about_a_tuba_does_not_push_out_eight_new_houses():
    upcoming = {"dice": [4, 6, 1, 2], "chest": ["cc_school"]}
    match = monopoly(owned(BRUNO, *PINK), [{}, {}, {"square": 14}], to_act=BRUNO, upcoming=upcoming)
    play(match, Roll(), *[Build(square) for square in (PINK * 3)[:8]], EndTurn(), Roll())
    houses = "Bruno built 8 houses on the pinks"
    assert bulletin(match).headline.words == houses
    play(match, EndTurn())
    first, second = bulletin(match).recap
    assert (first.words, second.seat, "tuba" in second.with_cause().detail) == (houses, CARMEN, True)
    assert chronicle(match).turn_of(1).summary == f"{houses}."


def test_my_landing_outlasts_the_next_players_turn():
    match = monopoly(owned(BRUNO, 3), [{}, {}, {}], upcoming={"dice": [1, 2, 2, 4]})
    play(match, Roll(), EndTurn(), Roll(), Buy())
    assert bulletin(match).headline.words == "You paid M4 to Bruno"


def test_each_person_at_one_screen_is_told_what_happened_since_their_own_roll():
    match = monopoly({}, [{}, {}, {}], upcoming={"dice": [1, 2, 2, 4, 3, 5]})
    for _ in range(3):
        play(match, Roll(), Buy(), EndTurn())
    now = bulletin(match, (ANA, BRUNO))
    assert (now.viewer, {each.seat for each in now.recap}) == (ANA, {BRUNO, CARMEN})
    for _ in range(6):
        match.undo()
    then = bulletin(match, (ANA, BRUNO))
    assert (then.viewer, [each.words for each in then.recap]) == (BRUNO, ["Ana bought Rue Lecourbe for M60"])


def test_nothing_is_told_before_its_event():
    match = monopoly(owned(BRUNO, 3), upcoming={"dice": [1, 2]})
    kinds = [type(event).__name__ for event in match.play(ANA, Roll())]
    paid = kinds.index("Paid") + 1
    assert bulletin(match, point=Point(1, paid - 1)).headline is None
    assert bulletin(match, point=Point(1, paid)).headline.kind == "rent"


def test_a_turn_played_differently_after_an_undo_is_judged_again():
    match = monopoly(owned(ANA, *PINK))
    story = chronicle(match)
    play(match, Build(11))
    assert story.turn_of(1).told[0].places == (("square", 11),)
    match.undo()
    play(match, Build(13))
    assert story.turn_of(1).told[0].places == (("square", 13),)


def test_a_burgundy_turn_is_one_sentence_and_a_finished_region_another():
    match = new_match("burgundy", NAMES[:2], position=position(storage=["watchtower"]))
    play(
        match, Place("watchtower", 11, 3), Take(5, 0, 5), TakeWorkers(match.timeline.state.players[1].dice[0])
    )
    # A town of one space scores 1, phase A 10, and the watchtower 4.
    assert told(match) == ["You finished a region: 15 points", "You took a mine", "Bruno hired 2 workers"]
    assert chronicle(match).happenings()[0].weight >= NOTABLE


def test_burgundy_tells_each_new_phase_and_the_last_round_and_no_final_score():
    *_, match = random_game(2, 1)
    story = chronicle(match).happenings()
    course = [each.words for each in story if each.seat < 0]
    assert course == [*(f"Phase {phase} begins" for phase in "BCDE"), "The last round"]
    assert all(each.is_chosen for each in story if each.at.move == match.timeline.cursor)


def test_debts_to_everyone_are_told_once_and_what_a_bankrupt_never_paid_is_said():
    players = [{}, {"square": 4, "cash": 0}, {}]
    match = monopoly({}, players, to_act=BRUNO, upcoming={"dice": [1, 2], "chance": [PAY_EACH]})
    play(match, Roll(), GoBankrupt())
    assert told(match) == [
        "Bruno had to pay everyone M50",
        "Bruno never paid you M50",
        "Carmen knocked out Bruno",
    ]
    assert chronicle(match).happenings()[-1].note == "for a debt of M100"

"""What the table keeps in view, so that a player can follow the game."""

import pytest

from sobremesa.core import new_match
from sobremesa.core.ai.coach import CHANCE, Advice, Scale, Verdict
from sobremesa.core.analysis.report import Decision
from sobremesa.core.monopoly import Bid, Build, EndTurn, Offer, Roll
from sobremesa.core.monopoly.board import BOARD
from sobremesa.desktop.monopoly.drawing.layout import layout_for, parts_of, side_of
from sobremesa.desktop.narration import tell
from sobremesa.desktop.table import paint
from sobremesa.host import jobs
from tests.desktop.monopoly.positions import ANA, BRUNO, owned, roll, sit

SWAP = Offer(BRUNO, give_cash=40, give_deeds=(5,), take_deeds=(9,))


def shown(table, key):
    return table.frame.sprites[key].look.args


def advise(table, action):
    table.screen.adviser.show_hint(Scale(CHANCE, 0.01, 0.03, 0.08, []), Advice([action], 0.1, []))
    table.screen.settle()


@pytest.mark.parametrize("size", [(1280, 570), (1280, 660), (1500, 760)])
def test_no_crowd_of_tokens_covers_a_name_a_rent_or_a_building(size):
    layout = layout_for(*size, 8)
    for square, rect in zip(BOARD, layout.squares, strict=True):
        if side_of(square.index) == "corner":
            continue
        parts = parts_of(rect, side_of(square.index), square.kind == "street")
        for count in range(1, 9):
            for token in layout.tokens(square.index, count):
                body = paint.inset(token, 0.01)
                assert not any(body.intersects(part) for part in (parts.name, parts.plate, parts.band))
                assert layout.square_at(token.center()) == square.index


def test_a_hinted_offer_is_laid_out_and_can_be_made(table):
    sit(table, owned(ANA, 5) | owned(BRUNO, 9))
    advise(table, SWAP)
    sprites = table.frame.sprites
    assert sprites["tray", ANA].rect.contains(sprites["item", 5].rect)
    assert sprites["tray", BRUNO].rect.contains(sprites["item", 9].rect)
    assert [mark.rect for mark in table.screen.chalked()] == [sprites["square", each].rect for each in (5, 9)]
    table.perform(SWAP)


def test_a_hinted_offer_can_be_changed_or_set_aside(table):
    sit(table, owned(ANA, 5) | owned(BRUNO, 9))
    advise(table, SWAP)
    table.click("change")
    assert table.board.ui.draft.offer == SWAP
    table.click("close")
    assert "sheet" not in table.frame.sprites


def test_a_review_lays_out_the_better_offer(table):
    sit(table, owned(ANA, 5) | owned(BRUNO, 9), dice=[4, 6])
    position = table.match.position()
    roll(table)
    table.window.show_review()
    review = table.screen
    table.wait_until(lambda: review.is_done)
    theme = jobs.judge(position, ANA, SWAP).theme
    review.report.add(Decision(1, ANA, Verdict(Advice([SWAP], 1, []), Advice([Roll()], 0, []), theme)))
    review.graph.setValue(0)
    table.wait_until(lambda: "offer" in review.picture.frame.sprites)
    assert {("item", 5), ("item", 9)} <= set(review.picture.frame.sprites)


def test_a_hinted_bid_of_any_size_has_a_button(table):
    sit(table, dice=[2, 4])
    roll(table)
    table.click("gavel")
    assert shown(table, "bid")[1] == "Asking M50, or best offer"
    advise(table, Bid(37))
    table.perform(Bid(37))


def test_whoever_answers_an_offer_has_the_left_side_as_in_a_counter(table):
    sit(table, owned(ANA, 5) | owned(BRUNO, 9))
    advise(table, SWAP)
    table.perform(SWAP)
    answering = table.frame
    table.click("counter")
    for frame in (answering, table.frame):
        assert frame.centre(("tray", BRUNO)).x() < frame.centre(("tray", ANA)).x()


def test_a_refusal_stays_until_its_reader_ends_the_turn(table):
    sit(table, owned(BRUNO, 9), dice=[4, 6, 4, 6], bots=[BRUNO], pending=[{"type": "to_end_turn"}])
    advise(table, Offer(BRUNO, give_cash=1, take_deeds=(9,)))
    table.click("offer")
    table.wait_until(lambda: "refusal" in table.frame.sprites)
    assert table.is_waiting_for_person()
    table.press_primary()
    table.wait_until(lambda: table.state.round == 1)
    assert "refusal" not in table.frame.sprites


def test_a_game_with_a_last_round_ranks_the_players_by_net_worth(table):
    sit(table, owned(BRUNO, 39), [{"cash": 500}, {"cash": 200}], options={"round_limit": 30})
    ranking = [(seat.name, figure) for seat, figure in shown(table, "standings")[1]]
    assert ranking == [("Bruno", "M600"), ("Ana", "M500")]


def test_a_player_just_jailed_is_not_told_to_pay_or_roll(table):
    sit(table, owned(ANA, 1, 3), [{"square": 25}, {}], dice=[2, 3])
    roll(table)
    assert table.frame.primary.do.action == EndTurn()
    assert shown(table, "headline")[0] == "Ana went to jail"
    assert "jail" not in table.frame.sprites


def test_the_history_says_where_a_player_goes_from_jail():
    position = {"to_act": ANA, "players": [{"in_jail": True}, {}]}
    match = new_match("monopoly", ["Ana", "Bruno"], position=position, upcoming={"dice": [5, 5]})
    match.play(ANA, Roll())
    assert [sentence for _, sentence in tell(match.timeline)][-1] == "Ana moves to Free Parking."


def test_the_history_tells_each_dealt_hand_in_one_sentence():
    match = new_match("monopoly", ["Ana", "Bruno"], {"dealt_deeds": 3}, seed=1)
    hands = [sentence for _, sentence in tell(match.timeline) if "is dealt" in sentence]
    assert [(hand.count(", "), hand.count(" and ")) for hand in hands] == [(1, 1), (1, 1)]


def test_a_house_shows_its_price_as_it_goes_up(table):
    table.settings["speed"] = "normal"
    sit(table, owned(ANA, 1, 3))
    table.play(ANA, Build(1))
    assert [sprite.look.args[0] for sprite, _ in table.view._layers["figures"].values()] == ["−M50"]

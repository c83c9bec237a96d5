import pytest

from sobremesa.core import monopoly, new_match
from sobremesa.core.burgundy.events import BonusWon, GameEnded, GoodsSold, Scored, TurnBegan
from sobremesa.core.log import Move
from sobremesa.core.monopoly.events.deeds import AuctionClosed
from sobremesa.core.monopoly.events.money import WentBankrupt
from sobremesa.desktop.shell.progress import figures, summing_up
from sobremesa.desktop.story.scorebook import find_scorebook
from sobremesa.desktop.table import art
from sobremesa.host.outcome import outcome_of
from tests.desktop.shell.steps import played


def feats(timeline, seat=0):
    return find_scorebook(timeline.game.id).feats_done(timeline)[seat]


def after(game, events, players=2):
    timeline = new_match(game, ["Ana", "Ben", "Cy", "Di"][:players], seed=1).timeline
    timeline.game.fold(timeline.state, events)
    timeline.append(Move(0, None, events, False))
    return timeline


def from_deeds(deeds, players=2, **more):
    position = {"players": [{"square": 35}, *[{}] * (players - 1)], "deeds": deeds}
    return new_match("monopoly", ["Ana", "Ben", "Cy"][:players], position=position, **more)


def first_to_finish(*colours):
    return [BonusWon(0, colour, True) for colour in colours]


@pytest.mark.parametrize(
    ("feat", "enough", "short"),
    [
        ("high_score", [Scored(0, 200, "monasteries")], [Scored(0, 199, "monasteries")]),
        (
            "big_turn",
            [Scored(0, 36, "regions"), Scored(0, 4, "phases")],
            [Scored(0, 36, "regions"), TurnBegan(0, "dice"), Scored(0, 4, "phases")],
        ),
        ("herd", [Scored(0, 12, "animals")], [Scored(0, 11, "animals"), Scored(0, 4, "animals")]),
        ("cargo", [GoodsSold(0, 1, 4)], [GoodsSold(0, 1, 3)]),
        (
            "bonuses",
            first_to_finish("mine", "ship", "castle"),
            [*first_to_finish("mine", "ship"), BonusWon(0, "castle", False)],
        ),
        ("whisker", [Scored(0, 2, "sales"), GameEnded(0)], [Scored(0, 3, "sales"), GameEnded(0)]),
    ],
)
def test_burgundys_feats(feat, enough, short):
    assert (feats(after("burgundy", enough)), feats(after("burgundy", enough), 1)) == ({feat}, set())
    assert feats(after("burgundy", short)) == set()


def test_a_hotelier_has_one_on_every_street():
    match = from_deeds({"1": {"owner": 0, "level": 4}, "3": {"owner": 0, "level": 4}})
    match.play(0, monopoly.Build(1))
    assert feats(match.timeline) == set()
    match.play(0, monopoly.Build(3))
    assert feats(match.timeline) == {"hotels"}


@pytest.mark.parametrize(("squares", "done"), [((5, 15, 25), set()), ((5, 15, 25, 35), {"railways"})])
def test_all_four_railways(squares, done):
    match = from_deeds({str(square): {"owner": 0} for square in squares})
    match.play(0, monopoly.Mortgage(5))
    assert feats(match.timeline) == done


@pytest.mark.parametrize(("bid", "done"), [(100, {"bargain"}), (101, set())])
def test_a_bargain_is_a_quarter_of_the_price(bid, done):
    match = from_deeds({}, upcoming={"dice": [1, 3]})
    match.play(0, monopoly.Roll())
    match.play(0, monopoly.Decline())
    while not any(isinstance(event, AuctionClosed) for event in match.timeline.moves[-1].events):
        match.play(match.to_act, monopoly.Pass() if match.to_act else monopoly.Bid(bid))
    assert feats(match.timeline) == done


@pytest.mark.parametrize(("creditors", "done"), [((0, 0, 0), {"sweep"}), ((0, -1, 0), set())])
def test_a_sweep_is_three_knock_outs_of_ones_own(creditors, done):
    events = [WentBankrupt(seat, creditor, False) for seat, creditor in enumerate(creditors, 1)]
    assert feats(after("monopoly", events, players=4)) == done


@pytest.mark.parametrize(("mortgages", "players", "done"), [(6, 2, {"mortgaged"}), (5, 3, {"no_deals"})])
def test_ways_to_win(mortgages, players, done):
    squares = (1, 6, 11, 16, 21, 26)[:mortgages]
    match = from_deeds(
        {str(square): {"owner": 0, "mortgaged": True} for square in squares},
        players,
        upcoming={"dice": [2, 4]},
    )
    while (seat := match.to_act) is not None:
        own = monopoly.EndTurn() if monopoly.EndTurn() in match.legal(0) else monopoly.Roll()
        match.play(seat, monopoly.Resign() if seat else own)
    assert (feats(match.timeline), feats(match.timeline, 1)) == (done, set())


def test_income_is_by_source_and_for_ten_turns():
    """Ana passes GO and lands on Ben's two houses, whose rent is 30."""
    match = from_deeds(
        {"1": {"owner": 1, "level": 2}, "3": {"owner": 1, "level": 2}}, upcoming={"dice": [2, 4]}
    )
    match.play(0, monopoly.Roll())
    sources = find_scorebook("monopoly").sources(match.timeline)
    assert [{id: sum for id, sum in own.items() if sum} for own in sources] == [
        {"salary": 2000},
        {"built_rent": 300},
    ]


@pytest.mark.parametrize(("lowest", "is_done"), [(0.09, True), (0.11, False)])
def test_a_comeback_is_a_win_from_under_ten_percent(monkeypatch, lowest, is_done):
    timeline = played("burgundy", ["Ana", "Ben"], level="random").timeline

    class Coach:
        def chances(self, state):
            return [lowest if timeline.game.rounds(state) == 17 else 0.5] * 2

    monkeypatch.setattr(summing_up, "coach_of", lambda game: Coach())
    result = summing_up.result_of(timeline, outcome_of(timeline, ["", ""]), [], summing_up.date.today())
    comebacks = [seat for seat, own in enumerate(result.feats) if "comeback" in own]
    assert comebacks == result.winners * is_done


def test_every_feat_has_its_picture_and_every_source_the_experts_figure(qapp, game):
    assert not any(art.icon(feat.picture).isNull() for feat in figures.all_feats(game).values())
    expert = figures.beside_the_expert([], game).expert
    assert expert.keys() == find_scorebook(game).source_names().keys() and min(expert.values()) > 0

"""When my turn comes, the recap shows all that the log says happened to me or was done by a rival."""

import os
from functools import cache

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt

from sobremesa.core import new_match
from sobremesa.core.ai.bot import Thinking
from sobremesa.core.burgundy import events as burgundy
from sobremesa.core.monopoly import Build, EndTurn, Roll
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.events import deeds, money
from sobremesa.core.seating import make_bot
from sobremesa.desktop.burgundy.text.words import a_tile, goods_name
from sobremesa.desktop.monopoly.text.estate_news import the_group
from sobremesa.desktop.story.happening import Point
from sobremesa.desktop.table import canvas, theme
from sobremesa.desktop.table.board import find_presenter
from sobremesa.desktop.table.news.storyteller import Storyteller
from tests.desktop.burgundy.positions import drawn
from tests.desktop.monopoly.positions import NAMES, owned

GAMES = int(os.environ.get("SOBREMESA_TABLE_GAMES", "1"))
ROUNDS = 12 if GAMES == 1 else 60
ME = 0


@cache
def played(game, players, seed):
    match = new_match(game, NAMES[:players], seed=seed)
    timeline = match.timeline
    bot = make_bot(timeline.game, timeline.setup.options, "medium" if game == "monopoly" else "easy")
    while (seat := match.to_act) is not None and timeline.game.rounds(timeline.state) < ROUNDS:
        match.play(seat, bot.choose(timeline.state, seat, Thinking(timeline.cursor)))
    return timeline.moves


def owed_to_me(move, narrator):
    """Words that must be on the table, straight from the events."""
    is_card_for_all = (
        sum(isinstance(event, money.Paid) and event.reason == "card" for event in move.events) > 1
    )
    is_debt = not any(
        type(event).__name__ == "DiceRolled" for event in move.events
    )  # it may be paid in parts
    for event in move.events:
        match event:
            case money.Paid(reason="rent" | "tax" | "fine" | "card" | "repairs" | "salary"):
                if ME in (event.payer, event.payee) and not (is_card_for_all or is_debt):
                    yield narrator.words.money(event.amount)
            case money.DebtIncurred(creditor=0) | money.DebtIncurred(debtor=0):
                yield narrator.names[event.debtor] if event.debtor else narrator.words.money(event.amount)
            case deeds.Built() if event.seat != ME:
                yield the_group(BOARD[event.square].group)
            case deeds.DeedTransferred(transfer="purchase" | "auction") if event.taker != ME:
                yield narrator.words.square(event.square)
            case money.WentBankrupt():
                yield narrator.names[event.seat]
            case burgundy.TileTaken() | burgundy.TilePlaced() | burgundy.TileDiscarded() if event.seat != ME:
                yield a_tile(event.tile)
            case burgundy.GoodsLoaded() | burgundy.GoodsSold() if event.seat != ME:
                yield goods_name(event.kind)


def recaps(game, players, seed, window):
    """At the start of each turn of mine: the frame, and the words owed to me since the one before."""
    match, fit = new_match(game, NAMES[:players], seed=seed), canvas.fit(QSizeF(*window))
    board = find_presenter(game).board(match.timeline)
    board.reseat([ME])
    teller = Storyteller(board)
    teller.gives_recaps, teller.tabs_height = True, 0 if board.has_room_for_recap else 34
    teller.least_text, owed = fit.least_text, []
    for move in played(game, players, seed):
        match.play(move.seat, move.action)
        owed += owed_to_me(move, board.narrator)
        if board.narrator.ends_turn(move) and match.to_act == ME:
            frame = drawn(board, match, fit.canvas)
            teller.tell(frame, Point.after(match.timeline.cursor))
            yield frame, owed
            owed = []


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("spoken", ["es"], indirect=True)  # the longer language
@pytest.mark.parametrize(("window", "scale"), [((1280, 570), 1), ((1280, 570), 1.5), ((683, 640), 1)])
@pytest.mark.parametrize(("game", "players"), [("monopoly", 8), ("burgundy", 4)])
def test_nothing_is_left_out_when_my_turn_comes(game, players, window, scale, spoken, seed, monkeypatch):
    monkeypatch.setattr(theme, "_text_scale", scale)
    checked = 0
    for frame, owed in recaps(game, players, seed, window):
        lines = [frame.sprites[key] for key in (("recap", n) for n in range(10)) if key in frame.sprites]
        for line in lines:
            assert frame.sprites["recap"].rect.contains(line.rect)
            assert QRectF(0, 0, frame.size.width(), frame.size.height()).contains(line.rect)
        shown = " ".join(sprite.name for sprite in [*lines, frame.sprites.get("headline")] if sprite)
        assert [words for words in owed if words not in shown] == [], shown
        for key in {"track", "bonuses"} & {*frame.sprites}:
            assert not frame.sprites["recap"].rect.intersects(frame.sprites[key].rect), shown
            assert not frame.side.intersects(frame.sprites[key].rect)
        checked += len(owed)
    assert checked > 30


def crowded_round(table):
    """Ana pays Bruno rent. Then seven rivals each build on a group of their own, and pay the income tax."""
    groups = [(1, 3), (6, 8, 9), (11, 13, 14), (16, 18, 19), (21, 23, 24), (26, 27, 29), (31, 32, 34)]
    held = {key: deed for seat, group in enumerate(groups, 1) for key, deed in owned(seat, *group).items()}
    start = {"to_act": ME, "players": [{}] * 8, "deeds": held}
    table.start("monopoly", NAMES[:8], position=start, upcoming={"dice": [1, 2] + [1, 3] * 7})
    table.board.reseat([ME])
    for seat, group in enumerate([(), *groups]):
        for action in (Roll(), *map(Build, group[:1]), EndTurn()):
            if not table.match.refusal(seat, action):
                table.play(seat, action)


def lines(table):
    return [
        sprite.name for key, sprite in table.frame.sprites.items() if key[:1] == ("recap",) and sprite.name
    ]


def test_a_long_recap_spreads_and_folds_and_mine_always_comes_first(table):
    crowded_round(table)
    mine, *rivals = lines(table)
    assert mine == "You paid M8 to Bruno (Rue Lecourbe)."
    assert len(rivals) == 7 and "Bruno paid M200 in tax; built a house on the browns." in rivals
    table.key(Qt.Key.Key_Escape)
    assert lines(table)[0] == mine and len(lines(table)) < 8
    assert not table.frame.sprites["recap"].rect.intersects(table.frame.sprites["road"].rect)
    table.click("fold")
    assert lines(table) == [mine, *rivals]

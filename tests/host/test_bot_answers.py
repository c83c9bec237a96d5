import pytest

from sobremesa.core import new_match
from sobremesa.host.bot_answers import MOST_FAILURES
from sobremesa.host.updates import BotFailed, BotReplaced, Decided
from sobremesa.host.who_moves_when import Attention, Waiting
from tests.host.rig import Rig


def moves_of(timeline):
    return [(move.seat, move.action) for move in timeline.moves[: timeline.cursor]]


def against(game, bot):
    """The bot is to act, and Ana has a move to take back."""
    rig = Rig.new(game, ["Ana", f"bot:{bot}"])
    rig.run()
    rig.play_until_a_bot_is_to_act()
    return rig


def test_a_bots_late_answer_is_dropped_after_an_undo(game):
    rig = against(game, "easy")
    ((call, late),) = rig.executor.jobs
    last = rig.timeline.moves[-1].action
    rig.host.undo()
    rig.play(last)  # the very same position, where the late answer would be legal
    moves = moves_of(rig.timeline)

    late.set_result(call())
    rig.wait(1)

    assert (moves_of(rig.timeline), rig.status.waiting) == (moves, Waiting.BOT)
    rig.executor.finish(1)
    rig.wait(1)
    assert len(moves_of(rig.timeline)) == len(moves) + 1


def test_after_an_undo_the_bots_wait_only_while_there_is_something_to_redo(game):
    rig = Rig.new(game, ["bot:easy", "bot:easy"])
    for _ in range(3):
        rig.executor.finish()
        rig.wait(1)
    rig.host.undo()
    rig.run()
    assert (rig.timeline.cursor, rig.status.waiting) == (2, Waiting.HELD)

    rig.host.redo()
    assert rig.status.waiting is Waiting.BOT


@pytest.mark.parametrize("level", ["random", "easy", "medium"])
def test_a_bot_chooses_as_it_does_in_python_and_alike_after_an_undo(game, level):
    rig, match = Rig.new(game, ["Ana", f"bot:{level}"]), new_match(game, ["Ana", f"bot:{level}"], seed=1)
    for _ in range(12):
        rig.run()
        action = rig.sensible()
        rig.play(action)
        rig.run()
        first = moves_of(rig.timeline)
        rig.host.undo()
        rig.play(action)
        rig.run()
        assert moves_of(rig.timeline) == first
    for seat, action in moves_of(rig.timeline):
        if seat == 0:
            match.play_bots()
            match.play(seat, action)
    match.play_bots()
    assert moves_of(match.timeline) == moves_of(rig.timeline)


def test_a_bot_that_never_answers_costs_a_pause_and_not_the_game(game):
    rig = against(game, "easy")
    cursor = rig.timeline.cursor
    rig.wait(13)
    assert rig.timeline.cursor == cursor + 1
    assert [type(news.cause) for news in rig.news(BotFailed)] == [TimeoutError]


def test_an_expert_that_keeps_failing_is_replaced_by_name_and_no_win_counts_against_it(game, caplog):
    rig = Rig.new(game, ["Ana", "bot:expert"], {"round_limit": 3} if game == "monopoly" else {})
    failures = 0
    while rig.status.waiting is not Waiting.OVER:
        if rig.executor.jobs:
            rig.executor.fail()
            failures += 1
        rig.play(rig.sensible()) if rig.replica.to_act == 0 else rig.ring()

    assert failures == MOST_FAILURES
    assert rig.news(BotReplaced) == [BotReplaced(1, "expert", "medium", is_missing=False)]
    assert rig.replica.timeline.labels.players[1].bot == "medium"
    assert [news.outcome.bots for news in rig.news(Decided)] == [["", "medium"]]
    assert "out of ideas" in caplog.text


def test_a_missing_bot_keeps_its_name_in_the_save_but_not_in_the_outcome():
    rig = Rig.new("monopoly", ["Ana", "Ben"], {"round_limit": 1})
    rig.host.hand_over(1, "absent:Bot")
    while rig.run() or rig.replica.to_act is not None:
        rig.play(rig.sensible())
    assert rig.timeline.labels.players[1].bot == "absent:Bot"
    assert [news.outcome.bots for news in rig.news(Decided)] == [["", "medium"]]


class CountsItsMoves:
    made = []  # noqa: RUF012

    def __init__(self):
        self.moves = 0
        self.made.append(self)

    def choose(self, position, legal, rng):
        self.moves += 1
        return legal[0]


def test_an_outside_bot_is_made_once_for_each_match(monkeypatch):
    name = f"{__name__}:CountsItsMoves"
    monkeypatch.setattr(CountsItsMoves, "made", [])
    for _ in range(2):
        rig = Rig(new_match("burgundy", ["Ana", "Ben"], seed=1).timeline, outside_bots=[name])
        rig.host.hand_over(rig.replica.to_act, name)
        rig.run()
    assert [bot.moves >= 2 for bot in CountsItsMoves.made] == [True, True]


@pytest.mark.parametrize("attention", [Attention.SHOWING, Attention.BUSY, Attention.AWAY])
def test_no_bot_moves_until_the_screen_is_ready_and_has_seen_the_last_move(game, attention):
    rig = against(game, "easy")
    cursor = rig.timeline.cursor
    rig.executor.finish()
    rig.host.attend(attention, rig.replica.revision)
    rig.wait(5)
    rig.host.attend(Attention.READY, rig.replica.revision - 1)
    rig.wait(5)
    assert rig.timeline.cursor == cursor

    rig.host.attend(Attention.READY, rig.replica.revision)
    rig.run()
    assert rig.timeline.cursor > cursor

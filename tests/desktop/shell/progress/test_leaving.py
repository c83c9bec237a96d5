"""Leaving a lost game does not save it, and putting one aside costs nothing."""

import os
import time
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

import pytest

from sobremesa.core import new_match
from sobremesa.core.match import Match
from sobremesa.desktop.shell.progress import ledger
from sobremesa.desktop.table.frame import Play
from tests.desktop.shell.progress.results import rating
from tests.desktop.shell.steps import sensible

ANA = 0


@cache
def whole_game(own_level, rival_level):
    match = new_match("burgundy", ["Ana", "bot:easy"], seed=5)
    while match.to_act is not None:
        match.play(match.to_act, sensible(match, own_level if match.to_act == ANA else rival_level))
    return match.timeline


def lost():
    return whole_game("random", "easy")


def sit_down(table, timeline, rounds):
    """At Ana's first decision after so many rounds, which she makes."""
    table.services.profiles.sit_down("Ana")
    count = next(
        count
        for count, move in enumerate(timeline.moves)
        if move.seat == ANA and timeline.game.rounds(timeline.state_at(count)) >= rounds
    )
    table.window.start(Match(timeline.fork(count)))
    table.screen.command(Play(ANA, timeline.moves[count].action))
    return table.save_path


def finish(table):
    while table.match.to_act is not None:
        table.wait_until(lambda: table.match.to_act in (ANA, None))
        if table.match.to_act == ANA:
            table.screen.command(Play(ANA, sensible(table.match)))


def days_later(monkeypatch, days):
    class Later(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(days)

    monkeypatch.setattr(ledger, "date", Later)


def change(table):
    own = rating(table.services, "Ana")
    return own.games, own.mean - table.services.ledger.ladder("burgundy").newcomer.mean


def test_a_lost_game_waits_a_week_then_counts_and_finishing_it_counts_once(table, monkeypatch):
    path = sit_down(table, lost(), 24)
    table.window.go_home()
    [waiting] = table.services.ledger.waiting(table.services.profiles.current, "burgundy")
    assert waiting.due == date.today() + timedelta(7)
    days_later(monkeypatch, 7)
    assert change(table) == (0, 0)
    days_later(monkeypatch, 8)
    assert change(table)[0] == 1 and change(table)[1] < 0

    os.utime(path, (time.time() + 8 * 86400,) * 2)  # played on again that day
    assert change(table) == (0, 0)
    table.window.open_file(path)
    finish(table)
    table.window.go_home()
    table.services.library.discard(path)
    [entry] = table.services.ledger.entries()
    assert (entry.is_abandoned, entry.result.winners, change(table)[0]) == (False, [1], 1)


@pytest.mark.parametrize(
    ("levels", "rounds", "counted"),
    [(("random", "easy"), 20, 1), (("random", "easy"), 1, 0), (("easy", "random"), 20, 0)],
    ids=["behind", "in the opening", "ahead"],
)
def test_deleting_a_game_counts_only_as_a_loss(table, levels, rounds, counted):
    path = sit_down(table, whole_game(*levels), rounds)
    table.window.go_home()
    table.services.library.discard(path)
    games, points = change(table)
    assert (games, points < 0) == (counted, bool(counted))


@pytest.mark.parametrize("way", ["hint", "hand over"])
def test_help_does_not_cancel_a_loss_that_was_in_sight(table, way):
    sit_down(table, lost(), 24)
    host = table.window.session.host
    if way == "hint":
        host.mark_assisted()
        finish(table)
    else:
        host.hand_over(ANA, "easy")
        table.wait_until(lambda: table.match.to_act is None)
    games, points = change(table)
    assert (games, points < 0) == (1, True)


def test_a_game_with_help_from_before_it_was_lost_is_not_rated(table):
    timeline = lost().fork(lost().cursor)
    timeline.labels = replace(timeline.labels, assisted=True)
    sit_down(table, timeline, 24)
    finish(table)
    assert (len(table.services.ledger.entries()), change(table)) == (1, (0, 0))


def test_a_finished_game_that_is_only_opened_does_not_count(table, tmp_path):
    table.services.profiles.sit_down("Ana")
    Match(lost()).save(tmp_path / "from a friend.sobremesa")
    table.window.open_file(tmp_path / "from a friend.sobremesa")
    table.window.go_home()
    table.services.recover_results()
    assert table.services.records.lines() == []

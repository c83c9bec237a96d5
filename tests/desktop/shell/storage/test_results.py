from dataclasses import replace

from sobremesa.core.monopoly import GoBankrupt, Roll
from sobremesa.desktop.shell.screens.progress.tally import tally
from sobremesa.desktop.table.frame import Play
from tests.desktop.shell.steps import all_but_finished
from tests.host.rig import CASES


def rows(table, game):
    return tally(table.services.records.results(), game)


def test_going_bankrupt_and_leaving_counts_as_a_loss(table):
    table.window.open_file(CASES / "about-to-lose.sobremesa")
    for action in (Roll(), GoBankrupt()):
        table.screen.command(Play(0, action))
    table.window.go_home()
    assert rows(table, "monopoly") == [["Carmen (hard bot)", "1", "0", "0", "0%", "0"]]


def test_a_game_counts_once_however_often_its_file_or_a_branch_is_finished(table, game, tmp_path):
    match, last = all_but_finished(game, ["Ana", "Ben"])
    match.save(tmp_path / "nearly.sobremesa")
    for _ in range(3):
        table.window.open_file(tmp_path / "nearly.sobremesa")
        table.screen.command(last)
    table.screen.fork_asked.emit(match.timeline.cursor)
    table.screen.command(last)
    assert table.match.to_act is None
    assert rows(table, game)[0][:2] == ["People only", "1"]


def test_an_assisted_score_is_nobodys_best(table):
    for seed, is_assisted in ((3, True), (4, False)):
        match, last = all_but_finished(
            "burgundy", ["Ana", "Ben"], seed=seed, level=["easy", "medium"][is_assisted]
        )
        match.timeline.labels = replace(match.timeline.labels, assisted=is_assisted)
        table.window.start(match)
        table.screen.command(last)
    assisted, own = (max(result.scores) for result in table.services.records.results())
    assert assisted > own
    assert rows(table, "burgundy")[0][-1] == str(own)

import pytest
from PySide6.QtCore import Qt

from sobremesa.core.ai.coach import CHANCE, POINTS, Advice, Scale, Verdict
from sobremesa.core.analysis.report import Decision, Graph, Report, Shift, Stretch
from sobremesa.core.monopoly import Build, Decline, Roll
from sobremesa.desktop.shell.coach import reporting
from sobremesa.desktop.shell.coach.reading import Reading
from sobremesa.desktop.shell.practice.puzzle_book import PuzzleBook
from sobremesa.desktop.shell.screens.coach.exercise import Stage
from sobremesa.desktop.shell.storage.results import Reviewed
from sobremesa.desktop.story.mistakes import mistakes_of
from sobremesa.desktop.table.board import find_presenter
from sobremesa.desktop.table.frame import Play
from sobremesa.host import jobs
from tests.desktop.coach.rig import blundered, texts, trap
from tests.desktop.shell.steps import CTRL, played, sensible


def read(table):
    table.key(Qt.Key.Key_E, CTRL)
    table.wait_until(lambda: table.screen.is_done)
    table.pump()
    return table.screen


def test_a_blunder_comes_first_beside_the_better_move_and_play_can_go_on_from_before_it(table, game):
    match = blundered(game)
    table.window.start(match)
    page = read(table)
    assert page.lists.entries[0].moment == page.graph.value() == 0
    assert page.lists.entries[0].size == "blunder" and page.graph.plot.mistakes[0] == 1
    assert {"Ana · Blunder", "Better"} <= set(texts(page.note.note))
    assert page.graph.plot.flags[0].move == 1

    table.press(page.fork)
    assert table.match.position() == match.position(0)


def test_the_graph_scrubs_the_board_and_leads_to_the_analysis(table, coach, game):
    match = blundered(game)
    table.window.start(match)
    page, rules = read(table), match.timeline.game
    page.graph.setFocus()
    table.key(Qt.Key.Key_Right)
    table.pump()
    assert rules.position(page.picture.frame.state) == rules.position(match.timeline.state_at(1))
    table.press(page.analyse)
    assert table.screen.position() == match.position(1)
    table.key(Qt.Key.Key_Escape)
    assert table.screen is page and page.graph.value() == 1


def test_each_mistake_is_set_again(table, coach, game):
    match = blundered(game)
    table.window.start(match)
    page = read(table)
    mistakes = page.mistakes_to_practise()
    table.press(page.practise)
    for count, mistake in enumerate(mistakes, 1):
        assert table.screen.position() == match.position(mistake.move - 1)
        table.press_tool("See the answer")
        table.wait_until(lambda: table.screen.answer)
        assert table.screen.stage is Stage.ANSWERED and table.screen.answer == mistake.verdict.best
        assert texts(table.screen.coaching().note)[-1] == f"Found at the first try: 0 of {count}."
        table.press_primary()
    assert mistakes[0].move == 1 and table.screen is page


@pytest.mark.parametrize("damage", [None, lambda data: data[:-9], lambda data: b"", lambda data: b"[1]"])
def test_a_report_is_kept_and_made_again_only_if_it_is_damaged(table, coach, damage):
    table.window.start(blundered("burgundy"))
    first = read(table).report.findings
    table.window.go_back()
    (path,) = (table.services.home / "reports").iterdir()
    if damage:
        path.write_bytes(damage(path.read_bytes()))
    coach.asked.clear()
    assert read(table).report.findings == first
    assert any(call.func.__name__ == "review_save" for call in coach.asked) == bool(damage)
    assert not table.notices


def test_a_report_that_fails_says_so_and_praises_nobody(table, coach, monkeypatch):
    def review_save(save, found):
        raise MemoryError("no room")
        yield

    monkeypatch.setattr(jobs, "review_save", review_save)
    table.window.start(blundered("burgundy"))
    page = read(table)
    assert [entry.text for entry in page.lists.entries] == ["The coach could not finish."]
    assert page.verdicts.grade.text() == "No grade" and not page.practise.isEnabled()
    assert "no room" in table.notices[0]


def test_a_finished_games_report_feeds_the_players_progress_and_puzzles_once(table, coach):
    services, (match, blunder) = table.services, trap("burgundy")
    services.profiles.sit_down("Ana")
    table.window.start(match)
    table.screen.command(blunder)
    while table.match.to_act is not None:
        table.screen.command(Play(table.match.to_act, sensible(table.match)))
    for _ in range(2):
        page = read(table)
        summary, bars = page.report.summary(0), page.verdicts.balance.bars
        table.window.go_back()
    assert [size for _, size, _ in bars] == [summary.luck, -summary.loss]
    (review,) = (line for line in services.records.lines() if isinstance(line, Reviewed))
    assert review.seats[0].loss == pytest.approx(summary.loss, abs=1e-3) and summary.loss > 10
    book = PuzzleBook(services.notebooks, services.profiles.current, "burgundy")
    assert [book.mistake(id).position for id in book.records()] == [match.position(0)]


def test_only_the_latest_reports_are_kept(table, coach, monkeypatch):
    monkeypatch.setattr(reporting, "MOST_KEPT", 2)
    for moves in range(3):
        table.window.start(played("monopoly", ["Ana", "Ben"], moves))
        read(table)
    assert len(list((table.services.home / "reports").iterdir())) == 2


def reading(game, unit, decisions, luck):
    report = Report()
    report.add(Graph(Scale(unit, 1, 2, 5, [1, 2, 3, 4, 5]), {}, {}))
    for move, (best, action, loss) in enumerate(decisions, 1):
        report.add(Decision(move, 0, Verdict(Advice([best], loss, []), Advice([action], 0, []), "theme")))
    report.add(Stretch([Shift(1, 0, [0, 0], [luck, -luck])]))
    return Reading(report, find_presenter(game).board(played(game, ["Ana", "Ben"], 0).timeline), 0)


@pytest.mark.parametrize(
    ("luck", "answer"),
    [
        (-20, "Yes: they cost more than the choices did."),
        (-6, "Somewhat, but the choices cost more."),
        (-1, "Not really: luck came out about even."),
        (9, "No, they helped."),
    ],
)
def test_luck_is_told_apart_from_skill(qapp, luck, answer):
    assert reading("burgundy", POINTS, [(None, None, 10)], luck).answer() == answer


def test_a_sound_move_is_a_swing_only_if_it_does_not_seem_to_hurt_its_own_player(qapp):
    timeline, report = played("burgundy", ["Ana", "Ben"], 2).timeline, Report()
    seat = timeline.moves[0].seat
    report.add(Graph(Scale(POINTS, 1, 2, 5, []), {}, {}))
    read = Reading(report, find_presenter("burgundy").board(timeline), seat)
    for gain, moves in ((6, [1]), (-6, [])):
        report.add(Stretch([Shift(1, seat, [gain if each == seat else -gain for each in (0, 1)], [0, 0])]))
        assert [swing.move for swing in read.labelled_swings(3)] == moves


def test_a_chance_that_is_missed_turn_after_turn_is_one_mistake(qapp):
    missed = [(Build(1), Roll(), 3), (Build(3), Roll(), 4), (Roll(), Decline(), 2), (Build(1), Roll(), 1)]
    report = reading("monopoly", CHANCE, missed, 0).report

    def runs(rounds):
        return [[each.move for each in run] for run in mistakes_of(report, 0, lambda move: rounds[move - 1])]

    assert runs([0, 1, 2, 3]) == [[2, 1], [3], [4]]
    assert runs([0, 5, 6, 7]) == [[2], [1], [3], [4]], "rounds apart, it is another chance"

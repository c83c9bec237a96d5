import csv
import io
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from sobremesa.core.ai.coach import CHANCE, POINTS, Advice, Scale, Verdict
from sobremesa.core.analysis.report import Decision, Graph, Plan, Report
from sobremesa.core.match import Match
from sobremesa.core.monopoly import Build, Resign, Roll
from sobremesa.desktop.shell.progress import figures
from sobremesa.desktop.shell.progress.spreadsheet import as_text, results_csv
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.results import Judged, Reviewed
from tests.desktop.shell.progress.results import add_game, rating
from tests.desktop.shell.steps import all_but_finished, played, sensible
from tests.desktop.shell.test_fitting import cut_off

FIXTURES = Path(__file__).parents[3] / "fixtures"


def games(services, name, game="burgundy"):
    return services.ledger.games_of(services.profiles.named(name), game)


def words_on(page):
    return " ".join(label.text() for label in page.findChildren(QLabel) if label.isVisible())


def test_stored_results_keep_their_meaning(services):
    for name in ("profiles.json", "results.jsonl"):
        shutil.copy(FIXTURES / "profiles-v1" / name, services.home)
    (won, _), (abandoned, _) = games(services, "José")
    assert (won.result.scores, won.rated, won.judged[0]) == (
        [192, 105],
        [0, 1],
        Judged(60, 14.5, {"regions": (2, 6.5)}),
    )
    assert (abandoned.is_abandoned, abandoned.places, abandoned.rated) == (True, [2, 1], [0])
    assert [entry.result.names[seat] for entry, seat in games(services, "Abuela", "monopoly")] == ["Player 2"]
    assert services.records.damaged_lines == 0


def test_earlier_statistics_stay_whole_and_can_be_given_to_a_profile(table):
    services = table.services
    stored = Path(shutil.copy(FIXTURES / "v1" / "statistics.json", services.home))
    services.profiles.sit_down("José")
    services.profiles.add("Abuela")
    assert (len(games(services, "José", "monopoly")), games(services, "Abuela")) == (1, [])
    table.window.show_records()
    assert "1 earlier game is nobody’s yet" in words_on(table.screen)

    table.press(table.screen.people_button)
    table.screen.heirs["Zoë"].setCurrentText("Abuela")
    add_game(services, ["Zoë", "easy"])  # a guest, later
    [(entry, seat)] = games(Services(services.home), "Abuela")
    assert (entry.result.scores[seat], entry.result.winners) == (123, [seat])

    table.screen.heirs["José"].setCurrentIndex(0)
    assert games(services, "José", "monopoly") == []
    assert stored.read_bytes() == (FIXTURES / "v1" / "statistics.json").read_bytes()


def test_renaming_and_removing_lose_no_result(table):
    services = table.services
    services.profiles.sit_down("Ana")
    table.window.show_people()
    page = table.screen
    QTest.keyClicks(page.new_name, "Ben\r")
    add_game(services, ["Ben", "medium"])
    earned = rating(services, "Ben")

    for typed in ("ana", "Benito"):
        page.rows[1].name.setText(typed)
        QTest.keyClick(page.rows[1].name, Qt.Key.Key_Return)
        assert page.trouble.isVisible() == (typed == "ana")
    QTest.keyClicks(page.new_name, "Ben\r")
    assert (rating(services, "Benito"), games(services, "Ben")) == (earned, [])

    table.pump()
    for _ in range(2):
        table.press(page.rows[1].remove_button)
        table.press(page.rows[1].confirm_button)
    assert [profile.name for profile in services.profiles.all()] == ["Ana"]
    page.heirs["Ben"].setCurrentText("Ana")
    assert rating(services, "Ana") == earned


def test_a_game_begun_under_a_former_name_is_still_mine_and_takes_its_report(table):
    services = table.services
    services.profiles.sit_down("Ana")
    match, last = all_but_finished("burgundy", ["Ana", "Ben"], level="easy")
    other_branch = match.timeline.fork(match.timeline.cursor)
    services.profiles.rename(services.profiles.current, "Anita")
    table.window.start(match)
    table.screen.command(last)
    [(entry, seat)] = games(services, "Anita")
    assert sum(entry.result.sources[seat].values()) == entry.result.scores[seat]

    report = Report()
    report.add(Graph(Scale(POINTS, 1, 2, 4, []), {}, {}))
    report.add(Plan(3, 0, 0))
    for move, loss in enumerate([0.5, 3.0, 2.0], 1):
        services.note_review(table.screen.timeline, report)  # too soon
        report.add(Decision(move, 0, Verdict(Advice([], loss, []), Advice([], 0.0, []), "workers")))
    branch = Match(other_branch)
    branch.play(last.seat, next(each for each in branch.legal(last.seat) if each != last.action))
    services.note_review(branch.timeline, report)
    assert figures.reviewed(games(services, "Anita")) == []
    for _ in range(2):
        services.note_review(table.screen.timeline, report)
    assert [judged for _, judged in figures.reviewed(games(services, "Anita"))] == [
        Judged(3, 5.5, {"workers": (2, 5.0)})
    ]
    assert len(services.records.lines()) == 2


def test_a_chance_that_is_missed_turn_after_turn_is_one_mistake_as_in_the_report(table):
    table.services.profiles.sit_down("Ana")
    match = played("monopoly", ["Ana", "Ben"], 2)
    while match.refusal(match.to_act, Resign()):
        match.play(match.to_act, sensible(match))
    table.window.start(match)
    table.play(table.match.to_act, Resign())
    report, missed = Report(), Verdict(Advice([Build(1)], 0.5, []), Advice([Roll()], 0.25, []), "building")
    report.add(Graph(Scale(CHANCE, 0.01, 0.02, 0.04, []), {}, {}))
    report.add(Plan(3, 0, 0))
    for move in (1, 2, 3):
        report.add(Decision(move, 0, missed))
    table.services.note_review(table.screen.timeline, report)
    assert figures.habits(games(table.services, "Ana", "monopoly")) == [figures.Habit("building", 1, 0.75)]


def test_head_to_head_counts_who_finished_ahead_whoever_won(services):
    services.profiles.sit_down("Ana")
    ana, ben = services.profiles.current.id, services.profiles.add("Ben").id
    for order in (["easy", "Ana", "Ben"], ["Ana", "Ben"], ["Ben", "easy", "Ana"], ["Ana", "easy"]):
        add_game(services, order)
    assert figures.head_to_head(services.ledger.entries()) == {(ana, ben): 2, (ben, ana): 1}


def test_a_streak_is_broken_by_a_loss_and_not_by_a_game_with_help(services):
    services.profiles.sit_down("Ana")
    for outcome in "WWWWLWWHWW":
        add_game(services, ["Ana", "easy"][:: 1 if outcome == "W" else -1], assisted=outcome == "H")
    add_game(services, ["Ana", "expert"], assisted=True)
    assert figures.feats_done(games(services, "Ana")) == {}
    add_game(services, ["Ana", "expert"])
    assert figures.feats_done(games(services, "Ana")).keys() == {"streak", "expert"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_results_that_an_editor_saved_or_a_power_cut_tore_go_on(services, encoding):
    add_game(services, ["José", "easy"])
    text = services.records.path.read_text(encoding="utf-8")
    services.records.path.write_bytes((text + text[:40]).replace("\n", "\r\n").encode(encoding))
    add_game(services, ["Zoë \ud83d", "easy"])
    assert [result.names[0] for result in services.records.results()] == ["José", "Zoë \ud83d"]
    assert services.records.damaged_lines == 1


@pytest.mark.parametrize(
    "typed", ["=1+1", "+34", "-2", "@SUM(A1)", " =1", "\t=1", "＝1", "007", "3/4", "TRUE", "May 5", "dic-25"]
)
def test_a_name_that_a_spreadsheet_would_run_or_convert_is_marked_as_text(typed):
    assert as_text(typed) == "'" + typed.replace("\t", "�")


@pytest.mark.parametrize(("mark", "delimiter"), [(".", ","), (",", ";")])
def test_the_export_has_a_row_for_each_seat_as_the_systems_spreadsheets_read_it(services, mark, delimiter):
    name = 'Íñigo "el, rápido";=2'
    services.profiles.sit_down(name)
    key = add_game(services, [name, "easy", "Player 2"])
    services.records.add(Reviewed(key, [Judged(60, 14.5, {}), None, None]))
    data = results_csv(services.ledger, services.profiles.all(), mark)
    assert data.startswith(b"\xef\xbb\xbf")
    own, bot, guest = csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter)
    assert own["Name"] == own["Profile"] == 'Íñigo "el, rápido";\'=2'
    assert (own["Won"], own["Loss"], own["Rating"]) == (
        "1",
        f"14{mark}5000",
        str(rating(services, name).value),
    )
    assert (bot["Bot"], bot["Place"], guest["Name"], guest["Profile"]) == ("easy", "2", "Player 2", "")


@pytest.mark.parametrize(("language", "size"), [("en", (1280, 640)), ("es", (1280, 640)), ("es", (640, 800))])
def test_no_page_of_progress_cuts_anything_off_empty_or_full(table, language, size):
    table.settings["language"] = language
    table.window.resize(*size)
    table.pump()
    for is_full in (False, True):
        if is_full:
            for name in ("profiles.json", "results.jsonl"):
                shutil.copy(FIXTURES / "profiles-v1" / name, table.services.home)
            table.services.profiles.add("W" * 100)
            add_game(table.services, ["W" * 100, "José", "Abuela", "expert"])
        table.window.show_records()
        page = table.screen
        for button in ("burgundy", "games", "feats", "family"):
            page.buttons[button].click()
            table.pump()
            assert cut_off(table.window) == []
        table.window.show_people()
        table.pump()
        assert cut_off(table.window) == []
        table.window.go_home()

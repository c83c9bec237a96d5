"""Leads the window from one puzzle to the next."""

from functools import partial

from sobremesa.core.analysis.puzzles import shipped_puzzles
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.practice.next_puzzle import next_puzzle
from sobremesa.desktop.shell.practice.puzzle_book import PuzzleBook, Record
from sobremesa.desktop.shell.routes.rooms import Rooms, show_analysis
from sobremesa.desktop.shell.screens.practice.puzzle_table import PuzzleTable, Setting, can_be_set
from sobremesa.desktop.shell.screens.setup.remembered import last_scenery
from sobremesa.desktop.shell.services import Services


def show_puzzle(rooms: Rooms, game_id: str, last: str = "") -> None:
    """In place of the `last`, if one is on the table."""
    services = rooms.services
    book = PuzzleBook(services.notebooks, services.profiles.current, game_id)

    def make(setting: Setting) -> PuzzleTable:
        table = PuzzleTable(setting, book, services)
        table.closed.connect(rooms.stack.pop)
        table.finished.connect(partial(show_puzzle, rooms, game_id, setting.id))
        table.analysis_asked.connect(lambda: show_analysis(rooms, table.timeline.fork(0)))
        return table

    if setting := _next_setting(book, game_id, services, last):
        rooms.stack.push(partial(make, setting))
    else:
        rooms.stack.pop_to_bottom()
        rooms.notices.mention(tr("No puzzle is waiting. The mistakes in a game’s report will be set here."))


def _next_setting(book: PuzzleBook, game_id: str, services: Services, last: str) -> Setting | None:
    shipped, today = {puzzle.id: puzzle for puzzle in shipped_puzzles(game_id)}, services.today()
    level = book.level() or services.ledger.rating(services.profiles.current, game_id).value
    for id in book.due(today):
        if id not in shipped and not book.records()[id].made:
            book.retire(id)  # this version has other puzzles
    records = book.records()
    while (chosen := next_puzzle(list(shipped.values()), records, level, today, last)) is not None:
        record, scenery = records.pop(chosen, Record()), last_scenery(game_id, services)
        if chosen in shipped:
            return Setting(chosen, shipped[chosen], record, level, scenery)
        if (mistake := book.mistake(chosen)) and can_be_set(mistake, game_id):
            return Setting(chosen, mistake, record, level, scenery)
        book.retire(chosen)
    return None

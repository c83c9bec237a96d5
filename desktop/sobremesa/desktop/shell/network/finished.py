"""Puts a shared game that has ended into the library and the statistics, once however often it is seen."""

from dataclasses import replace

from sobremesa.core.saves.writing import write_save
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.problems import cannot_write
from sobremesa.desktop.shell.storage.results import ELSEWHERE
from sobremesa.host.outcome import identity_of
from sobremesa.net.visit import Visit


def keep_finished(visit: Visit, table: str, services: Services) -> bool:
    """Whether it is now safe on this computer. An abandoned game can be played on from the library."""
    assert visit.game is not None and visit.gathering is not None
    timeline = visit.fork(visit.game.timeline.cursor)
    path = writing = services.library.path_for_table(timeline.game.id, table)
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_save(timeline, path)
        writing = services.records.document.path
        if (mine := visit.gathering.my_seats) and (outcome := visit.outcome()):
            bots = [bot or ("" if seat in mine else ELSEWHERE) for seat, bot in enumerate(outcome.bots)]
            # Dice that failed their check leave no seed to know the game by.
            key = path.stem if timeline.setup.sealed else identity_of(timeline)
            services.records.add(key, replace(outcome, bots=bots), former_key=path.stem)
    except OSError as error:
        services.noticed.emit(cannot_write(writing, error))
        return False
    return True

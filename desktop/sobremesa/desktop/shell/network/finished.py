"""Puts a shared game that has ended into the library and the results, once however often it is seen."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from sobremesa.core.saves.writing import write_save
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.problems import cannot_write
from sobremesa.desktop.shell.storage.results import ELSEWHERE
from sobremesa.host.outcome import Outcome, identity_of, outcome_of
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
        writing = services.records.path
        if not (outcome := visit.outcome()):
            if visit.gathering.is_manager:  # who stopped it
                _leave(visit, path.stem, path.name, services)
            else:
                services.scorekeeper.excuse(path.stem)
        elif visit.gathering.my_seats:
            # Dice that failed their check leave no seed to know the game by.
            key = path.stem if timeline.setup.sealed else identity_of(timeline)
            services.scorekeeper.finish(
                key, path.stem, timeline, _from_here(outcome, visit.gathering.my_seats)
            )
    except OSError as error:
        services.noticed.emit(cannot_write(writing, error))
        return False
    return True


def keep_standing(visit: Visit, table: str, services: Services) -> None:
    """Of a game that is left before its end."""
    if visit.game and visit.gathering and not visit.gathering.stage.has_ended:
        with suppress(OSError):  # it is tried again
            _leave(
                visit, services.library.path_for_table(visit.game.timeline.game.id, table).stem, "", services
            )


def _leave(visit: Visit, key: str, save: str, services: Services) -> None:
    assert visit.game is not None and visit.gathering is not None
    timeline = visit.game.timeline
    outcome = outcome_of(timeline, [player.bot for player in timeline.labels.players])
    services.scorekeeper.leave(key, save, timeline, _from_here(outcome, visit.gathering.my_seats))


def _from_here(outcome: Outcome, mine: Collection[int]) -> Outcome:
    bots = [bot or ("" if seat in mine else ELSEWHERE) for seat, bot in enumerate(outcome.bots)]
    return replace(outcome, bots=bots)

"""The tables on this network that have a seat open."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from sobremesa.desktop.shell.network.mailbox import Mailbox
from sobremesa.net.discovery import Search, Sighting
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import Link
from sobremesa.net.requests import OpenTable, list_open_tables

_ASK_EVERY_MS = 1500
_ANSWER_SECONDS = 4
_WORTH_TELLING = (Cause.HOST_IS_OLDER, Cause.GUEST_IS_OLDER, Cause.TIMEOUT, Cause.NO_ANSWER)
_MOST_TABLES = 20


class Nearby(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._mailbox = Mailbox(self)
        self._answers: dict[Link, list[OpenTable] | NetError] = {}
        self._asking: set[Link] = set()
        self._typed: list[Link] = []
        self._search = Search(partial(self._mailbox.post, self._ask_all))
        self._timer = QTimer(self, interval=_ASK_EVERY_MS)
        self._timer.timeout.connect(self._ask_all)
        self._timer.start()

    @property
    def tables(self) -> list[OpenTable]:
        """In the order found, and each once, though its host has several addresses."""
        lists = (answer for answer in self._answers.values() if isinstance(answer, list))
        found: dict[tuple[str, str], OpenTable] = {}
        for table in (table for tables in lists for table in tables):
            found.setdefault((table.link.pin, table.link.table), table)
        return list(found.values())[:_MOST_TABLES]

    @property
    def trouble(self) -> NetError | None:
        """With a host that is in sight, but fails at every address."""
        for host in self._search.hosts:
            answers = [self._answers.get(link) for link in links_to(host)]
            errors = [answer for answer in answers if isinstance(answer, NetError)]
            if len(errors) == len(answers) and errors[0].cause in _WORTH_TELLING:
                return errors[0]
        return None

    def include(self, address: Link, tables: list[OpenTable]) -> None:
        """A host that was found by its code."""
        self._typed = [address]
        self._note(address, tables)

    def close(self) -> None:
        self._timer.stop()
        self._mailbox.close()
        self._search.close()

    def _ask_all(self) -> None:
        links = [*self._typed, *(link for host in self._search.hosts for link in links_to(host))]
        for gone in self._answers.keys() - set(links):
            del self._answers[gone]
            self.changed.emit()
        for link in set(links) - self._asking:
            self._asking.add(link)
            note = partial(self._note, link)
            self._mailbox.when_done(list_open_tables(link, _ANSWER_SECONDS), note, note)

    def _note(self, link: Link, answer: list[OpenTable] | NetError) -> None:
        self._asking.discard(link)
        self._answers[link] = answer
        self.changed.emit()


def links_to(host: Sighting) -> list[Link]:
    return [Link(address, host.port, pin=host.pin) for address in host.addresses]

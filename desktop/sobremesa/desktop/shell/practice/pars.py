"""Has the expert play deals, in a process that holds up neither the bots nor the coach."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, Qt, Signal

from sobremesa.host.bot_process import BotProcess
from sobremesa.host.deals.deal import Deal
from sobremesa.host.deals.par import Par, par_of


class Pars(QObject):
    found = Signal(object, object)  # the deal, and its `Par`
    failed = Signal(object, object)  # the deal, and the error
    _ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.known: dict[Deal, Par] = {}
        self._asked: dict[Deal, Future[Par]] = {}
        self._process: BotProcess | None = None
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    def is_playing(self, deal: Deal) -> bool:
        return deal in self._asked

    def ask(self, deal: Deal) -> None:
        if deal in self.known:
            self.found.emit(deal, self.known[deal])
        elif deal not in self._asked:
            self._process = self._process or BotProcess(niceness=10)
            future = self._asked[deal] = self._process.submit(par_of, deal)
            future.add_done_callback(lambda done: None if done.cancelled() else self._ended.emit(deal))

    def shutdown(self) -> None:
        asked, self._asked = self._asked, {}
        for future in asked.values():
            future.cancel()
        if self._process:
            self._process.shutdown()
        self._process = None

    def _end(self, deal: Deal) -> None:
        if (future := self._asked.pop(deal, None)) is None:
            return
        if not self._asked:
            self.shutdown()  # its memory is not needed again until tomorrow
        if error := future.exception():
            self.failed.emit(deal, error)
        else:
            self.known[deal] = future.result()
            self.found.emit(deal, self.known[deal])

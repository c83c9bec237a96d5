"""What has been said at a table, and what is still to be sent. It outlives the widgets that show it."""

import textwrap
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.host.shared.record import ChatLine
from sobremesa.net.to_host import LONGEST_CHAT

LINE_MS = 1000  # after one line has arrived, until the next is sent
_MOST_KEPT = 200


@dataclass(frozen=True)
class Remark:
    """The table's own word, such as who has left. It is worded anew in each language."""

    words: Callable[[], str]


class Talk(QObject):
    changed = Signal()
    heard = Signal(object)  # a `Remark`, or another's `ChatLine`

    def __init__(self, say: Callable[[str], str], settings: Settings) -> None:
        """`say` sends a line, and returns the key with which it will come back."""
        super().__init__()
        self._say, self._settings = say, settings
        self.entries: deque[ChatLine | Remark] = deque(maxlen=_MOST_KEPT)
        self.unsent: deque[str] = deque()
        self.draft = ""
        self.unread = 0
        self._mine: set[str] = set()  # the keys of the lines that were typed here
        self._on_its_way: str | None = None  # the key of the first unsent line
        self._pause = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._pause.timeout.connect(self._send_next)

    @property
    def is_muted(self) -> bool:
        return not self._settings["chat"]

    def shown(self) -> list[ChatLine | Remark]:
        return [each for each in self.entries if not self._is_hidden(each)]

    def mute(self, mutes: bool) -> None:
        self._settings["chat"] = not mutes
        self.mark_read()

    def mark_read(self) -> None:
        self.unread = 0
        self.changed.emit()

    def send(self, text: str) -> None:
        """More than one line may hold goes as several."""
        self.unsent.extend(textwrap.wrap(text, LONGEST_CHAT))
        self._send_next()
        self.changed.emit()

    def try_again(self) -> None:
        self._on_its_way = None
        self._pause.start(LINE_MS)

    def give_back(self) -> None:
        """The lines cannot be sent now, so they return to where they were typed."""
        self.draft = " ".join(filter(None, [*self.unsent, self.draft]))
        self.unsent.clear()
        self._on_its_way = None
        self.changed.emit()

    def take(self, line: ChatLine, is_mine: bool, is_news: bool = True) -> None:
        if line in self.entries:
            return
        self.entries.append(line)
        if is_mine:
            self._mine.add(line.key)
            if line.key == self._on_its_way:
                self.unsent.popleft()
                self.try_again()
        elif is_news and not self.is_muted:
            self.unread += 1
            self.heard.emit(line)
        self.changed.emit()

    def remark(self, words: Callable[[], str]) -> None:
        self.entries.append(Remark(words))
        self.heard.emit(self.entries[-1])
        self.changed.emit()

    def stop(self) -> None:
        self._pause.stop()

    def _is_hidden(self, entry: ChatLine | Remark) -> bool:
        return self.is_muted and isinstance(entry, ChatLine) and entry.key not in self._mine

    def _send_next(self) -> None:
        if self.unsent and not (self._on_its_way or self._pause.isActive()):
            self._on_its_way = self._say(self.unsent[0])

"""Works out what each visitor has yet to be told."""

from collections.abc import Sequence
from dataclasses import dataclass

from sobremesa.core.fields import Json
from sobremesa.core.log import Move
from sobremesa.host.shared.gathering import Gathering, gathering_for
from sobremesa.host.shared.record import ChatLine, Record
from sobremesa.host.shared.refusals import Dismissal
from sobremesa.host.shared.shared_host import SharedHost
from sobremesa.host.shared.visitor import Right, Visitor
from sobremesa.host.updates import Jumped, Moved, Relabelled, Status, Update, VoteLost

_FOR_GUESTS = Moved | Jumped | Relabelled | VoteLost


@dataclass(frozen=True)
class Log:
    header: Json
    moves: list[Move]
    revision: int
    status: Status


@dataclass(frozen=True)
class HintTaken:
    seat: int


@dataclass(frozen=True)
class Welcome:
    """The visitor has now been told everything."""


Told = Gathering | Log | Update | ChatLine | HintTaken | Welcome | Dismissal


class Herald:
    def __init__(self) -> None:
        self.updates: list[Update] = []  # these three since the last telling
        self.remarks: list[ChatLine | HintTaken] = []
        self.dismissals: list[tuple[Visitor, Told]] = []
        self._gatherings: dict[Visitor, Gathering] = {}  # these two as each was last told
        self._statuses: dict[Visitor, tuple[int, Status]] = {}
        self._gathered_from: object = None

    def forget(self, visitor: Visitor) -> None:
        self._gatherings.pop(visitor, None)
        self._statuses.pop(visitor, None)

    def tell(
        self, record: Record, host: SharedHost | None, visitors: Sequence[Visitor], replaceable: list[int]
    ) -> list[tuple[Visitor, Told]]:
        telling = self.dismissals[:]
        source = record, replaceable, [(each, each.right, each.member) for each in visitors]
        has_changed, self._gathered_from = source != self._gathered_from, source
        for visitor in (each for each in visitors if each.right is not Right.KNOCK):
            is_new, seats = visitor not in self._gatherings, record.seats_of(visitor.member)
            told: list[Told] = [*self._updates_for(visitor, host, seats)] if host else []
            gathering = gathering_for(visitor, record, visitors, replaceable) if has_changed else None
            if gathering and gathering != self._gatherings.get(visitor):
                self._gatherings[visitor] = gathering
                told.append(gathering)
            if host and visitor not in self._statuses:
                self._statuses[visitor] = host.revision, host.status_for(host.status, seats)
                told.append(Log(*host.public_log(), *self._statuses[visitor]))
            told += [*record.chat, Welcome()] if is_new else self.remarks
            telling += [(visitor, each) for each in told]
        for news in (self.updates, self.remarks, self.dismissals):
            news.clear()
        return telling

    def _updates_for(self, visitor: Visitor, host: SharedHost, seats: tuple[int, ...]) -> list[Update]:
        """They all carry the status as it now is, so that a move needs no second message to follow it."""
        if not self.updates or visitor not in self._statuses:
            return []
        status = host.status_for(self.updates[-1].status, seats)
        public = (each for each in self.updates if isinstance(each.content, _FOR_GUESTS))
        sent = [Update(each.revision, status, each.content) for each in public]
        if not sent and self._statuses[visitor] != (host.revision, status):
            sent = [Update(host.revision, status, None)]
        self._statuses[visitor] = host.revision, status
        return sent

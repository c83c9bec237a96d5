"""The game that a shared table is made for."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from sobremesa.core.errors import BadSetup
from sobremesa.core.fields import Json, shown
from sobremesa.core.positions import position_of
from sobremesa.core.registry import find_roster
from sobremesa.core.saves.records import header_record, read_header
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.manners import find_manners

LONGEST_CLOCK_DAYS = 30


class Undo(StrEnum):
    ASK = auto()  # free while it shows nothing, and otherwise by consent
    OWN = auto()  # only while it is free
    OFF = auto()


@dataclass(frozen=True)
class Proposal:
    header: Json  # a save's, with no luck in it; every person's seat begins open
    clock: float | None = None  # seconds for each decision
    undo: Undo = Undo.ASK

    @classmethod
    def of(cls, timeline: AnyTimeline, clock: float | None = None, undo: Undo = Undo.ASK) -> "Proposal":
        """A game set up like this one, from the same position if it has one, with new dice."""
        header = {**header_record(timeline), "seed": 0, "sealed": True}
        header.pop("upcoming", None)
        if timeline.setup.position is None:
            header["events"] = []
        else:
            start = position_of(timeline.game, timeline.state_at(0), timeline.setup.options)
            header["position"] = find_manners(timeline.game.id).without_history(start)
        return cls(header, clock, undo)

    def blank(self) -> AnyTimeline:
        """For its game, labels and options: nothing has been dealt. Raises a `SobremesaError`."""
        if self.header.get("events") or self.header.get("upcoming"):
            raise BadSetup("a shared game cannot have its dice, cards or tiles fixed in advance")
        return read_header(self.header)

    def checked(self) -> "Proposal":
        """What came from the network, with nothing in it that is not understood."""
        timeline = self.blank()
        for player in timeline.labels.players:
            if player.bot and not is_built_in(timeline.game.id, player.bot):
                raise BadSetup(f"a shared table seats only built-in bots, not {shown(player.bot)}")
        if not timeline.labels.people():
            raise BadSetup("a shared table needs an open seat")
        if self.clock is not None and not 0 < self.clock <= LONGEST_CLOCK_DAYS * 24 * 3600:
            raise BadSetup(f"the clock gives more than 0 seconds and at most {LONGEST_CLOCK_DAYS} days")
        return replace(self, header=Proposal.of(timeline).header)


def is_built_in(game_id: str, bot: str) -> bool:
    roster = find_roster(game_id)
    return bot in roster.levels or bot in roster.baselines

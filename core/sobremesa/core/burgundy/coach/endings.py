"""What a finished turn is worth, in points of lead. It follows from the table that the turn leaves."""

from typing import Final

from sobremesa.core.burgundy.bots.levels.outlook import Outlook, describe
from sobremesa.core.burgundy.bots.search.beam import Line
from sobremesa.core.burgundy.bots.search.futures import as_from_its_position
from sobremesa.core.burgundy.bots.value.standings import LeadJudge
from sobremesa.core.burgundy.bots.value.win_chances import lead_as_good_as
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import Tile

# The gap that decides between two turns: at a glance, after the replies, and after each batch of luck.
_DECISIVE: Final = [2.5, 2.0, 1.2, 0.7, 0.0]
_DECISIVE_AT_LAST: Final = [8.0, 0.0]  # the last round has no luck, and its replies are scored exactly
_FIRST_LOOK: Final = 4  # how many samples the judgement without them counts for
_TRUST_IN_REPLIES: Final = 0.75  # the rivals may choose otherwise
_MOST_REMEMBERED: Final = 300


class Ending:
    """Looked at ever more deeply, but only when a comparison needs it."""

    def __init__(self, state: State, key: str, judge: LeadJudge) -> None:
        self.state = state
        self.key = key
        self._judge = judge
        self._gaps = _DECISIVE_AT_LAST if state.is_last_round() else _DECISIVE
        self._looks = judge.leads([state], state.seat)
        self._outlook: Outlook | None = None
        self._samples: list[float] = []

    def value(self) -> float:
        return round(self._look(len(self._gaps) - 1), 2)

    def beats(self, other: "Ending") -> bool:
        """No third turn has a say, so the best turn stays the best when part of it has been played."""
        for depth, gap in enumerate(self._gaps):
            ahead = self._look(depth) - other._look(depth)
            if abs(ahead) > gap:
                return ahead > 0
        return False

    def _look(self, depth: int) -> float:
        while len(self._looks) <= depth:
            self._looks.append(self._look_deeper())
        return self._looks[depth]

    def _look_deeper(self) -> float:
        if self._outlook is None:
            self._outlook = Outlook(Line(self.state, None, None, True), self._judge)
            trust = 1.0 if self.state.is_last_round() else _TRUST_IN_REPLIES
            lead = self._looks[0] + trust * (self._outlook.foreseen - self._looks[0])
            self._samples = [lead] * _FIRST_LOOK
            return lead
        self._samples += self._outlook.sampled(len(self._looks) - 2).leads
        return lead_as_good_as(self._samples, self._judge.spread(self.state))


class Endings:
    def __init__(self, judge: LeadJudge) -> None:
        self._judge = judge
        self._known: dict[str, Ending] = {}

    def of(self, finished: State) -> Ending:
        state = in_order(finished)
        state.depots = tuple([tuple(sorted(slots, key=_index)) for slots in state.depots])  # twins are alike
        key = describe(state)
        if key not in self._known:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            self._known[key] = Ending(state, key, self._judge)
        return self._known[key]


def in_order(state: State) -> State:
    """A copy with no trace of the order in which things were done."""
    tidy = as_from_its_position(state)
    for player in tidy.players:
        player.storage = tuple(sorted(player.storage, key=_index))
        player.dice = tuple(sorted(player.dice))
        player.rolled = tuple(sorted(player.rolled))
    return tidy


def _index(tile: Tile | None) -> int:
    return -1 if tile is None else tile.index

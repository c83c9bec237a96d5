"""Asking the other players whether the game may end as it stands."""

from dataclasses import dataclass, replace

from sobremesa.core.game import Action

# A bot that would lose gives up no more of a chance than this.
HOPELESS = 0.05


@dataclass(frozen=True)
class Vote:
    proposer: int
    action: Action
    winners: tuple[int, ...]  # if it is carried
    bots: tuple[int, ...]  # who have yet to answer; they do so first, and together
    people: tuple[int, ...]  # likewise, in the order in which they are asked

    @property
    def is_carried(self) -> bool:
        return not self.bots and not self.people

    def agreed_by(self, *seats: int) -> "Vote":
        bots = tuple(seat for seat in self.bots if seat not in seats)
        return replace(self, bots=bots, people=tuple(seat for seat in self.people if seat not in seats))

    def bots_against(self, chances: list[float] | None) -> tuple[int, ...]:
        """Those with more to gain by playing on. Without their `chances`, none of the losers agrees."""
        return tuple(
            seat
            for seat in self.bots
            if (1.0 if chances is None else chances[seat]) > self._share_of_the_win(seat) + HOPELESS
        )

    def _share_of_the_win(self, seat: int) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0.0

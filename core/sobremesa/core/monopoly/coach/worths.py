"""What each deed adds to one seat's chance of winning."""

from sobremesa.core.monopoly.board import BOARD, DEEDS
from sobremesa.core.monopoly.bots.search.foresight import roughly_settled
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.state import State


def deed_worths(valuation: Valuation, state: State, seat: int) -> dict[tuple[int, ...], float]:
    """Having it for nothing, against its staying where it is; or, for the seat's own, against a rival's.

    The deeds of a built group are left out, since they are not to be had one at a time.
    """
    if state.winners or state.players[seat].bankrupt:
        return {}
    now = roughly_settled(state)
    for square in DEEDS:  # the deed on offer is still to be had
        if now.owners[square] != state.owners[square]:
            now.players[now.owners[square]].cash += BOARD[square].price
            now.set_owner(square, state.owners[square])
    worths: dict[tuple[int, ...], float] = {}
    for square in DEEDS:
        if not BOARD[square].group.mask & state.built:
            is_own = state.owners[square] == seat
            holders = state.seats_from(seat)[1:] if is_own else [seat]
            outcomes = [now.copy() for _ in holders]
            for place, holder in enumerate(holders):
                outcomes[place].set_owner(square, holder)
            chances: list[float] = valuation.chances([*outcomes, now])[:, seat].tolist()
            present = chances.pop()
            worths[(square,)] = present - min(chances) if is_own else chances[0] - present
    return worths

"""Positions: a state as plain JSON data, and the way back."""

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Asked, Field, Json
from sobremesa.core.game import NOBODY, A, E, Game, S
from sobremesa.core.options import Values


def position_of(game: Game[S, A, E], state: S, options: Values) -> Json:
    seat = game.to_act(state)
    return {
        "game": game.id,
        "options": dict(options),
        "to_act": None if seat == NOBODY else seat,
        "winners": list(game.winners(state)),
        **game.position(state),
    }


def state_of(
    game: Game[S, A, E], position: object, players: int, options: Values, asked: Asked | None = None
) -> S:
    """Raises `BadData` for a position that is malformed or that no play could reach."""
    data = Field(position, "position", asked)
    data.allow("options")
    data.allow("to_act")
    data.get("game", game.id).word([game.id])
    state = game.from_position(data, players, options)
    fault = game.fault(state)
    if fault is not None:
        raise BadData(f"the position is impossible: {fault}")
    return state


def as_seen(game: Game[S, A, E], state: S, options: Values) -> S:
    """The state that its position gives, so that the coach is asked the very same from everywhere."""
    return state_of(game, position_of(game, state, options), len(game.scores(state)), options)

"""Where the coach's arrows and figures go on the table."""

from collections.abc import Mapping, Sequence

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.rules.building import next_building
from sobremesa.core.monopoly.rules.worth import oldest_debt
from sobremesa.core.monopoly.state import State
from sobremesa.desktop.language import signed, tr
from sobremesa.desktop.monopoly.drawing.layout import parts_of, side_of
from sobremesa.desktop.narration import Step
from sobremesa.desktop.table.chalk import Arrow, Label
from sobremesa.desktop.table.frame import Frame, Key, Play

Way = tuple[Key | None, Key]


def arrows(frame: Frame[State], seat: int, steps: Sequence[Step[State, Action]]) -> list[Arrow]:
    found: dict[Way, int] = {}
    for number, step in enumerate(steps, 1):
        for action in step.actions:
            for start, end in _ways(frame, step.state, seat, action):
                # An arrow would cross the words of a sheet, so under one the deed alone is ringed.
                is_sent_away = end == "bank" or isinstance(action, actions.HandOver)
                is_hindered = end not in frame.sprites or (is_sent_away and "sheet" in frame.sprites)
                found.setdefault((None, start) if is_hindered else (start, end), number)
    return [Arrow(number, start, end) for (start, end), number in found.items() if end in frame.sprites]


def _ways(frame: Frame[State], state: State, seat: int, action: Action) -> list[Way]:
    match action:
        case actions.Build(square=square):
            return [(next_building(state, square), ("square", square))]
        case actions.Sell(square=square) | actions.SellDown(square=square):
            return [(("buildings", square), "bank")]
        case actions.Mortgage(square=square):
            return [(("square", square), "bank")]
        case actions.Lift(square=square):
            return [(("pledged", square), ("square", square))]
        case actions.HandOver(square=square) if debt := oldest_debt(state, seat):
            return [(("square", square), ("panel", debt.creditor))]
        case actions.MoveTo(square=square) | actions.Travel(square=square):
            return [(("token", seat), ("square", square))]
        case actions.Offer():  # its terms lie on a sheet, which arrows would cross
            return [(None, ("square", square)) for square in action.give_deeds + action.take_deeds]
    gesture = frame.gesture_for(Play(seat, action).__eq__)
    if gesture is None:
        return []
    return [gesture] if gesture[1] else [(None, gesture[0])]


def worth_labels(frame: Frame[State], worths: Mapping[tuple[int, ...], float]) -> list[Label]:
    """Clear of names and rents. A deed that changes nothing gets none."""
    best, labels = max(worths.values(), default=0), []
    for (square,), worth in worths.items():
        if figure := round(100 * worth):
            key, is_street = ("square", square), BOARD[square].kind == "street"
            parts = parts_of(frame.sprites[key].rect, side_of(square), is_street)
            place = parts.band if is_street else parts.stand
            labels.append(Label(key, tr("{figure}%", figure=signed(figure)), worth == best, place.center()))
    return labels

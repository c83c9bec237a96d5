"""The region that scored most. This module loads no Qt."""

from collections import Counter

from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.events import Event, Scored
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import COLOURS
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.story.epilogue import Epilogue, Highlight

_OF_A_REGION = ("regions", "phases", "animals", "watchtowers")


def epilogue(timeline: Timeline[State, Action, Event], names: list[str]) -> Epilogue:
    earned: Counter[tuple[int, int]] = Counter()  # by seat, and the region's first space
    last_scored: dict[tuple[int, int], int] = {}
    boards = [player.duchy.board for player in timeline.state.players]
    for number, move in enumerate(timeline.moves[: timeline.cursor], 1):
        for event in move.events:
            if isinstance(event, Scored) and event.source in _OF_A_REGION:
                key = event.seat, boards[event.seat].region_of[event.space].spaces[0]
                earned[key] += event.points
                last_scored[key] = number
    if not earned:
        return Epilogue((), None)
    (seat, space), points = earned.most_common(1)[0]
    region = boards[seat].region_of[space]
    told = trn(
        "{name} made {points} from a region of {n} space.",
        "{name} made {points} from a region of {n} spaces.",
        len(region.spaces),
        name=names[seat],
        points=words.points(points),
    )
    picture = f"burgundy/bonus-{COLOURS[region.colour]}"
    return Epilogue((), Highlight(tr("The best region"), told, picture, last_scored[seat, space]))

"""How far Undo and Redo go: to a person's own decision, with all that followed from it."""

from collections.abc import Collection

from sobremesa.core.timeline import AnyTimeline


def undo_point(timeline: AnyTimeline, seats: Collection[int] | None = None) -> int | None:
    """The latest decision of one of these seats, or of anyone."""
    for index in range(timeline.cursor - 1, -1, -1):
        if timeline.setup.strict and timeline.reveals(index):
            return None
        if _is_decision(timeline, index) and (seats is None or timeline.moves[index].seat in seats):
            return index
    return None


def redo_point(timeline: AnyTimeline) -> int:
    later = range(timeline.cursor + 1, len(timeline.moves))
    return next((index for index in later if _is_decision(timeline, index)), len(timeline.moves))


def has_seen_luck_since(timeline: AnyTimeline, count: int) -> bool:
    return any(map(timeline.reveals, range(count, timeline.cursor)))


def _is_decision(timeline: AnyTimeline, index: int) -> bool:
    move, players = timeline.moves[index], timeline.labels.players
    return not (move.auto or players[move.seat].bot) or all(player.bot for player in players)

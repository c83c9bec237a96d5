"""Holds the guests' diaries against the server's save."""

from collections import Counter
from collections.abc import Iterator

from sobremesa.core.fields import Json
from sobremesa.core.match import AnyMatch
from tools.network.trial_guest import digest


def faults_in(match: AnyMatch, diaries: list[list[Json]]) -> Iterator[str]:
    notes: dict[str, list[Json]] = {kind: [] for kind in ("sent", "acknowledged", "undo", "saw", "ended")}
    for note in (note for diary in diaries for note in diary):
        notes.setdefault(note["kind"], []).append(note)
    timeline = match.timeline
    played = [(move.seat, timeline.game.actions.encode(move.action)) for move in timeline.moves]

    undos = [undo for undo in notes["undo"] if _was_carried_out(undo, notes["saw"])]

    def was_undone(revision: int, index: int) -> bool:
        return any(undo["revision"] >= revision and undo["index"] <= index for undo in undos)

    for note in notes["acknowledged"]:
        index = note["index"]
        is_kept = played[index : index + 1] == [(note["seat"], note["action"])]
        if not is_kept and not was_undone(note["revision"] + 1, index):
            yield f"move {index + 1} was acknowledged, and is lost"
    for revision, times in Counter(note["revision"] for note in notes["acknowledged"]).items():
        if times > 1:
            yield f"{times} moves were acknowledged at revision {revision}"
    for index, (move, entry) in enumerate(zip(timeline.moves, played, strict=True)):
        meant = [(note["seat"], note["action"]) for note in notes["sent"] if note["index"] == index]
        if not timeline.labels.players[move.seat].bot and not move.auto and entry not in meant:
            yield f"move {index + 1} was not sent for that position, so it was played twice or made up"
    positions: dict[int, str] = {}
    for note in notes["saw"]:
        if positions.setdefault(note["revision"], note["position"]) != note["position"]:
            yield f"revision {note['revision']} had two positions"
        is_kept = note["moves"] <= len(played) and digest(match.position(note["moves"])) == note["position"]
        if not is_kept and not was_undone(note["revision"], note["moves"] - 1):
            yield f"the position after move {note['moves']} was shown, and is lost"
    end = {"kind": "ended", "position": digest(match.position()), "fault": None}
    if match.to_act is not None or any(diary[-1:] != [end] for diary in diaries):
        yield "the guests did not all end with the server's position and verified dice"


def _was_carried_out(undo: Json, sights: list[Json]) -> bool:
    """Then the revision went up, and the number of moves did not follow."""
    later = [sight for sight in sights if sight["revision"] > undo["revision"]]
    after = min(later, key=lambda sight: sight["revision"], default=undo)
    return bool(after["revision"] - after["moves"] > undo["revision"] - undo["moves"])

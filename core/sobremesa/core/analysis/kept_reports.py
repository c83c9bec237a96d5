"""A report as bytes, whole or begun, so that it opens at once the next time."""

import json
import zlib
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, Final

from sobremesa.core.ai.coach import Advice, Reason, Scale, Verdict
from sobremesa.core.analysis.report import Decision, Finding, Graph, Plan, Report, Shift, Stretch
from sobremesa.core.positions import position_of
from sobremesa.core.timeline import AnyTimeline

_EDITION: Final = 4  # raise it when a coach's code judges otherwise, as hints would then differ from reports
_MOST_BYTES: Final = 2**28


def encode_report(report: Report, timeline: AnyTimeline) -> bytes:
    findings = [_encode(finding, timeline) for finding in report.findings]
    return zlib.compress(json.dumps([_subject(timeline), findings]).encode())


def decode_report(data: bytes, timeline: AnyTimeline) -> Report:
    """Empty if it is damaged, about other moves or by another coach: a review just makes it again."""
    report, stream = Report(), zlib.decompressobj()
    try:
        subject, findings = json.loads(stream.decompress(data, _MOST_BYTES))
        if stream.eof and subject == _subject(timeline):  # at the end lies the checksum
            for kind, *parts in findings:
                report.add(_decode(kind, parts, timeline))
    except (zlib.error, ValueError, TypeError, LookupError, RecursionError):
        return Report()
    return report


def _subject(timeline: AnyTimeline) -> str:
    game = timeline.game
    moves = [[move.auto, game.actions.encode(move.action)] for move in timeline.moves[: timeline.cursor]]
    end = position_of(game, timeline.state, timeline.setup.options)
    about = [_EDITION, _weights(game.id), timeline.labels.people(), moves, end]
    return sha256(json.dumps(about, sort_keys=True).encode()).hexdigest()


@cache
def _weights(game_id: str) -> list[int]:
    shipped = files("sobremesa.assets").joinpath("weights").iterdir()
    return sorted([zlib.crc32(file.read_bytes()) for file in shipped if file.name.startswith(game_id)])


def _encode(finding: Finding, timeline: AnyTimeline) -> list[object]:
    if isinstance(finding, Graph):
        return ["graph", finding.scale.parts(), list(finding.outlooks.items()), list(finding.chances.items())]
    if isinstance(finding, Plan):
        return ["plan", finding.own, finding.stretches, finding.others]
    if isinstance(finding, Stretch):
        return ["stretch", finding.shifts]
    verdict = finding.verdict
    best, played = _encode_advice(verdict.best, timeline), _encode_advice(verdict.played, timeline)
    return ["decision", finding.move, finding.seat, best, played, verdict.theme]


def _decode(kind: str, parts: list[Any], timeline: AnyTimeline) -> Finding:
    if kind == "graph":
        return Graph(Scale(*parts[0]), dict(parts[1]), dict(parts[2]))
    if kind == "plan":
        return Plan(*parts)
    if kind == "stretch":
        return Stretch([Shift(*shift) for shift in parts[0]])
    move, seat, best, played, theme = parts
    verdict = Verdict(_decode_advice(best, timeline), _decode_advice(played, timeline), theme)
    return Decision(move, seat, verdict)


def _encode_advice(advice: Advice[Any], timeline: AnyTimeline) -> list[object]:
    actions = [timeline.game.actions.encode(action) for action in advice.actions]
    return [actions, advice.value, [reason.parts() for reason in advice.grounds]]


def _decode_advice(parts: list[Any], timeline: AnyTimeline) -> Advice[Any]:
    actions, value, grounds = parts
    decoded = [timeline.game.actions.decode(action, len(timeline.labels.players)) for action in actions]
    return Advice(decoded, value, [Reason(id, facts) for id, facts in grounds])

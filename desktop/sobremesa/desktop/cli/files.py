"""The commands that read saves."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from sobremesa.core.analysis.verify import verify as find_disagreement
from sobremesa.core.fields import Json
from sobremesa.core.positions import position_of
from sobremesa.core.saves.errors import BadSave
from sobremesa.core.saves.reading import Loaded, read_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.cli.outcome import BAD_USAGE, FAILURE, SUCCESS, CommandError
from sobremesa.desktop.cli.terminal import complain, say, say_json, with_progress


def replay(args: Namespace) -> int:
    loaded = _open(args.file)
    if args.json:
        for record in _records(loaded.timeline):
            say_json(record)
    else:
        from sobremesa.desktop.narration import tell

        width, last = len(str(loaded.timeline.cursor)), None
        for number, sentence in tell(loaded.timeline):
            say(f"{'' if number == last else number:>{width}}  {sentence}")
            last = number
    return _report_damage(args.file, loaded)


def review(args: Namespace) -> int:
    from sobremesa.desktop.cli.review import as_json, make_report, say_report

    loaded = _open(args.file)
    report = make_report(loaded.timeline)
    if args.json:
        say_json(as_json(report, loaded.timeline))
    else:
        say_report(report, loaded.timeline)
    return _report_damage(args.file, loaded)


def verify(args: Namespace) -> int:
    verdicts = [_judge(path) for path in with_progress(args.files, len(args.files), "file")]
    failures = [verdict for is_sound, verdict in verdicts if not is_sound]
    for verdict in failures:
        complain(verdict)
    try:
        for is_sound, verdict in verdicts:
            if is_sound:
                say(verdict)
    except BrokenPipeError:
        pass  # the exit status must still tell of a failed check
    return FAILURE if failures else SUCCESS


def render(args: Namespace) -> int:
    loaded = _open(args.file)
    moves = len(loaded.timeline.moves)
    if args.move is not None and not 0 <= args.move <= moves:
        _report_damage(args.file, loaded)
        raise CommandError(f"there is no move {args.move}: {args.file} has moves 0 to {moves}", BAD_USAGE)
    if args.output.exists() and args.output.samefile(args.file):
        raise CommandError(f"the picture would replace the save {args.file}: choose another name", BAD_USAGE)
    from sobremesa.desktop.shell.render import render_to_file

    render_to_file(loaded.timeline, args.output, args.move, args.size, args.lang)
    return _report_damage(args.file, loaded)


def _open(path: Path) -> Loaded:
    try:
        return read_save(path)
    except BadSave as error:
        raise CommandError(f"{path}: {error}") from error


def _report_damage(path: Path, loaded: Loaded) -> int:
    if loaded.damage is None:
        return SUCCESS
    complain(f"{path}: {loaded.damage} (it is good up to move {len(loaded.timeline.moves)})")
    return FAILURE


def _records(timeline: AnyTimeline) -> Iterator[Json]:
    """The set-up and each move up to the cursor, with the position that it led to."""
    game, state = timeline.game, timeline.state_at(0)
    played = [(move.seat, game.actions.encode(move.action), move.events) for move in timeline.moves]
    for number, (seat, action, events) in enumerate(
        [(None, None, timeline.opening), *played[: timeline.cursor]]
    ):
        if number > 0:
            game.fold(state, events)
        yield {
            "move": number,
            "seat": seat,
            "action": action,
            "events": [game.events.encode(event) for event in events],
            "position": position_of(game, state, timeline.setup.options),
        }


def _judge(path: Path) -> tuple[bool, str]:
    try:
        loaded = read_save(path)
    except BadSave as error:
        return False, f"{path}: {error}"
    moves = len(loaded.timeline.moves)
    if loaded.timeline.setup.sealed:
        return False, f"{path}: it was copied while its dice were sealed, so they cannot be checked"
    disagreement = find_disagreement(loaded.timeline)
    if disagreement is not None:
        return False, f"{path}: {disagreement}"
    if loaded.damage is not None:
        return False, f"{path}: move {moves + 1} cannot be read: {loaded.damage}"
    return True, f"{path}: all {moves} moves agree with the rules"

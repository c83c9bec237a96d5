"""Recorded games as text: each action, how many were legal, and the events that the rules made of it.

    python tools/playthroughs.py                      after a change to the rules; then read the diff
    python tools/playthroughs.py GAME NAME --seed 3   adds one

The recorded actions are kept for as long as the rules allow them, so a change to a bot changes nothing here.
To try an action that is never listed, such as resigning, write its line by hand.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from sobremesa.core import SobremesaError, new_match
from sobremesa.core.fields import Json
from sobremesa.core.match import AnyMatch

FOLDER = Path(__file__).parents[1] / "tests" / "fixtures" / "playthroughs"

_MOVE = re.compile(r"^seat (\d+): (\w+)([^#\n]*)", re.MULTILINE)
_EAGERNESS = 0.2  # how often it takes the rarest kind of action, and not the game's most usual
_OUT_OF_TURN = 0.05


def replay(text: str) -> str:
    """The playthrough as today's rules give it. From an action that they refuse, it goes its own way."""
    header = json.loads(text.partition("\n")[0])
    match = _start(header)
    for seat, kind, fields in _MOVE.findall(text):
        data = {name: json.loads(value) for name, value in re.findall(r" (\w+)=(\S+)", fields)}
        try:
            action = match.timeline.game.actions.decode({"type": kind, **data}, header["players"])
            match.play(int(seat), action)
        except SobremesaError:
            break
    _play_on(match, header["moves"])
    return "\n".join([json.dumps(header), *_tell(match, header)]) + "\n"


def _start(header: Json) -> AnyMatch:
    names = [f"Seat {seat}" for seat in range(header["players"])]
    return new_match(
        header["game"], names, header["options"], header["seed"], position=header.get("position")
    )


def _play_on(match: AnyMatch, moves: int) -> None:
    """Try every kind of action, and yet keep the game moving."""
    timeline = match.timeline
    rng = Random(timeline.setup.seed)
    played = Counter(type(move.action) for move in timeline.moves)
    while (seat := match.to_act) is not None and timeline.cursor < moves:
        other = rng.randrange(len(timeline.labels.players))
        if rng.random() < _OUT_OF_TURN and match.legal(other):
            seat = other
        legal = match.legal(seat)
        kinds = list(dict.fromkeys(type(action) for action in legal))
        kind = min(kinds, key=lambda kind: played[kind]) if rng.random() < _EAGERNESS else kinds[0]
        played[kind] += 1
        match.play(seat, rng.choice([action for action in legal if type(action) is kind]))


def _tell(played: AnyMatch, header: Json) -> Iterator[str]:
    game, match = played.timeline.game, _start(header)
    yield "set-up"
    yield from ("    " + _line(game.events.encode(event)) for event in match.timeline.opening)
    for move in played.timeline.moves:
        choices = len(match.legal(move.seat))
        yield f"seat {move.seat}: {_line(game.actions.encode(move.action))}  # {choices} legal"
        yield from ("    " + _line(game.events.encode(event)) for event in match.play(move.seat, move.action))
    yield "position"
    for key, value in match.position().items():
        yield from (f"    {key}: {_compact(part)}" for part in (value if key == "players" else [value]))


def _line(data: Json) -> str:
    fields = [f"{name}={_compact(value)}" for name, value in data.items() if name != "type"]
    return " ".join([data["type"], *fields])


def _compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", nargs="?")
    parser.add_argument("name", nargs="?", default="usual")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--moves", type=int, default=200, help="at most")
    parser.add_argument("--options", type=json.loads, default={}, help="as JSON")
    parser.add_argument("--position", type=json.loads, help="to start from, as JSON")
    header = vars(parser.parse_args())
    name = header.pop("name")
    if header["game"]:
        (FOLDER / f"{header['game']}-{name}.txt").write_bytes(replay(json.dumps(header)).encode())
        return
    for path in FOLDER.glob("*.txt"):
        path.write_bytes(replay(path.read_text(encoding="utf-8")).encode())


if __name__ == "__main__":
    main()

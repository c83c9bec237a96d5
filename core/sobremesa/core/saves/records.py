"""The four kinds of line in a save, each with its way out and its way in. docs/saves.md specifies them."""

from typing import Any, Final

from sobremesa.core.chance import read_upcoming
from sobremesa.core.fields import Field, Json, shown
from sobremesa.core.game import AnyGame
from sobremesa.core.log import (
    LARGEST_SEED,
    LONGEST_CODE,
    LONGEST_NAME,
    LONGEST_STREET,
    LONGEST_TITLE,
    MOST_MINUTES,
    Labels,
    Move,
    Player,
    Setup,
    TimeLimit,
    Town,
)
from sobremesa.core.registry import GAME_IDS, find_game
from sobremesa.core.saves.errors import BadSave, Problem
from sobremesa.core.saves.migrations import SAVE
from sobremesa.core.timeline import AnyTimeline, Timeline

MOST_EVENTS: Final = 10_000
_MOST_ROUNDS: Final = 10**9
_SQUARES: Final = {str(square): square for square in range(100)}


def header_record(timeline: AnyTimeline) -> Json:
    setup = timeline.setup
    record: Json = {
        **SAVE.stamp(),
        "game": timeline.game.id,
        **labels_data(timeline.labels),
        "seed": setup.seed,
        "options": setup.options,
        "strict": setup.strict,
    }
    if setup.sealed:
        record["sealed"] = True
    if setup.deal:
        record["deal"] = setup.deal
    if setup.upcoming:
        record["upcoming"] = setup.upcoming
    if setup.position is None:
        record["events"] = [timeline.game.events.encode(event) for event in timeline.opening]
    else:
        record["position"] = setup.position
    return record


def move_record(game: AnyGame, number: int, move: Move) -> Json:
    # The number gives away a line that was lost, doubled or moved.
    record: Json = {"move": number, "seat": move.seat}
    if move.auto:
        record["auto"] = True
    record["action"] = game.actions.encode(move.action)
    record["events"] = [game.events.encode(event) for event in move.events]
    return record


def goto_record(cursor: int) -> Json:
    return {"goto": cursor}


def labels_record(labels: Labels) -> Json:
    return {"labels": labels_data(labels)}


def read_header(record: Json) -> AnyTimeline:
    """A timeline with no moves yet."""
    header = Field(record, "header")
    game_id = header["game"].text(LONGEST_NAME)
    if game_id not in GAME_IDS:
        raise BadSave(Problem.UNKNOWN_GAME, shown(game_id))
    game = find_game(game_id)
    labels = read_labels(header, game.fewest_players, game.most_players)
    upcoming = read_upcoming(header.get("upcoming", {}))
    game.check_upcoming(upcoming)
    position = header["position"].mapping() if "position" in record else None
    setup = Setup(
        header["seed"].whole(-LARGEST_SEED, LARGEST_SEED),
        game.options.resolve(header["options"].mapping()),
        header.get("strict", False).flag(),
        position,
        upcoming,
        header.get("sealed", False).flag(),
        header.get("deal", "").text(LONGEST_CODE),
    )
    opening = _read_events(game, header["events"], len(labels.players)) if position is None else []
    return Timeline(game, setup, labels, opening)


def read_move(game: AnyGame, record: Json, number: int, players: int) -> Move:
    line = Field(record, "the move")
    if type(record["move"]) is not int or record["move"] != number:
        raise BadSave(Problem.DAMAGED, f"move {number} should come next, not {shown(record['move'])}")
    return Move(
        line["seat"].whole(0, players - 1),
        game.actions.decode(line["action"].value, players),
        _read_events(game, line["events"], players),
        line.get("auto", False).flag(),
    )


def read_labels(data: Field, fewest: int, most: int) -> Labels:
    players = [
        Player(
            player["name"].text(LONGEST_NAME),
            player.get("bot", "").text(LONGEST_NAME),
            player.get("token", "").text(LONGEST_NAME),
        )
        for player in data["players"].each(fewest, most)
    ]
    title = data.get("title", "").text(LONGEST_TITLE)
    limit = data.get("time_limit", None)
    time_limit = None if limit.value is None else _read_time_limit(limit)
    town = read_town(data.get("town", None))
    return Labels(tuple(players), title, data.get("assisted", False).flag(), time_limit, town)


def read_town(data: Field) -> Town | None:
    if data.value is None:
        return None
    streets = []
    for key, name in data.get("streets", {}).entries():
        if key.value not in _SQUARES:
            raise key.wrong("the number of a square")
        streets.append((_SQUARES[str(key.value)], name.text(LONGEST_STREET)))
    return Town(data.get("name", "").text(LONGEST_STREET), tuple(sorted(streets)))


def town_data(town: Town) -> Json:
    streets = {str(square): name[:LONGEST_STREET] for square, name in town.streets if str(square) in _SQUARES}
    return {"name": town.name[:LONGEST_STREET], "streets": streets}


def _read_time_limit(data: Field) -> TimeLimit:
    minutes, last_round = data["minutes"].whole(1, MOST_MINUTES), data.get("last_round", None)
    played = data.get("played", 0).whole(0, minutes)
    return TimeLimit(minutes, played, None if last_round.value is None else last_round.whole(0, _MOST_ROUNDS))


def labels_data(labels: Labels) -> Json:
    # Text is cut to what the reader takes, so that no label can make a save unreadable.
    players = [
        {"name": each.name[:LONGEST_NAME], "bot": each.bot[:LONGEST_NAME], "token": each.token[:LONGEST_NAME]}
        for each in labels.players
    ]
    data: Json = {"players": players, "title": labels.title[:LONGEST_TITLE], "assisted": labels.assisted}
    limit = labels.time_limit
    if limit is not None:
        data["time_limit"] = {
            "minutes": limit.minutes,
            "played": limit.played,
            "last_round": limit.last_round,
        }
    if labels.town is not None:
        data["town"] = town_data(labels.town)
    return data


def _read_events(game: AnyGame, events: Field, players: int) -> list[Any]:
    return [game.events.decode(event, players) for event in events.values(0, MOST_EVENTS)]

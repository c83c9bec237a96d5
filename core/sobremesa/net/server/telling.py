"""Turns what a table tells one visitor into messages."""

from collections.abc import Callable, Iterator

from sobremesa.core.fields import Json
from sobremesa.core.game import AnyGame
from sobremesa.core.registry import find_game
from sobremesa.core.saves.records import goto_record, labels_record, move_record
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.herald import HintTaken, Log, Welcome
from sobremesa.host.shared.record import ChatLine
from sobremesa.host.updates import Jumped, Moved, Relabelled, Status, Update, VoteLost
from sobremesa.net import to_guest
from sobremesa.net.to_guest import encode

_MOVES_A_MESSAGE = 300


class Teller:
    def __init__(self, game_id: str, now: Callable[[], float]) -> None:
        self._game: AnyGame = find_game(game_id)
        self._now = now
        self._moves = 0  # that the visitor has

    def log(self, log: Log) -> Iterator[bytes]:
        """It is written as it is read, so a long game is no burden on a slow reader's allowance."""
        self._moves = len(log.moves)
        return self._parts(log)

    def message(self, told: Gathering | Update | ChatLine | HintTaken | Welcome) -> bytes:
        match told:
            case Gathering():
                return encode(to_guest.Table(told))
            case ChatLine():
                return encode(to_guest.Chat(told))
            case HintTaken(seat):
                return encode(to_guest.Hinted(seat))
            case Welcome():
                return encode(to_guest.Welcome())
        against = told.content.against if isinstance(told.content, VoteLost) else ()
        return encode(to_guest.Changed(self._standing(told.revision, told.status), self._line(told), against))

    def _parts(self, log: Log) -> Iterator[bytes]:
        yield encode(to_guest.Header(log.header))
        for first in range(0, len(log.moves), _MOVES_A_MESSAGE):
            part = enumerate(log.moves[first : first + _MOVES_A_MESSAGE], first + 1)
            yield encode(to_guest.Moves([move_record(self._game, number, move) for number, move in part]))
        yield encode(to_guest.LogEnd(self._standing(log.revision, log.status)))

    def _line(self, update: Update) -> Json | None:
        match update.content:
            case Moved(move):
                self._moves += 1
                return move_record(self._game, self._moves, move)
            case Jumped(kept):
                self._moves = kept
                return goto_record(kept)
            case Relabelled(labels):
                return labels_record(labels)
        return None

    def _standing(self, revision: int, status: Status) -> to_guest.Standing:
        poll = None
        if vote := status.vote:
            action = None if vote.action is None else self._game.actions.encode(vote.action)
            poll = to_guest.Poll(vote.proposer, vote.winners, vote.bots, vote.people, action, vote.undo_to)
        return to_guest.Standing(
            revision,
            status.waiting,
            status.tempo,
            status.undo_to,
            poll,
            dict(status.bid_limits),
            status.seconds_left,
            status.minutes_left,
            None if status.decide_by is None else max(0.0, round(status.decide_by - self._now(), 2)),
        )

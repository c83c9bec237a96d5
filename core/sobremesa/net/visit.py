"""One machine's stay at a table. To a screen it is much like a Host, whose answers come later."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from time import monotonic

import msgspec

from sobremesa.core.game import Action
from sobremesa.core.log import LONGEST_NAME, Player
from sobremesa.core.saves.writing import write_save
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.manners import find_manners
from sobremesa.host.outcome import Outcome, outcome_of
from sobremesa.host.replica import Replica
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import ChatLine, new_secret, plain_text
from sobremesa.host.shared.sealed_dice import copy_of
from sobremesa.host.updates import Update
from sobremesa.host.who_moves_when import Attention, Tempo
from sobremesa.net import to_guest, to_host
from sobremesa.net.attendance import Attendance, Seen
from sobremesa.net.dice_check import Share, Verdict, new_share
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.line import Arrival, Dropped, Line, Opened
from sobremesa.net.links import Link
from sobremesa.net.seen_game import SeenGame
from sobremesa.net.to_host import PROTOCOL, RULES


@dataclass(frozen=True)
class LineChanged:
    """See `is_connected`, `trouble` and `is_ended`."""


@dataclass(frozen=True)
class Accepted:
    request: to_host.Request


@dataclass(frozen=True)
class Refused:
    request: to_host.Request
    reason: str  # a refusal of the rules, of the Host or of the table


Heard = Seen | LineChanged | Accepted | Refused


class Visit:
    """Each order returns its request, which is later `Accepted` or `Refused`, and is resent until then."""

    def __init__(
        self,
        link: Link,
        post: Callable[[Callable[[], None]], None],
        hear: Callable[[Heard], None],
        *,
        guests: Sequence[Player] = (),
        wished_seats: Sequence[int] = (),
        keep_link: Callable[[Link], None] = lambda link: None,
        is_host: bool = False,
        has_screen: bool = True,
    ) -> None:
        """`post` runs a function on the owner's thread, where all else happens.

        `guests` sit down, if the link allows it and holds no seat yet. `keep_link` is given their own link
        before the seats are asked for. The host's own seats have no part in the dice.
        """
        if not link.table:
            raise NetError(Cause.SERVER_LINK)
        self.link = link
        self.trouble: NetError | None = None
        self.is_ended = False  # it no longer tries to connect
        self._post, self._hear, self._keep_link, self._is_host = post, hear, keep_link, is_host
        self._guests, self._wished_seats = list(guests), wished_seats
        self._seen = Attendance(monotonic)
        self._ids = count(1)
        self._unanswered: dict[int, to_host.Request] = {}
        self._played_at: dict[int, int] = {}  # how long the log was, by request
        self._attention: to_host.Attend | None = None
        self._connection = 0
        name = _name(guests[0].name) if guests and not link.secret else ""
        greeting = to_host.Join(PROTOCOL, RULES, link.secret[:LONGEST_NAME], "", name, has_screen)
        self._line = Line(link, greeting, lambda arrival: post(partial(self._take, arrival)))

    @property
    def is_connected(self) -> bool:
        return self._seen.is_up_to_date

    @property
    def gathering(self) -> Gathering | None:
        return self._seen.gathering

    @property
    def game(self) -> SeenGame | None:
        return self._seen.game

    @property
    def chat(self) -> list[ChatLine]:
        return self._seen.chat

    @property
    def verdict(self) -> Verdict | None:
        return self._seen.verdict

    @property
    def invitation(self) -> Link | None:
        return self._link_with(self.gathering.play_secret) if self.gathering else None

    @property
    def watch_link(self) -> Link | None:
        return self._link_with(self.gathering.watch_secret) if self.gathering else None

    @property
    def rematch_link(self) -> Link | None:
        return self.link.to(*self.gathering.rematch) if self.gathering and self.gathering.rematch else None

    def move_to(self, host: str, port: int) -> None:
        """The same host, by its pin, has a new address."""
        self.link = self._line.link = replace(self.link, host=host, port=port)
        self._keep_link(self.link)

    def withdraw(self, request: to_host.Request) -> None:
        """Send it no more. It may have arrived already."""
        self._unanswered.pop(request.id, None)
        self._played_at.pop(request.id, None)

    def close(self) -> None:
        self._end(self.trouble if self.is_ended and self.trouble else NetError(Cause.CLOSED))

    # The game, once it has `Began`.

    def join(self, listener: Callable[[Update], None]) -> Replica:
        return self._game.join(listener)

    def submit(self, seat: int, action: Action, after: int, then: Sequence[Action] = ()) -> to_host.Request:
        encode = self._game.timeline.game.actions.encode
        request = self._ask(to_host.Play(seat, encode(action), after, [encode(each) for each in then]))
        if after == self._game.revision:
            self._played_at[request.id] = self._game.timeline.cursor
        return request

    def leave_limit(self, seat: int, limit: int | None, after: int) -> to_host.Request:
        return self._ask(to_host.Limit(seat, limit, after))

    def undo(self) -> to_host.Request:
        """At once if that is free, and otherwise by a vote."""
        return self._ask(to_host.Undo(self._game.revision))

    def answer(self, seat: int, agrees: bool) -> to_host.Request:
        vote = self._game.status.vote
        about = (vote.proposer, vote.action is None) if vote else (0, False)
        return self._ask(to_host.Answer(seat, agrees, self._game.revision, *about))

    def set_tempo(self, tempo: Tempo) -> to_host.Request:
        return self._ask(to_host.Hold(tempo is Tempo.HOLD))

    def resume(self) -> to_host.Request:
        return self.set_tempo(Tempo.USUAL)

    def attend(self, attention: Attention, revision: int) -> None:
        last, report = self._attention, to_host.Attend(attention, revision)
        # The host takes a screen to be showing each new move, until it says otherwise.
        is_showing = attention is Attention.SHOWING and last and last.attention is Attention.READY
        is_repeat = (
            last and last.attention is attention and (attention is not Attention.READY or last == report)
        )
        if self._seen.my_seats and not (is_showing or is_repeat):
            self._attention = report
            self._send(report)

    def mark_assisted(self) -> None:
        """Tell the table that a player here has asked the coach: the one to act, or else the first."""
        if seats := self._seen.my_seats:
            to_act = self._game.match.to_act
            self._ask(to_host.Hint(next((seat for seat in seats if seat == to_act), seats[0])))

    def fork(self, count: int) -> AnyTimeline:
        """To go on with alone. Until the dice are verified it has others."""
        fork = copy_of(self._game.timeline, count, self.verdict.seed if self.verdict else None)
        if count < self._game.timeline.cursor and not fork.setup.sealed:
            fork.labels = replace(fork.labels, assisted=True)
        return fork

    def save_as(self, path: Path) -> None:
        """Raises `OSError`."""
        write_save(self.fork(self._game.timeline.cursor), path)

    def outcome(self) -> Outcome | None:
        """None while a person could still win."""
        timeline = self._game.timeline
        is_out = partial(find_manners(timeline.game.id).is_out, timeline.state)
        if self._game.match.to_act is None or all(map(is_out, timeline.labels.people())):
            return outcome_of(timeline, [player.bot for player in timeline.labels.players])
        return None

    # The table.

    def sit(self, guests: Sequence[Player], wished_seats: Sequence[int] = ()) -> to_host.Request:
        """Seat these too, from this machine."""
        assert self.gathering is not None
        seated = [self.gathering.chairs[seat].player for seat in self._seen.my_seats]
        if seated:
            share = Share(self.link.secret)
        else:
            share = Share(new_secret()) if self._is_host else new_share(self.gathering, len(guests))
            self.link = self.link.to(self.link.table, share.key)
            self._line.greeting = msgspec.structs.replace(self._line.greeting, key=share.key)
            self._keep_link(self.link)
        wishes = [*self._seen.my_seats, *wished_seats, *[None] * len(guests)]
        players = [
            (_name(player.name), _name(player.token), wish)
            for player, wish in zip([*seated, *guests], wishes, strict=False)
        ]
        return self._ask(to_host.Sit(share.key, share.nonce, players, share.last_after))

    def stand_up(self) -> to_host.Request:
        """Give up the seats in a lobby; in a game, have bots play them until this guest connects again."""
        return self._ask(to_host.StandUp())

    def say(self, text: str) -> to_host.Request:
        if len(text := plain_text(text)) > to_host.LONGEST_CHAT:
            raise NetError(Cause.TOO_LARGE, f"a line of chat has at most {to_host.LONGEST_CHAT} characters")
        return self._ask(to_host.Say(new_secret(), text))

    def stand_in(self, seat: int) -> to_host.Request:
        return self._ask(to_host.StandIn(seat))

    def ask_rematch(self) -> to_host.Request:
        return self._ask(to_host.Rematch())

    def sync(self) -> to_host.Request:
        return self._ask(to_host.Sync())

    def admit(self, knock: int, lets_in: bool) -> to_host.Request:
        return self._ask(to_host.Admit(knock, lets_in))

    def seat_bot(self, seat: int, bot: str, name: str = "") -> to_host.Request:
        return self._ask(to_host.SeatBot(seat, bot, _name(name)))

    def remove(self, seat: int) -> to_host.Request:
        return self._ask(to_host.Remove(seat))

    def reissue(self, seat: int) -> tuple[to_host.Request, Link]:
        """And the seat's new link, which works once the request is accepted."""
        key = new_secret()
        return self._ask(to_host.Reissue(seat, key)), self.link.to(self.link.table, key)

    def abandon(self) -> to_host.Request:
        return self._ask(to_host.Abandon())

    # The line.

    @property
    def _game(self) -> SeenGame:
        assert self._seen.game is not None
        return self._seen.game

    def _link_with(self, secret: str) -> Link | None:
        return self.link.to(self.link.table, secret) if secret else None

    def _ask(self, request: to_host.Request) -> to_host.Request:
        request.id = next(self._ids)
        self._send(request)
        self._unanswered[request.id] = request
        return request

    def _send(self, request: to_host.Request) -> None:
        data = to_host.encode(request)
        if self.is_connected:
            self._line.send(data, self._connection)

    def _end(self, trouble: NetError) -> None:
        self.trouble, self.is_ended = trouble, True
        self._seen.begin_again()
        self._line.close()

    def _take(self, arrival: Arrival) -> None:
        if self.is_ended:
            return
        try:
            heard = self._read(arrival)
        except NetError as error:
            self._end(error)
            heard = [LineChanged()]
        if self.game:
            self.game.deliver()
        for each in heard:
            self._hear(each)

    def _read(self, arrival: Arrival) -> list[Heard]:
        match arrival:
            case Opened(number, link):
                self._connection, self.link = number, replace(self.link, pin=link.pin)
                return []
            case Dropped(error, is_final):
                if is_final:
                    raise error
                is_news = self.trouble is None or self.trouble.cause is not error.cause
                self.trouble = error
                self._seen.begin_again()
                return [LineChanged()] if is_news else []
            case to_guest.Done(id, refusal):
                if (request := self._unanswered.get(id)) is None:
                    return []
                self.withdraw(request)
                return [Accepted(request) if refusal is None else Refused(request, refusal)]
        was_connected = self.is_connected
        seen = self._seen.take(arrival, self.link.secret if self._seen.my_seats else "")
        return [*seen, *self._resume()] if self.is_connected and not was_connected else [*seen]

    def _resume(self) -> list[Heard]:
        self.trouble = None
        heard: list[Heard] = [LineChanged()]
        for request in list(self._unanswered.values()):
            if self._was_played(request):
                self.withdraw(request)
                heard.append(Accepted(request))
            else:
                self._send(request)
        if self._attention:
            self._send(self._attention)
        guests, self._guests = self._guests, []
        if guests and self.gathering and self.gathering.may_sit and not self._seen.my_seats:
            self.sit(guests, self._wished_seats)
        return heard

    def _was_played(self, request: to_host.Request) -> bool:
        """A host that dies has often saved a move that it did not live to acknowledge."""
        index = self._played_at.get(request.id)
        if not isinstance(request, to_host.Play) or index is None or index >= self._game.timeline.cursor:
            return False
        move, encode = self._game.timeline.moves[index], self._game.timeline.game.actions.encode
        return (move.seat, encode(move.action), move.auto) == (request.seat, request.action, False)


def _name(text: str) -> str:
    return plain_text(text)[:LONGEST_NAME]

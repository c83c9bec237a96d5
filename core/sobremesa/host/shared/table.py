"""A shared table from its lobby to its end: who may sit, watch and manage."""

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from typing import Protocol

from sobremesa.core.chance import Chance
from sobremesa.core.game import GAME_OVER, NOBODY
from sobremesa.core.log import Player
from sobremesa.core.timeline import AnyTimeline, Timeline
from sobremesa.host.host import NOT_YOUR_SEAT, STALE
from sobremesa.host.shared.gathering import Gathering, gathering_for
from sobremesa.host.shared.herald import Herald, HintTaken, Told
from sobremesa.host.shared.proposal import is_built_in
from sobremesa.host.shared.record import ChatLine, Newcomer, Place, Record, Stage, member_for, plain_text
from sobremesa.host.shared.refusals import Dismissal, Refusal, Refused
from sobremesa.host.shared.sealed_dice import stand_in_seed
from sobremesa.host.shared.shared_host import Company, SharedHost
from sobremesa.host.shared.visitor import Right, Visitor

AWAY_SECONDS = 60
MOST_SPECTATORS = 50
MOST_MOVES = 20_000
CHAT_LINES_KEPT = 100
_CHAT_SECONDS = 0.9  # between lines; a little under one, as the network does not keep them evenly apart


class Keeper(Protocol):
    def keep(self, record: Record, timeline: AnyTimeline | None) -> None:
        """Put what has changed on the disk itself, or raise `OSError`."""


class SharedTable:
    """Give it inputs, and after each call `settle`. If that raises, load the table again from the disk."""

    def __init__(
        self,
        record: Record,
        timeline: AnyTimeline | None,
        keeper: Keeper,
        executor: Executor,
        now: Callable[[], float],
        wake: Callable[[], None],
    ) -> None:
        """`wake` asks for a `tick` at once, from any thread. One is also due at `deadline`."""
        self.record, self.timeline = record, timeline
        self.visitors: list[Visitor] = []
        self._keeper, self._executor, self._now, self._wake = keeper, executor, now, wake
        self._host: SharedHost | None = None
        self._host_deadline: float | None = None
        self._company: Company | None = None
        self._left_at = [now()] * len(record.places)
        self._spoke_at: dict[str, float] = {}
        self._herald = Herald()
        self._open_host()

    @property
    def deadline(self) -> float | None:
        times = [self._left_at[seat] + AWAY_SECONDS for seat in self._away()]
        soon = [time for time in times if time > self._now()] if self.visitors else []
        return min([*soon, *filter(None, [self._host_deadline])], default=None)

    @property
    def is_idle(self) -> bool:
        return not self.visitors and self.deadline is None

    def right_of(self, secret: str) -> tuple[Right, str] | None:
        """And the member that it stands for, if it is the key to a seat."""
        record, member = self.record, member_for(secret)
        if record.seats_of(member):
            return Right.MANAGE if member in record.managers else Right.PLAY, member
        rights = {record.play_secret: Right.PLAY, record.watch_secret: Right.WATCH}
        for known, right in {**rights, record.manage_secret: Right.MANAGE}.items():
            if secrets.compare_digest(member_for(known), member):
                return right, ""
        return None

    def gathering_for(self, visitor: Visitor) -> Gathering:
        return gathering_for(visitor, self.record, self.visitors, self._replaceable())

    def awaited(self) -> tuple[int, ...]:
        """The people whose word the game needs."""
        if self._host is None or self.timeline is None or self.record.stage is not Stage.PLAYING:
            return ()
        vote, seat = self._host.status.vote, self.timeline.game.to_act(self.timeline.state)
        return tuple(dict.fromkeys([seat, *(vote.people if vote else ())]))

    # Coming and going.

    def arrive(self, visitor: Visitor) -> None:
        alike = [each for each in self.visitors if each.right is visitor.right and not each.member]
        is_shut = visitor.right is Right.KNOCK and self.record.stage is not Stage.LOBBY
        if is_shut or (not visitor.member and len(alike) >= MOST_SPECTATORS):
            raise Refused(Refusal.FULL)
        self.visitors.append(visitor)
        self._take_seats(visitor)

    def depart(self, visitor: Visitor) -> None:
        if visitor not in self.visitors:
            return
        self.visitors.remove(visitor)
        self._herald.forget(visitor)
        for seat in self.record.seats_of(visitor.member):
            self._left_at[seat] = self._now()
        if self._host:
            self._host.forget_screen(visitor.number)

    def sit(
        self,
        visitor: Visitor,
        key: str,
        nonce: str,
        newcomers: Sequence[Newcomer],
        last_after: list[str] | None,
    ) -> None:
        """One who expects to fill the table gives, in `last_after`, the nonces that it has seen."""
        member, free = member_for(key), len(self.record.open_seats())
        nonces = sorted(place.nonce for place in self.record.places if place.nonce)
        is_first_try = not self.record.seats_of(member) and free >= len(newcomers)
        if last_after is not None and is_first_try and (last_after, len(newcomers)) != (nonces, free):
            raise Refused(STALE)
        if visitor.right not in (Right.PLAY, Right.MANAGE) or visitor.member not in ("", member):
            raise Refused(Refusal.DENIED)
        record = self.record.with_newcomers(member, nonce, newcomers)
        managers = record.managers | {member} if visitor.right is Right.MANAGE else record.managers
        self.record = replace(record, managers=record.still_seated(managers))
        visitor.member = member
        self._take_seats(visitor)

    def stand_up(self, visitor: Visitor) -> None:
        """In the lobby the seats are open again. Later, a bot plays them until their people return."""
        for seat in self.seats_of(visitor):
            self._vacate(seat)
        if not self.record.seats_of(visitor.member):
            visitor.member = ""

    def stand_in(self, visitor: Visitor, seat: int) -> None:
        if visitor.right is not Right.MANAGE:
            self.seats_of(visitor)
        if not self._place(seat).has_stand_in and seat not in self._replaceable():
            raise Refused(Refusal.NOT_AWAY)
        self._vacate(seat)

    # A manager's powers.

    def admit(self, visitor: Visitor, knock: int, lets_in: bool) -> None:
        self.require_manager(visitor)
        for each in [each for each in self.visitors if (each.number, each.right) == (knock, Right.KNOCK)]:
            if lets_in:
                each.right = Right.PLAY
            else:
                self._dismiss(each, Dismissal.NOT_LET_IN)

    def seat_bot(self, visitor: Visitor, seat: int, bot: str, name: str) -> None:
        self.require_manager(visitor)
        record = self.record
        if self._place(seat).name or record.stage is not Stage.LOBBY:
            raise Refused(Refusal.FULL)
        if not is_built_in(record.proposal.header["game"], bot):
            raise Refused(Refusal.UNKNOWN_BOT)
        if sum(not place.bot for place in record.places) == 1:
            raise Refused(Refusal.DENIED)  # nobody would be left to play
        self.record = record.with_place(seat, Place(record.spare_name(name or bot), bot=bot))

    def remove(self, visitor: Visitor, seat: int, new_key: str = "") -> None:
        """Take a seat from its machine. With a `new_key`, whoever is given that has it from now on."""
        self.require_manager(visitor)
        place, is_lobby = self._place(seat), self.record.stage is Stage.LOBBY
        if (place.bot and not is_lobby) or (new_key and (place.bot or not place.name)):
            raise Refused(Refusal.DENIED)
        if new_key:
            self.record = self.record.with_place(seat, replace(place, member=member_for(new_key)))
        else:
            # A machine's nonce stands for all of its seats.
            for freed in self.record.seats_of(place.member) if is_lobby and place.nonce else [seat]:
                self.record = self.record.with_place(freed, replace(self.record.places[freed], member=""))
                self._vacate(freed)
        for each in [each for each in self.visitors if each.member and not self.record.seats_of(each.member)]:
            if each is visitor:
                each.member = ""
            else:
                self._dismiss(each, Dismissal.REMOVED)

    def abandon(self, visitor: Visitor) -> None:
        self.require_manager(visitor)
        if not self.record.stage.has_ended:
            self._end(Stage.ABANDONED)

    def require_manager(self, visitor: Visitor) -> None:
        if visitor.right is not Right.MANAGE:
            raise Refused(Refusal.DENIED)

    # At the table.

    def seats_of(self, visitor: Visitor) -> tuple[int, ...]:
        """Refuses a visitor who has none."""
        if not (seats := self.record.seats_of(visitor.member)):
            raise Refused(NOT_YOUR_SEAT)
        return seats

    def host_for(self, visitor: Visitor, seat: int | None = None) -> SharedHost:
        """The way to the game, for one who plays that seat, or any."""
        if seat not in (None, *self.seats_of(visitor)):
            raise Refused(NOT_YOUR_SEAT)
        if self.record.stage.has_ended:
            raise Refused(GAME_OVER)
        if self._host is None:
            raise Refused(Refusal.NOT_STARTED)
        return self._host

    def note_hint(self, visitor: Visitor, seat: int) -> None:
        self.host_for(visitor, seat).mark_assisted()
        self._herald.remarks.append(HintTaken(seat))

    def say(self, visitor: Visitor, key: str, text: str) -> None:
        record, now, text = self.record, self._now(), plain_text(text)
        seats = record.seats_of(visitor.member)
        if not seats:
            self.require_manager(visitor)
        if any(line.key == key for line in record.chat):
            return
        if not text:
            raise Refused(Refusal.NO_TEXT)
        if now < self._spoke_at.get(visitor.member, now - _CHAT_SECONDS - 1) + _CHAT_SECONDS:
            raise Refused(Refusal.TOO_FAST)
        self._spoke_at[visitor.member] = now
        line = (
            ChatLine(key, seats[0], record.places[seats[0]].name, text)
            if seats
            else ChatLine(key, None, "", text)
        )
        self.record = replace(record, chat=(*record.chat, line)[-CHAT_LINES_KEPT:])
        self._herald.remarks.append(line)

    def offer_rematch(self, visitor: Visitor, make_table: Callable[[Record], str]) -> None:
        """Everyone sits down again there, and so has a part in its dice."""
        if visitor.right is not Right.MANAGE:
            self.seats_of(visitor)
        record = self.record
        if not record.stage.has_ended:
            raise Refused(Refusal.NOT_OVER)
        if record.rematch is None:
            places = tuple(place if place.bot else Place() for place in record.places)
            again = replace(Record.new(record.proposal), places=places, manage_secret=record.manage_secret)
            self.record = replace(record, rematch=(make_table(again), again.play_secret))

    def tick(self) -> None:
        if self._host and self.record.stage is Stage.PLAYING:
            self._host.tick()

    def close(self) -> None:
        if self._host:
            self._host.close()

    def settle(self) -> list[tuple[Visitor, Told]]:
        """Keep what the last input changed, and only then say who is to be told what."""
        if self.record.stage is Stage.LOBBY and not self.record.open_seats():
            self._begin()
        if self._host and self.timeline and self.record.stage is Stage.PLAYING:
            self._follow(self._host, self.timeline)
        self._keeper.keep(self.record, self.timeline)
        return self._herald.tell(self.record, self._host, self.visitors, self._replaceable())

    def _place(self, seat: int) -> Place:
        if not 0 <= seat < len(self.record.places):
            raise Refused(NOT_YOUR_SEAT)
        return self.record.places[seat]

    def _take_seats(self, visitor: Visitor) -> None:
        if not visitor.member:
            return
        for older in [
            each for each in self.visitors if each.member == visitor.member and each is not visitor
        ]:
            self._dismiss(older, Dismissal.REPLACED)
        record = self.record.with_stand_ins(self.record.seats_of(visitor.member), False)
        programs = (
            record.programs - {visitor.member} if visitor.has_screen else {*record.programs, visitor.member}
        )
        self.record = replace(record, programs=record.still_seated(programs))

    def _vacate(self, seat: int) -> None:
        if self.record.stage is Stage.LOBBY:
            self.record = self.record.with_place(seat, Place())
        else:
            self.record = self.record.with_stand_ins([seat], True)

    def _dismiss(self, visitor: Visitor, why: Dismissal) -> None:
        self.depart(visitor)
        self._herald.dismissals.append((visitor, why))

    def _away(self) -> list[int]:
        if self.record.stage is not Stage.PLAYING:
            return []
        here = {each.member for each in self.visitors if each.member}
        places = enumerate(self.record.places)
        return [
            seat for seat, place in places if not (place.bot or place.has_stand_in or place.member in here)
        ]

    def _replaceable(self) -> list[int]:
        if self._host and self.record.proposal.clock:
            return [seat for seat in self._away() if seat in self._host.late]
        return [seat for seat in self._away() if self._now() >= self._left_at[seat] + AWAY_SECONDS]

    def _begin(self) -> None:
        record, blank = self.record, self.record.proposal.blank()
        game, setup = blank.game, replace(blank.setup, seed=stand_in_seed())
        players = tuple(Player(place.name, place.bot, place.token) for place in record.places)
        start = game.blank(len(players), setup.options)
        opening = game.set_up(start, Chance(record.seed)) if setup.position is None else []
        self.timeline = Timeline(game, setup, replace(blank.labels, players=players), opening)
        self.record = replace(record, stage=Stage.PLAYING, has_begun=True)
        for knocker in [each for each in self.visitors if each.right is Right.KNOCK]:
            self._dismiss(knocker, Dismissal.NOT_LET_IN)
        self._open_host()

    def _open_host(self) -> None:
        if self.timeline:
            self._host = SharedHost(
                self.timeline,
                self.record,
                self._executor,
                self._now,
                self._set_alarm,
                self._herald.updates.append,
            )

    def _set_alarm(self, seconds: float | None) -> None:
        if seconds == 0:
            self._wake()
        else:
            self._host_deadline = None if seconds is None else self._now() + seconds

    def _follow(self, host: SharedHost, timeline: AnyTimeline) -> None:
        record, places = self.record, list(enumerate(self.record.places))
        here = {each.member for each in self.visitors if each.member}
        company = Company(
            frozenset(seat for seat, place in places if place.member in here),
            frozenset(seat for seat, place in places if place.has_stand_in),
            frozenset(seat for seat, place in places if place.member in record.programs),
        )
        if company != self._company:
            self._company = company
            host.keep_company(company)
        if (memory := host.memory) != record.memory:
            self.record = replace(record, memory=memory)
        if timeline.game.to_act(timeline.state) == NOBODY:
            self._end(Stage.OVER)
        elif timeline.cursor >= MOST_MOVES:
            self._end(Stage.ABANDONED)

    def _end(self, stage: Stage) -> None:
        self.record, self._host_deadline = replace(self.record, stage=stage), None
        if self.timeline:
            self.timeline.setup = replace(self.timeline.setup, seed=self.record.seed, sealed=False)

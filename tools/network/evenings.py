"""Plays a random evening at a rig's table, with every kind of request in it. The fuzzers start from these."""

from dataclasses import replace
from random import Random

from sobremesa.core import new_match
from sobremesa.core.log import Player
from sobremesa.core.registry import GAME_IDS, find_game
from sobremesa.host.manners import find_manners
from sobremesa.host.shared.proposal import Proposal, Undo
from sobremesa.host.who_moves_when import Attention
from sobremesa.net import to_guest, to_host
from sobremesa.net.seen_game import SeenGame
from sobremesa.net.to_host import PROTOCOL, RULES
from tests.core.playing import people, play_randomly, random_move, random_options
from tools.network.rig import AT_THE_LATEST_TABLE, Rig

MANAGER, _SPECTATOR, _KNOCKER, _PASSER = 0, 4, 5, 6


def say(rig: Rig, caller: int, message: to_host.Greeting | to_host.Request) -> None:
    if isinstance(message, to_host.Request):
        message.id = len(rig.script)
    rig.step(b"%d %s" % (caller, to_host.encode(message)))


def create(rig: Rig, proposal: Proposal) -> to_guest.Created:
    say(rig, _PASSER, to_host.Create(PROTOCOL, RULES, rig.folder.identity.secret, proposal))
    created = rig.callers[_PASSER].last
    assert isinstance(created, to_guest.Created), created
    return created


def key_of(caller: int) -> str:
    return f"key-of-caller-{caller}".ljust(22, "_")


def sit(rig: Rig, caller: int) -> None:
    say(rig, caller, to_host.Sit(key_of(caller), f"{caller:032x}", [(f"Guest {caller}", "", None)]))


class Evening:
    def __init__(self, rig: Rig, seed: int) -> None:
        self._rig, self._rng = rig, Random(seed)
        self._game = find_game(GAME_IDS[seed % len(GAME_IDS)])
        self._people = self._rng.randint(1, 3)

    def play(self, steps: int) -> None:
        rig, rng = self._rig, self._rng
        self._links = create(rig, self._propose())
        self._gather()
        for _ in range(steps):
            for caller in range(self._people):
                if not rig.is_connected(caller) and rng.random() < 0.6:
                    self._join(caller, "")
            if here := [caller for caller in range(self._people) if self._game_of(caller)]:
                self._act(here)
        if rng.random() < 0.6:
            self._join(MANAGER, self._links.manage)
            say(rig, MANAGER, to_host.Abandon())
            say(rig, MANAGER, to_host.Rematch())
            self._join(AT_THE_LATEST_TABLE, self._links.manage)
            sit(rig, AT_THE_LATEST_TABLE)

    def _propose(self) -> Proposal:
        """Most begin late in a game, and some just before its end."""
        game, rng, seed = self._game, self._rng, self._rng.randrange(1000)
        seats = people(self._people + 1)
        match = new_match(game.id, seats, random_options(game, rng), seed)
        if rng.random() < 0.8:
            play_randomly(match, rng.randrange(900), seed)
            position = match.position(max(0, match.timeline.cursor - 4))
            match = new_match(game.id, seats, seed=seed, position=position)
        if rng.random() < 0.4:
            labels = match.timeline.labels
            players = *labels.players[:-1], Player("Bot", "easy", "hat")
            match.timeline.labels = replace(labels, players=players, title="Friday")
        return Proposal.of(match.timeline, rng.choice([None, None, 20.0]), rng.choice([*Undo, Undo.ASK]))

    def _gather(self) -> None:
        rig, rng = self._rig, self._rng
        for caller in range(self._people):
            self._join(caller, self._links.play if caller else self._links.manage)
            sit(rig, caller)
        is_open = rig.callers[MANAGER].seen.game is None
        if is_open and rng.random() < 0.5:
            say(rig, _PASSER, to_host.List(PROTOCOL, RULES))
            say(rig, _KNOCKER, to_host.Join(PROTOCOL, RULES, name="Zoë"))
            gathering = rig.callers[MANAGER].seen.gathering
            assert gathering is not None
            say(rig, MANAGER, to_host.Admit(gathering.knocks[0].number, rng.random() < 0.7))
        if rng.random() < 0.2:
            say(rig, MANAGER, rng.choice([to_host.StandUp(), to_host.Remove(0)]))
            sit(rig, MANAGER)
        say(rig, MANAGER, to_host.SeatBot(self._people, "easy", "Bot"))

    def _join(self, caller: int, secret: str) -> None:
        self._rig.step(b"%d" % caller)
        has_screen = self._rng.random() < 0.5
        say(self._rig, caller, to_host.Join(PROTOCOL, RULES, secret or "-", key_of(caller), "", has_screen))

    def _game_of(self, caller: int) -> SeenGame | None:
        return self._rig.callers[caller].seen.game if self._rig.is_connected(caller) else None

    def _act(self, here: list[int]) -> None:
        rig, rng, seat = self._rig, self._rng, self._rng.choice(here)
        game = self._game_of(seat)
        assert game is not None
        vote, encode, after = game.status.vote, self._game.actions.encode, game.revision
        if vote and seat in vote.people:
            say(rig, seat, to_host.Answer(seat, rng.random() < 0.7, after, vote.proposer, not vote.action))
        elif game.match.to_act is not None and rng.random() < 0.65:
            seat, action = random_move(game.match, rng)
            if seat in here:
                say(rig, seat, to_host.Play(seat, encode(action), after))
            else:
                rig.step(b"wait 9")
        else:
            self._interrupt(seat, after)

    def _interrupt(self, seat: int, after: int) -> None:
        rng, other = self._rng, self._rng.randrange(self._people)
        call_time = find_manners(self._game.id).call_time
        requests = [
            *(to_host.Undo(after), to_host.Undo(after), to_host.Limit(seat, rng.randrange(400), after)),
            *(to_host.Hold(rng.random() < 0.5), to_host.Attend(rng.choice(list(Attention)), after)),
            *(to_host.Hint(seat), to_host.Say(f"{rng.getrandbits(128):032x}", "¡Hola!"), to_host.Sync()),
            *(to_host.StandUp(), to_host.StandIn(other), to_host.Remove(other)),
            to_host.Reissue(other, key_of(other)),
            *([to_host.Play(seat, self._game.actions.encode(call_time), after)] if call_time else []),
        ]
        if rng.random() < 0.7:
            say(self._rig, seat, rng.choice(requests))
        elif rng.random() < 0.6:
            self._rig.step(rng.choice([b"wait 31", b"wait 70", b"restart", b"%d" % other]))
        elif rng.random() < 0.5:
            self._join(_SPECTATOR, self._links.watch)
        else:
            say(self._rig, _PASSER, to_host.Peek(PROTOCOL, RULES, key_of(other)))

"""What a guest knows of a table, from the messages that it has been sent. It has no socket."""

from collections.abc import Callable
from dataclasses import dataclass

from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import ChatLine, Stage
from sobremesa.net import to_guest
from sobremesa.net.checks import check_chat, check_gathering, check_seats, require
from sobremesa.net.dice_check import Verdict, check_dice
from sobremesa.net.seen_game import ArrivingLog, SeenGame

_MOST_CHAT_LINES = 1000


@dataclass(frozen=True)
class Gathered:
    """The `gathering` has changed."""


@dataclass(frozen=True)
class Began:
    """The game can be shown."""


@dataclass(frozen=True)
class Said:
    line: ChatLine


@dataclass(frozen=True)
class HintTaken:
    seat: int


@dataclass(frozen=True)
class Checked:
    verdict: Verdict


Seen = Gathered | Began | Said | HintTaken | Checked


class Attendance:
    def __init__(self, now: Callable[[], float]) -> None:
        self.gathering: Gathering | None = None
        self.game: SeenGame | None = None
        self.chat: list[ChatLine] = []
        self.verdict: Verdict | None = None
        self.my_seats: list[int] = []  # replicas hold this very list
        self.is_up_to_date = False
        self._now = now
        self._arriving: ArrivingLog | None = None

    def begin_again(self) -> None:
        self.is_up_to_date, self._arriving = False, None

    def take(self, message: to_guest.Message, key: str) -> list[Seen]:
        """Raises `NetError`. The game's own updates then wait for its `deliver`."""
        seen = self._take(message)
        gathering, game = self.gathering, self.game
        if gathering and game and gathering.stage.has_ended and self.is_up_to_date and self.verdict is None:
            self.verdict = check_dice(gathering, key, [game.timeline, *game.undone])
            seen.append(Checked(self.verdict))
        return seen

    def _take(self, message: to_guest.Message) -> list[Seen]:
        if isinstance(message, to_guest.Table):
            return self._gather(message.gathering)
        require(self.gathering, "it did not say what table this is")
        assert self.gathering is not None
        players = len(self.gathering.chairs)
        match message:
            case to_guest.Header(header) if self.verdict is None or not self.is_up_to_date:
                self._arriving = ArrivingLog(header)
            case to_guest.Moves(moves) if self._arriving:
                self._arriving.add(moves)
            case to_guest.LogEnd(standing) if self._arriving:
                return self._take_log(self._arriving, standing, self.gathering)
            case to_guest.Changed() if self.game and not self._arriving:
                require(self.verdict is None or message.line is None, "it changed a game that had ended")
                self.game.take(message)
            case to_guest.Chat(line):
                check_chat(line, players)
                if all(line.key != known.key for known in self.chat):
                    self.chat = [*self.chat[1 - _MOST_CHAT_LINES :], line]
                    return [Said(line)]
            case to_guest.Hinted(seat):
                check_seats([seat], players)
                return [HintTaken(seat)]
            case to_guest.Welcome() if not self._arriving:
                self.is_up_to_date = True
            case _:
                require(False, "its messages came out of order")
        return []

    def _gather(self, gathering: Gathering) -> list[Seen]:
        check_gathering(gathering)
        if before := self.gathering:
            is_same = (before.commitment, before.proposal) == (gathering.commitment, gathering.proposal)
            require(is_same, "it has changed the table's game or its sealed dice")
            require(not self.game or gathering.stage is not Stage.LOBBY, "it has forgotten the game")
        self.gathering, self.my_seats[:] = gathering, gathering.my_seats
        return [] if gathering == before else [Gathered()]

    def _take_log(self, log: ArrivingLog, standing: to_guest.Standing, gathering: Gathering) -> list[Seen]:
        self._arriving, timeline, blank = None, log.timeline, gathering.proposal.blank()
        proposed = blank.game, blank.setup, len(gathering.chairs)
        is_as_proposed = (timeline.game, timeline.setup, len(timeline.labels.players)) == proposed
        require(
            is_as_proposed and gathering.stage is not Stage.LOBBY, "its game is not the one that it offered"
        )
        if self.game is None:
            self.game = SeenGame(timeline, standing, self.my_seats, self._now)
            return [Began()]
        self.game.catch_up(timeline, standing)
        self.verdict = None  # it was on another log
        return []

"""Gets the bots' moves from their process, and stands in for one that fails."""

import logging
from collections import Counter
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from sobremesa.core.ai.bot import Thinking, bot_key
from sobremesa.core.fields import Json
from sobremesa.core.game import Action
from sobremesa.core.registry import find_roster
from sobremesa.core.seating import make_bot
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell import jobs
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import Session
from sobremesa.desktop.shell.storage.settings import EFFORT
from sobremesa.desktop.shell.worker import Request

STAND_IN = "medium"

_PATIENCE_SECONDS = 8  # past its own deadline; a first answer also has weights to load
_MOST_FAILURES = 3
_DEADLINE_SHARE = 0.85  # a search needs a moment to wind up


def budget(services: Services, usual_seconds: float) -> tuple[float, float]:
    """The effort and the seconds that the settings give a bot for one decision."""
    effort = EFFORT[services.settings["thinking"]]
    return effort, usual_seconds * effort * _DEADLINE_SHARE


class Bots(QObject):
    answered = Signal()

    def __init__(self, session: Session, services: Services, usual_seconds: float) -> None:
        super().__init__()
        self._session = session
        self._services = services
        self._usual_seconds = usual_seconds
        self._request: Request | None = None
        self._failures: Counter[str] = Counter()
        self.answer: Action | None = None  # for the present position only
        roster = find_roster(session.timeline.game.id)
        self._known = [*roster.levels, *roster.baselines, *services.outside_bots]

    def forget(self) -> None:
        self._services.worker.cancel(self._request)
        self._request = self.answer = None

    def ask(self) -> None:
        """Set the bot that is to act thinking, unless it already is."""
        timeline, seat = self._session.timeline, self._session.match.to_act
        is_asked = self._request is not None or self.answer is not None
        if seat is None or is_asked or not timeline.labels.players[seat].bot:
            return
        name = timeline.labels.players[seat].bot
        # A save may name any class at all, so only those given on the command line are ever imported.
        if name not in self._known and not self._failures[name]:
            self._failures[name] = _MOST_FAILURES
            words = tr(
                "The bot “{bot}” is not available here, so a medium bot plays its seat.", bot=plain(name)
            )
            self._services.noticed.emit(words)
        playing = STAND_IN if self._failures[name] >= _MOST_FAILURES else name
        key = bot_key(timeline.setup.seed, timeline.cursor)
        effort, seconds = budget(self._services, self._usual_seconds)
        arguments = self._session.match.position(), playing, key, effort, seconds
        request = Request(jobs.choose, arguments, self._hear, self._fail, seconds + _PATIENCE_SECONDS)
        self._request = self._services.worker.ask(request)

    def _hear(self, encoded: Json) -> None:
        match, timeline = self._session.match, self._session.timeline
        action = timeline.game.actions.decode(encoded, len(timeline.labels.players))
        if match.to_act is None or match.refusal(match.to_act, action) is not None:
            self._fail(tr("it chose a move that the rules refuse"))
        else:
            self._offer(action)

    def _fail(self, cause: str) -> None:
        timeline, seat = self._session.timeline, self._session.match.to_act
        assert seat is not None
        player = timeline.labels.players[seat]
        self._failures[player.bot] += 1
        if self._failures[player.bot] == 1:
            words = tr(
                "{name} failed to move ({cause}), so a legal move was played instead.",
                name=plain(player.name),
                cause=plain(cause[:200]),
            )
            self._services.noticed.emit(words)
        self._offer(self._plain_move(seat))

    def _plain_move(self, seat: int) -> Any:
        match, timeline = self._session.match, self._session.timeline
        try:
            bot = make_bot(timeline.game, timeline.setup.options, "easy")
            action = bot.choose(timeline.game.copy(timeline.state), seat, Thinking(timeline.cursor))
            if match.refusal(seat, action) is None:
                return action
        except Exception:  # even the simplest bot failing must not stop the game
            logging.getLogger(__name__).exception("The stand-in bot failed")
        return Random(timeline.cursor).choice(match.legal(seat))

    def _offer(self, action: Action) -> None:
        self.answer = action
        self._request = None
        self.answered.emit()

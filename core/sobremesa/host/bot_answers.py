"""Gets the bots' moves from an executor, and stands in for a bot that fails."""

import logging
import secrets
from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import Executor
from typing import Any

from sobremesa.core.ai.bot import Thinking, bot_key
from sobremesa.core.errors import IllegalAction
from sobremesa.core.fields import Json
from sobremesa.core.game import Action
from sobremesa.core.match import AnyMatch
from sobremesa.core.registry import find_roster
from sobremesa.core.seating import make_bot
from sobremesa.host import jobs
from sobremesa.host.manners import find_manners
from sobremesa.host.question import Question
from sobremesa.host.updates import BotFailed, BotReplaced

STAND_IN = "medium"
MOST_FAILURES = 3
PATIENCE_SECONDS = 10.0  # past a bot's own deadline; a first answer also has a process to start
_DEADLINE_SHARE = 0.85  # a search needs a moment to wind up

_log = logging.getLogger("sobremesa")


def thinking_seconds(game_id: str, effort: float) -> float:
    return find_manners(game_id).thinking_seconds * effort * _DEADLINE_SHARE


class BotAnswers:
    def __init__(
        self,
        match: AnyMatch,
        executor: Executor,
        outside_bots: Collection[str],
        on_answer: Callable[[], None],
    ) -> None:
        self._match = match
        self._timeline = match.timeline
        self._executor = executor
        self._on_answer = on_answer
        self._match_id = secrets.token_hex(8)
        self._levels = list(find_roster(self._timeline.game.id).levels)
        # A save may name any class at all, so only those given on the command line are ever imported.
        self._known = {*self._levels, *find_roster(self._timeline.game.id).baselines, *outside_bots}
        self._failures: Counter[int] = Counter()
        self._missed: set[int] = set()
        self._question: Question[Json] | None = None
        self.answer: Action | None = None  # for the present position only

    @property
    def deadline(self) -> float | None:
        return self._question.deadline if self._question else None

    def playing(self, seat: int) -> str:
        """The bot that really plays a seat; "" for a person."""
        bot = self._timeline.labels.players[seat].bot
        return bot if not bot or bot in self._known else STAND_IN

    def forget(self) -> None:
        self.stop_thinking()
        self.answer = None

    def stop_thinking(self) -> None:
        if self._question:
            self._question.withdraw()
        self._question = None

    def forgive(self, seat: int) -> None:
        self._failures.pop(seat, None)

    def think(self, seat: int, effort: float, now: float) -> list[BotFailed | BotReplaced]:
        """Get on with finding the `answer` of the bot that is to act."""
        news: list[BotFailed | BotReplaced] = []
        named = self._timeline.labels.players[seat].bot
        if named and named not in self._known and seat not in self._missed:
            self._missed.add(seat)
            news.append(BotReplaced(seat, named, STAND_IN, is_missing=True))
        if self.answer is not None:
            return news
        if self._failures[seat] >= MOST_FAILURES:  # the executor itself may be at fault
            self.answer = self._choose_here(seat, self._chooser(seat))
            return news
        self._question = self._question or self._ask(seat, effort, now)
        if self._question.is_settled(now):
            question, self._question = self._question, None
            try:
                self.answer = self._read(seat, question.answer())
            except Exception as error:
                news += self._stand_in(seat, error)
        return news

    def weigh_chances(self, now: float) -> Question[list[float]]:
        future = self._executor.submit(jobs.appraise, self._match.position())
        return Question(future, now + PATIENCE_SECONDS, self._on_answer)

    def _chooser(self, seat: int) -> str:
        return self.playing(seat) or STAND_IN

    def _key(self) -> int:
        return bot_key(self._timeline.setup.seed, self._timeline.cursor)

    def _ask(self, seat: int, effort: float, now: float) -> Question[Json]:
        seconds = thinking_seconds(self._timeline.game.id, effort)
        position = self._match.position()
        if not self.playing(seat):  # a person's deeds are not the stand-in's to deal in
            find_manners(self._timeline.game.id).forbid_offers(position)
        future = self._executor.submit(
            jobs.choose, self._match_id, position, self._chooser(seat), self._key(), effort, seconds
        )
        return Question(future, now + seconds + PATIENCE_SECONDS, self._on_answer)

    def _read(self, seat: int, encoded: Json) -> Action:
        action: Action = self._timeline.game.actions.decode(encoded, len(self._timeline.labels.players))
        if (reason := self._match.refusal(seat, action)) is not None:
            raise IllegalAction(reason, repr(action))
        return action

    def _stand_in(self, seat: int, error: Exception) -> list[BotFailed | BotReplaced]:
        bot = self._chooser(seat)
        _log.error("The bot %s failed", bot, exc_info=error)
        self._failures[seat] += 1
        is_weaker = bot in self._levels[: self._levels.index(STAND_IN)]
        stand_in = bot if is_weaker else STAND_IN
        self.answer = self._choose_here(seat, stand_in)
        if self._failures[seat] == 1:
            return [BotFailed(seat, error)]
        is_replaced = self._failures[seat] == MOST_FAILURES and stand_in != bot
        return [BotReplaced(seat, bot, stand_in, is_missing=False)] if is_replaced else []

    def _choose_here(self, seat: int, level: str) -> Any:
        """With a level that needs no time to think."""
        timeline = self._timeline
        try:
            bot = make_bot(timeline.game, timeline.setup.options, level)
            action = bot.choose(timeline.game.copy(timeline.state), seat, Thinking(self._key()))
            return self._read(seat, timeline.game.actions.encode(action))
        except Exception:  # even the simplest bot failing must not stop the game
            _log.exception("The stand-in bot failed")
        return self._match.legal(seat)[0]

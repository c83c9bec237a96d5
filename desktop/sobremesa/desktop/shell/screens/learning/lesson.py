"""One scene of a lesson, on the real table."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QScrollArea

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.log import Move, Player
from sobremesa.core.match import new_match
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.names import own_name
from sobremesa.desktop.shell.play.live_table import LiveTable
from sobremesa.desktop.shell.screens.setup.remembered import local_scenery
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.shell.widgets.controls import label
from sobremesa.desktop.table.board import find_presenter
from sobremesa.desktop.table.frame import AnyFrame, BidLimit, Command, Key, Play
from sobremesa.desktop.table.lesson import LEARNER, Attempt, Cue, Remark, Task
from sobremesa.host.host import Script
from sobremesa.host.manners import Automatic

_RIVAL_PAUSE_SECONDS = 0.9


class LessonTable(LiveTable):
    completed = Signal()  # its closing words are on show
    finished = Signal()  # and have been read
    retry_asked = Signal(Attempt)

    session: LocalSession

    def __init__(
        self, game_id: str, number: int, services: Services, attempt: Attempt = Attempt.FIRST
    ) -> None:
        scenery = local_scenery(game_id)
        scenes = find_presenter(game_id).lesson(scenery)
        self.scene = scene = scenes[number]
        self.is_last = number == len(scenes) - 1
        players = [Player(own_name(services.settings)), Player(NAMES["easy"], "easy")]
        match = new_match(game_id, players, scenery, seed=0, position=scene.position, upcoming=scene.upcoming)
        self._steps: list[Cue | Remark | Task] = [*scene.steps]
        self._remarks_read = 0
        if scene.task:
            self._steps += scene.task.solution if attempt is Attempt.SHOWN else [scene.task]
        if attempt is not Attempt.FIRST:
            for step in scene.steps:
                if isinstance(step, Cue):
                    match.play(step.seat, step.action)
                else:
                    self._remarks_read += 1
        script = _script(scene.steps, _RIVAL_PAUSE_SECONDS * services.settings.stretch)
        super().__init__(LocalSession(match.timeline, services, script=script), services)
        self.text = label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.text.setMargin(4)
        page = QScrollArea(widgetResizable=True)
        page.setWidget(self.text)
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        title = tr("{part}/{parts} · {title}", part=number + 1, parts=len(scenes), title=scene.title)
        self.side.add_page(title, page)
        self.side.setProperty("calls", True)

    @property
    def step(self) -> Cue | Remark | Task | None:
        """None once the scene is done. A task that was missed stays."""
        moves, remarks = self.timeline.cursor, self._remarks_read
        for step in self._steps:
            if isinstance(step, Task):
                return None if self._is_turn_over() and step.is_done(self.timeline.state) else step
            moves -= isinstance(step, Cue)
            remarks -= isinstance(step, Remark)
            if min(moves, remarks) < 0:
                return step
        return None

    def allows(self, play: Play) -> bool:
        match self.step:
            case Cue() as cue:
                is_wanted = cue.seat == play.seat and cue.is_met_by(play.action) and not play.then
            case step:
                is_wanted = isinstance(step, Task) and not self._is_turn_over()
        return is_wanted and super().allows(play)

    def objection(self, play: Play) -> str:
        return _not_now() if super().allows(play) else super().objection(play)

    def send(self, order: Play | BidLimit, at: QPointF, is_deliberate: bool) -> None:
        if isinstance(order, BidLimit):  # under a script, the Host would never act on it
            self.refuse(_not_now(), at)
        else:
            super().send(order, at, is_deliberate)

    def decorate(self, frame: AnyFrame) -> None:
        frame.menu = []
        match self.step:
            case None:
                frame.prompt = tr("Well done!")
                onward = tr("Play a coached game") if self.is_last else tr("Next")
                frame.primary = Command(onward, lambda: self.finished.emit())
            case Cue() as cue if self._gesture_for(cue, frame):  # the usual prompt offers other moves
                frame.prompt = tr("Read the card, and follow the arrow.")
            case Remark():
                frame.prompt = tr("Read the card, and go on when you are ready.")
                frame.primary = Command(tr("Continue"), self._read_on)
            case Task():
                show = Command(tr("Show me"), partial(self.retry_asked.emit, Attempt.SHOWN), "hint")
                frame.tools = [*frame.tools, show]
                if self._is_turn_over():
                    frame.prompt = tr("There is something better.")
                    frame.primary = Command(tr("Try again"), partial(self.retry_asked.emit, Attempt.AGAIN))

    def pointed_gesture(self) -> tuple[Key, Key | None] | None:
        match self.step:
            case Cue() as cue:
                return self._gesture_for(cue, self.frame)
            case Remark(about=about) if about is not None:
                return about, None
        return None

    def shown(self) -> None:
        step = self.step
        words = self.scene.closing if step is None else step.text
        if isinstance(step, Task) and self._is_turn_over():
            words = step.missed
        if words and words != self.text.text():
            self.text.setText(words)
            self.announce(words)
            if step is None:
                self.completed.emit()

    def note_move(self, move: Move) -> None:
        self.announce(" ".join(self.board.narrator.move(move)))

    def leave(self) -> None:
        super().leave()
        self.session.close()

    def _gesture_for(self, cue: Cue, frame: AnyFrame) -> tuple[Key, Key | None] | None:
        if cue.seat != LEARNER:
            return None
        exact = frame.gesture_for(Play(LEARNER, cue.action).__eq__)
        starts = (start for start in cue.starts if start[0] in frame.sprites)
        return exact or frame.gesture_for(self.allows) or next(starts, None)

    def _read_on(self) -> None:
        self._remarks_read += 1
        if isinstance(step := self.step, Cue) and step.seat != LEARNER:
            self.host.resume()

    def _is_turn_over(self) -> bool:
        """The task's, which follows the last cue."""
        own = self.timeline.moves[sum(isinstance(step, Cue) for step in self.scene.steps) :]
        return self.replica.to_act != LEARNER or any(map(self.board.narrator.ends_turn, own))


def _not_now() -> str:
    return tr("In a real game you could do that. For now, follow the lesson.")


def _script(steps: Sequence[Cue | Remark], pause: float) -> Script:
    """The rival's moves by their number. One that follows a remark waits until that has been read."""
    cues = [
        (step, before) for step, before in zip(steps, [None, *steps], strict=False) if isinstance(step, Cue)
    ]
    return {
        number: Automatic(cue.action, math.inf if isinstance(before, Remark) else pause)
        for number, (cue, before) in enumerate(cues)
        if cue.seat != LEARNER
    }

"""One scene of a lesson, on the real table."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QScrollArea

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.log import Move, Player
from sobremesa.core.match import new_match
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.names import own_name
from sobremesa.desktop.shell.play.live_table import LiveTable
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.session import LocalSession
from sobremesa.desktop.shell.widgets.controls import label
from sobremesa.desktop.table.board import find_presenter
from sobremesa.desktop.table.frame import AnyFrame, Command, Key, Play
from sobremesa.desktop.table.lesson import Cue
from sobremesa.host.manners import Automatic

LEARNER = 0

_RIVAL_PAUSE_SECONDS = 0.5


class LessonTable(LiveTable):
    finished = Signal()

    session: LocalSession

    def __init__(self, game_id: str, number: int, services: Services) -> None:
        scenes = find_presenter(game_id).lesson()
        self.scene = scene = scenes[number]
        self.is_last = number == len(scenes) - 1
        rivals = [Player(NAMES["easy"], "easy")] * (scene.players - 1)
        players = [Player(own_name(services.settings)), *rivals]
        match = new_match(game_id, players, seed=0, position=scene.position, upcoming=scene.upcoming)
        pause = _RIVAL_PAUSE_SECONDS * services.settings.pace().stretch
        script = {
            index: Automatic(cue.action, math.inf if cue.text else pause)
            for index, cue in enumerate(scene.cues)
            if cue.seat != LEARNER
        }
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
    def cue(self) -> Cue | None:
        cues, done = self.scene.cues, self.timeline.cursor
        return cues[done] if done < len(cues) else None

    def allows(self, play: Play) -> bool:
        cue = self.cue
        is_cued = cue is not None and cue.seat == play.seat and cue.is_met_by(play.action)
        return is_cued and not play.then and super().allows(play)

    def objection(self, play: Play) -> str:
        if super().allows(play):
            return tr("In a real game you could do that. For now, follow the lesson.")
        return super().objection(play)

    def decorate(self, frame: AnyFrame) -> None:
        cue = self.cue
        frame.menu = []
        if cue is None:
            frame.prompt = tr("Well done!")
            frame.primary = Command(
                tr("Play a real game") if self.is_last else tr("Next"), lambda: self.finished.emit()
            )
        elif cue.seat != LEARNER and cue.text:
            frame.primary = Command(tr("Continue"), self.host.resume)

    def pointed_gesture(self) -> tuple[Key, Key | None] | None:
        cue = self.cue
        if cue is None or cue.seat != LEARNER:
            return None
        exact = self.frame.gesture_for(Play(LEARNER, cue.action).__eq__)
        return exact or self.frame.gesture_for(self.allows) or cue.start

    def shown(self) -> None:
        words = self.scene.closing if self.cue is None else self.cue.text
        if words and words != self.text.text():
            self.text.setText(words)
            self.announce(words)

    def note_move(self, move: Move) -> None:
        self.announce(" ".join(self.board.narrator.move(move)))

    def leave(self) -> None:
        super().leave()
        self.session.close()

"""A puzzle on the table: it notes the first try, and tells what that did to the level."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Signal

from sobremesa.core.analysis.ladder import ladder
from sobremesa.core.analysis.puzzles import Puzzle
from sobremesa.core.errors import SobremesaError
from sobremesa.core.fields import Field, Json
from sobremesa.core.options import Values
from sobremesa.core.positions import state_of
from sobremesa.core.registry import find_game
from sobremesa.core.saves.records import read_labels
from sobremesa.desktop.language import number, signed, tr, trn
from sobremesa.desktop.shell.practice.puzzle_book import Mistake, PuzzleBook, Record
from sobremesa.desktop.shell.screens.coach.exercise import Exercise, ExerciseTable, Stage
from sobremesa.desktop.shell.screens.practice.deal_words import day_in_words
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.table.frame import AnyFrame, Command


@dataclass(frozen=True)
class Setting:
    """A puzzle as it is put to somebody."""

    id: str
    source: Puzzle | Mistake
    record: Record
    level: int
    scenery: Values


def can_be_set(mistake: Mistake, game_id: str) -> bool:
    """Its file may have been edited."""
    game, position = find_game(game_id), Field(mistake.position, "position")
    try:
        seats = len(position["players"].each(game.fewest_players, game.most_players))
        position["game"].word([game_id])
        state = state_of(game, position.value, seats, game.options.resolve(position["options"].mapping()))
        read_labels(Field(mistake.labels, "labels"), seats, seats)
        seat, played = position["to_act"].whole(0, seats - 1), game.actions.decode(mistake.played, seats)
    except SobremesaError:
        return False
    return seat == game.to_act(state) and game.refusal(state, seat, played) is None


class PuzzleTable(ExerciseTable):
    analysis_asked = Signal()

    def __init__(self, setting: Setting, book: PuzzleBook, services: Services) -> None:
        source = setting.source
        super().__init__(_shipped(source, setting) if isinstance(source, Puzzle) else _own(source), services)
        theme = tr("Theme: {theme:lower}.", theme=self.board.narrator.theme(source.theme))
        self.exercise = replace(self.exercise, moral=theme)
        self.setting, self._book = setting, book
        self.decided.connect(self._note)
        self.set_footnote(self._about())

    def decorate(self, frame: AnyFrame) -> None:
        super().decorate(frame)
        if self.stage in (Stage.SOLVED, Stage.ANSWERED) and self.answer:
            frame.tools = [*frame.tools, Command(tr("Analyse"), lambda: self.analysis_asked.emit(), "chart")]

    def _about(self) -> str:
        """Not the theme, which would give half of the answer away."""
        source, made = self.setting.source, self.setting.record.made
        if not isinstance(source, Puzzle):
            return tr("You reviewed it on {day}.", day=day_in_words(made)) if made else ""
        peer = min(ladder(self.game.id), key=lambda rung: abs(rung.rating - source.difficulty))
        return tr(
            "Difficulty {difficulty}, about {name}’s level. Yours is {level}.",
            difficulty=number(source.difficulty),
            name=peer.name,
            level=number(self.setting.level),
        )

    def _note(self, is_right: bool) -> None:
        setting, today, source = self.setting, self.services.today(), self.setting.source
        rated = (source.difficulty, setting.level) if isinstance(source, Puzzle) else None
        self._book.answer(setting.id, setting.record, is_right, today, rated)
        notes = []
        if rated and not setting.record.answers and (level := self._book.level()):
            change = signed(level - setting.level)
            notes.append(tr("Your level: {level} ({change}).", level=number(level), change=change))
        if (due := self._book.records().get(setting.id, Record()).due) and due > today:
            days = (due - today).days
            later = trn("It comes back in {n} day.", "It comes back in {n} days.", days)
            notes.append(later if days > 1 else tr("It comes back tomorrow."))
        self.set_footnote(" ".join(notes))


def _shipped(puzzle: Puzzle, setting: Setting) -> Exercise:
    position: Json = {**puzzle.position, "options": {**puzzle.position.get("options", {}), **setting.scenery}}
    title = tr("A puzzle, once more") if setting.record.answers else tr("A puzzle")
    prompt = tr("Find the best move, and play the turn out.")
    return Exercise(position, title, prompt, gap=puzzle.gap, next_label=tr("Next puzzle"))


def _own(mistake: Mistake) -> Exercise:
    position, seats = mistake.position, len(mistake.position["players"])
    return Exercise(
        position,
        tr("From your own game"),
        tr("Find a better move, and play the turn out."),
        gap=mistake.loss,
        next_label=tr("Next puzzle"),
        labels=read_labels(Field(mistake.labels, "labels"), seats, seats),
        played=find_game(position["game"]).actions.decode(mistake.played, seats),
    )

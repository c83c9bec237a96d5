"""Puts the coach's answers about one position into notes and lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sobremesa.core.ai.coach import Advice, Scale, Verdict
from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.coach import words
from sobremesa.desktop.shell.play.coaching import Coaching, Line
from sobremesa.desktop.shell.widgets.note import Kind, Note, Row, Tone
from sobremesa.desktop.table.board import AnyBoard

_MOST_REASONS = 3


@dataclass(frozen=True)
class Notes:
    board: AnyBoard
    state: Any
    seat: int
    scale: Scale
    is_against_played: bool = False  # its reasons are; or else against the next best

    def line(self, actions: Sequence[Any]) -> Line:
        return Line.of(self.board, self.state, self.seat, actions)

    def opening(self, advice: Advice[Any]) -> str:
        """The words for a line's first step."""
        return self.line(advice.actions).steps[0].words

    def reasons(self, advice: Advice[Any]) -> Note:
        tell = partial(self.board.narrator.reason, self.state, self.seat)
        said = (tell(reason, self.is_against_played) for reason in advice.grounds)
        sentences = list(dict.fromkeys(filter(None, said)))[:_MOST_REASONS]
        return tuple(Row(Kind.TEXT, each, is_optional=index > 0) for index, each in enumerate(sentences))

    def advice(self, title: str, advice: Advice[Any], *more: Row, tone: Tone = Tone.PLAIN) -> Coaching:
        line, figure = self.line(advice.actions), words.standing(self.scale, advice.value)
        heading = Row(Kind.TITLE, title, figure, tone=tone)
        return Coaching((heading, *steps(line), *self.reasons(advice), *more), line)

    def hint(self, best: Advice[Any], second: Advice[Any] | None, is_next_best: bool) -> Coaching:
        if second is None:
            return self.advice(tr("Hint"), best)
        gap, move = best.value - second.value, self.opening(second)
        if words.is_trifle(self.scale, gap):
            other = tr("About as good: {move}.", move=move)
        elif not is_next_best:
            other = tr("Yours, {amount} worse: {move}.", amount=words.amount(self.scale, gap), move=move)
        else:
            other = tr("Next best, {amount} worse: {move}.", amount=words.amount(self.scale, gap), move=move)
        return replace(self, is_against_played=not is_next_best).advice(
            tr("Hint"), best, Row(Kind.ASIDE, other)
        )

    def comparison(self, title: str, verdict: Verdict[Any]) -> Coaching:
        """What was played, under this title, and then the better line."""
        played = self.line([verdict.played.action])
        better = replace(self, is_against_played=True).advice(tr("Better"), verdict.best)
        heading = Row(Kind.TITLE, title, words.change(self.scale, -verdict.loss), tone=Tone.BAD)
        return Coaching((heading, *steps(played, Tone.BAD), *better.note), better.advised, played)

    def warning(self, verdict: Verdict[Any]) -> Coaching:
        played, size = self.line([verdict.played.action]), words.size_name(self.scale.size(verdict.loss))
        cost = Row(Kind.TEXT, words.cost(self.scale, verdict.loss))
        heading = Row(Kind.TITLE, tr("Wait!"), size, tone=Tone.BAD)
        return Coaching((heading, *steps(played, Tone.BAD), cost, self.clue(verdict)), played=played)

    def clue(self, verdict: Verdict[Any]) -> Row:
        """Where to look, without giving the better move away."""
        return Row(
            Kind.TEXT, tr("Think about: {theme:lower}.", theme=self.board.narrator.theme(verdict.theme))
        )


def steps(line: Line, tone: Tone = Tone.PLAIN) -> Note:
    has_numbers = len(line.steps) > 1
    return tuple(
        Row(Kind.STEP, step.words, number=number * has_numbers, tone=tone)
        for number, step in enumerate(line.steps, 1)
    )

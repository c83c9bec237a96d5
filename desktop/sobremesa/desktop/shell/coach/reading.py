"""Reads a report for one player: what to list, and what to say."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from sobremesa.core.ai.coach import CHANCE, leads
from sobremesa.core.analysis.report import LUCK, MISTAKE, PLAY, Decision, Report, Swing
from sobremesa.core.game import NOBODY
from sobremesa.desktop.language import listed, number, percent, tr
from sobremesa.desktop.shell.coach import words
from sobremesa.desktop.shell.coach.notes import Notes, steps
from sobremesa.desktop.shell.play.coaching import Coaching
from sobremesa.desktop.shell.widgets.note import Kind, Note, Row, Tone
from sobremesa.desktop.story.happening import NOTABLE, summed_up
from sobremesa.desktop.story.mistakes import mistakes_of, rounds_of
from sobremesa.desktop.table.board import AnyBoard
from sobremesa.host.manners import find_manners

_RIVALS_MOVES = 8
_SWINGS = 10
_OWN_WEIGHT = 3
_SLIM = 0.01  # a chance


@dataclass(frozen=True)
class Entry:
    """A row of one of the report's lists."""

    text: str
    moment: int | None = None  # the number of moves before the one that it is about
    size: str | None = None  # of a mistake
    seat: int | None = None  # whose token it has


class Reading:
    def __init__(self, report: Report, board: AnyBoard, seat: int) -> None:
        self.report, self.board, self.seat = report, board, seat
        self._progress = cache(lambda moment: board.narrator.progress(board.timeline.state_at(moment)))
        self._round = rounds_of(board.timeline)
        self._deed = cache(self._tell_deed)

    @property
    def knows_luck(self) -> bool:
        """And the loss to set it against."""
        return self.report.has_luck and self.is_judged(self.seat)

    def is_judged(self, seat: int) -> bool:
        return self.report.is_done or (self.report.has_own_decisions and self.board.seats[seat].is_person)

    def mistakes(self) -> list[list[Decision]]:
        return mistakes_of(self.report, self.seat, self._round)

    def by_size(self) -> list[Entry]:
        return [
            self._mistake(run, self.board.narrator.theme(run[0].verdict.theme)) for run in self.mistakes()
        ]

    def by_theme(self) -> list[Entry]:
        entries, runs = list[Entry](), self.mistakes()
        for theme in self.report.summary(self.seat).themes:
            alike = [run for run in runs if run[0].verdict.theme == theme]
            entries.append(Entry(f"{self.board.narrator.theme(theme)} ({len(alike)})"))
            entries += [self._mistake(run, self._deed(run[0].move)) for run in alike]
        return entries

    def rivals_moves(self) -> list[Entry]:
        scale = self.report.scale
        return [
            Entry(
                f"{words.change(scale, -cost)} · {self._progress(move - 1)}\n{self._feat(move)}",
                move - 1,
                seat=seat,
            )
            for (move, seat, _), cost in self.report.best_against(self.seat, _RIVALS_MOVES)
        ]

    def swings(self) -> list[Entry]:
        return [
            Entry(f"{head} · {self._progress(swing.move - 1)}\n{story}", swing.move - 1, seat=swing.seat)
            for swing in self._swings(_SWINGS)
            for head, story in [self.label(swing)]
        ]

    def labelled_swings(self, count: int) -> list[Swing]:
        """The player's own come before far larger ones of the others, who may have played on for long."""
        found = self._swings(4 * count, self.board.timeline.cursor // (4 * count) + 1)
        found.sort(key=lambda swing: -abs(swing.gain) * (_OWN_WEIGHT if swing.seat == self.seat else 1))
        return sorted(found[:count])

    def players(self) -> list[Entry]:
        return [Entry(self._record(seat), seat=seat) for seat in range(len(self.board.seats))]

    def label(self, swing: Swing) -> tuple[str, str]:
        """Who gained or lost how much, and how."""
        name, scale = self.board.seats[swing.seat].name, self.report.scale
        head = f"{name} {words.change(scale, swing.gain)}"
        if swing.cause == MISTAKE:
            theme = self.board.narrator.theme(self.report.decisions[swing.move].verdict.theme)
            return head, f"{words.size_name(scale.size(-swing.gain))}: {theme}"
        if swing.cause == LUCK:
            story = self._story(swing.move)
            luck = tr("Good luck") if swing.gain > 0 else tr("Bad luck")
            return (
                (tr("{change} by luck", change=head), story)
                if story and scale.unit == CHANCE
                else (head, luck)
            )
        return head, self._feat(swing.move)

    def question(self) -> str:
        if self.seat == self.board.narrator.you:
            return tr("Were the dice against you?")
        return tr("Were the dice against {name}?", name=self.board.seats[self.seat].name)

    def answer(self) -> str:
        summary, scale = self.report.summary(self.seat), self.report.scale
        if abs(summary.luck) < scale.blunder:
            sentence = tr("Not really: luck came out about even.")
        elif summary.luck > 0:
            sentence = tr("No, they helped.")
        elif -summary.luck > summary.loss:
            sentence = tr("Yes: they cost more than the choices did.")
        else:
            sentence = tr("Somewhat, but the choices cost more.")
        return f"{sentence} {self._without_luck(summary.luck)}".rstrip()

    def work_in_hand(self) -> str:
        report = self.report
        if report.plan is None:
            return tr("Reviewing…")
        if report.has_own_decisions and not report.has_luck:
            return tr("Measuring luck…")
        done, (own, _, others) = len(report.decisions), report.plan
        if report.has_luck:
            return tr("The bots’ decisions: {done} of {count}", done=done - own, count=others)
        return tr("Decisions judged: {done} of {count}", done=done, count=own)

    def standings(self, moment: int, state: Any) -> Note:
        """The report's picture has no room for the players."""
        graph, narrator = self.report.graph, self.board.narrator
        if graph is None:
            return ()
        chances = graph.chances[max(count for count in graph.chances if count <= moment)]
        is_out = find_manners(self.board.timeline.game.id).is_out
        playing = [seat for seat in range(len(chances)) if not is_out(state, seat)]
        rows = [Row(Kind.TITLE, self._progress(moment), tr("To win"), is_optional=True)]
        for seat in sorted(playing, key=lambda seat: (seat != self.seat, -chances[seat])):
            player = f"{self.board.seats[seat].name} · {narrator.purse(state, seat)}"
            rows.append(Row(Kind.ASIDE, player, _odds(chances[seat]), is_optional=True))
        return tuple(rows)

    def coaching(self, moment: int, state: Any) -> Coaching:
        """About the move that was played in `state`."""
        place = self.standings(moment, state)
        if winners := self.board.timeline.game.winners(state):
            names = listed([self.board.seats[seat].name for seat in winners])
            return Coaching(
                (Row(Kind.TITLE, tr("The end")), Row(Kind.TEXT, tr("Won by {names}.", names=names)))
            )
        if moment == self.board.timeline.cursor:
            return Coaching((Row(Kind.TITLE, tr("As things stand")), *place))
        move, decision = self.board.timeline.moves[moment], self.report.decisions.get(moment + 1)
        title = self.board.seats[move.seat].name
        told = [Row(Kind.TEXT, " ".join(self.board.narrator.move(move))), *self._luck_of(moment + 1)]
        if decision is None:
            return Coaching((Row(Kind.TITLE, title), *told, *place))
        notes, verdict = Notes(self.board, state, move.seat, self.report.scale), decision.verdict
        title = f"{title} · {words.size_name(notes.scale.size(verdict.loss))}"
        if notes.scale.size(verdict.loss):
            better = notes.comparison(title, verdict)
            return Coaching((*better.note, *told[1:], *place), better.advised, better.played)
        line = notes.line([move.action])
        reasons = notes.reasons(verdict.best if verdict.best.action == move.action else verdict.played)
        outcome = told if self.board.timeline.reveals(moment) else []  # or else the step has said it all
        return Coaching(
            (Row(Kind.TITLE, title, tone=Tone.GOOD), *steps(line), *reasons, *outcome, *place), line
        )

    def _swings(self, count: int, apart: int = 1) -> list[Swing]:
        """With the player's worst mistake, which the graph may feel only later.

        A sound move that seems to hurt its own player is left out: that is the forecast correcting itself.
        """
        moves, scale = self.board.timeline.moves, self.report.scale
        found = {
            swing.move: swing
            for swing in self.report.swings(count, apart)
            if not (swing.cause == PLAY and swing.gain < 0 and swing.seat == moves[swing.move - 1].seat)
        }
        for move, seat, verdict in self.report.mistakes([self.seat])[:1]:
            if verdict.loss >= scale.mistake:
                found[move] = Swing(move, seat, -verdict.loss, MISTAKE)
        return sorted(found.values())

    def _luck_of(self, move: int) -> list[Row]:
        shift, scale = self.report.shifts.get(move), self.report.scale
        if shift is None or abs(shift.luck[self.seat]) < scale.slip:
            return []
        name, luck = self.board.seats[self.seat].name, words.change(scale, shift.luck[self.seat])
        return [Row(Kind.TEXT, tr("Luck for {name} in what followed: {luck}.", name=name, luck=luck))]

    def _without_luck(self, luck: float) -> str:
        timeline = self.board.timeline
        if self.report.scale.unit == CHANCE:
            return tr("Each figure adds up the whole game’s changes in the chance of winning.")
        if timeline.game.to_act(timeline.state) != NOBODY:
            return ""
        lead = leads([float(score) for score in timeline.game.scores(timeline.state)])[self.seat]
        if round(lead - luck) == round(lead):
            return ""
        return tr(
            "With even luck, {name} would have ended {fair}, not {real}.",
            name=self.board.seats[self.seat].name,
            fair=_margin(lead - luck),
            real=_margin(lead),
        )

    def _mistake(self, run: list[Decision], about: str) -> Entry:
        (move, _, verdict), scale = run[0], self.report.scale
        size = scale.size(verdict.loss)
        head = f"{words.size_name(size)} {words.change(scale, -verdict.loss)} · {self._progress(move - 1)}"
        again = " " + tr("({times} times)", times=len(run)) if run[1:] else ""
        return Entry(f"{head}\n{about}{again}", move - 1, size)

    def _record(self, seat: int) -> str:
        report, name = self.report, self.board.seats[seat].name
        summary, scale = report.summary(seat), report.scale
        parts = []
        if self.is_judged(seat) and summary.grade:
            name = f"{name} · {words.grade_name(summary.grade)}"
            parts.append(tr("{loss} a decision", loss=words.change(scale, -summary.loss_per_decision, 2)))
        if report.has_luck:
            parts.append(tr("luck {luck}", luck=words.change(scale, summary.luck)))
        return f"{name}\n{' · '.join(parts) or '…'}"

    def _feat(self, move: int) -> str:
        """What came of a sound move, if that is worth telling, or else the move."""
        told = [each for each in self.board.chronicle.turn_of(move).told if each.at.move == move]
        best = max(told, key=lambda each: each.weight, default=None)
        return best.words if best and best.weight >= NOTABLE else self._deed(move)

    def _story(self, move: int) -> str:
        """The weightiest thing that came of a move."""
        told = summed_up(self.board.chronicle.turn_of(move).told)
        concerned = [each for each in told if each.first_move <= move <= each.at.move and each.seat != NOBODY]
        later = [each for each in told if each.first_move > move and each.weight >= NOTABLE]
        return max(later + concerned, key=lambda each: each.weight).words if later or concerned else ""

    def _tell_deed(self, number: int) -> str:
        timeline, move = self.board.timeline, self.board.timeline.moves[number - 1]
        state = timeline.state_at(number - 1)
        if timeline.game.refusal(state, move.seat, move.action):  # by rules that have since been mended
            return ""
        return Notes(self.board, state, move.seat, self.report.scale).line([move.action]).steps[0].words


def _odds(chance: float) -> str:
    """Nothing is certain before the end."""
    if chance < _SLIM:
        return f"<{percent(_SLIM)}"
    return f">{percent(1 - _SLIM)}" if chance > 1 - _SLIM else percent(chance)


def _margin(lead: float) -> str:
    if round(lead) == 0:
        return tr("level", sense="neither ahead nor behind")
    points = number(abs(lead))
    return tr("{points} ahead", points=points) if lead > 0 else tr("{points} behind", points=points)

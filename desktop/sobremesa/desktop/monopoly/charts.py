"""A game's statistics: net worth, rent, landings and dice."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD, SQUARES
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.money import Paid
from sobremesa.core.monopoly.events.speed_die import ThreeDiceRolled
from sobremesa.core.monopoly.events.turns import DiceRolled, Moved
from sobremesa.core.monopoly.rules.speed_die import SPEED_FACES
from sobremesa.core.monopoly.rules.turn import THROWS, faces
from sobremesa.core.monopoly.state import State
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.language import number, tr, trn
from sobremesa.desktop.monopoly.drawing import colours
from sobremesa.desktop.monopoly.drawing.layout import ring_squares, strip
from sobremesa.desktop.monopoly.drawing.squares import art_of
from sobremesa.desktop.monopoly.text.speed_die import face_name
from sobremesa.desktop.monopoly.text.words import Words
from sobremesa.desktop.table import paint, theme
from sobremesa.desktop.table.art import picture
from sobremesa.desktop.table.charts import Bars, Chart, Drawing, Lines, Luck
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import around, inset

Game = Timeline[State, Action, Event]

_BEST_DEEDS = 10
_BUSIEST = 5
_HOT = "#ee7d3b"


def charts_of(timeline: Game) -> list[Chart]:
    words, seats = Words(timeline.setup.options, timeline.labels.town), len(timeline.labels.players)
    events = [event for move in timeline.moves[: timeline.cursor] for event in move.events]
    landings = Counter(
        event.square for event in events if isinstance(event, Moved) and event.gait != "travel"
    )
    has_speed_die = words.options.speed_die
    counts = tuple(landings[square] for square in range(SQUARES))
    return [
        _net_worth(timeline, words),
        _rents(events, seats, words),
        Drawing(tr("Landings"), look(_heat_map, counts, tuple(map(words.square, range(SQUARES))))),
        _dice(events, seats, has_speed_die),
        *([_speed_die(events, seats)] if has_speed_die else []),
    ]


def _net_worth(timeline: Game, words: Words) -> Lines:
    game, state = timeline.game, timeline.state_at(0)
    worths = {state.round: game.scores(state)}
    for move in timeline.moves[: timeline.cursor]:
        game.fold(state, move.events)
        if state.round not in worths:
            worths[state.round] = game.scores(state)
    if game.scores(state) != worths[state.round] or len(worths) == 1:
        worths[state.round + 1] = game.scores(state)  # the round under way
    by_seat = [[float(worth * words.scale) for worth in line] for line in zip(*worths.values(), strict=True)]
    return Lines(tr("Net worth"), tr("Round"), [*map(float, worths)], by_seat)


def _rents(events: list[Event], seats: int, words: Words) -> Bars:
    earned: list[Counter[int]] = [Counter() for _ in range(seats)]
    for event in events:
        if isinstance(event, Paid) and event.reason == "rent":
            earned[event.payee][event.square] += event.amount * words.scale
    best = [square for square, _ in sum(earned, Counter[int]()).most_common(_BEST_DEEDS)]
    by_seat = [[float(rents[square]) for square in best] for rents in earned]
    return Bars(tr("Rent by deed"), [*map(words.square, best)], by_seat)


def _dice(events: list[Event], seats: int, has_speed_die: bool) -> Luck:
    rolled: list[Counter[int]] = [Counter() for _ in range(seats)]
    for event in events:
        if isinstance(event, DiceRolled):
            rolled[event.seat][event.first + event.second] += 1
    ways = Counter(sum(faces(throw)) for throw in range(THROWS))
    title = tr("White dice") if has_speed_die else tr("Dice")
    return Luck(title, {total: count / THROWS for total, count in sorted(ways.items())}, rolled)


def _speed_die(events: list[Event], seats: int) -> Bars:
    rolled = Counter((event.seat, event.speed) for event in events if isinstance(event, ThreeDiceRolled))
    kinds = list(dict.fromkeys(SPEED_FACES))
    by_seat = [[float(rolled[seat, face]) for face in kinds] for seat in range(seats)]
    return Bars(tr("Speed die"), [face_name(face).capitalize() for face in kinds], by_seat)


def _heat_map(painter: QPainter, rect: QRectF, counts: tuple[int, ...], names: tuple[str, ...]) -> None:
    across, down, most = rect.width() / 11, rect.height() / 11, max(1, *counts)
    for square, cell, count in zip(BOARD, ring_squares(rect, across, down), counts, strict=True):
        painter.fillRect(cell, QColor(colours.mixed(theme.PAPER_BRIGHT, _HOT, count / most)))
        paint.stroke(painter, paint.outline(cell, radius=0), colours.LINE, 0.8)
        mark = around(QPointF(cell.left() + 16, cell.center().y()), 24)
        if square.rents:
            paint.card(painter, inset(mark, 2), colours.GROUPS[square.group.id], theme.INK, 3, 0)
            picture(painter, inset(mark, 6), art_of(square.index), colours.on_group(square.group.id))
        else:
            picture(painter, mark, art_of(square.index))
        paint.text(painter, cell.adjusted(30, 0, -2, 0), number(count), 16, bold=True)
    room = around(rect.center(), rect.width() * 0.5, 44 + 30 * _BUSIEST)
    paint.text(painter, strip(room, 0, 30), tr("The busiest squares"), 20, bold=True, display=True)
    for place, index in enumerate(sorted(range(SQUARES), key=lambda index: -counts[index])[:_BUSIEST]):
        row = strip(room, 44 + 30 * place, 28)
        paint.text(painter, row, names[index], 17, align=paint.LEFT)
        paint.text(
            painter, row, trn("{n} landing", "{n} landings", counts[index]), 17, align=paint.RIGHT, bold=True
        )

"""One person's rating, loss per decision, commonest mistakes and sources of points."""

from contextlib import suppress
from functools import partial
from math import floor, log10
from statistics import fmean

from PySide6.QtWidgets import QFrame

from sobremesa.core.ai.coach import CHANCE
from sobremesa.desktop.language import number, percent, tr, trn
from sobremesa.desktop.shell.progress import figures
from sobremesa.desktop.shell.progress.figures import Games
from sobremesa.desktop.shell.progress.ledger import Ledger
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.progress.summing_up import coach_of
from sobremesa.desktop.shell.screens.progress.graphs import Bar, Bars, Point, Trend
from sobremesa.desktop.shell.screens.progress.parts import day_text, panel, what_fills_it
from sobremesa.desktop.story.scorebook import find_scorebook

_SMOOTHING = 5  # games
_HABITS = 6


def rating_card(ledger: Ledger, profile: Profile, game_id: str) -> QFrame:
    history, ladder = ledger.history(profile, game_id), ledger.ladder(game_id)
    if not history:
        words = tr("Finish a game without help, and you get a rating on the same scale as the bots’.")
        return panel(tr("Rating"), "", what_fills_it(words))
    changes, latest = ledger.changes(profile, game_id), history[-1][1]
    points = [Point(ladder.newcomer.mean, day_text(history[0][0].result.day), tr("The start"))]
    for entry, rating in history:
        day = day_text(entry.result.day)
        points.append(Point(rating.mean, day, f"{day} · {changes[entry.key]}"))
    low, high = min(point.value for point in points), max(point.value for point in points)
    steps = [rung.rating for rung in ladder.rungs]
    low = max((step for step in steps if step <= low), default=low)
    high = min((step for step in steps if step >= high), default=high)
    levels = {
        float(rung.rating): f"{rung.name} {number(rung.rating)}"
        for rung in ladder.rungs
        if low <= rung.rating <= high
    }
    games = trn("{n} rated game", "{n} rated games", latest.games)
    aside = (
        tr("{games} · still a guess", games=games)
        if latest.is_provisional
        else tr("{games} · about as strong as {name}", games=games, name=ladder.nearest(latest.mean).name)
    )
    return panel(tr("Rating: {rating}", rating=latest.shown), aside, Trend(points, levels))


def loss_card(games: Games, game_id: str) -> QFrame:
    title, reviewed = tr("Loss per decision"), figures.reviewed(games)
    if not reviewed:
        words = tr(
            "Open the report after a game. What your choices cost, with the luck left out, is plotted here."
        )
        return panel(title, "", what_fills_it(words))
    losses, words_for = (
        [judged.loss / judged.decisions for _, judged in reviewed],
        partial(_loss_text, game_id),
    )
    points = [
        Point(loss, day, " · ".join((day, words_for(loss, 2), *[tr("with help")] * entry.result.assisted)))
        for (entry, _), loss in zip(reviewed, losses, strict=True)
        for day in [day_text(entry.result.day)]
    ]
    means = [fmean(losses[max(0, index + 1 - _SMOOTHING) : index + 1]) for index in range(len(losses))]
    top = _round_above(max(losses) or coach_of(game_id).scale.slip)
    levels = {top * share: words_for(top * share, 2) for share in (0, 0.5, 1)}
    aside = tr("Lately {loss} · lower is better", loss=words_for(means[-1], 2))
    return panel(title, aside, Trend(points, levels, means))


def habits_card(games: Games, game_id: str) -> QFrame:
    title, count = tr("Commonest mistakes"), min(figures.RECENT, len(figures.reviewed(games)))
    if not (habits := figures.habits(games)[:_HABITS]):
        words = tr(
            "Open the report after a game, and the kinds of mistake that you make most are counted here."
        )
        return panel(title, "", what_fills_it(tr("Your reports have found no mistake.") if count else words))
    name = partial(_theme_name, game_id)
    bars = [
        Bar(name(each.theme), each.count, number(each.count), None, _loss_text(game_id, each.loss / count, 1))
        for each in habits
    ]
    aside = trn("In your last report", "In your last {n} reports", count)
    return panel(title, aside, Bars(bars, (tr("Times"), tr("Cost a game"))))


def sources_card(games: Games, game_id: str) -> QFrame:
    scorebook, found = find_scorebook(game_id), figures.beside_the_expert(games, game_id)
    bars = [
        Bar(
            name,
            found.own.get(source, 0),
            number(found.own[source]) if found.games else "—",
            mark,
            number(mark),
        )
        for source, name in scorebook.source_names().items()
        for mark in [found.expert[source]]
    ]
    aside = (
        trn("In your last game", "In your last {n} games", found.games)
        if found.games
        else tr("Finish a game to see yours beside the expert’s")
    )
    return panel(scorebook.sources_title(), aside, Bars(bars, (tr("You"), tr("Expert"))))


def _round_above(value: float) -> float:
    unit = 10.0 ** floor(log10(value))
    return next(step * unit for step in (2, 3, 4, 6, 8, 10, 20) if step * unit > value)


def _theme_name(game_id: str, theme: str) -> str:
    """A later coach may have dropped a theme."""
    with suppress(KeyError):
        return find_scorebook(game_id).theme_name(theme)
    return tr("Other mistakes")


def _loss_text(game_id: str, loss: float, places: int) -> str:
    if coach_of(game_id).scale.unit == CHANCE:
        return percent(loss, places)
    return tr("{figure} pts", figure=number(loss, places))

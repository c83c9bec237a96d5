"""One person's latest games, with what each did to their rating, and their feats."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QWidget

from sobremesa.desktop.language import number, plain, tr, trn
from sobremesa.desktop.shell.progress import figures
from sobremesa.desktop.shell.progress.entries import Entry
from sobremesa.desktop.shell.progress.figures import Games
from sobremesa.desktop.shell.progress.ledger import Ledger
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.screens.page import Wrapping, scrolling
from sobremesa.desktop.shell.screens.progress.parts import Cell, day_text, grid, panel, what_fills_it
from sobremesa.desktop.shell.widgets.controls import STRETCH, Picture, ShortLabel, card, column, label, row
from sobremesa.desktop.story.scorebook import Feat
from sobremesa.desktop.table import art, paint, theme
from sobremesa.desktop.table.looks import look

_LATEST = 30
_FEAT_WIDTH = 22  # in letter heights


def games_card(ledger: Ledger, profile: Profile, game_id: str) -> QFrame:
    games, changes = ledger.games_of(profile, game_id), ledger.changes(profile, game_id)
    rows: list[list[Cell]] = []
    for waiting in reversed(ledger.waiting(profile, game_id)[-_LATEST:]):
        due = tr("Put aside · finish it by {day}", day=day_text(waiting.due.isoformat()))
        rows.append(_row(waiting.entry, waiting.entry.owners.index(profile.id), due, ""))
    for entry, seat in reversed(games[-_LATEST:]):
        rows.append(_row(entry, seat, _outcome(entry, seat), changes.get(entry.key) or _why_unrated(entry)))
    headings = [tr("Date"), tr("Against"), tr("Result"), tr("Score"), tr("Rating")]
    table = (
        scrolling(column(grid(headings, rows, wide=(1,))))
        if rows
        else what_fills_it(tr("Finish a game, and its result will be counted here."))
    )
    rule = tr(
        "A game that you leave while behind counts as lost if you delete it, or after a week untouched. "
        "Finish it at any time, and its real result counts instead."
    )
    wins = sum(seat in entry.result.winners for entry, seat in games)
    aside = tr("Played: {played} · Won: {won}", played=len(games), won=wins) if games else ""
    return panel(tr("Latest games"), aside, table, label(rule, "small", wrap=True))


def _row(entry: Entry, seat: int, outcome: str, rating: str) -> list[Cell]:
    result = entry.result
    rivals = ", ".join(plain(name) for other, name in enumerate(result.names) if other != seat)
    told = label(outcome, "strong" if seat in result.winners else "")
    return [day_text(result.day), ShortLabel(rivals), told, number(result.scores[seat]), rating]


def _outcome(entry: Entry, seat: int) -> str:
    if entry.is_abandoned:
        return tr("Abandoned")
    if seat in entry.result.winners:
        return tr("Won", sense="one game")
    if len(entry.places) == 2:
        return tr("Lost", sense="one game")
    return tr("Place {place} of {seats}", place=entry.places[seat], seats=len(entry.places))


def _why_unrated(entry: Entry) -> str:
    if entry.result.assisted:
        return tr("with help")
    return tr("from a position") if entry.result.from_position else tr("no rated rival")


def feats_card(games: Games, game_id: str) -> QFrame:
    feats, done = figures.all_feats(game_id), figures.feats_done(games)
    tiles: list[QWidget] = [_tile(feat, done.get(id, [])) for id, feat in feats.items()]
    aside = tr(
        "{done} of {all} · from games without help", done=len(done.keys() & feats.keys()), all=len(feats)
    )
    return panel(tr("Feats"), aside, Wrapping(tiles, _FEAT_WIDTH, gap=8, fills=True))


def _tile(feat: Feat, games: list[Entry]) -> QFrame:
    picture = Picture(look(_medal, feat.picture, bool(games)), square=True)
    picture.setProperty("role", "my-token")
    when = tr("Not yet")
    if games:
        when = trn(
            "Once, on {day}", "{n} times, first on {day}", len(games), day=day_text(games[0].result.day)
        )
    title = label(feat.title, "heading" if games else "section-name", wrap=True)
    words = column(
        STRETCH,
        title,
        label(feat.words, wrap=True),
        label(when, "strong" if games else "small", True),
        STRETCH,
        gap=1,
    )
    line = row(picture, words, gap=12, margin=8)
    line.setStretch(1, 1)
    return card(line, "seat" if games else "")


def _medal(painter: QPainter, rect: QRectF, picture: str, is_done: bool) -> None:
    disc = paint.outline(paint.inset(rect, 3), radius=rect.width() / 2)
    painter.setOpacity(1 if is_done else 0.3)
    painter.fillPath(disc, paint.faded(theme.PAPER_BRIGHT if is_done else theme.PAPER_DIM, 1))
    paint.stroke(painter, disc, theme.BRASS if is_done else theme.RULE_LINE, 4)
    art.picture(painter, paint.inset(rect, rect.width() * 0.2), picture)

"""How a kept game reads and looks in a list."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QFileInfo, QLocale, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from sobremesa.desktop.caption import game_caption
from sobremesa.desktop.language import listed, number, plain, tr
from sobremesa.desktop.shell.screens.page import draw_cover
from sobremesa.desktop.shell.storage.library import Listed, picture_path
from sobremesa.desktop.shell.storage.summary import Summary
from sobremesa.desktop.table import art, paint

_THUMBNAILS_KEPT = 16  # enough for Home, which is made anew at each visit


class Wording(NamedTuple):
    title: str
    players: str
    standing: str
    day: str

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, self))


def wording_of(game: Listed) -> Wording:
    summary, when = game.summary, QDateTime.fromSecsSinceEpoch(game.stamp[0] // 10**9)
    is_this_year = when.date().year() == QDateTime.currentDateTime().date().year()
    day = QLocale().toString(when, "d MMM, HH:mm" if is_this_year else "d MMM yyyy")
    if summary is None:
        return Wording(plain(Path(game.name).stem), tr("This save cannot be read."), "", day)
    players = " · ".join(
        f"{seat_words(summary, seat)} {number(summary.scores[seat])}" for seat in seats_in_order(summary)
    )
    return Wording(plain(summary.title) or game_caption(summary.game).title, players, standing(summary), day)


def seats_in_order(summary: Summary) -> list[int]:
    """People first, so that a line which is cut short loses only bots."""
    return sorted(range(len(summary.names)), key=lambda seat: bool(summary.bots[seat]))


def seat_words(summary: Summary, seat: int) -> str:
    name, level = plain(summary.names[seat]), level_words(summary.bots[seat], summary.ratings[seat])
    return name if level in ("", name.casefold()) else f"{name} ({level})"  # a bot's name may be its level


def level_words(bot: str, rating: int) -> str:
    """Nothing for a person."""
    levels = {
        "random": tr("random", sense="level"),
        "easy": tr("easy", sense="level"),
        "medium": tr("medium", sense="level"),
        "hard": tr("hard", sense="level"),
        "expert": tr("expert", sense="level"),
    }
    return bot and (levels.get(bot) or (tr("level {rating}", rating=rating) if rating else tr("bot")))


def standing(summary: Summary) -> str:
    if summary.winners:
        return tr("Won by {names}", names=listed([plain(summary.names[seat]) for seat in summary.winners]))
    return tr("Lost to the bots") if summary.is_over else summary.progress


def thumbnail(painter: QPainter, rect: QRectF, save: Path, game_id: str) -> None:
    painter.setClipPath(paint.outline(rect, radius=5))
    file, pixels = QFileInfo(picture_path(save)), (rect.size() * painter.transform().m11()).toSize()
    image = _filling(file.filePath(), file.lastModified().toMSecsSinceEpoch(), pixels)
    if not image.isNull():
        painter.drawImage(rect, image)
    elif game_id:
        draw_cover(painter, rect, game_id)
    else:
        art.picture(painter, rect, "common/app-icon")


@lru_cache(_THUMBNAILS_KEPT)
def _filling(file: str, changed: int, pixels: QSize) -> QImage:
    """Null if there is no such picture."""
    image = QImage(file)
    if image.isNull():
        return image
    return image.scaled(
        pixels, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
    ).copy(QRect(QPoint(), pixels))

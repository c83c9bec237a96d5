"""Draw the art on one sheet: each piece large, then at playing size in colour and in greyscale.

Usage: python tools/art_sheet.py sheet.png ["burgundy/monastery-*" ...]
"""

import argparse
import os
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ART = Path(__file__).resolve().parents[1] / "assets" / "sobremesa" / "assets" / "art"
TINT_MARK = "#ff00ff"
TINTS = ("#d5432f", "#3f8fc9", "#3f9a58", "#8a55b0", "#e8862f")
PLAYING_WIDTH = {"burgundy": 44, "cast": 32, "common": 24, "icons": 20, "monopoly": 28}
CREAM, FELT, INK = QColor("#f6ecd6"), QColor("#1f4a3a"), QColor("#2b2118")
COLUMNS, CELL_WIDTH, CELL_HEIGHT = 12, 160, 236
LARGE_WIDTH, STRIP_TOP, STRIP_HEIGHT = 136, 162, 56


def render(path: Path, width: int, tint: str = TINTS[0]) -> QImage:
    """The picture on a transparent ground. Raises ValueError if Qt cannot read the file."""
    renderer = QSvgRenderer(path.read_bytes().replace(TINT_MARK.encode(), tint.encode()))
    if not renderer.isValid():
        raise ValueError(f"{path} is not an SVG file that Qt can draw")
    box = renderer.viewBoxF()
    image = QImage(
        width, round(width * box.height() / box.width()), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def greyscale(image: QImage) -> QImage:
    """The picture laid on cream paper, without its colour."""
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(CREAM)
    with QPainter(paper) as painter:
        painter.drawImage(0, 0, image)
    return paper.convertToFormat(QImage.Format.Format_Grayscale8)


def draw_cell(painter: QPainter, path: Path, tint: str) -> None:
    painter.drawImage((CELL_WIDTH - LARGE_WIDTH) // 2, 2, render(path, LARGE_WIDTH, tint))
    small = render(path, PLAYING_WIDTH[path.parent.name], tint)
    third = CELL_WIDTH // 3
    painter.fillRect(0, STRIP_TOP, third, STRIP_HEIGHT, FELT)
    for place, image in enumerate((small, small, greyscale(small))):
        left = place * third + (third - image.width()) // 2
        painter.drawImage(left, STRIP_TOP + (STRIP_HEIGHT - image.height()) // 2, image)
    caption = QRect(0, STRIP_TOP + STRIP_HEIGHT, CELL_WIDTH, CELL_HEIGHT - STRIP_TOP - STRIP_HEIGHT)
    painter.setPen(INK)
    painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, path.stem)


def draw_sheet(paths: list[Path]) -> QImage:
    rows = -(-len(paths) // COLUMNS)
    sheet = QImage(COLUMNS * CELL_WIDTH, rows * CELL_HEIGHT, QImage.Format.Format_RGB32)
    sheet.fill(CREAM)
    with QPainter(sheet) as painter:
        for index, (path, tint) in enumerate(zip(paths, cycle(TINTS))):
            row, column = divmod(index, COLUMNS)
            painter.resetTransform()
            painter.translate(column * CELL_WIDTH, row * CELL_HEIGHT)
            draw_cell(painter, path, tint)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the art on one sheet.")
    parser.add_argument("sheet", help="the PNG file to write")
    parser.add_argument(
        "patterns", nargs="*", default=["*/*"], help="pieces to draw, such as 'common/token-*'"
    )
    arguments = parser.parse_args()
    paths = [path for pattern in arguments.patterns for path in sorted(ART.glob(f"{pattern}.svg"))]
    if not paths:
        parser.error(f"no picture in {ART} matches {' or '.join(arguments.patterns)}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QGuiApplication([])  # the captions need its fonts
    saved = draw_sheet(paths).save(arguments.sheet)
    application.shutdown()
    if not saved:
        parser.error(f"cannot write {arguments.sheet}")


if __name__ == "__main__":
    main()

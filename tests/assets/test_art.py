from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage

from sobremesa.core.burgundy.tiles import COLOURS
from sobremesa.desktop.burgundy.drawing.colours import DAY, NIGHT
from tools.art_sheet import ART, greyscale, render

pytestmark = pytest.mark.usefixtures("qapp")

# Qt skips some of the rest of SVG without a word, and <text> depends on the fonts installed.
PORTABLE = {"svg", "defs", "g", "use", "path", "rect", "circle", "ellipse"}
PORTABLE |= {"linearGradient", "radialGradient", "stop"}


def pictures(*patterns):
    return [path for pattern in patterns for path in sorted(ART.glob(f"{pattern}.svg"))]


def label(path):
    return f"{path.parent.name}/{path.stem}"


def rgba(image):
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.frombuffer(plain.constBits(), np.uint8).reshape(plain.height(), plain.width(), 4).astype(int)


def look_alikes(masks, share, contrast):
    """The pairs in which less than `share` of the pixels differ by more than `contrast`."""
    return [
        (label(one), label(other))
        for one, other in combinations(masks, 2)
        if (np.abs(masks[one] - masks[other]) > contrast).mean() < share
    ]


@pytest.mark.parametrize("path", pictures("*/*"), ids=label)
def test_a_picture_is_portable_svg_that_qt_draws(path, qtlog):
    assert {element.tag.split("}")[1] for element in ElementTree.parse(path).iter()} <= PORTABLE
    assert (rgba(render(path, 48))[..., 3] > 128).mean() > 0.03
    assert [record.message for record in qtlog.records] == []


@pytest.mark.parametrize("colours", [DAY, NIGHT])
def test_burgundy_tiles_and_spaces_all_differ_in_greyscale_at_playing_size(colours):
    kinds = ("castle", "mine", "ship", "building-*", "animal-*", "monastery-*", "space-*")
    hexes = pictures(*(f"burgundy/{kind}" for kind in kinds))
    assert len(hexes) == 3 + 8 + 4 * 3 + 26 + 6
    tints = {f"space-{name}": tint for name, tint in zip(COLOURS, colours.spaces, strict=True)}
    greys = {path: rgba(greyscale(render(path, 44, tints.get(path.stem, ""))))[..., 0] for path in hexes}
    assert look_alikes(greys, share=0.02, contrast=32) == []


@pytest.mark.parametrize(
    ("pattern", "width"), [("common/token-*", 22), ("monopoly/mark-*", 14), ("monopoly/group-*", 11)]
)
def test_tokens_and_group_symbols_differ_by_silhouette_alone(pattern, width):
    silhouettes = {path: rgba(render(path, width))[..., 3] for path in pictures(pattern)}
    assert len(silhouettes) == 8
    assert look_alikes(silhouettes, share=0.1, contrast=96) == []


@pytest.mark.parametrize(
    "path", pictures("common/token-*", "icons/*", "monopoly/group-*", "monopoly/mark-*"), ids=label
)
def test_a_tinted_picture_takes_its_tint(path):
    red, blue = rgba(render(path, 96, "#ff0000")), rgba(render(path, 96, "#0000ff"))
    tinted = (red[..., 0] - blue[..., 0] > 64)[red[..., 3] > 128]
    assert tinted.mean() > (0.33 if path.stem.startswith("token") else 0.99)

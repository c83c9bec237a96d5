"""The pieces that the rules page shows."""

from sobremesa.core.burgundy import tiles
from sobremesa.core.burgundy.board import DEPOTS
from sobremesa.core.burgundy.tiles import COLOURS, FACES, TILES, Tile
from sobremesa.desktop.burgundy.drawing import layout, pieces
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import listed
from sobremesa.desktop.table.board import Illustration
from sobremesa.desktop.table.looks import look

_TILE = 62, 62 * layout.TALL


def illustrations(is_2019: bool) -> dict[str, list[Illustration]]:
    def tile(face: Tile) -> list[Illustration]:
        return [Illustration([look(pieces.tile, face, is_2019, False)], _TILE)]

    kinds, colours = range(1, DEPOTS), range(len(COLOURS))
    goods = words.sentence_case(listed([f"{words.goods_name(kind)} ({kind})" for kind in kinds]))
    bonuses = words.sentence_case(listed([words.colour_name(colour).lower() for colour in colours]))
    shields = [look(pieces.icon, f"burgundy/bonus-{colour}") for colour in COLOURS]
    return {
        **{face.id: tile(face) for face in FACES},
        "animals": tile(TILES["cow_3"]),
        "buildings": tile(TILES["bank"]),
        "monasteries": tile(TILES[f"monastery_{tiles.BUY_FROM_ANY_DEPOT}"]),
        "goods": [Illustration([look(pieces.goods, kind) for kind in kinds], (50, 50), goods)],
        "bonuses": [Illustration(shields, (50, 50), bonuses)],
    }

"""The Castles of Burgundy. docs/burgundy-data.md describes its actions, events and positions."""

from sobremesa.core.arguments import read_fields_of
from sobremesa.core.burgundy.actions import (
    Action,
    Buy,
    ChooseCastle,
    Decline,
    EndTurn,
    LoadGoods,
    Place,
    Sell,
    Take,
    TakeWorkers,
)

__all__ = ["Buy", "ChooseCastle", "Decline", "EndTurn", "LoadGoods", "Place", "Sell", "Take", "TakeWorkers"]

read_fields_of(Action)

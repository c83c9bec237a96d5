"""How actions and events are stored. The words on the left are a promise for ever."""

from typing import Final

from sobremesa.core.burgundy import actions, events
from sobremesa.core.burgundy.board import BOARDS, NO_DIE, NO_SPACE, PHASES, ROUNDS, SPACES
from sobremesa.core.burgundy.state import SOURCES
from sobremesa.core.burgundy.steps import DICE, EFFECTS, STARTING_CASTLE
from sobremesa.core.burgundy.tiles import COLOURS, GOODS_PER_KIND, NO_TILE, TILES
from sobremesa.core.codec import Codec, Domain, Flag, OneOf, Seat, Whole

LARGEST_AMOUNT: Final = 1_000_000

_DOMAINS: Final[dict[str, Domain]] = {
    "space": Whole(0, SPACES - 1),
    "depot": Whole(0, 6),
    "depots": Whole(1, 6),
    "slot": Whole(0, 7),
    "die": Whole(NO_DIE, 6),
    "tile": OneOf(tuple(TILES)),
    "discard": OneOf((NO_TILE, *TILES)),
    "kind": Whole(1, 6),
    "kinds": Whole(1, 6),
    "with_workers": Flag(),
}

ACTIONS: Final = Codec[actions.Action](
    "action",
    {
        "choose_castle": actions.ChooseCastle,
        "take": actions.Take,
        "place": actions.Place,
        "sell": actions.Sell,
        "take_workers": actions.TakeWorkers,
        "buy": actions.Buy,
        "load_goods": actions.LoadGoods,
        "decline": actions.Decline,
        "end_turn": actions.EndTurn,
    },
    _DOMAINS,
)
EVENTS: Final = Codec[events.Event](
    "event",
    {
        "order_drawn": events.OrderDrawn,
        "player_seated": events.PlayerSeated,
        "castle_founded": events.CastleFounded,
        "phase_began": events.PhaseBegan,
        "depot_filled": events.DepotFilled,
        "round_began": events.RoundBegan,
        "dice_rolled": events.DiceRolled,
        "goods_arrived": events.GoodsArrived,
        "turn_began": events.TurnBegan,
        "die_used": events.DieUsed,
        "purchase_paid": events.PurchasePaid,
        "tile_discarded": events.TileDiscarded,
        "tile_taken": events.TileTaken,
        "tile_placed": events.TilePlaced,
        "effect_began": events.EffectBegan,
        "effect_ended": events.EffectEnded,
        "marker_advanced": events.MarkerAdvanced,
        "goods_loaded": events.GoodsLoaded,
        "goods_sold": events.GoodsSold,
        "gained": events.Gained,
        "bonus_won": events.BonusWon,
        "scored": events.Scored,
        "game_ended": events.GameEnded,
    },
    {
        **_DOMAINS,
        "seat": Seat(),
        "order": Seat(),
        "winner": Seat(),
        "board": Whole(1, len(BOARDS)),
        "phase": OneOf(PHASES),
        "round": Whole(1, ROUNDS),
        "goods": Whole(1, 6),
        "tiles": _DOMAINS["discard"],
        "white_die": Whole(1, 6),
        "dice": Whole(1, 6),
        "die": Whole(1, 6),
        "number": Whole(1, 6),
        "goods_arrived.depot": Whole(1, 6),
        "goods_loaded.depot": Whole(1, 6),
        "step": OneOf(tuple(EFFECTS)),
        "turn_began.step": OneOf((STARTING_CASTLE.id, DICE.id)),
        "outcome": OneOf(("used", "declined", "lost")),
        "track_space": Whole(1, 6),
        "count": Whole(1, GOODS_PER_KIND),
        "silver": Whole(0, LARGEST_AMOUNT),
        "workers": Whole(0, LARGEST_AMOUNT),
        "points": Whole(0, LARGEST_AMOUNT**2),
        "reason": OneOf(("take_workers", "sale", "mines", "bank", "boarding_house")),
        "colour": OneOf(COLOURS),
        "is_large": Flag(),
        "source": OneOf(SOURCES),
        "scored.space": Whole(NO_SPACE, SPACES - 1),
    },
)

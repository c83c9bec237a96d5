"""How each event looks."""

from PySide6.QtCore import QPointF, QSizeF

from sobremesa.core.burgundy import events
from sobremesa.core.burgundy.board import BLACK_DEPOT, NO_SPACE
from sobremesa.core.burgundy.events import Event
from sobremesa.core.burgundy.rules.scoring import final_points
from sobremesa.core.burgundy.state import State
from sobremesa.core.burgundy.tiles import COLOURS, TILES
from sobremesa.desktop.burgundy.drawing import pieces
from sobremesa.desktop.burgundy.drawing.layout import lay_out
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.language import signed, tr
from sobremesa.desktop.table.effects import Animation, Effect, Fly, Pop, Rise, Slide, Tumble
from sobremesa.desktop.table.frame import Frame, Key
from sobremesa.desktop.table.looks import look

ANIMATED = (
    events.CastleFounded,
    events.DepotFilled,
    events.DiceRolled,
    events.GoodsArrived,
    events.DieUsed,
    events.PurchasePaid,
    events.TileTaken,
    events.TilePlaced,
    events.MarkerAdvanced,
    events.GoodsLoaded,
    events.GoodsSold,
    events.Gained,
    events.BonusWon,
    events.Scored,
)

_COIN, _CRATE = QSizeF(30, 30), QSizeF(36, 36)
_MOST_IN_FLIGHT = 6


class Animations:
    """Turns events into beats. A payment is held back, to be shown together with what it pays for."""

    def __init__(self) -> None:
        self._held: list[Effect] = []

    def animation(self, event: Event, before: Frame[State], after: Frame[State]) -> Animation | None:
        if isinstance(event, events.DieUsed | events.PurchasePaid):
            self._held = _payment(event, after)
            return None
        if isinstance(event, events.Scored) and event.source == "regions":
            self._held = [_points(event, after)]
            return None
        animation = _dealing(event, after) or _moving(event, before, after) or _gaining(event, after)
        held, self._held = self._held, []
        return Animation((*animation.effects, *held), animation.ms, animation.sound) if animation else None


def is_shown_with_next(event: Event, after: State) -> bool:
    """All the depots fill at once, and all the dice tumble together."""
    if isinstance(event, events.DepotFilled):
        return event.depot != len(after.depots) - 1
    return isinstance(event, events.DiceRolled) and event.seat != after.order[-1]


def _dealing(event: Event, after: Frame[State]) -> Animation | None:
    state = after.state
    places = lay_out(after.size.width(), after.size.height(), len(state.players))
    if isinstance(event, events.DepotFilled):
        tiles = [
            Pop(keys.offer(depot, slot)) for depot, row in enumerate(state.depots) for slot in range(len(row))
        ]
        return Animation(tuple(tiles), 400, "put-down")
    if isinstance(event, events.DiceRolled):
        dice = [Tumble(keys.die(seat, index)) for seat in state.order for index in range(len(event.dice))]
        return Animation(tuple(dice), 400, "dice")
    if isinstance(event, events.GoodsArrived):
        start = places.rounds[state.round - 1].center()
        is_new = state.depot_goods[event.depot][event.kind] == 1
        arrival = _goods_to(keys.cargo_stack(event.depot, event.kind), event.kind, is_new, start, after)
        return Animation((Tumble(keys.WHITE_DIE), arrival), 350)
    return None


def _moving(event: Event, before: Frame[State], after: Frame[State]) -> Animation | None:
    state = after.state
    if isinstance(event, events.TileTaken):
        stored = state.players[event.seat].storage
        start = after.centre(("slot", event.depot, event.slot))
        return Animation((Slide(keys.stored(event.seat, stored, len(stored) - 1), start),), 320, "put-down")
    if isinstance(event, events.TilePlaced):
        left = (*state.players[event.seat].storage, TILES[event.tile])
        start = _seen(keys.stored(event.seat, left, len(left) - 1), keys.storage(event.seat), before, after)
        return Animation((Slide(keys.space(event.seat, event.space), start),), 320, "put-down")
    if isinstance(event, events.CastleFounded):
        start = _seen(keys.FIRST_CASTLE, keys.storage(event.seat), before, after)
        return Animation((Slide(keys.space(event.seat, event.space), start),), 320, "put-down")
    if isinstance(event, events.MarkerAdvanced):
        return Animation(ms=250)
    if isinstance(event, events.GoodsLoaded):
        start = _seen(keys.cargo_stack(event.depot, event.kind), keys.cargo(event.depot), before, after)
        is_new = state.players[event.seat].goods[event.kind] == event.count
        return Animation(
            (_goods_to(keys.goods(event.seat, event.kind), event.kind, is_new, start, after),),
            300,
            "put-down",
        )
    if isinstance(event, events.GoodsSold):
        start = _seen(keys.goods(event.seat, event.kind), keys.hold(event.seat), before, after)
        return Animation(
            (Fly(look(pieces.goods, event.kind, event.count), _CRATE, start, _market(event.seat, after)),),
            250,
        )
    return None


def _gaining(event: Event, after: Frame[State]) -> Animation | None:
    if isinstance(event, events.Scored):
        if event.source in final_points(after.state, after.state.players[event.seat]):
            return None  # it is for the final count to show
        return Animation((_points(event, after),), 400, "points")
    if isinstance(event, events.BonusWon):
        colour = COLOURS.index(event.colour)
        return Animation((Slide(keys.won_bonus(event.seat, colour), after.centre(keys.bonus(colour))),), 400)
    if isinstance(event, events.Gained):
        seat = event.seat
        if event.reason == "sale":
            start = _market(seat, after)
        else:
            start = (
                after.centre(("duchy", seat))
                if event.reason != "take_workers"
                else after.centre(keys.die(seat, 0))
            )
        coins = _flock(pieces.SILVER, event.silver, start, after.centre(keys.silver(seat)))
        hands = _flock(pieces.WORKER, event.workers, start, after.centre(keys.workers(seat)))
        return Animation((*coins, *hands), 350, "money" if coins else "put-down")
    return None


def _payment(event: events.DieUsed | events.PurchasePaid, after: Frame[State]) -> list[Effect]:
    workers = after.centre(keys.workers(event.seat))
    if isinstance(event, events.DieUsed):
        die = keys.die(event.seat, after.state.players[event.seat].rolled.index(event.die))
        return _flock(pieces.WORKER, event.workers, workers, after.centre(die))
    till = after.centre(("depot", BLACK_DEPOT))
    coins = _flock(pieces.SILVER, event.silver, after.centre(keys.silver(event.seat)), till)
    return [*coins, *_flock(pieces.WORKER, event.workers, workers, till)]


def _points(event: events.Scored, after: Frame[State]) -> Rise:
    seat, figure = event.seat, signed(event.points)
    if event.space == NO_SPACE:
        leftovers = {"goods": keys.hold(seat), "silver": keys.silver(seat), "workers": keys.workers(seat)}
        return Rise(
            figure,
            after.centre(leftovers[event.source]) if event.source in leftovers else _market(seat, after),
        )
    if event.source not in ("regions", "phases"):
        return Rise(figure, after.centre(keys.space(seat, event.space)))
    spaces = after.state.players[seat].duchy.board.region_of[event.space].spaces
    middle = sum((after.centre(keys.space(seat, space)) for space in spaces), QPointF()) / len(spaces)
    if event.source == "regions":
        return Rise(tr("Region {points}", points=figure), middle - QPointF(0, 14))
    return Rise(f"{words.phase_name(after.state.phase)} {figure}", middle + QPointF(0, 14))


def _goods_to(stack: Key, kind: int, is_new: bool, start: QPointF, after: Frame[State]) -> Effect:
    return (
        Slide(stack, start) if is_new else Fly(look(pieces.goods, kind), _CRATE, start, after.centre(stack))
    )


def _flock(art: str, count: int, start: QPointF, end: QPointF) -> list[Effect]:
    return [
        Fly(look(pieces.icon, art), _COIN, start, end, 0.09 * n) for n in range(min(count, _MOST_IN_FLIGHT))
    ]


def _market(seat: int, frame: Frame[State]) -> QPointF:
    """Where that seat's goods are sold: a rival's small mat has no market, so there they go to the duchy."""
    is_large = frame.sprites[keys.panel(seat)].rect.contains(frame.centre(keys.MARKET))
    return frame.centre(keys.MARKET if is_large else ("duchy", seat))


def _seen(piece: Key, home: Key, before: Frame[State], after: Frame[State]) -> QPointF:
    """Where a piece lay before it moved."""
    return before.centre(piece) if piece in before.sprites else after.centre(home)

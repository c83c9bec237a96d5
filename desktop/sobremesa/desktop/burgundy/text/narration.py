"""Moves, actions and the coach's reasons in words. This module loads no Qt."""

from collections.abc import Iterator

from sobremesa.core.ai.coach import Reason
from sobremesa.core.burgundy import actions, events
from sobremesa.core.burgundy.actions import Action
from sobremesa.core.burgundy.board import BLACK_DEPOT, PHASES
from sobremesa.core.burgundy.events import Event
from sobremesa.core.burgundy.preview import worker_cost
from sobremesa.core.burgundy.rules.depots import tile_at
from sobremesa.core.burgundy.state import FINAL_SOURCES, State
from sobremesa.core.burgundy.tiles import COLOURS, TILES
from sobremesa.core.log import Move
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.burgundy.text.facts import Facts, theme_name
from sobremesa.desktop.burgundy.text.reasons import sentence
from sobremesa.desktop.burgundy.text.refusals import explain
from sobremesa.desktop.burgundy.text.reporter import BurgundyReporter
from sobremesa.desktop.language import listed, tr
from sobremesa.desktop.narration import Narrator, alternative


class BurgundyNarrator(Narrator[State, Action, Event]):
    def reporter(self, state: State) -> BurgundyReporter:
        return BurgundyReporter(self.names, self.you, state)

    def whose_turn(self, state: State) -> int:
        return state.seat

    def ends_turn(self, move: Move) -> bool:
        return any(isinstance(event, events.TurnBegan) for event in move.events)

    def opening(self, events: list[Event]) -> list[str]:
        return [told for event in events for told in self._course(event)]

    def move(self, move: Move) -> list[str]:
        told = list(self._deed(move))
        for event in move.events:
            if isinstance(event, events.GameEnded):
                told += self._final_scores(move.events)
            told += [*self._outcome(event, move.events), *self._course(event)]
        return told

    def action(self, state: State, seat: int, action: Action) -> str:
        details = ", ".join(_details(state, action))
        return f"{_order(state, action)} ({details})" if details else _order(state, action)

    def refusal(self, state: State, seat: int, action: Action, reason: str) -> str:
        return explain(state, action, reason, self.names[state.seat])

    def reason(self, state: State, seat: int, reason: Reason, is_against_played: bool = False) -> str:
        facts = Facts(reason.facts, self.names, state.options.is_2019)
        facts["alternative"] = alternative(is_against_played)
        return sentence(reason.id, facts)

    def theme(self, theme: str) -> str:
        return theme_name(theme)

    def worths_legend(self, seat: int) -> str:
        return tr(
            "The points of lead that each tile would add for {name}, if it went into storage for free.",
            name=self.names[seat],
        )

    def purse(self, state: State, seat: int) -> str:
        return words.points(state.players[seat].score)

    def progress(self, state: State) -> str:
        return tr("Phase {phase}, round {round}", phase=PHASES[state.phase], round=state.round)

    def _deed(self, move: Move) -> Iterator[str]:
        """What the player did."""
        name, action = self.names[move.seat], move.action
        for event in move.events:
            if isinstance(event, events.DieUsed) and event.workers:
                yield tr(
                    "{name} turns a {die} into a {number} with {workers}.",
                    name=name,
                    die=event.die,
                    number=event.number,
                    workers=words.workers(event.workers),
                )
            elif isinstance(event, events.TileDiscarded):
                yield tr("{name} discards {tile}.", name=name, tile=words.a_tile(event.tile))
            elif isinstance(event, events.TileTaken) and isinstance(action, actions.Buy):
                tile = words.a_tile(event.tile)
                yield tr("{name} buys {tile} for {price}.", name=name, tile=tile, price=words.price(action))
            elif isinstance(event, events.TileTaken):
                tile = words.a_tile(event.tile)
                yield tr("{name} takes {tile} from depot {depot}.", name=name, tile=tile, depot=event.depot)
            elif isinstance(event, events.TilePlaced):
                yield tr("{name} places {tile}.", name=name, tile=words.a_tile(event.tile))
            elif isinstance(event, events.GoodsSold):
                goods, points = words.goods([(event.kind, event.count)]), _scored(move.events, "sales")
                yield tr("{name} sells {goods} for {points}.", name=name, goods=goods, points=points)
        loads = [event for event in move.events if isinstance(event, events.GoodsLoaded)]
        for depot in dict.fromkeys(load.depot for load in loads):
            goods = words.goods([(load.kind, load.count) for load in loads if load.depot == depot])
            yield tr("{name} loads {goods} at depot {depot}.", name=name, goods=goods, depot=depot)
        if isinstance(action, actions.ChooseCastle):
            yield tr("{name} founds a first castle.", name=name)
        elif isinstance(action, actions.LoadGoods) and not action.kinds:
            yield tr("{name} loads no goods.", name=name)

    def _outcome(self, event: Event, among: list[Event]) -> Iterator[str]:
        """What a player got for it."""
        if isinstance(event, events.Gained):
            name, gain = self.names[event.seat], words.wealth(event.silver, event.workers)
            if event.reason == "mines":
                yield tr("{name} gets {gain} from mines.", name=name, gain=gain)
            else:
                yield tr("{name} gets {gain}.", name=name, gain=gain)
        elif isinstance(event, events.Scored) and event.source == "regions":
            points = _scored(among, "regions", "phases")
            yield tr("{name} finishes a region: {points}.", name=self.names[event.seat], points=points)
        elif isinstance(event, events.Scored) and event.source in ("animals", "watchtowers"):
            points = words.points(event.points)
            yield tr("{name} scores {points}.", name=self.names[event.seat], points=points)
        elif isinstance(event, events.BonusWon):
            yield tr(
                "{name} wins a bonus tile ({colour}): {points}.",
                name=self.names[event.seat],
                colour=words.colour_name(COLOURS.index(event.colour)),
                points=_scored(among, "bonuses"),
            )
        elif isinstance(event, events.EffectEnded) and event.outcome == "declined":
            tile = words.a_tile(event.step)
            yield tr("{name} skips the effect of {tile}.", name=self.names[event.seat], tile=tile)
        elif isinstance(event, events.EffectEnded) and event.outcome == "lost":
            yield tr("{tile}: there is nothing to use it on.", tile=words.tile_name(TILES[event.step]))

    def _course(self, event: Event) -> Iterator[str]:
        """How the game itself goes on."""
        if isinstance(event, events.OrderDrawn):
            yield tr("{name} goes first.", name=self.names[event.order[0]])
        elif isinstance(event, events.Scored) and event.source == "handicap":
            points = words.points(event.points)
            yield tr("{name} has a head start of {points}.", name=self.names[event.seat], points=points)
        elif isinstance(event, events.PhaseBegan):
            yield tr("Phase {phase} begins, with new tiles in the depots.", phase=event.phase)
        elif isinstance(event, events.RoundBegan):
            order = listed([self.names[seat] for seat in event.order])
            yield tr("Round {round}: {order}.", round=event.round, order=order)
        elif isinstance(event, events.GoodsArrived):
            yield tr("Depot {depot} receives {goods}.", depot=event.depot, goods=words.goods_name(event.kind))
        elif isinstance(event, events.GameEnded):
            yield tr("{name} wins.", name=self.names[event.winner])

    def _final_scores(self, among: list[Event]) -> Iterator[str]:
        for seat, name in enumerate(self.names):
            own = [event for event in among if isinstance(event, events.Scored) and event.seat == seat]
            points = _scored([*own], *FINAL_SOURCES)
            yield tr("Final scoring gives {name} {points}.", name=name, points=points)


def _scored(among: list[Event], *sources: str) -> str:
    scores = [event for event in among if isinstance(event, events.Scored) and event.source in sources]
    return words.points(sum(event.points for event in scores))


def _order(state: State, action: Action) -> str:
    if isinstance(action, actions.Take | actions.Buy):
        on_offer = tile_at(state, action.depot, action.slot)
        tile = words.a_tile(on_offer.id) if on_offer else tr("a tile")
        if isinstance(action, actions.Take):
            return tr("Take {tile} from depot {depot}", tile=tile, depot=action.depot)
        if action.depot == BLACK_DEPOT:
            return tr("Buy {tile} from the black depot", tile=tile)
        return tr("Buy {tile} from depot {depot}", tile=tile, depot=action.depot)
    if isinstance(action, actions.Place | actions.ChooseCastle):
        tile = words.a_tile(action.tile if isinstance(action, actions.Place) else "castle")
        return tr("Place {tile} on {space}", tile=tile, space=words.whereabouts(action.space))
    if isinstance(action, actions.Sell):
        return tr("Sell {goods}", goods=words.goods([(action.kind, state.player.goods[action.kind] or 1)]))
    if isinstance(action, actions.LoadGoods):
        return words.loading(state, action)
    if isinstance(action, actions.TakeWorkers):
        return tr("Take workers")
    return tr("Skip the effect") if isinstance(action, actions.Decline) else tr("End the turn")


def _details(state: State, action: Action) -> Iterator[str]:
    if isinstance(action, actions.Take | actions.Place | actions.Sell | actions.TakeWorkers) and action.die:
        yield words.die_cost(action.die, worker_cost(state, action))
    if isinstance(action, actions.Buy):
        yield tr("for {price}", price=words.price(action))
    if isinstance(action, actions.Take | actions.Buy):
        if state.depots[action.depot].count(tile_at(state, action.depot, action.slot)) > 1:
            yield tr("slot {number}", number=action.slot + 1)
        if action.discard:
            yield tr("discarding {tile}", tile=words.a_tile(action.discard))


NARRATOR = BurgundyNarrator

"""Maps the actions of the person to act to drags and clicks."""

from collections.abc import Callable
from functools import partial

from sobremesa.core.burgundy import steps, tiles
from sobremesa.core.burgundy.actions import (
    Action,
    Buy,
    ChooseCastle,
    LoadGoods,
    Place,
    Sell,
    Take,
    TakeWorkers,
)
from sobremesa.core.burgundy.board import BLACK_DEPOT, DEPOTS, NO_DIE, NUMBERS, SPACES, STORAGE_SLOTS
from sobremesa.core.burgundy.preview import points_gained, worker_cost
from sobremesa.core.burgundy.refusals import Refusal
from sobremesa.core.burgundy.rules.dice import hiring_income
from sobremesa.core.burgundy.rules.placing import space_refusal
from sobremesa.core.burgundy.tiles import NO_TILE, TILES
from sobremesa.desktop.burgundy.drawing import duchies, pieces
from sobremesa.desktop.burgundy.drawing.colours import printed
from sobremesa.desktop.burgundy.scene import keys
from sobremesa.desktop.burgundy.scene.context import DrawingContext, unused_dice
from sobremesa.desktop.burgundy.scene.die_choice import DiePicker
from sobremesa.desktop.burgundy.text import words
from sobremesa.desktop.burgundy.text.refusals import explain
from sobremesa.desktop.language import tr
from sobremesa.desktop.table import marks
from sobremesa.desktop.table.frame import Explain, Key, Play
from sobremesa.desktop.table.looks import look
from sobremesa.desktop.table.paint import Shape

_LIKELIEST = (
    None,
    Refusal.NOT_ADJACENT,
    Refusal.ALREADY_IN_TOWN,
    Refusal.WRONG_COLOUR,
    Refusal.SPACE_OCCUPIED,
)


class Gestures:
    def __init__(self, context: DrawingContext, picker: DiePicker, pick_die: Callable[[int], None]) -> None:
        self._context = context
        self._frame = context.frame
        self._state = context.state
        self._seat = context.state.seat
        self._player = context.state.player
        self._pick_die = pick_die
        self._picker = picker
        self._legal = set(self._picker.legal)
        self._excuses: dict[str, Explain] = {}
        self._way_names: dict[tuple[int | None, int], str] = {}

    def offer(self) -> None:
        if self._state.pending is steps.STARTING_CASTLE:
            self._first_castle()
            return
        self._depots()
        self._placements()
        self._sales()
        self._loadings()
        # Last, so that a hint shows a tile being moved wherever that makes the same play.
        self._dice()

    def _drag(self, piece: Key, target: Key, action: Action, choice: str = "", quiet: bool = False) -> None:
        play = Play(self._seat, action)
        if action not in self._legal:
            self._frame.drag(piece, target, play)
            return
        die = action.die if isinstance(action, Take | Place | Sell) else NO_DIE
        workers = worker_cost(self._state, action)
        points = points_gained(self._state, action) if isinstance(action, Place | Sell) else 0
        badge = None
        if isinstance(action, Take | Buy) and target != keys.storage(self._seat):
            is_discard = piece == keys.offer(action.depot, action.slot)
            badge = pieces.covered_badge(0 if is_discard else workers, is_discard)
        elif isinstance(action, Place | Sell) and target != keys.MARKET:
            sprite, colour = self._frame.sprites[target], self._context.seats[self._seat].colour
            ground = printed().spaces[TILES[action.tile].colour] if isinstance(action, Place) else ""
            badge = look(pieces.terms, ground, die, colour, workers, points), sprite.rect.size()
        tag = self._terms(action, die, workers, points)
        self._frame.drag(piece, target, play, tag=tag, badge=badge, choice=choice, quiet=quiet)
        self._frame.handy.add(piece)

    def _terms(self, action: Action, die: int, workers: int, points: int) -> str:
        """What a legal drop costs and gives."""
        terms = [tr("+{points}", points=words.points(points))] if points else []
        if isinstance(action, Take | Buy):
            terms.append(self._way_name(action))
        elif isinstance(action, TakeWorkers):
            terms.append(tr("+{gain}", gain=words.wealth(*hiring_income(self._player.duchy))))
        elif die:
            terms.append(words.die_cost(die, workers))
        if isinstance(action, Take | Buy) and action.discard:
            terms.append(tr("discarding {tile}", tile=words.a_tile(action.discard)))
        return words.sentence_case(", ".join(terms))

    def _light(self, key: Key, strength: int) -> None:
        """Show that a click here does something."""
        sprite = self._frame.sprites[key]
        self._frame.put(("light", key), sprite.rect, marks.glow(sprite, strength).look, 20)

    def _first_castle(self) -> None:
        frame, slot = self._frame, self._context.areas[self._seat].storage[0]
        castle = pieces.tile_look(self._state, tiles.CASTLE_TILE)
        frame.put(keys.FIRST_CASTLE, slot, castle, 10, shape=Shape.HEX, name=tr("Your first castle"))
        for space in range(SPACES):
            key, action = keys.space(self._seat, space), ChooseCastle(space)
            frame.drag(keys.FIRST_CASTLE, key, Play(self._seat, action))
            if action in self._legal:
                frame.tap(key, Play(self._seat, action))
                rect = frame.sprites[key].rect
                frame.put(("site", space), rect, look(duchies.open_space, NUMBERS[space]), 3)
                self._light(key, 2)

    def _depots(self) -> None:
        for depot, offers in enumerate(self._state.depots):
            if not any(offers):
                continue
            take = self._picker.cheapest(partial(Take, depot, 0))
            workers = worker_cost(self._state, take)
            for slot, tile in enumerate(offers):
                if tile:
                    self._offer(depot, slot, take.die)
            if workers and depot != BLACK_DEPOT:
                toll = look(pieces.toll, workers, workers <= self._player.workers)
                self._frame.put(("toll", depot), self._context.layout.depots[depot].toll, toll, 1)

    def _offer(self, depot: int, slot: int, die: int) -> None:
        piece, stored = keys.offer(depot, slot), self._player.storage
        if len(stored) < STORAGE_SLOTS:
            targets = {keys.storage(self._seat): NO_TILE}
            self._frame.astray[piece] = tr("A tile goes to your storage first, and from there to your duchy.")
        else:
            targets = {keys.stored(self._seat, stored, index): tile.id for index, tile in enumerate(stored)}
            self._frame.astray[piece] = tr("Your storage is full. Drop the new tile on the one to discard.")
        for target, discard in targets.items():
            take = Take(depot, slot, die, discard)
            ways = [take, Buy(depot, slot, discard), Buy(depot, slot, discard, True)]
            allowed = [way for way in ways if way in self._legal]
            for way in allowed or [ways[1] if depot == BLACK_DEPOT else take]:
                is_dear = worker_cost(self._state, allowed[0]) > 0 if allowed else False
                self._drag(piece, target, way, self._way_name(way), quiet=is_dear)
            if not allowed:
                self._frame.astray.pop(piece, None)  # the rules' own refusal says more

    def _way_name(self, way: Action) -> str:
        """Dozens of drops share a few names, so each is worded once."""
        key = way.die if isinstance(way, Take) else None, worker_cost(self._state, way)
        if key not in self._way_names:
            self._way_names[key] = words.way_to_get(way, key[1])
        return self._way_names[key]

    def _placements(self) -> None:
        stored, duchy = self._player.storage, self._player.duchy
        for index, tile in enumerate(stored):
            piece = keys.stored(self._seat, stored, index)
            faults = {space: space_refusal(duchy, tile, space) for space in range(SPACES)}
            # A click on a tile that can go nowhere is answered by its first drop, so the likeliest are first.
            for space, fault in sorted(faults.items(), key=lambda item: _LIKELIEST.index(item[1])):
                target = keys.space(self._seat, space)
                if fault:
                    self._frame.drag(piece, target, self._misplaced(fault))
                else:
                    self._drag(piece, target, self._picker.cheapest(partial(Place, tile.id, space)))
            if not duchy.room_for(tile):
                self._frame.astray[piece] = tr("Your duchy has no space left for this tile.")

    def _misplaced(self, fault: str) -> Explain:
        if fault not in self._excuses:
            self._excuses[fault] = Explain(explain(self._state, Place(NO_TILE, 0), fault, ""))
        return self._excuses[fault]

    def _sales(self) -> None:
        for kind, count in enumerate(self._player.goods):
            if count:
                piece, sale = keys.goods(self._seat, kind), self._picker.cheapest(partial(Sell, kind))
                self._drag(piece, keys.MARKET, sale, quiet=worker_cost(self._state, sale) > 0)

    def _loadings(self) -> None:
        loadings = [action for action in self._picker.legal if isinstance(action, LoadGoods)]
        loadings.sort(key=lambda loading: -self._load_at(loading, *loading.depots))
        for depot in range(1, DEPOTS):
            piece, hold = keys.cargo(depot), keys.hold(self._seat)
            offered = [loading for loading in loadings if self._is_asked_at(loading, depot)]
            for loading in offered:
                goods = words.goods(words.cargo(self._state, loading.depots, loading.kinds)) or tr(
                    "nothing", sense="to load"
                )
                self._frame.drag(
                    piece,
                    hold,
                    Play(self._seat, loading),
                    tag=tr("Load {goods}", goods=goods) if len(offered) == 1 else tr("Choose what to load"),
                    choice=words.loading(self._state, loading),
                    quiet=not any(self._load_at(each, depot) for each in offered),
                )
            if not loadings and any(self._state.depot_goods[depot]):
                self._drag(piece, hold, LoadGoods((depot,), ()))

    def _load_at(self, loading: LoadGoods, *depots: int) -> int:
        return sum(count for _, count in words.cargo(self._state, depots, loading.kinds))

    def _is_asked_at(self, loading: LoadGoods, depot: int) -> bool:
        """A pair of depots is not offered at the one whose neighbour would add nothing."""
        if depot not in loading.depots:
            return False
        others = [other for other in loading.depots if other != depot]
        return not others or not loading.kinds or self._load_at(loading, *others) > 0

    def _dice(self) -> None:
        frame, player, picked = self._frame, self._player, self._context.picked_die
        workers = keys.workers(self._seat)
        if self._state.pending is steps.CASTLE:
            self._die(keys.EXTRA_DIE, NO_DIE)
        for index in unused_dice(player):
            piece = keys.die(self._seat, index)
            if self._state.pending is not steps.DICE:
                self._drag(piece, workers, TakeWorkers(player.rolled[index]))
                continue
            frame.tap(piece, partial(self._pick_die, index))
            self._die(piece, player.rolled[index])
            if picked is not None:
                frame.quiet.add(piece)
        if picked is not None:
            self._clicks_for(keys.die(self._seat, picked))
        elif self._state.pending is steps.DICE and player.dice:
            frame.tap(
                workers, Explain(tr("Workers are spent for you when needed. Drop a die here to get more."))
            )

    def _die(self, piece: Key, die: int) -> None:
        """A die can itself be dropped on what it is to do."""
        self._frame.astray[piece] = tr(
            "Drop a die on a tile, a space or goods that light up, or on your workers."
        )
        self._drag(piece, keys.workers(self._seat), TakeWorkers(die))
        for action in self._picker.legal:
            if isinstance(action, Take) and action.die == die:
                choice = tr("Discard {tile}", tile=words.a_tile(action.discard)) if action.discard else ""
                self._drag(piece, keys.offer(action.depot, action.slot), action, choice)
            elif isinstance(action, Place) and action.die == die:
                self._drag(
                    piece, keys.space(self._seat, action.space), action, words.tile_name(TILES[action.tile])
                )
            elif isinstance(action, Sell) and action.die == die:
                self._drag(piece, keys.goods(self._seat, action.kind), action)

    def _clicks_for(self, die: Key) -> None:
        """Once a die is picked, one click does whatever dropping it there would, if that is one thing."""
        frame = self._frame
        self._light(die, 1)
        for target, drops in frame.lit(die).items():
            may_also_buy = any(len(others) > 1 for others in frame.lit(target).values())
            if len(drops) == 1 and not may_also_buy:
                frame.tap(target, drops[0].do)
                if target not in frame.drops:
                    self._light(target, 2)
                if target not in frame.drops and drops[0].badge:
                    badge = marks.badge(frame.sprites[target], *drops[0].badge)
                    frame.put(badge.key, badge.rect, badge.look, 21)

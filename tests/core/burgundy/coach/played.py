"""A turn played by the rules, and what can be read off its positions."""

from sobremesa.core.burgundy import Buy, Place, Take
from sobremesa.core.burgundy.board import BOARDS, NEIGHBOURS, NUMBERS
from sobremesa.core.burgundy.game import GAME
from sobremesa.core.burgundy.position import write_position
from sobremesa.core.burgundy.preview import try_action
from sobremesa.core.burgundy.rules.scoring import final_points, monastery_points
from sobremesa.core.burgundy.steps import DICE
from sobremesa.core.burgundy.tiles import TILES


class Turn:
    """Some actions played from a state, with the position before and after each."""

    def __init__(self, state, actions):
        self.seat, self.actions, self.states, self.events = state.seat, actions, [state], []
        for action in actions:
            played = try_action(self.states[-1], action)
            self.states.append(played.state)
            self.events.append(played.events)
        self.tables = [write_position(each) for each in self.states]
        self.mine = [table["players"][self.seat] for table in self.tables]
        self.end, self.table, self.me = self.states[-1], self.tables[-1], self.mine[-1]
        self.phase, self.round = state.phase, state.round
        self.next_phase = self.phase + (self.round == 5)

    def where(self, kind, tile=None):
        """The indices of such actions."""
        return [
            index
            for index, action in enumerate(self.actions)
            if isinstance(action, kind) and tile in (None, self.tile(index))
        ]

    def tile(self, index):
        moved = [event for event in self.events[index] if type(event).__name__ in ("TileTaken", "TilePlaced")]
        return moved[0].tile if moved else None

    def scored(self, index, *sources):
        return sum(getattr(each, "points", 0) for each in self.events[index] if _source(each) in sources)

    def workers_spent(self, index):
        paid = [each for each in self.events[index] if type(each).__name__ in ("DieUsed", "PurchasePaid")]
        return sum(each.workers for each in paid)

    def stores(self, tile):
        return bool(self.where((Take, Buy), tile)) and tile in ids(self.me["storage"])

    def discards(self):
        return [action.discard for action in self.actions if getattr(action, "discard", "")]

    def on_offer(self):
        depots = [depot["tiles"] for depot in self.table["depots"].values()]
        return [tile for slots in [*depots, self.table["black_depot"]] for tile in ids(slots)]

    def rival(self, facts):
        assert facts["rival"] != self.seat
        return self.table["players"][facts["rival"]]


def _source(event):
    return getattr(event, "source", None)


def ids(slots):
    return [tile["id"] for tile in slots if tile]


def colour(tile):
    return TILES[tile].colour


def region(player, space):
    colours, found = BOARDS[player["board"]].colours, [space]
    for each in found:
        found += [n for n in NEIGHBOURS[each] if colours[n] == colours[space] and n not in found]
    return found


def empty(player, spaces):
    return [space for space in spaces if not player["duchy"][space]]


def lacking(player, of_colour):
    return empty(player, [n for n, each in enumerate(BOARDS[player["board"]].colours) if each == of_colour])


def in_reach(player, spaces=range(37)):
    return [space for space in empty(player, spaces) if any(player["duchy"][n] for n in NEIGHBOURS[space])]


def room(player, tile):
    repeats = colour(tile) != 5 or "monastery_1" in ids(player["duchy"])
    return [
        space
        for space in lacking(player, colour(tile))
        if repeats or tile not in ids([player["duchy"][n] for n in region(player, space)])
    ]


def numbers_for(player, tiles):
    return sorted({NUMBERS[space] for tile in tiles for space in in_reach(player, room(player, tile))})


def trials(turn, tile, seat=None, phase=None):
    """That seat placing the tile after the turn, on each space in reach, by space."""
    seat, found = turn.seat if seat is None else seat, {}
    for space in range(37):
        state = turn.end.copy()
        state.seat, state.pending, state.phase = seat, DICE, turn.phase if phase is None else phase
        player = state.players[seat]
        player.dice, player.storage = (NUMBERS[space],), (TILES[tile], *player.storage)
        if GAME.refusal(state, seat, Place(tile, space, NUMBERS[space])) is None:
            found[space] = Turn(state, [Place(tile, space, NUMBERS[space])])
    return found


def monasteries(state, seat):
    return final_points(state, state.players[seat])["monasteries"]


def monastery(state, seat, number):
    return monastery_points(state, state.players[seat], number)


def bonus_on_offer(turn, of_colour):
    name = ("castle", "mine", "ship", "animal", "monastery", "building")[of_colour]
    players = len(turn.table["players"])
    return [players + 3, players, 0][sum(name in each["bonuses"] for each in turn.table["players"])]


def final_score(turn):
    me, mines = turn.me, ids(turn.me["duchy"]).count("mine")
    workers = me["workers"] + mines * ("monastery_2" in ids(me["duchy"]))
    left = me["silver"] + mines + workers // 2 + sum(me["goods"].values())
    return me["score"] + left + monasteries(turn.end, turn.seat)

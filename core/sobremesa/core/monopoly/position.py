"""A state as JSON data, and back. Keys that a position leaves out take their opening values."""

from typing import Final, cast, get_args

from sobremesa.core.errors import BadData
from sobremesa.core.fields import Field, Json
from sobremesa.core.monopoly.board import (
    BOARD,
    COLOUR_GROUPS,
    DEEDS,
    GO,
    HIGHEST_LEVEL,
    JAIL,
    JAIL_TRIES,
    MOST_MONEY,
    MOST_ROUNDS,
    SQUARES,
    mask_of,
    squares_in,
)
from sobremesa.core.monopoly.cards import CARDS, DECK_CARDS, DECK_IDS, JAIL_CARDS, Deck
from sobremesa.core.monopoly.codecs import DEBTS, STEPS
from sobremesa.core.monopoly.invariants import find_fault
from sobremesa.core.monopoly.options import Options
from sobremesa.core.monopoly.rules.speed_die import SPEED_FACES
from sobremesa.core.monopoly.state import REMEMBERED_OFFERS, PastOffer, Player, State, blank_state
from sobremesa.core.monopoly.steps import Trade
from sobremesa.core.monopoly.words import Answer, Objection, SpeedFace

_LONGEST_LIST: Final = 500
_DEED_KEYS: Final = [str(square) for square in DEEDS]


def write_position(state: State) -> Json:
    position: Json = {
        "players": [_write_player(player, len(state.players)) for player in state.players],
        "deeds": {str(square): _write_deed(state, square) for square in squares_in(state.owned)},
        "deed_order": list(state.deed_order),
        "bank": {"houses": state.houses, "hotels": state.hotels},
        "pot": state.pot,
        "decks": {
            DECK_IDS[index]: {"unseen": list(deck.unseen), "used": list(deck.used)}
            for index, deck in enumerate(state.decks)
        },
        "starter": state.starter,
        "turn": state.current,
        "round": state.round,
        "doubles": state.doubles,
        "dice": [state.first_die, state.second_die] if state.first_die else [],
        "card": state.last_card or None,
        "pending": [STEPS.encode(step) for step in state.pending],
        "debts": [DEBTS.encode(debt) for debt in state.debts],
        "debts_put_off": state.deferring,
        "forced_groups": [group.id for group in COLOUR_GROUPS if group.mask & state.forced],
    }
    if state.options.speed_die:
        position["speed_die"] = state.speed_die
        for seat, player in enumerate(state.players):
            position["players"][seat]["has_speed_die"] = player.has_speed_die
    return position


def _write_deed(state: State, square: int) -> Json:
    deed: Json = {
        "owner": state.owners[square],
        "level": state.levels[square],
        "mortgaged": state.is_mortgaged(square),
    }
    if state.not_for_sale & BOARD[square].bit:
        deed["not_for_sale"] = True
    return deed


def _write_player(player: Player, seats: int) -> Json:
    return {
        "cash": player.cash,
        "square": player.square,
        "in_jail": player.in_jail,
        "bankrupt": player.bankrupt,
        "jail_turns": player.jail_turns,
        "jail_cards": list(player.jail_cards),
        "offered": [seat for seat in range(seats) if player.offered >> seat & 1],
        "muted": [seat for seat in range(seats) if player.muted >> seat & 1],
        "offers": [
            {
                "trade": STEPS.encode(past.trade),
                "round": past.round,
                "answer": past.answer,
                "objection": past.objection,
            }
            for past in player.offers
        ],
    }


def read_position(data: Field, seats: int, options: Options) -> State:
    state = blank_state(seats, options)
    players = data.get("players", [{}] * seats).each(seats, seats)
    state.players = [
        _read_player(players[seat], seats, options, state.players[seat].cash) for seat in range(seats)
    ]
    _read_deeds(state, data)
    bank = data.get("bank", {})
    state.houses = bank.get("houses", state.houses).whole(-MOST_MONEY, MOST_MONEY)
    state.hotels = bank.get("hotels", state.hotels).whole(-MOST_MONEY, MOST_MONEY)
    state.pot = data.get("pot", 0).whole(0, MOST_MONEY)
    state.decks = [_read_deck(state, data.get("decks", {}), index) for index in range(len(DECK_IDS))]
    state.debts = tuple([DEBTS.decode(debt.value, seats) for debt in _items(data, "debts")])
    state.deferring = data.get("debts_put_off", False).flag()
    masks = {group.id: group.mask for group in COLOUR_GROUPS}
    for group in _items(data, "forced_groups"):
        state.forced |= masks[group.word(list(masks))]
    _read_turn(state, data)
    to_act = data.get("to_act", None)
    if to_act.value is not None and find_fault(state) is None and to_act.value != state.to_act():
        raise to_act.wrong("the seat that the last pending step asks")
    return state


def read_speed_face(data: Field) -> SpeedFace:
    for face in SPEED_FACES:
        if face == data.value and not isinstance(data.value, bool):
            return face
    raise data.wrong("1, 2, 3, bus or tycoon")


def _items(data: Field, key: str) -> list[Field]:
    return data.get(key, []).each(0, _LONGEST_LIST)


def _seats(data: Field, key: str, seats: int) -> tuple[int, ...]:
    return tuple([seat.whole(0, seats - 1) for seat in _items(data, key)])


def _read_player(data: Field, seats: int, options: Options, opening_cash: int) -> Player:
    bankrupt = data.get("bankrupt", False).flag()
    cash = data.get("cash", 0 if bankrupt else opening_cash)
    player = Player(cash.whole(-options.credit_limit, MOST_MONEY))
    player.bankrupt = bankrupt
    player.in_jail = data.get("in_jail", False).flag()
    player.square = data.get("square", JAIL if player.in_jail else GO).whole(0, SQUARES - 1)
    player.jail_turns = data.get("jail_turns", 0).whole(0, JAIL_TRIES)
    player.jail_cards = tuple([card.word(JAIL_CARDS) for card in _items(data, "jail_cards")])
    player.has_speed_die = options.speed_die and data.get("has_speed_die", False).flag()
    player.offered = mask_of(_seats(data, "offered", seats))
    player.muted = mask_of(_seats(data, "muted", seats))
    offers = data.get("offers", []).each(0, REMEMBERED_OFFERS)
    player.offers = tuple([_read_past_offer(offer, seats) for offer in offers])
    return player


def _read_past_offer(data: Field, seats: int) -> PastOffer:
    trade = STEPS.decode(data["trade"].value, seats)
    if not isinstance(trade, Trade):
        raise data["trade"].wrong("a trade")
    return PastOffer(
        trade,
        data["round"].whole(0, MOST_ROUNDS),
        cast(Answer, data["answer"].word(get_args(Answer))),
        cast(Objection, data.get("objection", "").word(get_args(Objection))),
    )


def _read_deeds(state: State, data: Field) -> None:
    deeds = {int(key.word(_DEED_KEYS)): deed for key, deed in data.get("deeds", {}).entries()}
    # Deeds that the order leaves out are the newest, so that a script may edit `deeds` alone.
    order = [square.whole(0, SQUARES - 1) for square in _items(data, "deed_order")]
    for square in dict.fromkeys(order + sorted(deeds)):
        if square in deeds:
            deed = deeds[square]
            state.set_owner(square, deed["owner"].whole(0, len(state.players) - 1))
            state.set_level(
                square, deed.get("level", 0).whole(0, HIGHEST_LEVEL if BOARD[square].rents else 0)
            )
            if deed.get("mortgaged", False).flag():
                state.mortgaged |= BOARD[square].bit
            if deed.get("not_for_sale", False).flag():
                state.not_for_sale |= BOARD[square].bit


def _read_deck(state: State, decks: Field, index: int) -> Deck:
    data, cards = decks.get(DECK_IDS[index], {}), DECK_CARDS[index]
    used = [card.word(cards) for card in _items(data, "used")]
    seen = used + [card for player in state.players for card in player.jail_cards]
    unseen = data.get("unseen", [card for card in cards if card not in seen]).each(0, len(cards))
    places = sorted([cards.index(card.word(cards)) for card in unseen])
    return Deck(tuple([cards[place] for place in places]), tuple(used), 0)


def _read_turn(state: State, data: Field) -> None:
    seats = len(state.players)
    state.winners = _seats(data, "winners", seats)
    steps = data.get("pending", [{"type": "to_roll"}]).each(1, _LONGEST_LIST)
    state.pending = [STEPS.decode(step.value, seats) for step in steps]
    to_act = data.get("to_act", None)
    asked = None if to_act.value is None else to_act.whole(0, seats - 1)
    state.current = data.get("turn", asked or 0).whole(0, seats - 1)
    if asked is not None and state.is_between_rolls():
        state.current = asked  # so that a script may edit `to_act` alone
    state.starter = data.get("starter", 0).whole(0, seats - 1)
    state.round = data.get("round", 0).whole(0, MOST_ROUNDS)
    state.doubles = data.get("doubles", 0).whole(0, 2)
    dice = [die.whole(1, 6) for die in data.get("dice", []).each(0, 2)]
    if len(dice) == 1:
        raise BadData(f"{data.path}.dice must have two faces or none")
    if dice:
        state.first_die, state.second_die = dice
    if dice and state.options.speed_die and data.get("speed_die", None).value is not None:
        state.speed_die = read_speed_face(data["speed_die"])
    card = data.get("card", None)
    state.last_card = "" if card.value is None else card.word(list(CARDS))

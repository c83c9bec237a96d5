"""Lists what a seat may do, by asking each candidate's own refusal. What moves the game on comes first."""

from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import (
    Action,
    AskCash,
    AskStreet,
    Bid,
    HandOver,
    MoveTo,
    Offer,
    SellDown,
    Travel,
    UseJailCard,
)
from sobremesa.core.monopoly.board import BANK, BOARD, COLOUR_GROUPS, HOTEL, count_in, squares_in
from sobremesa.core.monopoly.rules.auctions import asking_price, lowest_bid
from sobremesa.core.monopoly.rules.forced import highest_price, street_to_price
from sobremesa.core.monopoly.rules.speed_die import squares_to_choose
from sobremesa.core.monopoly.rules.trades import is_for_sale, is_welcome, was_turned_down
from sobremesa.core.monopoly.rules.travel import destinations
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import (
    Auction,
    ForcedSale,
    ToBuy,
    ToClaim,
    ToEndTurn,
    ToLeaveJail,
    ToMove,
    ToPay,
    ToReceive,
    ToRoll,
    ToTravel,
    Trade,
)


def legal_actions(state: State, seat: int) -> list[Action]:
    if state.players[seat].bankrupt:
        return []
    candidates = _answers(state, seat) if seat == state.to_act() else []
    candidates += estate_actions(state, seat)
    if seat == state.current and state.is_between_rolls():
        candidates += _offers(state, seat)
    return [action for action in candidates if action.refusal(state, seat) is None]


def _answers(state: State, seat: int) -> list[Action]:
    step, player = state.step(), state.players[seat]
    if isinstance(step, (ToRoll, ToLeaveJail)):
        if not player.in_jail:
            return [actions.ROLL]
        return [actions.ROLL, *[UseJailCard(card) for card in player.jail_cards], actions.PAY_FINE]
    if isinstance(step, ToEndTurn):
        return [actions.END_TURN]
    if isinstance(step, ToBuy):
        return [actions.BUY, actions.DECLINE]
    if isinstance(step, Auction):
        return [actions.PASS, *[Bid(amount) for amount in _useful_bids(state, step)]]
    if isinstance(step, ToPay):
        return [actions.GO_BANKRUPT, actions.PUT_OFF, *[HandOver(deed) for deed in squares_in(player.deeds)]]
    if isinstance(step, Trade):
        return [actions.REFUSE, actions.ACCEPT]
    if isinstance(step, ToReceive):
        return [actions.KEEP_MORTGAGED]
    if isinstance(step, ToClaim):
        return [actions.CLAIM_RENT, actions.WAIVE_RENT]
    if isinstance(step, ToMove):
        return [MoveTo(square) for square in squares_to_choose(state)]
    if isinstance(step, ToTravel):
        return [actions.STAY, *[Travel(square) for square in destinations(state, seat)]]
    if isinstance(step, ForcedSale) and not step.is_priced():
        square = street_to_price(step)
        price = BOARD[square].price
        amounts = [AskCash(amount) for amount in range(highest_price(state, square), 0, -price)]
        return [*amounts, *[AskStreet(deed) for deed in squares_in(state.players[state.current].deeds)]]
    return []


def _useful_bids(state: State, auction: Auction) -> list[int]:
    amounts = {lowest_bid(state, auction), auction.bid + 10, auction.bid + 50}
    if auction.lot == "deed":
        amounts |= {asking_price(auction.square), BOARD[auction.square].price}
    return sorted(amounts)


def estate_actions(state: State, seat: int) -> list[Action]:
    """Every way to build, sell, mortgage or lift that is worth asking the rules about."""
    candidates: list[Action] = []
    hotel_groups = 0
    for square in squares_in(state.players[seat].deeds):
        deed, level = BOARD[square], state.levels[square]
        if state.mortgaged & deed.bit:
            candidates.append(actions.LIFT[square])
            continue
        if deed.house_price:
            candidates.append(actions.BUILD[square])
        candidates.append(actions.SELL[square] if level else actions.MORTGAGE[square])
        if level == HOTEL and state.houses < HOTEL and not hotel_groups & deed.bit:
            hotel_groups |= deed.group.mask
            candidates += [SellDown(square, lower) for lower in range(HOTEL)]
    return candidates


def _offers(state: State, seat: int) -> list[Action]:
    """Twice the price for a street that would complete a group, kept to a bot's good manners."""
    offers: list[Action] = []
    for group in COLOUR_GROUPS:
        missing = group.mask & ~state.players[seat].deeds
        if count_in(missing) == 1:
            square = squares_in(missing)[0]
            owner = state.owners[square]
            if owner != BANK and is_welcome(state, seat, owner) and is_for_sale(state, (square,)):
                offer = Offer(owner, give_cash=2 * BOARD[square].price, take_deeds=(square,))
                if not was_turned_down(state, offer.trade(state, seat)):
                    offers.append(offer)
    return offers

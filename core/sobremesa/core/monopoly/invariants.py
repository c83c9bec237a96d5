"""What is true between any two moves. Given positions and edited saves are checked against it."""

from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.board import (
    BANK,
    BOARD,
    COLOUR_GROUPS,
    DOUBLES_TO_JAIL,
    HOTEL,
    HOTELS,
    HOUSES,
    JAIL,
    JAIL_TRIES,
    NOWHERE,
    POT,
    STREETS,
    squares_in,
)
from sobremesa.core.monopoly.cards import DECK_CARDS, DECK_IDS, JAIL_CARDS
from sobremesa.core.monopoly.rules.building import build_refusal, cheapest_site_price
from sobremesa.core.monopoly.rules.debts import due_debt
from sobremesa.core.monopoly.rules.flow import interrupted_by_debts, is_decision
from sobremesa.core.monopoly.rules.forced import buyer_of, highest_price, swap_refusal
from sobremesa.core.monopoly.rules.speed_die import rolls_speed_die, squares_to_choose
from sobremesa.core.monopoly.rules.trades import terms_refusal
from sobremesa.core.monopoly.rules.worth import cash_for_debts, oldest_debt
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import (
    Auction,
    FollowTycoon,
    ForcedSale,
    GameOver,
    NextAuction,
    NextSplitGroup,
    NextTurn,
    Step,
    ToBuy,
    ToClaim,
    ToEndTurn,
    ToLeaveJail,
    ToMove,
    ToPay,
    ToPlace,
    ToReceive,
    ToRoll,
    ToTravel,
    Trade,
    WalkFromJail,
)


def find_fault(state: State) -> str | None:
    if not state.pending:
        return "the game waits for nothing"
    return (
        _player_fault(state)
        or _building_fault(state)
        or _card_fault(state)
        or _debt_fault(state)
        or _turn_fault(state)
    )


def _player_fault(state: State) -> str | None:
    for seat, player in enumerate(state.players):
        if player.cash < -state.options.credit_limit:
            return f"seat {seat} has spent money that they did not have"
        if player.bankrupt and (player.cash or player.deeds or player.jail_cards or player.in_jail):
            return f"seat {seat} is bankrupt but still in play"
        if player.in_jail and player.square != JAIL:
            return f"seat {seat} is in jail but stands elsewhere"
        if player.has_speed_die and not state.options.speed_die:
            return f"seat {seat} has a speed die, and the game has none"
        must_leave = seat == state.current and isinstance(state.step(), ToLeaveJail)
        if player.jail_turns > (0 if not player.in_jail else JAIL_TRIES if must_leave else JAIL_TRIES - 1):
            return f"seat {seat} has had too many turns in jail"
    if state.pot < 0 or (state.pot and state.options.fines_go_to != POT):
        return "the pot cannot hold that amount"
    return None


def _building_fault(state: State) -> str | None:
    options = state.options
    if (state.mortgaged | state.built) & ~state.owned:
        return "a deed of the bank's is mortgaged or built on"
    if state.mortgaged & state.built:
        return "a mortgaged street has buildings"
    houses, hotels = state.houses, state.hotels
    for group in COLOUR_GROUPS:
        if not group.mask & state.built:
            continue
        levels = [state.levels[square] for square in group.squares]
        for level in levels:
            houses += level % HOTEL
            hotels += level // HOTEL
        if max(levels) > options.top_level:
            return f"a street of the {group.id} group is built past its hotel"
        if options.build_without_group:
            continue
        first = group.squares[0]
        if state.owners[first] == BANK or state.holding(state.owners[first], first) != group.mask:
            return f"the {group.id} group has buildings but no single owner"
        if group.mask & state.mortgaged or max(levels) - min(levels) > 1:
            return f"the {group.id} group is built unevenly or partly mortgaged"
    if houses != HOUSES or hotels != HOTELS:
        return f"the bank and the board have {houses} houses and {hotels} hotels, not {HOUSES} and {HOTELS}"
    if min(state.houses, state.hotels) < 0 and not options.unlimited_buildings:
        return "there are more buildings than the bank had"
    return None


def _card_fault(state: State) -> str | None:
    held = [card for player in state.players for card in player.jail_cards]
    for index, deck in enumerate(state.decks):
        cards = [*deck.unseen, *deck.used, *[card for card in held if card == JAIL_CARDS[index]]]
        if not len(cards) == len(set(cards)) == len(DECK_CARDS[index]):
            return f"a {DECK_IDS[index]} card is missing or there twice"
    return None


def _is_in(state: State, seat: int) -> bool:
    return not state.players[seat].bankrupt


def _debt_fault(state: State) -> str | None:
    for debt in state.debts:
        is_owed = (
            _is_in(state, debt.creditor)
            if debt.creditor >= 0
            else debt.creditor in (BANK, state.options.fines_go_to)
        )
        if not (is_owed and _is_in(state, debt.debtor) and debt.debtor != debt.creditor and debt.amount > 0):
            return "a debt has no debtor, no creditor or no amount"
    if state.deferring and (
        oldest_debt(state, state.current) is None or state.players[state.current].in_jail
    ):
        return "there is no debt that could have been put off"
    return None


def _turn_fault(state: State) -> str | None:
    base, top, left = state.pending[0], state.step(), state.seats_from(0)
    if state.doubles >= DOUBLES_TO_JAIL:
        return "the third double was moved"
    if state.doubles and state.players[state.current].in_jail:
        return "a run of doubles goes on in jail"
    if state.winners or isinstance(base, GameOver):
        is_over = isinstance(base, GameOver) and len(state.pending) == 1 and len(state.winners) > 0
        are_in = list(state.winners) == [seat for seat in left if seat in state.winners]
        return None if is_over and are_in else "the winners do not fit the end of the game"
    if len(left) < 2:
        return "the game goes on with fewer than two players"
    if not isinstance(base, (ToRoll, ToEndTurn, NextTurn)) or isinstance(base, NextTurn) == _is_in(
        state, state.current
    ):
        return "the turn belongs to nobody"
    for place in range(1, len(state.pending)):
        step = state.pending[place]
        if not (_fits(state, step) and _may_cover(state.pending[place - 1], step)):
            return f"the game cannot be waiting for {step!r}"
    squares = [
        step.square for step in state.pending if isinstance(step, (ToBuy, NextAuction, ToReceive, Auction))
    ]
    if len(set(squares)) < len(squares):
        return "two steps concern the same deed"
    if not isinstance(top, ToPay) and interrupted_by_debts(top) and due_debt(state) is not None:
        return "a debt is due and nobody is asked for it"
    return None if _waits_for(state, top) else f"there is nothing to decide in {top!r}"


def _may_cover(below: Step, step: Step) -> bool:
    """Steps that rely on nothing changing are never interrupted, and the turn's own lie at the bottom."""
    if isinstance(below, (Trade, Auction, ToPlace, ToClaim, ToLeaveJail, ForcedSale, ToMove)):
        return False
    if isinstance(below, ToReceive):
        return isinstance(step, ToReceive)
    if isinstance(below, ToPay):
        return isinstance(step, (Trade, ToReceive))
    if isinstance(step, (ToLeaveJail, WalkFromJail)):
        return isinstance(below, ToEndTurn)
    if isinstance(step, (ToBuy, ToTravel)):
        return isinstance(below, (ToRoll, ToEndTurn, FollowTycoon))
    if isinstance(step, (NextSplitGroup, ToMove, FollowTycoon)):
        return isinstance(below, (ToRoll, ToEndTurn))
    return True


def _waits_for(state: State, top: Step) -> bool:
    if isinstance(top, ToPay):
        debt = due_debt(state)
        return debt is not None and debt.amount > cash_for_debts(state, top.seat)
    return is_decision(state, top)


def _fits(state: State, step: Step) -> bool:
    """Whether a step above the bottom of the stack agrees with the rest of the state."""
    player = state.players[state.current]
    if isinstance(step, Auction):
        return _auction_fits(state, step)
    if isinstance(step, NextAuction):
        return state.owners[step.square] == BANK
    if not _is_in(state, state.current) and not isinstance(step, (ToPay, ToReceive, Trade)):
        return False
    if isinstance(step, ToBuy):
        return state.owners[step.square] == BANK and player.square == step.square
    if isinstance(step, ToPay):
        debt = due_debt(state)
        return debt is not None and debt.debtor == step.seat
    if isinstance(step, Trade):
        seats = (step.offerer, step.receiver)
        can_trade = all(_is_in(state, seat) and not state.is_deferring(seat) for seat in seats)
        return can_trade and step.offerer != step.receiver and terms_refusal(state, step) is None
    if isinstance(step, ToReceive):
        return state.owners[step.square] == step.seat and state.is_mortgaged(step.square)
    if isinstance(step, ToPlace):
        return step is state.step() and any(
            build_refusal(state, step.seat, square) is None for square in STREETS
        )
    if isinstance(step, ToClaim):
        return state.owners[step.square] == step.seat and step.seat != state.current
    if isinstance(step, ToLeaveJail):
        return player.in_jail and state.first_die > 0
    if isinstance(step, WalkFromJail):
        return not player.in_jail and state.first_die > 0
    if isinstance(step, ToMove):
        return rolls_speed_die(state, state.current) and len(squares_to_choose(state)) > 0
    if isinstance(step, FollowTycoon):
        return player.has_speed_die
    if isinstance(step, ForcedSale):
        return _sale_fits(state, step)
    return isinstance(step, (ToTravel, NextSplitGroup))


def _auction_fits(state: State, auction: Auction) -> bool:
    bidders, leader = auction.bidders, auction.leader
    if len(set(bidders)) < len(bidders) or any(
        not _is_in(state, seat) or state.is_deferring(seat) for seat in bidders
    ):
        return False
    if leader == NOBODY:
        return auction.lot == "deed" and auction.bid == 0 and state.owners[auction.square] == BANK
    if leader not in bidders:
        return False
    spare = state.players[leader].cash - auction.bid
    if auction.lot == "deed":
        return auction.bid > 0 and spare >= 0 and state.owners[auction.square] == BANK
    return 0 < cheapest_site_price(state, leader, auction.lot) <= spare


def _sale_fits(state: State, sale: ForcedSale) -> bool:
    if not sale.squares or not len(sale.prices) == len(sale.swaps) <= len(sale.squares):
        return False
    group = BOARD[sale.squares[0]].group
    if buyer_of(state, group) != state.current:
        return False
    squares = squares_in(group.mask & ~state.players[state.current].deeds)
    if list(sale.squares) != squares or list(sale.holders) != [state.owners[square] for square in squares]:
        return False
    return all(
        sale.prices[place] <= highest_price(state, squares[place])
        and (swap == NOWHERE or swap_refusal(state, sale.holders[place], squares[place], swap) is None)
        for place, swap in enumerate(sale.swaps)
    )

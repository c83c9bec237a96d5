"""Which of Monopoly's questions answer themselves, and how long they first stay on the table."""

from collections.abc import Collection, Sequence

from sobremesa.core.fields import Json
from sobremesa.core.monopoly import actions
from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.deeds import AuctionClosed
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.preview import whole_groups
from sobremesa.core.monopoly.rules.auctions import highest_bid, lowest_bid
from sobremesa.core.monopoly.rules.worth import can_raise, net_worth
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ToBuy, ToClaim, ToEndTurn, ToRoll, Trade
from sobremesa.host.manners import Automatic, Daily, Manners

CLAIM_SECONDS = 5
_READING_SECONDS = 1.6  # for a card, or a deed that cannot be afforded
_GLANCE_SECONDS = 0.25
_SECONDS_TO_RAISE_CASH = 4
_STANDING_RAISE = 10
_TOO_SOON_TO_CONCEDE, _NEARLY_OVER = 10, 5  # rounds


class MonopolyManners(Manners[State, Action, Event]):
    thinking_seconds = 0.5
    daily = Daily(rivals=("medium", "bruno"), options={"dealt_deeds": 3, "round_limit": 20}, close=1500)
    offers_hold = True
    call_time = actions.CallTime()

    def automatic(self, state: State, people: Collection[int]) -> Automatic | None:
        seat = state.to_act()
        match step := state.step():
            case ToClaim():
                return Automatic(actions.WAIVE_RENT, CLAIM_SECONDS, shows_clock=True)
            case ToBuy() if not can_raise(state, seat, BOARD[step.square].price):
                return Automatic(actions.DECLINE, _READING_SECONDS)
            case Auction() if lowest_bid(state, step) > highest_bid(state, step, seat):
                return _pass_for_want_of_cash(state, step)
            case ToEndTurn() if not _could_improve(state, seat):
                return _end_turn(state, people)
        return None

    def bid_up_to(self, state: State, limit: int) -> Action | None:
        auction = state.step()
        if not isinstance(auction, Auction):
            return None
        lowest, most = lowest_bid(state, auction), min(limit, highest_bid(state, auction, state.to_act()))
        if lowest > most:
            return actions.PASS
        return actions.Bid(min(most, max(lowest, auction.bid + _STANDING_RAISE)))

    def is_bidding(self, state: State, seat: int) -> bool:
        auction = state.step()
        return isinstance(auction, Auction) and seat in auction.bidders

    def ends_bidding(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, AuctionClosed) for event in events)

    def is_chance_to_interject(self, state: State) -> bool:
        return state.is_between_rolls()

    def is_out(self, state: State, seat: int) -> bool:
        return state.players[seat].bankrupt

    def has_set_length(self, state: State) -> bool:
        return state.options.round_limit > 0

    def concession(self, state: State, bot: int, person: int) -> Action | None:
        """A last bot resigns. Several call time, which the richest wins."""
        limit, rivals = state.options.round_limit, state.seats_from(person)[1:]
        if state.round < _TOO_SOON_TO_CONCEDE or 0 < limit <= state.round + _NEARLY_OVER:
            return None
        if not isinstance(state.step(), ToRoll) or state.doubles:
            return None
        is_richest = all(net_worth(state, person) > net_worth(state, rival) for rival in rivals)
        action = actions.Resign() if rivals == [bot] else actions.CallTime()
        return action if is_richest and GAME.refusal(state, bot, action) is None else None

    def is_interrupting_offer(self, state: State, seat: int, action: Action) -> bool:
        return isinstance(action, actions.Offer) and seat != state.to_act()

    def is_muted_offer(self, state: State, seat: int, action: Action) -> bool:
        if not isinstance(action, actions.Offer) or isinstance(state.step(), Trade):
            return False
        return bool(state.players[action.to].muted >> seat & 1)

    def refusal_of_offer(self, state: State) -> Action | None:
        return actions.Refuse() if isinstance(state.step(), Trade) else None

    def without_history(self, position: Json) -> Json:
        return {**position, "players": [{**player, "offers": []} for player in position["players"]]}

    def forbid_offers(self, position: Json) -> None:
        players, seat = position["players"], position["to_act"]
        players[seat]["offered"] = [other for other in range(len(players)) if other != seat]


def _pass_for_want_of_cash(state: State, auction: Auction) -> Automatic:
    """A deed that is going cheap may be worth a mortgage, so there is a moment to reach for one."""
    if auction.lot == "deed" and lowest_bid(state, auction) <= BOARD[auction.square].price:
        return Automatic(actions.PASS, _SECONDS_TO_RAISE_CASH, shows_clock=True)
    return Automatic(actions.PASS, _GLANCE_SECONDS)


def _end_turn(state: State, people: Collection[int]) -> Automatic | None:
    if not state.last_card:
        return Automatic(actions.END_TURN, _GLANCE_SECONDS)
    # Whoever reads a card is reaching for the button, which must not become the next person's roll.
    is_person_next = state.seats_from(state.current)[1] in people
    return None if is_person_next else Automatic(actions.END_TURN, _READING_SECONDS)


def _could_improve(state: State, seat: int) -> bool:
    """Whether a player could build, or free a whole group, and so may want to before the others roll."""
    whole = whole_groups(state.players[seat].deeds)
    return any(
        isinstance(action, actions.Build)
        or (isinstance(action, actions.Lift) and BOARD[action.square].bit & whole)
        for action in GAME.legal(state, seat)
    )


MANNERS = MonopolyManners()

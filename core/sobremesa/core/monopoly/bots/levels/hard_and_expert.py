"""The hard and expert levels, which choose by each seat's chance of winning."""

from typing import Final

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import (
    ACCEPT,
    BUY,
    DECLINE,
    END_TURN,
    PASS,
    ROLL,
    Action,
    AskCash,
    AskStreet,
    Mortgage,
    MoveTo,
    Refuse,
)
from sobremesa.core.monopoly.board import BOARD, JAIL_FINE, NOWHERE, squares_in
from sobremesa.core.monopoly.bots.heuristics.base_player import (
    BasePlayer,
    bid_up_to,
    borrow,
    next_investment,
    next_lift,
    spendable,
)
from sobremesa.core.monopoly.bots.heuristics.holdings import ALL_DEEDS, BEST_LEVEL, building_land
from sobremesa.core.monopoly.bots.heuristics.landing_odds import SAFE_RENT, worst_rent
from sobremesa.core.monopoly.bots.heuristics.offers import (
    Swap,
    carry_out,
    income_from,
    may_approach,
    objection,
    received,
)
from sobremesa.core.monopoly.bots.heuristics.plain_answers import leave_jail
from sobremesa.core.monopoly.bots.levels.easy_and_medium import MEDIUM, QUIET, Casual
from sobremesa.core.monopoly.bots.search.deal_search import Bargaining, Haggler
from sobremesa.core.monopoly.bots.search.financing import Financier
from sobremesa.core.monopoly.bots.search.foresight import Foresight
from sobremesa.core.monopoly.bots.search.rollouts import Rollouts
from sobremesa.core.monopoly.bots.search.verdicts import Verdicts
from sobremesa.core.monopoly.bots.value.prices import most_for_building, most_for_deed
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.preview import imagine_investment
from sobremesa.core.monopoly.rules.auctions import lowest_bid
from sobremesa.core.monopoly.rules.building import needs_hotel
from sobremesa.core.monopoly.rules.forced import highest_price, street_to_price, swap_refusal
from sobremesa.core.monopoly.rules.speed_die import squares_to_choose
from sobremesa.core.monopoly.rules.worth import means, receipt_fees
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ForcedSale, ToBuy, ToPay, ToRoll, Trade


class Level:
    def __init__(
        self, bargaining: Bargaining, deal_gap: int, prudence: float, is_sharp: bool, trust: float
    ) -> None:
        self.bargaining = bargaining
        self.deal_gap = deal_gap  # rounds between two searches for a deal with one player
        self.prudence = prudence  # how many times its reserve it will not build with
        self.is_sharp = is_sharp  # turns a cheap auction, a shortage of houses and a deed on offer to its use
        self.trust = trust  # in rollouts, where they disagree with the valuation; with 0 it plays none


HARD: Final = Level(Bargaining(0, 0.003, 0.0, 0.5, 0.0), 3, 2.0, False, 0.0)
EXPERT: Final = Level(Bargaining(2, 0.002, 0.3, 0.2, 0.4, 0.8), 1, 0.0, True, 0.3)

_LONGEST_PLAN: Final = 24  # actions
_CARD_COST: Final = 25  # what using up a jail card counts as
_SPARE_CASH: Final = 200
_LARGE_BID: Final = 300
_FEW_HOUSES: Final = 6
_BENEFIT_OF_DOUBT: Final = 0.004  # for a rule of thumb, where the valuation sees little in a choice
_ROUNDS_TO_SETTLE: Final = 25  # after each so many, deals are rarer and are looked for less often
_LONGEST_GAP: Final = 2  # rounds, beyond the level's own
_SMALL_DEALS: Final = 3  # rounds between two looks at swaps that make no group


def _last_asked(state: State, seat: int) -> int:
    """Partners come in seat order, so those up to this one have had their look in this round."""
    for past in state.players[seat].offers[-1:]:
        if past.round == state.round and not past.trade.is_counter:
            return past.trade.receiver
    return NOBODY


def _rivals_wait_for_houses(state: State, seat: int) -> bool:
    """If so, a hotel would hand them four."""
    if state.options.unlimited_buildings:
        return False
    streets = [
        square for rival in state.seats_from(seat)[1:] for square in squares_in(building_land(state, rival))
    ]
    return any(state.levels[square] < BEST_LEVEL for square in streets)


class Expert(BasePlayer):
    def __init__(self, valuation: Valuation, level: Level) -> None:
        self.valuation = valuation
        self.level = level
        self.style = level.bargaining
        self.foresight = Foresight(valuation, Casual(MEDIUM))
        self._rollouts = Rollouts(self.foresight, Casual(QUIET), level.trust) if level.trust else None
        self._verdicts = Verdicts(self.foresight, self.style, self._rollouts)
        self._financier = Financier(valuation)

    def choose(self, state: State, seat: int, thinking: Thinking) -> Action:
        step = state.step()
        if isinstance(step, Trade):
            return self.answer(state, step, thinking)
        if isinstance(step, ToBuy) and self.level.is_sharp:
            offer = self._propose_before_buying(state, seat, step.square, thinking)
            return offer or self.choose_without_offering(state, seat, thinking)
        action = self.choose_without_offering(state, seat, thinking)
        # A sharp player deals last, and so keeps the round's one offer in hand for a lucky landing.
        is_time = (
            action is END_TURN if self.level.is_sharp else isinstance(step, ToRoll) and not state.doubles
        )
        return (self.propose(state, seat, thinking) if is_time else None) or action

    def choose_without_offering(self, state: State, seat: int, thinking: Thinking) -> Action:
        step = state.step()
        if isinstance(step, Trade):
            return self.judge(state, step)
        action = super().choose(state, seat, thinking)
        if isinstance(action, Mortgage) and not isinstance(step, (ToPay, ForcedSale)):
            return self._financier.pledge(state, seat, action)
        return self._best_move(state, action) if isinstance(action, MoveTo) else action

    def reserve(self, state: State, seat: int) -> int:
        return _SPARE_CASH + worst_rent(state, seat) // 4

    def end_turn(self, state: State, seat: int, thinking: Thinking) -> Action:
        investment = self._invest(state, seat)
        if investment is not None:
            return investment
        usual = next_lift(state, seat, self.reserve(state, seat)) or END_TURN
        return self._financier.lift(state, seat, usual, END_TURN)

    def raise_cash(self, state: State, seat: int) -> Action:
        return self._financier.way_to_pay(state, seat, super().raise_cash(state, seat))

    def receive(self, state: State, seat: int, square: int) -> Action:
        return self._financier.receive(state, seat, square, super().receive(state, seat, square))

    def propose(self, state: State, seat: int, thinking: Thinking) -> Action | None:
        gap = self.level.deal_gap + min(_LONGEST_GAP, state.round // _ROUNDS_TO_SETTLE)
        for partner in range(_last_asked(state, seat) + 1, len(state.players)):
            rota = state.round + seat + partner - 1
            if rota % gap == 0 and may_approach(state, seat, partner) and not thinking.is_late():
                haggler = Haggler(self.foresight, self.style, state, seat, partner)
                offer = haggler.best_offer(haggler.plain_swaps(gap > 1 or rota % _SMALL_DEALS == 0), thinking)
                if self._verdicts.confirmed(state, seat, offer) is not None:
                    return offer
        return None

    def start_roll(self, state: State, seat: int, thinking: Thinking) -> Action:
        player = state.players[seat]
        if not player.in_jail or leave_jail(state, seat).refusal(state, seat) is not None:
            return ROLL
        free = state.copy()
        free.players[seat].in_jail = False
        free.players[seat].cash -= _CARD_COST if player.jail_cards else JAIL_FINE
        staying, leaving = self.valuation.chances([state, free])[:, seat].tolist()
        is_early = state.owned != ALL_DEEDS and worst_rent(state, seat) <= SAFE_RENT
        return (
            leave_jail(state, seat) if leaving + (_BENEFIT_OF_DOUBT if is_early else 0.0) > staying else ROLL
        )

    def consider_buying(self, state: State, seat: int, square: int) -> Action:
        price, rivals = BOARD[square].price, state.seats_from(seat)[1:]
        if spendable(state, seat) < price:
            return DECLINE
        if not state.options.auctions:
            rivals = []
        elif self.level.is_sharp and max([means(state, rival) for rival in rivals]) < price:
            return DECLINE  # the auction cannot reach the price
        if most_for_deed(self.valuation, state, seat, square, rivals) < price:
            return DECLINE
        return BUY if state.players[seat].cash >= price else borrow(state, seat) or DECLINE

    def bid(self, state: State, seat: int, auction: Auction) -> Action:
        lowest = lowest_bid(state, auction)
        if lowest > spendable(state, seat):
            return PASS
        if auction.lot == "deed":
            limit = self._limit_for_deed(state, seat, auction)
        else:
            limit = most_for_building(self.valuation, state, seat, auction)
        return bid_up_to(state, seat, auction, limit)

    def answer(self, state: State, trade: Trade, thinking: Thinking) -> Action:
        verdict = self.judge(state, trade)
        if verdict is ACCEPT or trade.is_counter or not may_approach(state, trade.receiver, trade.offerer):
            return verdict
        swap = received(trade)
        if not swap.given | swap.taken or (swap.given | swap.taken) & state.built:
            return verdict
        haggler = Haggler(self.foresight, self.style, self._as_seen(state), trade.receiver, trade.offerer)
        return (
            self._verdicts.confirmed(state, trade.receiver, haggler.best_offer([swap], thinking)) or verdict
        )

    def judge(self, state: State, trade: Trade) -> Action:
        """Accept or refuse. The trade need not have been offered, and asking changes nothing."""
        swap = received(trade)
        is_gift = not (swap.given or trade.take_cash or trade.take_cards or swap.taken & state.mortgaged)
        gets_something = swap.taken != 0 or income_from(trade) > 0  # whatever a faulty valuation may say
        if is_gift or (
            gets_something and self._verdicts.would_take(self._as_seen(state), swap, -income_from(trade))
        ):
            return ACCEPT
        cost = trade.take_cash - trade.give_cash
        left = state.players[trade.receiver].cash - cost - receipt_fees(state, trade.give_deeds)
        return Refuse(objection(state, trade, cost > 0 and left < _SPARE_CASH // 2))

    def _limit_for_deed(self, state: State, seat: int, auction: Auction) -> int:
        square = auction.square
        rivals = [rival for rival in auction.bidders[1:] if means(state, rival) >= auction.bid]
        limit = most_for_deed(self.valuation, state, seat, square, rivals)
        if self._rollouts is None or auction.bid < _LARGE_BID or auction.leader not in rivals:
            return limit
        price = min(limit, means(state, seat), means(state, auction.leader))
        bonus = self._rollouts.on_lot(state, auction, seat, auction.leader, price)
        return most_for_deed(self.valuation, state, seat, square, rivals, bonus)

    def _as_seen(self, state: State) -> State:
        """One who is not sharp overlooks the deed that the other side is about to buy."""
        if self.level.is_sharp:
            return state
        seen = state.copy()
        seen.pending = [step for step in state.pending if not isinstance(step, ToBuy)]
        return seen

    def _propose_before_buying(
        self, state: State, seat: int, square: int, thinking: Thinking
    ) -> Action | None:
        """For the other streets of the group, if this is the bank's last."""
        deed = BOARD[square]
        if deed.group.mask & ~state.owned != deed.bit or not deed.house_price or state.debts:
            return None
        for partner in state.seats_from(seat)[1:]:
            held = state.holding(partner, square)
            if held and may_approach(state, seat, partner) and not thinking.is_late():
                haggler = Haggler(self.foresight, self.style, state, seat, partner)
                swaps = [swap for swap in haggler.plain_swaps(True) if swap.taken == held]
                offer = haggler.best_offer(swaps, thinking)
                if self._verdicts.confirmed(state, seat, offer) is not None:
                    return offer
        return None

    def _best_move(self, state: State, usual: MoveTo) -> Action:
        best, most = usual, self.foresight.after_moving(state, usual) + _BENEFIT_OF_DOUBT
        for square in squares_to_choose(state):
            chance = most if square == usual.square else self.foresight.after_moving(state, MoveTo(square))
            if chance > most:
                best, most = MoveTo(square), chance
        return best

    def name_price(self, state: State, seat: int, sale: ForcedSale) -> Action:
        square, buyer = street_to_price(sale), state.current
        price = highest_price(state, square)
        streets = squares_in(state.players[buyer].deeds)
        swaps = [
            NOWHERE,
            *[street for street in streets if swap_refusal(state, seat, square, street) is None],
        ]
        outcomes = [state.copy() for _ in swaps]
        for place, street in enumerate(swaps):
            taken, payment = (0, -price) if street == NOWHERE else (BOARD[street].bit, 0)
            carry_out(outcomes[place], Swap(seat, buyer, BOARD[square].bit, taken), payment)
        best = swaps[int(self.valuation.chances(outcomes)[:, seat].argmax())]
        return AskCash(price) if best == NOWHERE else AskStreet(best)

    def _invest(self, state: State, seat: int) -> Action | None:
        """Imagine building on and on, and start if some point on the way is better than here."""
        land = building_land(state, seat)
        if self.level.is_sharp and state.houses < _FEW_HOUSES and _rivals_wait_for_houses(state, seat):
            land = sum([BOARD[square].bit for square in squares_in(land) if not needs_hotel(state, square)])
        reserve = int(self.level.prudence * self.reserve(state, seat)) if land else 0
        first = next_investment(state, seat, land, reserve, True)
        is_safe = (
            first is not None and next_investment(state, seat, land, worst_rent(state, seat), True) is first
        )
        if first is None or is_safe:
            return first
        stops, imagined = [state], state.copy()
        action: Action | None = first
        for _ in range(_LONGEST_PLAN):
            if action is None:
                break
            imagine_investment(imagined, seat, action)
            if not isinstance(action, Mortgage):
                stops.append(imagined.copy())
            action = next_investment(imagined, seat, land, reserve, True)
        chances = self.valuation.chances(stops, True)[:, seat]
        return first if len(stops) > 1 and chances[1:].max() + _BENEFIT_OF_DOUBT >= chances[0] else None

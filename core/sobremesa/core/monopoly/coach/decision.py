"""One seat's choice: the actions worth weighing, and the value of any action that might be played."""

from typing import Final

from sobremesa.core.monopoly.actions import (
    ACCEPT,
    BUY,
    CLAIM_RENT,
    DECLINE,
    REFUSE,
    ROLL,
    Action,
    Bid,
    Build,
    Lift,
    MarkNotForSale,
    Mortgage,
    MuteOffers,
    Offer,
    Refuse,
    Sell,
    SellDown,
)
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.bots.heuristics.base_player import spendable, usual_way_to_raise
from sobremesa.core.monopoly.bots.heuristics.offers import share_a_group
from sobremesa.core.monopoly.bots.heuristics.plain_answers import leave_jail
from sobremesa.core.monopoly.bots.levels.hard_and_expert import Expert
from sobremesa.core.monopoly.coach.appraisal import NO_HURRY, TIE, Option, appraise, played
from sobremesa.core.monopoly.coach.bidding import Bidding
from sobremesa.core.monopoly.coach.dealing import Proposal, edge_of_accepting, proposals
from sobremesa.core.monopoly.coach.investing import Investing, step_before_rolling
from sobremesa.core.monopoly.coach.luck import Prospects
from sobremesa.core.monopoly.coach.paying import ways_to_pay
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.rules.worth import can_raise
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import Auction, ForcedSale, ToBuy, ToClaim, ToEndTurn, ToPay, ToRoll, Trade

_BENEFIT_OF_DOUBT: Final = 0.002  # for the usual choice, where the valuation sees little difference
_TRUST_IN_JAIL: Final = 0.5  # rollouts bear out half of the gap that it sees between staying and leaving


class Decision:
    """For the seat to act, in a state with no chance counters, which it keeps and never changes."""

    def __init__(self, expert: Expert, state: State) -> None:
        self._expert = expert
        self._valuation = expert.valuation
        self.state = state
        self.seat = state.to_act()
        self.bidding: Bidding | None = None  # that is under way, or that declining would open
        self.proposals: list[Proposal] = []
        self._plain_value = 0.0  # the best without an offer
        self.options = sorted(self._weigh(), key=lambda option: -option.value)
        for option in self.options:
            option.value = min(1.0, max(0.0, option.value))

    def value_of(self, action: Action) -> float:
        """Never more than the best option's."""
        action = REFUSE if isinstance(action, Refuse) else action
        for option in self.options:
            if option.action == action:
                return option.value
        least = self._if_undone(action) if isinstance(action, Lift) else 0.0
        return min(self.options[0].value, max(0.0, least, self._estimate(action)))

    def _weigh(self) -> list[Option]:
        state, step = self.state, self.state.step()
        if isinstance(step, ToEndTurn):
            return self._before_ending()
        if isinstance(step, ToRoll):
            return self._before_rolling()
        if isinstance(step, Trade):
            return self._answers(step)
        if isinstance(step, Auction):
            self.bidding = Bidding(self._valuation, state, step, self.seat)
            options = self.bidding.options()
        elif isinstance(step, ToBuy):
            options = self._purchases(step.square)
        elif isinstance(step, ToClaim):
            options = [Option(CLAIM_RENT, self._mean(state, CLAIM_RENT))]
        else:
            options = self._others()
        self._plain_value = max([option.value for option in options])
        return options

    def _chance(self, own_copy: State) -> float:
        return appraise(self._valuation, [own_copy])[0][self.seat]

    def _mean(self, state: State, action: Action) -> float:
        return Prospects(self._valuation, state, self.seat, action).mean[self.seat]

    def _favouring(self, usual: Action, options: list[Option]) -> list[Option]:
        """Near-ties go to the usual choice. The doubt shrinks as the game is decided, like all else."""
        for option in options:
            if option.action != usual:
                option.value -= _BENEFIT_OF_DOUBT * 4 * option.value * (1 - option.value)
        return sorted(options, key=lambda option: option.action != usual)

    def _before_rolling(self) -> list[Option]:
        """Building waits until after the roll, since no rent comes in before then.

        But at the table a turn with nothing to build ends by itself, so deals, lifts and loans come now.
        """
        options = self._rolls()
        self._plain_value = max([option.value for option in options])
        if self.state.doubles:
            return options
        self.proposals = proposals(self._expert, self.state, self.seat)
        step = step_before_rolling(self._valuation, self.state)
        if step is not None:
            options.append(Option(step, self._plain_value + TIE))
        return [*self._offers(), *options]

    def _rolls(self) -> list[Option]:
        state, seat = self.state, self.seat
        way_out = leave_jail(state, seat)
        if way_out.refusal(state, seat) is not None:
            return [Option(ROLL, self._chance(state.copy()))]
        options = [
            Option(ROLL, self._mean(state, ROLL)),
            Option(way_out, self._mean(played(state, seat, way_out), ROLL)),
        ]
        best = max([option.value for option in options])
        for option in options:
            option.value = best - _TRUST_IN_JAIL * (best - option.value)
        return self._favouring(self._expert.start_roll(state, seat, NO_HURRY), options)

    def _purchases(self, square: int) -> list[Option]:
        state, seat, price = self.state, self.seat, BOARD[square].price
        declined = played(state, seat, DECLINE)
        auction = declined.step()
        if isinstance(auction, Auction) and auction.square == square:
            self.bidding = Bidding(self._valuation, declined, auction, seat)
        declining = Option(DECLINE, self.bidding.best_value() if self.bidding else self._chance(declined))
        if not can_raise(state, seat, price):
            return [declining]
        bought = state.copy()
        first = BUY if state.players[seat].cash >= price else usual_way_to_raise(state, seat)
        while bought.players[seat].cash < price:
            bought = played(bought, seat, usual_way_to_raise(bought, seat))
        buying = Option(first, self._chance(played(bought, seat, BUY)))
        return self._favouring(first if spendable(state, seat) >= price else DECLINE, [buying, declining])

    def _before_ending(self) -> list[Option]:
        """An offer and building do not rule each other out, so each counts on the other to follow."""
        options = Investing(self._valuation, self.state).options()
        self._plain_value = max([option.value for option in options])
        self.proposals = proposals(self._expert, self.state, self.seat)
        for option in options[1:]:
            option.value += self._best_gain()
        return [*self._offers(), *options]

    def _answers(self, trade: Trade) -> list[Option]:
        self._plain_value = self._chance(self.state.copy())
        self.proposals = proposals(self._expert, self.state, self.seat)
        accepting = self._plain_value + edge_of_accepting(self._expert, self.state, trade)
        return [Option(REFUSE, self._plain_value), Option(ACCEPT, accepting), *self._offers()]

    def _offers(self) -> list[Option]:
        return [Option(one.offer, self._plain_value + one.gain()) for one in self.proposals]

    def _best_gain(self) -> float:
        return self.proposals[0].gain() if self.proposals else 0.0

    def _others(self) -> list[Option]:
        """Each legal answer, followed up by rule of thumb."""
        state, seat, step = self.state, self.seat, self.state.step()
        usual = self._expert.choose_without_offering(state, seat, NO_HURRY)
        must_raise = isinstance(step, (ToPay, ForcedSale))
        answers = [one for one in GAME.legal(state, seat) if must_raise or not _raises_cash(one)]
        answers = list(dict.fromkeys([usual, *answers]))
        if isinstance(step, ToPay):
            return self._favouring(usual, ways_to_pay(self._valuation, state, answers))
        return self._favouring(usual, [Option(one, self._mean(state, one)) for one in answers])

    def _estimate(self, action: Action) -> float:
        state, seat, step = self.state, self.seat, self.state.step()
        if isinstance(action, (MuteOffers, MarkNotForSale)):
            return 1.0
        if isinstance(action, Offer):
            return self._plain_value + self._gain_of(Proposal(self._expert, state, seat, action))
        if isinstance(action, Bid) and self.bidding is not None:
            return self.bidding.value(action.amount)
        is_aside = _raises_cash(action) or isinstance(action, (Build, Lift))
        if is_aside and isinstance(step, ToEndTurn):
            return Investing(self._valuation, state).value(action) + self._best_gain()
        later = played(state, seat, action)
        if isinstance(step, ToRoll) and later.to_act() == seat and later.is_between_rolls():
            if not is_aside:  # another way out of jail
                return self._mean(later, ROLL)
            return self._plain_value + self._best_gain() + self._chance(later) - self._chance(state.copy())
        if is_aside and later.to_act() == seat and isinstance(step, (ToBuy, Auction)):
            return Decision(self._expert, later).options[0].value
        return self._mean(state, action)

    def _if_undone(self, lift: Lift) -> float:
        """The money can be borrowed again when it is needed, so a lift costs at most its interest."""
        state, seat, pledge = self.state, self.seat, Mortgage(lift.square)
        later = played(state, seat, lift)
        if not state.is_between_rolls() or later.to_act() != seat or pledge.refusal(later, seat) is not None:
            return 0.0
        return self.options[0].value + self._chance(played(later, seat, pledge)) - self._chance(state.copy())

    def _gain_of(self, made: Proposal) -> float:
        """The best offer can still be made afterwards, unless this one is taken and uses its deeds."""
        if not self.proposals or isinstance(self.state.step(), Trade):
            return made.gain()
        best = self.proposals[0]
        clashes = share_a_group(made.deeds, best.deeds)
        taken = made.hope if made.is_likely or made.edge < 0 else 0.0
        return made.gain() + best.gain() * (1 - taken if clashes else 1.0)


def _raises_cash(action: Action) -> bool:
    return isinstance(action, (Mortgage, Sell, SellDown))

"""Games to learn from. Random deals and building shake them, so that the network sees bad choices too."""

from random import Random

from sobremesa.core.ai.bot import Thinking
from sobremesa.core.chance import Chance
from sobremesa.core.game import NOBODY
from sobremesa.core.monopoly.actions import END_TURN, ROLL, Action
from sobremesa.core.monopoly.board import BANK, BOARD, DEEDS, GROUPS, JAIL, JAIL_FINE, squares_in
from sobremesa.core.monopoly.bots.heuristics.base_player import borrow, next_investment, rounds_left
from sobremesa.core.monopoly.bots.heuristics.holdings import building_land, mildest_sale
from sobremesa.core.monopoly.bots.heuristics.offers import Swap, carry_out, face_value, parcels
from sobremesa.core.monopoly.bots.heuristics.prices import Habits
from sobremesa.core.monopoly.bots.levels.easy_and_medium import Casual
from sobremesa.core.monopoly.bots.value.features import Survey, rolling_order
from sobremesa.core.monopoly.bots.value.win_chances import Valuation
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.options import OPTIONS
from sobremesa.core.monopoly.state import State
from sobremesa.core.monopoly.steps import ToEndTurn, ToRoll
from tools.training.monopoly_deals import strike_a_deal

_TRADER = Habits(0, 0.05, True, 1.0, 0.55, 1.0, 0.3, True)
_QUIET = Habits(0, 0.05, True, 1.0, 0.55, 1.0, 0.0, True)  # leaves its deals to the network
_TABLE_SIZES = [2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 8]
_PRESETS = {"classic": 9, "official": 2, "family": 3, "quick": 4, "as-written": 1}
# Each is added to the preset in that share of the games, with one of these values.
_HOUSE_RULES: list[tuple[str, float, list[object]]] = [
    ("starting_cash", 0.22, [500, 1000, 2500, 3500, 5000, 5000, 5000, 8000]),
    ("round_limit", 0.14, [5, 10, 15, 20, 20, 40, 50]),
    ("dealt_deeds", 0.08, [1, 2, 3]),
    ("speed_die", 0.1, [True]),
    ("parking_pot", 0.03, [True]),
    ("go_landing", 0.03, [400]),
    ("auctions", 0.03, [False]),
    ("forced_trades", 0.04, [True]),
    ("build_without_group", 0.04, [True]),
    ("unlimited_buildings", 0.04, [True]),
    ("credit_limit", 0.03, [300, 1000]),
]
_LAST_ROUND = 100
_SAMPLED = 0.07  # of the moments before a roll or the end of a turn
_LAST_ROUNDS = 3  # before a limit, which are sampled three times as often
_BRANCHED = 0.6  # of the samples
_DERAILED = 0.03  # of the samples: the game itself goes on from the shaken position
_BRANCH_ROUNDS = 1
_DEALING = 0.25  # of the turns end with a look for a deal; twice as many of a cunning player's
_CUNNING = 0.3  # of the games in which the network deals seat a cunning player


class Sample:
    """A position, and where its value is learnt from: a later sample, the winners, or nowhere."""

    def __init__(self, state: State, number: int) -> None:
        self.number = number
        self.order = rolling_order(state)
        self.deeds: list[float] = []
        self.cash: list[float] = []
        survey = Survey(state, self.order)
        survey.add_deed_features(self.deeds, False)
        survey.add_cash_features(self.cash, BANK, BANK, 0.0)
        self.later = -1
        self.winners: tuple[int, ...] = ()


class SelfPlay:
    """Ordinary moves are made by rule of thumb, which is twenty times as quick and nearly as good."""

    def __init__(self, seed: str) -> None:
        self.samples: list[Sample] = []
        self._rng = Random(seed)
        self._bot = Casual(_TRADER)
        self._chance = Chance(0)
        self._dealer: Valuation | None = None
        self._cunning = NOBODY

    def play_game(self, dealer: Valuation | None) -> None:
        """With no `dealer`, deals too are made by rule of thumb."""
        rng = self._rng
        self._chance = Chance(rng.getrandbits(60))
        rules: dict[str, object] = {"preset": rng.choices(list(_PRESETS), list(_PRESETS.values()))[0]}
        rules |= {name: rng.choice(values) for name, share, values in _HOUSE_RULES if rng.random() < share}
        state = GAME.blank(rng.choice(_TABLE_SIZES), OPTIONS.resolve(rules))
        GAME.set_up(state, self._chance)
        self._bot, self._dealer = Casual(_QUIET if dealer else _TRADER), dealer
        self._cunning = 0 if rng.random() < _CUNNING else NOBODY
        last: Sample | None = None
        while state.to_act() != NOBODY and state.round < _LAST_ROUND:
            action = self._choose(state)
            is_moment = action is ROLL or isinstance(state.step(), ToEndTurn)
            sampled = _SAMPLED * (3 if is_moment and rounds_left(state) <= _LAST_ROUNDS else 1)
            if is_moment and not state.debts and rng.random() < sampled:
                last = self._record(state, last)
                if rng.random() < _BRANCHED:
                    self._branch(state.copy())
                if rng.random() < _DERAILED:
                    self._shake(state)
                    last = self._record(state, None)
                    action = ROLL if action is ROLL else self._choose(state)
            if action is not END_TURN or not self._deals(state):
                self._play(state, action)
        if last is not None:
            last.winners = state.winners

    def _choose(self, state: State) -> Action:
        return self._bot.choose(state, state.to_act(), Thinking(self._rng.getrandbits(48)))

    def _play(self, state: State, action: Action) -> None:
        GAME.perform(state, state.to_act(), action, self._chance)

    def _deals(self, state: State) -> bool:
        """Whether the turn that was to end has brought a deal, and so goes on."""
        is_cunning, order = state.current == self._cunning, state.deed_order
        if self._dealer is not None and not state.debts and self._rng.random() < _DEALING * (1 + is_cunning):
            strike_a_deal(self._dealer, state, self._rng, is_cunning)
        return state.deed_order is not order

    def _record(self, state: State, earlier: Sample | None) -> Sample:
        sample = Sample(state, len(self.samples))
        self.samples.append(sample)
        if earlier is not None:
            earlier.later = sample.number
        return sample

    def _branch(self, state: State) -> None:
        """Shake a position and play it on a little, with the same dice as the game that it came from."""
        self._shake(state)
        first, last_round = self._record(state, None), state.round + _BRANCH_ROUNDS
        if isinstance(state.step(), ToRoll):
            self._play(state, ROLL)
        while state.to_act() != NOBODY:
            action = self._choose(state)
            if action is ROLL and state.round > last_round and not state.debts:
                self._record(state, first)
                return
            self._play(state, action)
        first.winners = state.winners

    def _shake(self, state: State) -> None:
        rng, seats = self._rng, state.seats_from(state.current)
        kind, player = rng.random(), state.players[state.current]
        if player.square == JAIL and isinstance(state.step(), ToRoll) and kind < 0.7:
            player.cash = max(0, player.cash - JAIL_FINE) if player.in_jail else player.cash + JAIL_FINE
            player.in_jail, player.jail_turns = not player.in_jail, 0
        elif kind < 0.3 and building_land(state, seats[-1]):
            self._rebuild(state, seats[-1])
        elif rng.random() * len(DEEDS) * 0.7 < len(DEEDS) - len(state.deed_order):
            square, buyer = (
                rng.choice([deed for deed in DEEDS if state.owners[deed] == BANK]),
                rng.choice(seats),
            )
            state.set_owner(square, buyer)
            cash = state.players[buyer].cash
            state.players[buyer].cash -= min(
                cash, int(rng.random() * max(2.5 * BOARD[square].price, cash / 4))
            )
        else:
            seat, partner = rng.sample(seats, 2)
            swap = Swap(seat, partner, self._bundle(state, seat, partner), self._bundle(state, partner, seat))
            spread = max(350, (state.players[seat].cash + state.players[partner].cash) / 6)
            payment = (
                face_value(state, swap.taken) - face_value(state, swap.given) + int(rng.gauss(0, spread))
            )
            payment = max(
                -max(0, state.players[partner].cash), min(payment, max(0, state.players[seat].cash))
            )
            carry_out(state, swap, payment)

    def _bundle(self, state: State, holder: int, collector: int) -> int:
        """Some deeds to trade: more likely those that the collector wants."""
        rng, wanted, bundle = self._rng, parcels(state, holder, collector), 0
        for group in GROUPS:
            parcel = state.players[holder].deeds & group.mask
            if parcel and not parcel & state.built and rng.random() < (0.4 if parcel in wanted else 0.08):
                bundle |= parcel if rng.random() < 0.8 else BOARD[rng.choice(squares_in(parcel))].bit
        return bundle

    def _rebuild(self, state: State, seat: int) -> None:
        """As if the player had been bolder, or more timid."""
        is_bolder = self._rng.random() < 0.5
        for _ in range(self._rng.randint(1, 5)):
            if is_bolder and state.houses > 1 and state.hotels > 1:
                action = next_investment(state, seat, building_land(state, seat), 0, True) or borrow(
                    state, seat
                )
                if action is not None:
                    GAME.perform(state, seat, action, self._chance)
            elif not is_bolder:
                sale = mildest_sale(state, seat)
                if sale is not None:
                    cash = state.players[seat].cash
                    GAME.perform(state, seat, sale, self._chance)
                    state.players[seat].cash += state.players[seat].cash - cash  # the full price back

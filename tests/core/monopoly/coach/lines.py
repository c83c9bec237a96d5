"""A line played by the rules, and what can be read off its positions."""

from itertools import product

from sobremesa.core.chance import Chance
from sobremesa.core.monopoly import actions as do
from sobremesa.core.monopoly.board import BOARD, COLOUR_GROUPS, DEEDS, UTILITIES
from sobremesa.core.monopoly.game import GAME
from sobremesa.core.monopoly.rules.building import building_price, sites
from sobremesa.core.monopoly.rules.rent import rent

THROWS = [first + second for first, second in product(range(1, 7), repeat=2)]


class Line:
    """Some actions played from a state, short of any luck. An offer is taken, and a bid wins.

    If a question is on the table, the reasons are about its answer, and not the rest of the turn.
    """

    def __init__(self, state, actions):
        self.start, self.actions, self.first, self.seat = state, [], actions[0], state.to_act()
        self.step, self.end, self.deal, self.paid = state.step(), state.copy(), None, 0
        for action in actions:
            if self.actions and self.end.is_between_rolls() and not state.is_between_rolls():
                break
            self.actions.append(action)
            self._play(action)
        self.me, self.here = self.end.players[self.seat], state.players[self.seat].square
        self.rivals = state.seats_from(self.seat)[1:]

    def _play(self, action):
        step, seat, later = self.end.step(), self.seat, self.end.copy()
        assert GAME.refusal(later, seat, action) is None
        if isinstance(action, do.Bid | do.Buy) and not self.paid:  # the tycoon may lead to a second deed
            self.paid = action.amount if isinstance(action, do.Bid) else BOARD[step.square].price
        if isinstance(action, do.Bid) and step.lot == "deed":
            self.end.set_owner(step.square, seat)
            self.end.players[seat].cash -= action.amount
        elif isinstance(action, do.AskStreet):
            self.end.set_owner(action.square, seat)
            self.end.set_owner(step.squares[len(step.prices)], later.current)
        elif not isinstance(action, do.Roll | do.EndTurn | do.Bid | do.Pass):
            events = GAME.perform(later, seat, action, Chance(0))
            if isinstance(action, do.Offer):
                self.deal = later.step()
                GAME.perform(later, action.to, do.Accept(), Chance(0))
            elif isinstance(action, do.Accept):
                self.deal = step
            if self.deal or not any(map(GAME.reveals, events)):
                self.end = later

    def gains(self, square, seat=None):
        seat = self.seat if seat is None else seat
        return self.start.owners[square] != seat == self.end.owners[square]

    def completes(self, square, seat=None):
        seat = self.seat if seat is None else seat
        return has_group(self.end, seat, square) and not has_group(self.start, seat, square)

    def builds(self, square):
        return self.end.owners[square] == self.seat and self.end.levels[square] > self.start.levels[square]

    def income(self):
        return (self.deal.give_cash - self.deal.take_cash) * (1 if self.deal.receiver == self.seat else -1)

    def printed(self):
        """What the seat gives, and what it gets."""
        deal = self.deal
        offered = deal.give_cash + sum(BOARD[square].price for square in deal.give_deeds)
        asked = deal.take_cash + sum(BOARD[square].price for square in deal.take_deeds)
        return (offered, asked) if deal.offerer == self.seat else (asked, offered)

    def spare(self):
        """Cash and the loans on deeds outside whole or built groups, less each price of a building lot."""
        start, seat = self.start, self.seat
        loose = [
            square
            for square in held(start, seat)
            if not start.is_mortgaged(square)
            and not (BOARD[square].house_price and has_group(start, seat, square))
            and not any(start.levels[each] for each in group(square) if start.owners[each] == seat)
        ]
        prices = [0]
        if getattr(self.step, "lot", "deed") != "deed":
            prices = [building_price(start, each) for each in sites(start, seat, self.step.lot)]
        total = start.players[seat].cash + sum(BOARD[square].mortgage for square in loose)
        return [max(0, total - price) for price in prices]

    def theirs(self, state):
        """The rivals' streets and stations."""
        return [each for each in DEEDS if state.owners[each] in self.rivals and each not in UTILITIES.squares]

    def their_houses(self):
        return [square for square in self.theirs(self.start) if self.start.levels[square]]


def group(square):
    return BOARD[square].group.squares


def held(state, seat):
    return [square for square in DEEDS if state.owners[square] == seat]


def owners(state, square):
    return [state.owners[each] for each in group(square)]


def has_group(state, seat, square):
    return set(owners(state, square)) == {seat}


def charges(state, square):
    return rent(state, square, 1)


def rolls(start, squares):
    return sum((start + total) % 40 in squares for total in THROWS)


def reached(start, squares):
    return [square for square in squares if rolls(start, [square])]


def houses_for(state, cash, square):
    room = sum(max(0, 4 - state.levels[each]) for each in group(square))
    return max(0, min(cash // BOARD[square].house_price, room, state.houses))


def waits_for_houses(state, seat):
    whole = [each for each in COLOUR_GROUPS if has_group(state, seat, each.squares[0])]
    has_room = any(state.levels[square] < 4 for each in whole for square in each.squares)
    return has_room and not state.options.unlimited_buildings


def is_worst(state, squares, f):
    return f.square in squares and f.rent == charges(state, f.square) == max(
        charges(state, each) for each in squares
    )


def after(line, action):
    later = line.start.copy()
    return later, GAME.perform(later, line.seat, action, Chance(0))


def payments(line, action, reason):
    events = after(line, action)[1]
    return [each.amount for each in events if type(each).__name__ == "Paid" and each.reason == reason]


def cost_of_moving(line, square):
    if line.start.owners[square] in line.rivals:
        return rent(line.start, square, line.start.dice_total())
    return BOARD[square].tax

"""Sets up a game of Monopoly with only what a rule needs. Seat 0 is to roll."""

from sobremesa.core import new_match
from sobremesa.core.monopoly import Roll
from sobremesa.core.monopoly.game import GAME
from tests.core.playing import people

BROWN, LIGHT_BLUE, PINK, ORANGE = (1, 3), (6, 8, 9), (11, 13, 14), (16, 18, 19)
RED, YELLOW, GREEN, DARK_BLUE = (21, 23, 24), (26, 27, 29), (31, 32, 34), (37, 39)


def own(seat, *squares, level=0, mortgaged=False):
    return {str(square): {"owner": seat, "level": level, "mortgaged": mortgaged} for square in squares}


def last_house(seat):
    """Deeds with 31 houses on them."""
    return own(seat, *RED, *YELLOW, level=4) | own(seat, 31, 32, level=2) | own(seat, 34, level=3)


class Table:
    """`first` describes seat 0, and `others` the seats that follow. Other keywords are options."""

    def __init__(
        self,
        first=None,
        *others,
        seats=3,
        deeds=None,
        dice=(),
        chance=(),
        chest=(),
        speed=(),
        position=None,
        **options,
    ):
        players = [first or {}, *others]
        players += [{}] * (seats - len(players))
        self.match = new_match(
            "monopoly",
            people(len(players)),
            options,
            seed=1,
            position={"players": players, "deeds": deeds or {}, **(position or {})},
            upcoming={
                "dice": list(dice),
                "chance": list(chance),
                "chest": list(chest),
                "speed_die": list(speed),
            },
        )
        self.events = []

    def play(self, *actions, seat=None):
        """Play for the seat to act, or for `seat`."""
        for action in actions:
            self.events += self.match.play(self.to_act if seat is None else seat, action)
            assert GAME.fault(self.state) is None
        return self

    def refusal(self, action, seat=None):
        return self.match.refusal(self.to_act if seat is None else seat, action)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def levels(self, group):
        return [self.state.levels[square] for square in group]

    def owners(self, *squares):
        return [self.state.owners[square] for square in squares]

    @property
    def state(self):
        return self.match.timeline.state

    @property
    def to_act(self):
        return self.match.to_act

    @property
    def legal(self):
        return self.match.legal(self.to_act)

    @property
    def step(self):
        return self.match.position()["pending"][-1]["type"]

    @property
    def cash(self):
        return [player.cash for player in self.state.players]

    @property
    def first(self):
        return self.state.players[0]

    @property
    def bank(self):
        return self.state.houses, self.state.hotels


def landing(square, first=None, *others, **setup):
    """A table where seat 0 has just rolled 1 and 2 and reached that square."""
    from_there = {"square": (square - 3) % 40, **(first or {})}
    return Table(from_there, *others, **{**setup, "dice": (1, 2, *setup.get("dice", ()))}).play(Roll())

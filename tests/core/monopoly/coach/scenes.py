"""Positions, each with two lines to set against each other, which between them call for every reason."""

from functools import cache

from sobremesa.core.chance import Chance
from sobremesa.core.monopoly import actions as do
from sobremesa.core.monopoly.board import DEEDS
from sobremesa.core.monopoly.bots.levels.with_shipped_weights import expert
from sobremesa.core.monopoly.coach.decision import Decision
from sobremesa.core.monopoly.coach.lines import Line
from sobremesa.core.monopoly.coach.reasons.case import Case
from sobremesa.core.monopoly.coach.reasons.grounds import all_reasons
from sobremesa.core.monopoly.game import GAME
from tests.core.monopoly.bots.seats import TURN_OVER
from tests.core.monopoly.table import (
    BROWN,
    DARK_BLUE,
    GREEN,
    LIGHT_BLUE,
    ORANGE,
    RED,
    Table,
    landing,
    last_house,
    own,
)

BUYING = [do.Buy()], [do.Decline(), do.Pass()]
ROLL, END = [do.Roll()], [do.EndTurn()]
ANSWERS = [do.Accept()], [do.Refuse()]
JAILED = {"square": 10, "in_jail": True}
SPLIT = own(0, 16, 18, 21) | own(1, 19, 23, 24)


def build(*squares):
    return [*map(do.Build, squares), do.EndTurn()]


def ending(*players, **setup):
    return Table(*players, position=TURN_OVER, **setup)


def offered(deeds, *players, **terms):
    """Seat 1 makes seat 0 an offer."""
    return Table(*players, deeds=deeds).play(do.Offer(0, **terms), seat=1)


def three_alike(square, deeds, **setup):
    first = {"square": square, "has_speed_die": True}
    return Table(first, deeds=deeds, dice=(2, 2), speed=(2,), speed_die=True, **setup).play(do.Roll())


def _purchases():
    for deeds in (own(0, 16, 18), own(1, 16, 18), {}, own(1, 16), own(0, 16)):
        yield landing(19, deeds=deeds), *BUYING
    yield landing(15, deeds=own(0, 5)), *BUYING
    yield landing(12, deeds=own(0, 28)), *BUYING
    yield landing(19, {}, {"cash": 90}, {"cash": 40}), [do.Decline(), do.Bid(100)], [do.Buy()]
    yield (
        landing(39, {"cash": 300}, deeds=own(0, *ORANGE)),
        [do.Decline(), do.Pass()],
        [do.Decline(), do.Bid(10)],
    )
    yield landing(39, {"cash": 390}, deeds=own(0, 5)), [do.Decline(), do.Pass()], [do.Mortgage(5), do.Buy()]
    yield landing(24, {"cash": 50}).play(do.Decline()), [do.Bid(10)], [do.Bid(50)]
    builder = landing(12, {}, {"cash": 160}, seats=2, deeds=own(1, *ORANGE) | own(0, *RED, level=1))
    yield builder, [do.Decline(), do.Bid(70)], [do.Buy()]
    duel = landing(12, {"cash": 9000}, seats=2).play(do.Decline(), do.Bid(10), do.Bid(20))
    yield duel, [do.Bid(30)], [do.Bid(8000)]


def _deals():
    yield offered(SPLIT, give_deeds=(19,), take_deeds=(21,)), *ANSWERS
    yield offered(SPLIT, {}, {"cash": 700}, give_deeds=(19,), give_cash=600, take_deeds=(21,)), *ANSWERS
    yield offered(SPLIT | own(1, *BROWN), give_deeds=(19,), take_cash=1400), *ANSWERS
    yield (
        offered(own(0, *ORANGE, 5) | own(1, 15, 12), give_deeds=(12,), take_deeds=(5, 16), take_cash=50),
        *ANSWERS,
    )
    yield Table(deeds=SPLIT), *([do.Offer(1, give_cash=cash, take_deeds=(19,))] for cash in (400, 700))


def _estates():
    behind = {"square": 11}
    yield (
        ending({"cash": 400, "square": 15}, behind, deeds=own(0, *ORANGE, level=2) | own(1, *RED, level=1)),
        build(19),
        END,
    )
    yield (
        ending({"cash": 300, "square": 15}, deeds=own(0, *ORANGE) | own(1, *RED, level=2)),
        build(19, 18, 16),
        END,
    )
    yield (
        ending(
            {"cash": 200},
            {"cash": 5, "square": 11, "has_speed_die": True},
            deeds=own(0, *ORANGE) | own(2, *RED, level=2),
            speed_die=True,
        ),
        build(19, 18),
        END,
    )
    yield ending(deeds=last_house(1) | own(0, *BROWN), seats=2), END, [do.Mortgage(1), do.EndTurn()]
    scarce = own(1, *RED, *GREEN, level=3) | own(0, *ORANGE, level=4)
    yield ending(deeds=scarce | own(0, *BROWN)), build(3), build(19)
    yield ending(deeds=last_house(1) | own(1, 31, level=3) | own(0, *BROWN)), END, END
    yield ending({"cash": 20}, deeds=own(0, *ORANGE)), END, END
    yield ending(deeds=own(0, *ORANGE, level=5)), END, [do.Sell(19), do.EndTurn()]
    yield ending(deeds=own(0, 16, 18) | own(0, 19, mortgaged=True)), [do.Lift(19), do.EndTurn()], END
    yield Table({"cash": 20}, deeds=own(0, *ORANGE, 5)), [do.Mortgage(5), do.Roll()], ROLL
    received = offered(own(1, 5, mortgaged=True), give_deeds=(5,)).play(do.Accept())
    yield received, [do.Lift(5)], [do.KeepMortgaged()]
    received = offered(own(1, 5, mortgaged=True) | own(0, 39), {"cash": 50}, give_deeds=(5,)).play(
        do.Accept()
    )
    yield received, [do.KeepMortgaged()], [do.KeepMortgaged()]


def _debts():
    hotels, houses = own(1, *ORANGE, level=5), own(1, *ORANGE, level=1)
    yield landing(19, {"cash": 10}, deeds=hotels), [do.GoBankrupt()], [do.GoBankrupt()]
    owing = landing(19, {"cash": 60}, deeds=houses | own(0, 1) | own(0, *LIGHT_BLUE, level=1))
    yield owing, [do.HandOver(1)], [do.Sell(6)]
    yield landing(19, {"cash": 10}, deeds=houses | own(0, 12)), [do.HandOver(12)], [do.Mortgage(12)]
    yield landing(19, {"cash": 60}, deeds=houses | own(0, *BROWN, level=1)), [do.Sell(1)], [do.Sell(3)]
    doubled = Table({"cash": 10, "square": 15}, deeds=houses | own(0, 5), dice=(2, 2)).play(do.Roll())
    yield doubled, [do.PutOff()], [do.Mortgage(5)]
    short = landing(21, {"cash": 500}, deeds=last_house(1) | own(0, *DARK_BLUE, level=5))
    yield short, [do.SellDown(37, 0)], [do.SellDown(37, 0)]
    yield landing(19, deeds=houses, claim_rent=True), [do.ClaimRent()], [do.WaiveRent()]
    split = ending(deeds=own(1, 16, 18) | own(0, 19), forced_trades=True).play(do.EndTurn())
    yield split, [do.AskCash(600)], [do.AskCash(200)]


def _roads():
    leaving = [do.PayFine(), do.Roll()]
    yield Table({"square": 10}, deeds=own(0, 16, 18, *BROWN) | own(1, 15)), ROLL, ROLL
    yield Table(), ROLL, ROLL
    yield (
        Table(JAILED, deeds=own(2, *DEEDS) | own(1, *ORANGE, level=3) | own(0, *RED, level=1)),
        ROLL,
        leaving,
    )
    yield Table(JAILED, deeds=own(1, *GREEN, level=3)), ROLL, leaving
    yield Table(JAILED, deeds=own(1, 5)), ROLL, leaving
    last_try = Table(JAILED | {"jail_turns": 2, "jail_cards": ["ch_jail_free"]}, dice=(1, 2)).play(do.Roll())
    yield last_try, [do.PayFine()], [do.PayFine()]
    dear = own(1, *ORANGE, level=3) | own(0, 5)
    yield three_alike(25, dear, parking_pot=True, position={"pot": 300}), [do.MoveTo(20)], [do.MoveTo(16)]
    yield three_alike(25, dear), [do.MoveTo(5)], [do.MoveTo(35)]


def _case(decision, actions):
    states = [decision.state]
    for action in actions[:-1]:
        states.append(states[-1].copy())
        GAME.perform(states[-1], decision.seat, action, Chance(0))
    return Case(decision, Line(actions, states))


@cache
def reasons_in_scenes():
    """Each reason, with its state, its line and the alternative."""
    found, judge = [], expert()
    for table, *lines in (*_purchases(), *_deals(), *_estates(), *_debts(), *_roads()):
        decision = Decision(judge, table.state)
        for line, other in (lines, lines[::-1]):
            reasons = all_reasons(_case(decision, line), _case(decision, other))
            found += [(reason, table.state, line, other) for reason in reasons]
    return found

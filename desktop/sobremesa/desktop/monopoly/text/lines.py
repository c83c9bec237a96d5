"""The coach's line in few steps: a run of buildings, sales or loans is one. This module loads no Qt."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from sobremesa.core.monopoly.actions import Action, Build, KeepMortgaged, Lift, Mortgage, Sell
from sobremesa.core.monopoly.board import BOARD, Group
from sobremesa.core.monopoly.preview import cash_change
from sobremesa.core.monopoly.rules.building import needs_hotel
from sobremesa.core.monopoly.state import State
from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.monopoly.text.estate_news import the_group
from sobremesa.desktop.monopoly.text.words import Words

Run = Sequence[tuple[State, Action]]  # each action, with the state before it

_PRICED = (Build, Sell, Mortgage, Lift)
_IN_RUNS = (*_PRICED, KeepMortgaged)


def runs(line: Run) -> list[Run]:
    """The mortgages that pay for buildings count as part of them."""
    kinds: list[object] = [type(each) if isinstance(each, _IN_RUNS) else object() for _, each in line]
    for place in reversed(range(len(line) - 1)):
        if kinds[place] is Mortgage and kinds[place + 1] is Build:
            kinds[place] = Build
    return [[line[place] for place in run] for _, run in groupby(range(len(line)), kinds.__getitem__)]


def run_order(run: Run, words: Words) -> str:
    """Of a run of more than one action."""
    kind = type(run[-1][1])
    if kind is KeepMortgaged:
        return tr("Keep {count} deeds mortgaged, and pay the fees", count=len(run))
    steps = [(state, action) for state, action in run if isinstance(action, _PRICED)]
    amount = words.money(sum(abs(cash_change(state, each)) for state, each in steps if type(each) is kind))
    deeds = listed([words.square(each.square) for _, each in steps if isinstance(each, Mortgage | Lift)])
    if kind is Mortgage:
        return tr("Mortgage {square} for {amount}", square=deeds, amount=amount)
    if kind is Lift:
        return tr("Lift the mortgages on {deeds} for {amount}", deeds=deeds, amount=amount)
    if kind is Sell:
        groups = listed([*dict.fromkeys(the_group(BOARD[each.square].group) for _, each in steps)])
        return tr(
            "Sell {count} buildings on {groups} for {amount}", count=len(run), groups=groups, amount=amount
        )
    if deeds:
        return tr(
            "Mortgage {deeds}, and build {buildings} for {amount}",
            deeds=deeds,
            buildings=_built(run),
            amount=amount,
        )
    return tr("Build {buildings} for {amount}", buildings=_built(run), amount=amount)


def _built(run: Run) -> str:
    hotels: dict[Group, Counter[bool]] = {}
    for state, action in run:
        if isinstance(action, Build):
            hotels.setdefault(BOARD[action.square].group, Counter())[needs_hotel(state, action.square)] += 1
    return listed([_on(group, counts[False], counts[True]) for group, counts in hotels.items()])


def _on(group: Group, houses: int, hotels: int) -> str:
    parts = [trn("{n} house", "{n} houses", houses)] if houses else []
    parts += [trn("{n} hotel", "{n} hotels", hotels)] if hotels else []
    return tr("{buildings} on {group}", buildings=listed(parts), group=the_group(group))

"""Who knocked out whom, and the street that earned most. This module loads no Qt."""

from collections import Counter

from sobremesa.core.monopoly.actions import Action
from sobremesa.core.monopoly.board import BOARD
from sobremesa.core.monopoly.events.base import Event
from sobremesa.core.monopoly.events.money import Paid, WentBankrupt
from sobremesa.core.monopoly.events.turns import GameEnded, RoundEnded
from sobremesa.core.monopoly.rules.worth import net_worth
from sobremesa.core.monopoly.state import State
from sobremesa.core.timeline import Timeline
from sobremesa.desktop.language import tr, trn
from sobremesa.desktop.monopoly.text.events import why_it_stopped
from sobremesa.desktop.monopoly.text.words import Words
from sobremesa.desktop.story.epilogue import Epilogue, Exit, Highlight

Rents = dict[tuple[int, int], Counter[int]]  # by square and owner, and then by move


def epilogue(timeline: Timeline[State, Action, Event], names: list[str], words: Words) -> Epilogue:
    exits, round_number = [], timeline.state_at(0).round + 1
    rents: Rents = {}
    cause = ""
    for number, move in enumerate(timeline.moves[: timeline.cursor], 1):
        for event in move.events:
            if isinstance(event, Paid) and event.reason == "rent" and event.payee >= 0:
                rents.setdefault((event.square, event.payee), Counter())[number] += event.amount
            elif isinstance(event, WentBankrupt):
                exits.append(_exit(event, names, round_number))
            elif isinstance(event, RoundEnded):
                round_number += 1
            elif isinstance(event, GameEnded):
                cause = why_it_stopped(event, move.auto)
    return Epilogue(
        tuple(exits), _best_deed(rents, names, words), _survivor(timeline.state, names, words), cause
    )


def _survivor(state: State, names: list[str], words: Words) -> Exit | None:
    seat, *others = state.seats_from(0)
    worth = words.money(net_worth(state, seat))
    told = tr("{name} is the last one left, worth {amount}.", name=names[seat], amount=worth)
    return None if others else Exit(seat, None, told)


def _best_deed(rents: Rents, names: list[str], words: Words) -> Highlight | None:
    if not rents:
        return None
    (square, owner), visits = max(rents.items(), key=lambda entry: entry[1].total())
    told = trn(
        "{square} earned {name} {amount} from {n} visit.",
        "{square} earned {name} {amount} from {n} visits.",
        len(visits),
        square=words.square(square),
        name=names[owner],
        amount=words.money(visits.total()),
    )
    title = tr("The best street") if BOARD[square].house_price else tr("The best deed")
    picture = "monopoly/hotel" if BOARD[square].house_price else "monopoly/bank"
    return Highlight(title, told, picture, visits.most_common(1)[0][0])


def _exit(event: WentBankrupt, names: list[str], round_number: int) -> Exit:
    seat, name = event.seat, names[event.seat]
    if event.creditor >= 0:
        other = names[event.creditor]
        told = tr("{other} knocked out {name} in round {round}.", other=other, name=name, round=round_number)
        return Exit(seat, event.creditor, told)
    if event.resigned:
        return Exit(seat, None, tr("{name} resigned in round {round}.", name=name, round=round_number))
    return Exit(
        seat, None, tr("{name} could not pay the bank in round {round}.", name=name, round=round_number)
    )

"""Puts a vote on ending the game to the people at this screen."""

from collections.abc import Callable
from functools import partial

from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.table.board import Seat
from sobremesa.desktop.table.frame import AnyFrame, Command
from sobremesa.host.votes import Vote


def ask_for_votes(
    frame: AnyFrame, seats: list[Seat], vote: Vote, answer: Callable[[int, bool], None]
) -> None:
    asked = next((seat for seat in vote.people if seats[seat].is_mine), None)
    proposer = seats[vote.proposer].name
    frame.tools, frame.shortcuts, frame.primary = [], {}, None
    if vote.bots or asked is None:
        frame.prompt = tr("{name} asks the others to end the game here…", name=proposer)
        return
    frame.prompt = tr(
        "{name}: {other} wants to end the game here, with the win going to {winners}. Do you agree?",
        name=seats[asked].name,
        other=proposer,
        winners=listed([seats[seat].name for seat in vote.winners]),
    )
    frame.tools = [
        Command(tr("{name} agrees", name=seats[asked].name), partial(answer, asked, True), "check")
    ]
    frame.primary = Command(tr("Play on"), partial(answer, asked, False))


def vote_lost(seats: list[Seat], against: tuple[int, ...]) -> str:
    names = listed([seats[seat].name for seat in against])
    return trn("{names} wants to play on.", "{names} want to play on.", len(against), names=names)

"""Puts a vote, on ending the game, on an undo or on the bots' concession, to the people at this screen."""

from collections.abc import Callable
from functools import partial

from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.story.happening import BIG, Happening
from sobremesa.desktop.table.board import AnyBoard, Seat
from sobremesa.desktop.table.frame import AnyFrame, Command
from sobremesa.desktop.table.news.headline import draw_headline
from sobremesa.host.manners import find_manners
from sobremesa.host.undo import has_seen_luck_since
from sobremesa.host.votes import Vote


def asked_here(board: AnyBoard, vote: Vote | None) -> int | None:
    """The next person at this screen to answer."""
    people = vote.people if vote and not vote.bots else ()
    return next((seat for seat in people if board.seats[seat].is_mine), None)


def ask_for_votes(frame: AnyFrame, board: AnyBoard, vote: Vote, answer: Callable[[int, bool], None]) -> None:
    seats, asked = board.seats, asked_here(board, vote)
    if asked is None and not vote.bots:  # the rest are at other screens, and any move ends the vote
        frame.prompt = _waiting_words(seats, vote)
        if seats[vote.proposer].is_mine:
            frame.tools = [Command(tr("Never mind"), partial(answer, vote.proposer, False)), *frame.tools]
        return
    frame.tools, frame.primary = [], None
    if not board.is_busy(frame.state):  # a figure may be half typed
        frame.shortcuts = {}
    if asked is None:
        frame.prompt = tr("{name} asks the others to end the game here…", name=seats[vote.proposer].name)
        return
    frame.prompt = question(board, vote, asked)
    agree = tr("{name} agrees", name=seats[asked].name) if len(board.my_seats) > 1 else tr("I agree")
    if not seats[vote.proposer].is_person:
        agree = tr("Take the win")
        _announce_concession(frame, board, vote)
    frame.tools = [Command(agree, partial(answer, asked, True), "check")]
    frame.primary = Command(tr("Play on"), partial(answer, asked, False))


def question(board: AnyBoard, vote: Vote, asked: int) -> str:
    timeline, name, other = board.timeline, board.seats[asked].name, board.seats[vote.proposer].name
    if not board.seats[vote.proposer].is_person:
        return tr("{name}: {other} offers you the game. Take the win, or play on?", name=name, other=other)
    if vote.undo_to is None:
        return tr(
            "{name}: {other} wants to end the game here, with the win going to {winners}. Do you agree?",
            name=name,
            other=other,
            winners=listed([board.seats[seat].name for seat in vote.winners]),
        )
    move = timeline.moves[vote.undo_to]
    order = board.narrator.action(timeline.state_at(vote.undo_to), move.seat, move.action)
    parts = [tr("{other} asks to undo “{move}”.", other=other, move=order)]
    if later := sum(each.seat != move.seat for each in timeline.moves[vote.undo_to : timeline.cursor]):
        parts.append(trn("{n} move by others would go too.", "{n} moves by others would go too.", later))
    if has_seen_luck_since(timeline, vote.undo_to):
        parts.append(tr("The same dice would come again."))
    return " ".join(parts)


def _announce_concession(frame: AnyFrame, board: AnyBoard, vote: Vote) -> None:
    name, timeline = board.seats[vote.proposer].name, board.timeline
    detail = tr("“I see no way back. Shall we call it your game?”")
    if vote.action == find_manners(timeline.game.id).call_time:
        detail = tr("“None of us can catch you now. Shall we call it your game?”")
    words = tr("{name} offers to concede", name=name)
    news = Happening("concession", vote.proposer, words, BIG, detail=detail, picture="common/trophy")
    if not frame.news.headline.isEmpty():
        draw_headline(frame, frame.news.headline, news, board.seats, None)


def vote_lost(seats: list[Seat], against: tuple[int, ...]) -> str:
    names = listed([seats[seat].name for seat in against])
    return trn("{names} wants to play on.", "{names} want to play on.", len(against), names=names)


def _waiting_words(seats: list[Seat], vote: Vote) -> str:
    name, names = seats[vote.proposer].name, listed([seats[seat].name for seat in vote.people])
    if vote.undo_to is None:
        return tr("{name} asks to end the game here. Waiting for {names}.", name=name, names=names)
    return tr("{name} asks for an undo. Waiting for {names}.", name=name, names=names)

"""Turns a guest's request into an input of its table."""

from collections.abc import Callable

from sobremesa.core.errors import BadData
from sobremesa.core.game import MALFORMED
from sobremesa.host.host import STALE
from sobremesa.host.shared.record import Newcomer, Record, Stage
from sobremesa.host.shared.refusals import Refusal, Refused
from sobremesa.host.shared.table import SharedTable
from sobremesa.host.shared.visitor import Visitor
from sobremesa.net import to_host


def carry_out(
    request: to_host.Request, visitor: Visitor, make_table: Callable[[Record], str], table: SharedTable
) -> str | None:
    """Returns a refusal, or raises it as `Refused`."""
    match request:
        case to_host.Play():
            return _play(request, visitor, table)
        case to_host.Answer():
            return _answer(request, visitor, table)
        case to_host.Undo(after):
            return table.host_for(visitor).ask_to_undo(table.seats_of(visitor), after)
        case to_host.Limit(seat, limit, after):
            table.host_for(visitor, seat).leave_limit(seat, limit, after)
        case to_host.Hold(holds):
            table.host_for(visitor).hold(table.seats_of(visitor)[0], holds)
        case to_host.Attend(attention, revision) if table.record.stage is Stage.PLAYING:
            table.host_for(visitor).see(visitor.number, attention, revision)
        case to_host.Hint(seat):
            table.note_hint(visitor, seat)
        case to_host.Sit(key, nonce, players, last_after):
            table.sit(visitor, key, nonce, [Newcomer(*player) for player in players], last_after)
        case to_host.StandUp():
            table.stand_up(visitor)
        case to_host.Say(key, text):
            table.say(visitor, key, text)
        case to_host.Admit(knock, lets_in):
            table.admit(visitor, knock, lets_in)
        case to_host.SeatBot(seat, bot, name):
            table.seat_bot(visitor, seat, bot, name)
        case to_host.StandIn(seat):
            table.stand_in(visitor, seat)
        case to_host.Remove(seat):
            table.remove(visitor, seat)
        case to_host.Reissue(seat, key):
            table.remove(visitor, seat, key)
        case to_host.Abandon():
            table.abandon(visitor)
        case to_host.Rematch():
            table.offer_rematch(visitor, make_table)
    return None


def is_only_noted(request: to_host.Request, visitor: Visitor, table: SharedTable) -> bool:
    """Most messages are screens saying that they have shown a move, and only the last of them matters."""
    if not isinstance(request, to_host.Attend) or request.id:
        return False
    try:
        return table.host_for(visitor).only_note(visitor.number, request.attention, request.revision)
    except Refused:
        return True


def _play(request: to_host.Play, visitor: Visitor, table: SharedTable) -> str | None:
    host = table.host_for(visitor, request.seat)
    assert table.timeline is not None
    decode, players = table.timeline.game.actions.decode, len(table.record.places)
    try:
        action, *then = (decode(each, players) for each in (request.action, *request.then))
    except BadData:
        return MALFORMED
    return host.submit(request.seat, action, request.after, then)


def _answer(request: to_host.Answer, visitor: Visitor, table: SharedTable) -> str | None:
    """It counts only for the very question that the guest saw."""
    host = table.host_for(visitor, request.seat)
    vote = host.status.vote
    if vote is None or request.seat not in (vote.proposer, *vote.people):
        return Refusal.NO_VOTE
    if (request.after, request.proposer, request.is_about_undo) != (
        host.revision,
        vote.proposer,
        not vote.action,
    ):
        return STALE
    host.answer(request.seat, request.agrees)
    return None

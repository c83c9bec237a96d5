"""What a shared table has to say: of its people, of its refusals and of its dice."""

from sobremesa.core.game import GAME_OVER
from sobremesa.desktop.language import plain, tr
from sobremesa.host.host import NOT_YOUR_SEAT, STALE
from sobremesa.host.shared.gathering import Chair
from sobremesa.host.shared.refusals import Refusal
from sobremesa.host.shared.shared_host import OFFERS_A_ROUND
from sobremesa.net.dice_check import Fault, Verdict


def seat_note(chair: Chair) -> str:
    """For the tag beside a name on the board."""
    if chair.has_stand_in:
        return tr("Stand-in")
    return "" if chair.is_here or chair.bot else tr("Away")


def coming_or_going(chair: Chair) -> str:
    name = plain(chair.name)
    if chair.has_stand_in:
        return tr("A bot stands in for {name}.", name=name)
    return tr("{name} is at the table.", name=name) if chair.is_here else tr("{name} is away.", name=name)


def refusal(reason: str) -> str:
    words: dict[str, str] = {
        STALE: tr("The table changed before that arrived, so nothing was done. Try again."),
        GAME_OVER: tr("The game is over."),
        NOT_YOUR_SEAT: tr("That seat is not yours."),
        Refusal.DENIED: tr("Only the table’s host can do that."),
        Refusal.TOO_FAST: tr("That came too fast. Try again in a moment."),
        Refusal.TOO_MANY_TABLES: tr("The server has no room for another table."),
        Refusal.NOT_SAVED: tr("The host could not save that, so nothing was done. Its disk may be full."),
        Refusal.NOT_AWAY: tr("That player is back."),
        Refusal.UNDO_IS_OFF: tr("This table plays without undo."),
        Refusal.NOTHING_TO_UNDO: tr("You have no move to take back."),
        Refusal.NEEDS_CONSENT: tr(
            "At this table a move stands once dice are rolled or somebody else has acted."
        ),
        Refusal.VOTE_IS_OPEN: tr("Another question is still open."),
        Refusal.ALREADY_ASKED: tr("You have asked already. You can ask again after the next move."),
        Refusal.NO_VOTE: tr("That question is no longer open."),
        Refusal.TOO_MANY_OFFERS: tr(
            "You have made your {count} offers out of turn in this round. Wait for your own turn.",
            count=OFFERS_A_ROUND,
        ),
        Refusal.OFFERS_MUTED: tr("That player has asked for no more offers."),
    }
    return words.get(reason) or tr("That cannot be done now.")


def verdict_title(verdict: Verdict) -> str:
    return tr("The dice do not check out") if verdict.fault else tr("Dice verified")


def verdict_line(verdict: Verdict) -> str:
    if verdict.fault is None:
        return tr("Dice verified: none was changed. That does not prove that the host did not look ahead.")
    return f"{verdict_title(verdict)}. {_fault(verdict)}"


def verdict_in_full(verdict: Verdict) -> str:
    if verdict.fault:
        return _fault(verdict) + "\n\n" + tr("The host’s program or its files were changed, or are damaged.")
    return "\n\n".join(
        (
            tr(
                "Before the game the host sealed a secret. This computer has now played every move again "
                "from it: each die, card and tile was the one that had to come."
            ),
            tr(
                "This does not prove that nobody looked ahead. Whoever can read the host’s disk can see the "
                "dice to come, or choose them together with the last guest to sit down. Nor does it show "
                "who chose each move. Where that matters, play on a server that no player runs."
            ),
        )
    )


def _fault(verdict: Verdict) -> str:
    if verdict.fault is Fault.SECRET:
        return tr("The host’s secret is not the one that it sealed before the game.")
    if verdict.fault is Fault.NONCES:
        return tr("The dice were not made from what this computer saw and sent.")
    if verdict.move == 0:
        return tr("The set-up is not what the sealed dice give.")
    return tr("Move {move} is the first that is not what the sealed dice give.", move=verdict.move)

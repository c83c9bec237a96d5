"""Says what went wrong between machines, and what to try, in the player's language."""

from sobremesa.desktop.language import plain, tr
from sobremesa.host.host import STALE
from sobremesa.host.shared.refusals import Refusal
from sobremesa.net.errors import Cause, NetError


def explain(error: NetError) -> str:
    words = _of_links() | _of_the_way() | _of_the_host()
    if error.cause in (Cause.BAD_HOST, Cause.BAD_PROPOSAL) and error.detail:
        return f"{words[error.cause]} ({plain(error.detail)})"
    return words[error.cause]


def explain_refusal(reason: str) -> str:
    """Of a request about seats."""
    words: dict[str, str] = {
        Refusal.FULL: tr("That seat has just been taken."),
        # Never asked again unseen: a host could refuse until the nonce gave it the seed that it wanted.
        STALE: tr("The seats changed just as you sat down. Take a seat again."),
        Refusal.NO_TEXT: tr("A player needs a name."),
        Refusal.NOT_SAVED: explain(NetError(Cause.TABLE_FAILED)),
        Refusal.TOO_MANY_TABLES: explain(NetError(Cause.TOO_MANY_TABLES)),
    }
    return words.get(reason, tr("The table does not allow that now."))


def _of_links() -> dict[Cause, str]:
    return {
        Cause.NOT_A_LINK: tr("That is neither a code of 8 characters nor a Sobremesa link."),
        Cause.BAD_CODE: tr("One character of that code is wrong. Compare it with the host’s screen."),
        Cause.CUT_LINK: tr("The end of that link is missing or changed. Copy all of it again."),
        Cause.SERVER_LINK: tr(
            "That link is a server’s, not a table’s. To host on it, paste it in a new game with an open seat."
        ),
        Cause.TABLE_LINK: tr("Hosting on a server takes the link that “sobremesa serve” printed."),
        Cause.BAD_SECRET: tr("That link no longer works: its table or its seat is gone. Ask for a new one."),
        Cause.NO_RIGHT: tr("That link gives no right to do that."),
        Cause.NO_KNOCKING: tr("That host can be joined only with a link. Ask for one."),
    }


def _of_the_way() -> dict[Cause, str]:
    no_answer = tr(
        "The host does not answer. Its computer may be asleep, or its firewall may block Sobremesa. "
        "Guest Wi-Fi or a VPN can also keep two computers apart."
    )
    return {
        Cause.NO_ANSWER: no_answer,
        Cause.TIMEOUT: no_answer,
        Cause.NO_SUCH_NAME: tr("The host’s name cannot be looked up. Is this computer online?"),
        Cause.NOT_LISTENING: tr(
            "Nothing is hosting at that address. The host must have Sobremesa open, "
            "and allowed by its firewall."
        ),
        Cause.CONNECTION_LOST: tr("The connection to the host was lost."),
        Cause.CLOSED: tr("The connection to the host was lost."),
        Cause.NO_GREETING: tr("The connection is too slow for the host."),
        Cause.NOT_SOBREMESA: tr("What answers at that address is not Sobremesa."),
        Cause.OTHER_CERTIFICATE: tr(
            "Another computer now has the host’s address, so nothing was sent to it. Ask for a new link."
        ),
        Cause.UNTRUSTED_CERTIFICATE: tr(
            "This computer does not trust the server’s certificate. It may have expired, "
            "or this Wi-Fi may want you to sign in first."
        ),
    }


def _of_the_host() -> dict[Cause, str]:
    return {
        Cause.HOST_IS_OLDER: tr("The host has an older Sobremesa, and must update it."),
        Cause.GUEST_IS_OLDER: tr("The host has a newer Sobremesa. Update yours to join."),
        Cause.NOT_LET_IN: tr("The host did not let you in, or the game began without you."),
        Cause.REMOVED: tr("The host has taken your seat back."),
        Cause.REPLACED: tr("Your seat is now open in another window or on another computer."),
        Cause.FULL: tr("That table is full."),
        Cause.BAD_HOST: tr("The host sent something that cannot be right."),
        Cause.BAD_MESSAGE: tr("The host could not read a message from this computer."),
        Cause.BAD_PROPOSAL: tr("The host will not set up that game."),
        Cause.TOO_LARGE: tr("That is too large to send."),
        Cause.TOO_FAST: tr("Messages were sent too fast for the host."),
        Cause.TOO_MANY_TRIES: tr("This computer has tried too often. Wait a minute."),
        Cause.TOO_MANY_TABLES: tr("The host has as many tables as it allows."),
        Cause.TABLE_FAILED: tr("The host cannot read or write this table’s files. Its disk may be full."),
    }

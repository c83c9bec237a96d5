"""What each step that others would feel does to them."""

from sobremesa.desktop.language import plain, tr, trn
from sobremesa.desktop.shell.screens.together.question import Wording
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.record import Stage


def quitting(games: int) -> Wording:
    return Wording(
        trn("You are hosting {n} game", "You are hosting {n} games", games),
        tr(
            "If you quit, your guests must wait until you open Sobremesa again. Nothing is lost: "
            "their clocks stop, and they reconnect by themselves."
        ),
        tr("Quit"),
        tr("Keep hosting"),
    )


def forgetting() -> Wording:
    return Wording(
        tr("Give up this game?"),
        tr(
            "The table is out of reach, so nobody is told. This computer forgets its link, "
            "and only the host can give you another."
        ),
        tr("Give it up"),
        tr("Keep it"),
    )


def leaving(gathering: Gathering) -> Wording:
    is_lobby = gathering.stage is Stage.LOBBY
    if gathering.is_manager and is_lobby:
        words = tr("Whoever has joined is told, and nobody else can sit down.")
        return Wording(tr("Cancel this table?"), words, tr("Cancel the table"), tr("Keep it open"))
    if gathering.is_manager:
        words = tr("It stops with no winner. The dice are checked, and everyone keeps a copy to play on.")
        return Wording(tr("End the game for everyone?"), words, tr("End the game"), tr("Keep playing"))
    words = tr("A bot plays it from now on, and only the host can give it back to you.")
    words = tr("It will be open for someone else.") if is_lobby else words
    return Wording(tr("Give up your seat?"), words, tr("Give up my seat"), tr("Stay"))


def removing(name: str, is_lobby: bool) -> Wording:
    words = tr("A bot plays for {name} from now on. A new link can give the seat back.", name=plain(name))
    if is_lobby:
        words = tr("The seat of {name} will be open again, to anyone who has the link.", name=plain(name))
    return Wording(tr("Remove this player?"), words, tr("Remove"), tr("Cancel"))


def reissuing(name: str) -> Wording:
    words = tr(
        "Whoever opens the new link plays as {name}, and the old one stops working at once. "
        "It is for a player who has lost the link, or changed computers.",
        name=plain(name),
    )
    return Wording(tr("Make a new link for this seat?"), words, tr("Make and copy it"), tr("Cancel"))

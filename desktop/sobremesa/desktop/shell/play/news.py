"""What a Host has to tell, in the player's language."""

from pathlib import Path

from sobremesa.core.errors import IllegalAction
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.names import opponent_name
from sobremesa.host.bot_process import ProcessEnded
from sobremesa.host.updates import BotFailed, BotReplaced

_LONGEST_CAUSE = 200


def cause_in_words(error: BaseException) -> str:
    if isinstance(error, TimeoutError):
        return tr("it took too long")
    if isinstance(error, ProcessEnded):
        return tr("its process ended")
    if isinstance(error, IllegalAction):
        return tr("it chose a move that the rules refuse")
    return plain(str(error)[:_LONGEST_CAUSE])


def bot_failure(news: BotFailed, name: str, log: Path) -> str:
    words = tr(
        "{name} failed to move ({cause}), so a legal move was played instead.",
        name=plain(name),
        cause=cause_in_words(news.cause),
    )
    return words + " " + tr("The details are in “{file}”.", file=plain(str(log)))


def bot_replacement(news: BotReplaced, name: str) -> str:
    if news.is_missing:
        return tr(
            "The bot “{bot}” is not available here, so a medium bot plays its seat.", bot=plain(news.bot)
        )
    return tr(
        "{name} keeps failing, so that seat changes from {was} to {now} for the rest of the game.",
        name=plain(name),
        was=opponent_name(news.bot),
        now=opponent_name(news.by),
    )

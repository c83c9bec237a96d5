"""What a guest checks in a host's messages, beyond their shape. Each check raises `NetError`."""

import re
from collections.abc import Iterable

from sobremesa.core.errors import SobremesaError
from sobremesa.core.log import LONGEST_NAME, Labels
from sobremesa.core.seating import is_outside
from sobremesa.host.shared.gathering import Gathering
from sobremesa.host.shared.proposal import LONGEST_CLOCK_DAYS
from sobremesa.host.shared.record import ChatLine, plain_text
from sobremesa.net.errors import Cause, NetError
from sobremesa.net.links import TABLE_NAME
from sobremesa.net.to_host import LONGEST_CHAT

_HASH = re.compile(r"[0-9a-f]{64}")
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,64}")
_MOST_KNOCKS = 50


def require(holds: object, fault: str) -> None:
    if not holds:
        raise NetError(Cause.BAD_HOST, fault)


def check_seats(seats: Iterable[int], players: int) -> None:
    require(all(0 <= seat < players for seat in seats), "it names a seat that is not there")


def check_labels(labels: Labels) -> None:
    for player in labels.players:
        _check_words(LONGEST_NAME, player.name, player.token, player.bot)
        require(player.name and not is_outside(player.bot), "it seats an outside bot, or one with no name")


def check_chat(line: ChatLine, players: int) -> None:
    check_seats([] if line.seat is None else [line.seat], players)
    _check_words(LONGEST_NAME, line.name, line.key)
    _check_words(LONGEST_CHAT, line.text)


def check_gathering(gathering: Gathering) -> None:
    try:
        blank = gathering.proposal.blank()
    except SobremesaError as error:
        raise NetError(Cause.BAD_HOST, str(error)) from None
    clock, chairs = gathering.proposal.clock, gathering.chairs
    require(clock is None or 0 < clock <= LONGEST_CLOCK_DAYS * 24 * 3600, "its clock is impossible")
    require(len(chairs) == len(blank.labels.players), "its seats are not those of its game")
    check_seats(gathering.my_seats, len(chairs))
    for chair in chairs:
        _check_words(LONGEST_NAME, chair.name, chair.token, chair.bot, chair.nonce)
        require(not is_outside(chair.bot), "it seats an outside bot")
    require(len(gathering.knocks) <= _MOST_KNOCKS and 0 <= gathering.spectators < 1000, "it has a crowd")
    _check_words(LONGEST_NAME, *(knock.name for knock in gathering.knocks))
    hashes = [gathering.commitment, *([gathering.dice_secret] if gathering.stage.has_ended else [])]
    require(all(map(_HASH.fullmatch, hashes)), "its dice are not properly sealed")
    table, secret = gathering.rematch or ("0" * 12, "")
    secrets = gathering.play_secret, gathering.watch_secret, secret
    require(TABLE_NAME.fullmatch(table) and all(map(_SECRET.fullmatch, secrets)), "its links are malformed")


def _check_words(longest: int, *texts: str) -> None:
    is_plain = all(len(text) <= longest and plain_text(text).split() == text.split() for text in texts)
    require(is_plain and not any("\n" in text or "\r" in text for text in texts), "its text is not plain")

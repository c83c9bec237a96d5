"""What a Host needs to know of a game besides its rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Generic

from sobremesa.core.fields import Json
from sobremesa.core.game import A, Action, E, S
from sobremesa.core.options import Values


@dataclass(frozen=True)
class Automatic:
    """A move that is made for a person, unless they act within `seconds`."""

    action: Action
    seconds: float
    shows_clock: bool = False


@dataclass(frozen=True)
class Daily:
    """What makes a game short enough to be a daily deal. Any change gives other deals to every date."""

    rivals: tuple[str, ...]  # characters who read no network and no clock, and so play alike everywhere
    options: Values
    close: int  # the largest final lead, either way, of a close game
    rounds_skipped: int = 0  # bots play those


class Manners(Generic[S, A, E]):
    """Each module in `games/` has one, as `MANNERS`."""

    thinking_seconds: ClassVar[float]  # the most that a bot may take over one decision, at the usual effort
    daily: ClassVar[Daily]
    offers_hold: ClassVar[bool] = False
    # Ends the game as it stands. It needs the others' consent, unless the time limit has run out.
    call_time: ClassVar[Action | None] = None

    def automatic(self, state: S, people: Collection[int]) -> Automatic | None:
        """What to play for the person to act, when there is nothing to ask them."""
        return None

    def bid_up_to(self, state: S, limit: int) -> A | None:
        """The next word of the bidder to act, who has left a limit. None if nothing is being bid for."""
        return None

    def is_bidding(self, state: S, seat: int) -> bool:
        return False

    def ends_bidding(self, events: Sequence[E]) -> bool:
        return False

    def is_chance_to_interject(self, state: S) -> bool:
        """Whether Hold stops the bots here."""
        return False

    def is_out(self, state: S, seat: int) -> bool:
        return False

    def has_set_length(self, state: S) -> bool:
        return True

    def concession(self, state: S, bot: int, person: int) -> A | None:
        """How the bot to act would end the game in that person's favour, if this is a time to think of it."""
        return None

    def is_interrupting_offer(self, state: S, seat: int, action: A) -> bool:
        """Whether it is an offer made in another player's turn, which then waits for the answer."""
        return False

    def is_muted_offer(self, state: S, seat: int, action: A) -> bool:
        return False

    def refusal_of_offer(self, state: S) -> A | None:
        """How to turn down the offer that is on the table, if one is."""
        return None

    def without_history(self, position: Json) -> Json:
        """Less what only bots remember, which can be most of it."""
        return position

    def forbid_offers(self, position: Json) -> None:
        """Change the position so that the bot to act, by its own manners, offers no deal."""


AnyManners = Manners[Any, Any, Any]


def find_manners(game_id: str) -> AnyManners:
    manners: AnyManners = import_module(f"sobremesa.host.games.{game_id}").MANNERS
    return manners

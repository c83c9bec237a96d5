"""A deal: a table and its luck, with one seat for whoever takes it on."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from hashlib import sha256

from sobremesa.core.fields import Json
from sobremesa.core.match import AnyMatch, new_match
from sobremesa.core.options import Value
from sobremesa.core.registry import find_roster
from sobremesa.core.timeline import AnyTimeline
from sobremesa.host.manners import find_manners

# It reads no network and no clock, and so plays alike on every computer and after any training.
USUAL_RIVAL = "medium"

_SEED_BYTES = 6
_MOST_TRIES = 20


@dataclass(frozen=True)
class Deal:
    game: str
    seed: int  # for a daily deal, the first that is tried
    options: tuple[tuple[str, Value], ...]  # those that are not at their defaults
    bots: tuple[str, ...]  # by seat; "" is the player's
    day: date | None = None  # if it is a daily deal

    @property
    def seat(self) -> int:
        return self.bots.index("")

    def start(self, level: str = "") -> AnyMatch:
        """With a bot of that level in the player's seat, if one is named."""
        return _begin(self, _close_seed(self) if self.day else self.seed, level)


def daily_deal(game_id: str, day: date) -> Deal:
    rules = find_manners(game_id).daily
    seed = int.from_bytes(sha256(f"daily/{game_id}/{day.isoformat()}".encode()).digest()[:_SEED_BYTES])
    return Deal(game_id, seed, tuple(rules.options.items()), ("", *rules.rivals), day)


def can_be_passed_on(timeline: AnyTimeline) -> bool:
    """Only once its dice are no secret, and if they and the options tell all of how it began."""
    setup = timeline.setup
    is_plain = setup.position is None and not setup.upcoming and not setup.sealed
    return is_plain and bool(timeline.game.winners(timeline.state))


def deal_of(timeline: AnyTimeline, seat: int, left_out: tuple[str, ...] = ()) -> Deal:
    """Of a game that `can_be_passed_on`. Other people and outside bots give way to the usual rival."""
    game, levels = timeline.game, find_roster(timeline.game.id).levels
    bots = [each.bot if each.bot in levels else USUAL_RIVAL for each in timeline.labels.players]
    bots[seat] = ""
    changed = [
        (name, timeline.setup.options[name])
        for name, default in game.options.resolve({}).items()
        if timeline.setup.options[name] != default and name not in left_out
    ]
    return Deal(game.id, timeline.setup.seed, tuple(changed), tuple(bots))


def lead_of(timeline: AnyTimeline, seat: int) -> int:
    """Over the best rival."""
    scores = list(timeline.game.scores(timeline.state))
    own = scores.pop(seat)
    return own - max(scores)


def _begin(deal: Deal, seed: int, level: str) -> AnyMatch:
    players = [f"bot:{bot or level}" if bot or level else "Player" for bot in deal.bots]
    position = _lead_up(deal, seed + 1) if deal.day else None
    return new_match(deal.game, players, dict(deal.options), seed, strict=True, position=position)


@cache
def _close_seed(deal: Deal) -> int:
    """The day's first that gives the usual rival a close game in the player's seat: many give a rout."""
    for seed in range(deal.seed, deal.seed + 2 * _MOST_TRIES, 2):
        trial = _begin(deal, seed, USUAL_RIVAL)
        trial.play_bots()
        if abs(lead_of(trial.timeline, deal.seat)) <= find_manners(deal.game).daily.close:
            break
    return seed


def _lead_up(deal: Deal, seed: int) -> Json | None:
    """Where a daily deal begins, if bots play its first rounds."""
    rounds = find_manners(deal.game).daily.rounds_skipped
    if not rounds:
        return None
    match = new_match(deal.game, [f"bot:{USUAL_RIVAL}"] * len(deal.bots), dict(deal.options), seed)
    match.play_bots(rounds)
    return match.position()

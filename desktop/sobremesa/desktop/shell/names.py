"""What players, tokens and bot levels are called."""

from collections.abc import Callable, Collection, Sequence

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.fields import Json
from sobremesa.core.log import LONGEST_NAME
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.storage.settings import Settings

OPEN = "open"  # in a plan, who plays a seat that is kept for a guest
_COPIES = ("", " II", " III", " IV", " V", " VI", " VII", " VIII")  # of a character, at one table


def known_name(settings: Settings) -> str:
    """This player's name, or nothing if they have given none."""
    name = settings.section("player").get("name")
    return name.strip()[:LONGEST_NAME] if isinstance(name, str) else ""


def own_name(settings: Settings) -> str:
    return known_name(settings) or tr("Player")


def was_asked_name(settings: Settings) -> bool:
    return "name" in settings.section("player")


def take_name(name: str, settings: Settings) -> None:
    """Whoever is at the computer. An empty name is an answer too, and is not asked for again."""
    if was_asked_name(settings) and name == known_name(settings):
        return
    settings["player"] = {"name": name}
    _reseat(settings, own_name(settings), lambda people: people if len(people) == 1 else [])


def rename_in_setups(old: str, new: str, settings: Settings) -> None:
    _reseat(settings, new, lambda people: [seat for seat in people if seat.get("name") == old][:1])


def last_token(settings: Settings, tokens: Sequence[str]) -> str:
    """This player's in a remembered set-up, or else the first."""
    for people in map(_people_of, settings.section("setups").values()):
        for seat in people:
            if (len(people) == 1 or seat.get("name") == own_name(settings)) and seat.get("token") in tokens:
                return str(seat["token"])
    return tokens[0]


def _reseat(settings: Settings, name: str, pick: Callable[[list[Json]], list[Json]]) -> None:
    """Put a name on those seats of the remembered set-ups."""
    setups = settings.section("setups")
    for setup in setups.values():
        for seat in pick(_people_of(setup)):
            seat["name"] = name
            setup.pop("summary", None)  # it may have the old name
    if setups:
        settings["setups"] = setups


def _people_of(setup: object) -> list[Json]:
    """In a stored set-up, which may be damaged."""
    seats = setup.get("players") if isinstance(setup, dict) else None
    listed = seats if isinstance(seats, list) else []
    return [seat for seat in listed if isinstance(seat, dict) and not seat.get("bot")]


def unnamed(seat: int) -> str:
    return tr("Player {seat}", seat=seat + 1)


def token_name(token: str) -> str:
    return {
        "teapot": tr("Teapot"),
        "sailboat": tr("Sailboat"),
        "cat": tr("Cat"),
        "owl": tr("Owl"),
        "guitar": tr("Guitar"),
        "rocket": tr("Rocket"),
        "crown": tr("Crown"),
        "bicycle": tr("Bicycle"),
    }[token]


def the_token(token: str) -> str:
    """Inside a sentence, where Spanish gives each its own article."""
    return {
        "teapot": tr("the teapot"),
        "sailboat": tr("the sailboat"),
        "cat": tr("the cat"),
        "owl": tr("the owl"),
        "guitar": tr("the guitar"),
        "rocket": tr("the rocket"),
        "crown": tr("the crown"),
        "bicycle": tr("the bicycle"),
    }[token]


def level_name(bot: str) -> str:
    names = {
        "": tr("Person"),
        OPEN: tr("Open seat"),
        "random": tr("Random bot"),
        "easy": tr("Easy bot"),
        "medium": tr("Medium bot"),
        "hard": tr("Hard bot"),
        "expert": tr("Expert bot"),
    }
    return names.get(bot) or (tr("{name} (bot)", name=NAMES[bot]) if bot in NAMES else plain(bot))


def opponent_name(bot: str) -> str:
    """Whoever plays a seat, in a list: "Lola (easy bot)"."""
    level, name = level_name(bot), NAMES.get(bot, "")
    return level if name in level else tr("{name} ({level:lower})", name=name, level=level)


def kind_picture(bot: str) -> str:
    """In the assets' art, for whoever plays a seat."""
    others = {"": "common/person", OPEN: "common/chair"}
    return f"cast/{bot}" if bot in NAMES else others.get(bot, "common/bot")


def seat_name(character: str, taken: Collection[str]) -> str:
    return next(name for copy in _COPIES if (name := NAMES[character] + copy) not in taken)


def is_given_name(name: str) -> bool:
    """Whether it is a character's, and so goes when the seat changes hands."""
    return any(name == own + copy for own in NAMES.values() for copy in _COPIES)

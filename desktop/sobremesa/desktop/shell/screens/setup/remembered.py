"""What the settings keep for next time: each game's last set-up, and the family's presets and streets."""

from dataclasses import asdict

from PySide6.QtCore import QLocale

from sobremesa.core.errors import SobremesaError
from sobremesa.core.fields import Field
from sobremesa.core.log import LONGEST_NAME, Player, Town
from sobremesa.core.options import Values
from sobremesa.core.registry import find_game
from sobremesa.core.saves.records import read_town, town_data
from sobremesa.desktop.language import language_code, tr
from sobremesa.desktop.setup_guide import Region, find_guide
from sobremesa.desktop.shell.names import OPEN, own_name, seat_name, unnamed
from sobremesa.desktop.shell.progress.profiles import Profiles
from sobremesa.desktop.shell.screens.setup import summary
from sobremesa.desktop.shell.screens.setup.plan import CLOCKS, UNDO_RULES, Plan
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.table import theme

LONGEST_LIMIT = 600  # minutes


def local_scenery(game_id: str) -> Values:
    locale = QLocale.system()
    currency = locale.currencySymbol(QLocale.CurrencySymbolFormat.CurrencyIsoCode)
    region = Region(language_code(), QLocale.territoryToCode(locale.territory()), currency)
    return find_guide(game_id).local_scenery(region)


def first_plan(game_id: str, settings: Settings) -> Plan:
    options = find_game(game_id).options.resolve(local_scenery(game_id))
    plan = Plan(game_id, [Player(own_name(settings), "", theme.TOKENS[0])], options)
    while len(plan.players) < find_guide(game_id).usual_players:
        plan.add_bot()
    return plan


def last_plan(game_id: str, services: Services) -> Plan:
    try:
        plan = _read_plan(game_id, services)
    except SobremesaError:
        plan = first_plan(game_id, services.settings)
    plan.seat_at_the_computer(services.profiles.current)
    plan.server = services.tickets.server("chosen")
    return plan


def duel_plan(game_id: str, rival: str, services: Services) -> Plan:
    """Whoever is at the computer against one character, by the last rules, on equal terms."""
    plan = last_plan(game_id, services)
    usual = find_game(game_id).options.resolve({})
    plan.options |= {name: usual[name] for name in plan.by_seat()}
    plan.players = [
        Player("", "", theme.TOKENS[0]),
        Player(seat_name(rival, [own_name(services.settings)]), rival, theme.TOKENS[1]),
    ]
    plan.seat_at_the_computer(services.profiles.current)
    return plan


def last_scenery(game_id: str, services: Services) -> Values:
    """Such as the city and the currency, which no rule reads."""
    options = last_plan(game_id, services).options
    return {name: options[name] for name in find_guide(game_id).scenery}


def _read_plan(game_id: str, services: Services) -> Plan:
    game, kinds = find_game(game_id), [OPEN, *services.seat_kinds(game_id)]
    stored = Field(services.settings.section("setups"), "setups")[game_id]
    players = [
        Player(
            seat["name"].text(LONGEST_NAME),
            str(seat["bot"].value) if seat["bot"].value in kinds else "easy",
            seat["token"].word(theme.TOKENS),
        )
        for seat in stored["players"].each(game.fewest_players, game.most_players)
    ]
    plan = Plan(
        game_id,
        players,
        game.options.resolve(local_scenery(game_id) | stored["options"].mapping()),
        stored["strict"].flag(),
        stored.get("minutes", 0).whole(0, LONGEST_LIMIT),
        own_town(game_id, services.settings) if stored.get("own_streets", False).flag() else None,
        stored["clock"].whole(0, CLOCKS[-1]) if stored.get("clock", 0).value in CLOCKS[1:] else 0,
        stored.get("undo", UNDO_RULES[0]).word(UNDO_RULES),
        stored.get("on_server", False).flag(),
    )
    plan.by_seat()  # refuses options for more seats than there are
    return plan


def remember(plan: Plan, settings: Settings) -> None:
    """A city or a currency that was left as it came is not stored, and so goes on following the language."""
    local = local_scenery(plan.game)
    stored = {
        "game": plan.game,
        "players": [asdict(player) for player in plan.players],
        "options": {name: value for name, value in plan.options.items() if local.get(name) != value},
        "strict": plan.strict,
        "minutes": plan.minutes,
        "own_streets": plan.town is not None,
        "clock": plan.clock,
        "undo": plan.undo,
        "on_server": plan.is_on_server,
    }
    settings["setups"] = {**settings.section("setups"), plan.game: stored}
    keep_summary(plan, settings)


def enrol_people(plan: Plan, profiles: Profiles) -> None:
    """A name that is new becomes a profile. A seat with none is a guest's, and has no record."""
    people = [player for player in plan.players if not player.bot]
    guests = {tr("Player"), *map(unnamed, range(len(plan.players)))}
    is_seated = any(profiles.named(player.name) == profiles.current for player in people)
    enrol = profiles.add if is_seated else profiles.enrol  # another's name is not for a seated newcomer
    named = [
        profiles.named(player.name) or enrol(player.name, player.token)
        for player in people
        if player.name not in guests
    ]
    # With several people, the first need not be whoever uses this computer.
    if len(people) == 1:
        profiles.choose(named[0] if named else profiles.current)
        profiles.give_token(profiles.current, people[0].token)
    elif people:
        profiles.choose(profiles.current)  # which counts as having been asked for a name


def keep_summary(plan: Plan, settings: Settings) -> None:
    """The home screen shows it, and so need not load the game."""
    setups = settings.section("setups")
    words = {"language": language_code(), "company": summary.company(plan), "rules": summary.in_force(plan)}
    if isinstance(setups.get(plan.game), dict):
        settings["setups"] = {**setups, plan.game: {**setups[plan.game], "summary": words}}


def own_town(game_id: str, settings: Settings) -> Town | None:
    try:
        return read_town(Field(settings.section("towns").get(game_id), "town"))
    except SobremesaError:
        return None


def store_town(game_id: str, town: Town | None, settings: Settings) -> None:
    settings["towns"] = {**settings.section("towns"), game_id: town and town_data(town)}


def own_presets(game_id: str, settings: Settings) -> dict[str, Values]:
    """The presets that this family has saved."""
    stored, presets = settings.section("presets").get(game_id), {}
    for name, options in stored.items() if isinstance(stored, dict) else ():
        try:
            presets[name[:LONGEST_NAME]] = find_game(game_id).options.resolve(Field(options, name).mapping())
        except SobremesaError:
            continue  # it stays in the file
    return presets


def store_preset(game_id: str, name: str, options: Values | None, settings: Settings) -> None:
    """None deletes it."""
    section = settings.section("presets")
    stored = section.get(game_id)
    presets = {**stored, name: options} if isinstance(stored, dict) else {name: options}
    settings["presets"] = {
        **section,
        game_id: {key: value for key, value in presets.items() if value is not None},
    }

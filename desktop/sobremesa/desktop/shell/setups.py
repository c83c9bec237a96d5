"""How a game is to be set up, and remembering that for next time."""

from dataclasses import asdict, dataclass, replace

from sobremesa.core.errors import SobremesaError
from sobremesa.core.fields import Field
from sobremesa.core.log import LONGEST_NAME, Player, TimeLimit
from sobremesa.core.match import AnyMatch, Match, new_match
from sobremesa.core.options import Values
from sobremesa.core.registry import find_game
from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.shell.names import BOT_NAMES, own_name
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.storage.settings import Settings
from sobremesa.desktop.table import theme
from sobremesa.desktop.table.board import find_presenter, seats_of


@dataclass
class Plan:
    game: str
    players: list[Player]
    options: Values
    strict: bool = False

    def start(self, seed: int | None = None) -> AnyMatch:
        # Seated as people first: the window runs the bots, and a name from a save must not be imported.
        people = [replace(player, bot="") for player in self.players]
        timeline = new_match(self.game, people, self.options, seed, strict=self.strict).timeline
        timeline.labels = replace(timeline.labels, players=tuple(self.players))
        return Match(timeline)

    def add_bot(self, level: str = "easy") -> None:
        name = next(name for name in BOT_NAMES if all(player.name != name for player in self.players))
        token = next(token for token in theme.TOKENS if all(player.token != token for player in self.players))
        self.players.append(Player(name, level, token))


def quick_plan(game_id: str, settings: Settings) -> Plan:
    plan = Plan(
        game_id, [Player(own_name(settings), "", theme.TOKENS[0])], find_game(game_id).options.resolve({})
    )
    while len(plan.players) < find_presenter(game_id).usual_players:
        plan.add_bot()
    return plan


def last_plan(game_id: str, services: Services) -> Plan:
    game, kinds = find_game(game_id), services.seat_kinds(game_id)
    try:
        stored = Field(services.settings.section("setups"), "setups")[game_id]
        players = [
            Player(
                seat["name"].text(LONGEST_NAME),
                str(seat["bot"].value) if seat["bot"].value in kinds else "easy",
                seat["token"].word(theme.TOKENS),
            )
            for seat in stored["players"].each(game.fewest_players, game.most_players)
        ]
        return Plan(
            game_id, players, game.options.resolve(stored["options"].mapping()), stored["strict"].flag()
        )
    except SobremesaError:
        return quick_plan(game_id, services.settings)


def remember(plan: Plan, settings: Settings) -> None:
    settings["setups"] = {**settings.section("setups"), plan.game: asdict(plan)}
    if person := next((player for player in plan.players if not player.bot), None):
        settings["player"] = {"name": person.name}


def rematch(timeline: AnyTimeline, same_dice: bool) -> AnyMatch:
    """With `same_dice` everyone moves on one seat, and so gets dice that all have seen: it is assisted."""
    setup, tokens = timeline.setup, [seat.token for seat in seats_of(timeline)]
    players = [
        replace(player, token=token) for player, token in zip(timeline.labels.players, tokens, strict=True)
    ]
    if same_dice:
        players.append(players.pop(0))
    plan = Plan(timeline.game.id, players, setup.options, setup.strict)
    match, limit = plan.start(setup.seed if same_dice else None), timeline.labels.time_limit
    match.timeline.labels = replace(
        match.timeline.labels, assisted=same_dice, time_limit=limit and TimeLimit(limit.minutes)
    )
    return match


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

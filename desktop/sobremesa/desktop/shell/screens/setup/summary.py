"""A plan in words: who plays, what differs from the standard game, and how long it should take."""

import math
from collections import Counter

from sobremesa.core.ai.cast import NAMES
from sobremesa.core.options import Switch, Values
from sobremesa.core.registry import find_game
from sobremesa.desktop.language import listed, plain, tr, trn
from sobremesa.desktop.setup_guide import find_guide
from sobremesa.desktop.shell.names import OPEN
from sobremesa.desktop.shell.screens.setup.plan import DAY, HOUR, MINUTE, Plan

SEPARATOR = "\u00a0· "

_MINUTES_A_STEP = 5


def house_rules(game_id: str, options: Values) -> list[str]:
    """The table's rules that are not as standard, and have some effect."""
    guide, rules = find_guide(game_id), []
    for name, option in find_game(game_id).options.by_name.items():
        is_idle = name in guide.scenery or (name in guide.needs and not options[guide.needs[name]])
        if is_idle or options[name] == option.default:
            continue
        title, value = guide.option_caption(name).title, guide.value_in_words(option, options[name], options)
        if isinstance(option, Switch) and options[name]:
            rules.append(title)
        else:
            rules.append(value if value.startswith(title) else stated(title, value))
    return rules


def table_rules(plan: Plan) -> list[str]:
    rules = house_rules(plan.game, plan.options)
    if plan.minutes:
        rules.append(
            stated(tr("Time limit"), tr("{minutes} min", minutes=plan.minutes).replace(" ", "\u00a0"))
        )
    if plan.strict and not plan.is_shared:
        rules.append(tr("Strict undo"))
    return rules


def clock_length(seconds: int) -> str:
    if not seconds:
        return tr("No limit")
    if seconds % DAY == 0:
        return trn("{n} day a move", "{n} days a move", seconds // DAY)
    if seconds % HOUR == 0:
        return trn("{n} hour a move", "{n} hours a move", seconds // HOUR)
    if seconds % MINUTE == 0:
        return trn("{n} minute a move", "{n} minutes a move", seconds // MINUTE)
    return trn("{n} second a move", "{n} seconds a move", seconds)


def undo_rule(rule: str) -> str:
    return {"ask": tr("If the others agree"), "own": tr("Only your own last move"), "off": tr("Never")}[rule]


def seat_rules(plan: Plan, seat: int) -> list[str]:
    guide = find_guide(plan.game)
    return [
        guide.value_name(name, numbers[seat])
        if name in guide.overrides
        else "+" + guide.unit(name, plan.options).written(numbers[seat])
        for name, numbers in plan.by_seat().items()
        if numbers[seat]
    ]


def in_force(plan: Plan) -> str:
    rules = table_rules(plan)
    for seat, player in enumerate(plan.players):
        if own := seat_rules(plan, seat):
            rules.append(f"{plain(player.name)}: {listed(own)}")
    return SEPARATOR.join(rules) or tr("The standard rules")


def company(plan: Plan) -> str:
    """Whom Play now would seat."""
    kinds = Counter(player.bot for player in plan.players)
    people = kinds.pop("", 0)
    parts = [tr("You") if people == 1 else trn("{n} person", "{n} people", people)] if people else []
    if guests := kinds.pop(OPEN, 0):
        parts.append(trn("{n} open seat", "{n} open seats", guests))
    return listed(parts + ([_bots([*kinds.elements()])] if kinds else []))


def length(plan: Plan, options: Values | None = None) -> str:
    """Of this table's game, by its own rules or by other `options`."""
    guide, seats = find_guide(plan.game), len(plan.players)
    rounds, turns = guide.length(options or plan.options, seats)
    person, bot = guide.seconds_a_turn
    seconds = turns * sum(person if player.bot in ("", OPEN) else bot for player in plan.players) / seats
    if 0 < plan.minutes < seconds / 60:
        minutes, rounds = plan.minutes, math.ceil(rounds * plan.minutes * 60 / seconds)
    else:
        minutes = _MINUTES_A_STEP * math.ceil(seconds / 60 / _MINUTES_A_STEP)
        minutes = min(minutes, plan.minutes or minutes)
    return trn("About {minutes} min · {n} round", "About {minutes} min · {n} rounds", rounds, minutes=minutes)


def stated(title: str, value: str) -> str:
    is_word = value[:2].isalpha()  # and not a sum such as M900
    return f"{title}: {value[0].lower() + value[1:] if is_word else value}"


def _bots(bots: list[str]) -> str:
    names = ", ".join(NAMES.get(bot) or plain(bot) for bot in dict.fromkeys(bots))
    return trn("{n} bot ({names})", "{n} bots ({names})", len(bots), names=names)

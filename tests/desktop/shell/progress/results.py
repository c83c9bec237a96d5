"""Results made up to order."""

import secrets
from datetime import date

from sobremesa.core.ai.cast import NAMES
from sobremesa.desktop.shell.storage.results import Finished, Result


def add_game(services, order, game="burgundy", **more):
    """`order` is the finishing order, of bots' ids and people's names."""
    people = [None if who in NAMES else services.profiles.named(who) for who in order]
    fields = {
        "assisted": False,
        "profiles": [person.id if person else "" for person in people],
        "places": [*range(1, len(order) + 1)],
        **more,
    }
    names, bots = [NAMES.get(who, who) for who in order], [who if who in NAMES else "" for who in order]
    scores = [100 - place for place in range(len(order))]
    line = Finished(
        secrets.token_hex(6), Result(game, date.today().isoformat(), names, bots, scores, [0], **fields)
    )
    services.records.add(line)
    return line.key


def rating(services, name, game="burgundy"):
    return services.ledger.rating(services.profiles.named(name), game)

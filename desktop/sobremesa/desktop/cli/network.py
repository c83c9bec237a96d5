"""The commands that host tables. They load the network's libraries only when they run, and never Qt."""

import json
from argparse import Namespace
from dataclasses import asdict

from sobremesa.desktop.cli.outcome import SUCCESS
from sobremesa.desktop.cli.terminal import say


def serve(args: Namespace) -> int:
    from sobremesa.net.server.service import Service

    service = Service(args.data, args.bind, args.port, args.behind_proxy, args.announce, args.max_tables)
    service.run(lambda link: print(json.dumps({"link": str(link)}), flush=True))
    return SUCCESS


def table(args: Namespace) -> int:
    from sobremesa.net import create_table

    links = create_table(args.server_link, args.game, args.players, dict(args.option), args.clock, args.undo)
    say(json.dumps(asdict(links)))
    return SUCCESS

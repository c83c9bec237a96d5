"""Plays, undoes and autosaves until it is killed, printing each step's number once it is safe to show."""

import itertools
import os
import sys
from pathlib import Path
from random import Random

from sobremesa.core import new_match
from sobremesa.core.saves.working_copy import WorkingCopy
from tests.core.playing import people, random_move


def steps(game, seed):
    """The same timeline again and again, one step further each time."""
    match, rng = new_match(game, people(3), seed=seed), Random(seed)
    while True:
        yield match.timeline
        if match.to_act is None or rng.random() < 0.2:
            match.undo()
        else:
            match.play(*random_move(match, rng))


if __name__ == "__main__":
    timelines = steps(sys.argv[1], int(sys.argv[2]))
    # So few spare lines that some kills fall in a rewrite of the whole file.
    copy = WorkingCopy(next(timelines), Path(sys.argv[3]), most_spare_lines=10)
    for number in itertools.count():
        copy.sync()
        os.write(sys.stdout.fileno(), b"%d\n" % number)
        next(timelines)

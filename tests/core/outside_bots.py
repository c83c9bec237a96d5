"""Bots as a user would write them, good and bad."""

import time


class First:
    def choose(self, position, legal, rng):
        return legal[0]


class Chatty:
    def choose(self, position, legal, rng):
        print("Hmm.")
        return rng.choice(legal)


class Vandal:
    """Wrecks everything that it is given, after choosing as `First` does."""

    def choose(self, position, legal, rng):
        action = legal[0]
        wreck([position, legal])
        return action


class Crasher:
    def choose(self, position, legal, rng):
        raise RuntimeError("\x1b[2Jout of ideas")


class Quitter:
    def choose(self, position, legal, rng):
        raise SystemExit(0)


class Babbler:
    def choose(self, position, legal, rng):
        return "roll"


class Stubborn:
    """Plays its first action for ever, legal or not."""

    action = None

    def choose(self, position, legal, rng):
        self.action = self.action or legal[-1]
        return self.action


class Dozer:
    """Takes 0.6 s over its second decision."""

    decisions = 0

    def choose(self, position, legal, rng):
        self.decisions += 1
        time.sleep(0.6 if self.decisions == 2 else 0)
        return legal[0]


class LateRiser(First):
    def __init__(self):
        time.sleep(0.6)


def wreck(data):
    if isinstance(data, (dict, list)):
        for item in data.values() if isinstance(data, dict) else data:
            wreck(item)
        data.clear()

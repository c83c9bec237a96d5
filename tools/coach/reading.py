"""A sample of the hints that `hints` gave, in both languages, to be read as a player would."""

from importlib import import_module

from PySide6.QtCore import QCoreApplication

from sobremesa.core import load_match
from sobremesa.core.ai.coach import Reason
from sobremesa.desktop.narration import narrator_for, steps_of
from sobremesa.desktop.shell.translations import use_language
from tools.coach.stock import Stock


def read(stock: Stock, count: int, rivals: list[str]) -> None:
    _application = QCoreApplication.instance() or QCoreApplication()  # it holds the translations
    rows = stock.rows(f"hints-{'-'.join(rivals)}")
    given = [(number, hint) for number, row in enumerate(rows) for hint in row["hints"]]
    sample = stock.rng("reading").sample(given, min(count, len(given)))
    false_claims = import_module(f"tests.core.{stock.game.id}.coach.claims").false_claims
    general, claims, false = 0, 0, 0
    for number, hint in sample:
        timeline = load_match(stock.hinted_path(rivals, number)).timeline
        position, narrator = stock.position(timeline, hint["move"] - 1), narrator_for(timeline)
        state, seat = stock.state(position), position["to_act"]
        lines = [stock.decode(line, position) for line in hint["lines"]]
        grounds = [Reason(*parts) for parts in hint["grounds"]]
        print(f"\nGame {number}, move {hint['move']}: {narrator.progress(state)}")
        for title, line in zip(("Hint", "Next best"), lines, strict=False):
            steps = steps_of(stock.game, narrator, state, seat, line)
            print(f"  {title}: {'; '.join(step.words for step in steps)}")
        for language in ("es", "en"):
            use_language(language)
            print(f"  {language}: {' '.join(narrator.reason(state, seat, each) for each in grounds)}")
        general += {reason.id for reason in grounds} <= stock.coach.general_reasons
        claims += len(grounds)
        for reason in false_claims(state, lines[0], lines[-1], grounds):
            false += 1
            print(f"  FALSE: {reason}")
    print(f"\nOf {len(sample)} hints, {general} give only a general reason")
    print(f"Of their {claims} reasons, {false} do not hold on the board")

"""Everyone at this computer: their ratings, how they stand against one another, and against the bots."""

from PySide6.QtWidgets import QFrame, QWidget

from sobremesa.desktop.language import number, tr
from sobremesa.desktop.shell.progress import figures
from sobremesa.desktop.shell.progress.ledger import Ledger
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.screens.progress.parts import Cell, grid, panel, token_of, what_fills_it
from sobremesa.desktop.shell.screens.progress.tally import tally
from sobremesa.desktop.shell.widgets.controls import ShortLabel, label, row, set_tip

_PAIRS = 28  # as many as eight people make


def family_card(ledger: Ledger, profiles: list[Profile], game_id: str) -> QFrame:
    ratings = {profile.id: ledger.rating(profile, game_id) for profile in profiles}
    known, rows = figures.all_feats(game_id).keys(), list[list[Cell]]()
    for profile in sorted(profiles, key=lambda each: (not ratings[each.id].games, -ratings[each.id].mean)):
        games, rating = ledger.games_of(profile, game_id), ratings[profile.id]
        wins = sum(seat in entry.result.winners for entry, seat in games)
        counts = len(games), wins, len(figures.feats_done(games).keys() & known)
        rows.append(
            [
                _person(profile),
                label(rating.shown if rating.games else "—", "strong"),
                *map(number, counts),
            ]
        )
    table = grid([tr("Name"), tr("Rating"), tr("Played"), tr("Won"), tr("Feats")], rows)
    aside = tr("Add the others under “People…”") if len(profiles) == 1 else ""
    return panel(tr("The family table"), aside, table)


def head_to_head_card(ledger: Ledger, profiles: list[Profile], game_id: str) -> QFrame:
    ahead, by_id = figures.head_to_head(ledger.entries(game_id)), {each.id: each for each in profiles}
    pairs = [(one, other) for one, other in ahead if (ahead[one, other], one) > (ahead[other, one], other)]
    pairs.sort(key=lambda pair: -ahead[pair] - ahead[pair[::-1]])
    if not pairs:
        words = tr("When two of you play in the same game, your score against each other is kept here.")
        return panel(tr("Head to head"), "", what_fills_it(words))
    rows: list[list[Cell]] = [
        [
            _person(by_id[one]),
            label(f"{number(ahead[one, other])} – {number(ahead[other, one])}", "strong"),
            _person(by_id[other]),
        ]
        for one, other in pairs[:_PAIRS]
    ]
    return panel(tr("Head to head"), tr("Who finished ahead"), grid([], rows, wide=(0, 2)))


def against_card(ledger: Ledger, game_id: str) -> QFrame:
    title = tr("Everyone together")
    if not (
        rows := tally([entry.result for entry in ledger.entries(game_id) if not entry.is_abandoned], game_id)
    ):
        return panel(title, "", what_fills_it(tr("Finish a game, and its result will be counted here.")))
    headings = [tr("Against"), tr("Played"), tr("Won"), tr("Assisted"), tr("Win rate"), tr("Best score")]
    cells: list[list[Cell]] = [[ShortLabel(name), *counts] for name, *counts in rows]
    return panel(title, tr("By the strongest rival at the table"), grid(headings, cells))


def _person(profile: Profile) -> QWidget:
    made = QWidget()
    made.setLayout(row(token_of(profile), ShortLabel(profile.shown), gap=6))
    set_tip(made, profile.shown)
    return made

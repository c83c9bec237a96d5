"""What a game did for its people's records, in one line for its ending."""

from sobremesa.desktop.language import listed, tr, trn
from sobremesa.desktop.shell.progress import figures
from sobremesa.desktop.shell.progress.ledger import Ledger
from sobremesa.desktop.shell.progress.profiles import Profile
from sobremesa.desktop.shell.storage.results import Finished

_MOST_RATINGS, _MOST_FEATS = 4, 2  # that fit the line


def earned_by(game: Finished, ledger: Ledger, profiles: list[Profile]) -> str:
    game_id, known = game.result.game, figures.all_feats(game.result.game)
    is_alone, ratings, feats = game.result.bots.count("") == 1, [], []
    for profile in profiles:
        name = "" if is_alone else profile.short
        if change := ledger.changes(profile, game_id).get(game.key):
            ratings.append(f"{name} {change}".lstrip())
        for feat, games in figures.feats_done(ledger.games_of(profile, game_id)).items():
            if games[0].key == game.key and feat in known:
                feats.append(f"{known[feat].title} ({name})" if name else known[feat].title)
    parts = [tr("Rating: {rating}", rating=", ".join(ratings[:_MOST_RATINGS]))] if ratings else []
    if len(feats) > _MOST_FEATS:
        parts.append(trn("{n} new feat", "{n} new feats", len(feats)))
    elif feats:
        parts.append(trn("New feat: {feats}", "New feats: {feats}", len(feats), feats=listed(feats)))
    return "  ·  ".join(parts) or (tr("Played with help, so not rated") if game.result.assisted else "")

"""What a list needs to know of a game, so that it need not fold the moves."""

from typing import NamedTuple

from sobremesa.core.timeline import AnyTimeline
from sobremesa.desktop.language import language_code


class Summary(NamedTuple):
    game: str
    title: str
    identity: str
    names: list[str]
    bots: list[str]  # "" for a person
    ratings: list[int]  # on the ladder; 0 for whoever is not on it
    scores: list[int]  # as the table shows them
    winners: list[int]
    is_over: bool  # it has ended, or every person is out
    is_blank: bool
    progress: str  # as the table words it,
    language: str  # in this language


def summary_of(timeline: AnyTimeline) -> Summary:
    # The home screen opens sooner without these, and seldom has to read a save.
    from sobremesa.core.analysis.ladder import ladder
    from sobremesa.desktop.narration import narrator_for
    from sobremesa.host.manners import find_manners
    from sobremesa.host.outcome import identity_of

    game, labels, state, narrator = timeline.game, timeline.labels, timeline.state, narrator_for(timeline)
    people, winners = labels.people(), game.winners(state)
    is_lost = bool(people) and all(find_manners(game.id).is_out(state, seat) for seat in people)
    ratings = {rung.id: rung.rating for rung in ladder(game.id)}
    return Summary(
        game.id,
        labels.title,
        identity_of(timeline),
        [player.name for player in labels.players],
        [player.bot for player in labels.players],
        [ratings.get(player.bot, 0) for player in labels.players],
        [score * narrator.score_scale for score in game.scores(state)],
        winners,
        bool(winners) or is_lost,
        is_blank(timeline),
        narrator.progress(state),
        language_code(),
    )


def is_blank(timeline: AnyTimeline) -> bool:
    """Whether nobody has named it or played in it. The bots that sit before a person move by themselves."""
    game, labels = timeline.game, timeline.labels
    is_named = labels.title and not timeline.setup.deal  # a deal comes with its title
    if is_named or game.winners(timeline.state) or not all(move.auto for move in timeline.moves):
        return False
    is_first_round = game.rounds(timeline.state) == game.rounds(timeline.state_at(0))
    return not timeline.moves or (bool(labels.people()) and is_first_round)

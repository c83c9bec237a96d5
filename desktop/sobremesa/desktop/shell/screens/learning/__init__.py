"""Learning a game: its rules, a lesson, a coached game and lessons in strategy."""

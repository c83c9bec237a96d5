"""The parts of `survey_coach` and `mine_puzzles`. docs/coach.md describes both."""

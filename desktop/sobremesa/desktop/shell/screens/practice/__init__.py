"""The screens of daily deals, challenges and puzzles."""

"""What each person has made of daily deals, challenges and puzzles."""

"""Setting up a game, from the new-game screen to the welcome at the table."""

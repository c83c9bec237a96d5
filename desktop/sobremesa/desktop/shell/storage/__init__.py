"""What is kept on this computer: games, settings and results."""

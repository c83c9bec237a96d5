"""What a bot and a coach are, and the networks that they use."""

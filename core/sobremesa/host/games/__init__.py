"""Each game's table manners."""

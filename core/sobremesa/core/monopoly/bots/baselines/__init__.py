"""Fixed yardsticks for the arena."""

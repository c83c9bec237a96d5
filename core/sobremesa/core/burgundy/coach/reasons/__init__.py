"""Why one turn is better than another, as ids and the numbers that their sentences need."""

"""Lead the window among the screens of deals, and of puzzles. They load when they are first asked for."""

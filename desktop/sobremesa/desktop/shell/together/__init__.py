"""Leads a player from screen to screen on the way to a shared table, and away from it."""

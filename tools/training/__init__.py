"""Trains the networks of both games. docs/training.md describes it."""

"""Hints and reviews, with their reasons."""

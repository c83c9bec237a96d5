"""Trying out choices, to find the one that is valued highest."""

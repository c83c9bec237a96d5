"""Carries messages to and from shared tables, and keeps those on disk."""

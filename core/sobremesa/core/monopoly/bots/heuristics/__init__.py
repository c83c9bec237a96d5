"""Rules of thumb, which need no network."""

"""The people who share this computer, and what their games add up to."""

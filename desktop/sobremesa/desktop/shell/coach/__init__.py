"""What the screens share of the coach: its words, hints, the tutor and reports."""

"""What is worked out from whole matches: tournaments, speed, reviews and verification."""

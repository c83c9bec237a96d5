"""A person’s progress, the family’s table, and the people who share this computer."""

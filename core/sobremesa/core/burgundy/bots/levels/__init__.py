"""The opponents that players choose from."""

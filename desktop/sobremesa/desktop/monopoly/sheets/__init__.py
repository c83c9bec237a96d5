"""The papers that are laid over the table."""

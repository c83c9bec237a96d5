"""Controls and styles that any screen may use."""

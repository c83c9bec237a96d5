"""A table whose people sit at different machines. Like the Host, it has no socket and is given the time."""

"""Who may move, and when. No Qt, no socket and no clock of its own. None of it is public yet."""

__all__: list[str] = []

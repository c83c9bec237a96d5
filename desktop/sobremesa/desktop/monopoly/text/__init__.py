"""Names, narration, refusals and reasons. Nothing here loads Qt."""

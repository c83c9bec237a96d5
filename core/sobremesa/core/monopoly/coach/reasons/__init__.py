"""Why a line is advised: facts about the board, found by comparing it with another line."""

"""How a game ends on screen: the final count, the podium, and the farewell to whoever goes out."""

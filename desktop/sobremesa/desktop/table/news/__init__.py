"""Headlines and the recap, laid on whatever room a board leaves for them."""

"""A position as the network sees it from one seat: a row of bytes, made of blocks.

Only the standard board's spaces have inputs of their own, so most of what is learned on one board carries
over to the others. Changing any input means training the network again.
"""

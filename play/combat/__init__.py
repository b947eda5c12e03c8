"""A fight: who is in it, whose turn it is, and what they do."""

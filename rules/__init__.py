"""The game as plain typed values and functions. Dice and time are passed in."""

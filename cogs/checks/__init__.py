"""`/roll` and `/check`, and the card that shows a roll."""

"""`/character` and `/condition`, with the sheets, libraries and pasted profiles that `/npc` shows too."""

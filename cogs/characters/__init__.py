"""`/character`, `/npc` and `/condition`."""

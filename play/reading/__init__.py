"""What users type, read into the game's values."""

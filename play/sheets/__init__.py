"""Characters: making and changing them, and their wounds."""

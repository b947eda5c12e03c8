"""Characters: making and changing them, their effects, and their wounds."""

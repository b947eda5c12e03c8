"""Discord: one cog a feature, its buttons and forms, and the cards that show outcomes."""

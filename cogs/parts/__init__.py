"""The pieces of cards, options and buttons that several features share."""

"""Measures the bot beside one that does nothing: `python -m bench`."""

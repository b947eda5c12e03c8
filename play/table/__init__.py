"""The table as a whole: its GMs, its log, and its data."""

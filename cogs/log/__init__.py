"""`/undo`, `/log` and `/party`."""

"""The GM's desk: `/undo`, `/log` and `/party`."""

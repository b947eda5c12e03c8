"""`/gear` and `/vehicle`."""

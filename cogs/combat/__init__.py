"""`/attack`, `/defend` and `/act`."""

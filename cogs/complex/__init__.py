"""`/complex` and its progress card."""

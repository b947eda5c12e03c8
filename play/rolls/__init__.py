"""Checks of every kind, and the one way in which dice are rolled."""

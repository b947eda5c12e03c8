"""Checks of every kind."""

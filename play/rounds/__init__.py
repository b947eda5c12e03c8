"""Whose turn and which round it is, in fights and in complex checks."""

"""The cards and presses behind `/character build`."""

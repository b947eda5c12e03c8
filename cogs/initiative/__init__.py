"""`/initiative`: the tracker and the turn call."""

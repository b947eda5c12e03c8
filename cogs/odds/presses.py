"""The button that shows what Ego buys."""

from cogs.boundary.press import Press


class EgoOdds(Press, frozen=True, tag="ego-odds"):
    pass

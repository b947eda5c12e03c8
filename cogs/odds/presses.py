"""The button that shows what Ego buys."""

from cogs.boundary.press import Press


class EgoOdds(Press, frozen=True, tag="ego-odds"):
    """The button beside the call for initiative that shows the odds for each amount of Ego."""

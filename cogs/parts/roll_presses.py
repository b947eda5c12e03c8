"""The buttons under a roll's card."""

from cogs.boundary.press import Press


class Reveal(Press, frozen=True, tag="reveal"):
    entry: int


class RollAgain(Press, frozen=True, tag="again"):
    entry: int

"""The buttons under a roll's card."""

from cogs.boundary.press import Press


class Reveal(Press, frozen=True, tag="reveal"):
    """Show the secret roll of this journal entry to the channel."""

    entry: int


class RollAgain(Press, frozen=True, tag="again"):
    """Make a new roll with the options of this journal entry's roll."""

    entry: int

"""The buttons under a refusal or a question, which take the stopped action up again from its draft."""

from cogs.boundary.press import Press


class CarryOn(Press, frozen=True, tag="carry-on"):
    """The button that answers a question with yes."""

    draft: int
    step: int = 0


class TakeGuess(CarryOn, frozen=True, tag="take-guess"):
    """The button that accepts the bot's guess at a misspelt word."""


class Correct(Press, frozen=True, tag="correct"):
    """The button that opens a refused form again, with what was typed."""

    draft: int

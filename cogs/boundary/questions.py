"""The buttons under a refusal or a question, which take the stopped action up again from its draft."""

from cogs.boundary.press import Press


class CarryOn(Press, frozen=True, tag="carry-on"):
    draft: int
    step: int = 0


class TakeGuess(CarryOn, frozen=True, tag="take-guess"):
    pass


class Correct(Press, frozen=True, tag="correct"):
    draft: int

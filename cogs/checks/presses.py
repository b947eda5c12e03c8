"""The buttons, menus and forms of checks."""

from cogs.boundary.press import Press
from cogs.steps import PoolForm, TurnStep


class ChooseCheck(TurnStep, frozen=True, tag="choose-check"):
    pass


class CheckSkill(TurnStep, frozen=True, tag="check"):
    menu: int = 0


class Reveal(Press, frozen=True, tag="reveal"):
    entry: int


class RollAgain(Press, frozen=True, tag="again"):
    entry: int


class CheckForm(PoolForm, frozen=True, tag="check-form"):
    character: int
    turn: int
    actions_left: int

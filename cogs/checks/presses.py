"""The buttons, menus and forms of checks."""

from cogs.parts.turn_steps import PoolForm, TurnStep


class ChooseCheck(TurnStep, frozen=True, tag="choose-check"):
    pass


class CheckSkill(TurnStep, frozen=True, tag="check"):
    menu: int = 0


class CheckForm(PoolForm, frozen=True, tag="check-form"):
    character: int
    turn: int
    actions_left: int

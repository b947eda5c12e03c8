"""The buttons, menus and forms of checks."""

from cogs.parts.turn_steps import PoolForm, TurnStep


class ChooseCheck(TurnStep, frozen=True, tag="choose-check"):
    """The button on a turn's card that asks which check to roll."""


class CheckSkill(TurnStep, frozen=True, tag="check"):
    """A menu of skills that rolls the chosen one. `menu` tells a card's menus apart."""

    menu: int = 0


class CheckForm(PoolForm, frozen=True, tag="check-form"):
    """Asks someone with no sheet for the pool of a check on their turn."""

    character: int
    turn: int
    actions_left: int

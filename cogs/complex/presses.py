"""The buttons, menus and forms of complex checks."""

from cogs.boundary.press import Press
from cogs.parts.turn_steps import PoolForm


class Contribute(Press, frozen=True, tag="contribute"):
    check: int
    token: int
    character: int = 0


class ContributeSkill(Press, frozen=True, tag="contribute-skill"):
    check: int
    token: int
    character: int
    skill: str = ""
    """Empty on a menu, which sends the skill as its choice."""
    menu: int = 0


class NextComplexRound(Press, frozen=True, tag="complex-round"):
    check: int
    round: int


class ContributeForm(PoolForm, frozen=True, tag="contribute-form"):
    check: int
    token: int

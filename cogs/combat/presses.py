"""The buttons, menus and forms of attacks, defenses and other actions."""

from cogs.boundary.press import Field, Press
from cogs.checks.presses import CheckForm
from cogs.parts.turn_steps import PoolForm, TurnStep
from play.words import _


class ChooseAction(TurnStep, frozen=True, tag="choose-action"):
    pass


class TakeAction(TurnStep, frozen=True, tag="act"):
    what: str = "other"
    cover: int = 0
    weapon: int = 0
    """0 is whichever needs it."""


class ChooseAttack(TurnStep, frozen=True, tag="choose-attack"):
    """-1 means the usual weapon, or distance."""

    weapon: int = -1
    distance: int = -1
    mob: int = 0
    """1 when the copies who share the turn attack too."""


class AttackTarget(TurnStep, frozen=True, tag="attack"):
    weapon: int = 0
    distance: int = 0
    target: int = 0
    """0 on a menu, which sends the target as its choice."""
    mob: int = 0


class TakeFreeAttack(Press, frozen=True, tag="free-attack"):
    offer: int
    menu: int = 0


class Defend(Press, frozen=True, tag="defend"):
    attack: int
    how: str


class SettleAsPassive(Press, frozen=True, tag="settle"):
    turn: int


class DefendForm(PoolForm, frozen=True, tag="defend-form"):
    attack: int
    how: str


class AttackForm(CheckForm, frozen=True, tag="attack-form"):
    def title(self) -> str:
        return _("Attack")

    def fields(self) -> list[Field]:
        damage = Field("damage", _("The damage, or a weapon's name"), _("7, or Pistol"))
        return [Field("target", _("Whom")), *super().fields(), damage]

"""What came of an action in a fight, for its cards."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from rules.attack import Attack, FreeAttack, Strike
from rules.character import Character
from rules.check import Roll
from rules.damage import Wound
from rules.fight import Combatant
from rules.gear import Item
from rules.qualities import Shot, Swing


class Outcome(NamedTuple):
    """What came of an attack on one target."""

    strike: Strike
    target: Character
    passive: int | None = None
    """The Passive Defense, if that is what decided it."""
    waiting: Attack | None = None
    defense: Roll | None = None
    blocked_with: Item | None = None
    """The weapon of a Block. It has no name where a stat block's Melee pool stood in for one."""
    cuts: Roll | None = None
    wound: Wound | None = None
    counter: Wound | None = None
    control: Roll | None = None
    backlash: Wound | None = None
    worn: tuple[Item, ...] = ()
    """The target's Sensitive weapons that suffered."""


class Assault(NamedTuple):
    """One attack, with what came of it for each of its targets."""

    attacker: Character
    rolls: list[Roll]
    """One, or a sonic weapon's two."""
    swing: Swing
    shot: Shot
    distance: int
    outcomes: Sequence[Outcome] = ()
    """Empty when a sonic weapon's combination failed."""
    free: FreeAttack | None = None


class Act(StrEnum):
    """The actions that need no roll."""

    MOVE = auto()
    RUN = auto()
    AIM = auto()
    RELOAD = auto()
    READY = auto()
    COVER = auto()
    OTHER = auto()


class Done(NamedTuple):
    """An action that needed no roll. `item` is the weapon that was reloaded or readied; a `free` one cost nothing."""

    character: Character
    what: Act
    seat: Combatant | None = None
    item: Item | None = None
    free: bool = False


class Ramming(NamedTuple):
    """An attempt to ram someone. It has no wound if it missed."""

    roll: Roll
    vehicle: Item
    target: Character
    wound: Wound | None

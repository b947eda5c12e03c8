"""Who sits at a table, and what they have agreed on."""

from rules.table_rules import Advanced
from rules.value import Entity


class Setup(Entity, frozen=True, tag="setup"):
    """A table has one, under the id 0."""

    gms: tuple[int, ...] = ()
    anyone_enters_faces: bool = False
    advanced: Advanced = ()
    knows_presets: bool = False
    """The GM has been told which preset is in force, or has chosen one."""


class Player(Entity, frozen=True, tag="player"):
    """Kept under the user's id."""

    name: str
    active: int | None = None

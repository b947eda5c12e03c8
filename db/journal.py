"""What the journal records of an action: codes and figures, never sentences."""

from enum import StrEnum, auto

from rules.attack import Attack, FreeAttack
from rules.character import Character
from rules.check import Roll
from rules.complex_check import ComplexCheck
from rules.fight import Fight
from rules.gear import Design
from rules.open_roll import Cooperation, Opposed, Request
from rules.table import Player, Setup
from rules.value import Value

Stored = (
    Setup | Player | Character | Fight | ComplexCheck | Opposed | Cooperation | Request | Attack | FreeAttack | Design
)
"""Every kind of entity that a table keeps."""


class Audience(StrEnum):
    TABLE = auto()
    GMS = auto()
    """The GMs, and whoever acted."""
    BLIND = auto()
    """Everyone may know that it happened, and only the GMs what was rolled."""


class Change(Value, frozen=True):
    before: Stored | None = None
    after: Stored | None = None

    @property
    def entity(self) -> Stored:
        """As it was last seen."""
        entity = self.after or self.before
        assert entity is not None
        return entity


class Entry(Value, frozen=True):
    table: int
    guild: int
    number: int
    """Rises within a table. It is the last id that the action drew."""
    interaction: int
    channel: int
    user: int
    at: int
    """Milliseconds since 1970, UTC."""
    action: str
    audience: Audience
    concerns: tuple[int, ...]
    """The characters who rolled or changed."""
    note: str | None
    rolls: tuple[Roll, ...]
    changes: tuple[Change, ...]

"""What the journal records of an action: codes and figures, never sentences."""

from enum import IntEnum, StrEnum, auto

import msgspec

from rules.attack import Attack, FreeAttack
from rules.character import Character
from rules.check import Roll
from rules.complex_check import ComplexCheck
from rules.fight import Fight
from rules.gear import Design
from rules.mutagenesis.battle import Battle
from rules.mutagenesis.roster import Roster
from rules.open_roll import Cooperation, Opposed, Request
from rules.table import Ledger, Links, Player, Setup
from rules.throw import Throw
from rules.value import Value

Stored = (
    Setup
    | Links
    | Ledger
    | Player
    | Character
    | Fight
    | ComplexCheck
    | Opposed
    | Cooperation
    | Request
    | Attack
    | FreeAttack
    | Design
    | Roster
    | Battle
)
"""Every kind of entity that a table keeps."""


class Audience(StrEnum):
    TABLE = auto()
    GMS = auto()
    """The GMs, and whoever acted."""
    ACTOR = auto()
    """Whoever acted, and nobody else: a secret roll at a table that had no GM."""
    BLIND = auto()
    """Everyone may know that it happened, and only the GMs what was rolled."""


class State(IntEnum):
    FINAL = 0
    UNDOABLE = 1
    UNDONE = 2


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
    """Gives the order of a journal."""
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
    shown_by: int | None = None
    """The interaction whose reply showed it, if that is not `interaction`."""
    reverses: int | None = None
    """The entry that this one undoes, or brings back."""
    barrier: bool = False
    """A link, an import or an erasure. Its changes are stored, but not written into the journal."""
    due: int | None = None
    """The table's next timer after this action."""
    throws: tuple[Throw, ...] = ()
    """Dice against a target number. `rolls` are pools."""
    cut: bool = False
    """An erasure took some of its changes, so it can be neither undone nor brought back."""

    @property
    def secret(self) -> bool:
        """Whether it is kept from the players that it happened at all."""
        return self.audience in (Audience.GMS, Audience.ACTOR)

    @property
    def steps(self) -> list[Change]:
        """The changes that an undo takes back."""
        return [change for change in self.changes if not isinstance(change.entity, Ledger)]

    @property
    def state(self) -> State:
        return State.UNDOABLE if self.steps and not (self.reverses or self.barrier) else State.FINAL


def as_json(value: object) -> str:
    """As text, since SQLite's JSON functions refuse a blob."""
    return msgspec.json.encode(value).decode()

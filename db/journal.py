"""What the journal records of an action: codes and figures, never sentences."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum, auto
from typing import Any, NamedTuple

import msgspec

from db import kinds, patches
from rules.character import Character
from rules.check import Roll
from rules.fight import Fight
from rules.sheet_change import SheetChange, sheet_change
from rules.throw import Throw
from rules.value import Entity, Value

ROLLS, SHEETS, FIGHTS = 1, 2, 4
"""Bits of an entry's `topics`."""
_ID_BITS = 60
LISTED = "(SELECT value FROM json_each(?))"
"""SQL for the values of a list that is bound `as_json`."""
SETTLED = "settled"
"""The `action` of an entry that tells what an action in another channel has settled in this one. It has no steps."""


class Audience(StrEnum):
    """Who may know of an entry, beside its `readers`. `play.visibility` applies it."""

    TABLE = auto()
    GMS = auto()
    """The GMs, and whoever acted."""
    ACTOR = auto()
    """Whoever acted, and no GM as such: a whisper, or a secret roll at a table that had no GM."""
    BLIND = auto()
    """Everyone may know that it happened, and only the GMs what was rolled."""
    DICE_ONLY = auto()
    """Everyone sees the dice, and only the GMs the difficulty."""


class State(IntEnum):
    """Whether an entry can be undone, or has been."""

    FINAL = 0
    UNDOABLE = 1
    UNDONE = 2


class Change(NamedTuple):
    """An entity before and after an action, in memory. The journal keeps only a Step."""

    before: Entity | None
    after: Entity | None

    @property
    def entity(self) -> Entity:
        """As it was last seen."""
        entity = self.after or self.before
        assert entity is not None
        return entity


class Step(Value, frozen=True, array_like=True):
    """What changed in one entity."""

    kind: str
    id: int
    patch: Any
    sheet: SheetChange | None = None

    @classmethod
    def of(cls, change: Change) -> "Step":
        """The step that records a change."""
        before, after = change
        patch, entity = patches.between(before, after), change.entity
        sheet = sheet_change(before, after) if isinstance(entity, Character) else None  # type: ignore[arg-type]
        return cls(str(entity.__struct_config__.tag), entity.id, patch, sheet)

    def concerns(self, *types: type[Entity]) -> bool:
        """Whether its entity is of one of these types."""
        return self.kind in [each.__struct_config__.tag for each in types]

    def field(self, name: str) -> tuple[Any, Any] | None:
        """A field's JSON before and after, if it changed as a whole, or came or went with its entity."""
        if isinstance(self.patch, dict):
            part = self.patch.get(name)
            return (part[-2], part[-1]) if isinstance(part, list) else None
        return (self.patch[0] or {}).get(name), (self.patch[1] or {}).get(name)

    def reversed(self) -> "Step":
        """The step that takes this one back."""
        return self.but(patch=patches.reverse(self.patch), sheet=self.sheet and self.sheet.reversed())

    def applied_to(self, entity: Entity | None) -> Entity | None:
        """The entity after this step. Raises patches.Conflict if it is not as the step found it."""
        document = patches.apply(msgspec.json.decode(msgspec.json.encode(entity)), self.patch)
        return None if document is None else kinds.decoder().decode(msgspec.json.encode(document))


class Named(Value, frozen=True, array_like=True):
    """Someone in an event. `id` is their character's or else that of the user whose name or piece it is."""

    name: str
    id: int = 0
    hidden: bool = False


Fact = str | int | bool | tuple[Named, ...]


class Event(Value, frozen=True, array_like=True):
    """Something that happened. `play.events` has each code's sentence."""

    code: str
    facts: dict[str, Fact] = {}
    secrets: dict[str, Fact] = {}
    """Further facts, for the GMs."""
    for_gms: bool = False
    """Only the GMs may know of it at all."""

    def names(self, who: int) -> bool:
        """Whether one of its facts is the character or the user with this id."""
        facts = (*self.facts.values(), *self.secrets.values())
        return any(named.id == who for fact in facts if isinstance(fact, tuple) for named in fact)


class Entry(Value, frozen=True, kw_only=True):
    """The record of one action."""

    interaction: int = 0
    channel: int = 0
    number: int = 0
    """Gives the order of a journal."""
    user: int = 0
    at: int = 0
    """Milliseconds since 1970, UTC."""
    action: str
    """The command's name, or the button's tag."""
    audience: Audience = Audience.TABLE
    readers: tuple[int, ...] = ()
    """Users who may know of it, whatever its audience."""
    events: tuple[Event, ...] = ()
    """What was done, and then what followed from it."""
    note: str | None = None
    whisper: str | None = None
    """Words for its `readers`. Unlike a note, they are never told to the channel or repeated by another entry."""
    rolls: tuple[Roll, ...] = ()
    disclosed: tuple[Roll, ...] = ()
    """Rolls that the players may see whatever its audience: earlier ones, or a post's as its cards show them."""
    throws: tuple[Throw, ...] = ()
    """Dice against a target number. `rolls` are pools."""
    steps: tuple[Step, ...] = ()
    """What an undo takes back."""
    shown_by: int | None = None
    """The interaction whose reply showed it, if that is not `interaction`."""
    message: int | None = None
    """The message that shows a post, in `channel`. It is added a moment after the commit, and may be missing."""
    parent: int | None = None
    """The channel of the public thread that it happened in. Without one, a thread may be private."""
    reverses: int | None = None
    """The entry that this one undoes, or brings back."""
    elsewhere: tuple[int, ...] = ()
    """The `SETTLED` entries that it caused in other channels. They are undone and brought back with it."""
    barrier: bool = False
    """A link, an import or an erasure. Its changes are stored, but not written into the journal."""
    cut: bool = False
    """An erasure took some of its steps, so it can be neither undone nor brought back."""

    @property
    def secret(self) -> bool:
        """Whether it is kept from the players that it happened at all."""
        return self.audience in (Audience.GMS, Audience.ACTOR)

    @property
    def characters(self) -> set[int]:
        """Those who rolled or changed."""
        return {roll.character for roll in self.rolls if roll.character} | {
            s.id for s in self.steps if s.concerns(Character)
        }

    @property
    def state(self) -> State:
        """The state in which it is first stored."""
        return State.UNDOABLE if self.steps and not self.reverses else State.FINAL

    @property
    def topics(self) -> int:
        """The bits by which the journal's index finds it: what it holds, and the ids that rolled or changed."""
        topics = ROLLS if self.rolls or self.throws else 0
        for roll in (*self.rolls, *self.disclosed):
            topics |= topic_of(roll.character) if roll.character else 0
        for step in self.steps:
            topics |= topic_of(step.id) | _TOPIC_OF_KIND.get(step.kind, 0)
        return topics

    def as_row(self) -> tuple[int, int, int, int, int, int, str]:
        """Its interaction, channel, number, user, time and topics, and the rest as JSON."""
        rest = as_json(self.but(interaction=0, channel=0, number=0, user=0, at=0))
        return self.interaction, self.channel, self.number, self.user, self.at, self.topics, rest


class _StepToShow(Step, frozen=True):
    patch: msgspec.Raw


class EntryToShow(Entry, frozen=True):
    """An entry whose steps cannot be applied: their patches, which can be most of it, are left undecoded."""

    steps: tuple[_StepToShow, ...] = ()


_TOPIC_OF_KIND = {Character.__struct_config__.tag: SHEETS, Fight.__struct_config__.tag: FIGHTS}


def topic_of(entity_id: int) -> int:
    """Two bits that stand for an id. Other ids can share them, so a search by them may find too much."""
    mixed = entity_id * 0x9E3779B97F4A7C15 % 2**64 >> 32
    return 8 << mixed % _ID_BITS | 8 << mixed // _ID_BITS % _ID_BITS


def steps_of(changes: Iterable[Change]) -> tuple[Step, ...]:
    """The steps for those changes that can be undone."""
    return tuple([Step.of(c) for c in changes if kinds.KINDS[type(c.entity)].undo is not kinds.Undo.NOBODY])


def as_json(value: object) -> str:
    """As text, since SQLite's JSON functions refuse a blob."""
    return msgspec.json.encode(value).decode()

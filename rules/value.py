"""The base of every game value."""

from typing import TYPE_CHECKING, Any, Self

import msgspec


class Value(msgspec.Struct, frozen=True, omit_defaults=True):
    """Immutable, and stored as JSON without its defaults.

    A stored value reads its missing fields from the defaults, so changing a default needs a migration.
    """

    if TYPE_CHECKING:

        def but(self, **changes: Any) -> Self:
            """A copy with these fields changed."""

    else:
        but = msgspec.Struct.__replace__


class Entity(Value, frozen=True, tag_field="kind", dict=True):
    """A value that a table keeps under an id. It can cache what follows from it, which a changed copy does not get."""

    id: int


class InChannel(Entity, frozen=True):
    """An entity that belongs to one channel or thread of its table."""

    channel: int

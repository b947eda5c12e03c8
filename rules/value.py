"""The base of every game value."""

from typing import Any, Self

import msgspec
from msgspec.structs import replace


class Value(msgspec.Struct, frozen=True, omit_defaults=True):
    """Immutable, and stored as JSON without its defaults.

    A stored value reads its missing fields from the defaults, so changing a default needs a migration.
    """

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


class Entity(Value, frozen=True, tag_field="kind"):
    """A value that a table keeps under an id."""

    id: int

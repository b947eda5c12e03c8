"""Long work on the journal. A job is stored before it starts, and can be taken up wherever it stopped."""

from rules.value import Entity


class Deletion(Entity, frozen=True, tag="deletion"):
    """Removes a log's entries that are numbered below `before`. Nobody can read them once this job is stored."""

    guild: int
    log: int
    before: int


class Move(Entity, frozen=True, tag="move"):
    """Takes some channels' entries out of the `sources` logs and into another log, or into another channel."""

    guild: int
    sources: tuple[int, ...]
    channels: tuple[int, ...]
    to_log: int | None = None
    to_channel: int | None = None


class Erasure(Entity, frozen=True, tag="erasure"):
    """Removes one user from every table."""

    user: int
    ids: tuple[int, ...] = ()
    """Their characters, battles and open rolls, stored here before the only record of their owner is erased."""


class Compaction(Entity, frozen=True, tag="compaction"):
    """Rewrites the whole file. SQLite zeroes what is deleted, but not the stray copies that moving rows has left."""


Job = Deletion | Move | Erasure | Compaction
COMPACTION = Compaction(0)

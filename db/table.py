"""A table's state in memory, and the unit of work that changes it."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, TypeVar

from db.jobs import Job
from db.journal import Change
from db.kinds import KINDS
from rules.value import Entity

E = TypeVar("E", bound=Entity)


class Ids:
    """Ids and tokens: microseconds since 1970, and rising. None is drawn twice, even after a backup is restored."""

    def __init__(self) -> None:
        self._last = 0

    def draw(self, after: int) -> int:
        """A new id, above `after` and above all earlier ones."""
        self._last = max(self._last, after) + 1
        return self._last

    def are_ahead_of(self, now: int) -> bool:
        """Whether they have run ahead of a time in milliseconds, as they stay once the clock has been put back."""
        return self._last > (now + 1000) * 1000


class _ByKind(Protocol):
    def __call__(self, kind: type[E], /) -> Mapping[int, E]: ...


class Table:
    """One committed state of a table. It never changes: a commit swaps in another."""

    __slots__ = ("all", "by_kind", "derived", "id", "ids")

    def __init__(self, table_id: int, by_kind: dict[type, dict[int, Any]], ids: Ids) -> None:
        self.id = table_id
        self.ids = ids
        self.by_kind = by_kind
        self.all: _ByKind = by_kind.__getitem__
        """The entities of one kind, by id. An attack asks about a hundred times, so this is no method."""
        self.derived: dict[object, Any] = {}
        """What has been worked out from this very state. A change empties it, and a commit hands it on."""

    @classmethod
    def of(cls, table_id: int, entities: Iterable[Entity] = (), ids: Ids | None = None) -> "Table":
        """A table that holds these entities."""
        held: dict[type, dict[int, Any]] = {}
        for entity in sorted(entities, key=lambda entity: entity.id):
            held.setdefault(type(entity), {})[entity.id] = entity
        # Most kinds are empty. They can share one dict, since a `Work` copies a kind before it changes it.
        return cls(table_id, dict.fromkeys(KINDS, {}) | held, ids or Ids())  # noqa: RUF024

    def everything(self) -> list[Entity]:
        """All its entities, of every kind."""
        return [entity for entities_of_kind in self.by_kind.values() for entity in entities_of_kind.values()]


class Work(Table):
    """A table as one action sees it, with that action's changes. Dropping it undoes them."""

    __slots__ = ("committed", "jobs", "now", "touched")

    def __init__(self, table: Table, now: int) -> None:
        super().__init__(table.id, table.by_kind.copy(), table.ids)
        self.committed = table
        self.now = now
        """Milliseconds since 1970."""
        self.touched: dict[tuple[type, int], None] = {}
        self.jobs: dict[int, Job | None] = {}
        """By id, the jobs to store in the same commit. None cancels one."""

    def new_id(self) -> int:
        """An id or token that has never been used."""
        return self.ids.draw(after=self.now * 1000)

    def put(self, entity: E) -> E:
        """Add an entity, or replace the one with its id. Gives it back."""
        self._own_copy(entity)[entity.id] = entity
        return entity

    def drop(self, entity: Entity) -> None:
        """Remove an entity."""
        del self._own_copy(entity)[entity.id]

    def start(self, job: Job) -> None:
        """Have this job stored with the action, and carried out after it."""
        self.jobs[job.id] = job

    def as_committed(self) -> Table:
        """The state that its commit leaves."""
        table = Table(self.id, self.by_kind, self.ids)
        table.derived = self.derived
        return table

    def changes(self) -> tuple[Change, ...]:
        """Each entity that differs from the committed table, before and after."""
        if not self.touched:
            return ()
        pairs = [(self.committed.by_kind[kind].get(key), self.by_kind[kind].get(key)) for kind, key in self.touched]
        return tuple([Change(before, after) for before, after in pairs if before != after])

    def _own_copy(self, entity: Entity) -> dict[int, Entity]:
        kind = type(entity)
        self.touched[kind, entity.id] = None
        self.derived.clear()
        if self.by_kind[kind] is self.committed.by_kind[kind]:
            self.by_kind[kind] = self.by_kind[kind].copy()
        return self.by_kind[kind]

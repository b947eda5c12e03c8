"""A table's state in memory, and the unit of work that changes it."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, cast, get_args

from db.journal import Change, Stored
from rules.value import Entity

E = TypeVar("E", bound=Entity)


class Table:
    """One committed state of a table. It never changes: a commit swaps in another."""

    __slots__ = ("id", "serial", "shelves")

    def __init__(self, table_id: int, serial: int, shelves: dict[type, dict[int, Any]]) -> None:
        self.id = table_id
        self.serial = serial
        """The highest id drawn so far."""
        self.shelves = shelves

    @classmethod
    def of(cls, table_id: int, serial: int = 0, entities: Iterable[Stored] = ()) -> "Table":
        shelves: dict[type, dict[int, Any]] = {kind: {} for kind in get_args(Stored)}
        for entity in sorted(entities, key=lambda entity: entity.id):
            shelves[type(entity)][entity.id] = entity
        return cls(table_id, serial, shelves)

    def all(self, kind: type[E]) -> Mapping[int, E]:
        return self.shelves[kind]


class Work(Table):
    """A table as one action sees it, with that action's changes. Dropping it undoes them."""

    __slots__ = ("_floor", "_touched", "committed")

    def __init__(self, table: Table, now_ms: int) -> None:
        super().__init__(table.id, table.serial, dict(table.shelves))
        self.committed = table
        self._floor = now_ms * 1000
        self._touched: dict[tuple[type, int], None] = {}

    def new_id(self) -> int:
        """An id or token. It follows the clock, so it is not drawn again even after a backup is restored."""
        self.serial = max(self.serial + 1, self._floor)
        return self.serial

    def put(self, entity: E) -> E:
        self._own_shelf(entity)[entity.id] = entity
        return entity

    def drop(self, entity: Entity) -> None:
        del self._own_shelf(entity)[entity.id]

    def changes(self) -> tuple[Change, ...]:
        pairs = [(self.committed.shelves[kind].get(key), self.shelves[kind].get(key)) for kind, key in self._touched]
        return tuple([Change(before, after) for before, after in pairs if before != after])

    def _own_shelf(self, entity: Entity) -> dict[int, Entity]:
        kind = type(entity)
        self._touched[kind, entity.id] = None
        if self.shelves[kind] is self.committed.shelves[kind]:
            self.shelves[kind] = dict(self.shelves[kind])
        return cast("dict[int, Entity]", self.shelves[kind])

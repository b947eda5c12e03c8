"""A whole table without the GMs' secrets."""

from collections.abc import Callable, Iterator, Mapping, ValuesView
from typing import Any

from db import kinds
from db.table import Work
from play.visibility.views import ENTITY_VIEWS
from rules.value import Entity


class TableForPlayers(Work):
    """A table to read from, whose entities have all been through `for_players`."""

    __slots__ = ()

    def __init__(self, work: Work) -> None:
        self.id, self.ids, self.now, self.touched, self.jobs = work.id, work.ids, work.now, {}, {}
        self.derived = {}
        self.by_kind = _KindsForPlayers(work.by_kind)
        self.all = self.by_kind.__getitem__

    @property
    def committed(self) -> "TableForPlayers":  # type: ignore[override]
        """Itself, since the table before the action has its secrets."""
        return self


class _EntitiesForPlayers(Mapping[int, Any]):
    """Makes each view when it is first asked for, since a card reads few of a table's characters."""

    def __init__(self, entities: Mapping[int, Entity], view: Callable[[Any], Any]) -> None:
        self._entities, self._view_of = entities, view

    def __getitem__(self, key: int) -> Any:
        return self._view_of(self._entities[key])

    def get(self, key: int, default: Any = None) -> Any:
        return self._view_of(entity) if (entity := self._entities.get(key)) else default

    def __contains__(self, key: object) -> bool:
        return key in self._entities

    def __iter__(self) -> Iterator[int]:
        return iter(self._entities)

    def __len__(self) -> int:
        return len(self._entities)

    def values(self) -> ValuesView[Any]:
        return _views(self._entities, self._view_of).values()


def _views(entities: Mapping[int, Entity], view: Callable[[Any], Any]) -> dict[int, Any]:
    return dict(zip(entities, map(view, entities.values()), strict=True))


class _KindsForPlayers(dict[type, Any]):
    """An entity that holds a secret, and whose kind has no view above, is left out altogether."""

    def __init__(self, by_kind: Mapping[type, Mapping[int, Entity]]) -> None:
        self._by_kind = by_kind

    def values(self) -> Any:
        return [self[kind] for kind in self._by_kind]

    def __missing__(self, kind: type) -> Any:
        entities = self._by_kind[kind]
        if entities and (view := ENTITY_VIEWS.get(kind)):
            # A single one, such as a fight, is read often.
            entities = _EntitiesForPlayers(entities, view) if len(entities) > 1 else _views(entities, view)
        elif entities and (secret := kinds.KINDS[kind].secret) is not kinds.never:
            entities = {key: entity for key, entity in entities.items() if not secret(entity)}
        self[kind] = entities
        return entities

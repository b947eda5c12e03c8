"""A whole table without the GMs' secrets."""

from collections.abc import Iterator, Mapping, ValuesView
from typing import Any

from db import kinds
from db.table import Work
from play.visibility.views import VIEWS, for_players
from rules.open_roll import OpenRoll
from rules.value import Entity

_VIEWS_KEPT = 8192


class TableForPlayers(Work):
    """A table to read from, whose entities have all been through `for_players`."""

    __slots__ = ()

    def __init__(self, work: Work) -> None:
        self.id, self.ids, self.now, self.touched, self.jobs = work.id, work.ids, work.now, {}, {}
        self.by_kind = _KindsForPlayers(work.by_kind)
        self.all = self.by_kind.__getitem__

    @property
    def committed(self) -> "TableForPlayers":  # type: ignore[override]
        """Itself, since the table before the action has its secrets."""
        return self


_kept: dict[int, tuple[Entity, Entity]] = {}
"""Views by the `id()` of their entity, which is kept with them so that its `id()` is not used again."""


def _view_of(entity: Entity) -> Any:
    if known := _kept.get(id(entity)):
        return known[1]
    if len(_kept) >= _VIEWS_KEPT:
        _kept.clear()
    return _kept.setdefault(id(entity), (entity, for_players(entity)))[1]


class _EntitiesForPlayers(Mapping[int, Any]):
    """Makes each view when it is first asked for, since a card reads few of a table's characters."""

    def __init__(self, entities: Mapping[int, Entity]) -> None:
        self._entities = entities

    def __getitem__(self, key: int) -> Any:
        entity = self._entities[key]
        return known[1] if (known := _kept.get(id(entity))) else _view_of(entity)

    def get(self, key: int, default: Any = None) -> Any:
        return _view_of(entity) if (entity := self._entities.get(key)) else default

    def __contains__(self, key: object) -> bool:
        return key in self._entities

    def __iter__(self) -> Iterator[int]:
        return iter(self._entities)

    def __len__(self) -> int:
        return len(self._entities)

    def values(self) -> ValuesView[Any]:
        return {key: _view_of(entity) for key, entity in self._entities.items()}.values()


class _KindsForPlayers(dict[type, Any]):
    """An entity that holds a secret, and whose kind has no view above, is left out altogether."""

    def __init__(self, by_kind: Mapping[type, Mapping[int, Entity]]) -> None:
        self._by_kind = by_kind

    def values(self) -> Any:
        return [self[kind] for kind in self._by_kind]

    def __missing__(self, kind: type) -> Any:
        entities, secret = self._by_kind[kind], kinds.KINDS[kind].secret
        if entities and (kind in VIEWS or issubclass(kind, OpenRoll)):
            entities = _EntitiesForPlayers(entities)
        elif secret is not kinds.never:
            entities = {key: entity for key, entity in entities.items() if not secret(entity)}
        return self.setdefault(kind, entities)

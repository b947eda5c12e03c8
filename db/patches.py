"""The difference between two JSON documents, which can be applied either way. docs/files.md describes its form."""

from collections.abc import Sequence
from functools import cache
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any

import msgspec
from msgspec.structs import astuple

from rules.value import Value

Patch = Any
"""`[old, new]` replaces a value, where null is none. `[index, removed, added]` replaces part of a list.
An object holds the patches of an object's keys, or of a list's elements by their id.
"""
_LISTS = (list, tuple)
_ID_FIELDS = ("id", "number")
"""Combatants and items have an `id`, and a battle's models a `number`."""
_EMPTY = object()


class Conflict(Exception):
    """The document does not hold what the patch replaces."""


def between(old: Any, new: Any) -> Patch:
    """The patch from one document to another that differs from it. A `Value` stands for its JSON."""
    return msgspec.to_builtins(_between(old, new), str_keys=True)


def _between(old: Any, new: Any) -> Patch:
    """What two states share is mostly the very same object, so it is skipped without being looked into."""
    if isinstance(old, Value) and type(old) is type(new):
        return _between_values(old, new)
    if isinstance(old, dict) and isinstance(new, dict):
        return {
            key: _between(was, now)
            for key in old | new
            if (was := old.get(key)) is not (now := new.get(key)) and _differ(was, now)
        }
    if isinstance(old, _LISTS) and isinstance(new, _LISTS):
        return _between_lists(old, new)
    return [old, new]


def _between_values(old: Value, new: Value) -> Patch:
    fields, before, after, patch = _fields(type(old)), astuple(old), astuple(new), {}
    for at in compress(count(), map(is_not, before, after)):
        (name, default), was, now = fields[at], before[at], after[at]
        if default is _EMPTY:
            was, now = was or None, now or None
        else:
            was, now = None if was is default else was, None if now is default else now
        if _differ(was, now):
            patch[name] = _between(was, now)
    return patch


def _differ(old: Any, new: Any) -> bool:
    """Equal values can differ as JSON, which leaves out a default but not another object that equals it."""
    if old is new:
        return False
    return bool(old != new or msgspec.to_builtins(old) != msgspec.to_builtins(new))


@cache
def _fields(kind: type[Value]) -> list[tuple[str, object]]:
    """Each field's name, and the value that its JSON leaves out: the default object itself, or any empty one."""
    return [
        (field.name, field.default if field.default_factory is msgspec.NODEFAULT else _EMPTY)
        for field in msgspec.structs.fields(kind)
    ]


def _between_lists(old: Sequence[Any], new: Sequence[Any]) -> Patch:
    ids = _ids(old) if old and len(old) == len(new) else [None]
    if None not in ids and len(set(ids)) == len(ids) and ids == _ids(new):
        changed = compress(count(), map(is_not, old, new))
        return {str(ids[at]): _between(old[at], new[at]) for at in changed if _differ(old[at], new[at])}
    shortest = min(len(old), len(new))
    start = next(compress(count(), map(_differ, old, new)), shortest)
    end = min(next(compress(count(), map(_differ, reversed(old), reversed(new))), shortest), shortest - start)
    return [start, old[start : len(old) - end], new[start : len(new) - end]]


def _ids(elements: Sequence[Any]) -> list[Any]:
    """None is among them if the JSON of any element has no id."""
    for name, default in _fields(type(elements[0])) if isinstance(elements[0], Value) else ():
        if name in _ID_FIELDS:
            ids = list(map(attrgetter(name), elements))
            return [None] if default in ids else ids
    return [_id(element) or None for element in elements]


def reverse(patch: Patch) -> Patch:
    """The patch that takes this one back."""
    if isinstance(patch, dict):
        return {key: reverse(part) for key, part in patch.items()}
    return [*patch[:-2], patch[-1], patch[-2]]


def apply(document: Any, patch: Patch) -> Any:
    """The patched document. Both must be as JSON decodes them. Raises Conflict."""
    if isinstance(patch, dict) and isinstance(document, dict):
        patched = document | {key: apply(document.get(key), part) for key, part in patch.items()}
        return {key: value for key, value in patched.items() if value is not None}
    if isinstance(patch, dict):
        if not isinstance(document, list) or not patch.keys() <= {_id(element) for element in document}:
            raise Conflict
        return [apply(each, patch[key]) if (key := _id(each)) in patch else each for each in document]
    if len(patch) == 3:
        start, removed, added = patch
        if not isinstance(document, list) or start > len(document) or document[start : start + len(removed)] != removed:
            raise Conflict
        return [*document[:start], *added, *document[start + len(removed) :]]
    if document != patch[0]:
        raise Conflict
    return patch[1]


def _id(element: Any) -> str:
    keys = [element[name] for name in _ID_FIELDS if name in element] if isinstance(element, dict) else ()
    return str(keys[0]) if keys else ""

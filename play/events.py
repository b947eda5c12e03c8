"""What can happen at a table. An event is stored as a code and facts, and put into words when it is read."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from string import Formatter
from typing import Any, Protocol

from db.journal import Event, Fact, Named
from play.words import _
from rules.character import Character


class HasName(Protocol):
    """A user, or anything else with a name and the id of whoever it belongs to."""

    @property
    def name(self) -> str:
        """As the log shows it."""

    @property
    def id(self) -> int:
        """By which an erasure finds the event."""


Given = str | int | bool | HasName | Iterable[HasName] | None
"""A fact as a feature gives it. None leaves it out."""

TYPES: dict[str, "EventType"] = {}


class EventType:
    """One kind of event. Its code is stored for good, so never change or reuse one.

    Of its `sentences`, the first whose facts are all there, and all for the reader to see, is used. `coded` turns a
    fact that is stored as a code, such as a skill, into words. `{roller}` and `{pool}` are those of the first roll.
    """

    def __init__(self, code: str, *sentences: str, **coded: Callable[[Any], str]) -> None:
        if TYPES.setdefault(code, self) is not self:
            raise TypeError(f"Two events have the code {code!r}")
        self.code, self.coded, self._texts = code, coded, sentences

    @cached_property
    def sentences(self) -> list[tuple[str, set[str]]]:
        """Each sentence, with the names of the facts that it needs."""
        return [(text, {name for _text, name, *_format in Formatter().parse(text) if name}) for text in self._texts]

    def __call__(self, secrets: Mapping[str, Given] | None = None, *, for_gms: bool = False, **facts: Given) -> Event:
        """The event with these facts. `secrets` are further ones for the GMs; with `for_gms`, so is all of it."""
        return Event(self.code, _stored(facts), _stored(secrets) if secrets else {}, for_gms)


def worded(event: Event, defaults: Mapping[str, Fact]) -> tuple[str, dict[str, Fact]] | None:
    """An event's translated sentence and its values. None for one that a newer release or an edited file made."""
    kind = TYPES.get(event.code)
    facts = {**defaults, **event.facts, **event.secrets}
    for sentence, needed in kind.sentences if kind else ():
        if kind and needed <= facts.keys():
            try:
                own = {*event.facts, *event.secrets}
                values = {n: kind.coded[n](facts[n]) if n in own and n in kind.coded else facts[n] for n in needed}
                sentence.format_map(values)  # Only a number fits a field such as `{n:,}`.
            except (LookupError, ValueError, TypeError, AttributeError):
                continue
            return _(sentence), values
    return None


def _stored(facts: Mapping[str, Given]) -> dict[str, Fact]:
    return {name: _fact(value) for name, value in facts.items() if value is not None}


def _fact(value: str | int | bool | HasName | Iterable[HasName]) -> Fact:
    if isinstance(value, str | int):
        return value
    people: Any = [value] if hasattr(value, "name") else value
    return tuple([Named(who.name, who.id, isinstance(who, Character | Named) and who.hidden) for who in people])

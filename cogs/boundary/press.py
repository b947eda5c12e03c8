"""What a button, menu or form means. All of it is in the `custom_id`, so it outlives the process."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, TypeVar

import discord
import msgspec

from play.action import Action
from play.words import N_

PREFIX = "k:"
NOT_IN_USE = N_("That button is no longer in use.")
"""The refusal for a press whose id means nothing to this release."""
BETWEEN_VALUES = ","
"""Joins what was chosen or ticked in one field, so that it reads like a typed list. No value may hold it."""
_OPENING = "#"


class Field(NamedTuple):
    """A text field of a form. Its value is read with `drafts.entered` and its `key`."""

    key: str
    label: str
    example: str = ""
    longest: int = 100
    required: bool = True
    paragraph: bool = False


class MenuField(NamedTuple):
    """A form's menu. `options` gives labels and values for the user and the table of the moment."""

    key: str
    label: str
    options: Callable[[Action], Iterable[tuple[str, str]]]
    if_empty: str = ""
    """Shown while nothing is chosen."""
    required: bool = False
    several: bool = False


class Checkboxes(NamedTuple):
    """Up to ten boxes in a form, as labels and values. `drafts.chosen` gives the values of those that were ticked."""

    key: str
    label: str
    options: Sequence[tuple[str, str]]


class Upload(NamedTuple):
    """A form's field for one file, which the draft holds as a `FileGiven`."""

    key: str
    label: str
    hint: str


AnyField = Field | MenuField | Checkboxes | Upload


class Press(msgspec.Struct, frozen=True, array_like=True):
    """What a button or menu does. Subclasses have a tag, and fields that name stored state and a step token.

    Ids stay on old messages for months: keep a tag's meaning, and add fields only at the end, with defaults.
    """

    @property
    def custom_id(self) -> str:
        """The tag and the fields as the text that Discord sends back with a press."""
        return PREFIX + ":".join(map(str, (self.__struct_config__.tag, *msgspec.structs.astuple(self))))


class HandedBack(Enum):
    """How what was typed into a form comes back to its user when the action is stopped."""

    IF_REFUSED = auto()
    """A refusal of the submission has a button that opens the form again."""
    ALWAYS = auto()
    """So has a question, and any refusal that follows one."""
    BY_ITS_OWN_BUTTON = auto()
    """The form changes the message that it was opened from, so it cannot be opened from a refusal."""


class Form(Press, frozen=True):
    """A form, and the press that submits it."""

    handed_back: ClassVar[HandedBack] = HandedBack.IF_REFUSED

    def id_for(self, interaction: int) -> str:
        """An id that no other opening has: a phone shows the values from the first time that it saw an id."""
        return f"{self.custom_id}{_OPENING}{interaction:x}"

    def title(self) -> str:
        """The dialog's heading, in the user's language."""
        raise NotImplementedError

    def fields(self) -> Sequence[AnyField]:
        """The dialog's fields, of which Discord allows five."""
        raise NotImplementedError


P = TypeVar("P", bound=Press)
Handler = Callable[[discord.Interaction[Any], P], Awaitable[None]]

_handlers: dict[object, tuple[type[Press], Handler[Any]]] = {}


def on(kind: type[P]) -> Callable[[Handler[P]], Handler[P]]:
    """Make a function answer this kind of press. Raises TypeError, at import, for a tag that is taken."""

    def register(handler: Handler[P]) -> Handler[P]:
        tag = kind.__struct_config__.tag
        if tag is None or tag in _handlers:
            raise TypeError(f"{kind.__name__} needs a tag of its own, and has {tag!r}")
        _handlers[tag] = (kind, handler)
        return handler

    return register


def tag_in(custom_id: str) -> str:
    """The tag of the press that an id stands for."""
    return custom_id.removeprefix(PREFIX).partition(_OPENING)[0].partition(":")[0]


@lru_cache(maxsize=1024)  # Each change in a channel has the ids of all its remembered messages read again.
def read(custom_id: str) -> tuple[Press, Handler[Any]] | None:
    """The press that an id stands for, and its handler. None if no press has that tag."""
    parts = custom_id.removeprefix(PREFIX).partition(_OPENING)[0].split(":")
    if parts[0] not in _handlers:
        return None
    kind, handler = _handlers[parts[0]]
    return msgspec.convert(parts, kind, strict=False), handler

"""A form that stands for a command: each of its fields is one of the command's options."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cogs.boundary.arguments import Argument
from cogs.boundary.press import AnyField, MenuField
from play.action import Action
from play.refusal import Refusal

Options = dict[str, Argument]
Fields = Callable[[int], Sequence[AnyField]]
"""From the id of the form's character, or 0."""

PART = "+"
"""Fields with the keys `skill+1` and `skill+2` make one list for `skill`, since a menu holds only 25."""


class CommandForm(NamedTuple):
    """What a form asks, and which command it runs. A checkbox's value is an option that is true if it is ticked."""

    command: str
    title: str
    fields: Fields
    for_gm: bool = False
    filled: Callable[[Action], Mapping[str, str]] = lambda action: {}
    """What it opens with."""
    adjust: Callable[[Options], Options] = lambda options: options
    """For fields that are not simply options."""

    def require_choices(self, action: Action, character: int) -> None:
        """Refuse to open the form if a menu that must be filled in has nothing to offer."""
        for field in self.fields(character):
            if isinstance(field, MenuField) and field.required and not any(field.options(action)):
                raise Refusal("{label}: there is nothing to choose from.", label=field.label)

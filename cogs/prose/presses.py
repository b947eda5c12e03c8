"""The forms in which a post is written and corrected, and the button between them."""

from typing import ClassVar

from cogs.boundary.press import Field, Form, HandedBack, Press
from play.reading.typed import LONGEST_NOTE
from play.words import _


def post_field() -> Field:
    """The field for a post's words."""
    example = _("Rolls go in brackets: [Stealth 2], [6 dice], [attack Marauder], [end turn]")
    return Field("text", _("Your words"), example, LONGEST_NOTE, paragraph=True)


class SayForm(Form, frozen=True, tag="say-form"):
    """A new post. `character` is whom the field `as` was filled in for, since a name alone may fit several."""

    handed_back: ClassVar[HandedBack] = HandedBack.ALWAYS
    character: int = 0

    def title(self) -> str:
        return _("Write a post")

    def fields(self) -> list[Field]:
        return [
            post_field(),
            Field("as", _("Who speaks"), _("By default your character, or the narrator"), required=False),
        ]


class CorrectPost(Press, frozen=True, tag="reword"):
    """The button under a post. `entry` is its id in the journal."""

    entry: int


class CorrectionForm(Form, frozen=True, tag="reword-form"):
    """A post's new words."""

    handed_back: ClassVar[HandedBack] = HandedBack.BY_ITS_OWN_BUTTON
    entry: int

    def title(self) -> str:
        return _("Correct the words")

    def fields(self) -> list[Field]:
        return [post_field()]

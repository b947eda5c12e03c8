"""The buttons, menus and form of a character in the making."""

from cogs.boundary.press import Field, Form, Press
from play.reading.traits_line import LONGEST_LINE
from play.reading.typed import LONGEST_NAME
from play.words import _


class BuildPress(Press, frozen=True, tag="build"):
    """Sets one thing of a character in the making, so that a double tap sets it once."""

    build: int
    page: str
    key: str = ""
    rating: int = 0


class FinishBuild(Press, frozen=True, tag="finish-build"):
    """The button that turns a draft into a character."""

    build: int


class BuildForm(Form, frozen=True, tag="build-form"):
    """Asks for a draft's name, first Potential and traits. `page` is the one to return to."""

    build: int
    page: str

    def title(self) -> str:
        return _("Your character")

    def fields(self) -> list[Field]:
        return [
            Field("name", _("Name"), longest=LONGEST_NAME),
            Field("potential", _("Your first Potential"), longest=LONGEST_NAME, required=False),
            Field(
                "traits",
                _("Type or paste traits; 0 removes a skill"),
                longest=LONGEST_LINE,
                required=False,
                paragraph=True,
            ),
        ]

"""The buttons and forms of sheets and lists of characters."""

from cogs.boundary.press import Field, Form, Press
from play.reading.traits_line import LONGEST_LINE
from play.words import _


class EditTraits(Press, frozen=True, tag="edit-traits"):
    character: int


class RosterPage(Press, frozen=True, tag="roster-page"):
    npcs: int
    page: int


class TraitsForm(Form, frozen=True, tag="traits-form"):
    character: int

    def title(self) -> str:
        return _("Traits")

    def fields(self) -> list[Field]:
        example = _("BOD 3, AGI 4, PSY 2, Mobility 4, Reaction 2, Artifact Lore 1")
        return [Field("traits", _("Type or paste traits; 0 removes a skill"), example, LONGEST_LINE, paragraph=True)]

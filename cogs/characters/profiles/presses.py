"""The buttons, menu and forms of pasted profiles. `entry` is the action that read them, as the journal knows it."""

from cogs.boundary.press import Field, Form, Press
from play.reading.typed import LONGEST_NAME
from play.words import _

LONGEST_FIELD = 4000
TEXT_FIELDS = ("text", "more", "rest")
"""Together they hold the longest profile that is read."""


class PastePage(Press, frozen=True, tag="paste-page"):
    """Turns to a page of the NPCs that were read together."""

    entry: int
    page: int


class ShowPasted(Press, frozen=True, tag="paste-show"):
    """The menu that shows what was read for one of them."""

    entry: int


class CorrectPasted(Press, frozen=True, tag="paste-correct"):
    """Opens the form with an NPC's profile filled in."""

    entry: int
    npc: int


class SavePasted(Press, frozen=True, tag="paste-save"):
    """Saves one NPC to the library or, with 0, all that were read together."""

    entry: int
    npc: int = 0


class NameEncounter(Press, frozen=True, tag="paste-encounter"):
    """Opens the form that saves one NPC as an encounter or, with 0, all that were read together."""

    entry: int
    npc: int = 0


class NewNpcForm(Form, frozen=True, tag="npc-form"):
    """Asks for printed profiles, or for a name and traits."""

    def title(self) -> str:
        return _("New NPCs")

    def fields(self) -> list[Field]:
        name = Field("name", _("Name, unless the profile has one"), longest=LONGEST_NAME, required=False)
        return [name, *_text_fields(_("Paste profiles, or type traits"))]


class CorrectionForm(Form, frozen=True, tag="correction-form"):
    """Asks for the profile that replaces an NPC's sheet."""

    npc: int

    def title(self) -> str:
        return _("Correct the profile")

    def fields(self) -> list[Field]:
        return _text_fields(_("This replaces the NPC's sheet"))


class EncounterForm(Form, frozen=True, tag="paste-encounter-form"):
    """Asks for an encounter's name, and how many of each NPC it has."""

    def title(self) -> str:
        return _("Save as an encounter")

    def fields(self) -> list[Field]:
        return [
            Field("name", _("The encounter's name"), longest=LONGEST_NAME),
            Field("who", _("One NPC a line, or copies: 3 Thug"), longest=LONGEST_FIELD, paragraph=True),
            Field("hidden", _("Who else, hidden at first"), longest=LONGEST_FIELD, required=False, paragraph=True),
        ]


def _text_fields(label: str) -> list[Field]:
    first, *others = TEXT_FIELDS
    labels = _("More, if it does not fit above"), _("The rest, if there is still more")
    return [
        Field(first, label, longest=LONGEST_FIELD, paragraph=True),
        *(
            Field(key, more, longest=LONGEST_FIELD, required=False, paragraph=True)
            for key, more in zip(others, labels, strict=True)
        ),
    ]

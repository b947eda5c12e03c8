"""The button on a sheet for its private notes, with their card and form."""

from cogs.boundary.acting import act, look
from cogs.boundary.card import Button, Card
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import Field, Form, Press, on
from cogs.boundary.text import escape, fill, small
from cogs.boundary.user_action import UserAction
from play.sheets import private_notes
from play.sheets.private_notes import Page
from play.words import _
from rules.character import Character
from rules.private_note import LONGEST_PRIVATE_NOTE


class ReadNotes(Press, frozen=True, tag="private-notes"):
    """Shows a sheet's private notes or, if it has none, opens their form."""

    character: int


class EditNotes(Press, frozen=True, tag="edit-private-notes"):
    """Opens the form with a sheet's private notes filled in."""

    character: int


class NotesForm(Form, frozen=True, tag="private-notes-form"):
    """Asks for a sheet's private notes. It names their owner and id at its opening, with 0 for none."""

    character: int
    owner: int
    shown: int

    def title(self) -> str:
        """As on the sheet's button."""
        return _("Private notes")

    def fields(self) -> list[Field]:
        """One, which is left empty to remove the notes."""
        label = _("Only the owner and the GMs read this")
        return [Field("text", label, longest=LONGEST_PRIVATE_NOTE, required=False, paragraph=True)]


def button(character: Character) -> Button:
    """The button for a sheet. Every sheet has it, so that it does not tell who keeps notes."""
    return Button(_("Private notes"), ReadNotes(character.id))


@on(ReadNotes)
async def read_notes(interaction: Interaction, press: ReadNotes) -> None:
    """Show what the user may read of the notes."""
    async with look(interaction) as action:
        page = private_notes.page(action, press.character)
        if page.text or page.earlier:
            action.reply(_card, page, private=True)
        else:
            _ask(action, press.character)


@on(EditNotes)
async def edit_notes(interaction: Interaction, press: EditNotes) -> None:
    """Open the form."""
    async with look(interaction) as action:
        _ask(action, press.character)


@on(NotesForm)
async def submit_notes(interaction: Interaction, form: NotesForm) -> None:
    """Store what was typed into the form."""
    async with act(interaction) as action:
        text = entered(interaction, "text")
        private_notes.write(action, form.character, text, owner=form.owner or None, shown=form.shown)
        action.reply(_card, private_notes.page(action, form.character), private=True)


def _ask(action: UserAction, who: int) -> None:
    character = private_notes.editable(action, who)
    note = private_notes.current(action, character)
    action.ask(
        NotesForm(character.id, character.owner or 0, note.id if note else 0), {"text": note.text if note else ""}
    )


def _card(page: Page) -> Card:
    lines = [fill(_("**Private notes of {name}**"), name=page.name)]
    if page.text is not None:
        lines.append(escape(page.text) or _("Nothing yet."))
    for owner, text in page.earlier:
        heading = _("From when {owner} had this character:") if owner else _("From when this was an NPC:")
        lines += [small(fill(heading, owner=owner)), escape(text)]
    return Card(lines, rows=[[Button(_("Edit"), EditNotes(page.character))]] if page.text is not None else [])

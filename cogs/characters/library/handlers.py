"""What a library's buttons do, and reading its file."""

from cogs.boundary.acting import act, look
from cogs.boundary.card import attached
from cogs.boundary.client import Interaction
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.characters.library import cards
from cogs.characters.library.presses import (
    BringSaved,
    ExportLibrary,
    LibraryPage,
    MakeVariant,
    RemoveSaved,
    ShowSaved,
    VariantForm,
)
from cogs.characters.sheet import tabs
from cogs.parts.library import act_on_library
from play.library import contents, file, npcs
from play.refusal import Refusal
from play.words import N_
from rules.library import Encounter, SavedNpc


async def save(interaction: Interaction, names: str) -> None:
    """Save a list of the table's NPCs."""
    async with act_on_library(interaction) as action:
        action.reply(cards.saved, [npc.name for npc in npcs.save(action, action.other, names)], private=True)


async def store(interaction: Interaction, things: list[SavedNpc | Encounter]) -> None:
    """Add what a library's file holds to the user's library, and answer."""
    if not things:
        raise Refusal("That library's file holds no NPC and no encounter.")
    async with act_on_library(interaction) as action:
        contents.store(action, action.other, things)
        action.reply(cards.saved, [thing.name for thing in things], private=True)


@on(LibraryPage)
async def show_page(interaction: Interaction, press: LibraryPage) -> None:
    """Show one page of the library."""
    async with look(interaction) as action:
        action.turn_page(cards.listing, action, npcs.listed(action), press.page)


@on(ShowSaved)
async def show_saved(interaction: Interaction, press: ShowSaved) -> None:
    """Show the sheet that was chosen from the menu."""
    async with look(interaction) as action:
        action.reply(cards.sheet, action, npcs.one(action, int(entered(interaction))), private=True)


@on(ExportLibrary)
async def export(interaction: Interaction, press: ExportLibrary) -> None:
    """Send the library as a file."""
    async with look(interaction) as action:
        action.require_gm()
        if not (action.library and action.library.everything()):
            raise Refusal("Your library is empty. `/npc save` and `/encounter save` add to it.")
        action.count_as_heavy()
        caption = N_("Your library's NPCs and encounters. `/character import` reads this file, on any server.")
        action.reply(attached, caption, ("library.json", file.export(action.library)), private=True)


@on(BringSaved)
async def bring(interaction: Interaction, press: BringSaved) -> None:
    """Put the NPC on this table, and show its sheet there."""
    async with act(interaction) as action:
        action.reply(tabs.sheet, action, npcs.bring(action, press.npc))


@on(RemoveSaved)
async def remove(interaction: Interaction, press: RemoveSaved) -> None:
    """Take the NPC out of the library, after a yes."""
    async with act_on_library(interaction) as action:
        npc = contents.remove(action, action.other, npcs.one(action, press.npc))
        action.reply(cards.removed, npc.name, private=True)


@on(MakeVariant)
async def ask_for_variant(interaction: Interaction, press: MakeVariant) -> None:
    """Open the form, with the original's name filled in."""
    async with look(interaction) as action:
        action.ask(VariantForm(press.npc), {"name": npcs.one(action, press.npc).name})


@on(VariantForm)
async def save_variant(interaction: Interaction, form: VariantForm) -> None:
    """Save the variant, and show it."""
    async with act_on_library(interaction) as action:
        name, traits = entered(interaction, "name"), entered(interaction, "traits")
        variant = npcs.save_variant(action, action.other, form.npc, name, traits)
        action.reply(cards.sheet, action, variant, private=True)

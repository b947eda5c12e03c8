from discord import app_commands
from discord.app_commands import Namespace, Range
from discord.ext import commands

from cogs.boundary import answer, context_menus
from cogs.boundary.acting import act, look
from cogs.boundary.arguments import MessageChosen
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, Suggestions, options
from cogs.boundary.drafts import entered
from cogs.boundary.press import on
from cogs.boundary.rate_limiter import HEAVY
from cogs.characters import cards
from cogs.characters.library import cards as library_cards
from cogs.characters.library import handlers as library
from cogs.characters.profiles import handlers as profiles
from cogs.characters.profiles.presses import EncounterForm, NewNpcForm
from cogs.encounters import cards as encounter_cards
from cogs.initiative import cards as initiative_cards
from cogs.parts.library import act_on_library
from cogs.parts.options import Name, Typed, offer_cast, offer_characters
from play.action import Action
from play.files.imports.recognition import LARGEST_FILE
from play.files.parsing import parsed
from play.library import encounters, removing
from play.library.removing import Removed
from play.refusal import Refusal
from play.sheets import characters, pasting
from play.sheets.pasting import Pasted
from play.words import N_

LONGEST_OPTION = 6000
"""Discord's limit."""


def _several(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_cast(action, typed, characters.npcs(action))


def _removable(action: Action, typed: str, filled: Namespace) -> Suggestions:
    return offer_characters(action, typed, removing.removable(action))


class Npcs(commands.Cog, name=N_("NPCs")):
    """`/npc`, and the menu that reads a message's profiles."""

    npc = app_commands.Group(name="npc", description=N_("The GM's characters"))

    @npc.command(description=N_("GM: make NPCs from printed profiles, or from traits. With no options, opens a form"))
    @options(
        name=N_("The NPC's name, unless the profile has one"),
        traits=N_("Pasted profiles, or traits and pools: Initiative 5, Melee 7, Ego 8, Flesh Wounds 10"),
    )
    async def add(
        self, interaction: Interaction, name: Name | None = None, traits: Range[str, 1, LONGEST_OPTION] | None = None
    ) -> None:
        if name or traits:
            await _add(interaction, name, traits)
            return
        async with look(interaction) as action:
            if action.setup.gms:  # A table with none is claimed when the form is sent.
                action.require_gm()
            action.ask(NewNpcForm())

    @npc.command(description=N_("GM: keep NPCs in your library, for any of your tables on this server"))
    @options(name=Option(N_("One or several, or: NPCs"), _several))
    async def save(self, interaction: Interaction, name: Typed) -> None:
        await library.save(interaction, name)

    @npc.command(name="list", description=N_("GM: list the NPCs"))
    async def list_npcs(self, interaction: Interaction) -> None:
        async with act(interaction) as action:
            action.reply(cards.roster, action, characters.npcs(action), True, 0, private=True)

    @npc.command(description=N_("GM: delete an NPC of this table or of your library, after a confirmation"))
    @options(name=Option(N_("The NPC to delete"), _removable))
    async def remove(self, interaction: Interaction, name: Typed) -> None:
        async with act_on_library(interaction) as action:
            npc, removed = removing.remove(action, action.other, name)
            if removed is Removed.FROM_FIGHT:
                action.reply(initiative_cards.left, [npc])
            elif removed is Removed.FROM_LIBRARY:
                action.reply(library_cards.removed, npc.name, private=True)
            else:
                action.reply(cards.deleted, npc)
                if removing.is_saved(action, npc):
                    action.reply(library_cards.still_saved, private=True)

    @context_menus.on_message(N_("Add as NPCs"), N_("GM: make NPCs from the printed profiles in it, or in its file"))
    async def add_from_message(self, interaction: Interaction, message: MessageChosen) -> None:
        pasted = await profiles.read(interaction, message.text)
        await profiles.store(interaction, pasting.required(pasted or await _in_files(interaction, message)))


async def _in_files(interaction: Interaction, message: MessageChosen) -> list[Pasted]:
    """The profiles in the first of a message's files that has any."""
    if message.files:
        interaction.client.rate_limiter.count(interaction.user.id, HEAVY)
    with answer.DeferIfSlow(interaction):
        for file in message.files:
            if pasted := await parsed(pasting.read_file, await file.read(interaction.client, LARGEST_FILE)):
                return pasted
    return []


@on(NewNpcForm)
async def submit_npc(interaction: Interaction, form: NewNpcForm) -> None:
    """Make NPCs of what was pasted or typed into the form."""
    await _add(interaction, entered(interaction, "name").strip(), profiles.entered_text(interaction))


@on(EncounterForm)
async def save_encounter(interaction: Interaction, form: EncounterForm) -> None:
    """Save the pasted NPCs that the form lists as an encounter."""
    async with act_on_library(interaction) as action:
        who, hidden = (pasting.with_ids(action, entered(interaction, key)) for key in ("who", "hidden"))
        encounter = encounters.save(action, action.other, entered(interaction, "name"), who, hidden)
        action.reply(encounter_cards.saved, encounter, private=True)


async def _add(interaction: Interaction, name: str | None, traits: str | None) -> None:
    if traits and (pasted := await profiles.read(interaction, traits, name)):
        await profiles.store(interaction, pasted)
        return
    async with act(interaction) as action:
        if not name:
            raise Refusal("Give the NPC a name. Only a printed profile brings its own.")
        action.reply(cards.created, action, characters.add_npc(action, name, traits))

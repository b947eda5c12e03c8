"""`/mutagenesis roster`."""

from discord import app_commands
from discord.app_commands import Range

from cogs.boundary import answer
from cogs.boundary.acting import act, look
from cogs.boundary.arguments import File, Person
from cogs.boundary.card import attached
from cogs.boundary.client import Interaction
from cogs.boundary.commands import Option, options
from cogs.mutagenesis import roster_cards
from cogs.mutagenesis.choices import MODEL, PROFILE, TYPE, Cost, listed
from cogs.parts.options import Name, Typed
from play.files import roster_file
from play.mutagenesis import rosters
from play.mutagenesis.rosters import Profile
from play.words import N_
from rules.mutagenesis.roster import MOST_MODELS


class RosterCommands(app_commands.Group, name="roster", description=N_("Your models in this channel")):
    """The commands that write, show, export and import a roster."""

    @app_commands.command(description=N_("Add models to your roster"))
    @options(type=TYPE, faction=N_("For a type that the update does not list"), count=N_("How many of them"), **PROFILE)
    async def add(
        self,
        interaction: Interaction,
        type: Name,  # noqa: A002 - the option is named after the parameter
        cost: Cost,
        attributes: Typed | None = None,
        name: Name | None = None,
        options: Typed | None = None,
        kit: Typed | None = None,
        count: Range[int, 1, MOST_MODELS] = 1,
        faction: Name | None = None,
    ) -> None:
        async with act(interaction) as action:
            roster = rosters.add(action, faction, type, Profile(name, cost, attributes, options, kit), count)
            action.reply(roster_cards.roster, action, roster)

    @app_commands.command(description=N_("Change a model; a battle keeps it as it joined"))
    @options(model=Option(MODEL.description, listed), **PROFILE)
    async def edit(
        self,
        interaction: Interaction,
        model: Typed,
        name: Name | None = None,
        cost: Cost | None = None,
        attributes: Typed | None = None,
        options: Typed | None = None,
        kit: Typed | None = None,
    ) -> None:
        async with act(interaction) as action:
            roster = rosters.edit(action, model, Profile(name, cost, attributes, options, kit))
            action.reply(roster_cards.roster, action, roster)

    @app_commands.command(description=N_("Take models off your roster"))
    @options(models=Option(N_("Their names, with commas"), listed))
    async def remove(self, interaction: Interaction, models: Typed) -> None:
        async with act(interaction) as action:
            action.reply(roster_cards.roster, action, rosters.remove(action, models))

    @app_commands.command(description=N_("Show a roster and its cost"))
    @options(player=N_("Whose; by default your own"))
    async def show(self, interaction: Interaction, player: Person | None = None) -> None:
        async with look(interaction) as action:
            action.reply(roster_cards.roster, action, rosters.require(action, player or action.user), private=True)

    @app_commands.command(description=N_("Download your roster"))
    async def export(self, interaction: Interaction) -> None:
        async with look(interaction) as action:
            file = "roster.json", roster_file.export(rosters.require(action, action.user).models)
            action.reply(attached, N_("Your roster. `/mutagenesis roster import` loads it."), file, private=True)

    @app_commands.command(name="import", description=N_("Load your roster from an exported file"))
    @options(file=N_("The JSON file"))
    async def load(self, interaction: Interaction, file: File) -> None:
        answer.defer(interaction)
        models = rosters.read(file.name, await file.read(interaction.client, roster_file.LARGEST_FILE))
        async with act(interaction) as action:
            action.reply(roster_cards.roster, action, rosters.replace(action, models))

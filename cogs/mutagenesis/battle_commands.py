"""`/mutagenesis battle`."""

from discord import app_commands

from cogs.boundary.acting import act, look
from cogs.boundary.client import Interaction
from cogs.boundary.commands import options
from cogs.mutagenesis import status
from cogs.mutagenesis.choices import FACES
from cogs.parts.options import Typed
from play.mutagenesis import battles, field
from play.words import N_


class BattleCommands(app_commands.Group, name="battle", description=N_("A battle between two rosters")):
    """The commands that start, join, advance, show and end a battle."""

    @app_commands.command(description=N_("Field your roster, and wait for an opponent"))
    @options(first=N_("You take the first turn (the default)"))
    async def start(self, interaction: Interaction, first: bool = True) -> None:
        async with act(interaction) as action:
            action.live = battle = battles.start(action, first)
            action.reply(status.status, action, battle)

    @app_commands.command(description=N_("Field your roster as the opponent"))
    async def join(self, interaction: Interaction) -> None:
        async with act(interaction) as action:
            action.reply(status.advanced, action, battles.join(action))

    @app_commands.command(name="next", description=N_("End your phase; a recovery phase rolls for the Wounded"))
    @options(faces=FACES)
    async def next_phase(self, interaction: Interaction, faces: Typed | None = None) -> None:
        async with act(interaction) as action:
            action.reply(status.advanced, action, battles.advance(action, faces))

    @app_commands.command(name="status", description=N_("Show both sides to you alone"))
    async def show(self, interaction: Interaction) -> None:
        async with look(interaction) as action:
            action.reply(status.status, action, field.require_battle(action), private=True)

    @app_commands.command(description=N_("End the battle; the rosters stay"))
    async def end(self, interaction: Interaction) -> None:
        async with act(interaction) as action:
            action.reply(status.over, battles.end(action))

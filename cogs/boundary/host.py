"""What the cogs need of the client, and what they read from an interaction."""

from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from db.store import Store
from play.scene import Place, User
from rules.check import Dice

if TYPE_CHECKING:
    from cogs.boundary.live import LiveMessages


class Host(commands.Bot):
    store: Store
    dice: Dice
    live: "LiveMessages"
    in_hand: set[int]
    """The interactions that are being applied or answered."""


Interaction = discord.Interaction[Host]

NOWHERE = Place(0, 0, 0)


def place_of(interaction: Interaction) -> Place:
    """A thread plays at its parent's table. A DM has none, nor has a server that lacks the bot."""
    channel = interaction.channel
    only_the_user_has_it = interaction.is_user_integration() and not interaction.is_guild_integration()
    if channel is None or interaction.guild_id is None or only_the_user_has_it:
        return NOWHERE
    table = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    return Place(interaction.guild_id, table, channel.id)


def user_of(interaction: Interaction) -> User:
    return User(interaction.user.id, interaction.user.display_name, interaction.permissions.manage_channels)


def table_language(interaction: Interaction) -> str:
    return str((interaction.guild_locale or interaction.locale).value)


def user_language(interaction: Interaction) -> str:
    return str(interaction.locale.value)

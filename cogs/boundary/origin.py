"""Where an interaction comes from: the channel, the user and their languages."""

from typing import NamedTuple

import discord

from play.action import User


class Spot(NamedTuple):
    """The server and the channel or thread in which something happens."""

    guild: int
    channel: int
    parent: int | None = None
    """A thread's channel."""


NOWHERE = Spot(0, 0)


def spot_of(interaction: discord.Interaction) -> Spot:
    """Where an interaction happens. It is `NOWHERE` in a DM and on a server that lacks the bot, which have no table."""
    channel = interaction.channel
    only_the_user_has_it = not interaction.is_guild_integration() and interaction.is_user_integration()
    if channel is None or interaction.guild_id is None or only_the_user_has_it:
        return NOWHERE
    return Spot(interaction.guild_id, channel.id, channel.parent_id if isinstance(channel, discord.Thread) else None)


def user_of(interaction: discord.Interaction) -> User:
    """Who acts, under the name that they have on this server."""
    return User(interaction.user.id, interaction.user.display_name, interaction.permissions.manage_channels)


def languages_of(interaction: discord.Interaction) -> tuple[str, str]:
    """The server's language, and the user's."""
    return str((interaction.guild_locale or interaction.locale).value), str(interaction.locale.value)

"""What the cogs need of the client, and what they read from an interaction."""

from typing import TYPE_CHECKING, NamedTuple, Protocol

import discord
from discord.ext import commands

from cogs.boundary.rate_limiter import RateLimiter
from db.store import Store
from play.action import Place, User
from play.table.jobs import Jobs
from rules.check import Dice

if TYPE_CHECKING:
    from cogs.boundary.access import Access
    from cogs.boundary.controls import Controls
    from cogs.boundary.live import LiveMessages
    from cogs.boundary.posts import Posts


class Alarm(Protocol):
    def expect(self, due: int) -> None:
        """A timer is due at this time."""

    def suspend(self, place: Place, *, try_again: bool) -> None:
        """A post did not arrive, so stop that channel's timers. `try_again` if the fault will pass by itself."""

    async def resume(self, guild: int) -> None:
        """Start this server's suspended timers again, wherever the bot can now post."""


class Client(commands.AutoShardedBot):
    store: Store
    dice: Dice
    access: "Access"
    controls: "Controls"
    live: "LiveMessages"
    posts: "Posts"
    jobs: Jobs
    clock: Alarm
    rate_limiter: RateLimiter
    faces: tuple[str, ...]
    mutagenesis: bool
    """Whether the host has left that game switched on."""
    in_flight: set[int]
    """The interactions that are being applied or answered."""


Interaction = discord.Interaction[Client]


class Spot(NamedTuple):
    guild: int
    channel: int
    parent: int | None = None
    """A thread's channel."""


NOWHERE = Spot(0, 0)


def spot_of(interaction: Interaction) -> Spot:
    """A DM has no table, nor has a server that lacks the bot."""
    channel = interaction.channel
    only_the_user_has_it = not interaction.is_guild_integration() and interaction.is_user_integration()
    if channel is None or interaction.guild_id is None or only_the_user_has_it:
        return NOWHERE
    return Spot(interaction.guild_id, channel.id, channel.parent_id if isinstance(channel, discord.Thread) else None)


def user_of(interaction: Interaction) -> User:
    return User(interaction.user.id, interaction.user.display_name, interaction.permissions.manage_channels)


def languages_of(interaction: Interaction) -> tuple[str, str]:
    """The server's, and the user's."""
    return str((interaction.guild_locale or interaction.locale).value), str(interaction.locale.value)

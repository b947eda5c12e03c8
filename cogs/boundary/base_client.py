"""The part of the client that its background services use, and the time."""

from typing import Protocol

import discord
from discord.ext import commands

from cogs.boundary.access import Access
from db.store import Store
from play.action import Place
from rules.check import Dice


class Timers(Protocol):
    """What the boundary needs of the clock that runs reminders and deadlines."""

    def expect(self, due: int) -> None:
        """Make sure that the clock wakes by this time, at which a timer is due."""

    def suspend(self, place: Place, *, try_again: bool) -> None:
        """A post did not arrive, so stop that channel's timers. `try_again` if the fault will pass by itself."""

    async def resume(self, guild: int) -> None:
        """Start this server's suspended timers again, wherever the bot can now post."""


class BaseClient(commands.AutoShardedBot):
    """A client with a store, but without the services of `Client`, which are built on it."""

    store: Store
    dice: Dice
    access: Access
    clock: Timers


def now() -> int:
    """The time, in milliseconds since 1970."""
    return int(discord.utils.utcnow().timestamp() * 1000)

"""Which servers have the bot, and since when the others have not. Times are in milliseconds."""

from collections.abc import Collection

import aiosqlite

from db.journal import LISTED, as_json


class Presence:
    """A server may add the app without its bot user, so only one that the user was a member of can depart.

    Any stored action of a person there ends a departure.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._run = connection.execute_fetchall

    async def joined(self, guilds: Collection[int]) -> None:
        """The bot's user is a member of these servers."""
        listed = (as_json(list(guilds)),)
        await self._run("INSERT OR IGNORE INTO memberships SELECT value FROM json_each(?)", listed)
        await self._run(f"DELETE FROM departures WHERE guild IN {LISTED}", listed)

    async def left(self, guild: int, now: int) -> None:
        """This server has removed the bot."""
        await self._run("INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild, now))
        await self._run("DELETE FROM memberships WHERE guild = ?", (guild,))

    async def is_only_in(self, guilds: Collection[int], now: int) -> None:
        """Discord's whole list, at a start: any other server that had the bot has removed it meanwhile."""
        await self.joined(guilds)
        for (guild,) in await self._run(
            f"SELECT guild FROM memberships WHERE guild NOT IN {LISTED}", (as_json(list(guilds)),)
        ):
            await self.left(guild, now)

    async def oldest_departure(self) -> tuple[int, int] | None:
        """When, and the server."""
        for at, guild in await self._run("SELECT at, guild FROM departures ORDER BY at LIMIT 1"):
            return at, guild
        return None

    async def forget(self, guild: int) -> None:
        """Remove what is left of a server once its tables are gone."""
        for name in ("memos", "departures"):
            await self._run(f"DELETE FROM {name} WHERE guild = ?", (guild,))

"""Limits on what one table, and one server, can store. They are far above real play."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from db.file import read_only

MIB = 2**20
SERVER_MIB = 2048
LARGEST_STATE = 32 * MIB
MOST_ENTITIES = 50_000
"""Of one table. An import takes as much, so whatever play can make can be imported again."""
_UNMEASURED = MIB
"""What a server may write, in one run of the bot, before its share of the file is added up."""

_USED = """
SELECT total((SELECT total(length(CAST(entry AS BLOB))) FROM readable_journal WHERE table_id = tables.id))
     + total((SELECT total(length(CAST(data AS BLOB))) FROM entities WHERE table_id = tables.id))
FROM tables WHERE guild = ?
"""


class TableFull(Exception):
    """The action would take a table's state past LARGEST_STATE or MOST_ENTITIES."""


class ServerFull(Exception):
    """The action would take a server past its quota of `mib` MiB."""

    def __init__(self, mib: int) -> None:
        super().__init__(mib)
        self.mib = mib


class Quota:
    """Counts each server's bytes in memory, so that an ordinary commit writes nothing for it."""

    def __init__(self, database: Path, mib: int) -> None:
        self.mib = mib
        self._database = database
        self._room: dict[int, int] = {}
        self._measured: set[int] = set()
        self._measuring: dict[int, asyncio.Lock] = {}

    def take_if_known(self, guild: int, size: int) -> bool:
        """Count `size` more bytes if there is surely room for them. Otherwise `take` decides."""
        room = self._room.get(guild, _UNMEASURED) - size
        if room >= 0:
            self._room[guild] = room
        return room >= 0

    async def take(self, guild: int, size: int) -> None:
        """Count `size` more bytes, or raise ServerFull."""
        await self.measure(guild)
        if not self.take_if_known(guild, size):
            raise ServerFull(self.mib)

    async def measure(self, guild: int) -> None:
        """Add up what the server has stored, unless that is known. Actions that ask at once share one count."""
        async with self._measuring.setdefault(guild, asyncio.Lock()):
            if guild not in self._measured:
                used = await asyncio.to_thread(self._used, guild)
                self._measured.add(guild)
                self._room[guild] = self.mib * MIB - used

    def forget(self, guild: int) -> None:
        """Some of the server's data has been deleted."""
        self._measured.discard(guild)

    def _used(self, guild: int) -> int:
        with closing(sqlite3.connect(read_only(self._database), uri=True)) as connection:
            return int(connection.execute(_USED, (guild,)).fetchone()[0])

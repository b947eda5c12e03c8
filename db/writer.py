"""Commits, shared by whichever actions are waiting."""

import asyncio
import sqlite3
from collections.abc import Callable

import aiosqlite
import msgspec

from db.journal import Entry

# A batch is one statement: one transaction, one sync of the disk, and one trip to the database thread.
# State changes only through this trigger, so the journal and the entities cannot disagree.
APPLY_ENTRIES = """
CREATE TEMP TRIGGER apply_entry AFTER INSERT ON main.journal BEGIN
    INSERT OR IGNORE INTO tables VALUES (new.table_id, json_extract(new.entry, '$.guild'));
    INSERT OR REPLACE INTO entities
        SELECT new.table_id, json_extract(value, '$.after.kind'), json_extract(value, '$.after.id'),
               json_extract(value, '$.after')
        FROM json_each(new.entry, '$.changes') WHERE json_type(value, '$.after') IS NOT NULL;
    DELETE FROM entities WHERE table_id = new.table_id AND (kind, id) IN (
        SELECT json_extract(value, '$.before.kind'), json_extract(value, '$.before.id')
        FROM json_each(new.entry, '$.changes') WHERE json_type(value, '$.after') IS NULL);
END
"""
LARGEST_BATCH = 64

Row = tuple[int, int, int, str]
Done = Callable[[Exception | None], None]


class AlreadyApplied(Exception):
    """The journal holds this interaction already."""


class Writer:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._waiting: list[tuple[Row, Done]] = []
        self._task: asyncio.Task[None] | None = None

    def write(self, entry: Entry, done: Done) -> None:
        """Queue an entry. `done` is called once it is on disk, or with the reason why it is not."""
        row = (entry.table, entry.number, entry.interaction, msgspec.json.encode(entry).decode())
        self._waiting.append((row, done))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            await self._commit(batch)
        self._task = None

    async def _commit(self, batch: list[tuple[Row, Done]]) -> None:
        values = ", ".join(["(?, ?, ?, ?)"] * len(batch))
        failure: Exception | None = None
        try:
            await self._connection.execute_fetchall(
                f"INSERT INTO journal (table_id, number, interaction, entry) VALUES {values}",
                [value for row, _ in batch for value in row],
            )
        except Exception as error:
            # A locked or full database fails every write alike; anything else may be one entry's fault.
            if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError):
                for write in batch:
                    await self._commit([write])
                return
            failure = AlreadyApplied() if "journal.interaction" in str(error) else error
        for _, done in batch:
            done(failure)
